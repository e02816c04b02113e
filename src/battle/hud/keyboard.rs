//! The keys. With them a whole battle can be played without the mouse.

use bevy_egui::egui::{Key, Ui};
use ironwake_rules::{Hex, Phase, SpecialOrder};

use super::{
    bar,
    choices::Manner,
    intent::Intent,
    scene::Scene,
    selection::{Selection, can_plot},
};
use crate::{battle::world::MapCamera, settings::Action, state::Dialog};

const ZOOM_STEP: f32 = 1.25;

pub(super) fn listen(
    ui: &Ui,
    scene: &Scene,
    selection: &mut Selection,
    camera: &mut MapCamera,
    intents: &mut Vec<Intent>,
) {
    let pressed = |action| scene.pressed(ui.ctx(), action);
    if ui.input(|input| input.key_pressed(Key::Escape))
        && !(scene.commander.is_some() && selection.step_back())
        && selection.opened.drawer.take().is_none()
    {
        intents.push(Intent::Open(Dialog::Menu));
    }
    let plain = [
        (Action::Undo, Intent::Undo),
        (Action::Hint, Intent::Hint),
        (Action::FitMap, Intent::Overview),
        (Action::Rules, Intent::Open(Dialog::Rules)),
    ];
    intents
        .extend(plain.into_iter().filter(|&(action, _)| pressed(action)).map(|(_, intent)| intent));
    for (action, factor) in [(Action::ZoomIn, ZOOM_STEP), (Action::ZoomOut, ZOOM_STEP.recip())] {
        if pressed(action) {
            camera.magnify(
                factor,
                selection.cursor.map_or(camera.clear.center(), |hex| camera.project_hex(hex)),
            );
        }
    }
    if pressed(Action::NextShip) {
        intents.extend(selection.next_ship(scene).map(Intent::Select));
    }
    let before = selection.cursor;
    steer_cursor(&pressed, scene, selection);
    if let Some(ship) = selection.ordering(scene) {
        let view = scene.view;
        if pressed(Action::AimAll) && scene.is_in(Phase::Fire) {
            intents.push(Intent::AimAll);
        }
        if pressed(Action::NextTarget) {
            let mut enemies = view.fleet(ship.side.enemy()).filter(|enemy| !view.is_unseen(enemy));
            let next =
                enemies.clone().find(|enemy| Some(enemy.id) > selection.target).or(enemies.next());
            (selection.target, selection.cursor) =
                next.map(|enemy| (enemy.id, enemy.position.hex)).unzip();
        }
        if pressed(Action::NextWeapon) && scene.is_in(Phase::Fire) {
            selection.weapon = Some(selection.weapon.map_or(0, |index| index + 1))
                .filter(|&it| it < view.class(ship.id).weapons.len());
            selection.plotting = false;
        }
        if pressed(Action::Evade) && selection.is_steering(scene, ship) {
            match view.check_maneuver(ship, Some(SpecialOrder::Evade)) {
                Ok(()) if selection.special == Some(SpecialOrder::Evade) => {
                    selection.special = None
                }
                Ok(()) => selection.special = Some(SpecialOrder::Evade),
                Err(refusal) => intents.push(Intent::Refused(refusal.to_string())),
            }
        }
        if pressed(Action::Special) {
            let manners = Manner::open_to(view, ship);
            let next = [Manner::Plain]
                .into_iter()
                .chain(manners)
                .skip_while(|&it| it != selection.manner)
                .nth(1);
            let steering = selection.is_steering(scene, ship);
            selection.manner = next.filter(|_| steering).unwrap_or_default();
            selection.plotting = can_plot(scene, ship) && (!steering || next.is_some());
        }
        if pressed(Action::Bail) && ship.outlook.can_bail {
            intents.push(Intent::Give(bar::fight_the_water(view, ship)));
        }
    }
    if let Some(cursor) = selection.cursor.filter(|_| selection.cursor != before) {
        camera.reveal(cursor);
    }
}

/// Once a hex is picked, Left and Right choose the facing instead.
fn steer_cursor(pressed: &impl Fn(Action) -> bool, scene: &Scene, selection: &mut Selection) {
    let at = selection
        .cursor
        .or(selection.shown(scene.view).map(|ship| ship.position.hex))
        .unwrap_or(Hex::ZERO);
    // Sideways it zigzags, so as to stay in one row.
    let odd = at.x & 1;
    let steps = [
        (Action::Up, 0, -1),
        (Action::Down, 0, 1),
        (Action::Left, -1, 1 - odd),
        (Action::Right, 1, -odd),
    ];
    for (_, x, y) in steps.into_iter().filter(|&(action, ..)| pressed(action)) {
        let next = at + Hex::new(x, y);
        // One hex past the edge is a withdrawal.
        let near_the_map = next.range(1).any(|hex| scene.view.map().contains(hex));
        selection.cursor = selection.picked.or(Some(if near_the_map { next } else { at }));
    }
}
