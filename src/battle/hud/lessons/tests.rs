//! Each lesson is played through a host, as the screen plays it.

use ironwake_ai::{AiPlayer, aim_all};
use ironwake_content::{Library, ScenarioEntry};
use ironwake_host::{Game, Host, Request, Seat};
use ironwake_rules::{Burn, Course, Order, Phase, Player, Side, SpecialOrder, View};

use super::{
    coach::{Advice, Suggestion, advise},
    lesson::Lesson,
};

const SEEDS: u64 = 40;
/// No decision takes as many steps.
const MOST_STEPS: usize = 400;

struct Pupil {
    lesson: Lesson,
    host: Host,
    seat: Seat,
}

impl Pupil {
    fn new(scenario: &ScenarioEntry, seed: u64) -> Self {
        let host =
            Host::new(Game::new(scenario.setup.clone(), seed, [Player::Human, Player::Ensign]));
        Self { lesson: Lesson::of(scenario).unwrap(), seat: host.join_shared().0, host }
    }

    fn view(&self) -> &View {
        self.host.game().battle().view(Side::Blue)
    }

    /// Waits for the player's turn. `None` once the lesson is over.
    fn advice(&mut self) -> Option<Advice> {
        while let Some(thinking) = self.host.thinking() {
            self.host.accept(thinking.flatten().next().unwrap()).unwrap();
        }
        self.host.awaited()?;
        Some(advise(self.lesson, self.view(), self.view().fleet(Side::Blue).next()?))
    }

    fn orders_for(&self, deed: &Suggestion) -> Vec<Order> {
        let ship = self.view().fleet(Side::Blue).next().unwrap().id;
        vec![match *deed {
            Suggestion::Steer(ref order) => order.clone(),
            Suggestion::Rig(part) => {
                Order::Special { ship, order: Some(SpecialOrder::JuryRig(part)) }
            }
            Suggestion::Bail(bailers) => Order::Bail { ship, bailers },
            Suggestion::Patch => Order::Patch { ship, on: true },
            Suggestion::AimAll => return aim_all(self.view()),
            Suggestion::Commit => Order::Commit,
        }]
    }

    #[track_caller]
    fn give(&mut self, orders: Vec<Order>) {
        let refusal = self.host.request(&self.seat, Request::Give(orders.clone())).err();
        assert_eq!(refusal, None, "{:?}: {orders:?}", self.lesson);
    }

    /// Plays to the end, and gives all the advice that it had.
    fn play(&mut self, mut choose: impl FnMut(&Self, &Suggestion) -> Vec<Order>) -> Vec<Advice> {
        let mut heard = Vec::new();
        while let Some(advice) = self.advice() {
            assert!(
                heard.len() < MOST_STEPS,
                "{:?} goes round in circles: {advice:?}",
                self.lesson
            );
            self.give(choose(self, &advice.deed));
            heard.push(advice);
        }
        heard
    }

    fn has_won(&self) -> bool {
        self.host.turn().verdict.is_some_and(|it| it.winner == Some(Side::Blue))
    }
}

fn lessons() -> Vec<ScenarioEntry> {
    Library::builtin().scenarios().iter().filter(|it| it.tutorial).cloned().collect()
}

#[test]
fn there_is_a_scenario_for_each_lesson_in_order() {
    use Lesson::*;
    let found: Vec<_> = lessons().iter().filter_map(Lesson::of).collect();
    assert_eq!(found, [Arcs, Raking, JuryRigs, Water, Wind, Submarines, Orbit]);
}

/// Words that a player who follows the advice should come to.
fn ideas(lesson: Lesson) -> &'static [&'static str] {
    match lesson {
        Lesson::Arcs => &["their arcs", "in your arc"],
        Lesson::Raking => &["You move first", "You move last", "and rakes"],
        Lesson::JuryRigs => &["no health bar", "Another would"],
        Lesson::Water => &["will swamp", "patching team", "still off the guns"],
        Lesson::Wind => &["is upwind", "Time to tack", "Head to wind"],
        Lesson::Submarines => &["stay on the surface", "and dive", "you plot", "strikes at once"],
        Lesson::Orbit => &["ends in the planet", "needs no burn"],
    }
}

#[test]
fn following_the_advice_wins_and_meets_the_lessons_ideas() {
    for scenario in lessons() {
        let mut cut_short = 0;
        for seed in 0..SEEDS {
            let mut pupil = Pupil::new(&scenario, seed);
            let heard: Vec<_> =
                pupil.play(Pupil::orders_for).into_iter().map(|it| it.why).collect();
            assert!(pupil.has_won(), "{} {seed}: {heard:#?}", scenario.id);
            let was_met = |idea: &&str| heard.iter().any(|why| why.contains(idea));
            cut_short += u64::from(!ideas(pupil.lesson).iter().all(was_met));
        }
        // A lucky first salvo can end it early.
        assert!(cut_short <= SEEDS / 10, "{} missed an idea {cut_short} times", scenario.id);
    }
}

/// Each of these does as it is told, but for the one thing that the lesson is about.
#[test]
fn ignoring_the_lessons_idea_loses() {
    for scenario in lessons() {
        let wins = (0..SEEDS).filter(|&seed| {
            let mut pupil = Pupil::new(&scenario, seed);
            pupil.play(|pupil, deed| {
                let (view, ship) = (pupil.view(), pupil.view().fleet(Side::Blue).next().unwrap());
                let stay = vec![Order::Move { ship: ship.id, course: Course::default() }];
                let charge = || pupil.orders_for(&advise(Lesson::Arcs, view, ship).deed);
                match (pupil.lesson, deed) {
                    (Lesson::Arcs | Lesson::Wind, Suggestion::Steer(_))
                    | (_, Suggestion::Rig(_)) => stay,
                    (Lesson::Raking | Lesson::Submarines, _) => charge(),
                    (Lesson::Water, _) if view.turn().phase == Phase::Move => stay,
                    (Lesson::Water, _) => vec![Order::Commit],
                    (Lesson::Orbit, Suggestion::Steer(_)) => {
                        vec![Order::Burn { ship: ship.id, burn: Burn::coast(ship.position.facing) }]
                    }
                    _ => pupil.orders_for(deed),
                }
            });
            pupil.has_won()
        });
        let wins = wins.count() as u64;
        assert!(wins <= SEEDS / 4, "{} was won {wins} times in {SEEDS}", scenario.id);
    }
}

#[test]
fn after_any_orders_and_undoing_the_advice_can_be_followed() {
    for scenario in lessons() {
        let mut undone = 0;
        for seed in 0..SEEDS / 2 {
            let mut pupil = Pupil::new(&scenario, seed);
            for step in 0.. {
                let Some(advice) = pupil.advice() else { break };
                assert!(step < MOST_STEPS as u64, "{} never ends", scenario.id);
                let (orders, view) = (pupil.orders_for(&advice.deed), pupil.view());
                assert!(!orders.is_empty() && !advice.why.is_empty());
                for order in &orders {
                    assert_eq!(
                        view.check(Side::Blue, order),
                        Ok(()),
                        "{}: {advice:?}",
                        scenario.id
                    );
                }
                let whim = ironwake_rules::seed_of_run(seed, step);
                let mut stray = AiPlayer::new(Player::Random, whim).decide(view);
                stray.truncate(1);
                match whim % 4 {
                    0 => {
                        undone += u32::from(pupil.host.request(&pupil.seat, Request::Undo).is_ok())
                    }
                    1 => pupil.give(orders),
                    _ => pupil.give(stray),
                }
            }
            assert!(pupil.host.turn().verdict.is_some(), "{} {seed} fell silent", scenario.id);
        }
        assert!(undone > 0, "{} had nothing undone", scenario.id);
    }
}
