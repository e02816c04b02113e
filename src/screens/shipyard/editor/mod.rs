//! The left-hand card: every stat of the class, and the house rules.

mod field;
mod weapons;

pub(super) use weapons::counterpart;

use bevy_egui::egui::{Key, ScrollArea, Ui};
use ironwake_content::{ClassStat, DEFAULT_LEAKS, RULE_STATS, limits};
use ironwake_report::narration::kind_name;
use ironwake_rules::{Class, DamageTable, HouseRules, Kind, Size};
use strum::VariantArray;

use super::{
    draft::Draft,
    widgets::{self, capitalized},
};
use crate::ui::{field::Field, history::Step, theme};

#[derive(Default)]
pub(super) struct Editor {
    page: Page,
    /// The weapon that is being edited, and whose chance to hit is charted.
    pub(super) weapon: usize,
}

#[derive(Clone, Copy, Default, Debug, PartialEq, Hash)]
enum Page {
    Hull,
    #[default]
    Damage,
    Guns,
    Crew,
    Rules,
}

impl Page {
    const ALL: [(Self, &str); 5] = [
        (Self::Hull, "Hull"),
        (Self::Damage, "Damage"),
        (Self::Guns, "Guns"),
        (Self::Crew, "Crew"),
        (Self::Rules, "Rules"),
    ];

    fn of(stat: &ClassStat) -> Self {
        match stat.key.split_once('.') {
            Some(("crew", _)) => Self::Crew,
            Some(("weapons", _)) => Self::Guns,
            Some(_) => Self::Damage,
            None if matches!(&*stat.key, "mbl" | "pdl") => Self::Guns,
            None => Self::Hull,
        }
    }

    fn is_changed(self, draft: &Draft) -> bool {
        let (class, base) = (draft.class(), draft.base());
        let in_numbers = ClassStat::all(class)
            .iter()
            .any(|stat| Self::of(stat) == self && stat.get(class) != stat.get(base));
        in_numbers
            || match self {
                Self::Hull => {
                    (class.kind, class.size, class.powered) != (base.kind, base.size, base.powered)
                }
                Self::Damage => class.leaks != base.leaks,
                Self::Guns => class.weapons != base.weapons,
                Self::Crew => false,
                Self::Rules => draft.rules() != HouseRules::default(),
            }
    }

    /// Those of the page's numbers that are `wanted`, less any weapon's.
    fn numbers(self, ui: &mut Ui, class: &mut Class, base: &Class, wanted: impl Fn(&str) -> bool) {
        for stat in ClassStat::all(class) {
            if Self::of(&stat) == self && stat.weapon().is_none() && wanted(&stat.key) {
                field::class_stat(ui, &stat, class, stat.get(base));
            }
        }
    }
}

impl Editor {
    pub(super) fn weapon_in_focus(&self) -> Option<usize> {
        (self.page == Page::Guns).then_some(self.weapon)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, draft: &mut Draft) {
        widgets::tabs(ui, &mut self.page, Page::ALL, |page| page.is_changed(draft));
        let ui = &mut widgets::footer(ui, 30.0, |ui| history(ui, draft));
        let base = draft.base().clone();
        ScrollArea::vertical().id_salt(self.page).auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 8.0);
            ui.spacing_mut().item_spacing.y = 7.0;
            match self.page {
                Page::Hull => draft.edit(|class| hull(ui, class, &base)),
                Page::Damage => draft.edit(|class| damage(ui, class, &base)),
                Page::Crew => draft.edit(|class| Page::Crew.numbers(ui, class, &base, |_| true)),
                Page::Guns => draft.edit(|class| {
                    Page::Guns.numbers(ui, class, &base, |_| true);
                    weapons::show(ui, class, &base, &mut self.weapon);
                }),
                Page::Rules => {
                    let mut rules = draft.rules();
                    RULE_STATS.iter().for_each(|stat| field::stat(ui, stat, &mut rules, &HouseRules::default()));
                    draft.set_rules(rules);
                    ui.label(theme::small(
                        "These hold for both sides, in the charts, duels, battles, drills and record sheets made here. \
                         A class file does not keep them; a scenario does.",
                    ));
                }
            }
        });
    }
}

fn history(ui: &mut Ui, draft: &mut Draft) {
    let [undo, redo] = [Key::Z, Key::Y].map(|key| theme::shortcut_name(ui.ctx(), key));
    let steps: [(_, &str, _, fn(&mut Draft)); 3] = [
        ("Undo", &undo, draft.can_take(Step::Undo), |it| it.take(Step::Undo)),
        ("Redo", &redo, draft.can_take(Step::Redo), |it| it.take(Step::Redo)),
        ("Reset", "Every stat back to the base's", draft.can_reset(), Draft::reset),
    ];
    ui.columns(steps.len(), |columns| {
        for (ui, (name, about, is_possible, step)) in columns.iter_mut().zip(steps) {
            let button = ui.add_enabled_ui(is_possible, |ui| {
                ui.add_sized(ui.available_size(), theme::button(name))
            });
            if button.inner.on_hover_text(about).clicked() {
                step(draft);
            }
        }
    });
}

fn hull(ui: &mut Ui, class: &mut Class, base: &Class) {
    field::text(
        ui,
        ("Name", "What the class is called."),
        &mut class.name,
        Some(&base.name),
        false,
    );
    field::text(ui, ("Role", "What sort of ship it is."), &mut class.role, Some(&base.role), true);
    let about = ("Kind", "Sets where it travels, and which damage models it can have.");
    field::pick(ui, about, &mut class.kind, Some(base.kind), Kind::VARIANTS, |&kind| {
        kind_name(kind).into()
    });
    let about = ("Size", "Sets how much water swamps it. Up to large, it clears shoals.");
    field::pick(ui, about, &mut class.size, Some(base.size), Size::VARIANTS, capitalized);
    let about = ("Powered", "An unpowered ship is under sail, and has no Engineering track.");
    field::flag(ui, about, &mut class.powered, Some(base.powered));
    make_sound(class, base);
    Page::Hull.numbers(ui, class, base, |_| true);
    let label = theme::heading(ui, "Description");
    let description = Field::free_text(&mut class.description, 3, limits::PROSE_LENGTH);
    ui.add(description.width(f32::INFINITY)).labelled_by(label.id);
}

fn damage(ui: &mut Ui, class: &mut Class, base: &Class) {
    let (mut model, kind) = (model_name(class.table), class.kind);
    let models: Vec<_> = DamageTable::ALL
        .iter()
        .copied()
        .filter(|table| table.suits(kind))
        .map(model_name)
        .collect();
    let about =
        ("Model", "The rules by which hits wear it down. Other kinds of unit have other models.");
    let base_model = if base.table.suits(kind) { Some(model_name(base.table)) } else { None };
    field::pick(ui, about, &mut model, base_model, &models, |&name| name.into());
    let mut tables = [class.table, base.table].into_iter().chain(DamageTable::ALL.iter().copied());
    class.table = tables.find(|&table| model_name(table) == model).unwrap_or(class.table);
    let table = class.table.name();
    Page::Damage.numbers(ui, class, base, |key| key.starts_with(table));

    if kind.floats() && !class.table.spec().always_leaks {
        let mut leaks = class.leaks.is_some();
        field::flag(
            ui,
            ("Can leak", "Hull failures open leaks, and it has to bail."),
            &mut leaks,
            Some(base.leaks.is_some()),
        );
        class.leaks = leaks.then(|| class.leaks.or(base.leaks).unwrap_or(DEFAULT_LEAKS));
        Page::Damage.numbers(ui, class, base, |key| key.starts_with("leaks"));
    }
    make_sound(class, base);
    ui.add_space(4.0);
    theme::heading(ui, "Defenses");
    Page::Damage.numbers(ui, class, base, |key| key.starts_with("defenses"));
}

/// Gives a class whose kind or model has changed what it now needs.
fn make_sound(class: &mut Class, base: &Class) {
    if !class.table.suits(class.kind) {
        let mut tables = [base.table].into_iter().chain(DamageTable::ALL.iter().copied());
        class.table = tables.find(|table| table.suits(class.kind)).unwrap_or(class.table);
        class.leaks = base.leaks;
    }
    class.leaks = class.leaks.filter(|_| class.kind.floats());
    if class.can_leak() {
        class.crew.minimum = class.crew.minimum.max(1);
    }
}

fn model_name(table: DamageTable) -> &'static str {
    table.spec().title
}
