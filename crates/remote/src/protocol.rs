//! The messages, each a WebSocket text frame of JSON. A client sends a [`Hello`], and then only
//! [`ToServer`]s.
//!
//! [`Version`] and [`Bye`] never change their shape, so that any two releases can tell each other
//! that they differ.

use std::{cmp::Ordering, sync::Arc, time::Duration};

use ironwake_host::{PackedEntry, RULES_VERSION, Request, SeatStatus};
use ironwake_rules::{Setup, Viewer};
use serde::{Deserialize, Serialize};

use crate::link::Secret;

/// Either end takes the other for gone after this long without a word.
pub const PATIENCE: Duration = Duration::from_secs(45);
/// Most messages are small, and a server has thousands of sockets.
pub const READ_BUFFER_BYTES: usize = 4 << 10;
/// Of a scenario's text, with its classes, rules and systems.
pub const SCENARIO_KIBIBYTES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version {
    /// Raise it with any change to a message, or to the save schema, whose events they carry.
    pub protocol: u32,
    /// A client works out its own previews, so it has to have the server's rules.
    pub rules: u32,
}

impl Version {
    pub const OURS: Self = Self { protocol: 1, rules: RULES_VERSION };

    /// What a client of this version should do, if it cannot play on our server.
    pub fn advice(self) -> Option<String> {
        let (age, advice) = match self.cmp(&Self::OURS) {
            Ordering::Equal => return None,
            Ordering::Less => ("older", "Reload the page, or install the server's version"),
            Ordering::Greater => {
                ("newer", "Ask whoever runs the server to update it, or open the link in a browser")
            }
        };
        let [theirs, ours] = [self, Self::OURS].map(|it| format!("{}.{}", it.protocol, it.rules));
        Some(format!(
            "This Ironwake is {age} than the server's ({theirs} against {ours}). {advice}."
        ))
    }
}

/// Which of the battles that a set of links has led to: 0, and one more for each rematch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout(pub u32);

impl Bout {
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// A request's place among all that its seat has made in a battle, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Serial(pub u32);

#[derive(Serialize, Deserialize)]
pub struct Hello {
    #[serde(flatten)]
    pub version: Version,
    pub wish: Wish,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// With the text of a scenario file.
    Invite { scenario: String },
    Join {
        secret: Secret,
        /// `None` is the latest.
        bout: Option<Bout>,
        /// How many entries the client has already.
        heard: usize,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    /// It counts only if its serial is above the last that is stored.
    Ask {
        serial: Serial,
        request: Request,
    },
    Rematch,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FromServer {
    /// Blue's, Orange's and the watchers'.
    Invited([Secret; 3]),
    /// An update follows.
    Welcome {
        viewer: Viewer,
        bout: Bout,
        setup: Arc<Setup>,
    },
    Update(Update),
    /// Why a request or a rematch was refused.
    Refused(String),
    /// The text of the save file, once the battle is over.
    Replay(String),
    /// A browser shows its page no pings.
    Beat,
    Bye(Bye),
}

#[derive(Serialize, Deserialize)]
pub struct Update {
    /// How many of the client's entries these follow.
    pub kept: usize,
    pub entries: Vec<PackedEntry>,
    pub standing: SeatStatus,
    pub company: Company,
    /// The acknowledgment: the seat's requests up to this one are on disk.
    pub stored: Serial,
}

/// What everyone at a battle knows of its players, Blue and then Orange.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    pub is_here: [bool; 2],
    pub is_awaited: [bool; 2],
    /// The next bout has begun.
    pub has_rematch: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bye {
    /// For a person to read.
    pub reason: String,
    /// Whether it is worth trying again by itself.
    pub retry: bool,
}

impl Bye {
    pub fn for_good(reason: impl ToString) -> Self {
        Self { reason: reason.to_string(), retry: false }
    }

    pub fn for_now(reason: impl ToString) -> Self {
        Self { reason: reason.to_string(), retry: true }
    }
}

impl Wish {
    pub fn hello(self) -> String {
        text_of(&Hello { version: Version::OURS, wish: self })
    }
}

pub fn text_of(message: &impl Serialize) -> String {
    ironwake_content::save_envelope::json(message)
}

/// Why a scenario's text is too long to send, if it is.
pub fn size_flaw(scenario: &str) -> Option<String> {
    (scenario.len() > SCENARIO_KIBIBYTES << 10)
        .then(|| format!("The scenario is over the limit of {SCENARIO_KIBIBYTES} KiB."))
}

/// A server's words, fit to show.
pub(crate) fn readable(words: &str) -> String {
    ironwake_content::one_line(words).chars().take(500).collect()
}
