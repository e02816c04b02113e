//! How often each level beats the one below it, and the admiral each cheap trick.
//!
//! `cargo bench -p ironwake-sim --bench strength -- [--runs N] [--seed N] [FILTER...]`
//!
//! Each seed is played from both seats. A row is run if it holds every filter. The AI was tuned on
//! seeds below 100, and the default is not among them.

use std::{env, error::Error, sync::Arc};

use ironwake_ai::{Mind, Trick};
use ironwake_content::Library;
use ironwake_rules::{Order, Player, Setup, Side, View, seed_of_run};
use ironwake_sim::{Interval, Runner};
use strum::VariantArray;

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
            Self::Level(level) => Mind::new(level, seed).decide(view),
            Self::Trick(trick) => trick.decide(view),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    use Player::{Admiral, Captain, Ensign, Random};
    let (mut runs, mut seed, mut filters) = (None, 7_000_001, Vec::new());
    let mut args = env::args().skip(1).filter(|arg| arg != "--bench");
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--runs" => runs = Some(args.next().unwrap_or_default().parse()?),
            "--seed" => seed = args.next().unwrap_or_default().parse()?,
            _ => filters.push(arg),
        }
    }
    let levels = [(Ensign, Random), (Captain, Ensign), (Admiral, Captain), (Admiral, Ensign)];
    let pairings = (levels.into_iter().map(|(level, other)| (level, Opponent::Level(other))))
        .chain(Trick::VARIANTS.iter().map(|&trick| (Admiral, Opponent::Trick(trick))));
    println!(
        "| Pairing | Scenario | Battles | Draws | Share of decided battles |\n|---|---|---|---|---|"
    );
    let library = Library::builtin();
    for (level, opponent) in pairings {
        for id in ["line-of-battle", "high-orbit"] {
            let row = format!("| {level} over {} | `{id}` |", opponent.name());
            if filters.iter().all(|filter| row.contains(filter)) {
                let runs = runs.unwrap_or(if level == Admiral { 100 } else { 1_000 });
                let setup = &library.scenario(id).ok_or("a yardstick is missing")?.setup;
                let (wins, decided) = play(setup, level, opponent, runs, seed);
                println!(
                    "{row} {runs} | {} | {} |",
                    runs - decided,
                    Interval::wilson(wins, decided)
                );
            }
        }
    }
    Ok(())
}

/// The level's wins, and how many battles were decided.
fn play(setup: &Arc<Setup>, level: Player, opponent: Opponent, runs: u64, seed: u64) -> (u64, u64) {
    let (mut runner, mut wins, mut decided) = (Runner::default(), 0, 0);
    for run in 0..runs {
        let (seat, seed) = (Side::BOTH[run as usize % 2], seed_of_run(seed, run / 2));
        let verdict = runner.play_with(setup, seed, |side, view| {
            if side == seat { Opponent::Level(level) } else { opponent }.decide(view, seed)
        });
        wins += u64::from(verdict.winner == Some(seat));
        decided += u64::from(verdict.winner.is_some());
    }
    (wins, decided)
}
