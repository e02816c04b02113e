//! Every key of a rule set: where it is kept, its limits, and what it means.

use std::{ops::RangeInclusive, sync::LazyLock};

use super::{RuleSet, numbered::Numbered, sections::CasualtyTable, wound_row::WoundRow};
use crate::{
    basics::{DiceExpr, RollTable},
    terms::{Kind, Lens, Location, Row, Track, lens},
};

pub struct Rule {
    /// As in a file, such as `failures.hull`.
    pub key: &'static str,
    pub chapter: RuleChapter,
    pub label: &'static str,
    /// What it does, in a sentence.
    pub about: &'static str,
    pub slot: Slot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum RuleChapter {
    #[strum(to_string = "Ship failures")]
    Failures,
    #[strum(to_string = "Vehicle failures")]
    Vehicle,
    #[strum(to_string = "Vital wounds")]
    Wounds,
    Leaks,
    Deterioration,
    #[strum(to_string = "Hit locations")]
    Locations,
    #[strum(to_string = "After the battle")]
    After,
    #[strum(to_string = "Gunnery and morale")]
    Gunnery,
    #[strum(to_string = "Special orders")]
    Orders,
}

pub enum Slot {
    /// With its limits, and the range worth putting on a slider.
    Number(Lens<RuleSet, u32>, RangeInclusive<u32>, RangeInclusive<u32>),
    Flag(Lens<RuleSet, bool>),
    Dice(Lens<RuleSet, DiceExpr>),
    /// Its rows are places in `rows`, each of which is a key and a name.
    Table {
        rows: Vec<(&'static str, &'static str)>,
        get: fn(&RuleSet) -> RollTable<usize>,
        set: fn(&mut RuleSet, &RollTable<usize>),
    },
    Track(Lens<RuleSet, Numbered<Row>>),
    /// The rows that one kind has in the place of those of the track with this key.
    KindRows(Lens<RuleSet, Numbered<Row>>, Kind, &'static str),
    Wounds(Lens<RuleSet, Numbered<WoundRow>>),
    Casualties(Lens<RuleSet, CasualtyTable>),
}

impl Rule {
    /// In the order in which they are shown.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Rule>> = LazyLock::new(list);
        &ALL
    }

    pub fn differs(&self, one: &RuleSet, other: &RuleSet) -> bool {
        match &self.slot {
            Slot::Number(it, ..) => (it.get)(one) != (it.get)(other),
            Slot::Flag(it) => (it.get)(one) != (it.get)(other),
            Slot::Dice(it) => (it.get)(one) != (it.get)(other),
            Slot::Table { get, .. } => get(one) != get(other),
            Slot::Track(it) | Slot::KindRows(it, ..) => (it.get)(one) != (it.get)(other),
            Slot::Wounds(it) => (it.get)(one) != (it.get)(other),
            Slot::Casualties(it) => (it.get)(one) != (it.get)(other),
        }
    }
}

macro_rules! key {
    ($first:ident $(.$rest:ident)*) => { concat!(stringify!($first) $(, ".", stringify!($rest))*) };
}

/// A row is a key's path, its label, what it does, and its slot with any more that the slot holds.
macro_rules! rules {
    ($chapter:ident: $($($path:ident).+, $label:expr, $about:expr, $slot:ident $(($($more:expr),+))?;)*) => {
        [$(Rule {
            key: key!($($path).+),
            chapter: RuleChapter::$chapter,
            label: $label,
            about: $about,
            slot: Slot::$slot(lens!($($path).+) $($(, $more)+)?),
        },)*]
    };
}

macro_rules! roll_table {
    ($chapter:ident: $($path:ident).+, $label:expr, $about:expr, $row:ty, $rows:expr) => {
        [Rule {
            key: key!($($path).+),
            chapter: RuleChapter::$chapter,
            label: $label,
            about: $about,
            slot: Slot::Table {
                rows: $rows,
                get: |rules| rules.$($path).+.map(|&row| row as usize),
                set: |rules, table| {
                    rules.$($path).+ = table.map(|&place| <$row as strum::VariantArray>::VARIANTS[place]);
                },
            },
        }]
    };
}

macro_rules! kind_rows {
    ($kind:ident, $field:ident, $name:literal) => {
        rules! { Failures:
            failures.$field.hull, concat!("Hull of ", $name), OWN_ROWS, KindRows(Kind::$kind, "failures.hull");
            failures.$field.mobility, concat!("Mobility of ", $name), OWN_ROWS, KindRows(Kind::$kind, "failures.mobility");
            failures.$field.engineering, concat!("Engineering of ", $name), OWN_ROWS, KindRows(Kind::$kind, "failures.engineering");
            failures.$field.weaponry, concat!("Weaponry of ", $name), OWN_ROWS, KindRows(Kind::$kind, "failures.weaponry");
        }
    };
}

const MILLION: u32 = 1_000_000;
const OWN_ROWS: &str = "These rows take the place of the common ones.";
const FIRST_TRACK: &str = "Degrees past the end of another track come here.";
const OTHER_TRACK: &str = "Only the row of the present degree is in force.";
const CREW_HIT: &str = "The percent of that crew that each such failure hits.";
const SWAMPS: &str = "The water that swamps a ship of this size. Twice as much sinks it.";
const OWN_FIRE: &str = "The Hindrance on the ship's own attacks in that round.";

fn list() -> Vec<Rule> {
    use Track::*;
    let tracks =
        |kind, tracks: &[Track]| tracks.iter().map(|it| (it.key(kind), it.name(kind))).collect();
    let locations =
        <Location as strum::VariantArray>::VARIANTS.iter().map(|it| (it.key(), it.name()));
    let mut all = Vec::new();
    all.extend(
        roll_table!(Failures: failures.types, "Failure type", "Each degree rolls for its track.",
        Track, tracks(Kind::Ship, &[Hull, Mobility, Engineering, Weaponry])),
    );
    all.extend(rules! { Failures:
        failures.hull, "Hull", FIRST_TRACK, Track;
        failures.mobility, "Mobility", OTHER_TRACK, Track;
        failures.engineering, "Engineering", OTHER_TRACK, Track;
        failures.weaponry, "Weaponry", OTHER_TRACK, Track;
    });
    all.extend(kind_rows!(Ship, ship, "a surface ship"));
    all.extend(kind_rows!(Submarine, submarine, "a submarine"));
    all.extend(kind_rows!(Liftgas, liftgas, "a liftgas airship"));
    all.extend(kind_rows!(Gravnet, gravnet, "a gravnet airship in flight"));
    all.extend(kind_rows!(Spaceship, spaceship, "a spaceship"));
    all.extend(rules! { Failures:
        failures.stop_when_both, "Mobility with Engineering stops it", "With a failure on both tracks, speed is 0.", Flag;
        failures.crew_hit.mobility, "Crew hit by Mobility", CREW_HIT, Dice;
        failures.crew_hit.engineering, "Crew hit by Engineering", CREW_HIT, Dice;
        failures.crew_hit.weaponry, "Crew hit by Weaponry", CREW_HIT, Dice;
    });
    all.extend(
        roll_table!(Vehicle: vehicle.types, "Failure type", "Each hit rolls once for its track.",
        Track, tracks(Kind::Land, &[Hull, Mobility, Engineering, Weaponry, Control])),
    );
    all.extend(rules! { Vehicle:
        vehicle.structural, "Structural", FIRST_TRACK, Track;
        vehicle.mobility, "Mobility", OTHER_TRACK, Track;
        vehicle.engine, "Engine", OTHER_TRACK, Track;
        vehicle.weaponry, "Weaponry", OTHER_TRACK, Track;
        vehicle.control, "Control", OTHER_TRACK, Track;
        vehicle.stop_when_both, "Mobility with Engine stops it", "With a failure on both tracks, it is immobilized.", Flag;
        vehicle.occupant_chance, "Occupant hit, percent", "The chance that a Control failure hurts each occupant.", Number(0..=100, 0..=100);
        vehicle.occupant_share, "Occupant's damage, percent", "The share of the hit that a hurt occupant takes.", Number(0..=100, 0..=100);
        vehicle.glide_loss, "Glide lost a round", "An immobilized aircraft comes down when its energy is gone.", Number(0..=MILLION, 1..=20);
    });
    all.extend(rules! { Wounds:
        wounds.roll, "Wound roll", "Each vital wound rolls this, less the penalty.", Dice;
        wounds.penalty, "Penalty a wound", "What each earlier wound takes off the roll.", Number(0..=20, 0..=6);
        wounds.effects, "Vital wound", "They stack. Lower results take the first row, and higher ones the last.", Wounds;
    });
    all.extend(rules! { Leaks:
        round_minutes, "Minutes a round", "The water that one unbailed leak lets in each round.", Number(0..=MILLION, 1..=60);
        leaks.teams, "Bailing teams", "In a minimum crew. Each holds back one leak.", Number(1..=100, 1..=10);
        leaks.patch, "Patch on a d12", "A team's patch holds on this or less.", Number(0..=12, 0..=12);
        leaks.minutes.medium, "Medium swamps at", SWAMPS, Number(1..=MILLION, 1..=40);
        leaks.minutes.large, "Large swamps at", SWAMPS, Number(1..=MILLION, 1..=120);
        leaks.minutes.huge, "Huge swamps at", SWAMPS, Number(1..=MILLION, 1..=240);
        leaks.minutes.gargantuan, "Gargantuan swamps at", SWAMPS, Number(1..=MILLION, 1..=480);
        leaks.minutes.colossal, "Colossal swamps at", SWAMPS, Number(1..=MILLION, 1..=960);
        leaks.minutes.galleon, "Galleon swamps at", SWAMPS, Number(1..=MILLION, 1..=1920);
        leaks.minutes.titan, "Titan swamps at", SWAMPS, Number(1..=MILLION, 1..=2880);
    });
    all.extend(rules! { Deterioration:
        wreck_after_rounds, "Rounds to wreck", "A Deteriorating ship is wrecked after this many rounds. 0 is never.", Number(0..=MILLION, 0..=12);
        deterioration.stabilize, "Stabilizing roll", "The engineer's bonus is added to it.", Dice;
        deterioration.difficulty, "Stabilizing difficulty", "The roll has to reach this, plus capacity, less Deterioration.", Number(0..=1000, 0..=24);
    });
    all.extend(roll_table!(Locations: locations.table, "Hit location", "Each wound rolls for where it lands.",
        Location, locations.collect()));
    all.extend(rules! { Locations:
        locations.wound_on, "Wounds on", "The least d6 that wounds, plus armor, less strength. It stays within 2 and 6.", Number(0..=1000, 2..=6);
        locations.critical_loss, "Critical loss", "What a critical hit takes off a stat or armor, besides the usual loss.", Number(0..=1000, 0..=4);
        locations.out_at, "Out at, percent", "With this much or less of its speed, MNV or offense left, it is dead in the water.", Number(0..=99, 0..=90);
        locations.out_at_once, "Out at once", "It is checked after each hit, and not only as the round ends.", Flag;
    });
    all.extend(rules! { After:
        after.repair_per_hand, "Repair a hand", "The damage that each of a repair party takes off in a good watch.", Number(0..=MILLION, 1..=20);
        after.damage_per_coin, "Damage a coin", "What a dock mends for one coin.", Number(1..=MILLION, 1..=10);
        after.days_per_degree, "Days a degree", "What a dock takes over a degree of failure. Rushing halves the total.", Number(0..=1000, 0..=10);
        after.casualties, "Casualties", "By successes on five CON rolls: the percents dead, revivable, downed and uninjured.", Casualties;
    });
    all.extend(rules! { Gunnery:
        gunnery.long_range, "Long range", "The Hindrance on an attack beyond short range.", Number(0..=12, 0..=6);
        gunnery.too_close, "Too close", "The Hindrance on guns at a ship in the next hex.", Number(0..=12, 0..=6);
        gunnery.no_way, "No way on", "The Hindrance on a sailing ship that has barely moved.", Number(0..=12, 0..=6);
        gunnery.raking, "Raking, percent", "The damage of fire along a ship's keel.", Number(100..=400, 100..=300);
        morale.colors, "Colors on a d12", "A beaten ship fights on with this plus its Mental defense, or less.", Number(0..=24, 0..=12);
    });
    all.extend(rules! { Orders:
        orders.evade.hindrance, "Hindrance for evading", OWN_FIRE, Number(0..=12, 0..=6);
        orders.evade.enemy_hindrance, "Hindrance on an evader", "On every attack at a ship that made its roll.", Number(0..=12, 0..=6);
        orders.flank_speed.strain, "Flank speed holds on", "Engines take no harm on a d12 of this or less.", Number(0..=12, 0..=12);
        orders.flank_speed.full_sail, "Full sail is easier by", "What comes off the Hindrance of attacks at it.", Number(0..=12, 0..=6);
        orders.smoke.charges, "Smoke charges", "How often in a battle a ship can make smoke.", Number(0..=100, 0..=6);
        orders.smoke.rounds, "Rounds of smoke", "How long it lasts, counting the round in which it is made.", Number(1..=10, 1..=6);
        orders.jury_rig.hindrance, "Hindrance for a jury rig", OWN_FIRE, Number(0..=12, 0..=6);
        orders.jury_rig.plain, "A plain jury rig holds on", "The d12 of a ship that has no stat to roll it on.", Number(0..=12, 0..=12);
        orders.aim.hindrance, "Hindrance for aiming", "On each shot that is aimed for a part.", Number(0..=12, 0..=6);
        orders.brace.hindrance, "Hindrance for bracing", OWN_FIRE, Number(0..=12, 0..=6);
        orders.brace.per_die, "Bracing takes off a die", "What comes off each die of damage, and off a hit's strength.", Number(0..=100, 0..=4);
        orders.brace.saves, "Bracing adds to DCN", "For saves against destruction.", Number(0..=100, 0..=8);
        orders.board.hindrance, "Hindrance for boarding", OWN_FIRE, Number(0..=12, 0..=6);
    });
    all
}
