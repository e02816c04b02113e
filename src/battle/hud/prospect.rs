//! The shots that a ship would have after a move. The rules make the move, in an imagined battle.

use std::sync::Arc;

use ironwake_rules::{Attack, Battle, Evasion, Order, Phase, Ship, ShipId, Snapshot, View};

/// Keeps its battle, and its last answer for as long as the pointer rests.
#[derive(Default)]
pub(super) struct Prospects {
    battle: Option<Battle>,
    last: Option<(View, Order, Prospect)>,
}

#[derive(Default)]
pub(super) struct Prospect {
    /// The weapons that could fire from there.
    pub(super) ready: Vec<usize>,
    /// On each enemy where it stands now.
    pub(super) salvos: Vec<(ShipId, Vec<Attack>)>,
}

impl Prospects {
    /// `order` is a move, a burn or a plot for `ship`.
    pub(super) fn after(&mut self, view: &View, ship: &Ship, order: Order) -> &Prospect {
        self.last.take_if(|(seen, given, _)| *given != order || seen != view);
        let battle = &mut self.battle;
        let imagine = || {
            let prospect = imagine(battle, view, ship, &order).unwrap_or_default();
            (view.clone(), order, prospect)
        };
        &self.last.get_or_insert_with(imagine).2
    }
}

fn imagine(
    battle: &mut Option<Battle>,
    view: &View,
    ship: &Ship,
    order: &Order,
) -> Option<Prospect> {
    // A jump is made only once every ship has moved.
    if matches!(order, Order::Burn { burn, .. } if burn.jump) {
        return None;
    }
    let start = Snapshot::imagined(view, 0);
    battle.take_if(|battle| !Arc::ptr_eq(battle.setup(), view.setup()));
    let battle = battle.get_or_insert_with(|| Battle::restored(view.setup(), &start));
    battle.restore(&start);
    battle.submit(ship.side, order.clone()).ok()?;
    // A plotted course is run as the next round opens.
    let is_plot = view.turn().phase == Phase::Fire;
    while is_plot && battle.turn().round == view.turn().round {
        battle.submit(battle.turn().to_act?, Order::Commit).ok()?;
    }
    let after = battle.view(ship.side);
    let ship = after.ship(ship.id);
    let weapons = 0..view.class(ship.id).weapons.len();
    let ready: Vec<_> = weapons.filter(|&weapon| after.check_ready(ship, weapon).is_ok()).collect();
    let salvo = |enemy: &Ship| {
        // The imagined dice must not decide what is left of it.
        let mut target = if is_plot { enemy.clone() } else { after.ship(enemy.id).clone() };
        if is_plot {
            target.activity.evasion = Evasion::Steady;
            target.activity.hidden_since = after.ship(enemy.id).activity.hidden_since;
        }
        let attacks = ready.iter().filter_map(|&weapon| after.attack(ship, weapon, &target).ok());
        Some((enemy.id, attacks.collect::<Vec<_>>())).filter(|(_, attacks)| !attacks.is_empty())
    };
    let in_sight = view.fleet(ship.side.enemy()).filter(|enemy| !view.is_unseen(enemy));
    Some(Prospect { salvos: in_sight.filter_map(salvo).collect(), ready })
}

/// Such as "2 × 75% raking + 2 × 58%", the best chance first.
pub(super) fn tag(attacks: &[Attack]) -> String {
    let mut shots: Vec<_> =
        attacks.iter().map(|it| ((it.chance().percent(), it.hit.raking), it.shots)).collect();
    shots.sort_by(|a, b| b.cmp(a));
    let group = |alike: &[((u32, bool), u32)]| {
        let ((percent, raking), _) = alike[0];
        let count: u32 = alike.iter().map(|(_, shots)| shots).sum();
        format!("{count} × {percent}%{}", if raking { " raking" } else { "" })
    };
    shots.chunk_by(|a, b| a.0 == b.0).map(group).collect::<Vec<_>>().join(" + ")
}

#[cfg(test)]
mod tests {
    use ironwake_content::{Library, document::Source};
    use ironwake_rules::{Course, Event, Finish, ShipEvent, Side, Step};

    use super::*;

    const SAMPLES: u64 = 1500;
    const SHIP: ShipId = ShipId(0);
    const TARGET: ShipId = ShipId(1);

    /// Blue is to move, and the enemy has moved or will stay where it is.
    fn about_to_move(class: &str, at: [i32; 2]) -> Battle {
        let text = format!(
            r#"name = "Range"
            map = {{ kind = "sea", width = 31, height = 15 }}
            blue.ships = [{{ name = "Ship", class = "{class}", at = [0, 0], facing = "SE" }}]
            orange.ships = [{{ name = "Target", class = "packhorse", at = {at:?}, facing = "N" }}]"#
        );
        let scenario = Library::builtin().read_scenario(&Source::new("range.toml", &text));
        let mut battle = Battle::new(&scenario.into_result().unwrap().setup.into(), 1);
        hold_the_target(&mut battle);
        battle
    }

    fn hold_the_target(battle: &mut Battle) {
        _ = battle.submit(Side::Orange, Order::Move { ship: TARGET, course: Course::default() });
    }

    /// The number of shots and of hits that a tag promises.
    fn promised(tag: &str) -> (u32, f64) {
        let groups = tag.split(" + ").filter_map(|group| {
            let (count, rest) = group.split_once(" × ")?;
            Some((count.parse::<u32>().ok()?, rest.split_once('%')?.0.parse::<f64>().ok()?))
        });
        groups.fold((0, 0.0), |(shots, hits), (count, percent)| {
            (shots + count, hits + f64::from(count) * percent / 100.0)
        })
    }

    /// Plays the move and fires everything, and gives the shots and the hits.
    fn play(battle: &mut Battle, order: &Order) -> (u32, u32) {
        battle.submit(Side::Blue, order.clone()).unwrap();
        hold_the_target(battle);
        while let (Some(side), Phase::Fire) = (battle.turn().to_act, battle.turn().phase) {
            for weapon in 0..battle.view(side).class(SHIP).weapons.len() {
                _ = battle.submit(side, Order::Aim { ship: SHIP, weapon, target: Some(TARGET) });
            }
            battle.submit(side, Order::Commit).unwrap();
        }
        let shots = battle.take_entries().into_iter().flat_map(|entry| match entry.event {
            Event::Happened(SHIP, ShipEvent::Fired { shots, .. }) => shots.to_vec(),
            _ => Vec::new(),
        });
        shots.fold((0, 0), |(shots, hits), shot| (shots + 1, hits + u32::from(shot.hit)))
    }

    /// Checks the tag for one hex ahead against the real round, and gives it.
    fn checked_tag(class: &str, at: [i32; 2], evade: bool, finish: Finish) -> String {
        let mut battle = about_to_move(class, at);
        let view = battle.view(Side::Blue).clone();
        let course = Course {
            steps: [Step::Ahead][..].into(),
            special: evade.then_some(ironwake_rules::SpecialOrder::Evade),
            finish,
        };
        let (order, mut prospects) = (Order::Move { ship: SHIP, course }, Prospects::default());
        let salvos = &prospects.after(&view, view.ship(SHIP), order.clone()).salvos;
        let tag = salvos.first().map_or(String::new(), |(_, attacks)| tag(attacks));
        let ((shots, hits), mut sampled) = (promised(&tag), 0);
        battle.set_narrating(true);
        for seed in 0..SAMPLES {
            battle.restart(view.setup(), seed);
            hold_the_target(&mut battle);
            let (fired, hit) = play(&mut battle, &order);
            assert_eq!(fired, shots, "{class} at {at:?}: {tag}");
            sampled += hit;
        }
        // Four standard errors, and the rounding of the percentages.
        let slack = 2.0 * (f64::from(shots) / SAMPLES as f64).sqrt() + 0.005 * f64::from(shots);
        let mean = f64::from(sampled) / SAMPLES as f64;
        assert!((mean - hits).abs() <= slack, "{class} at {at:?}: {mean} hits for {tag}");
        tag
    }

    #[test]
    fn each_shot_is_tagged_with_its_own_chance() {
        let tags: Vec<_> =
            (1..7).map(|it| checked_tag("vigilant", [1, it], false, Finish::Stay)).collect();
        assert!(tags.iter().any(|tag| tag.contains(" + ")), "{tags:?}");
    }

    #[test]
    fn the_tag_counts_the_price_of_evading_and_of_diving() {
        let [steady, evading] =
            [false, true].map(|it| checked_tag("vigilant", [1, 3], it, Finish::Stay));
        assert!(promised(&evading).1 < promised(&steady).1, "{evading} and {steady}");
        let [up, down] =
            [Finish::Stay, Finish::Dive].map(|it| checked_tag("eel", [3, 0], false, it));
        assert!((1..promised(&up).0).contains(&promised(&down).0), "{down} and {up}");
    }

    #[test]
    fn a_plotted_course_is_tagged_with_what_it_leaves_for_the_next_round() {
        let course = |finish| Course { steps: [Step::Ahead][..].into(), special: None, finish };
        let shots = [Finish::Stay, Finish::Surface].map(|finish| {
            let mut battle = about_to_move("eel", [4, 0]);
            battle
                .submit(Side::Blue, Order::Move { ship: SHIP, course: course(Finish::Dive) })
                .unwrap();
            hold_the_target(&mut battle);
            _ = battle.submit(Side::Orange, Order::Commit);
            let (view, mut prospects) = (battle.view(Side::Blue).clone(), Prospects::default());
            let plot = Order::Plot { ship: SHIP, course: Some(course(finish)) };
            let tagged = prospects.after(&view, view.ship(SHIP), plot.clone()).salvos[0].1.clone();
            battle.submit(Side::Blue, plot).unwrap();
            while battle.turn().round == view.turn().round {
                battle.submit(battle.turn().to_act.unwrap(), Order::Commit).unwrap();
            }
            let next = battle.view(Side::Blue);
            let weapons = 0..next.class(SHIP).weapons.len();
            let real =
                weapons.filter_map(|it| next.attack(next.ship(SHIP), it, next.ship(TARGET)).ok());
            assert_eq!(tagged, real.collect::<Vec<_>>());
            tagged.len()
        });
        assert!(shots[0] < shots[1], "only on the surface does the deck gun count");
    }
}
