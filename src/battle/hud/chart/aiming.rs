//! Picking targets, and the lines that show the orders given.

use bevy::math::Vec2;
use bevy_egui::egui::Stroke;
use ironwake_rules::{Attack, Hex, Order, Phase, Refusal, Ship, ShipId, SpecialOrder, View};

use super::{ghost, pointer::Pointer, tags::Tags, torpedoes};
use crate::battle::{
    hud::{
        field_of_fire::FieldOfFire, intent::Intent, positions::Positions, scene::Scene,
        selection::Selection,
    },
    world::Pen,
};
use crate::ui::{
    grid,
    theme::{Veil, palette},
};

/// The enemy under the pointer, and what each chosen weapon could do to it.
pub(in crate::battle::hud) struct Aiming {
    pub(in crate::battle::hud) shooter: ShipId,
    pub(in crate::battle::hud) target: ShipId,
    pub(in crate::battle::hud) weapons: Vec<(usize, Result<Attack, Refusal>)>,
}

impl Aiming {
    /// Whether it would set torpedoes running.
    pub(super) fn launches(&self) -> bool {
        self.launched().next().is_some()
    }

    /// The hexes that those would sweep first.
    pub(in crate::battle::hud) fn swept(&self, view: &View) -> Vec<Hex> {
        let runs = self.launched().map(|attack| view.torpedo_run(view.ship(self.shooter), &attack));
        runs.filter_map(|run| run.legs.into_iter().next()).flatten().collect()
    }

    fn launched(&self) -> impl Iterator<Item = Attack> {
        self.weapons.iter().filter_map(|(_, attack)| attack.ok()).filter(|attack| attack.runs)
    }
}

pub(super) fn aim(
    pen: &Pen,
    tags: &mut Tags,
    scene: &Scene,
    ship: &Ship,
    selection: &mut Selection,
    pointer: &mut Pointer,
    intents: &mut Vec<Intent>,
) -> Option<Aiming> {
    let (view, class) = (scene.view, scene.view.class(ship.id));
    let chosen: Vec<usize> = (0..class.weapons.len())
        .filter(|&index| selection.weapon.is_none_or(|it| it == index))
        .collect();
    let pointed_at = pointer.ship.map(|id| view.ship(id)).filter(|it| it.side != ship.side);
    // A ship that is pointed at shows its own instead.
    if pointer.ship.is_none() {
        FieldOfFire::of(view, ship, chosen.iter().copied()).paint(pen, view, palette::MUTED, 0.07);
    }
    if pointed_at.is_none() {
        ghost::paint_exposure(pen, tags, view, ship, selection.prospects.as_it_stands(view, ship));
    }
    for enemy in view
        .fleet(ship.side.enemy())
        .filter(|enemy| chosen.iter().any(|&weapon| view.attack(ship, weapon, enemy).is_ok()))
    {
        pen.outline(
            enemy.position.hex,
            Stroke::new(if pointer.ship == Some(enemy.id) { 2.5 } else { 1.2 }, palette::BAD),
        );
    }

    let target = pointed_at.filter(|target| target.is_in_play())?;
    let weapons: Vec<_> =
        chosen.iter().map(|&weapon| (weapon, view.attack(ship, weapon, target))).collect();
    let aim = |weapon, target| Order::Aim { ship: ship.id, weapon, target };
    let orders: Vec<Order> = weapons
        .iter()
        .filter(|(_, attack)| attack.is_ok())
        .map(|&(weapon, _)| aim(weapon, Some(target.id)))
        .collect();
    if !orders.is_empty() {
        lob(
            pen,
            grid::center(ship.position.hex),
            grid::center(target.position.hex),
            Stroke::new(1.5, palette::TEXT),
        );
    }
    torpedoes::paint_launch(pen, tags, view, ship, weapons.iter().filter_map(|it| it.1.ok()));
    if std::mem::take(&mut pointer.clicked) && !pointer.is_first_tap {
        // A weapon that is meant for such a target has the reason that matters.
        let is_unsuited =
            |it: &&(usize, Result<Attack, Refusal>)| matches!(it.1, Err(Refusal::WrongLayer(_)));
        match weapons.iter().min_by_key(is_unsuited) {
            Some((_, Err(refusal))) if orders.is_empty() => {
                intents.push(Intent::Refused(refusal.to_string()))
            }
            None => intents.push(Intent::Select(target.id)),
            _ if selection.weapon.take().is_some() => intents.push(Intent::Give(orders)),
            _ => {
                intents.push(Intent::Give(orders));
                selection.pass();
            }
        }
    } else if std::mem::take(&mut pointer.cancelled) {
        let aimed_at_it =
            chosen.iter().filter(|&&weapon| view.orders(ship.id).aims[weapon] == Some(target.id));
        intents.push(Intent::Give(aimed_at_it.map(|&weapon| aim(weapon, None)).collect()));
    }
    Some(Aiming { shooter: ship.id, target: target.id, weapons })
}

fn lob(pen: &Pen, from: Vec2, to: Vec2, stroke: Stroke) {
    let rise = 0.11 * (to - from).perp() * (to - from).x.signum();
    let point = |along: f32| from.lerp(to, along) + rise * 4.0 * along * (1.0 - along);
    let end = 1.0 - 0.4 / from.distance(to).max(1.0);
    pen.dashes((0..=16).map(|step| point(end * step as f32 / 16.0)), stroke);
    pen.arrowhead(point(end), (to - point(end)).normalize_or(Vec2::X), 0.1, stroke.color);
}

/// Aims and plotted courses, as far as the viewer knows them.
pub(super) fn paint_orders(
    pen: &Pen,
    tags: &mut Tags,
    scene: &Scene,
    selected: Option<&Ship>,
    positions: &Positions,
) {
    let view = scene.view;
    if view.turn().phase != Phase::Fire || view.turn().to_act.is_none() {
        return;
    }
    if let Some(ship) = selected {
        torpedoes::paint_launch(pen, tags, view, ship, view.attacks(ship.id));
    }
    for ship in view.ships().iter().filter(|ship| ship.is_in_play()) {
        let stroke = Stroke::new(
            1.5,
            palette::BRASS.veiled(if selected.is_some_and(|it| it.id == ship.id) {
                1.0
            } else {
                0.55
            }),
        );
        let mut targets: Vec<ShipId> = view
            .attacks(ship.id)
            .map(|attack| attack.target)
            .chain(view.orders(ship.id).special.and_then(SpecialOrder::other))
            .collect();
        targets.sort();
        targets.dedup();
        targets
            .into_iter()
            .for_each(|target| lob(pen, positions[ship.id], positions[target], stroke));
        let path = view
            .orders(ship.id)
            .plot
            .as_ref()
            .map_or(Vec::new(), |course| view.trace(ship, course));
        if let Some(end) = path.last() {
            let mut points: Vec<Vec2> = path.iter().map(|pose| grid::center(pose.hex)).collect();
            points.dedup();
            pen.dashes(points, Stroke::new(2.0, palette::GOOD));
            pen.arrowhead(
                grid::center(end.hex),
                grid::center(end.facing.ahead()),
                0.18,
                palette::GOOD,
            );
        }
    }
}
