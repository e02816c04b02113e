//! After the battle: what became of the crew who were hit.

use serde::{Deserialize, Serialize};

use super::{
    crew::{Crew, Department},
    ship_info::ShipInfo,
};
use crate::basics::{Dice, Odds, Purpose, Roll, ShipId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, derive_more::Add)]
pub struct Casualties {
    pub dead: u32,
    pub revivable: u32,
    pub downed: u32,
    pub uninjured: u32,
}

impl Casualties {
    /// All who were hit.
    pub fn total(self) -> u32 {
        [self.dead, self.revivable, self.downed]
            .into_iter()
            .fold(self.uninjured, u32::saturating_add)
    }
}

/// What became of those of one crew who were hit, and the five dice. `None` if nobody was.
pub fn roll_casualties(
    crew: &Crew,
    department: Department,
    ship_info: &ShipInfo,
    dice: &mut Dice,
    ship: ShipId,
) -> Option<(Casualties, [Roll; 5])> {
    let hit = Some(crew.hit(department)).filter(|&hit| hit > 0)?;
    let rolls = [(); 5]
        .map(|()| dice.roll_on(ship, Purpose::Con, Odds::unhindered(12, ship_info.crew.con)));
    let percents =
        ship_info.rules.after.casualties[rolls.iter().filter(|roll| roll.passed()).count()];
    let mut counts = percents.map(|percent| (u64::from(hit) * u64::from(percent) / 100) as u32);
    let rightmost = percents.iter().rposition(|&percent| percent > 0).unwrap_or(3);
    counts[rightmost] += hit - counts.iter().sum::<u32>();
    let [dead, revivable, downed, uninjured] = counts;
    Some((Casualties { dead, revivable, downed, uninjured }, rolls))
}

/// A named crew member was among those hit if this roll passes.
pub fn officer_roll(crew: &Crew, department: Department, dice: &mut Dice, ship: ShipId) -> Roll {
    dice.roll_on(ship, Purpose::Officer, Odds::unhindered(100, crew.percent_hit(department)))
}
