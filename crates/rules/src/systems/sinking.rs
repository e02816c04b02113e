//! Sinking, gliding and crashing.

use bevy_ecs::prelude::*;

use super::{
    context::{Roster, RuleContext, RulesInForce},
    harm::{HarmContext, Harmable, IncomingHits},
    publish::Views,
};
use crate::{
    basics::{DiceExpr, ShipId, Side},
    damage::{Leaks, ModelsReadOnly},
    defs::Class,
    state::{Orders, ShipClass},
    terms::{Cause, Fate, Hit, Kind, Layer, Outlook, Position, Source, Status},
};

pub(crate) fn sink(
    mut ships: Query<(&ShipId, &ShipClass, &mut Fate, Option<&Leaks>)>,
    rules: Res<RulesInForce>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    roster.each(&mut ships, |(&id, class, mut fate, leaks)| {
        if class.kind.floats() && fate.is_due_to_go_down(context.round()) {
            context.declare(id, &mut fate, Status::Sunk, None);
        } else if let Some(leaks) = leaks.filter(|_| fate.is_in_play()) {
            let status = match leaks.water.0 / rules.leaks.limit(class.size).0 {
                0 => return,
                1 => Status::Swamped,
                _ => Status::Sunk,
            };
            if fate.status != status {
                context.declare(id, &mut fate, status, Some(Cause::Flooding));
            }
        }
    });
}

/// Brings down destroyed airships and aircraft, and aircraft that have run out of glide.
pub(crate) fn crash_airships(
    mut ships: Query<Harmable>,
    // Only ships in a battle have `Orders`. Those in a batch of trials share no sky.
    afloat: Query<(&ShipId, &Position), With<Orders>>,
    mut hits: ResMut<IncomingHits>,
    roster: Res<Roster>,
    mut context: HarmContext,
) {
    roster.each(&mut ships, |mut ship| {
        let (id, was) = (*ship.id, ship.fate.status);
        if !can_fall(ship.class, || ship.models.get_mut().has_landed()) {
            return;
        }
        if ship.fate.is_due_to_go_down(context.rule.round()) {
            context.rule.declare(id, &mut ship.fate, Status::Crashed, None);
        } else if ship.class.kind == Kind::Aircraft {
            context.harm(&mut ship, |model, ship| model.glide(ship));
        }
        let has_crashed = ship.fate.status == Status::Crashed && was != Status::Crashed;
        if has_crashed && ship.position.layer == Layer::Air && !afloat.is_empty() {
            let is_beneath =
                |at: &Position| at.hex == ship.position.hex && at.layer == Layer::Surface;
            let beneath = afloat.iter_many(&roster.0).filter(|(_, at)| is_beneath(at));
            hits.waiting.extend(beneath.map(|(&below, _)| (below, wreck_hit(id, ship.class))));
        }
    });
}

/// The battle is decided: whatever is sinking, falling or doomed is lost before the verdict.
pub(crate) fn play_out_wrecks(
    mut ships: Query<(&ShipId, &ShipClass, &Side, &mut Fate, &Outlook, ModelsReadOnly)>,
    views: Res<Views>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    // Only a concession ends a battle on a side's own turn.
    let conceded = views.of(Side::Blue).turn().to_act;
    roster.each(&mut ships, |(&id, class, &side, mut fate, outlook, models)| match fate.status {
        status if class.kind.floats() && (status == Status::Swamped || fate.is_going_down()) => {
            context.declare(id, &mut fate, Status::Sunk, None);
        }
        Status::Destroyed if can_fall(class, || models.get().has_landed()) => {
            context.declare(id, &mut fate, Status::Crashed, None);
        }
        _ if !outlook.doomed || !fate.is_in_play() => {}
        _ if !outlook.fading => context.declare(id, &mut fate, Status::Sunk, Some(Cause::Flooding)),
        // Once the shooting stops its systems can be repaired, but giving up does not buy that.
        _ if conceded == Some(side) => {
            context.declare(id, &mut fate, Status::Wrecked, Some(Cause::Deterioration))
        }
        _ => {}
    });
}

fn can_fall(class: &Class, has_landed: impl FnOnce() -> bool) -> bool {
    class.kind.is_airship() || (class.kind == Kind::Aircraft && !has_landed())
}

fn wreck_hit(of: ShipId, class: &Class) -> Hit {
    let damage = DiceExpr::of(2 * class.size.rank(), 10, 0);
    Hit { damage, area: true, source: Source::Wreck { of }, ..Hit::HARMLESS }
}
