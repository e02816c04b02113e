//! Seeds that nobody can foresee.

use rand::{TryRng, rngs::SysRng};

/// A seed for a battle that nobody has asked to repeat. It has 53 bits, which any reader of
/// JSON or TOML keeps exactly.
pub(crate) fn fresh_seed() -> u64 {
    SysRng.try_next_u64().expect("Bevy's own hash maps need the system's randomness too") >> 11
}
