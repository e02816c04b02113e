//! A damage model's news, as plain data. Whatever shows it needs to know no model.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HarmEvent {
    pub impact: Impact,
    /// Worded to follow the ship's name, with no full stop.
    pub text: String,
    /// Every die behind it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dice: Option<String>,
    /// A gauge's name, and what it now reads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<(String, u32)>,
    /// A word or two to show over the ship.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub callout: Option<String>,
}

/// What sort of news it is, which sets its place in a headline, its pace, and its effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Impact {
    /// A step of the working, told only among the dice.
    Detail,
    /// Worth a headline if there is nothing else to say.
    Aside,
    /// Armor turned the hit.
    Deflected,
    /// Shields stopped the hit.
    Shielded,
    /// A gauge got worse.
    Degraded,
    /// Several in one round are counted rather than told.
    Wounded,
    Casualty,
    /// It can no longer do something.
    Loss,
    /// It has begun to die.
    Doom,
    Mended,
}

impl HarmEvent {
    pub(crate) fn new(impact: Impact, text: impl Into<String>) -> Self {
        Self { impact, text: text.into(), dice: None, level: None, callout: None }
    }

    pub(crate) fn dice(self, dice: impl Into<Option<String>>) -> Self {
        Self { dice: dice.into(), ..self }
    }

    pub(crate) fn level(self, gauge: &str, level: u32) -> Self {
        Self { level: Some((gauge.into(), level)), ..self }
    }

    pub(crate) fn callout(self, words: impl Into<String>) -> Self {
        Self { callout: Some(words.into()), ..self }
    }
}
