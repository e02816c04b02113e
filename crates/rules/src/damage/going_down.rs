//! Sinking, gliding and crashing.

use bevy_ecs::prelude::*;

use super::{Hit, IncomingHits, Leaks, Source, VehicleFailures};
use crate::{
    Cause, Class, Condition, DiceExpr, Fate, Kind, Layer, Position, ShipEvent, ShipId, Status,
    Test,
    battle::{Referee, Roster},
    ship::ShipClass,
};

const GLIDE_COST: u32 = 5;

pub(crate) fn sink(
    mut ships: Query<(&ShipId, &ShipClass, &mut Fate, Option<&Leaks>)>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    roster.each(&mut ships, |(&id, class, mut fate, leaks)| {
        if class.kind.floats() && fate.is_due_to_go_down(referee.round()) {
            referee.declare(id, &mut fate, Status::Sunk, None);
        } else if let Some(leaks) = leaks.filter(|_| fate.is_in_play()) {
            let status = match leaks.water.0 / class.size.water_limit().0 {
                0 => return,
                1 => Status::Swamped,
                _ => Status::Sunk,
            };
            if fate.status != status {
                referee.declare(id, &mut fate, status, Some(Cause::Flooding));
            }
        }
    });
}

/// Brings down destroyed airships and aircraft, and aircraft that have run out of glide.
pub(crate) fn crash_airships(
    mut ships: Query<(&ShipId, &ShipClass, &Condition, &mut Fate, Option<&mut VehicleFailures>)>,
    mut afloat: Query<(&ShipId, &Position), With<crate::Orders>>,
    mut hits: ResMut<IncomingHits>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    roster.each(&mut ships, |(&id, class, condition, mut fate, vehicle)| {
        if !can_fall(class, vehicle.as_deref()) {
            return;
        }
        if fate.is_due_to_go_down(referee.round()) {
            referee.declare(id, &mut fate, Status::Crashed, None);
        } else if let Some(mut aircraft) = vehicle.filter(|_| fate.is_in_play()) {
            if aircraft.immobilized_in.is_none_or(|round| round == referee.round()) {
                return;
            }
            aircraft.energy = aircraft.energy.saturating_sub(GLIDE_COST);
            referee.tell(id, ShipEvent::Glided { energy: aircraft.energy });
            if aircraft.energy > 0 {
                return;
            }
            aircraft.landed = !aircraft.is_unmanned()
                && referee.test(id, Test::CrashLanding, condition.mnv_odds());
            if aircraft.landed {
                return referee.tell(id, ShipEvent::Landed);
            }
            referee.declare(id, &mut fate, Status::Crashed, Some(Cause::CrashLanding));
        } else {
            return;
        }
        // Only ships in a battle have `Orders`. Those in a batch of trials share no sky.
        let Ok((_, &Position { hex, layer: Layer::Air, .. })) = afloat.get(roster[id]) else {
            return;
        };
        roster.each(&mut afloat, |(&below, position)| {
            if position.hex == hex && position.layer == Layer::Surface {
                hits.0.push((below, wreck_hit(id, class)));
            }
        });
    });
}

/// The battle is decided: whatever is sinking or falling finishes doing so.
pub(crate) fn play_out_wrecks(
    mut ships: Query<(&ShipId, &ShipClass, &mut Fate, Option<&VehicleFailures>)>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    roster.each(&mut ships, |(&id, class, mut fate, vehicle)| match fate.status {
        Status::Destroyed | Status::Swamped if class.kind.floats() => {
            referee.declare(id, &mut fate, Status::Sunk, None);
        }
        Status::Destroyed if can_fall(class, vehicle) => {
            referee.declare(id, &mut fate, Status::Crashed, None);
        }
        _ => {}
    });
}

fn can_fall(class: &Class, vehicle: Option<&VehicleFailures>) -> bool {
    class.kind.is_airship()
        || (class.kind == Kind::Aircraft && vehicle.is_some_and(|it| !it.landed))
}

fn wreck_hit(of: ShipId, class: &Class) -> Hit {
    let damage = DiceExpr::of(2 * class.size.rank(), 10, 0);
    Hit { damage, area: true, source: Source::Wreck { of }, ..Hit::HARMLESS }
}
