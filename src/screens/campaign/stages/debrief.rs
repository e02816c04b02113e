//! After a battle: the prizes, and the casualty roll.

use std::f32::consts::TAU;

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use ironwake_campaign::{CasualtyRoll, Vessel, Voyage};
use ironwake_rules::{Casualties, Department, Roll, Side};

use super::{Places, onward_words, prizes};
use crate::{
    screens::campaign::{Decision, Intent, fleet, parts},
    ui::theme::{self, palette},
};

const DIE_RADIUS: f32 = 11.0;

pub(super) fn show(ui: &mut Ui, places: Places, voyage: &Voyage) -> Option<Intent> {
    let ships = voyage.fleet().iter().enumerate().filter(|(_, vessel)| vessel.report.is_some());
    // Prizes come first, and are numbered on from the fleet.
    let (first_prize, mut intent) = (voyage.fleet().len(), None);
    let taken = (first_prize..).zip(voyage.prizes().iter().map(|prize| &prize.vessel));
    fleet::grid(ui, places.fleet, taken.chain(ships), |ui, ship, vessel| {
        if let Some(prize) = ship.checked_sub(first_prize) {
            intent = intent.take().or(prizes::card(ui, voyage, prize));
        } else {
            fleet::banner(ui, vessel);
            parts::scrolling(ui, |ui| report(ui, vessel));
        }
    });
    let onward = theme::card(ui, "debrief", places.panel, |ui| {
        let mut foot = parts::foot(ui, parts::BUTTON_HEIGHT);
        parts::scrolling(ui, |ui| summary(ui, voyage));
        let onward =
            if voyage.ending().is_some() { "Continue".to_owned() } else { onward_words(voyage) };
        parts::onward(&mut foot, &onward).clicked().then_some(Intent::Decide(Decision::CarryOn))
    });
    intent.or(onward)
}

/// Each fate with its count, its color and what comes of it.
fn fates(
    Casualties { dead, revivable, downed, uninjured }: Casualties,
) -> [(u32, &'static str, Color32, &'static str); 4] {
    [
        (dead, "Dead", palette::BAD, "Others can be hired in port."),
        (revivable, "Revivable", palette::ORANGE, "The next port can revive them, for a fee."),
        (downed, "Downed", palette::BLUE, "They recover in the next port."),
        (uninjured, "Unhurt", palette::GOOD, "They were only trapped, and are back at work."),
    ]
}

fn report(ui: &mut Ui, vessel: &Vessel) {
    let Some(report) = &vessel.report else { return };
    if let Some(fate) = &vessel.lost {
        ui.label(theme::bold(fate).color(palette::BAD));
        vessel
            .officers
            .iter()
            .for_each(|it| _ = ui.label(theme::small(format!("{} is lost with it", it.name))));
        return;
    }
    ui.label(theme::small(damage(vessel)).color(palette::TEXT));
    report.casualty_rolls.iter().for_each(|roll| casualty_roll(ui, roll));
    ui.add_space(4.0);
    report.notes.iter().for_each(|note| parts::note(ui, note));
    if report.casualty_rolls.is_empty() && report.notes.is_empty() {
        ui.label(theme::small("Nobody was hurt"));
    }
}

fn damage(vessel: &Vessel) -> String {
    let free = vessel.mendable_at_sea();
    let is_free = |name: &str| free.iter().any(|(track, _)| track.name(vessel.class.kind) == name);
    let jobs = vessel.harm.model.jobs(&vessel.info()).into_iter();
    let marks: Vec<_> = jobs
        .map(|it| format!("{} × {}", it.name, it.units + u32::from(is_free(&it.name))))
        .collect();
    if marks.is_empty() { "No lasting damage".to_owned() } else { marks.join(" · ") }
}

fn casualty_roll(ui: &mut Ui, roll: &CasualtyRoll) {
    let crew = if roll.department == Department::Engine { "Engine" } else { "Weapons" };
    let (hit, passed) =
        (roll.casualties.total(), roll.rolls.iter().filter(|it| it.passed()).count());
    ui.add_space(8.0);
    let row = theme::stat_line(ui, &format!("{crew}: {hit} hit"), "", palette::TEXT);
    for (index, &die) in roll.rolls.iter().rev().enumerate() {
        paint_die(
            ui,
            row.rect.right_center() - vec2(DIE_RADIUS * (1.0 + 2.1 * index as f32), 0.0),
            die,
        );
    }
    row.on_hover_text(format!(
        "Five d12 on CON {}. {passed} of them succeeded, which picks a row of the casualty table.",
        roll.rolls[0].odds.needs
    ));
    ui.add_space(3.0);
    shares(ui, 6.0, roll.casualties);
    ui.label(theme::small(roll.words()));
}

/// One face of a d12, filled in if it succeeded.
fn paint_die(ui: &Ui, center: Pos2, roll: Roll) {
    let corners =
        (0..5).map(|corner| center + DIE_RADIUS * Vec2::angled(TAU * (corner as f32 / 5.0 - 0.25)));
    let (fill, edge, ink) = if roll.passed() {
        (palette::GOOD, palette::GOOD, palette::BACKGROUND)
    } else {
        (palette::RAISED, palette::LINE, palette::MUTED)
    };
    ui.painter().add(Shape::convex_polygon(corners.collect(), fill, Stroke::new(1.0, edge)));
    ui.painter().text(center, Align2::CENTER_CENTER, roll.face, theme::semibold(10.5), ink);
}

/// A bar divided among the four fates.
fn shares(ui: &mut Ui, height: f32, casualties: Casualties) {
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width() - 4.0, height), Sense::hover());
    let mut corner = bar.min;
    for (count, _, color, _) in fates(casualties).into_iter().filter(|(count, ..)| *count > 0) {
        let width = bar.width() * count as f32 / casualties.total() as f32;
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(width - 1.5, height)), 2, color);
        corner.x += width;
    }
}

fn summary(ui: &mut Ui, voyage: &Voyage) {
    let Some(battle) = voyage.fought().last() else { return };
    let (word, color) = match battle.winner {
        Some(Side::Blue) => ("Victory", palette::BRASS),
        Some(Side::Orange) => ("Defeat", palette::BAD),
        None => ("A draw", palette::TEXT),
    };
    theme::heading(ui, &battle.name);
    ui.add_space(-8.0);
    ui.label(theme::title(word, 44.0).color(color));
    ui.label(&battle.verdict);
    if battle.reward > 0 {
        ui.label(parts::brass(format!("The fleet is awarded {}.", parts::coins(battle.reward))));
    }
    prizes::summary(ui, voyage);

    let rolls =
        voyage.fleet().iter().flat_map(|vessel| &vessel.report).flat_map(|it| &it.casualty_rolls);
    if let Some(all) = rolls.map(|roll| roll.casualties).reduce(|sum, more| sum + more) {
        theme::section(ui, &format!("The casualty roll: {} hit", all.total()));
        shares(ui, 10.0, all);
        for (count, fate, color, sequel) in fates(all) {
            ui.horizontal(|ui| {
                ui.add_sized(
                    [40.0, 34.0],
                    bevy_egui::egui::Label::new(
                        theme::bold(count.to_string()).size(24.0).color(color),
                    ),
                );
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(theme::bold(fate));
                    ui.label(theme::small(sequel));
                });
            });
        }
    }
    if voyage.ending().is_none() {
        let bill = voyage.quote(&voyage.fleet().iter().map(Vessel::overhaul).collect::<Vec<_>>());
        theme::section(ui, "The repair bill");
        theme::row(
            ui,
            "To make every ship whole",
            theme::bold(format!("{} · {}", parts::coins(bill.coins), parts::days(bill.days))),
        );
        if voyage.chapter().port.is_none() {
            ui.label(theme::small("There is no port before the next battle.").color(palette::BAD));
        }
    }
}
