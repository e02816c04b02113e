//! No text, however wrong, panics a reader or goes unexplained.

use ironwake_content::{Dock, Library, Problem, Repair, document::Source};
use ironwake_rules::{Battle, DiceExpr};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

const DRILL: &str = include_str!("fixtures/drill-v1.toml");
const SAMPLES: &[&str] =
    &[include_str!("fixtures/class-v1.toml"), include_str!("fixtures/scenario-v1.toml"), DRILL];
const ODD_VALUES: &[&str] = &[
    "0",
    "1",
    "-1",
    "200",
    "1000",
    "4294967296",
    "-9223372036854775808",
    "0x7f",
    "1.5",
    "nan",
    "true",
    "''",
    "'é'",
    "'d6'",
    "'orbit'",
    "'spaceship'",
    "[]",
    "[[]]",
    "[{}]",
    "{}",
    "[1, 2]",
    "1979-05-27",
    "\"\\u001b[2J\"",
];

/// Whether any reader accepts it.
fn read_every_way(text: &str) -> bool {
    let (library, source) = (Library::builtin(), Source::new("x.toml", text));
    let (class, drill) = (library.read_class(&source), library.read_drill(&source));
    let scenario = library.read_scenario(&source);
    let battle = scenario.content.map(|it| Battle::new(&it.setup.into(), 1));
    let results = [
        (class.content.is_some(), class.problems),
        (drill.content.is_some(), drill.problems),
        (battle.is_some(), scenario.problems),
    ];
    for (is_read, problems) in &results {
        assert_eq!(*is_read, problems.iter().all(|problem| problem.is_warning), "{text}");
        assert!(problems.iter().all(|problem| problem.line.is_some()));
        let shown: String = problems.iter().map(Problem::annotated).collect();
        assert!(!shown.contains('\u{1b}'));
    }
    results.iter().any(|&(is_read, _)| is_read)
}

#[test]
fn a_version_1_drill_opens() {
    let drill = Library::builtin().read_drill(&Source::new("x.toml", DRILL)).into_result().unwrap();
    assert_eq!((drill.rounds[0].hits.len(), drill.rounds[0].bail), (2, Some(20)));
    assert_eq!(drill.after.repair, Some(Repair { watches: 2, crew: 6 }));
    assert_eq!(drill.after.dock, Some(Dock::Rush));
}

#[test]
fn a_drill_that_would_roll_without_end_is_refused() {
    assert!(read_every_way(&DRILL.replace("damage = 25", "damage = 1_000_000")));
    assert!(!read_every_way(&DRILL.replace("damage = 25", "damage = 1_000_000_000")));
}

#[test]
fn deep_nesting_is_refused() {
    for opening in ["[", "{ a = "] {
        assert!(!read_every_way(&format!("name = {}", opening.repeat(100_000))));
    }
    assert!(!read_every_way(&format!("{}b = 1", "a.".repeat(100_000))));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn dice_notation_that_is_read_is_written_back(text in "[0-9dx()%+-]{0,12}|[0-9dD+\\-− ]{0,12}|[0-9]{0,4}d[0-9]{1,4}[+-][0-9]{1,11}|\\PC*") {
        if let Ok(dice) = text.parse::<DiceExpr>() {
            prop_assert_eq!(dice.to_string().parse(), Ok(dice));
            prop_assert!(dice.twice_mean() / 2 <= dice.max());
        }
    }

    #[test]
    fn noise_is_refused(text in any::<String>()) {
        prop_assert!(!read_every_way(&text));
    }

    #[test]
    fn a_file_with_odd_values_is_read_or_explained(
        sample in select(SAMPLES),
        changes in vec((any::<Index>(), select(ODD_VALUES)), 1..3),
    ) {
        let mut text = sample.to_owned();
        for (place, value) in changes {
            let starts: Vec<_> = text.match_indices(" = ").map(|(at, _)| at + 3).collect();
            let start = *place.get(&starts);
            let end = start + text[start..].find([',', '}', '\n']).unwrap();
            text.replace_range(start..end, value);
        }
        read_every_way(&text);
    }

    #[test]
    fn a_file_with_a_piece_replaced_is_read_or_explained(
        sample in select(SAMPLES),
        (place, length, piece) in (any::<Index>(), 0..40usize, "(?s).{0,4}"),
    ) {
        let start = place.index(sample.len());
        let end = (start + length).min(sample.len());
        read_every_way(&[&sample[..start], &piece, &sample[end..]].concat());
    }
}
