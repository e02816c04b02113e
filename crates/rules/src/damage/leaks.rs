//! Taking on water, bailing and patching, from Rise.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Assessed, Crew};
use crate::{
    Complement, Fate, HouseRules, Odds, Outlook, ShipEvent, ShipId, Status, Test, Water,
    battle::{Referee, Roster, RulesInForce},
    ship::ShipClass,
};

pub const PATCH_ODDS: Odds = Odds { needs: 6, sides: 12 };

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaks {
    pub open: u32,
    /// Those among them that opened this round, and let nothing in yet.
    fresh: u32,
    pub water: Water,
    /// A team spent this round on a patch.
    patch_team: bool,
}

impl Leaks {
    /// Dry, with this many leaks open.
    pub fn of(open: u32) -> Self {
        Self { open, ..Self::default() }
    }

    pub(super) fn spring(&mut self) {
        self.open += 1;
        self.fresh += 1;
    }

    /// The bailers who would keep the water from rising.
    pub fn bailers_to_hold(&self, complement: &Complement) -> u32 {
        self.open.saturating_mul(complement.minimum).div_ceil(4)
    }

    /// Those who are free to bail, after any patching team.
    pub fn hands_free(&self, crew: &Crew, complement: &Complement) -> u32 {
        let patching = self.patch_team || (crew.patching && self.open > self.fresh);
        crew.all_fit()
            .checked_sub(if patching { complement.team() } else { 0 })
            .unwrap_or(crew.all_fit())
    }

    /// The change in the water over a round.
    fn rise(&self, bailers: u32, complement: &Complement, rules: &HouseRules) -> i64 {
        let teams = 4 * i64::from(bailers) / i64::from(complement.minimum);
        (i64::from(self.open - self.fresh) - teams) * i64::from(rules.round_minutes)
    }

    pub(super) fn assess(
        &self,
        ship: &Assessed,
        crew: &Crew,
        rules: &HouseRules,
        outlook: &mut Outlook,
    ) {
        let (complement, limit) = (&ship.class.crew, ship.class.size.water_limit());
        let rounds_left = |bailers| {
            let rise = u64::try_from(self.rise(bailers, complement, rules)).ok();
            let room = u64::from(limit.0.saturating_sub(self.water.0));
            rise.filter(|&rise| rise > 0).map(|rise| room.div_ceil(rise) as u32)
        };
        let afloat = ship.status != Status::Swamped;
        let at_best = rounds_left(crew.all_fit());
        outlook.swamped_in = rounds_left(crew.bailers.min(self.hands_free(crew, complement)));
        // A dry ship is not flooding yet: its crew gets a round to answer new leaks.
        outlook.overwhelmed = !afloat || (at_best.is_some() && self.water > Water(0));
        outlook.doomed |= !afloat || at_best == Some(1);
        outlook.can_bail = afloat && (self.open > 0 || self.water > Water(0));
        outlook.can_patch = afloat && self.open > 0 && crew.all_fit() >= complement.team();
        outlook.wear = outlook.wear.max(100 * self.water.0 / limit.0);
    }
}

pub(crate) fn patch_leaks(
    mut ships: Query<(&ShipId, &Crew, &Outlook, &mut Leaks)>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    roster.each(&mut ships, |(&id, crew, outlook, mut leaks)| {
        if crew.patching && outlook.can_patch {
            leaks.patch_team = true;
            leaks.open -= u32::from(referee.test(id, Test::Patch, PATCH_ODDS));
        }
    });
}

pub(crate) fn bail_water(
    mut ships: Query<(&ShipId, &ShipClass, &Fate, &mut Crew, &mut Leaks)>,
    rules: Res<RulesInForce>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    roster.each(&mut ships, |(&id, class, fate, mut crew, mut leaks)| {
        if !fate.is_in_play() || (*leaks == Leaks::default() && crew.off_the_guns == 0) {
            return;
        }
        let (free, counting) = (leaks.hands_free(&crew, &class.crew), leaks.open - leaks.fresh);
        let idle = fate.status == Status::Swamped || (counting == 0 && leaks.water == Water(0));
        let bailers = if idle { 0 } else { crew.bailers.min(free) };
        let sunk_at = 2 * i64::from(class.size.water_limit().0);
        let level = i64::from(leaks.water.0) + leaks.rise(bailers, &class.crew, &rules);
        let water = Water(level.clamp(0, sunk_at) as u32);
        if counting > 0 || water != leaks.water {
            referee.tell(
                id,
                ShipEvent::Flooding { leaks: counting, bailers, was: leaks.water, water },
            );
        }
        crew.off_the_guns = bailers + if leaks.patch_team { class.crew.team() } else { 0 };
        *leaks = Leaks { water, ..Leaks::of(leaks.open) };
    });
}
