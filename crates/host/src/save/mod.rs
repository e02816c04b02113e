//! Saving and loading a game.

mod gzipped;
mod packing;
mod schema;
mod ship_state;
mod soundness;
mod version_1;

use std::path::Path;

use ironwake_rules::{Player, Round, Verdict};
use serde::{Deserialize, Serialize};

use ironwake_content::{
    Home, Problem,
    save_envelope::{Format, SaveBody},
};

pub use self::packing::{PackedEntry, Packer};
use self::schema::SavedBattle;
pub(crate) use self::soundness::can_be_run;
use crate::game::Game;

pub const BATTLE_FORMAT: Format = Format { name: "Ironwake battle", version: 2 };

/// What a menu shows of a file. It gives nothing hidden away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSummary {
    pub scenario: String,
    pub sides: [String; 2],
    pub players: [Player; 2],
    pub round: Round,
    /// `None` while the battle goes on.
    pub verdict: Option<Verdict>,
}

impl Game {
    pub fn summary(&self) -> GameSummary {
        let (setup, turn) = (&self.record.setup, self.battle.turn());
        GameSummary {
            scenario: setup.name.clone(),
            sides: setup.sides.as_array().each_ref().map(|side| side.name.clone()),
            players: self.record.players,
            round: turn.round,
            verdict: turn.verdict,
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body = SavedBattle::of(&self.record, &self.battle.snapshot(), &self.delegation);
        BATTLE_FORMAT.seal(&self.summary(), &body)
    }

    /// The error is a cause, fit to follow a file's name.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        Self::from_body(&BATTLE_FORMAT.open(bytes)?)
    }

    /// Refuses to overwrite a file that is damaged, newer, or no saved battle at all.
    pub fn save(&self, home: &Home, path: &Path) -> Result<(), Problem> {
        BATTLE_FORMAT.save(home, path, &self.to_bytes())
    }

    pub fn load(home: &Home, path: &Path) -> Result<Self, Problem> {
        Self::from_body(&BATTLE_FORMAT.load(home, path)?).map_err(|cause| Problem::new(path, cause))
    }

    fn from_body(body: &SaveBody) -> Result<Self, String> {
        let saved = match body.version {
            1 => body.parse::<version_1::Battle>()?.converted(),
            _ => Some(body.parse::<SavedBattle>()?),
        };
        let unpacked = |saved: SavedBattle| {
            let delegation = Some(saved.delegation.clone()).filter(|it| it.fits(&saved.setup))?;
            saved.unpacked().map(|(record, present)| Self::resumed(record, &present, delegation))
        };
        Ok(saved.and_then(unpacked).ok_or("it is damaged: its record does not fit its scenario")?)
    }
}
