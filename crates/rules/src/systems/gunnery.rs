//! The Fire phase. Each system rolls on what the firing side's own view showed it.

use bevy_ecs::prelude::*;

use super::{
    context::{BattleSetup, Roster, RuleContext},
    harm::IncomingHits,
    publish::Views,
};
use crate::{
    basics::ShipId,
    state::{Activity, Evasion, Orders, Turn},
    terms::{Condition, Fate, Layer, ShipEvent, Status, Test},
    view::Attack,
};

pub(crate) fn roll_evasions(
    mut ships: Query<(&ShipId, &Fate, &Condition, &mut Activity)>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    roster.each(&mut ships, |(&id, fate, condition, mut activity)| {
        if activity.evasion == Evasion::Trying && fate.is_in_play() {
            let evaded = context.test(id, Test::Evade, condition.mnv_odds());
            activity.evasion = if evaded { Evasion::Succeeded } else { Evasion::Failed };
        }
    });
}

/// A submarine that fires is seen until the end of the next round's fire.
pub(crate) fn expose_submarines(
    mut ships: Query<(&ShipId, &mut Activity)>,
    views: Res<Views>,
    setup: Res<BattleSetup>,
    turn: Res<Turn>,
) {
    for (&id, mut activity) in &mut ships {
        let view = views.of(setup.unit(id).side);
        if view.ship(id).position.layer == Layer::Submerged && view.attacks(id).next().is_some() {
            activity.exposed_until = Some(turn.round.after(1));
        }
    }
}

/// It comes after `fire_weapons`, or the shots aimed at an exposed submarine would be held.
pub(crate) fn end_exposure(mut ships: Query<&mut Activity>, turn: Res<Turn>) {
    for mut activity in &mut ships {
        if activity.exposed_until.is_some_and(|until| until <= turn.round) {
            activity.exposed_until = None;
        }
    }
}

/// Rolls every attack. The hits wait for `apply_hits`, so fire is simultaneous.
pub(crate) fn fire_weapons(
    mut ships: Query<(&ShipId, &mut Activity)>,
    mut hits: ResMut<IncomingHits>,
    views: Res<Views>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    roster.each(&mut ships, |(&id, mut activity)| {
        let view = views.of(setup.unit(id).side);
        for attack in view.attacks(id) {
            let Attack { weapon, target, .. } = attack;
            let odds = attack.odds(false);
            let shots = attack.roll(odds, &mut context.dice, id, target);
            hits.0.extend(shots.iter().filter(|shot| shot.hit).map(|_| (target, attack.hit)));
            context.emit(id, ShipEvent::Fired { weapon, target, odds, shots });
            let (reload, mount) = (view.class(id).weapons[weapon].reload, activity.mounts[weapon]);
            if reload > 0 || mount.ammo.is_some() {
                activity.mounts[weapon].ready = context.round().after(reload + 1);
                activity.mounts[weapon].ammo = mount.ammo.map(|ammo| ammo - 1);
            }
        }
    });
}

/// A ship that is boarded is taken unless it makes a d6 roll on security.
pub(crate) fn board_prizes(
    mut ships: Query<(&ShipId, &Condition, &mut Fate)>,
    views: Res<Views>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    for id in setup.ids() {
        let view = views.of(setup.unit(id).side);
        if let Some(target) = view.orders(id).board
            && view.check_boarding(view.ship(id), view.ship(target)).is_ok()
            && let Ok((_, condition, mut fate)) = ships.get_mut(roster[target])
            && fate.status == Status::DeadInWater
        {
            context.emit(id, ShipEvent::Boarded { target });
            if !context.test(target, Test::RepelBoarders, condition.security_odds()) {
                context.declare(target, &mut fate, Status::Taken, None);
            }
        }
    }
}

/// Aims stand. A launch or a boarding is ordered afresh each round.
pub(crate) fn clear_one_round_orders(mut ships: Query<&mut Orders>) {
    for mut orders in &mut ships {
        if orders.launch.is_some() || orders.board.is_some() {
            (orders.launch, orders.board) = (None, None);
        }
    }
}
