//! 10,000 trials under ship failures, and under each built-in damage system.
//!
//! `cargo bench -p ironwake-sim --bench systems`

use divan::Bencher;
use ironwake_content::{Library, document::Source};
use ironwake_sim::{Detail, DrillRuns};

const RUNS: u64 = 10_000;

fn main() {
    divan::main();
}

/// Eight rounds of two shells, which stop most ships of each class. Vigilant has ship failures.
#[divan::bench(args = ["vigilant", "mastiff", "picket", "dirk", "paladin"], sample_count = 10)]
fn trials(bencher: Bencher, class: &str) {
    let round = "[[round]]\nhits = [{ damage = '3d10+2' }, { damage = '3d10+2' }]\n";
    let source = Source::new("bench", &format!("ship.base = '{class}'\n{}", round.repeat(8)));
    let drill = Library::builtin().read_drill(&source).into_result().expect("a sound drill");
    bencher.bench_local(|| DrillRuns::new(&drill, 1, RUNS, Detail::Ending).flatten().count());
}
