//! Patching and bailing.

use bevy_ecs::prelude::*;

use super::context::{Roster, RuleContext, RulesInForce};
use crate::{
    basics::{ShipId, Water},
    damage::{Crew, Leaks},
    state::{Activity, ShipClass},
    terms::{Fate, Outlook, ShipEvent, Status, Test},
};

pub(crate) fn patch_leaks(
    mut ships: Query<(&ShipId, &Crew, &Activity, &Outlook, &mut Leaks)>,
    rules: Res<RulesInForce>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    roster.each(&mut ships, |(&id, crew, activity, outlook, mut leaks)| {
        if crew.patching && !activity.is_rigging() && outlook.can_patch {
            leaks.patch_team = true;
            leaks.open -= u32::from(context.test(id, Test::Patch, rules.leaks.patch_odds()));
            // A damage system can open a leak in the very round in which it is patched.
            leaks.fresh = leaks.fresh.min(leaks.open);
        }
    });
}

pub(crate) fn bail_water(
    mut ships: Query<(&ShipId, &ShipClass, &Fate, &Activity, &mut Crew, &mut Leaks)>,
    rules: Res<RulesInForce>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    roster.each(&mut ships, |(&id, class, fate, activity, mut crew, mut leaks)| {
        if !fate.is_in_play() || (*leaks == Leaks::default() && crew.off_the_guns == 0) {
            return;
        }
        let ship = class.info(&rules);
        let (free, counting) = (leaks.hands_free(&crew, &ship), leaks.open - leaks.fresh);
        let idle = fate.status == Status::Swamped || (counting == 0 && leaks.water == Water(0));
        let bailers = if idle || activity.is_rigging() { 0 } else { crew.bailers.min(free) };
        let sunk_at = 2 * i64::from(ship.water_limit().0);
        let level = i64::from(leaks.water.0) + leaks.rise(bailers, &ship);
        let water = Water(level.clamp(0, sunk_at) as u32);
        if counting > 0 || water != leaks.water {
            context.emit(
                id,
                ShipEvent::Flooding { leaks: counting, bailers, was: leaks.water, water },
            );
        }
        crew.off_the_guns = bailers + if leaks.patch_team { ship.team() } else { 0 };
        *leaks = Leaks { water, ..Leaks::of(leaks.open) };
    });
}
