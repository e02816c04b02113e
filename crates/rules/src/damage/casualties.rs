//! After the battle: what became of the crew who were hit.

use serde::{Deserialize, Serialize};

use super::crew::{Crew, Department};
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
    con: u32,
    dice: &mut Dice,
    ship: ShipId,
) -> Option<(Casualties, [Roll; 5])> {
    let hit = Some(crew.hit(department)).filter(|&hit| hit > 0)?;
    let rolls = [(); 5].map(|()| dice.roll_on(ship, Purpose::Con, Odds::unhindered(12, con)));
    let percents = match rolls.iter().filter(|roll| roll.passed()).count() {
        0 => [40, 30, 30, 0],
        1 => [30, 30, 40, 0],
        2 => [20, 30, 50, 0],
        3 => [10, 30, 60, 0],
        4 => [10, 20, 60, 10],
        _ => [0, 10, 70, 20],
    };
    let mut counts = percents.map(|percent| hit * percent / 100);
    let rightmost = if percents[3] > 0 { 3 } else { 2 };
    counts[rightmost] += hit - counts.iter().sum::<u32>();
    let [dead, revivable, downed, uninjured] = counts;
    Some((Casualties { dead, revivable, downed, uninjured }, rolls))
}

/// A named crew member was among those hit if this roll passes.
pub fn officer_roll(crew: &Crew, department: Department, dice: &mut Dice, ship: ShipId) -> Roll {
    dice.roll_on(ship, Purpose::Officer, Odds::unhindered(100, crew.percent_hit(department)))
}
