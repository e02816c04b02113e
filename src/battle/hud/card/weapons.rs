//! A tile for each weapon. Clicking one aims it apart from the rest.

use bevy_egui::egui::{Color32, RichText, Ui};
use ironwake_report::narration::count;
use ironwake_rules::{FiringArc, Phase, Refusal, Ship, Weapon};

use super::{Scene, Selection};
use crate::{
    battle::hud::selection::has_target,
    ui::theme::{self, palette},
};

pub(super) fn show(ui: &mut Ui, scene: &Scene, ship: &Ship, selection: &mut Selection) {
    let aiming =
        scene.is_in(Phase::Fire) && selection.ordering(scene).is_some_and(|it| it.id == ship.id);
    for (index, weapon) in scene.view.class(ship.id).weapons.iter().enumerate() {
        let (chosen, (state, color)) =
            (aiming && selection.weapon == Some(index), state(scene, ship, index));
        let tile = theme::tile(ui, &weapon.name, 42.0, chosen, |ui| {
            theme::row(
                ui,
                theme::bold(&weapon.name).size(13.0),
                RichText::new(state).size(11.5).color(color),
            );
            ui.label(theme::small(summary(ship, weapon)).size(11.5));
        });
        if tile.on_hover_ui(|ui| particulars(ui, weapon)).clicked() && aiming {
            (selection.weapon, selection.plotting) = ((!chosen).then_some(index), false);
        }
    }
}

fn state(scene: &Scene, ship: &Ship, index: usize) -> (String, Color32) {
    let view = scene.view;
    let aimed = view.attacks(ship.id).find(|attack| attack.weapon == index);
    match (view.check_ready(ship, index), aimed) {
        (Err(Refusal::NoAmmo), _) => ("Spent".to_owned(), palette::MUTED),
        (Err(refusal @ Refusal::Reloading(_)), _) => (refusal.to_string(), palette::MUTED),
        (Err(_), _) => ("Silent".to_owned(), palette::MUTED),
        _ if !scene.is_in(Phase::Fire) || !scene.commands(ship) => (
            ship.activity.mounts[index].ammo.map_or(String::new(), |left| format!("{left} left")),
            palette::MUTED,
        ),
        (Ok(()), Some(attack)) => {
            let target: String = view.name(attack.target).chars().take(12).collect();
            (format!("{target} {}%", attack.chance().percent()), palette::GOOD)
        }
        (Ok(()), None) if has_target(view, ship, index) => ("Not aimed".to_owned(), palette::BRASS),
        (Ok(()), None) => ("No target".to_owned(), palette::MUTED),
    }
}

fn summary(ship: &Ship, weapon: &Weapon) -> String {
    let range = match weapon.range() {
        range if range <= weapon.short_range => range.to_string(),
        range => format!("{} / {range}", weapon.short_range),
    };
    let arc =
        if weapon.arc == FiringArc::All { "all round".to_owned() } else { weapon.arc.to_string() };
    format!(
        "{} × {} · range {range} · {arc}",
        ship.condition.shots.unwrap_or(weapon.shots),
        weapon.damage
    )
}

fn particulars(ui: &mut Ui, weapon: &Weapon) {
    ui.label(theme::bold(&weapon.name));
    ui.label(format!("Each shot is a d12, hindered by the target's {} defense. A hit deals {} {} damage, at strength {}.", weapon.against, weapon.damage, weapon.nature, weapon.strength));
    let notes = [
        (
            weapon.range() > weapon.short_range,
            format!("Beyond {} hexes it has 2 Hindrance.", weapon.short_range),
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
