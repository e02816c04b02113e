//! The referee of a fight on a real table.
//!
//! A [`Fight`] holds only what was entered and rolled. All else comes of playing it again from
//! the start, through the battle's own systems, as far as its dice go.

mod command;
mod hit;
mod log;
mod markdown;
mod parse;
mod reckoning;
mod replay;
mod wording;
mod words;

pub use command::Command;
pub use hit::hit_words;
pub use log::{LogCursor, NamedDie, Passage, PassageState, Question, UsedDie};
pub use reckoning::FightCosts;
pub use replay::RefereedShip;
pub use wording::step_name;
pub use words::place_of;

use std::sync::Arc;

use ironwake_content::{Drill, DrillStep, Fight};

use self::replay::Missing;

#[derive(Clone)]
pub struct Referee {
    fight: Fight,
    ships: Vec<RefereedShip>,
    log: Vec<Passage>,
}

impl Referee {
    /// For a fight that has no [`Fight::excess`].
    pub fn new(fight: Fight) -> Self {
        Self::play(fight, Missing::Asked, 0)
    }

    /// Takes up a drill's rounds, with their dice as far as those go, and rolls the rest.
    pub fn of_drill(drill: &Drill, seed: u64) -> Result<Self, String> {
        let fight = Fight::of_drill(drill);
        fight.excess().map_or(Ok(()), Err)?;
        Ok(Self::play(fight, Missing::Scripted(&drill.rounds), seed))
    }

    fn play(mut fight: Fight, missing: Missing, seed: u64) -> Self {
        let (ships, log) = replay::replay(&mut fight, missing, seed);
        Self { fight, ships, log }
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    /// In the fight's order.
    pub fn ships(&self) -> &[RefereedShip] {
        &self.ships
    }

    /// In the order of play. A person counts its passages from 1.
    pub fn log(&self) -> &[Passage] {
        &self.log
    }

    /// The earliest die that is missing.
    pub fn question(&self) -> Option<Question> {
        self.log.iter().find_map(|passage| match passage.progress {
            PassageState::Asking(named) => {
                Some(Question { spot: passage.spot, ship: passage.ship, named })
            }
            _ => None,
        })
    }

    /// One ship's part of the fight, with every die that it has used. A drill ends each of its
    /// rounds, so it rolls any that are yet to come.
    pub fn drill(&self, ship: usize) -> Drill {
        let mut drill = self.fight.drill(ship);
        for passage in self.log.iter().filter(|passage| passage.ship == ship) {
            let rolls = match passage.spot.step {
                DrillStep::Round(index) => drill.rounds.get_mut(index).map(|it| &mut it.rolls),
                DrillStep::After => Some(&mut drill.after.rolls),
            };
            let Some(rolls) = rolls else { continue };
            for used in &passage.dice {
                Arc::make_mut(rolls.get_or_insert_default())[used.named.die.purpose]
                    .push(used.face);
            }
        }
        drill
    }
}
