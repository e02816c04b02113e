//! Carries out moves in orbit.

use bevy_ecs::prelude::*;

use super::{
    context::{BattleSetup, Roster, RuleContext},
    harm::IncomingHits,
    maneuvers::maneuver,
    mover::Mover,
};
use crate::{
    basics::{DiceExpr, ShipId},
    state::{Burn, MapState},
    terms::{Cause, Hit, Outlook, Position, ShipEvent, Source, SpecialOrder, Status},
    view::{Flight, FlightEnd},
};

const DEBRIS: Hit = Hit { damage: DiceExpr::of(3, 10, 0), source: Source::Debris, ..Hit::HARMLESS };

/// Burns that wait for the next `fly`.
#[derive(Resource, Default)]
pub(crate) struct Burns(pub(crate) Vec<(ShipId, Burn)>);

/// Whatever will get no turn this round coasts as the Move phase opens.
pub(crate) fn coast(
    mut ships: Query<(Mover, &Outlook)>,
    mut burns: ResMut<Burns>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
) {
    if !setup.map.is_orbit() {
        return;
    }
    roster.each(&mut ships, |(ship, outlook)| {
        let steers =
            ship.fate.status == Status::Active && (ship.condition.speed > 0 || outlook.can_jump);
        if !ship.fate.gone && !steers {
            burns.0.push((*ship.id, Burn::coast(ship.position.facing)));
        }
    });
}

pub(crate) fn fly(
    mut burns: ResMut<Burns>,
    mut ships: Query<Mover>,
    mut hits: ResMut<IncomingHits>,
    mut map: ResMut<MapState>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    for (id, burn) in burns.0.drain(..) {
        let Ok(mut ship) = ships.get_mut(roster[id]) else { continue };
        let Position { hex: from, velocity, layer, .. } = *ship.position;
        let flight @ Flight { to, velocity, debris, end } =
            Flight::of(&setup.map, from, velocity, burn.thrust);
        *ship.position = Position { hex: to, facing: burn.facing, layer, velocity };
        context.mark(id);
        ship.activity.note_move(0, burn.special);
        ship.activity.jumping = burn.jump;

        context.emit(id, ShipEvent::Flew { from, to, burn: burn.thrust });
        if let Some(order) = burn.special {
            maneuver(
                order,
                &ship,
                &setup.rules,
                flight.wake(from),
                &mut map,
                &mut hits,
                &mut context,
            );
        }
        match end {
            FlightEnd::Aloft | FlightEnd::OffTheMap => {
                hits.waiting.extend((0..debris).map(|_| (id, DEBRIS)))
            }
            FlightEnd::Crash if ship.fate.status.is_out() => ship.fate.gone = true,
            FlightEnd::Crash => {
                context.declare(id, &mut ship.fate, Status::Crashed, Some(Cause::HitPlanet))
            }
        }
        if burn.jump && end == FlightEnd::Aloft {
            context.emit(id, ShipEvent::JumpDeclared);
        }
        if let (Some(SpecialOrder::Tow(towed)), FlightEnd::Aloft) = (burn.special, end)
            && let Ok(mut towed) = ships.get_mut(roster[towed])
        {
            towed.position.velocity = velocity;
            context.mark(*towed.id);
        }
    }
}
