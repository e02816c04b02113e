//! The shipyard's figures, against cases that can be worked out on paper.

use std::sync::Arc;

use ironwake_content::{ClassStat, Library, rule_set::RuleStat};
use ironwake_rules::{DamageTable, Row, *};
use ironwake_sim::{
    BatchPlan, Runner,
    analysis::{RuleStudy, Stop, SweptStat, *},
};

fn builtin(id: &str) -> Arc<Class> {
    Library::builtin().class(id).unwrap().class.clone()
}

fn hit(damage: &str) -> Hit {
    Hit { damage: damage.parse().unwrap(), ..Hit::HARMLESS }
}

/// Factor 25, speed 5, MBL 8, with one shot of 3d10+2 at ranges 3 and 6.
fn plain() -> Class {
    let weapons = vec![Weapon::new("Gun", "3d10+2".parse().unwrap())];
    Class { weapons, ..Class::new("Plain", Kind::Ship, DamageTable::ALL[0].clone()) }
}

#[test]
fn endurance_follows_the_saves() {
    let hit = Hit { track: Some(Track::Hull), ..hit("25") };
    let ordeal = EnduranceTest {
        class: plain().into(),
        rules: RuleSet::standard().clone(),
        hit,
        most_hits: 20,
    };
    let endurance = ordeal.measure(1, 4500).last().unwrap();
    assert_eq!((endurance.trials, endurance.stages.len()), (4500, 8));
    // Hull 5 saves on 8 in 12, Hull 6 on 8 in 20, and Hull 7 never.
    for (hits, exact) in [(4, 1.0), (5, 2.0 / 3.0), (6, 2.0 / 3.0 * 0.4), (7, 0.0)] {
        assert!((endurance.fighting(hits).share - exact).abs() < 0.025, "after {hits} hits");
    }
    assert_eq!(endurance.median_hits(), Some(6));
    assert_eq!(endurance.stopped_by(Stop::Cause(Cause::HullGaveWay)).share, 1.0);
}

#[test]
fn firepower_falls_with_weaponry() {
    let hit = Hit { track: Some(Track::Weaponry), internal: true, ..hit("25") };
    let ordeal = EnduranceTest {
        class: plain().into(),
        rules: RuleSet::standard().clone(),
        hit,
        most_hits: 3,
    };
    for (stage, needs) in
        ordeal.measure(1, 10).last().unwrap().stages.iter().zip([8.0, 7.0, 6.0, 5.0])
    {
        assert!((stage.firepower.value() - 18.5 * needs / 12.0).abs() < 1e-9);
        assert_eq!((stage.speed.value(), stage.speed.margin()), (5.0, 0.0));
    }
}

#[test]
fn hit_chance_drops_alongside_and_at_long_range() {
    let chances = Gunnery::of(&plain().into(), RuleSet::standard()).chances(0);
    let twelfths: Vec<_> = chances.iter().map(|chance| (chance * 12.0).round()).collect();
    assert_eq!(twelfths, [6.0, 8.0, 8.0, 6.0, 6.0, 6.0]);
}

#[test]
fn bailers_hold_back_a_leak_a_team() {
    let class = Arc::new(Class { leaks: Some(LeaksTable { from_hull_degree: 1 }), ..plain() });
    // A huge ship swamps at 60 leak-minutes, and 16 bailers are two teams.
    let afloat = rounds_afloat(&class, RuleSet::standard(), 16, 8);
    assert_eq!(afloat, [None, None, Some(6), Some(3), Some(2), Some(2), Some(2), Some(1)]);
}

fn sweep_against_a_twin(player: Player, runs: u64) -> Sweep {
    let class = Arc::new(Class {
        weapons: vec![Weapon { shots: 3, ..plain().weapons[0].clone() }],
        ..plain()
    });
    Sweep {
        stat: SweptStat::Class(ClassStat::find(&class, "factor").unwrap()),
        values: 5..=80,
        step: None,
        opponents: vec![class.clone()],
        class,
        rules: RuleSet::standard().clone(),
        player,
        runs,
        seed: 1,
    }
}

#[test]
fn a_sweep_takes_a_number_of_the_rules() {
    let stat = RuleStat::find(RuleSet::standard(), "leaks.minutes.colossal").unwrap();
    let sweep = Sweep {
        class: builtin("vigilant"),
        opponents: vec![builtin("bulwark")],
        stat: SweptStat::Rule(stat),
        values: 1..=1001,
        step: Some(1000),
        ..sweep_against_a_twin(Player::Ensign, 60)
    };
    let curve = sweep.search().last().unwrap().unwrap().curve;
    assert_ne!(curve[0].score, curve[1].score);
    let row = RuleStat::find(RuleSet::standard(), "rules.failures.hull.5.speed").unwrap();
    let slowed = RuleSet::standard().edited(|rules| row.set(rules, 40));
    assert_eq!(slowed.failures.hull.get(5).unwrap().speed, 40);
    assert_eq!(RuleStat::find(RuleSet::standard(), "hindrance"), None);
}

#[test]
fn a_study_finds_whom_a_house_rule_helps_and_that_battles_are_shorter() {
    let study = |rules, rival| {
        let classes = ["vigilant", rival].map(builtin);
        RuleStudy::new(rules, classes.iter()).measure(1).flatten().nth(19).unwrap()
    };
    let same = study(RuleSet::standard(), "doubloon");
    assert!(same.gains.iter().all(|(_, gain)| gain.count() == 40 && gain.value() == 0.0));
    let glass = Row { destroyed: true, ..Row::NONE };
    let brittle = RuleSet::standard().edited(|rules| {
        let it = &mut rules.failures;
        for track in [&mut it.hull, &mut it.mobility, &mut it.engineering, &mut it.weaponry] {
            track.set(1, Some(glass));
        }
    });
    let [standard, house] = study(&brittle, "sovereign").rounds[0];
    assert!(house.value() < standard.value() - 1.0, "{standard:?} against {house:?}");
    // Vital wounds know nothing of those tracks.
    let impact = study(&brittle, "doubloon");
    assert_eq!(
        impact.clear_gains().find(|(_, gain)| gain.value() > 0.0).unwrap().0.name,
        "Doubloon"
    );
}

#[test]
fn a_sweep_against_a_twin_is_even_near_the_twins_value() {
    let sweep = sweep_against_a_twin(USUAL_LEVEL, 100);
    let curve = sweep.clone().search().last().unwrap().unwrap().curve;
    assert!(curve.is_sorted_by_key(|point| point.value));
    assert!(curve.iter().map(|point| point.score.played()).sum::<u64>() <= sweep.most_duels());
    assert!((22..=28).contains(&nearest_even(&curve).unwrap().value), "{curve:?}");
}

#[test]
fn a_sweep_answers_early_sharpens_to_the_whole_search_and_then_tries_the_other_levels() {
    let sweep = sweep_against_a_twin(Player::Captain, 40);
    let reports: Vec<_> = sweep.clone().sharpening().flatten().map(Result::unwrap).collect();
    let first = reports.iter().find(|it| nearest_even(&it.curve).is_some()).unwrap();
    assert!(first.played <= sweep.most_duels() / 4, "{first:?}");
    let last = reports.last().unwrap();
    assert_eq!(last.curve, sweep.clone().search().last().unwrap().unwrap().curve);

    let value = nearest_even(&last.curve).unwrap().value;
    let alone = [(Player::Ensign, 40), (Player::Admiral, 8)].map(|(player, runs)| {
        let sweep = Sweep { values: value..=value, player, runs, ..sweep.clone() };
        (player, sweep.search().last().unwrap().unwrap().curve[0].score)
    });
    assert_eq!(last.other_levels, alone);
}

#[test]
fn battles_in_steps_are_the_same_battles() {
    let setup = Library::builtin().scenario("the-narrows").unwrap().setup.clone();
    let (plan, mut runner) = (BatchPlan::new(3, 5, [USUAL_LEVEL; 2]), Runner::default());
    let whole: Vec<_> = (0..3).map(|run| runner.play_run(&setup, &plan, run)).collect();
    let steps: Vec<_> = Runner::default().in_steps(setup, plan).collect();
    assert!(steps.len() > whole.len());
    assert_eq!(steps.into_iter().flatten().collect::<Vec<_>>(), whole);
}

#[test]
fn a_step_of_a_duel_between_admirals_is_one_turn() {
    let (design, rules) = (builtin("vigilant"), RuleSet::standard());
    let duels = DuelSeries::new(&design, &[builtin("doubloon")], rules).unwrap();
    let (mut runner, mut score, mut steps) = (Runner::default(), Score::default(), 0);
    while score.played() == 0 {
        duels.step(&mut runner, Player::Admiral, 1, 0, &mut score);
        steps += 1;
    }
    let verdict = runner.battle().unwrap().turn().verdict.unwrap();
    assert!(steps > 2 * runner.battle().unwrap().turn().round.0, "{steps}");
    assert_eq!(runner.play(duels.setup(), [Player::Admiral; 2], 1, 0), verdict);
}

#[test]
fn a_ship_cannot_duel_a_spaceship() {
    assert!(
        DuelSeries::new(&builtin("vigilant"), &[builtin("anvil")], RuleSet::standard()).is_err()
    );
}
