//! The Fire phase. Each system rolls on what the firing side's own view showed it.

use bevy_ecs::prelude::*;

use super::{
    context::{BattleSetup, Roster, RuleContext},
    harm::IncomingHits,
    publish::Views,
};
use crate::{
    basics::{ShipId, Side},
    state::{Activity, Evasion, MapObject, MapState, Orders},
    terms::{Condition, Fate, Layer, ShipEvent, Test},
    view::Attack,
};

pub(crate) fn roll_evasions(
    mut ships: Query<(&ShipId, &Fate, &Condition, &mut Activity)>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    roster.each(&mut ships, |(&id, fate, condition, mut activity)| {
        if activity.evasion == Evasion::Trying && fate.is_in_play() {
            context.touch(id);
            let evaded = context.test(id, Test::Evade, condition.mnv_odds());
            activity.evasion = if evaded { Evasion::Succeeded } else { Evasion::Failed };
        }
    });
}

/// Both sides have committed, so the special orders that they held come into the open.
pub(crate) fn reveal_orders(
    mut ships: Query<(&ShipId, &mut Orders, &mut Activity)>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    roster.each(&mut ships, |(&id, mut orders, mut activity)| {
        if let Some(order) = orders.special.take() {
            activity.special = Some(order);
            context.touch(id);
            context.emit(id, ShipEvent::Ordered(order));
        }
    });
}

/// A submarine that fires is seen until the end of the next round's fire.
pub(crate) fn expose_submarines(
    mut ships: Query<(&ShipId, &mut Activity)>,
    views: Res<Views>,
    setup: Res<BattleSetup>,
    mut context: RuleContext,
) {
    for (&id, mut activity) in &mut ships {
        let view = views.of(setup.unit(id).side);
        if view.ship(id).position.layer == Layer::Submerged && view.attacks(id).next().is_some() {
            activity.exposed_until = Some(context.round().after(1));
            context.touch(id);
        }
    }
}

/// It comes after `fire_weapons`, or the shots aimed at an exposed submarine would be held.
pub(crate) fn end_exposure(mut ships: Query<(&ShipId, &mut Activity)>, mut context: RuleContext) {
    for (&id, mut activity) in &mut ships {
        if activity.exposed_until.is_some_and(|until| until <= context.round()) {
            activity.exposed_until = None;
            context.touch(id);
        }
    }
}

/// Rolls every attack. The hits wait for `apply_hits`, so fire is simultaneous.
pub(crate) fn fire_weapons(
    mut ships: Query<(&ShipId, &mut Activity)>,
    mut hits: ResMut<IncomingHits>,
    mut map: ResMut<MapState>,
    views: Res<Views>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    roster.each(&mut ships, |(&id, mut activity)| {
        let view = views.of(setup.unit(id).side);
        for attack in view.attacks(id) {
            let Attack { weapon, target, .. } = attack;
            if attack.runs {
                map.objects.push(MapObject::Torpedoes(view.torpedo_run(view.ship(id), &attack)));
                context.emit(id, ShipEvent::LaunchedTorpedoes { weapon, target });
            } else {
                let odds = attack.odds(false);
                let shots = attack.roll(odds, &mut context.dice, id, target);
                hits.waiting.extend(attack.hits(odds, &shots).map(|hit| (target, hit)));
                context.emit(id, ShipEvent::Fired { weapon, target, odds, shots });
            }
            let (reload, mount) = (view.class(id).weapons[weapon].reload, activity.mounts[weapon]);
            if reload > 0 || mount.ammo.is_some() {
                context.mark(id);
                activity.mounts[weapon].ready = context.round().after(reload + 1);
                activity.mounts[weapon].ammo = mount.ammo.map(|ammo| ammo - 1);
            }
        }
    });
}

/// Each spread that was launched in an earlier round runs its next leg. What misses runs on.
pub(crate) fn run_torpedoes(
    mut map: ResMut<MapState>,
    mut hits: ResMut<IncomingHits>,
    views: Res<Views>,
    mut context: RuleContext,
) {
    // Whatever is on the surface is in both sides' views.
    let view = views.of(Side::Blue);
    map.objects.retain_mut(|object| {
        let MapObject::Torpedoes(run) = object else { return true };
        let (from, weapon) = (run.from, run.weapon);
        let leg = run.legs.drain(..run.legs.len().min(1)).flatten();
        for ship in leg.filter_map(|hex| view.occupant(hex, Layer::Surface)) {
            if run.torpedoes > 0 && view.draws_water(ship) {
                let attack =
                    Attack { shots: run.torpedoes, ..view.torpedo_attack(from, weapon, ship) };
                let odds = attack.odds(false);
                let shots = attack.roll(odds, &mut context.dice, from, ship.id);
                for hit in attack.hits(odds, &shots) {
                    hits.waiting.push((ship.id, hit));
                    run.torpedoes -= 1;
                }
                context.emit(ship.id, ShipEvent::Torpedoed { from, weapon, odds, shots });
            }
        }
        run.torpedoes > 0 && !run.legs.is_empty()
    });
}
