//! Every number that a class, a weapon or the house rules have.

use ironwake_rules::{Class, DamageTable, Defense, DiceExpr, HouseRules, Weapon};

use super::NumericStat;

/// A row is: the field, its key, label, limits and usual range, and its rule.
macro_rules! stats {
    ($([$($field:tt)*] $key:literal $label:literal $limits:expr, $usual:expr, $rule:literal;)*) => {
        &[$(NumericStat {
            key: $key,
            label: $label,
            limits: $limits,
            usual: $usual,
            rule: $rule,
            get: |owner| field!(owner, & $($field)*).map(|&value| value.into()),
            set: |owner, value| {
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
    ($owner:ident, & $($mut:ident)? .table($model:ident).$name:ident) => {
        match &$($mut)? $owner.table {
            DamageTable::$model(table) => Some(&$($mut)? table.$name),
            _ => None,
        }
    };
    ($owner:ident, & $($mut:ident)? .$($path:tt)*) => {
        Some(&$($mut)? $owner.$($path)*)
    };
}

const MILLION: i64 = 1_000_000;

pub static CLASS_STATS: &[NumericStat<Class>] = stats! {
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
    [.table(Failures).factor] "failures.factor" "Failure factor" 1..=1000 * MILLION, 5..=80,
        "Each multiple of this in total damage is one degree of failure.";
    [.table(Failures).dcn] "failures.dcn" "Damage control (DCN)" 0..=1000, 1..=20,
        "Saves against destruction, and repairs, succeed at or under this.";
    [.table(Vehicle).factor] "vehicle.factor" "Failure factor" 1..=1000 * MILLION, 2..=60,
        "Each multiple of this in total damage is one degree of failure.";
    [.table(Vehicle).dcn] "vehicle.dcn" "Damage control (DCN)" 0..=1000, 1..=20,
        "Saves against destruction succeed at or under this.";
    [.table(Vehicle).occupants] "vehicle.occupants" "Occupants" 0..=1000, 0..=10,
        "Each may be hurt by a Control failure. With all of them down it is disabled.";
    [.table(Vehicle).occupant_hp] "vehicle.occupant_hp" "Occupant hit points" 1..=1000 * MILLION, 1..=30,
        "The damage that puts one occupant down.";
    [.table(Vehicle).energy] "vehicle.energy" "Glide energy" 0..=MILLION, 0..=40,
        "An immobilized aircraft loses 5 a round, and comes down at 0.";
    [.table(Wounds).hp] "wounds.hp" "Hit points" 1..=10 * MILLION, 5..=120,
        "Below 0 it takes a vital wound, and another for each multiple of this.";
    [.table(Wounds).dr] "wounds.dr" "Damage resistance" 0..=10 * MILLION, 0..=120,
        "Damage comes off this before hit points.";
    [.table(Deterioration).capacity] "deterioration.capacity" "Damage capacity" 0..=MILLION, 1..=12,
        "Hits past the shields that it takes to cripple it.";
    [.table(Deterioration).shields] "deterioration.shields" "Shields" 0..=1000 * MILLION, 0..=32,
        "A hit counts only if its damage is above this.";
    [.table(Deterioration).engineer] "deterioration.engineer" "Engineer" -1000..=1000, -3..=10,
        "Added to the two d10 that stabilize it.";
    [.table(Locations).armor] "locations.armor" "Armor" 0..=1000, 0..=8,
        "A hit wounds on a d6 of at least 4 plus this, less the hit's strength.";
    [.table(Locations).reliability] "locations.reliability" "Reliability" 0..=1000, 0..=6,
        "A d6 at or under this saves a location from its loss. A 6 always fails.";
    [.table(Locations).offense] "locations.offense" "Offense" 0..=1000, 1..=10,
        "The strength of its shots. With half of it lost the ship is dead in the water.";
    [.table(Locations).batteries] "locations.batteries" "Batteries" 0..=200, 0..=8,
        "How many shots it fires.";
    [.table(Locations).sensors] "locations.sensors" "Sensors" 0..=1000, 0..=8,
        "Offsets the Hindrance of long range.";
    [.table(Locations).comms] "locations.comms" "Comms" 0..=1000, 0..=8,
        "Lets ships that aim at one target help each other.";
    [.table(Locations).security] "locations.security" "Security" 0..=1000, 0..=6,
        "A d6 at or under this repels boarders.";
    [.table(Locations).hands] "locations.hands" "Hands" 0..=1000, 0..=8,
        "Named crew members, each with a bonus that is lost with them.";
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

pub static RULE_STATS: &[NumericStat<HouseRules>] = stats! {
    [.round_minutes] "round_minutes" "Minutes a round" 0..=MILLION, 1..=60,
        "The water that one unbailed leak lets in each round.";
    [.wreck_after_rounds] "wreck_after_rounds" "Rounds to wreck" 0..=MILLION, 0..=12,
        "A Deteriorating ship is wrecked after this many rounds. 0 is never.";
};

/// The parts of a weapon's `damage`. They are no keys of a file, but they can be tuned.
pub(super) static DICE_STATS: &[NumericStat<Weapon>] = &[
    NumericStat {
        key: "damage_dice",
        label: "Damage dice",
        limits: 1..=500,
        usual: 1..=10,
        rule: "How many dice each hit rolls.",
        get: |weapon| (weapon.damage.count() > 0).then(|| weapon.damage.count().into()),
        set: |weapon, count| set_dice(weapon, count as u32, weapon.damage.sides(), None),
    },
    NumericStat {
        key: "damage_sides",
        label: "Die sides",
        limits: 1..=DiceExpr::MAX_SIDES as i64,
        usual: 2..=20,
        rule: "The sides of each damage die.",
        get: |weapon| (weapon.damage.count() > 0).then(|| weapon.damage.sides().into()),
        set: |weapon, sides| set_dice(weapon, weapon.damage.count(), sides as u32, None),
    },
    NumericStat {
        key: "damage_bonus",
        label: "Damage bonus",
        limits: -100_000..=100_000,
        usual: 0..=30,
        rule: "Added to the damage dice.",
        get: |weapon| Some(weapon.damage.bonus().into()),
        set: |weapon, bonus| {
            set_dice(weapon, weapon.damage.count(), weapon.damage.sides(), Some(bonus as i32));
        },
    },
];

fn set_dice(weapon: &mut Weapon, count: u32, sides: u32, bonus: Option<i32>) {
    let bonus = bonus.unwrap_or(weapon.damage.bonus());
    let dice = match count {
        0 => DiceExpr::fixed(bonus.max(0).cast_unsigned()),
        _ => DiceExpr::new(count, sides, bonus),
    };
    // A strength that was left to follow the dice goes on following them.
    let follows = weapon.strength == Weapon::strength_of(weapon.damage);
    weapon.damage = dice.unwrap_or(weapon.damage);
    if follows {
        weapon.strength = Weapon::strength_of(weapon.damage);
    }
}
