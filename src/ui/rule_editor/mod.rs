//! A rule set as tables to edit. Whatever is not standard shows in brass, and can go back alone.

mod bands;
mod casualties;
mod rows;

use std::{ops::RangeInclusive, sync::Arc};

use bevy_egui::egui::{ComboBox, RichText, ScrollArea, Ui, WidgetInfo, WidgetType};
use ironwake_report::narration::kind_name;
use ironwake_rules::{DiceExpr, Kind, Rule, RuleChapter, RuleSet, Slot, dice_flaw};
use strum::VariantArray;

use super::{
    class_editor::field::{self, Number},
    field::Field,
    theme::{self, palette::*},
};

pub(crate) struct RuleEditor {
    pub(crate) chapter: RuleChapter,
    /// The kind whose own rows are shown in the place of the common ones.
    kind: Option<Kind>,
}

impl Default for RuleEditor {
    fn default() -> Self {
        Self { chapter: RuleChapter::Failures, kind: None }
    }
}

impl RuleEditor {
    /// Returns the rules as they were changed. It never gives any that have a flaw.
    pub(crate) fn show(&mut self, ui: &mut Ui, before: &RuleSet) -> Option<Arc<RuleSet>> {
        ui.horizontal_top(|ui| self.choose(ui, before));
        let rules = before.edited(|rules| {
            ScrollArea::vertical().id_salt(self.chapter as u8).auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(ui.available_width() - 10.0);
                self.show_chapter(ui, rules);
            });
        });
        (*rules != *before && rules.flaws().is_empty()).then_some(rules)
    }

    fn choose(&mut self, ui: &mut Ui, rules: &RuleSet) {
        let marked = |name: String, is_of: &dyn Fn(&Rule) -> bool| {
            let is_changed =
                Rule::all().iter().any(|it| is_of(it) && it.differs(rules, RuleSet::standard()));
            RichText::new(name).color(if is_changed { BRASS } else { TEXT })
        };
        let name =
            |chapter: RuleChapter| marked(chapter.to_string(), &|rule| rule.chapter == chapter);
        let chapters: Vec<_> = RuleChapter::VARIANTS.iter().map(|&it| (it, name(it))).collect();
        combo(ui, "Chapter", &mut self.chapter, &chapters);
        let name = |kind: Option<Kind>| {
            let name = kind
                .map_or("Rows for every kind".into(), |it| format!("{}'s own rows", kind_name(it)));
            (kind, marked(name, &|rule| kind.is_some() && kind_of(rule) == kind))
        };
        let mut kinds: Vec<_> = self.rules().filter_map(kind_of).map(Some).collect();
        kinds.dedup();
        if !kinds.is_empty() {
            combo(
                ui,
                "Kind",
                &mut self.kind,
                &Vec::from_iter([None].into_iter().chain(kinds).map(name)),
            );
        }
    }

    fn rules(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        let chapter = self.chapter;
        Rule::all().iter().filter(move |rule| rule.chapter == chapter)
    }

    fn show_chapter(&self, ui: &mut Ui, rules: &mut RuleSet) {
        let kind = self.kind.filter(|_| self.rules().any(|rule| kind_of(rule).is_some()));
        let is_single =
            |rule: &&Rule| matches!(rule.slot, Slot::Number(..) | Slot::Flag(_) | Slot::Dice(_));
        let (singles, tables): (Vec<_>, Vec<_>) = self.rules().partition(is_single);
        for rule in tables {
            let is_shown = match rule.slot {
                Slot::Track(_) => kind.is_none(),
                Slot::KindRows(_, own, _) => kind == Some(own),
                _ => true,
            };
            if is_shown {
                ui.push_id(rule.key, |ui| control(ui, rule, rules));
            }
        }
        for pair in singles.chunks(2) {
            theme::columns::<2>(ui, 24.0, |columns| {
                for (ui, rule) in columns.iter_mut().zip(pair) {
                    ui.push_id(rule.key, |ui| control(ui, rule, rules));
                }
            });
        }
    }
}

fn kind_of(rule: &Rule) -> Option<Kind> {
    if let Slot::KindRows(_, kind, _) = rule.slot { Some(kind) } else { None }
}

fn combo<T: Copy + PartialEq>(ui: &mut Ui, label: &str, value: &mut T, options: &[(T, RichText)]) {
    let now = options.iter().find(|it| it.0 == *value).map(|it| it.1.clone()).unwrap_or_default();
    let shown = ComboBox::from_id_salt(label)
        .width(190.0)
        .height(340.0)
        .selected_text(now)
        .show_ui(ui, |ui| {
            theme::options(ui, value, options.iter().cloned());
        });
    shown.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, label));
}

fn control(ui: &mut Ui, rule: &Rule, rules: &mut RuleSet) {
    let (standard, about) = (&**RuleSet::standard(), (rule.label, rule.about));
    match &rule.slot {
        Slot::Number(it, limits, usual) => {
            let wide = |it: &RangeInclusive<u32>| i64::from(*it.start())..=i64::from(*it.end());
            let number = Number {
                label: rule.label,
                rule: rule.about,
                limits: &wide(limits),
                usual: &wide(usual),
            };
            let [now, base] = [&*rules, standard].map(|rules| i64::from(*(it.get)(rules)));
            if let Some(value) = number.show(ui, now, Some(base)) {
                *(it.get_mut)(rules) = value as u32;
            }
        }
        Slot::Flag(it) => field::flag(ui, about, (it.get_mut)(rules), Some(*(it.get)(standard))),
        Slot::Dice(it) => {
            field::row(ui, about, (it.get_mut)(rules), Some((it.get)(standard)), |ui, dice| {
                let written = format!("{dice:#}");
                ui.add(Field::new(dice, written, |text| read_dice(rule.label, text)).width(64.0))
            });
        }
        Slot::Table { rows, get, set } => {
            if let Some(table) = bands::show(ui, about, rows, &get(rules), &get(standard)) {
                set(rules, &table);
            }
        }
        Slot::Track(it) => {
            rows::run(
                ui,
                about,
                (it.get_mut)(rules),
                (it.get)(standard),
                RuleSet::MAX_DEGREE.cast_signed(),
            );
            fit_kinds(rules, rule.key);
        }
        Slot::KindRows(it, _, common) => {
            let Some(shared) = rules.track(common).cloned() else { return };
            let label = rule.label.split(' ').next().unwrap_or_default();
            rows::own(ui, (label, rule.about), (it.get_mut)(rules), &shared, (it.get)(standard));
        }
        Slot::Wounds(it) => rows::run(
            ui,
            about,
            (it.get_mut)(rules),
            (it.get)(standard),
            *RuleSet::WOUND_RESULTS.end(),
        ),
        Slot::Casualties(it) => {
            casualties::show(ui, about, (it.get_mut)(rules), (it.get)(standard))
        }
    }
}

fn read_dice(name: &str, text: &str) -> Result<DiceExpr, String> {
    let dice = text.parse().map_err(|error| format!("{error}"))?;
    dice_flaw(name, dice).map_or(Ok(dice), Err)
}

/// A kind's rows past the end of a track that was shortened go with it.
fn fit_kinds(rules: &mut RuleSet, track: &str) {
    let end = rules.track(track).map_or(0, |it| it.rows().len()) as i32;
    for rule in Rule::all() {
        if let Slot::KindRows(it, _, common) = &rule.slot
            && *common == track
        {
            let own = (it.get_mut)(rules);
            while let Some(&(past, _)) = own.rows().last().filter(|it| it.0 > end) {
                own.set(past, None);
            }
        }
    }
}

fn table_name(ui: &mut Ui, (label, about): (&str, &str), is_changed: bool) {
    let name = theme::bold(label).size(12.5).color(if is_changed { BRASS } else { TEXT });
    ui.label(name).on_hover_text(about);
}

/// The way back to the standard table, if it is changed. Returns whether it was taken.
fn reset_button(ui: &mut Ui, label: &str, is_changed: bool) -> bool {
    is_changed && theme::icon_button(ui, "↺", &format!("Reset {label}")).clicked()
}
