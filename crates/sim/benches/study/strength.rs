//! How often each level beats the one below it, and the admiral each cheap trick.
//! Each seed is played from both seats.

use std::sync::Arc;

use ironwake_ai::{AiPlayer, Trick};
use ironwake_rules::{Order, Player, Setup, Side, View, seed_of_run};
use ironwake_sim::{Interval, Runner};
use rayon::prelude::*;
use strum::VariantArray;

use crate::{Options, print_heading};

#[derive(Clone, Copy)]
enum Opponent {
    Level(Player),
    Trick(Trick),
}

impl Opponent {
    fn name(self) -> String {
        match self {
            Self::Level(level) => level.to_string(),
            Self::Trick(trick) => trick.to_string(),
        }
    }

    fn decide(self, view: &View, seed: u64) -> Vec<Order> {
        match self {
            Self::Level(level) => AiPlayer::new(level, seed).decide(view),
            Self::Trick(trick) => trick.decide(view),
        }
    }
}

pub(crate) fn report(options: &Options) {
    use Player::{Admiral, Captain, Ensign, Random};
    let levels = [(Ensign, Random), (Captain, Ensign), (Admiral, Captain), (Admiral, Ensign)];
    let pairings = (levels.into_iter().map(|(level, other)| (level, Opponent::Level(other))))
        .chain(Trick::VARIANTS.iter().map(|&trick| (Admiral, Opponent::Trick(trick))))
        .filter(|&(level, _)| options.level.is_none_or(|only| only == level))
        .filter(|(_, other)| options.against.as_ref().is_none_or(|only| *only == other.name()));
    let scenarios = options.scenarios(|it| ["line-of-battle", "high-orbit"].contains(&&*it.id));
    print_heading(&["Pairing", "Scenario", "Battles", "Draws", "Share of decided battles"]);
    for (level, opponent) in pairings {
        for scenario in &scenarios {
            let runs = options.runs.unwrap_or(if level == Admiral { 200 } else { 1_000 });
            let wins = play(&scenario.setup, level, opponent, runs, options.seed);
            let (won, decided) = (wins.iter().filter(|&&won| won).count(), wins.len() as u64);
            println!(
                "| {level} over {} | `{}` | {runs} | {} | {} |",
                opponent.name(),
                scenario.id,
                runs - decided,
                Interval::wilson(won as u64, decided),
            );
        }
    }
}

/// Whether the level won, for each battle that was decided.
fn play(setup: &Arc<Setup>, level: Player, opponent: Opponent, runs: u64, seed: u64) -> Vec<bool> {
    let battle = |runner: &mut Runner, run: u64| {
        let (seat, seed) = (Side::BOTH[run as usize % 2], seed_of_run(seed, run / 2));
        let verdict = runner.play_with(setup, seed, |side, view| {
            if side == seat { Opponent::Level(level) } else { opponent }.decide(view, seed)
        });
        verdict.winner.map(|winner| winner == seat)
    };
    (0..runs).into_par_iter().map_init(Runner::default, battle).flatten().collect()
}
