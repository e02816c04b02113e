//! A class's weapons: the list, and every stat of the one that is picked.

use bevy_egui::egui::{RichText, Ui};
use ironwake_content::ClassStat;
use ironwake_rules::{Class, Defense, DiceExpr, FiringArc, Layer, MAX_WEAPONS, Nature, Weapon};
use strum::VariantArray;

use super::field;
use crate::ui::{
    field::Field,
    theme::{self, capitalized, palette},
};

const FIRST_AMMO: u32 = 3;

pub(super) fn show(ui: &mut Ui, class: &mut Class, base: &Class, picked: &mut usize) {
    list(ui, class, base, picked);
    *picked = (*picked).min(class.weapons.len().saturating_sub(1));
    if !class.is_armed() {
        ui.label(theme::small("It is unarmed."));
        return;
    }
    let (index, original) = (*picked, counterpart(class, *picked, base));
    // Stats are found by their weapon's place, so the original is put in the same one.
    let aligned =
        original.map(|weapon| Class { weapons: vec![weapon.clone(); index + 1], ..base.clone() });
    let weapon = &mut class.weapons[index];
    field::text(
        ui,
        ("Called", "The weapon's name."),
        &mut weapon.name,
        original.map(|it| &it.name),
        false,
    );
    let follows_dice = weapon.strength == Weapon::strength_of(weapon.damage);
    let about = ("Each hit", "A number, or dice such as 3d10+2.");
    field::row(ui, about, &mut weapon.damage, original.map(|it| &it.damage), |ui, damage| {
        ui.add(Field::damage(damage))
    });
    if follows_dice {
        weapon.strength = Weapon::strength_of(weapon.damage);
    }
    let about =
        ("Arc", "Where it bears. Fore is everywhere but astern, and aft everywhere but ahead.");
    field::pick(
        ui,
        about,
        &mut weapon.arc,
        original.map(|it| it.arc),
        FiringArc::VARIANTS,
        capitalized,
    );
    for stat in ClassStat::all(class).iter().filter(|stat| stat.weapon() == Some(index)) {
        field::class_stat(ui, stat, class, aligned.as_ref().and_then(|base| stat.get(base)));
    }
    traits(ui, &mut class.weapons[index], original);
}

/// The base's weapon that this one is a version of: its namesake, or else a renamed one.
pub(crate) fn counterpart<'a>(class: &Class, index: usize, base: &'a Class) -> Option<&'a Weapon> {
    let (name, in_its_place) = (&class.weapons.get(index)?.name, base.weapons.get(index));
    let namesake =
        in_its_place.into_iter().chain(&base.weapons).find(|weapon| weapon.name == *name);
    namesake
        .or(in_its_place.filter(|original| class.weapons.iter().all(|it| it.name != original.name)))
}

fn list(ui: &mut Ui, class: &mut Class, base: &Class, picked: &mut usize) {
    theme::labeled(ui, theme::bold("Weapons"), 26.0, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        if ui.add_enabled(*picked < class.weapons.len(), theme::toggle("Remove", false)).clicked() {
            class.weapons.remove(*picked);
        }
        if ui.add_enabled(class.weapons.len() < MAX_WEAPONS, theme::toggle("Add", false)).clicked()
        {
            *picked = class.weapons.len();
            class.weapons.push(Weapon::new(
                format!("Gun {}", *picked + 1),
                DiceExpr::new(2, 10, 0).unwrap_or_default(),
            ));
        }
    });
    for (index, weapon) in class.weapons.iter().enumerate() {
        let color = if counterpart(class, index, base) == Some(weapon) {
            palette::TEXT
        } else {
            palette::BRASS
        };
        let salvo = theme::small(format!("{} × {}", weapon.shots, weapon.damage));
        let row = |ui: &mut Ui| _ = theme::row(ui, RichText::new(&weapon.name).color(color), salvo);
        if theme::tile(ui, &format!("Edit {}", weapon.name), 26.0, index == *picked, row).clicked()
        {
            *picked = index;
        }
        ui.add_space(-3.0);
    }
    ui.add_space(4.0);
}

fn traits(ui: &mut Ui, weapon: &mut Weapon, original: Option<&Weapon>) {
    let mut counted = weapon.ammo.is_some();
    field::flag(
        ui,
        ("Limited ammunition", "It carries only so many salvos."),
        &mut counted,
        original.map(|it| it.ammo.is_some()),
    );
    weapon.ammo =
        counted.then(|| weapon.ammo.or(original.and_then(|it| it.ammo)).unwrap_or(FIRST_AMMO));
    let about = ("Nature", "Which personal shields protect a crew from it.");
    field::pick(
        ui,
        about,
        &mut weapon.nature,
        original.map(|it| it.nature),
        Nature::VARIANTS,
        capitalized,
    );
    let about = ("Aimed at", "The target's defense that hinders it.");
    field::pick(
        ui,
        about,
        &mut weapon.against,
        original.map(|it| it.against),
        Defense::VARIANTS,
        capitalized,
    );

    for (layer, label) in [
        (Layer::Air, "Reaches the air"),
        (Layer::Surface, "Reaches the surface"),
        (Layer::Submerged, "Reaches below"),
    ] {
        let mut reaches = weapon.reaches(layer);
        field::flag(
            ui,
            (label, "In orbit every weapon reaches."),
            &mut reaches,
            original.map(|it| it.reaches(layer)),
        );
        if reaches != weapon.reaches(layer) {
            weapon.reaches.retain(|&other| other != layer);
            weapon.reaches.extend(reaches.then_some(layer));
            weapon.reaches.sort();
        }
    }
    let flags: [(_, fn(&mut Weapon) -> &mut bool); 5] = [
        (("Turret", "It still fires from an immobilized vehicle."), |it| &mut it.turret),
        (("Area", "Always a Structural failure on a vehicle."), |it| &mut it.area),
        (("Melee", "It strikes only an adjacent hex, and harms no crew."), |it| &mut it.melee),
        (("Torpedo", "It can be fired submerged, and can be dodged."), |it| &mut it.torpedo),
        (("Indirect", "It is lobbed over land."), |it| &mut it.indirect),
    ];
    let mut original = original.cloned();
    for (about, flag) in flags {
        field::flag(ui, about, flag(weapon), original.as_mut().map(|it| *flag(it)));
    }
}
