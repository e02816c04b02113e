//! What the fleet is told between battles.

use ironwake_rules::Roll;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    /// Every die behind it.
    pub dice: Option<String>,
    pub is_grave: bool,
}

impl Note {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), dice: None, is_grave: false }
    }

    pub(crate) fn grave_if(self, is_grave: bool) -> Self {
        Self { is_grave, ..self }
    }

    /// Adds dice of one size that were all rolled on the same odds.
    pub(crate) fn rolling(self, rolls: &[Roll], on: &str) -> Self {
        let Some(Roll { odds, .. }) = rolls.first() else { return self };
        let faces: Vec<_> = rolls.iter().map(|roll| roll.face.to_string()).collect();
        self.showing(format!(
            "d{}: {} against {}, on {on}",
            odds.sides,
            faces.join(", "),
            odds.needs
        ))
    }

    pub(crate) fn showing(self, dice: String) -> Self {
        let dice = self.dice.map_or(dice.clone(), |earlier| format!("{earlier} · {dice}"));
        Self { dice: Some(dice), ..self }
    }
}
