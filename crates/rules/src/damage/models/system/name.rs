//! A name that a system's author chose.

use bevy_ecs::intern::Interner;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

/// Each spelling is kept once, for as long as the program runs. So it can go wherever a built-in
/// model's names go, and a drill's thousands of states share their keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, derive_more::Display)]
pub struct Name(&'static str);

impl Name {
    /// In characters.
    pub const MAX_LENGTH: usize = 200;

    pub fn new(text: &str) -> Self {
        static NAMES: Interner<str> = Interner::new();
        Self(NAMES.intern(text).0)
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let fits = text.chars().count() <= Self::MAX_LENGTH;
        fits.then(|| Self::new(&text)).ok_or_else(|| D::Error::custom("a name is too long"))
    }
}
