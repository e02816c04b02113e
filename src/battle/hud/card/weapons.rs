//! A ship's weapons, and where each is aimed.

use bevy_egui::egui::{Color32, RichText, Ui};
use ironwake_report::narration::count;
use ironwake_rules::{FiringArc, Phase, Refusal, RuleSet, Ship, Weapon};

use crate::{
    battle::hud::{guns, scene::Scene},
    ui::theme::{self, palette},
};

pub(super) fn show(ui: &mut Ui, scene: &Scene, ship: &Ship, with_rules: bool) {
    for (index, weapon) in scene.view.class(ship.id).weapons.iter().enumerate() {
        let (state, color) = state(scene, ship, index);
        let state = RichText::new(state).size(11.5).color(color);
        let rows = theme::row(ui, theme::bold(&weapon.name).size(13.0), state)
            | ui.label(theme::small(summary(ship, weapon)).size(11.5));
        if with_rules {
            particulars(ui, weapon, scene.view.rules());
        } else {
            rows.on_hover_ui(|ui| particulars(ui, weapon, scene.view.rules()));
        }
        ui.add_space(3.0);
    }
}

fn state(scene: &Scene, ship: &Ship, index: usize) -> (String, Color32) {
    let words = match scene.view.check_ready(ship, index) {
        Err(Refusal::NoAmmo) => "Spent".into(),
        Err(refusal @ (Refusal::Reloading(_) | Refusal::WeaponLost)) => refusal.to_string(),
        Err(_) => "Silent".into(),
        Ok(()) if scene.is_in(Phase::Fire) && scene.commands(ship) => {
            return guns::aim_words(scene.view, ship, index);
        }
        Ok(()) => ship.activity.mounts[index].ammo.map_or(String::new(), |it| format!("{it} left")),
    };
    (words, palette::MUTED)
}

fn summary(ship: &Ship, weapon: &Weapon) -> String {
    let range = match ship.condition.ranges(weapon) {
        [short, long] if short == long => long.to_string(),
        [short, long] => format!("{short} / {long}"),
    };
    let arc =
        if weapon.arc == FiringArc::All { "all round".to_owned() } else { weapon.arc.to_string() };
    format!(
        "{} × {} · range {range} · {arc}",
        ship.condition.shots.unwrap_or(weapon.shots),
        weapon.damage
    )
}

fn particulars(ui: &mut Ui, weapon: &Weapon, rules: &RuleSet) {
    ui.label(theme::small(format!("Each shot is a d12, hindered by the target's {} defense. A hit deals {} {} damage, at strength {}.", weapon.against, weapon.damage, weapon.nature, weapon.strength)));
    let notes = [
        (
            weapon.range() > weapon.short_range,
            format!(
                "Beyond {} hexes it has {} Hindrance.",
                weapon.short_range, rules.gunnery.long_range
            ),
        ),
        (
            weapon.reload > 0,
            format!("It sits out {} after firing.", count(weapon.reload, "round", "rounds")),
        ),
        (weapon.torpedo, "It can be fired submerged, and dodged on MNV.".to_owned()),
        (
            weapon.reaches.contains(&ironwake_rules::Layer::Submerged),
            "It reaches a submerged submarine.".to_owned(),
        ),
        (weapon.indirect, "It fires over land.".to_owned()),
        (weapon.area, "Its blast does not rake, and strikes a vehicle's structure.".to_owned()),
        (weapon.melee, "It strikes only an adjacent hex, and harms no crew.".to_owned()),
    ];
    for (_, note) in notes.into_iter().filter(|(applies, _)| *applies) {
        ui.label(theme::small(note));
    }
}
