//! Limits on what a file may hold. Those of a class's numbers are in the table of stats.

/// Of one that people write.
pub const FILE_MEBIBYTES: u64 = 4;
/// Of all that a link holds, unpacked.
pub const LINK_MEBIBYTES: u64 = 1;
/// The errors that are told of one file, and as many warnings.
pub const PROBLEMS: usize = 100;
pub const NAME_LENGTH: usize = 200;
pub const PROSE_LENGTH: usize = 10_000;
/// Classes in one chain of `base`s.
pub const BASES: usize = 32;
/// Under one `systems` key. A system's own limits are in `System`.
pub const CARRIED_SYSTEMS: usize = 64;
/// Of a system as the game writes it, with no comments.
pub const SYSTEM_KIBIBYTES: usize = 64;
/// The most that one shot of a weapon can deal.
pub const WEAPON_DAMAGE: u32 = 1_000_000;
/// Degrees or wounds from one ship's salvo on any enemy in its battle. Each is rolled and told.
pub const SALVO_DEGREES: u64 = 10_000;
pub const SHIPS_A_SIDE: usize = 200;
pub const GOALS_A_SIDE: usize = 16;
pub const GOAL_POINTS: u32 = 100_000;
pub const SHIP_POINTS: u32 = 1_000_000;
/// That a ship starts a battle with.
pub const LEAKS: u32 = 100;
pub const ROUNDS: u32 = 1000;
pub const COORDINATE: i32 = 1000;
pub const VELOCITY: u32 = 50;
/// Of a zone, or of a body's gravity.
pub const RADIUS: u32 = 200;
pub const TERRAIN_RADIUS: u32 = 30;
pub const TERRAIN_ENTRIES: usize = 25_000;
pub const SQUALLS: usize = 32;
pub const BODIES: usize = 32;
/// In one fight of the referee's.
pub const FIGHT_SHIPS: usize = 2 * SHIPS_A_SIDE;
pub const FIGHT_SHIP_ROUNDS: usize = 20_000;
pub const FIGHT_ENTRIES: usize = 10_000;
pub const FIGHT_DICE: usize = 30_000;
pub const FIGHT_WATCHES: u32 = 100;
pub const DRILL_ROUNDS: usize = 10_000;
/// In one round.
pub const DRILL_HITS: usize = 10_000;
pub const DRILL_WATCHES: u32 = 100_000;
/// Bailers, a repair crew, or a hit's strength.
pub const DRILL_NUMBER: u32 = 1_000_000_000;
/// See `Drill::weight`.
pub const DRILL_WEIGHT: u64 = 1_000_000;
