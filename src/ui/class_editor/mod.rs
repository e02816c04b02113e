//! Every stat of a class, on four pages, beside those of the class that it started from.

pub(crate) mod field;
mod system;
mod weapons;

pub(crate) use weapons::counterpart;

use bevy_egui::egui::Ui;
use ironwake_content::{ClassStat, DEFAULT_LEAKS, Library, limits};
use ironwake_report::narration::kind_name;
use ironwake_rules::{Class, DamageTable, Kind, Size};
use strum::VariantArray;

use super::{
    field::Field,
    theme::{self, capitalized},
};

#[derive(Clone, Copy, Default, Debug, PartialEq, Hash)]
pub(crate) enum Page {
    Hull,
    #[default]
    Damage,
    Guns,
    Crew,
}

impl Page {
    pub(crate) const ALL: [(Self, &str); 4] = [
        (Self::Hull, "Hull"),
        (Self::Damage, "Damage"),
        (Self::Guns, "Guns"),
        (Self::Crew, "Crew"),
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

    pub(crate) fn is_changed(self, class: &Class, base: &Class) -> bool {
        let in_numbers = ClassStat::all(class)
            .iter()
            .any(|stat| Self::of(stat) == self && stat.get(class) != stat.get(base));
        in_numbers
            || match self {
                Self::Hull => {
                    (class.kind, class.size, class.powered) != (base.kind, base.size, base.powered)
                }
                Self::Damage => class.leaks != base.leaks || class.table != base.table,
                Self::Guns => class.weapons != base.weapons,
                Self::Crew => false,
            }
    }

    /// `weapon` is the one that is being edited.
    pub(crate) fn show(
        self,
        ui: &mut Ui,
        class: &mut Class,
        base: &Class,
        library: &Library,
        weapon: &mut usize,
    ) {
        match self {
            Self::Hull => hull(ui, class, base),
            Self::Damage => damage(ui, class, base, library),
            Self::Crew => self.numbers(ui, class, base, |_| true),
            Self::Guns => {
                self.numbers(ui, class, base, |_| true);
                weapons::show(ui, class, base, weapon);
            }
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

/// Each model that it could have, with its own numbers or else the base's.
fn models(class: &Class, base: &Class, library: &Library) -> Vec<DamageTable> {
    let systems = library.systems().iter().map(|entry| entry.table.clone().into());
    let mut models: Vec<_> = DamageTable::ALL.iter().cloned().chain(systems).collect();
    for own in [&base.table, &class.table] {
        match models.iter_mut().find(|it| it.name() == own.name()) {
            Some(model) => model.clone_from(own),
            None => models.push(own.clone()),
        }
    }
    models.retain(|model| model.suits(class.kind));
    models
}

fn damage(ui: &mut Ui, class: &mut Class, base: &Class, library: &Library) {
    let (models, mut model, kind) = (models(class, base, library), class.table.name(), class.kind);
    let named = |name| models.iter().find(|it| it.name() == name);
    let names: Vec<_> = models.iter().map(DamageTable::name).collect();
    let about = (
        "Model",
        "The rules by which hits wear it down. Other kinds of unit have other models, and you can write your own.",
    );
    let base_model = base.table.suits(kind).then(|| base.table.name());
    field::pick(ui, about, &mut model, base_model, &names, |&name| {
        named(name).map_or(name, |it| it.spec().title).into()
    });
    if let Some(picked) = named(model).filter(|_| model != class.table.name()) {
        class.table = picked.clone();
        // A system says for itself when a ship leaks, and its page has no box to untick.
        class.leaks.take_if(|_| picked.spec().is_from_a_file && base.table.name() != model);
    }
    Page::Damage.numbers(ui, class, base, |key| key.split('.').next() == Some(model));

    if let Some(table) = class.table.as_system_mut() {
        system::show(ui, table, library.system(model).map(|entry| &entry.table));
    } else if kind.floats() && !class.table.spec().always_leaks {
        let mut leaks = class.leaks.is_some();
        field::flag(
            ui,
            ("Can leak", "Hull failures open leaks, and it has to bail."),
            &mut leaks,
            Some(base.leaks.is_some()),
        );
        class.leaks = leaks.then(|| class.leaks.or(base.leaks).unwrap_or(DEFAULT_LEAKS));
        Page::Damage.numbers(ui, class, base, |key| key.starts_with("leaks."));
    }
    make_sound(class, base);
    ui.add_space(4.0);
    theme::heading(ui, "Defenses");
    Page::Damage.numbers(ui, class, base, |key| key.starts_with("defenses."));
}

/// Gives a class whose kind or model has changed what it now needs.
fn make_sound(class: &mut Class, base: &Class) {
    if !class.table.suits(class.kind) {
        let mut tables = [&base.table].into_iter().chain(DamageTable::ALL);
        class.table = tables.find(|table| table.suits(class.kind)).unwrap_or(&class.table).clone();
        class.leaks = base.leaks;
    }
    class.leaks = class.leaks.filter(|_| class.kind.floats());
    if class.can_leak() {
        class.crew.minimum = class.crew.minimum.max(1);
    }
}
