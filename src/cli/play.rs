//! `ironwake play`

use std::path::PathBuf;

use ironwake_content::FileKind;
use ironwake_host::Game;
use ironwake_remote::SeatLink;
use ironwake_rules::Player;

use super::{
    input::{self, Sides},
    output::{CliError, CliResult},
};
use crate::app::Launch;
use crate::platform::fresh_seed;

/// Go straight into a battle, or on with a saved or a remote one
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(after_help = "Example: ironwake play line-of-battle --sides human,admiral")]
pub(super) struct Play {
    /// A scenario's id, the path of a scenario or a save, or a remote battle's link
    scenario: PathBuf,
    /// Who plays Blue and Orange: human, random, ensign, captain or admiral
    /// [default: human,ensign, or as saved]
    #[arg(long, value_name = "A,B")]
    sides: Option<Sides>,
    /// The same seed and orders give the same battle [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: input::RulesFlag,
}

impl Play {
    pub(super) fn run(self) -> CliResult {
        if let Some(link) = self.scenario.to_str().filter(|it| SeatLink::is_meant(it)) {
            if self.sides.is_some() || self.seed.is_some() || self.rules.is_given() {
                let cause =
                    "a remote battle is as it was set up; leave out --sides, --seed and --rules";
                return Err(CliError::BadArgument(cause.into()));
            }
            return super::open(Launch::Remote(link.parse().map_err(CliError::BadArgument)?));
        }
        let library = self.rules.library()?;
        let is_id = library.scenario(&self.scenario.to_string_lossy()).is_some();
        let is_saved = !is_id && FileKind::is_saved(input::home(), &self.scenario);
        let mut game = if !is_saved {
            let seed = self.seed.unwrap_or_else(fresh_seed);
            let setup = input::scenario(&library, &self.scenario)?;
            Game::new(setup, seed, [Player::Human, Player::Ensign])
        } else if self.rules.is_given() {
            return Err(CliError::BadArgument(
                "a save keeps its own rules; leave out --rules".into(),
            ));
        } else if self.seed.is_none() {
            Game::load(input::home(), &self.scenario)?
        } else {
            return Err(CliError::BadArgument(
                "a save keeps its own dice; leave out --seed".into(),
            ));
        };
        match self.sides.filter(|Sides(players)| *players != game.record().players) {
            // With other players it is another battle, which must not take the place of the first.
            Some(Sides(players)) => game.set_players(players),
            None if is_saved => return super::open(Launch::Resume(Box::new(game), self.scenario)),
            None => {}
        }
        super::open(Launch::Battle(Box::new(game)))
    }
}
