//! Reading, checking and writing Ironwake's files. This crate is internal: its API may change in
//! any release, though the files that it reads must open for ever.

mod class;
mod cost;
mod deletion;
pub mod document;
mod drafts;
mod drill;
mod fight;
mod file_kind;
mod library;
pub mod limits;
mod link;
mod problem;
mod progress;
pub mod rule_set;
pub mod save_envelope;
mod scenario;
mod scenario_file;
mod skirmish;
mod start;
mod storage;
mod system;
mod text;
mod user_designs;

pub use class::{
    CLASS_STATS, ClassBase, ClassEntry, ClassScope, ClassStat, DEFAULT_LEAKS, NumericStat,
    WEAPON_STATS, class_flaws, class_stats, class_text, class_text_in_full,
};
pub use cost::{
    CostProfile, CostTerm, CostWeights, DEAREST_TESTED, fitted_weights, points, untested,
};
pub use drafts::{BuilderDraft, ClassDraft, SkirmishDraft, UnsentText, YardDraft};
pub use drill::{
    After, Aftermath, Dock, Drill, DrillRound, DrillStep, Hands, Miss, Repair, USUAL_TOUGHNESS,
    state_of,
};
pub use fight::{Combatant, Fight, FightAction, FightEntry, FightRound, RoundPart, Spot, Thrown};
pub use file_kind::{FileKind, GAME_EXTENSION};
pub use library::{Library, ScenarioEntry};
pub use link::{Received, Shared, read_link, write_link};
pub use problem::Problem;
pub use progress::{NotedWin, Progress};
pub use scenario::{Flaw, FlawPlace, Scenario, read_map, read_setup, setup_flaws, setup_warnings};
pub use scenario_file::ScenarioFile;
pub use skirmish::{GoalKind, MapDisc, MapRecipe, Skirmish, Start};
pub use storage::{Home, Mirror, MirroredFile, file_stem_for};
pub use system::{Piece, SystemEntry, SystemLine, SystemNumber, read_system_file};
pub use text::{one_line, printable, printable_toml, write_json};
pub use user_designs::scenario_text;
