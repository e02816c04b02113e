//! What `ironwake drill --runs 100000` does, for a cruiser that takes 16 hits.
//!
//! `cargo bench -p ironwake-sim --bench drills`

use std::io;

use divan::Bencher;
use ironwake_content::{Drill, Library, document::Source};
use ironwake_sim::{Detail, DrillRuns, Spread};

const RUNS: u64 = 100_000;

fn main() {
    divan::main();
}

/// The hits are spread evenly over the rounds.
fn drill(rounds: usize) -> Drill {
    let round = format!("[[round]]\nhits = [{}]\n", "{ damage = '3d10+2' },".repeat(16 / rounds));
    let source = Source::new("bench", &format!("ship.base = 'vigilant'\n{}", round.repeat(rounds)));
    Library::builtin().read_drill(&source).into_result().expect("a sound drill")
}

#[divan::bench(args = [4, 16], sample_count = 5)]
fn summary(bencher: Bencher, rounds: usize) {
    let drill = drill(rounds);
    bencher.bench_local(|| {
        let mut spread = Spread::default();
        DrillRuns::new(&drill, 1, RUNS, Detail::Ending).flatten().for_each(|run| spread.add(&run));
        spread
    });
}

#[divan::bench(args = [4, 16], sample_count = 5)]
fn json(bencher: Bencher, rounds: usize) {
    let (drill, mut out) = (drill(rounds), io::BufWriter::new(io::sink()));
    bencher.bench_local(|| {
        let mut runs = DrillRuns::new(&drill, 1, RUNS, Detail::States).flatten();
        runs.try_for_each(|run| serde_json::to_writer(&mut out, &run))
    });
}
