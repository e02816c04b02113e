//! What the map shows, and that it can be worked with fingers.

use bevy::prelude::{Transform, Vec2};
use bevy_egui::egui::{Key, PointerButton, TouchPhase, vec2};
use ironwake_content::{Library, document::Source};
use ironwake_host::Game;
use ironwake_rules::{
    Course, Facing, Hex, Order, Phase, Player, ShipEvent, ShipId, Side, SpecialOrder,
};

use super::table::Table;
use crate::{
    app::Launch,
    battle::{
        session::Cue,
        world::{MapCamera, ShipSprite},
    },
};

const SHIP: ShipId = ShipId(0);
const ENEMY: ShipId = ShipId(1);

/// `rest` has the map and both sides. Both are played by hand.
fn game(rest: &str) -> Game {
    let text = format!("name = \"Trial\"\n{rest}");
    let scenario = Library::builtin().read_scenario(&Source::new("trial.toml", &text));
    Game::new(scenario.into_result().unwrap().setup.into(), 1, [Player::Human; 2])
}

fn duel([ours, theirs]: [&str; 2], enemy_at: [i32; 2]) -> Game {
    game(&format!(
        r#"map = {{ kind = "sea", width = 25, height = 17 }}
        blue.ships = [
          {{ name = "Ours", class = "{ours}", at = [0, 0], facing = "N" }},
        ]
        orange.ships = [{{ name = "Theirs", class = "{theirs}", at = {enemy_at:?}, facing = "SE" }}]"#
    ))
}

/// Every ship holds still and holds its fire, except as `orders` say, until `is_enough`.
fn play(mut game: Game, orders: &[Order], is_enough: impl Fn(&Game) -> bool) -> Game {
    while !is_enough(&game) {
        let side = game.battle().turn().to_act.unwrap();
        for order in orders {
            _ = game.submit(side, order.clone());
        }
        let (view, turn) = (game.battle().view(side), *game.battle().turn());
        if turn.to_act == Some(side) && !is_enough(&game) {
            let next = view.fleet(side).find(|ship| ship.awaits_move());
            let order = next.map(|ship| Order::Move { ship: ship.id, course: Course::default() });
            let order = order.filter(|_| turn.phase == Phase::Move).unwrap_or(Order::Commit);
            game.submit(side, order).unwrap();
        }
    }
    game
}

/// Blue is to move, and Orange has or has not.
fn blues_move(game: Game, is_last: bool, orders: &[Order]) -> Game {
    play(game, orders, |game| {
        let turn = game.battle().turn();
        (turn.phase, turn.to_act) == (Phase::Move, Some(Side::Blue))
            && (turn.initiative == Side::Blue) == is_last
    })
}

fn sit_down(game: Game) -> Table {
    let mut table = Table::new(Launch::Battle(game.into()));
    table.settings().hand_over = false;
    table.wait(10);
    if table.session().curtain().is_some() {
        table.press(Key::R);
    }
    table.until(|table| table.commander().is_some());
    table.wait(10);
    table
}

fn camera(table: &Table) -> MapCamera {
    table.app.world().resource::<MapCamera>().clone()
}

fn tap_for(table: &mut Table, hex: Hex, frames: usize) {
    let at = table.hex(hex);
    table.touch(0, TouchPhase::Start, at);
    table.wait(frames);
    table.touch(0, TouchPhase::End, at);
    table.wait(4);
}

fn tap(table: &mut Table, hex: Hex) {
    tap_for(table, hex, 1);
}

#[test]
fn the_ghost_tells_of_raking_fire_and_of_what_hangs_on_moves_to_come() {
    let mut table = sit_down(blues_move(duel(["vigilant"; 2], [0, -5]), true, &[]));
    table.point(table.hex(Hex::new(0, -1)));
    ["You deal", " damage to Theirs", " damage, raked"].iter().for_each(|it| table.expect(it));
    assert!(!table.shows("If caught") && !table.shows("if it stays"), "{:?}", table.texts());

    let mut table = sit_down(blues_move(duel(["vigilant"; 2], [0, -5]), false, &[]));
    table.point(table.hex(Hex::new(0, -1)));
    for words in ["if it stays", "nothing so far", "If caught", "Theirs has yet to move"] {
        table.expect(words);
    }
}

#[test]
fn running_torpedoes_are_on_the_map_and_count_against_a_hex() {
    let game = duel(["vigilant", "jackal"], [-4, 0]);
    let weapons = &game.battle().view(Side::Blue).class(ENEMY).weapons;
    let weapon = weapons.iter().position(|it| it.torpedo).unwrap();
    let aim = Order::Aim { ship: ENEMY, weapon, target: Some(SHIP) };
    let game = play(game, &[aim], |game| {
        let view = game.battle().view(Side::Blue);
        view.map_state().torpedoes().count() > 0 && view.turn().to_act == Some(Side::Blue)
    });
    let mut table = sit_down(game);
    table.expect("torpedoes: here this round");
    table.point(table.hex(Hex::new(0, -1)));
    table.expect(" of that");
    table.point(table.hex(Hex::new(0, -6)));
    assert!(table.shows("You take") && !table.shows("of that"), "{:?}", table.texts());
}

#[test]
fn a_ship_in_its_own_smoke_is_said_to_be() {
    let course = Course { special: Some(SpecialOrder::MakeSmoke), ..Course::default() };
    let smoke = [Order::Move { ship: ENEMY, course }];
    let game = play(duel(["vigilant"; 2], [4, -2]), &[], |game| {
        game.battle().turn().initiative == Side::Blue
    });
    let mut table = sit_down(blues_move(game, true, &smoke));
    ["Smoke, ", "Theirs In smoke"].iter().for_each(|it| table.expect(it));
    table.point(table.hex(Hex::new(0, -1)));
    assert_eq!(table.texts().iter().filter(|it| *it == "nothing").count(), 2);
}

#[test]
fn in_a_melee_no_word_sits_on_a_ship() {
    let ships = |side: &str, odd: i32| {
        let hexes = Hex::ZERO.range(3).filter(|hex| (hex.x - hex.y).rem_euclid(3) == odd);
        let ship = |(index, hex): (usize, Hex)| {
            let (class, facing) =
                (["sovereign", "resolute", "kestrel"][index % 3], Facing::ALL[index % 6]);
            format!(
                r#"{{ name = "{side} {index}", class = "{class}", at = {:?}, facing = "{facing}" }}"#,
                hex.to_array()
            )
        };
        hexes.enumerate().map(ship).collect::<Vec<_>>().join(", ")
    };
    let map = r#"map = { kind = "sea", width = 25, height = 17 }"#;
    let (ours, theirs) = (ships("Ours", 0), ships("Theirs", 1));
    let mut table =
        sit_down(game(&format!("{map}\nblue.ships = [{ours}]\norange.ships = [{theirs}]")));
    let (mut names, mut odds) = (0, 0);
    for hex in Hex::ZERO.range(4) {
        table.point(table.hex(hex));
        let (camera, texts) = (camera(&table), table.placed_texts());
        let world = table.app.world_mut();
        for (vessel, place) in world.query::<(&ShipSprite, &Transform)>().iter(world) {
            let rim = vessel.drawing.outline.iter().map(|&it| 0.9 * Vec2::from(it));
            let points = rim.chain([Vec2::ZERO]).map(|it| place.transform_point(it.extend(0.0)));
            for point in points.map(|it| camera.project(it.truncate())) {
                let over = texts.iter().find(|(_, rect)| rect.contains(point));
                assert_eq!(over, None, "{:?} with the pointer at {hex:?}", vessel.id);
            }
        }
        let on_the_map = texts.iter().filter(|(_, rect)| camera.clear.contains_rect(*rect));
        names += on_the_map.filter(|(text, _)| text.starts_with("Theirs ")).count();
        odds += texts.iter().filter(|(text, _)| text.contains(" × ") && text.contains('%')).count();
    }
    assert!(names > 100 && odds > 0, "{names} names and {odds} tags were seen");
}

#[test]
fn in_orbit_no_two_marks_overlap_and_a_far_off_exit_has_no_sign() {
    let signs = |velocity: [i32; 2], bodies: &str, sign: &str| {
        let mut table = sit_down(game(&format!(
            r#"map = {{ kind = "orbit", width = 41, height = 41, bodies = [{bodies}] }}
            blue.ships = [
              {{ name = "Ours", class = "anvil", at = [0, 0], facing = "N", velocity = {velocity:?} }},
              {{ name = "Ours too", class = "anvil", at = [1, -1], facing = "N" }},
            ]
            orange.ships = [{{ name = "Theirs", class = "anvil", at = [0, -3], facing = "N" }}]"#
        )));
        table.expect("Coasting: ");
        table.press(Key::F);
        let mut texts = table.placed_texts();
        texts.retain(|(_, rect)| camera(&table).clear.contains_rect(*rect));
        for (index, (text, rect)) in texts.iter().enumerate() {
            let under = texts[..index].iter().find(|(_, other)| other.intersects(*rect));
            assert_eq!(under, None, "under “{text}”");
        }
        texts.iter().filter(|(text, _)| text == sign).count()
    };
    assert_eq!(signs([0, -1], "", "→"), 0);
    assert!(signs([0, -8], "", "→") > 5);
    assert!(signs([1, 0], "{ at = [5, 0] }", "×") > 5);
}

#[test]
fn the_camera_opens_on_the_goal_as_well_as_the_ships() {
    let table = sit_down(game(
        r#"map = { kind = "sea", width = 41, height = 25 }
        blue.ships = [{ name = "Ours", class = "vigilant", at = [-10, 5], facing = "SE" }]
        blue.goals = [{ kind = "hold", at = [15, 0], radius = 2, points = 30 }]
        orange.ships = [{ name = "Theirs", class = "vigilant", at = [-6, 0], facing = "N" }]"#,
    ));
    let camera = camera(&table);
    for hex in Hex::new(15, 0).range(2).chain([Hex::new(-10, 5), Hex::new(-6, 0)]) {
        let at = table.hex(hex);
        assert!(
            table.window().contains(at) && camera.panels().all(|it| !it.contains(at)),
            "{hex:?}"
        );
    }
}

#[test]
fn a_finger_sees_each_move_and_each_aim_before_it_gives_it() {
    let mut table = sit_down(blues_move(duel(["vigilant"; 2], [4, -3]), true, &[]));
    let pose = |table: &Table| table.playback().view().ship(SHIP).position.pose();
    tap(&mut table, Hex::new(4, -3));
    ["Its next move", "Fires to ", "Lookout "].iter().for_each(|it| table.expect(it));

    let (to, turned) = (Hex::new(0, -1), Facing::NE);
    for hex in [Hex::new(0, -4), to, to + turned.ahead()] {
        tap(&mut table, hex);
        table.expect("You take");
        assert_eq!(pose(&table).hex, Hex::ZERO);
    }
    tap(&mut table, to);
    assert_eq!((pose(&table).hex, pose(&table).facing), (to, turned));

    table.until_asked_for(Phase::Fire);
    table.wait(10);
    let aims = |table: &Table| table.playback().view().attacks(SHIP).count();
    tap(&mut table, Hex::new(4, -3));
    assert!(table.shows("Hits on a d12") && aims(&table) == 0, "{:?}", table.texts());
    tap(&mut table, Hex::new(4, -3));
    assert!(aims(&table) > 0);
    tap_for(&mut table, Hex::new(4, -3), 12);
    assert_eq!(aims(&table), 0);
}

#[test]
fn no_name_covers_an_arrow_that_picks_a_facing() {
    let mut table = sit_down(blues_move(duel(["vigilant"; 2], [1, -3]), true, &[]));
    let name = |table: &Table| {
        let mut texts = table.placed_texts().into_iter();
        let map = camera(table).clear;
        texts.find(|(text, rect)| text == "Theirs" && map.contains_rect(*rect)).map(|it| it.1)
    };
    let (tag, mut hidden) = (name(&table).unwrap(), 0);
    for hex in Hex::new(1, -3).ring(1) {
        table.click_at(table.hex(hex));
        table.point(table.hex(hex));
        hidden += usize::from(name(&table).is_none());
        let arrow = table.hex(hex).lerp(table.hex(hex + Facing::N.ahead()), 0.78);
        assert!(name(&table).is_none() || !tag.contains(arrow), "at {hex:?}");
        for pressed in [true, false] {
            table.hold(table.hex(hex), PointerButton::Secondary, pressed);
        }
        table.wait(2);
        assert_eq!(name(&table), Some(tag));
    }
    assert!(hidden > 0);
}

#[test]
fn one_finger_pans_even_from_a_lit_hex_and_two_zoom() {
    let mut table = sit_down(blues_move(duel(["vigilant"; 2], [4, -3]), true, &[]));
    let (lit, step) = (Hex::new(0, -2), vec2(20.0, 0.0));
    let (from, zoom) = (table.hex(lit), camera(&table).zoom());
    for (phase, steps) in [
        (TouchPhase::Start, 0.0),
        (TouchPhase::Move, 1.0),
        (TouchPhase::Move, 2.0),
        (TouchPhase::End, 2.0),
    ] {
        table.touch(0, phase, from + steps * step);
        table.wait(1);
    }
    table.wait(2);
    assert!(table.hex(lit).distance(from + 2.0 * step) < 1.0, "{:?} from {from:?}", table.hex(lit));

    let middle = table.hex(lit);
    let phases = [
        (TouchPhase::Start, 2.0),
        (TouchPhase::Move, 2.0),
        (TouchPhase::Move, 3.0),
        (TouchPhase::Move, 4.0),
        (TouchPhase::End, 4.0),
    ];
    for (phase, steps) in phases {
        table.touch(0, phase, middle - steps * step);
        table.touch(1, phase, middle + steps * step);
        table.wait(1);
    }
    table.wait(2);
    assert!((camera(&table).zoom() / zoom - 2.0).abs() < 0.01, "{}", camera(&table).zoom());
    assert!(table.hex(lit).distance(middle) < 1.0, "{:?} from {middle:?}", table.hex(lit));
    assert!(table.playback().view().ship(SHIP).awaits_move());
}

#[test]
fn orders_torpedoes_and_the_wind_are_called_out() {
    let mut table = sit_down(duel(["vigilant"; 2], [8, -4]));
    let news = [
        (ShipEvent::Boarded { target: SHIP }, "Grapnels away"),
        (ShipEvent::LaunchedTorpedoes { weapon: 0, target: SHIP }, "Torpedoes away"),
        (ShipEvent::Ordered(SpecialOrder::Brace), "Brace"),
        (ShipEvent::WindVeered(Facing::NE), "The wind veers to NE"),
    ];
    for (event, words) in news {
        assert!(!table.shows(words), "{words}");
        table.app.world_mut().write_message(Cue { ship: ENEMY, event });
        table.wait(2);
        table.expect(words);
    }
}
