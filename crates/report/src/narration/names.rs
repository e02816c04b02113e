//! What things are called on screen.

use ironwake_rules::{Cause, Ending, Fate, Kind, Modifier, Setup, Side, Status, Verdict};

pub fn status_name(status: Status) -> &'static str {
    match status {
        Status::Active => "In action",
        Status::Disabled => "Disabled",
        Status::Swamped => "Swamped",
        Status::Destroyed => "Destroyed",
        Status::Sunk => "Sunk",
        Status::Crashed => "Crashed",
        Status::Wrecked => "Wrecked",
        Status::DeadInWater => "Dead in the water",
        Status::Stowed => "In the hangar",
        Status::Struck => "Struck its colors",
        Status::Taken => "Taken",
        Status::Withdrawn => "Withdrawn",
        Status::Jumped => "Jumped out",
        Status::Arrived => "Got through",
    }
}

pub fn cause_name(cause: Cause) -> &'static str {
    cause_words(cause).0
}

pub(super) fn cause_in_a_sentence(cause: Cause) -> &'static str {
    cause_words(cause).1
}

fn cause_words(cause: Cause) -> (&'static str, &'static str) {
    match cause {
        Cause::HullGaveWay => ("Broke up", "it broke up"),
        Cause::EngineRoomBlew => ("Engines blew", "its engines blew up"),
        Cause::MagazineBlew => ("Magazine blew", "its magazine blew up"),
        Cause::EnginesDead => ("Engines dead", "its engines died"),
        Cause::PropulsionLost => ("Propulsion lost", "its propulsion tore away"),
        Cause::ControlsShot => ("Controls shot away", "its controls were shot away"),
        Cause::OccupantsDown => ("Occupants down", "all aboard were down"),
        Cause::Flooding => ("Flooding", "the leaks outran the pumps"),
        Cause::Deterioration => ("Deterioration", "all six systems failed"),
        Cause::SpeedHalved => ("Speed lost", "it lost too much of its speed"),
        Cause::MnvHalved => ("Maneuverability lost", "it lost too much of its maneuverability"),
        Cause::OffenseHalved => ("Offense lost", "it lost too much of its offense"),
        Cause::CrashLanding => ("Crash landing", "its crash landing failed"),
        Cause::HitPlanet => ("Hit a planet", "it hit a planet"),
        Cause::Helpless => ("Helpless", "it could neither move nor fire"),
        Cause::CarrierLost => ("Carrier lost", "its carrier was lost"),
        Cause::KnockedOut => ("Knocked out", "its damage put it out of action"),
        Cause::Repairing => ("Under repair", "it was caught under repair"),
    }
}

/// "Sunk: its magazine blew up".
pub fn fate_words(fate: &Fate) -> String {
    let status = status_name(fate.status);
    match fate.cause.filter(|_| fate.status != Status::Active && !fate.status.has_left()) {
        Some(cause) => format!("{status}: {}", cause_in_a_sentence(cause)),
        None => status.into(),
    }
}

pub fn modifier_name(modifier: Modifier) -> &'static str {
    match modifier {
        Modifier::LongRange => "Long range",
        Modifier::Sensors => "Sensors",
        Modifier::Damage => "Own damage",
        Modifier::ShortHanded => "Short-handed guns",
        Modifier::OwnOrder => "Its special order",
        Modifier::Aiming => "Aiming for a part",
        Modifier::TooClose => "Too close to depress",
        Modifier::NoWay => "No way on",
        Modifier::Wind => "The wind",
        Modifier::FullSail => "Target under full sail",
        Modifier::TargetEvaded => "Target evaded",
        Modifier::Defense => "Target's defense",
        Modifier::Comms => "Linked comms",
        Modifier::Gunner => "Gunner",
    }
}

pub fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Ship => "Ship",
        Kind::Submarine => "Submarine",
        Kind::Liftgas => "Liftgas airship",
        Kind::Gravnet => "Gravnet airship",
        Kind::Spaceship => "Spaceship",
        Kind::Land => "Land vehicle",
        Kind::Automount => "Automount",
        Kind::Aircraft => "Aircraft",
    }
}

/// Who won and why, in a sentence.
pub fn verdict_words(setup: &Setup, verdict: &Verdict) -> String {
    let name = |side: Side| match setup.sides[side].name.as_str() {
        "" => side.to_string(),
        name => name.to_owned(),
    };
    let Some(winner) = verdict.winner else {
        return match verdict.ending {
            Ending::Silenced => "A draw: both fleets fell silent together.",
            Ending::Stalemate => "A draw: neither side could hurt the other any more.",
            Ending::RoundLimit => "A draw: time ran out with the points level.",
            Ending::Objective | Ending::Conceded => "A draw: neither side had the better of it.",
        }
        .into();
    };
    let loser = name(winner.enemy());
    let (won, lost) = (verdict.score[winner], verdict.score[winner.enemy()]);
    let holds_out = |side| setup.sides[side].goals.contains(&ironwake_rules::Goal::HoldOut);
    let reason = match verdict.ending {
        Ending::Objective => "the objective is won".into(),
        Ending::Silenced => format!("{loser} had nothing left that could fire"),
        Ending::Conceded => format!("{loser} conceded"),
        _ if holds_out(winner) && !holds_out(winner.enemy()) => "it held out to the end".into(),
        Ending::Stalemate => format!("a stalemate, at {won} points to {lost}"),
        Ending::RoundLimit => format!("time ran out at {won} points to {lost}"),
    };
    format!("Victory to {}: {reason}.", name(winner))
}
