//! The shipyard's damage charts: 10,000 trials of a ship taking 16 hits, on one core.

use std::sync::Arc;

use ironwake_content::Library;
use ironwake_rules::{Hit, RuleSet};
use ironwake_sim::analysis::EnduranceTest;

fn main() {
    divan::main();
}

/// The ship is hit by its own first weapon.
fn trials(bencher: divan::Bencher, class: &str, rules: Arc<RuleSet>) {
    let class = Library::builtin().class(class).expect("it is built in").class.clone();
    let test = EnduranceTest { hit: Hit::of(&class.weapons[0]), class, rules, most_hits: 16 };
    bencher.bench(|| test.clone().measure(1, 10_000).last());
}

fn rule_sets() -> Vec<String> {
    Library::builtin().rule_sets().iter().map(|it| it.id.clone()).collect()
}

#[divan::bench(sample_count = 30, args = rule_sets())]
fn a_cruiser_under(bencher: divan::Bencher, id: &str) {
    let rules = Library::builtin().rule_set(id).expect("it is listed").rules.clone();
    trials(bencher, "vigilant", rules);
}

/// A class of each damage system that is written as a file.
#[divan::bench(sample_count = 30, args = ["mastiff", "picket", "lancer", "paladin"])]
fn a_system_of(bencher: divan::Bencher, class: &str) {
    trials(bencher, class, RuleSet::standard().clone());
}
