//! The Rules tab: the rule set that is open, and what it changes, in plain words.

use std::sync::Arc;

use bevy_egui::egui::{Label, RichText, Ui};
use ironwake_content::Library;
use ironwake_report::narration::count;
use ironwake_rules::{
    Class,
    wording::{joined, listed, signed},
};
use ironwake_sim::analysis::{Endurance, Mean, RuleImpact, RuleStudy, Stop, USUAL_LEVEL};

use super::{
    charts::{median_hits, stop_name},
    comparison::{SEED, Series},
    draft::Draft,
    intents::{Intent, YardDialog},
    level,
    widgets::{percent, thousands},
};
use crate::{
    platform::LatestAnswer,
    ui::{
        rule_editor::RuleEditor,
        rule_sets,
        theme::{self, palette::*},
    },
};

/// Of the classes that gain, and of those that lose.
const MOST_NAMED: usize = 3;
/// A duel's length has to change by this many rounds to be worth a word.
const A_LITTLE: f64 = 0.15;

#[derive(Default)]
pub(super) struct HouseRules {
    tables: RuleEditor,
    impact: LatestAnswer<RuleStudy, RuleImpact>,
}

impl HouseRules {
    pub(super) fn rest(&mut self) {
        self.impact.rest();
    }

    pub(super) fn show_tables(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        library: &Library,
    ) -> Option<Intent> {
        // The charts are of the open class, so they show nothing of another model's chapter.
        let chapter = Some(self.tables.chapter);
        let users =
            || library.classes().iter().filter(|it| it.class.table.spec().chapter == chapter);
        let example = users()
            .find(|it| it.class.is_armed())
            .filter(|_| draft.class().table.spec().chapter != chapter);
        let mut intent = None;
        let mut show = |ui: &mut Ui| {
            if let Some(rules) = self.tables.show(ui, draft.rules()) {
                draft.set_rules(&rules);
            }
        };
        match example {
            None => show(ui),
            Some(entry) => show(&mut theme::footer(ui, 26.0, |ui| {
                theme::labeled(
                    ui,
                    theme::small("The open class does not use this chapter."),
                    26.0,
                    |ui| {
                        let open =
                            ui.add(theme::toggle(format!("Chart {}", entry.class.name), false));
                        intent = open.clicked().then(|| Intent::Open(entry.clone()));
                    },
                );
            })),
        }
        intent
    }

    /// The rule set's name, its buttons, and what it does.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        endurance: &[(Series, &Endurance)],
        dialog: &mut Option<YardDialog>,
        library: &Library,
    ) -> Option<Intent> {
        if let Some(rules) = rule_sets::picker(ui, library, draft.rules(), ui.available_width()) {
            draft.set_rules(&rules);
        }
        let intent = buttons(ui, draft, dialog, library);
        let rules = draft.rules();
        if rules.is_standard() {
            self.rest();
            ui.label(theme::small(
                "Drag a band, click a row or lengthen a track. The charts and duels then draw your house rule over the standard one. \
                 It holds for both sides, in everything made here. Save it, and it can be picked for any battle.",
            ));
            return intent;
        }
        let study = RuleStudy::new(rules, library.classes().iter().map(|entry| &entry.class));
        let impact = self.impact.ask(study, |study| study.measure(SEED));
        ui.add_space(4.0);
        theme::heading(ui, "What it changes");
        let sentences = lasting(&draft.class().name, endurance)
            .into_iter()
            .chain(impact.map(duels).unwrap_or_default());
        ui.add(Label::new(RichText::new(joined(sentences, " ")).size(13.5)).wrap());
        ui.label(
            theme::small(format!(
                "{} duels between {} under each, every class against those near its cost.",
                thousands(impact.map_or(0, RuleImpact::duels)),
                level::plural(USUAL_LEVEL)
            ))
            .color(MUTED),
        );
        ui.add_space(4.0);
        theme::heading(ui, "Differences from the standard");
        ui.spacing_mut().item_spacing.y = 2.0;
        rule_sets::differences(ui, rules, usize::MAX);
        intent
    }
}

fn buttons(
    ui: &mut Ui,
    draft: &Draft,
    dialog: &mut Option<YardDialog>,
    library: &Library,
) -> Option<Intent> {
    let (rules, mut intent) = (draft.rules(), None);
    let own = library.own_rule_set(&rules.name);
    ui.spacing_mut().button_padding.x = 4.0;
    theme::columns::<3>(ui, 6.0, |[save, copy, delete]| {
        let press = |ui: &mut Ui, name, is_possible| {
            ui.add_enabled_ui(is_possible, |ui| {
                ui.add_sized([ui.available_width(), 26.0], theme::toggle(name, false))
            })
            .inner
            .clicked()
        };
        let is_unsaved = own.map_or(!rules.is_standard(), |entry| entry.rules != *rules);
        let is_saved = press(save, "Save rules", is_unsaved);
        if is_saved && own.is_some() {
            intent = Some(Intent::SaveRules(rules.name.clone()));
        } else if press(copy, "Name…", true) || is_saved {
            *dialog = Some(YardDialog::NameRules(String::new()));
        }
        if press(delete, "Delete…", own.is_some()) {
            *dialog = Some(YardDialog::DeleteRules);
        }
    });
    intent
}

/// How long the open class lasts, and what stops it.
fn lasting(class: &str, endurance: &[(Series, &Endurance)]) -> Vec<String> {
    let [(_, standard), (_, house)] = endurance else { return Vec::new() };
    let hits = match [standard, house].map(|it| median_hits(it)) {
        [was, now] if was == now => {
            format!("{class} lasts {}, as before.", count(now, "hit", "hits"))
        }
        [was, now] => format!("{class} lasts {}, not {was}.", count(now, "hit", "hits")),
    };
    let shares = |stop| [standard, house].map(|it| it.stopped_by(stop).share);
    let rise = |&stop: &Stop| shares(stop)[1] - shares(stop)[0];
    let risen = house.stops.keys().copied().max_by(|a, b| rise(a).total_cmp(&rise(b)));
    let stops =
        risen.filter(|stop| rise(stop) >= 0.02).map_or("The same things stop it.".into(), |stop| {
            let ([was, now], name) = (shares(stop).map(percent), stop_name(stop));
            format!("“{name}” stops it in {now}, up from {was}.")
        });
    vec![hits, stops]
}

/// How long a battle runs, and who gains.
fn duels(impact: &RuleImpact) -> Vec<String> {
    let places =
        ["at sea", "in orbit"].into_iter().zip(impact.rounds.map(|it| it.map(|mean| mean.value())));
    let changed = places.filter(|(_, [was, now])| (was - now).abs() >= A_LITTLE);
    let lengths: Vec<_> = changed
        .map(|(place, [was, now])| format!("{now:.1} rounds {place}, not {was:.1}"))
        .collect();
    let length = match lengths.is_empty() {
        true => "A duel runs as long as before.".into(),
        false => format!("A duel runs {}.", joined(lengths, ", and ")),
    };
    let named = |sign: f64| {
        let mut those: Vec<_> =
            impact.clear_gains().filter(|(_, gain)| gain.value() * sign > 0.0).collect();
        those.sort_by(|(_, a), (_, b)| b.value().abs().total_cmp(&a.value().abs()));
        let name = |(class, gain): &(Arc<Class>, Mean)| {
            format!("{} ({}% wins)", class.name, signed(format!("{:+.0}", 100.0 * gain.value())))
        };
        those.into_iter().take(MOST_NAMED).map(name).collect::<Vec<_>>()
    };
    let (winners, losers) = (named(1.0), named(-1.0));
    let most = |names: &[String], one, many| {
        format!("{} {} most.", listed(names), if names.len() == 1 { one } else { many })
    };
    let gains = match winners.is_empty() {
        true => "In these duels no class clearly gains.".into(),
        false => most(&winners, "gains", "gain"),
    };
    let losses = (!losers.is_empty()).then(|| most(&losers, "loses", "lose"));
    [length, gains].into_iter().chain(losses).collect()
}
