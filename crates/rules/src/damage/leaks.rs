//! Taking on water, bailing and patching, from Rise.

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};

use super::{crew::Crew, sheet::SheetRow, ship_info::ShipInfo};
use crate::{
    basics::Water,
    terms::{Outlook, Status},
};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaks {
    pub open: u32,
    /// Those among them that opened this round, and let nothing in yet.
    pub(crate) fresh: u32,
    pub water: Water,
    /// A team spent this round on a patch.
    pub(crate) patch_team: bool,
}

impl Leaks {
    /// Dry, with this many leaks open.
    pub fn of(open: u32) -> Self {
        Self { open, ..Self::default() }
    }

    /// Returns how many are open now.
    pub(crate) fn spring(&mut self) -> u32 {
        self.open += 1;
        self.fresh += 1;
        self.open
    }

    /// The bailers who would keep the water from rising.
    pub fn bailers_to_hold(&self, ship: &ShipInfo) -> u32 {
        self.open.saturating_mul(ship.crew.minimum).div_ceil(ship.rules.leaks.teams)
    }

    /// Those who are free to bail, after any patching team.
    pub fn hands_free(&self, crew: &Crew, ship: &ShipInfo) -> u32 {
        let patching = self.patch_team || (crew.patching && self.open > self.fresh);
        crew.all_fit().checked_sub(if patching { ship.team() } else { 0 }).unwrap_or(crew.all_fit())
    }

    /// The change in the water over a round.
    pub(crate) fn rise(&self, bailers: u32, ship: &ShipInfo) -> i64 {
        let teams =
            i64::from(ship.rules.leaks.teams) * i64::from(bailers) / i64::from(ship.crew.minimum);
        (i64::from(self.open - self.fresh) - teams) * i64::from(ship.rules.round_minutes)
    }

    /// Until it is swamped, if the water is rising. 1 is at the end of this round.
    pub(crate) fn rounds_left(&self, bailers: u32, ship: &ShipInfo) -> Option<u32> {
        let rise = u64::try_from(self.rise(bailers, ship)).ok();
        let room = u64::from(ship.water_limit().0.saturating_sub(self.water.0));
        rise.filter(|&rise| rise > 0).map(|rise| room.div_ceil(rise) as u32)
    }

    pub fn sheet(&self, ship: &ShipInfo) -> [SheetRow; 4] {
        let (limit, minutes, team) = (ship.water_limit().0, ship.rules.round_minutes, ship.team());
        [
            SheetRow::Section("Water"),
            SheetRow::note(format!(
                "Each leak adds {minutes} a round, and each {team} bailers take out as much. It swamps at {limit} and sinks at {}.",
                2 * limit
            )),
            SheetRow::tally("Leaks", self.open.into(), 1..),
            SheetRow::labeled("Water", SheetRow::NARROW, [""; SheetRow::NARROW])
                .written(|index| (index == 0 && self.water > Water(0)).then_some(self.water)),
        ]
    }

    pub(crate) fn assess(
        &self,
        ship: &ShipInfo,
        status: Status,
        crew: &Crew,
        outlook: &mut Outlook,
    ) {
        let limit = ship.water_limit();
        let rounds_left = |bailers| self.rounds_left(bailers, ship);
        let afloat = status != Status::Swamped;
        let at_best = rounds_left(crew.all_fit());
        outlook.swamped_in = rounds_left(crew.bailers.min(self.hands_free(crew, ship)));
        // A dry ship is not flooding yet: its crew gets a round to answer new leaks.
        outlook.overwhelmed = !afloat || (at_best.is_some() && self.water > Water(0));
        outlook.doomed |= !afloat || at_best == Some(1);
        outlook.can_bail = afloat && (self.open > 0 || self.water > Water(0));
        outlook.can_patch = afloat && self.open > 0 && crew.all_fit() >= ship.team();
        outlook.wear = outlook.wear.max(100 * self.water.0 / limit.0);
    }
}
