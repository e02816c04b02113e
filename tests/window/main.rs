//! A copy of the binary, started from an empty folder in a real window and given real clicks.
//!
//! They need an X display of 1280×720, `xdotool` and ImageMagick, so they run only on request.

#![cfg(target_os = "linux")]

mod desk;

use desk::{Desk, Point};
use ironwake_rules::{Order, Round, Side};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const SCENARIO: &str = include_str!("../fixtures/point-blank.toml");

const BATTLE: Point = (200, 212);
const OWN_SCENARIO: Point = (120, 230);
const START: Point = (1085, 680);
/// On the edge of the first ship's chip, and on the dot that says that it needs orders.
const FIRST_SHIP: Point = (90, 58);
const NEEDS_ORDERS: Point = (165, 70);
/// With the whole map shown.
const HEX_AHEAD: Point = (642, 320);
const BEYOND_IT: Point = (642, 268);
const ENEMY: Point = (850, 328);
const AIM_ALL: Point = (410, 690);
const FIRE: Point = (1120, 690);
const TITLE_PANEL: Point = (30, 48);
const BESIDE_PANELS: Point = (4, 300);
/// On the brass edge of Lessons, which the title offers a new player.
const TITLE: Point = (200, 235);

#[test]
#[ignore = "needs a display"]
fn a_round_is_played_by_real_clicks() {
    let mut desk = Desk::new();
    desk.keep("scenarios/point-blank.toml", SCENARIO);
    desk.open(&[]);
    desk.wait_for_brass(TITLE);
    desk.click(BATTLE);
    desk.wait_for_brass(START);
    desk.click(OWN_SCENARIO);
    desk.click(START);
    desk.wait_for_brass(NEEDS_ORDERS);
    desk.xdotool("key f sleep 1");
    desk.click(HEX_AHEAD);
    desk.click(BEYOND_IT);
    desk.wait_for_brass(AIM_ALL);
    desk.click(ENEMY);
    desk.wait_for_brass(FIRE);
    desk.click(FIRE);

    // The seed is new each time, and a lucky salvo ends the battle.
    let game = desk.wait_for_autosave(|game| {
        let turn = game.battle().turn();
        turn.round == Round(2) || turn.verdict.is_some()
    });
    let orders = game.record().orders.iter().filter(|given| given.side == Side::Blue);
    let orders: Vec<_> = orders.map(|given| &given.order).collect();
    let [Order::Move { course, .. }, Order::Aim { target: Some(_), .. }, .., Order::Commit] =
        &orders[..]
    else {
        panic!("{orders:?}");
    };
    assert!(!course.steps.is_empty());
}

#[test]
#[ignore = "needs a display"]
fn the_world_and_the_panels_are_drawn_at_high_quality() {
    let is_sea: fn([u8; 3]) -> bool = |[red, _, blue]| blue > red.saturating_add(25);
    let is_space: fn([u8; 3]) -> bool = |pixel| (1..32).contains(&pixel[0]);
    for (scenario, is_backdrop) in [("duel", is_sea), ("high-orbit", is_space)] {
        let mut desk = Desk::new();
        desk.keep("settings.toml", "version = 1\nquality = \"high\"\n");
        desk.open(&["play", scenario, "--seed", "1"]);
        desk.wait_for_brass(FIRST_SHIP);
        // A little of the world shows through it.
        let is_panel: fn([u8; 3]) -> bool =
            |pixel| pixel.into_iter().zip([17, 27, 36]).all(|(it, own)| it.abs_diff(own) <= 3);
        desk.wait_for_pixel("a panel", TITLE_PANEL, is_panel);
        desk.wait_for_pixel("the backdrop", BESIDE_PANELS, is_backdrop);
        assert_eq!(desk.close(), "", "it has nothing to complain of");
    }
}

#[test]
#[ignore = "needs a display"]
fn random_clicks_keys_and_resizes_do_not_bring_it_down() {
    let (mut desk, mut rng) = (Desk::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    desk.open(&["play", "the-narrows", "--seed", "1"]);
    desk.wait_for_brass(FIRST_SHIP);
    for step in 0..120 {
        let (x, y) = (rng.random_range(0..1280), rng.random_range(50..720));
        let key =
            ["space", "a", "z", "1", "4", "c", "l", "Return", "Left", "Up", "n", "t", "h", "f"]
                .choose(&mut rng)
                .unwrap();
        desk.xdotool(&format!(
            "mousemove {x} {y} sleep 0.05 click {} key {key}",
            [1, 1, 3, 4, 5].choose(&mut rng).unwrap()
        ));
        if step % 30 == 29 {
            desk.resize((rng.random_range(1..400), rng.random_range(1..200)));
            desk.resize((1280, 720));
        }
    }
    desk.wait_for_autosave(|game| !game.record().orders.is_empty());
    assert_eq!(desk.close(), "", "it has nothing to complain of");
}

#[test]
#[ignore = "needs a display"]
fn the_frame_benchmark_plays_a_battle_out_and_reports() {
    let desk = Desk::new();
    desk.keep("settings.toml", "pace = \"fast\"\nquality = \"low\"\n");
    let report = desk.time_frames(&["play", "duel", "--sides", "ensign,ensign", "--seed", "1"]);
    assert!(report.contains("Work in salvos: ") && !report.contains(": 0 frames"), "{report}");
}

#[test]
#[ignore = "needs a display"]
fn with_no_driver_it_says_what_to_install() {
    let said = Desk::new().refusal(|command| {
        command.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json")
    });
    assert!(
        said.contains("no usable graphics driver") && said.contains("mesa-vulkan-drivers"),
        "{said}"
    );
}

#[test]
fn with_no_display_it_names_the_commands_that_need_none() {
    let said =
        Desk::new().refusal(|command| command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"));
    assert!(said.contains("no display") && said.contains("drill, sim"), "{said}");
}
