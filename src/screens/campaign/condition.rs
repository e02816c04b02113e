//! What a ship carries from battle to battle, as the rows of its card.

use bevy_egui::egui::{Color32, Rect, Response, Stroke, StrokeKind, Ui, vec2};
use ironwake_campaign::{Fitness, Job, Vessel};
use ironwake_report::narration::{count, hand_name, injury_name, stat_name, track_name};
use ironwake_rules::{Crew, Department, HitLocations, ModelState, Stat, Track};

use crate::ui::theme::{self, palette};

const NAME_WIDTH: f32 = 92.0;
pub(super) const BOX_SIZE: f32 = 13.0;
pub(super) const MOST_BOXES: u32 = 8;

pub(super) fn in_brief(vessel: &Vessel) -> (&'static str, Color32) {
    let is_silent = vessel.class.is_armed() && !vessel.condition().can_fire;
    let is_damage = |(job, _): &(Job, u32)| !matches!(job, Job::Hire | Job::Revive);
    match (vessel.needs_a_tow(), is_silent) {
        _ if vessel.lost.is_some() => ("Lost", palette::BAD),
        _ if vessel.in_reserve => ("In reserve", palette::MUTED),
        (true, true) => ("Helpless", palette::BAD),
        (true, false) => ("Cannot move", palette::BAD),
        (false, true) => ("Cannot fire", palette::BAD),
        _ if vessel.jobs().iter().any(is_damage) => ("Damaged", palette::BRASS),
        _ => ("Sound", palette::GOOD),
    }
}

/// Its damage, its people, and what the two cost it.
pub(super) fn show(ui: &mut Ui, vessel: &Vessel) {
    match &vessel.harm.model {
        ModelState::Failures(ship) => {
            for track in [Track::Hull, Track::Mobility, Track::Engineering, Track::Weaponry] {
                let (total, factor) = (vessel.harm.total.0, ship.table.factor);
                boxes(
                    ui,
                    track_name(vessel.class.kind, track),
                    ship.degrees[track],
                    track.max_degree(),
                )
                .on_hover_text(format!(
                    "It has taken {total} damage, and has a degree of failure for each {factor}."
                ));
            }
            crews(ui, vessel);
        }
        ModelState::Wounds(ship) => {
            line(
                ui,
                "Vital wounds",
                &ship.wounds.len().to_string(),
                warning_if(!ship.wounds.is_empty()),
            )
            .1
            .on_hover_text(
                "A wound stays until a dock mends it, and makes every later vital roll 2 worse.",
            );
            gauge(ui, "Resistance", ship.dr, ship.table.dr)
                .on_hover_text("Damage resistance and hit points come back between battles.");
            for (job, times) in vessel.jobs() {
                let times = if times > 1 { format!(" × {times}") } else { String::new() };
                ui.label(theme::small(format!("· {}{times}", job.name())));
            }
        }
        ModelState::Deterioration(ship) => {
            boxes(ui, "Battle Damage", ship.battle_damage, ship.table.capacity)
                .on_hover_text("It stays until a dock mends it. A ship that starts a round with every box filled is Crippled.");
            line(ui, "Shields", &ship.table.shields.to_string(), palette::MUTED);
            line(ui, "Systems", "All six working", palette::MUTED)
                .1
                .on_hover_text("Lost systems are restored after each battle.");
        }
        ModelState::Locations(ship) => stats_and_hands(ui, vessel, ship),
        ModelState::Vehicle(_) => {
            _ = ui.label(theme::small("A vehicle that survives is repaired in the field."))
        }
    }
    handicaps(ui, vessel);
}

fn crews(ui: &mut Ui, vessel: &Vessel) {
    let complement = Crew::fit(&vessel.class.crew).mustered;
    for (department, name) in
        [(Department::Engine, "Engine crew"), (Department::Weapons, "Weapons crew")]
    {
        let (fit, unfit) = (vessel.harm.crew.mustered[department], vessel.unfit[department]);
        let officers = vessel.officers.iter().filter(|officer| officer.department == department);
        let officers: String =
            officers.map(|it| format!("\n{} is {}.", it.name, it.fitness.words())).collect();
        gauge(ui, name, fit, complement[department]).on_hover_text(format!(
            "{fit} fit, {} downed, {} revivable.{officers}",
            unfit.downed, unfit.revivable
        ));
    }
}

fn stats_and_hands(ui: &mut Ui, vessel: &Vessel, ship: &HitLocations) {
    let is_shown = |stat| {
        ship.stats[stat] < ship.original[stat] || Stat::VITAL.iter().any(|&(it, _)| it == stat)
    };
    for (stat, &now) in ship.stats.iter().filter(|&(stat, _)| is_shown(stat)) {
        gauge(ui, stat_name(stat), now, ship.original[stat])
            .on_hover_text("At half of its Speed, MNV or Offense, a ship is dead in the water.");
    }
    gauge(ui, "Fit hands", ship.hands.saturating_sub(ship.injuries.len() as u32), ship.hands);
    for &(hand, injury) in &ship.injuries {
        let state =
            if vessel.hands_gone.contains(&hand) { "Gone for good" } else { injury_name(injury) };
        line(ui, &hand_name(&vessel.name, hand), state, palette::BAD);
    }
}

/// All that it will do worse than a new ship of its class.
pub(super) fn handicaps(ui: &mut Ui, vessel: &Vessel) {
    let condition = vessel.condition();
    let attacks = condition.offense_hindrance.0 + condition.short_handed.0;
    let costs = [
        (condition.speed < vessel.class.speed)
            .then(|| format!("Speed {} of {}", condition.speed, vessel.class.speed)),
        (attacks > 0 && condition.can_fire).then(|| format!("Attacks −{attacks}")),
        (condition.mnv_hindrance.0 > 0).then(|| format!("MNV −{}", condition.mnv_hindrance.0)),
        (vessel.leaks() > 0).then(|| count(vessel.leaks(), "leak", "leaks")),
    ];
    let costs: Vec<_> = costs.into_iter().flatten().collect();
    if !costs.is_empty() {
        ui.label(theme::small(costs.join(" · ")).color(palette::BRASS))
            .on_hover_text("What its damage will cost it in battle. A plus is Hindrance. Patches do not last, so its leaks open again.");
    }
    for officer in vessel.officers.iter().filter(|officer| officer.fitness != Fitness::Fit) {
        let stat = if officer.department == Department::Engine { "MNV" } else { "MBL" };
        ui.label(
            theme::small(format!("{} is {}: {stat} −1", officer.name, officer.fitness.words()))
                .color(palette::BAD),
        );
    }
}

fn warning_if(is_bad: bool) -> Color32 {
    if is_bad { palette::BAD } else { palette::MUTED }
}

/// A name on the left and a value on the right. Returns the room after the name too.
pub(super) fn line(ui: &mut Ui, name: &str, value: &str, color: Color32) -> (Rect, Response) {
    let response = theme::stat_line(ui, name, value, color);
    (response.rect.with_min_x(response.rect.left() + NAME_WIDTH), response)
}

fn gauge(ui: &mut Ui, name: &str, left: u32, of: u32) -> Response {
    let (room, response) = line(ui, name, &format!("{left} / {of}"), palette::MUTED);
    let (bar, share) = (
        room.with_max_x(room.right() - 60.0).shrink2(vec2(0.0, 5.5)),
        left as f32 / of.max(1) as f32,
    );
    theme::meter(
        ui.painter(),
        bar,
        share,
        if share > 0.75 { palette::GOOD } else { palette::BRASS },
    );
    response
}

fn boxes(ui: &mut Ui, name: &str, filled: u32, of: u32) -> Response {
    let value = if filled > 0 || of > MOST_BOXES { filled.to_string() } else { String::new() };
    let (room, response) = line(ui, name, &value, warning_if(filled > 0));
    for index in 0..of.min(MOST_BOXES) {
        let center =
            room.left_center() + vec2(BOX_SIZE / 2.0 + (BOX_SIZE + 3.0) * index as f32, 0.0);
        let (fill, edge) = if index < filled {
            (palette::BAD, palette::BAD)
        } else {
            (Color32::TRANSPARENT, palette::LINE)
        };
        let square = Rect::from_center_size(center, vec2(BOX_SIZE, BOX_SIZE));
        ui.painter().rect(square, 3, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    }
    response
}
