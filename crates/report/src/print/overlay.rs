//! What a scenario marks on its map: zones, squalls and planets, each with a letter.

use ironwake_rules::{Goal, Setup, Side, Zone};

use super::counters::side_name;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ZoneRole {
    /// A side's, by its place among that side's goals.
    Goal(Side, usize),
    Deployment,
    Squall,
    Body,
}

pub(super) struct Overlay {
    pub(super) letter: String,
    pub(super) zone: Zone,
    pub(super) purpose: ZoneRole,
    pub(super) meaning: String,
}

pub(super) fn overlays(setup: &Setup) -> Vec<Overlay> {
    let mut all = Vec::new();
    let mut add = |zone, purpose, meaning| {
        all.push(Overlay { letter: letter(all.len()), zone, purpose, meaning });
    };
    for body in setup.map.bodies() {
        let meaning = format!("{}, which pulls within {} of its center", body.name, body.gravity);
        add(Zone { center: body.center, inner: 0, radius: body.radius }, ZoneRole::Body, meaning);
    }
    for side in Side::BOTH {
        let (command, name) = (&setup.sides[side], side_name(setup, side));
        for (index, goal) in command.goals.iter().enumerate() {
            let (zone, task) = match *goal {
                Goal::Reach { zone, .. } => (zone, "reach"),
                Goal::Hold { zone, .. } => (zone, "hold"),
                _ => continue,
            };
            add(zone, ZoneRole::Goal(side, index), format!("The zone for {name} to {task}"));
        }
        if let Some(zone) = command.deploy {
            add(zone, ZoneRole::Deployment, format!("Where {name} may place its ships"));
        }
    }
    for &zone in &setup.weather.squalls {
        add(zone, ZoneRole::Squall, "A squall, where it starts".into());
    }
    all
}

/// A to Z, then AA.
fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    (index / 26).checked_sub(1).map_or(last.into(), |first| format!("{}{last}", letter(first)))
}
