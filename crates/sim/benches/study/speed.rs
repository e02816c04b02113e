//! The speed of whole battles, of their parts, and of the admiral's thinking.

use std::{sync::Arc, time::Instant};

use divan::{Bencher, Divan, counter::ItemsCount};
use ironwake_ai::AiPlayer;
use ironwake_content::{Library, document::Source};
use ironwake_rules::{Battle, MAX_WEAPONS, Order, Phase, Player, Setup, Side, seed_of_run};
use ironwake_sim::{BatchPlan, Runner, simulate};

use crate::Options;

const YARDSTICKS: [&str; 4] = ["duel", "line-of-battle", "high-orbit", "armada"];
const ENSIGNS: [Player; 2] = [Player::Ensign; 2];
const SEED: u64 = 1;

/// On a busy machine the `fastest` column is the one to read.
pub(crate) fn report(_: &Options) {
    Divan::default().run_benches();
}

fn setup(id: &str) -> Arc<Setup> {
    Arc::clone(&Library::builtin().scenario(id).expect("a built-in scenario").setup)
}

/// Enough different battles to average over, and few enough to fit between interruptions.
fn runs(setup: &Setup) -> u64 {
    (120 / setup.units.len() as u64).max(1)
}

struct Script {
    seed: u64,
    orders: Vec<(Side, Order)>,
    ship_rounds: usize,
}

fn scripts(setup: &Arc<Setup>) -> Vec<Script> {
    let script = |run| {
        let seed = seed_of_run(SEED, run);
        let mut script = Script { seed, orders: Vec::new(), ship_rounds: 0 };
        Runner::default().play_with(setup, seed, |side, view| {
            let orders = AiPlayer::new(Player::Ensign, seed).decide(view);
            script.orders.extend(orders.iter().map(|order| (side, order.clone())));
            if view.turn().phase == Phase::Fire {
                script.ship_rounds += view.fleet(side).count();
            }
            orders
        });
        script
    };
    (0..runs(setup)).map(script).collect()
}

fn play_ensigns(bencher: Bencher, setup: &Arc<Setup>, items: u64) {
    let mut runner = Runner::default();
    bencher.counter(ItemsCount::new(items)).bench_local(|| {
        (0..runs(setup)).for_each(|run| _ = runner.play(setup, ENSIGNS, SEED, run));
    });
}

/// Ensign against ensign, on one core.
#[divan::bench(args = YARDSTICKS, sample_count = 50)]
fn battles(bencher: Bencher, id: &str) {
    let setup = setup(id);
    play_ensigns(bencher, &setup, runs(&setup));
}

/// The same, counted by ships in play in each round.
#[divan::bench(args = ["line-of-battle", "armada"], sample_count = 50)]
fn ship_rounds(bencher: Bencher, id: &str) {
    let setup = setup(id);
    play_ensigns(bencher, &setup, scripts(&setup).iter().map(|it| it.ship_rounds as u64).sum());
}

/// The floor: the same battles from recorded orders, so only the checks and schedules run.
#[divan::bench(args = YARDSTICKS, sample_count = 50)]
fn schedules_alone(bencher: Bencher, id: &str) {
    let setup = setup(id);
    let (scripts, mut battle) = (scripts(&setup), Battle::new(&setup, SEED));
    bencher.counter(ItemsCount::new(scripts.len())).bench_local(|| {
        for Script { seed, orders, .. } in &scripts {
            battle.restart(&setup, *seed);
            for (side, order) in orders {
                battle.submit(*side, order.clone()).expect("a recorded order");
            }
        }
    });
}

#[divan::bench(args = [1, 2], sample_count = 10)]
fn line_of_battle_on_threads(bencher: Bencher, threads: usize) {
    let (setup, plan) = (
        setup("line-of-battle"),
        BatchPlan { runs: 1_000, seed: SEED, players: ENSIGNS, plain: None, threads },
    );
    bencher.counter(ItemsCount::new(plan.runs)).bench_local(|| simulate(&setup, &plan, &|_| ()));
}

/// All of one admiral's orders for the slowest round of a battle against the ensign.
#[divan::bench(args = ["line-of-battle", "high-orbit", "armada"], sample_count = 5)]
fn admirals_slowest_round(bencher: Bencher, id: &str) {
    let play_round = |battle: &mut Battle| {
        let round = battle.turn().round;
        while let Some(side) = battle.turn().to_act.filter(|_| battle.turn().round == round) {
            let level = if side == Side::Blue { Player::Admiral } else { Player::Ensign };
            for order in AiPlayer::new(level, SEED).decide(battle.view(side)) {
                battle.submit(side, order).expect("a legal order");
            }
        }
    };
    let mut battle = Battle::new(&setup(id), SEED);
    let rounds = std::iter::from_fn(|| {
        let (start, clock) = (battle.turn().to_act.map(|_| battle.snapshot())?, Instant::now());
        play_round(&mut battle);
        Some((clock.elapsed(), start))
    });
    let (_, start) = rounds.max_by_key(|&(time, _)| time).expect("a first round");
    bencher.bench_local(|| {
        battle.restore(&start);
        play_round(&mut battle);
    });
}

/// The admiral's orders for a first round, with the worst that a class and a map can ask of it.
#[divan::bench(consts = [1, 3, 12, 38, 200], args = ["sea", "orbit"], sample_count = 1)]
fn admirals_round_at_the_limits<const SHIPS: i32>(bencher: Bencher, kind: &str) {
    let setup = at_the_limits(SHIPS, kind);
    let (mut battle, mut decisions) = (Battle::new(&setup, SEED), Vec::new());
    while let Some(side) = battle.turn().to_act {
        decisions.extend((side == Side::Blue).then(|| battle.view(side).clone()));
        for order in AiPlayer::new(Player::Ensign, SEED).decide(battle.view(side)) {
            battle.submit(side, order).expect("a legal order");
        }
    }
    let admiral = AiPlayer::new(Player::Admiral, SEED);
    bencher.bench_local(|| decisions.iter().map(|view| admiral.decide(view).len()).sum::<usize>());
}

/// Top speed and 16 weapons of the longest range, on the largest map, strewn with obstacles.
fn at_the_limits(ships: i32, kind: &str) -> Arc<Setup> {
    let (base, obstacle) = match kind {
        "sea" => ("base = 'vigilant'", "land"),
        _ => ("base = 'magpie'\nlocations.comms = 5", "debris"),
    };
    let weapons =
        "{ damage = 9, shots = 4, short_range = 20, long_range = 300 },".repeat(MAX_WEAPONS);
    let at = |column: i32, row: i32| format!("[{column}, {}]", row - column.div_euclid(2));
    let grid = (-7..=7).flat_map(|x| (-7..=7).map(move |y| at(10 * x, 10 * y + x % 5)));
    let fleet = |side: Side, edge: i32| {
        let ship = |n: i32| {
            let at = at(edge * (61 + n / 100), n % 100 - 50);
            format!("{{ name = '{side} {n}', class = 'x', at = {at} }},")
        };
        format!("name = '{side}'\nships = [{}]", (0..ships).map(ship).collect::<String>())
    };
    let text = format!(
        "name = 'Limits'\nround_limit = 1\n\
        [classes.x]\n{base}\nspeed = 200\nweapons = [{weapons}]\n\
        [map]\nkind = '{kind}'\nwidth = 151\nheight = 151\n{obstacle} = [{}]\n\
        [blue]\n{}\n[orange]\n{}",
        grid.collect::<Vec<_>>().join(", "),
        fleet(Side::Blue, -1),
        fleet(Side::Orange, 1),
    );
    let scenario = Library::builtin().read_scenario(&Source::new("limits", &text));
    Arc::new(scenario.into_result().expect("a legal scenario").setup)
}
