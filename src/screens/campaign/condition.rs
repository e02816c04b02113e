//! What a ship carries from battle to battle, as the rows of its card.

use bevy_egui::egui::{Color32, Ui};
use ironwake_campaign::{Fitness, Job, Vessel};
use ironwake_report::narration::count;
use ironwake_rules::{Crew, Department, Gauge};

use crate::ui::{
    gauges,
    theme::{self, palette},
};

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
    let (info, harm) = (vessel.info(), &vessel.harm);
    gauges::show(
        ui,
        &gauges::in_brief(harm.model.gauges(&info, harm.total.0, &vessel.condition())),
    );
    if vessel.class.table.spec().hits_crew {
        crews(ui, vessel);
    }
    if !vessel.hands_gone.is_empty() {
        theme::stat_line(
            ui,
            "Hands gone for good",
            &vessel.hands_gone.len().to_string(),
            palette::BAD,
        );
    }
    handicaps(ui, vessel);
    refits(ui, vessel);
}

pub(super) fn refits(ui: &mut Ui, vessel: &Vessel) {
    if !vessel.refits.is_empty() {
        let names: Vec<_> = vessel.refits.iter().map(|refit| refit.name()).collect();
        ui.label(theme::small(names.join(" · ")).color(palette::GOOD));
    }
}

fn crews(ui: &mut Ui, vessel: &Vessel) {
    let complement = Crew::fit(&vessel.class.crew).mustered;
    for (department, name) in [(Department::Engine, "Engine"), (Department::Weapons, "Weapons")] {
        let (fit, unfit) = (vessel.harm.crew.mustered[department], vessel.unfit[department]);
        let officers = vessel.officers.iter().filter(|officer| officer.department == department);
        let officers: String =
            officers.map(|it| format!("\n{} is {}.", it.name, it.fitness.words())).collect();
        let rule =
            format!("{fit} fit, {} downed, {} revivable.{officers}", unfit.downed, unfit.revivable);
        let gauge = Gauge::bar(name, fit, complement[department]).rule(rule);
        gauges::gauge(ui, &gauge.bad_if(4 * fit <= 3 * complement[department]));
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
            .on_hover_text("What its damage will cost it in battle. A minus is Hindrance. Patches do not last, so its leaks open again.");
    }
    for officer in vessel.officers.iter().filter(|officer| officer.fitness != Fitness::Fit) {
        let stat = if officer.department == Department::Engine { "MNV" } else { "MBL" };
        ui.label(
            theme::small(format!("{} is {}: {stat} −1", officer.name, officer.fitness.words()))
                .color(palette::BAD),
        );
    }
}
