//! Before a battle: the orders, the enemy, and which ships sail.

use bevy_egui::egui::Ui;
use ironwake_campaign::{Stage, Vessel, Voyage};
use ironwake_content::document::same_name;
use ironwake_host::Game;
use ironwake_rules::{AMBUSH_ROUNDS, Setup, Side};

use super::{Places, headline, news};
use crate::{
    screens::campaign::{Decision, Intent, condition, fleet, parts},
    ui::theme::{self, palette},
};

pub(super) fn show(
    ui: &mut Ui,
    places: Places,
    voyage: &Voyage,
    battle: Option<&Game>,
) -> Option<Intent> {
    let (setup, mut intent) = (voyage.next_setup()?, None);
    let is_ambush = voyage.stage() == Stage::Ambushed;
    let unit_of =
        |vessel: &Vessel| setup.units.iter().find(|unit| same_name(&unit.name, &vessel.name));
    let ships = voyage.serving().filter(|(_, it)| {
        it.in_reserve || unit_of(it).is_some() || voyage.missing_carrier(it).is_some()
    });
    fleet::grid(ui, places.fleet, ships, |ui, ship, vessel| {
        let mut foot = parts::foot(ui, 26.0);
        fleet::banner(ui, vessel);
        parts::scrolling(ui, |ui| condition::show(ui, vessel));
        foot.horizontal_centered(|ui| {
            if let Some(carrier) = voyage.missing_carrier(vessel).filter(|_| !vessel.in_reserve) {
                ui.label(theme::small(format!("Grounded without {carrier}")).color(palette::BAD));
            } else if unit_of(vessel).is_some_and(|unit| unit.unready_rounds > 0) {
                ui.label(
                    theme::small(format!("⚠ Under repair: {AMBUSH_ROUNDS} rounds from ready"))
                        .color(palette::BAD),
                );
            } else if !is_ambush && battle.is_none() {
                let mut in_reserve = vessel.in_reserve;
                if theme::choice(
                    ui,
                    &mut in_reserve,
                    [(false, "Sails"), (true, "Stays in reserve")],
                ) {
                    intent = Some(Intent::Decide(Decision::Reserve(ship, in_reserve)));
                }
            }
        });
    });
    let fights = theme::card(ui, "briefing", places.panel, |ui| {
        let mut foot = parts::foot(ui, parts::BUTTON_HEIGHT);
        parts::scrolling(ui, |ui| orders(ui, voyage, &setup));
        let resume =
            battle.map(|game| format!("Resume the battle in round {}", game.battle().turn().round));
        parts::onward(&mut foot, resume.as_deref().unwrap_or("To battle")).clicked()
    });
    intent.or(fights.then_some(Intent::Fight))
}

fn orders(ui: &mut Ui, voyage: &Voyage, setup: &Setup) {
    let map_height = (ui.available_height() - 400.0).clamp(110.0, 220.0);
    let (is_ambush, reward) = (voyage.stage() == Stage::Ambushed, voyage.chapter().reward);
    let place =
        format!("Battle {} of {}", voyage.chapter_index() + 1, voyage.campaign().chapters.len());
    headline(ui, if is_ambush { "Ambush" } else { &place }, &setup.name);
    ui.label(&setup.briefing);
    ui.add_space(2.0);
    parts::map(ui, map_height, setup);
    ui.label(parts::brass(&setup.sides[Side::Blue].objective));
    let stakes = match reward {
        _ if is_ambush => "If you lose, every ship that cannot move is taken".to_owned(),
        _ if voyage.chapters_ahead().is_empty() => "The campaign rests on it".to_owned(),
        0 => "A victory earns no coins".to_owned(),
        _ => format!("A victory earns {}", parts::coins(reward)),
    };
    ui.label(theme::small(format!("{} rounds · {stakes}", setup.round_limit)));
    let points = |side| {
        setup.units.iter().filter(|unit| unit.side == side).map(|unit| unit.points.0).sum::<u32>()
    };
    theme::section(
        ui,
        &format!("The enemy: {} points to your {}", points(Side::Orange), points(Side::Blue)),
    );
    parts::enemies(ui, setup);
    news(ui, voyage);
}
