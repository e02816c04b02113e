//! How to do what the coach advises. Each control is looked up among those on screen, by what it
//! does, so none is named that is not there.

use bevy_egui::egui::Id;
use ironwake_rules::{Course, Finish, Hex, Order, Phase, SpecialOrder, Step};

use super::coach::{Advice, Suggestion};
use crate::battle::hud::{
    bar::{self, Press},
    buttons,
    choices::Manner,
    intent::Intent,
    opened::Submenu,
    scene::Scene,
    selection::Selection,
};

#[derive(Default)]
pub(super) struct Directions {
    pub(super) words: String,
    /// The tile that they name.
    pub(super) tile: Option<Id>,
}

impl Directions {
    fn on_the_map(words: &str) -> Self {
        Self { words: words.into(), tile: None }
    }

    fn press(name: &str, tile: Option<Id>) -> Self {
        Self { words: format!("Press “{name}”."), tile }
    }
}

fn tile(
    scene: &Scene,
    selection: &Selection,
    press: Press,
    within: Option<Submenu>,
) -> Option<Directions> {
    bar::find(scene, selection, press, within).map(|(name, id)| Directions::press(&name, Some(id)))
}

fn big_button(scene: &Scene, selection: &mut Selection) -> Option<Directions> {
    buttons::proceed_caption(scene, selection).map(|name| Directions::press(&name, None))
}

pub(super) fn for_deed(scene: &Scene, selection: &mut Selection, advice: &Advice) -> Directions {
    let ship = advice.ship;
    let give =
        |order, within| tile(scene, selection, Press::Ask(Intent::Give(vec![order])), Some(within));
    let directions = match advice.deed {
        Suggestion::Steer(ref order) => steer(scene, selection, order),
        Suggestion::Rig(part) => give(
            Order::Special { ship, order: Some(SpecialOrder::JuryRig(part)) },
            Submenu::JuryRig,
        ),
        Suggestion::Bail(bailers) => give(Order::Bail { ship, bailers }, Submenu::Pumps),
        Suggestion::Patch => give(Order::Patch { ship, on: true }, Submenu::Pumps),
        Suggestion::AimAll if selection.plotting => {
            tile(scene, selection, Press::Plot(false), None)
        }
        Suggestion::AimAll => tile(scene, selection, Press::Ask(Intent::AimAll), None),
        Suggestion::Commit => big_button(scene, selection),
    };
    directions.unwrap_or_default()
}

fn steer(scene: &Scene, selection: &mut Selection, order: &Order) -> Option<Directions> {
    if selection.advice.as_ref().is_some_and(|hint| hint.orders == [order.clone()]) {
        return Some(Directions::press(bar::apply_caption(scene), None));
    }
    let course = match order {
        Order::Move { course, .. } | Order::Plot { course: Some(course), .. } => Some(course),
        _ => None,
    };
    let is_a_plot = matches!(order, Order::Plot { .. });
    let dives = course.is_some_and(|course| course.finish == Finish::Dive);
    let manner = if dives { Manner::Dive } else { Manner::Plain };
    // Whatever a stray press has switched on or off is put right first.
    let switches = [
        (is_a_plot && !selection.plotting).then_some(Press::Plot(true)),
        selection.special.map(|_| Press::Maneuver(None)),
        (selection.manner != manner).then_some(Press::Manner(manner)),
    ];
    let switch = switches.into_iter().flatten().find_map(|it| tile(scene, selection, it, None));
    let is_idle = match order {
        Order::Move { course, .. } => *course == Course::default(),
        Order::Burn { burn, .. } => burn.thrust == Hex::ZERO,
        _ => false,
    };
    switch.or_else(|| match selection.picked {
        Some(_) => Some(Directions::on_the_map("Now click the way to face.")),
        None if is_idle => big_button(scene, selection),
        None if course.is_some_and(|course| !course.steps.contains(&Step::Ahead)) => {
            tile(scene, selection, Press::Ask(Intent::Give(vec![order.clone()])), None).or(Some(
                Directions::on_the_map("Click the hex that you are in, then the way to face."),
            ))
        }
        None => Some(Directions::on_the_map("Click a lit hex, then the way to face.")),
    })
}

/// What is going on while the player has no order to give.
pub(super) fn while_waiting(scene: &Scene, selection: &Selection) -> (&'static str, Directions) {
    let delegated = scene.delegation.delegated();
    if !delegated.is_empty() {
        let take_back = Press::Ask(Intent::Delegate(delegated.to_vec(), false));
        let directions = tile(scene, selection, take_back, None).unwrap_or_default();
        return ("The AI has your ship, until you take it back.", directions);
    }
    let why = match scene.view.turn().phase {
        Phase::Fire => "Every shot is rolled before any of them lands.",
        Phase::DamageControl | Phase::Resolve | Phase::Over => {
            "Damage and water take hold as the round ends."
        }
        Phase::Start | Phase::Deploy | Phase::Move => "The sides move in turn, a ship at a time.",
    };
    (why, Directions::default())
}
