//! The shipyard's damage charts: 10,000 trials of a cruiser taking 16 hits, on one core.

use ironwake_content::Library;
use ironwake_rules::{Hit, RuleSet};
use ironwake_sim::analysis::EnduranceTest;

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 30)]
fn cruiser_takes_16_hits(bencher: divan::Bencher) {
    let class = Library::builtin().class("vigilant").expect("it is built in").class.clone();
    let ordeal = EnduranceTest {
        hit: Hit::of(&class.weapons[0]),
        class,
        rules: RuleSet::standard().clone(),
        most_hits: 16,
    };
    bencher.bench(|| ordeal.clone().measure(1, 10_000).last());
}
