//! How hard a system's ships are to stop. No formula fits every system, so it is tried.

use strum::VariantArray;

use super::{
    resolve::{end_round, take_hit},
    state::{Hurts, State},
    table::{SystemTable, Trial},
};
use crate::{
    basics::{Damage, Dice, DiceExpr, Purpose, Round, Share, ShipId},
    damage::{Crew, Leaks, ShipInfo, Victim},
    rule_set::RuleSet,
    terms::{Complement, Fate, Hit, Kind, Nature, Rigs, Source, Weapon},
};

/// One measurement fires at fresh ships until it has made this many hits.
const HITS: u64 = 600;
/// A ship that is still going after so many counts for its wear.
const HITS_A_SHIP: u64 = 150;
const HITS_A_ROUND: u64 = 3;
/// More than a usual crew can bail against.
const FATAL_LEAKS: u32 = 8;
/// A ship that has lost this much speed is taken to have none.
const USUAL_SPEED: u32 = 6;

/// What one hit does on average. `is_bare` is for a facing whose pools are empty.
pub(super) fn toll(table: &SystemTable, hit: &Hit, is_bare: bool, ship: &ShipInfo) -> Share {
    let Hit { damage, raking, aimed, internal, nature, strength, .. } = *hit;
    // Only a shot can be critical.
    let source = if matches!(hit.source, Source::Fire { .. } | Source::Drill) {
        Source::Drill
    } else {
        hit.source
    };
    let (sector, weapons) = (is_bare.then_some(0), ship.weapons.len());
    let hit =
        Hit { damage, raking, aimed, internal, nature, strength, source, sector, ..Hit::HARMLESS };
    let trial = Trial { hit, weapons, size: ship.size, is_bare };
    table.toll(trial, || measure(table, trial, ship))
}

/// The damage that stops it, if that comes from guns light and heavy.
#[expect(clippy::float_arithmetic, reason = "a price, which no battle depends on")]
pub(super) fn staying_power(table: &SystemTable, ship: &ShipInfo) -> f64 {
    let guns = [(2, 10, 0), (3, 10, 2), (6, 10, 4), (12, 10, 8)];
    let share_a_point = guns.map(|(count, sides, bonus)| {
        let damage = DiceExpr::of(count, sides, bonus);
        let hit = Hit { damage, strength: Weapon::strength_of(damage), ..Hit::HARMLESS };
        2.0 * f64::from(toll(table, &hit, false, ship).0.max(1)) / f64::from(damage.twice_mean())
    });
    f64::from(Share::WHOLE.0) * guns.len() as f64 / share_a_point.iter().sum::<f64>()
}

impl SystemTable {
    /// Whether even the greatest hits leave a ship with these stats untouched.
    pub fn is_invulnerable(&self, ship: &ShipInfo) -> bool {
        [10, 100, 10_000, 1_000_000].into_iter().all(|most| {
            Nature::VARIANTS.iter().all(|&nature| {
                let hit =
                    Hit { damage: DiceExpr::of(0, 0, most), strength: 20, nature, ..Hit::HARMLESS };
                toll(self, &hit, false, ship) == Share(0)
            })
        })
    }
}

/// It uses nothing of the ship that is not in `trial`, and dice of its own.
fn measure(table: &SystemTable, trial: Trial, ship: &ShipInfo) -> Share {
    let (id, complement) = (ShipId(0), Complement::default());
    let weapons = vec![Weapon::new("", DiceExpr::default()); trial.weapons];
    let (kind, rigs, rules) = (Kind::Ship, Rigs::default(), &**RuleSet::standard());
    let info = ShipInfo { kind, crew: &complement, weapons: &weapons, rigs, rules, ..*ship };
    let (mut dice, mut hits, mut percent_stopped, mut has_harmed) =
        (Dice::seeded(0, [0]), 0, 0, false);
    while hits < HITS {
        let (mut crew, mut leaks, mut fate) =
            (Crew::fit(&complement), Leaks::default(), Fate::default());
        let mut victim = Victim {
            id,
            info,
            round: Round(1),
            is_braced: false,
            total: Damage(0),
            crew: &mut crew,
            leaks: Some(&mut leaks),
            fate: &mut fate,
            dice: &mut dice,
            log: None,
        };
        let mut hurts = Hurts::none(table);
        for meter in table
            .layout()
            .meters
            .iter()
            .filter(|it| trial.is_bare && it.slots.len() > 1 && !it.is_per_weapon)
        {
            hurts.slots[meter.slots.start] = meter.full.unwrap_or(0);
        }
        let stopped_at = (1..=HITS_A_SHIP).find(|number| {
            let rolled = victim.throw(Purpose::Damage, trial.hit.damage).total.max(0) as u64;
            let damage =
                Damage(if trial.hit.raking { rules.gunnery.raked(rolled) } else { rolled });
            take_hit(table, &mut hurts, &trial.hit, damage, &mut victim);
            has_harmed |= !hurts.afflictions.is_empty() || hurts.slots.iter().any(|&it| it > 0);
            if number % HITS_A_ROUND == 0 && victim.fate.is_in_play() {
                end_round(table, &mut hurts, &mut victim);
            }
            is_stopped(State { table, hurts: &hurts }, &victim)
        });
        hits += stopped_at.unwrap_or(HITS_A_SHIP);
        percent_stopped +=
            stopped_at.map_or_else(|| State { table, hurts: &hurts }.wear().into(), |_| 100);
    }
    Share::of(percent_stopped, 100 * hits).max(Share(has_harmed.into()))
}

fn is_stopped(state: State, ship: &Victim) -> bool {
    let in_force = state.in_force(Rigs::default());
    let (row, speed_loss) = (in_force.handicap.row, in_force.handicap.losses.speed_loss);
    let is_silent =
        !row.can_fire || in_force.weapons_lost.count_ones() as usize >= ship.info.weapons.len();
    !ship.fate.is_in_play()
        || row.disabled
        || (is_silent && (row.speed == 0 || speed_loss >= USUAL_SPEED))
        || ship.leaks.as_ref().is_some_and(|leaks| leaks.open >= FATAL_LEAKS)
}
