//! What a ship suffers, in each of the damage models.

use std::cmp::Ordering;

use ironwake_rules::{
    Cause, Class, Damage, DamageTable, Hit, Kind, Peril, ShipSystem, Source, Status, Track, Water,
    WoundEffect,
};

use super::{
    Cast, Line, names,
    wording::{count, joined, signed},
};

pub(super) fn hit(cast: &Cast, hit: &Hit, faces: &[u32], damage: Damage) -> Line {
    let amount = match cast.class.table {
        DamageTable::Locations(_) => format!("a hit of strength {}", hit.strength),
        _ if hit.raking => format!("{damage} raking damage"),
        _ => format!("{damage} damage"),
    };
    let source = match hit.source {
        Source::Drill => String::new(),
        Source::Fire { from, .. } => format!(" from {}", cast.name_of(from)),
        Source::Collision { with } => format!(" in a collision with {}", cast.name_of(with)),
        Source::Shoal => " from a shoal".into(),
        Source::Debris => " from debris".into(),
        Source::Wreck { of } => format!(" when {} fell on it", cast.name_of(of)),
    };
    Line { text: format!("took {amount}{source}"), dice: damage_dice(hit, faces) }
}

pub(super) fn damage_dice(hit: &Hit, faces: &[u32]) -> Option<String> {
    let raking = if hit.raking { ", × 1.5 for raking" } else { "" };
    (!faces.is_empty()).then(|| format!("{}: {}{raking}", hit.damage, joined(faces, ", ")))
}

pub(super) fn failure(
    kind: Kind,
    face: Option<u32>,
    called_for: Track,
    track: Track,
    degree: u32,
) -> Line {
    let name = names::track_name(kind, track);
    let effect = failure_effect(kind, track, degree);
    let called = names::track_name(kind, called_for);
    let dice = match (face, called_for == track) {
        (Some(face), true) => Some(format!("d20: {face}, {name}")),
        (Some(face), false) => Some(format!("d20: {face}, {called}, which became {name}")),
        (None, false) => Some(format!("{called} became {name}")),
        (None, true) => Some("No d20: the attacker or the hit set the type".into()),
    };
    // More degrees can fall on a full Hull track, and change nothing.
    let verb =
        if (track, degree) == (Track::Hull, track.max_degree()) { "is at" } else { "went to" };
    Line { text: format!("{verb} {name} {degree}: {effect}"), dice }
}

/// What a degree will do once the round ends.
fn failure_effect(kind: Kind, track: Track, degree: u32) -> String {
    let effect = match (track, degree) {
        (Track::Hull, _) if kind.is_vehicle() => "its frame is weakened".into(),
        (Track::Hull, ..=2) => "MNV is hindered by 1".into(),
        (Track::Hull, _) => format!("MNV is hindered by {}", (degree - 1).min(4)),
        (Track::Mobility | Track::Engineering, ..=2) => {
            let other = if track == Track::Mobility { Track::Engineering } else { Track::Mobility };
            let (share, other) = (100 - 25 * degree, names::track_name(kind, other));
            let stopped = if kind.is_vehicle() { "it is immobilized" } else { "0" };
            format!("speed is {share}%, or {stopped} with any {other} failure")
        }
        (Track::Mobility, _) => "its propulsion is gone".into(),
        (Track::Engineering, _) | (Track::Control, 3..) => "it is disabled".into(),
        (Track::Weaponry, 4..) => "it cannot fire".into(),
        (Track::Weaponry, _) => format!("attacks are hindered by {degree}"),
        (Track::Control, _) => format!("attacks and MNV are hindered by {degree}"),
    };
    // The event does not say whether it is in flight, which matters to a gravnet airship.
    match [false, true].map(|in_flight| Peril::of(kind, in_flight, track, degree)) {
        [Some(Peril::Destruction), _] => "it cannot survive the round".into(),
        [_, Some(Peril::Destruction)] => format!("{effect}, and in flight it is destroyed"),
        [Some(Peril::Save(_)), _] => format!("{effect}, and it must save or be destroyed"),
        [None, Some(_)] => format!("{effect}, and in flight it must save or be destroyed"),
        [None, None] => effect,
    }
}

pub(super) fn occupant(seat: usize, face: u32, damage: Damage, down: bool) -> Line {
    let occupant = seat.saturating_add(1);
    let text = match face {
        _ if down => format!("had occupant {occupant} put down by {damage} damage"),
        ..=50 => format!("had occupant {occupant} hit for {damage}"),
        _ => format!("kept occupant {occupant} safe"),
    };
    Line::rolled(text, format!("d100: {face}, a hit on 50 or less"))
}

pub(super) fn immobilized(kind: Kind) -> &'static str {
    if kind == Kind::Aircraft { "went into a glide" } else { "was immobilized" }
}

pub(super) fn vital_wound(face: u32, modified: i32) -> Line {
    let effect = names::wound_name(WoundEffect::of(modified));
    let dice = match i64::from(face) - i64::from(modified) {
        0 => format!("d10: {face}"),
        penalty => {
            format!("d10: {face}, less {penalty} for earlier wounds, is {}", signed(modified))
        }
    };
    Line::rolled(format!("took a vital wound: {effect}"), dice)
}

pub(super) fn flooding(class: &Class, leaks: u32, bailers: u32, was: Water, water: Water) -> Line {
    let level = format!("{water} (it swamps at {})", class.size.water_limit());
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

pub(super) fn began_deteriorating(wreck_after_rounds: Option<u32>) -> String {
    match wreck_after_rounds {
        None | Some(0) => "began Deteriorating".into(),
        Some(1) => "began Deteriorating, and cannot survive the round".into(),
        Some(rounds) => format!("began Deteriorating, and has {rounds} rounds left, counting this"),
    }
}

pub(super) fn system_lost(faces: &[u32], system: ShipSystem) -> Line {
    let text = format!("lost its {}", names::system_in_a_sentence(system));
    let Some((&last, rerolled)) = faces.split_last() else {
        return Line::plain(format!("{text} as time ran out"));
    };
    let rerolls = if rerolled.is_empty() { "" } else { "; a 6 is rerolled while FTL is safe" };
    let passed_on = if last == system as u32 + 1 { "" } else { "; passed on from a lost system" };
    Line::rolled(text, format!("d6: {}{rerolls}{passed_on}", joined(faces, ", ")))
}

pub(super) fn wound_roll(needs: u32, face: u32, again: Option<u32>) -> Line {
    let text = match again {
        _ if face < needs => "turned the hit on its armor",
        Some(again) if again >= needs => "was critically wounded",
        _ => "was wounded",
    };
    let faces = joined([face].into_iter().chain(again), " then ");
    Line::rolled(text, format!("d6: {faces}, a wound on {needs} or more"))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gravnet_airship_is_warned_of_what_engineering_does_in_flight() {
        let words = |kind, degree| failure_effect(kind, Track::Engineering, degree);
        assert_eq!(words(Kind::Ship, 1), "speed is 75%, or 0 with any Mobility failure");
        assert!(words(Kind::Gravnet, 1).ends_with("in flight it must save or be destroyed"));
        assert_eq!(words(Kind::Gravnet, 3), "it is disabled, and in flight it is destroyed");
        assert_eq!(words(Kind::Ship, 3), "it is disabled, and it must save or be destroyed");
    }
}
