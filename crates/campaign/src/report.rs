//! What the debrief tells of one ship.

use ironwake_rules::{Casualties, Department, Note, Roll};
use serde::{Deserialize, Serialize};

/// How one ship came out of the last battle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub casualty_rolls: Vec<CasualtyRoll>,
    /// Of its officers, hands and systems.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CasualtyRoll {
    pub department: Department,
    /// On CON.
    pub rolls: [Roll; 5],
    pub casualties: Casualties,
}

impl CasualtyRoll {
    /// "1 dead, 2 revivable, 4 downed".
    pub fn words(&self) -> String {
        let Casualties { dead, revivable, downed, uninjured } = self.casualties;
        let fates =
            [(dead, "dead"), (revivable, "revivable"), (downed, "downed"), (uninjured, "unhurt")];
        let told = fates.iter().filter(|(count, _)| *count > 0);
        told.map(|(count, fate)| format!("{count} {fate}")).collect::<Vec<_>>().join(", ")
    }
}
