//! The big button that moves the round on, and the three above it. They never move.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};
use ironwake_rules::{Burn, Course, Order, Phase, Pose, Ship, Step};

use super::{
    choices::{Choices, Manner},
    guns::Broadside,
    intent::Intent,
    opened::Submenu,
    places::JOINT,
    scene::Scene,
    selection::{Selection, can_plot, needs_orders},
};
use crate::{
    settings::Action,
    ui::theme::{self, FINGER, palette},
};

/// What the big button would do.
struct NextStep {
    name: String,
    intent: Intent,
    /// Nothing else is waiting to be done first.
    leads: bool,
}

fn next_step(scene: &Scene, selection: &mut Selection) -> Option<NextStep> {
    let (view, commit) = (scene.view, Intent::Give(vec![Order::Commit]));
    let step = |name: &str, intent, leads| Some(NextStep { name: name.into(), intent, leads });
    let Some(side) = scene.commander else {
        return match view.turn().verdict {
            Some(_) => step("Leave", Intent::Leave, false),
            None => step("Skip", scene.playing.then_some(Intent::Skip)?, false),
        };
    };
    match (view.turn().phase, selection.ordering(scene), selection.picked) {
        (Phase::Deploy, Some(ship), Some(hex)) => {
            let pose = Pose { hex, facing: selection.facing.unwrap_or(ship.position.facing) };
            step("Place here", Intent::Give(vec![Order::Deploy { ship: ship.id, pose }]), true)
        }
        (Phase::Deploy, ..) => step("Begin", commit, true),
        (phase, Some(ship), Some(hex)) if selection.is_steering(scene, ship) => {
            let (manner, special) = (selection.manner, selection.special);
            let choices = Choices::new(view, ship, manner, special, &mut selection.reach);
            let order = choices.order(choices.best_at(hex, selection.facing)?);
            step(
                if phase == Phase::Move { "Move here" } else { "Plot this" },
                Intent::Give(vec![order]),
                true,
            )
        }
        (Phase::Move, ship, _) => {
            let (name, order) = least_move(scene, ship?, selection)?;
            step(name, Intent::Give(vec![order]), false)
        }
        (Phase::Fire, Some(_), _) if selection.has_ship_to_come(scene, side) => {
            step("Next ship", Intent::PassOver, false)
        }
        (Phase::Fire, ..) => match Broadside::of(view, view.fleet(side)) {
            Broadside { bearing: 0, .. } => {
                match view.fleet(side).filter(|ship| needs_orders(scene, ship)).count() {
                    0 => step("Done", commit, true),
                    idle => step(&format!("Done, {idle} idle"), commit, false),
                }
            }
            Broadside { aimed: 0, .. } => step("Hold fire", commit, false),
            Broadside { aimed, bearing } if aimed < bearing => {
                step(&format!("Fire {aimed}/{bearing}"), commit, true)
            }
            _ => match view.fleet(side).filter(|ship| lacks_a_course(scene, ship)).count() {
                0 => step("Fire", commit, true),
                idle => step(&format!("Fire, {idle} idle"), commit, false),
            },
        },
        _ => step("Done", commit, true),
    }
}

fn lacks_a_course(scene: &Scene, ship: &Ship) -> bool {
    can_plot(scene, ship) && needs_orders(scene, ship)
}

/// What the big button reads while there are orders to give.
pub(super) fn proceed_caption(scene: &Scene, selection: &mut Selection) -> Option<String> {
    next_step(scene, selection).map(|next| scene.keys.caption(&next.name, Action::Proceed))
}

/// As near as a ship can come to doing nothing.
fn least_move(scene: &Scene, ship: &Ship, selection: &Selection) -> Option<(&'static str, Order)> {
    let special = selection.special;
    let sail = |steps: &[Step]| Order::Move {
        ship: ship.id,
        course: Course { steps: steps.into(), special, ..Course::default() },
    };
    let jump = selection.manner == Manner::Jump;
    let coast = Burn { special, jump, ..Burn::coast(ship.position.facing) };
    let least = [
        ("Coast", Order::Burn { ship: ship.id, burn: coast }),
        ("Hold", sail(&[])),
        ("Fly on", sail(&[Step::Ahead])),
    ];
    least.into_iter().find(|(_, order)| scene.view.check(ship.side, order).is_ok())
}

pub(super) fn show(
    ui: &mut Ui,
    room: Rect,
    scene: &Scene,
    selection: &mut Selection,
    intents: &mut Vec<Intent>,
) {
    let size = vec2((room.width() - 2.0 * JOINT) / 3.0, FINGER);
    // One that can do nothing is dimmed, and still pressed, so that it can say why.
    let small = |column: f32, name: &str, is_live: bool, is_on: bool| {
        let rect = Rect::from_min_size(room.min + vec2(column * (size.x + JOINT), 0.0), size);
        let response = theme::plate_button(ui, name, rect, is_on);
        let color = if is_live { palette::TEXT } else { palette::MUTED.gamma_multiply(0.7) };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, theme::sans(13.0), color);
        response.clicked()
    };
    if small(0.0, "More", true, selection.opened.submenu == Some(Submenu::More)) {
        selection.opened.toggle_submenu(Submenu::More);
    }
    if small(1.0, "Hint", scene.commander.is_some(), selection.awaits_hint()) {
        intents.push(Intent::Hint);
    }
    let has_picked = selection.picked.is_some();
    if small(2.0, if has_picked { "Back" } else { "Undo" }, has_picked || scene.can_undo, false) {
        intents.extend(selection.picked.take().is_none().then_some(Intent::Undo));
    }

    let (next, rect) = (next_step(scene, selection), room.with_min_y(room.top() + FINGER + JOINT));
    // One press too many on Skip must not leave before the result is seen.
    let has_key = scene.view.turn().verdict.is_none();
    let caption = match &next {
        Some(next) if has_key => scene.keys.caption(&next.name, Action::Proceed),
        Some(next) => next.name.clone(),
        None => "…".into(),
    };
    let (response, painter) = (theme::plate_button(ui, "Proceed", rect, true), ui.painter());
    let leads = next.as_ref().is_some_and(|next| next.leads);
    if leads {
        let edge = if response.has_focus() { theme::edge(&response, true) } else { Stroke::NONE };
        painter.rect(rect, 8, palette::BRASS, edge, bevy_egui::egui::StrokeKind::Inside);
    }
    let color = if leads { palette::BACKGROUND } else { palette::TEXT };
    let caption = theme::line(ui, caption, theme::semibold(14.5), color, rect.width() - 8.0);
    painter.galley(rect.center() - caption.size() / 2.0, caption, color);
    if response.clicked() || (has_key && scene.pressed(ui.ctx(), Action::Proceed)) {
        intents.extend(next.map(|next| next.intent));
    }
}
