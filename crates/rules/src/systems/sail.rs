//! Carries out moves at sea: ordered, plotted, or forced by a glide or a fall.

use bevy_ecs::prelude::*;
use smallvec::{SmallVec, smallvec};

use super::{
    carriers::recover,
    context::{BattleSetup, Roster, RuleContext},
    harm::IncomingHits,
    journal::Journal,
    maneuvers::maneuver,
    mover::{Mover, MoverItem, is_occupied},
};
use crate::{
    basics::{DiceExpr, ShipId},
    defs::Class,
    state::{Activity, Course, Evasion, Finish, MapState, Orders, Step},
    terms::{Hit, Kind, Layer, Pose, ShipEvent, Source, SpecialOrder, Status, Test, Track},
    view::Helm,
};

const GROUNDING: Hit = Hit {
    damage: DiceExpr::of(4, 10, 0),
    track: Some(Track::Hull),
    internal: true,
    source: Source::Shoal,
    ..Hit::HARMLESS
};

/// Courses that wait for the next `sail`.
#[derive(Resource, Default)]
pub(crate) struct Underway(pub(crate) Vec<(ShipId, Course)>);

pub(crate) fn sail(
    mut underway: ResMut<Underway>,
    mut ships: Query<Mover>,
    mut hits: ResMut<IncomingHits>,
    mut map: ResMut<MapState>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    for (id, course) in underway.0.drain(..) {
        let Ok(ship) = ships.get(roster[id]) else { continue };
        let (layer, start) = (ship.position.layer, ship.position.pose());
        let helm =
            Helm::new(&setup.map, map.wind, ship.class, ship.condition, layer, course.special);
        let (mut path, mut shoals, mut wake) = (Vec::new(), 0, SmallVec::<[Pose; 16]>::new());
        let mut last = start;
        let in_the_way = |hex| is_occupied(&ships, hex, layer, id);
        let passage = helm.follow(start, &course.steps, in_the_way, |pose| {
            if pose.hex != last.hex {
                shoals += u32::from(helm.risks_grounding(pose.hex));
                wake.push(last);
            }
            last = pose;
            path.extend(context.is_narrating().then_some(pose));
        });
        let next_layer = course.finish.layer().unwrap_or(layer);
        let blocked = next_layer != layer && is_occupied(&ships, passage.end.hex, next_layer, id);
        if !path.is_empty() || blocked {
            path.insert(0, start);
            let moved =
                ShipEvent::Moved { path, cut_short: passage.stopped_by.is_some() || blocked };
            // Even a submarine in sight shows only where it ends up.
            let secret_of = (layer == Layer::Submerged).then(|| setup.unit(id).side);
            context.emit_secret(id, moved, secret_of);
        }

        let Ok(mut ship) = ships.get_mut(roster[id]) else { continue };
        *ship.position = ship.position.at(passage.end);
        context.touch(id);
        ship.activity.note_move(passage.hexes, course.special);
        if let Some(order) = course.special {
            maneuver(
                order,
                &ship,
                &setup.rules,
                wake.iter().map(|pose| pose.hex),
                &mut map,
                &mut hits,
                &mut context,
            );
        }

        for _ in 0..shoals {
            if !context.test(id, Test::Shoal, ship.condition.mnv_odds()) {
                hits.waiting.push((id, GROUNDING));
            }
        }
        match course.finish {
            Finish::Dive | Finish::Surface if !blocked => {
                ship.position.layer = next_layer;
                context.mark(id);
                context.emit(
                    id,
                    match layer {
                        Layer::Surface => ShipEvent::Dived,
                        Layer::Submerged => ShipEvent::Surfaced { out_of_air: false },
                        Layer::Air | Layer::Space => ShipEvent::Landed,
                    },
                );
            }
            Finish::Ram(target) | Finish::Recover(target) => {
                let Ok([ship, other]) = ships.get_many_mut([roster[id], roster[target]]) else {
                    continue;
                };
                if matches!(course.finish, Finish::Ram(_)) {
                    ram(&ship, &other, passage.hexes, &mut hits, &mut context);
                } else {
                    recover(ship, other, &mut context);
                }
            }
            _ => {}
        }
        if let (Some(SpecialOrder::Tow(towed)), Some(&astern)) = (course.special, wake.last())
            && let Ok(mut towed) = ships.get_mut(roster[towed])
        {
            let path = [towed.position.pose()].into_iter().chain(wake).collect();
            *towed.position = towed.position.at(astern);
            towed.activity.note_move(passage.hexes, None);
            context.touch(*towed.id);
            context.emit(*towed.id, ShipEvent::Moved { path, cut_short: false });
        }
    }
}

fn ram(
    ship: &MoverItem,
    target: &MoverItem,
    run: u32,
    hits: &mut IncomingHits,
    context: &mut RuleContext,
) {
    context.emit(*ship.id, ShipEvent::Rammed { target: *target.id });
    let can_dodge = target.condition.speed > 0;
    if can_dodge && context.test(*target.id, Test::DodgeRam, target.condition.mnv_odds()) {
        return;
    }
    let (dealt, taken) = Hit::ram_damage(ship.class, target.class, run);
    for (victim, with, damage) in [(*target.id, *ship.id, dealt), (*ship.id, *target.id, taken)] {
        let source = Source::Collision { with };
        hits.waiting.push((
            victim,
            Hit { damage, track: Some(Track::Hull), melee: true, source, ..Hit::HARMLESS },
        ));
    }
}

impl Hit {
    /// What a ram after a run of so many hexes deals, and what the rammer takes.
    pub fn ram_damage(rammer: &Class, target: &Class, run: u32) -> (DiceExpr, DiceExpr) {
        let dealt = DiceExpr::of(rammer.size.rank() + 1, 10, 3 * run.cast_signed());
        (dealt, DiceExpr::of(target.size.rank() + 1, 6, 0))
    }
}

/// Clears last round's moves and special orders.
pub(crate) fn begin_movement(
    mut ships: Query<(&ShipId, &mut Activity)>,
    mut journal: ResMut<Journal>,
) {
    for (&id, mut activity) in &mut ships {
        // Those who were rigging go back to the pumps.
        if activity.is_rigging() {
            journal.mark(id)
        } else {
            journal.touch(id)
        }
        (activity.moved, activity.deck_used, activity.run) = (false, false, 0);
        (activity.special, activity.evasion) = (None, Evasion::Steady);
        activity.grappled = activity.grappled.saturating_sub(1);
    }
}

/// The moves that nobody orders in the Move phase, made as it opens.
pub(crate) fn drift_and_run_plots(
    mut ships: Query<Mover>,
    mut orders: Query<&mut Orders>,
    mut underway: ResMut<Underway>,
    map: Res<MapState>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    let Some(wind) = map.wind else { return };
    for id in setup.ids() {
        let (Ok(ship), Ok(mut orders)) = (ships.get(roster[id]), orders.get_mut(roster[id])) else {
            continue;
        };
        let (from, layer, status) = (ship.position.pose(), ship.position.layer, ship.fate.status);
        let plot = if orders.plot.is_some() { orders.plot.take() } else { None };
        if let Some(course) = plot.filter(|_| ship.fate.is_in_play() && layer != Layer::Surface) {
            // It may have been hit since the course was plotted.
            let special = course.special.filter(|_| ship.condition.has_speed_to_spare());
            underway.0.push((id, Course { special, ..course }));
        } else if status == Status::Disabled && ship.class.kind == Kind::Aircraft {
            let steps = smallvec![Step::Ahead; ship.condition.speed as usize];
            underway.0.push((id, Course { steps, ..Course::default() }));
        } else if status == Status::Swamped || (status == Status::Destroyed && layer == Layer::Air)
        {
            let to = Pose { hex: from.hex - wind.ahead(), ..from };
            let helm = Helm::new(&setup.map, None, ship.class, ship.condition, layer, None);
            let is_free = helm.may_enter(to.hex).is_ok() && !is_occupied(&ships, to.hex, layer, id);
            if let (true, Ok(mut ship)) =
                (is_free && setup.map.contains(to.hex), ships.get_mut(roster[id]))
            {
                ship.position.hex = to.hex;
                context.emit(id, ShipEvent::Moved { path: vec![from, to], cut_short: false });
            }
        }
    }
}
