//! What a ship suffers whatever its damage model: hits, water and its fate.

use std::cmp::Ordering;

use ironwake_rules::{Cause, Damage, Hit, Source, Status, Water, Weighs};

use ironwake_rules::wording::{count, joined};

use super::{Cast, Line, names};

pub(super) fn hit(cast: &Cast, hit: &Hit, faces: &[u32], damage: Damage) -> Line {
    let amount = match cast.class.table.spec().weighs {
        Weighs::Strength => format!("a hit of strength {}", hit.strength),
        _ if hit.raking => format!("{damage} raking damage"),
        _ => format!("{damage} damage"),
    };
    let source = match hit.source {
        Source::Drill => String::new(),
        Source::Fire { from, .. } => format!(" from {}", cast.name_of(from)),
        Source::Collision { with } => format!(" in a collision with {}", cast.name_of(with)),
        Source::Shoal => " from a shoal".into(),
        Source::Strain => " from its own engines".into(),
        Source::Debris => " from debris".into(),
        Source::Wreck { of } => format!(" when {} fell on it", cast.name_of(of)),
    };
    Line { text: format!("took {amount}{source}"), dice: damage_dice(cast, hit, faces) }
}

pub(super) fn damage_dice(cast: &Cast, hit: &Hit, faces: &[u32]) -> Option<String> {
    let times = f64::from(cast.rules.gunnery.raking) / 100.0;
    let raking = if hit.raking { format!(", × {times} for raking") } else { String::new() };
    let braced = if hit.braced { ", on a braced ship" } else { "" };
    (!faces.is_empty()).then(|| format!("{}: {}{raking}{braced}", hit.damage, joined(faces, ", ")))
}

pub(super) fn flooding(cast: &Cast, leaks: u32, bailers: u32, was: Water, water: Water) -> Line {
    let level = format!("{water} (it swamps at {})", cast.info().water_limit());
    let text = match water.cmp(&was) {
        _ if water == Water(0) && was > water => "was bailed dry".into(),
        Ordering::Greater => format!("flooded to {level}"),
        Ordering::Equal => format!("held the water at {level}"),
        Ordering::Less => format!("was bailed down to {level}"),
    };
    Line::plain(format!(
        "{text}, with {} running and {bailers} bailing",
        count(leaks, "leak", "leaks")
    ))
}

pub(super) fn became(status: Status, cause: Option<Cause>) -> String {
    let event = match status {
        Status::Active => "is in action",
        Status::Disabled => "was disabled",
        Status::Swamped => return "was swamped, and can only drift".into(),
        Status::Destroyed => "was destroyed",
        Status::Sunk => return "sank".into(),
        Status::Crashed if cause == Some(Cause::HitPlanet) => {
            return "crashed into a planet".into();
        }
        Status::Crashed => return "crashed".into(),
        Status::Wrecked => "was wrecked",
        Status::DeadInWater => "is dead in the water",
        Status::Stowed => "went into the hangar",
        Status::Struck => "struck its colors",
        Status::Taken => return "was taken as a prize".into(),
        Status::Withdrawn => "withdrew from the battle",
        Status::Jumped => "jumped out of the battle",
        Status::Arrived => "got through",
    };
    match cause.filter(|_| status == Status::Disabled || status.is_lost()) {
        Some(cause) => format!("{event}: {}", names::cause_in_a_sentence(cause)),
        None => event.into(),
    }
}
