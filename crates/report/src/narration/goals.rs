//! A side's goal, how far it has got, and what it is worth.

use ironwake_rules::{
    Goal, Points, ShipId, Side, View,
    wording::{count, listed},
};

/// More ships than this are counted rather than named.
const MOST_NAMED: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalWords {
    /// The task, the progress and the points, in a line.
    pub brief: String,
    /// How it scores, and how it wins.
    pub rule: String,
}

pub fn goal_words(view: &View, side: Side, goal: &Goal) -> GoalWords {
    let (done, needed) = view.progress(side, goal);
    let names =
        |ships: &[ShipId]| listed(&ships.iter().map(|&ship| view.name(ship)).collect::<Vec<_>>());
    let which = |ships: &[ShipId]| match needed {
        Some(all) if all as usize == ships.len() && ships.len() <= MOST_NAMED => names(ships),
        _ => count(needed.unwrap_or(0), "ship", "ships"),
    };
    let worth = |points: &Points, each: &str| match points.0 {
        0 => String::new(),
        _ => format!(", {points} points {each}"),
    };
    let (brief, rule) = match goal {
        Goal::Reach { ships, needed, points, .. } => (
            format!(
                "Bring {} to the zone: {done} of {needed}{}",
                which(ships),
                worth(points, "each")
            ),
            format!(
                "A ship that ends a move in the zone leaves the battle. The side wins when {needed} of these have, and loses once that cannot be done: {}.",
                names(ships)
            ),
        ),
        Goal::Destroy { ships, points } => (
            format!("Destroy {}: {done} of {}{}", which(ships), ships.len(), worth(points, "each")),
            format!("The side wins when all of these are lost: {}.", names(ships)),
        ),
        Goal::Capture { ships, points } => (
            format!("Take {}: {done} of {}{}", which(ships), ships.len(), worth(points, "each")),
            format!(
                "The side wins when it has boarded and taken all of these, and loses once one cannot be boarded: {}.",
                names(ships)
            ),
        ),
        Goal::Hold { points, rounds, .. } => {
            let (progress, victory) = match rounds {
                Some(rounds) => (
                    format!("{done} of {rounds} rounds"),
                    format!(" It wins with {} in all.", count(rounds, "round", "rounds")),
                ),
                None => (count(done, "round", "rounds") + " so far", String::new()),
            };
            (
                format!("Hold the zone: {progress}{}", worth(points, "a round")),
                format!(
                    "A round counts if it ends with more of the side's ships able to fire in the zone than the enemy's.{victory}"
                ),
            )
        }
        Goal::HoldOut => (
            format!("Hold out until round {} is over", view.setup().round_limit),
            "The side wins if it is still in the battle then.".into(),
        ),
    };
    GoalWords { brief, rule }
}
