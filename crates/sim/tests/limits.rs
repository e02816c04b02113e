//! Within the documented limits no number overflows, and no battle hangs.

use std::sync::Arc;

use ironwake_content::{ClassStat, Library, class_flaws, setup_flaws};
use ironwake_rules::{Class, Player, Round, RuleSet};
use ironwake_sim::{Runner, duel_setup};

#[test]
fn a_duel_ends_with_any_stat_or_every_stat_at_either_limit() {
    let mut sorts: Vec<_> =
        Library::builtin().classes().iter().map(|it| it.class.clone()).collect();
    sorts.retain(|class| class.is_armed());
    sorts.sort_by_key(|class| (class.kind as u8, class.table.name()));
    sorts.dedup_by_key(|class| (class.kind, class.table.name()));
    let (mut runner, mut played) = (Runner::default(), 0);
    for usual in &sorts {
        let stats = ClassStat::all(usual);
        for group in stats.chunks(1).chain([&stats[..]]) {
            for at_most in [false, true] {
                let mut class = Class::clone(usual);
                for stat in group {
                    stat.set(&mut class, if at_most { i64::MAX } else { i64::MIN });
                }
                assert_eq!(class_flaws(&class), [""; 0]);
                let fleets = [[Arc::new(class)], [Arc::clone(usual)]];
                let Some(mut setup) = duel_setup(&fleets[0], &fleets[1], RuleSet::standard())
                else {
                    continue;
                };
                if let Some(flaw) = setup_flaws(&setup).first() {
                    assert!(flaw.cause.contains("one salvo"), "{}", flaw.cause);
                    continue;
                }
                Arc::make_mut(&mut setup).round_limit = Round(6);
                runner.play(&setup, [Player::Ensign, Player::Random], 1, played);
                played += 1;
            }
        }
    }
    assert!(played > 500, "{played}");
}
