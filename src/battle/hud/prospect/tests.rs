use ironwake_content::{Library, document::Source};
use ironwake_rules::{Class, Course, Event, Finish, Reach, Round, Setup, ShipEvent, Side, Step};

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
        orange.goals = [{{ kind = "hold_out" }}]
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
    while let (Some(side), Phase::Fire) = (battle.turn().to_act, battle.turn().phase)
        && battle.turn().round == Round(1)
    {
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
    let tag = salvos.first().map_or(String::new(), |(_, attacks, _)| tag(attacks));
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
fn every_hex_is_rated_in_time_and_as_its_ghost_would_have_it() {
    let mut battle = about_to_move("vigilant", [8, 0]);
    let mut setup = Setup::clone(battle.setup());
    let battery = Class { speed: 0, ..Class::clone(&setup.unit(SHIP).class) };
    setup.units[TARGET.index()].class = battery.into();
    battle = Battle::new(&setup.into(), 1);
    hold_the_target(&mut battle);
    let (view, mut reach) = (battle.view(Side::Blue), Reach::default());
    let choices = Choices::new(view, view.ship(SHIP), Manner::Plain, None, &mut reach);
    let mut prospects = Prospects::default();
    let mut frame = |_| prospects.tiles(view, &choices, Manner::Plain, None).to_vec();
    let tiles = (0..10).map(&mut frame).last().unwrap();
    let mut levels = Vec::new();
    for MoveHex { choice, danger } in tiles {
        let threat = &prospects.after(view, choices.ship, choices.order(choice)).threat;
        assert_eq!(danger, Some(Danger::of(threat)), "{:?}", choice.pose);
        levels.extend(danger.map(|it| it.at_worst));
    }
    assert!(levels.iter().min() < levels.iter().max(), "{levels:?}");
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
    let [up, down] = [Finish::Stay, Finish::Dive].map(|it| checked_tag("eel", [3, 0], false, it));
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
