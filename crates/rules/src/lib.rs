//! Ironwake's rules. This crate is internal: its API may change in any release.
//!
//! Start at `round/steps.rs`, which has every system in the order of a round. A [`Battle`] takes an
//! [`Order`], has the side's [`View`] check it, runs those systems, and gives back [`Event`]s.

// A seed must give the same battle on every machine.
#![deny(clippy::float_arithmetic)]

mod basics;
mod battle;
mod damage;
mod defs;
mod round;
mod rule_set;
mod state;
mod systems;
mod terms;
mod view;

pub use basics::{
    BandFault, Damage, Dice, DiceError, DiceExpr, Faces, FacesError, Facing, Hex, Hindrance,
    Misroll, Odds, Points, Purpose, Roll, RollTable, Round, Script, Share, ShipId, Side, Throw,
    Water, geometry, seed_of_run, wording,
};
pub use basics::{Call, Die};
pub use battle::{Battle, Forecast, Forecaster, Snapshot, TrialRound, Trials};
pub use damage::{
    AMBUSH_ROUNDS, AimPoint, Attempt, Casualties, Crew, CrewRepairs, DamageModel, DamageTable,
    DamageTotal, Department, DockBill, Fact, Facts, Gauge, Harm, Leaks, LeaksTable, ModelSpec,
    ModelState, NamedFailures, Note, Reading, RepairId, RepairJob, Scars, SheetBox, SheetRow,
    SheetTable, ShipInfo, SickBay, Sign, TableStat, Victim, Weighs, models, officer_roll,
    roll_casualties,
};
pub use defs::{
    Body, Chart, Class, Goal, Map, MapError, Player, Setting, Setup, SideSetup, Terrain, Unit,
    Weather, Zone,
};
pub use rule_set::{
    CasualtyTable, Degrees, Numbered, Rule, RuleChapter, RuleFlaw, RuleSet, Slot, WoundRow,
};
pub use state::{
    Activity, Audience, Burn, Course, Ending, Entry, Evasion, Event, FULL_AIR, Finish, MapObject,
    MapState, Mount, Order, Orders, Phase, Ship, Step, TorpedoRun, Turn, Verdict, Viewer,
};
pub use systems::{QUIET_ROUNDS, colors_odds};
pub use terms::{
    AttackDie, Cause, Complement, Condition, Defense, Effect, EffectKind, Effects, Fate, FiringArc,
    HarmEvent, Hit, Impact, Kind, Layer, Lens, Location, MAX_WEAPONS, Nature, Outlook, Pose,
    Position, Rigs, Row, SaveTotal, ShipEvent, ShipEventKind, ShipSystem, Shot, Size, Source,
    SpecialOrder, Status, Test, Timing, Track, Weapon, dice_flaw,
};
pub use view::{
    Attack, Boarding, Chance, Destination, Expected, Flight, FlightEnd, Foes, Helm, Modifier,
    MoveEnd, POINT_BLANK, PointOfSail, Reach, Refusal, STEERAGE_WAY, Salvo, Skill, Threat, View,
    WaterForecast, longest_burn, wind_hindrance,
};
