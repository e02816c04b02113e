//! After the battle, for a ship with failures: casualties, repair at sea, and the dock.

use serde::{Deserialize, Serialize};

use super::{Crew, DamageTotal, Department, FailureDegrees, Track};
use crate::{Damage, Dice, Odds, Purpose, Roll, ShipId};

/// The order in which a repair crew takes degrees off, unless it is told otherwise.
pub const REPAIR_ORDER: [Track; 3] = [Track::Engineering, Track::Mobility, Track::Weaponry];

/// Rounds that a ship needs to get ready if it is ambushed under repair.
pub const AMBUSH_ROUNDS: u32 = 4;

/// What a dock takes over a degree of failure, unless it is rushed.
pub const DAYS_A_DEGREE: u32 = 4;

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
pub fn casualties(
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

/// The tracks whose top degree the crew can take off.
pub fn eligible(failures: &FailureDegrees) -> impl Iterator<Item = Track> {
    REPAIR_ORDER.into_iter().filter(|&track| failures.degrees[track] == track.max_degree())
}

/// The least damage that the crew can get it down to.
pub fn repair_floor(total: DamageTotal, failures: &FailureDegrees) -> Damage {
    let factor = u64::from(failures.table.factor);
    Damage((total.0.0 / factor).saturating_sub(eligible(failures).count() as u64) * factor)
}

/// One four-hour watch. Degrees come off `first`, while it is eligible, then in the usual order.
pub fn repair_watch(
    total: &mut DamageTotal,
    failures: &mut FailureDegrees,
    repair_crew: u32,
    first: Option<Track>,
    dice: &mut Dice,
    ship: ShipId,
) -> Roll {
    let roll = dice.roll_on(ship, Purpose::Dcn, Odds::unhindered(12, failures.table.dcn));
    if roll.passed() {
        let floor = repair_floor(*total, failures);
        let left = Damage(total.0.0.saturating_sub(5 * u64::from(repair_crew))).max(floor);
        let mended =
            DamageTotal(left).degrees_from(Damage(total.0.0 - left.0), failures.table.factor);
        for _ in 0..mended {
            let track = eligible(failures).min_by_key(|&track| Some(track) != first);
            track.into_iter().for_each(|track| failures.mend(track));
        }
        total.0 = left;
    }
    roll
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DockBill {
    pub coins: u64,
    pub days: u32,
}

impl DockBill {
    /// For mending so much damage in so many days, or in half of them at twice the price.
    pub fn of(damage: Damage, days: u32, rushed: bool) -> Self {
        let coins = damage.0.div_ceil(3);
        if rushed { Self { coins: 2 * coins, days: days / 2 } } else { Self { coins, days } }
    }
}

/// What a dock asks to make it whole.
pub fn dock_bill(total: DamageTotal, failures: &FailureDegrees, rushed: bool) -> DockBill {
    let free_degrees = eligible(failures).count() as u32;
    let degrees = failures.degrees.values().sum::<u32>() - free_degrees;
    let bill = DockBill::of(repair_floor(total, failures), degrees * DAYS_A_DEGREE, rushed);
    DockBill { days: bill.days + u32::from(free_degrees > 0), ..bill }
}

/// The work that a dock does free: all that the crew could have done.
pub fn free_dock_work(total: &mut DamageTotal, failures: &mut FailureDegrees) {
    total.0 = repair_floor(*total, failures);
    for track in eligible(failures).collect::<Vec<_>>() {
        failures.mend(track);
    }
}

/// One degree of the work that a dock charges for.
pub fn paid_dock_work(total: &mut DamageTotal, failures: &mut FailureDegrees, track: Track) {
    total.0.0 = total.0.0.saturating_sub(failures.table.factor.into());
    failures.mend(track);
}
