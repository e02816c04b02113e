//! Every number that a class, a weapon or the house rules have.

use ironwake_rules::{Class, DamageTable, Defense, DiceError, DiceExpr, TableStat, Weapon};
use std::sync::LazyLock;

use super::numeric_stat::NumericStat;

/// A row is: the field, its key, label, limits and usual range, and its rule.
macro_rules! stats {
    ($([$($field:tt)*] $key:literal $label:literal $limits:expr, $usual:expr, $rule:literal;)*) => {
        &[$(NumericStat {
            key: $key,
            label: $label,
            limits: $limits,
            usual: $usual,
            rule: $rule,
            get: |owner, _| field!(owner, & $($field)*).map(|&value| value.into()),
            set: |owner, _, value| {
                if let (Some(field), Ok(value)) = (field!(owner, &mut $($field)*), value.try_into()) {
                    *field = value;
                }
            },
        },)*]
    };
}

/// Borrows a field, if its owner has it.
macro_rules! field {
    ($owner:ident, & $($mut:ident)? .leaks?.$name:ident) => {
        Option::from(&$($mut)? $owner.leaks).map(|it: &$($mut)? ironwake_rules::LeaksTable| &$($mut)? it.$name)
    };
    ($owner:ident, & $($mut:ident)? .ammo?) => {
        Option::<&$($mut)? u32>::from(&$($mut)? $owner.ammo)
    };

    ($owner:ident, & $($mut:ident)? .$($path:tt)*) => {
        Some(&$($mut)? $owner.$($path)*)
    };
}

const MILLION: i64 = 1_000_000;

/// A class's own numbers, then those of every built-in damage table, then those of `[leaks]`.
pub static CLASS_STATS: LazyLock<Vec<NumericStat<Class>>> =
    LazyLock::new(|| stats_around(DamageTable::ALL.iter().flat_map(DamageTable::stats)));

/// As `CLASS_STATS`, with this class's damage table alone, built in or not.
pub fn class_stats(class: &Class) -> Vec<NumericStat<Class>> {
    stats_around(class.table.stats().iter())
}

fn stats_around<'a>(tables: impl Iterator<Item = &'a TableStat>) -> Vec<NumericStat<Class>> {
    let of_tables = tables.map(|stat| NumericStat {
        key: stat.key,
        label: stat.label,
        limits: stat.limits.clone(),
        usual: stat.usual.clone(),
        rule: stat.rule,
        get: |class: &Class, key| class.table.get(key),
        set: |class, key, value| class.table.set(key, value),
    });
    COMMON_STATS.iter().cloned().chain(of_tables).chain(LEAK_STATS.iter().cloned()).collect()
}

static COMMON_STATS: &[NumericStat<Class>] = stats! {
    [.speed] "speed" "Speed" 0..=200, 0..=12,
        "Points of movement a round. In orbit, a third of it is the longest burn.";
    [.turn_cost] "turn_cost" "Turn cost" 0..=200, 0..=4,
        "Points of movement that a 60° turn costs at sea.";
    [.mnv] "mnv" "Maneuver (MNV)" 0..=1000, 0..=12,
        "A d12 at or under this evades, dodges, clears a shoal or survives a crash landing.";
    [.mbl] "mbl" "Main battery (MBL)" 0..=1000, 1..=12,
        "A shot at a ship hits when a d12 plus Hindrance is at or under this.";
    [.pdl] "pdl" "Point defense (PDL)" 0..=1000, 1..=12,
        "A shot at an aircraft or a vehicle hits when a d12 plus Hindrance is at or under this.";
    [.lookout] "lookout" "Lookout" 0..=200, 0..=6,
        "How many hexes away it sees a submerged submarine.";
    [.hangar] "hangar" "Hangar" 0..=100, 0..=6,
        "How many aircraft or drones it can carry.";
    [.crew.engine] "crew.engine" "Engine crew" 0..=10 * MILLION, 0..=200,
        "Hands who are hit along with Mobility and Engineering failures.";
    [.crew.weapons] "crew.weapons" "Weapons crew" 0..=10 * MILLION, 0..=300,
        "Each full quarter of them that is hit, bailing or patching is 1 Hindrance on its fire.";
    [.crew.minimum] "crew.minimum" "Minimum crew" 0..=10 * MILLION, 1..=300,
        "A quarter of this many bailers hold back one leak.";
    [.crew.con] "crew.con" "Constitution (CON)" 0..=1000, 0..=12,
        "After a battle, five d12 on this decide how many of those hit survive.";
    [.crew.kinetic_shields] "crew.kinetic_shields" "Kinetic shields" 0..=100, 0..=100,
        "Percent of the crew whose shields halve kinetic and frag harm.";
    [.crew.energy_shields] "crew.energy_shields" "Energy shields" 0..=100, 0..=100,
        "Percent of the crew whose shields halve energy harm.";
    [.defenses[Defense::Armor]] "defenses.armor" "Armor defense" -100..=100, -3..=5,
        "Hindrance on weapons that are aimed at Armor.";
    [.defenses[Defense::Fortitude]] "defenses.fortitude" "Fortitude defense" -100..=100, -3..=5,
        "Hindrance on weapons that are aimed at Fortitude.";
    [.defenses[Defense::Reflex]] "defenses.reflex" "Reflex defense" -100..=100, -3..=5,
        "Hindrance on weapons that are aimed at Reflex.";
    [.defenses[Defense::Mental]] "defenses.mental" "Mental defense" -100..=100, -3..=5,
        "Hindrance on weapons that are aimed at Mental. It also keeps the colors flying.";
};

static LEAK_STATS: &[NumericStat<Class>] = stats! {
    [.leaks?.from_hull_degree] "leaks.from_hull_degree" "Leaks from Hull degree" 0..=100, 1..=7,
        "Each Hull degree from this one up opens a leak.";
};

pub static WEAPON_STATS: &[NumericStat<Weapon>] = stats! {
    [.shots] "shots" "Shots" 1..=100, 1..=8, "Attack rolls in one salvo.";
    [.short_range] "short_range" "Short range" 0..=300, 0..=10,
        "Beyond this many hexes a shot has the Hindrance of long range.";
    [.long_range] "long_range" "Long range" 0..=300, 1..=16, "The farthest that it can strike.";
    [.reload] "reload" "Reload" 0..=1000, 0..=4, "Rounds that it sits out after firing.";
    [.ammo?] "ammo" "Ammunition" 0..=MILLION, 1..=10,
        "Salvos carried. An aircraft rearms on its carrier.";
    [.strength] "strength" "Strength" 0..=1000, 1..=10,
        "Set against the armor of a ship with hit locations.";
};

/// The parts of a weapon's `damage`. They are no keys of a file, but they can be tuned.
pub(super) static DICE_STATS: &[NumericStat<Weapon>] = &[
    NumericStat {
        key: "damage_dice",
        label: "Damage dice",
        limits: 1..=500,
        usual: 1..=10,
        rule: "How many dice each hit rolls.",
        get: |weapon, _| weapon.damage.lead().map(|[count, _]| count.into()),
        set: |weapon, _, count| set_lead(weapon, |[_, sides]| [count as u32, sides]),
    },
    NumericStat {
        key: "damage_sides",
        label: "Die sides",
        limits: 1..=DiceExpr::MAX_SIDES as i64,
        usual: 2..=20,
        rule: "The sides of each damage die.",
        get: |weapon, _| weapon.damage.lead().map(|[_, sides]| sides.into()),
        set: |weapon, _, sides| set_lead(weapon, |[count, _]| [count, sides as u32]),
    },
    NumericStat {
        key: "damage_bonus",
        label: "Damage bonus",
        limits: -100_000..=100_000,
        usual: 0..=30,
        rule: "Added to the damage dice.",
        get: |weapon, _| Some(weapon.damage.bonus().into()),
        set: |weapon, _, bonus| {
            let bonus = if weapon.damage.count() == 0 { bonus.max(0) } else { bonus };
            set_dice(weapon, weapon.damage.plus(bonus - i64::from(weapon.damage.bonus())));
        },
    },
];

/// Of a sum of dice, the first are tuned.
fn set_lead(weapon: &mut Weapon, change: impl Fn([u32; 2]) -> [u32; 2]) {
    if let Some([count, sides]) = weapon.damage.lead().map(change) {
        set_dice(weapon, weapon.damage.led_by(count, sides));
    }
}

fn set_dice(weapon: &mut Weapon, dice: Result<DiceExpr, DiceError>) {
    // A strength that was left to follow the dice goes on following them.
    let follows = weapon.strength == Weapon::strength_of(weapon.damage);
    weapon.damage =
        dice.ok().filter(|it| it.max() <= crate::limits::WEAPON_DAMAGE).unwrap_or(weapon.damage);
    if follows {
        weapon.strength = Weapon::strength_of(weapon.damage);
    }
}
