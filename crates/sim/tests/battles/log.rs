//! The log, as the window writes it while a round plays.

use ironwake_report::narration::{retell, summarize};
use ironwake_rules::{Battle, Event};

use crate::{ENSIGNS, scenarios, step};

#[test]
fn a_log_kept_up_bit_by_bit_reads_as_one_written_at_once() {
    for setup in scenarios().iter().filter(|setup| setup.units.len() <= 20) {
        let mut battle = Battle::narrated(setup, 1).0;
        while step(&mut battle, ENSIGNS, 1) {}
        let events = battle.take_entries().into_iter().map(|entry| entry.event);
        let events: Vec<_> = events
            .filter_map(|event| match event {
                Event::Happened(ship, event) => Some((ship, event)),
                _ => None,
            })
            .take(200)
            .collect();
        let (mut told, mut log) = (0, Vec::new());
        for played in (1..=events.len()).filter(|played| played % 5 < 3) {
            log = retell(setup, &events[..played], told, log);
            told = played;
            assert_eq!(log, summarize(setup, &events[..played]), "{}", setup.name);
        }
        assert!(!log.is_empty(), "{}", setup.name);
    }
}
