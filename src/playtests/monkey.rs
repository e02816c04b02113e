//! Random clicks, drags, keys and resizes. `IRONWAKE_MONKEY=50` makes each run 50 times as long.

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase};
use ironwake_content::GAME_EXTENSION;
use ironwake_host::{Game, Record};
use ironwake_rules::Player;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::table::{Table, game};
use crate::{
    app::Launch,
    battle::session::{BattleOpened, Origin, Session, StartBattle},
    settings::Pace,
    state::{Dialog, Screen},
};

const ACTIONS: usize = 150;
const KEYS: [Key; 34] = {
    use Key::*;
    [
        Space, Space, Space, Enter, Enter, Escape, Tab, ArrowUp, ArrowDown, ArrowLeft, ArrowRight,
        R, R, N, T, W, A, E, D, B, H, Z, F, Minus, Equals, Backspace, Num1, Num2, Num3, Num4, Num5,
        C, L, Y,
    ]
};
const TYPINGS: [&str; 6] = ["0", "-1", "99999999999", "3D10 + 2", "../<b>&\"", "Ж"];
const WINDOWS: [(f32, f32); 6] =
    [(1280.0, 720.0), (1280.0, 720.0), (2560.0, 1440.0), (640.0, 900.0), (90.0, 40.0), (1.0, 1.0)];

fn laps() -> u64 {
    std::env::var("IRONWAKE_MONKEY").map_or(1, |laps| laps.parse().unwrap())
}

fn meddle(table: &mut Table, rng: &mut Xoshiro256PlusPlus) {
    let anywhere = |table: &Table, rng: &mut Xoshiro256PlusPlus| {
        table.window().lerp_inside(egui::vec2(rng.random(), rng.random()))
    };
    // Most buttons are where some text is.
    let on_text = table.placed_texts().choose(rng).map(|(_, rect)| rect.center());
    let at = on_text.filter(|_| rng.random_bool(0.6)).unwrap_or_else(|| anywhere(table, rng));
    match rng.random_range(0..100) {
        0..50 => table.click_at(at),
        50..80 => table.press(*KEYS.choose(rng).unwrap()),
        80..90 => {
            let button = *[PointerButton::Primary, PointerButton::Secondary].choose(rng).unwrap();
            let to = if rng.random() { at } else { anywhere(table, rng) };
            table.point(at);
            table.hold(at, button, true);
            table.wait(1);
            table.point(to);
            table.hold(to, button, false);
        }
        90..94 => {
            let delta = egui::vec2(0.0, rng.random_range(-600.0..600.0));
            table.send(Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta,
                phase: TouchPhase::Move,
                modifiers: Modifiers::NONE,
            });
        }
        94..98 => table.send(Event::Text((*TYPINGS.choose(rng).unwrap()).to_owned())),
        _ => {
            let (width, height) = *WINDOWS.choose(rng).unwrap();
            table.resize(width, height);
        }
    }
    table.wait(1);
    // It would dial whatever was typed, or host on the local network.
    if *table.app.world().resource::<State<Dialog>>() == Dialog::Invite {
        table.app.world_mut().resource_mut::<NextState<Dialog>>().set(Dialog::None);
        table.wait(2);
    }
}

fn screen(table: &Table) -> Screen {
    **table.app.world().resource::<State<Screen>>()
}

/// The record of each battle as it was last seen on screen, if an order was given in it there.
#[derive(Resource, Default)]
struct Played {
    earlier: Vec<Record>,
    on_screen: Option<Record>,
}

fn sit_down() -> Table {
    let open = |_: On<BattleOpened>, mut played: ResMut<Played>, session: Res<Session>| {
        let Played { earlier, on_screen } = &mut *played;
        earlier.extend(on_screen.take());
        // One that is continued is the same battle still.
        let again = earlier.iter().position(|it| it == session.game().record());
        *on_screen = again.filter(|_| session.is_live()).map(|it| earlier.remove(it));
    };
    let watch = |mut played: ResMut<Played>, session: Res<Session>| {
        let record = session.game().record();
        let has_a_file =
            matches!(session.origin(), Origin::Skirmish | Origin::Shipyard | Origin::Builder);
        if has_a_file && session.has_changed() && played.on_screen.as_ref() != Some(record) {
            played.on_screen = Some(record.clone());
        }
    };
    let mut table = Table::new(Launch::Title);
    table.app.init_resource::<Played>().add_observer(open);
    table.app.add_systems(Last, watch.run_if(resource_exists::<Session>));
    table
}

/// Every battle played has a file to itself with its last order in it. Gives their number.
fn nothing_is_lost(mut table: Table) -> usize {
    table.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Shipyard);
    table.wait(1);
    let home = &table.home;
    let folders = [home.saves(), home.replays(), home.deleted()];
    let paths = folders.iter().flat_map(|folder| home.list(folder, GAME_EXTENSION));
    let mut files: Vec<_> = paths.map(|path| Game::load(home, &path).unwrap()).collect();
    let Played { earlier, on_screen } = table.app.world().resource();
    for record in earlier.iter().chain(on_screen) {
        let Some(file) = files.iter().position(|it| it.record() == record) else {
            panic!("no file has {} after {} orders", record.setup.name, record.orders.len());
        };
        files.remove(file);
    }
    earlier.iter().chain(on_screen).count()
}

#[test]
fn no_screen_panics() {
    let screens = [
        Screen::Title,
        Screen::Scenarios,
        Screen::Load,
        Screen::Files,
        Screen::Shipyard,
        Screen::Skirmish,
        Screen::Campaign,
        Screen::Referee,
    ];
    for seed in 0..laps() {
        let (mut table, rng) = (sit_down(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        for start in screens {
            for action in 0..ACTIONS {
                if action % 30 == 0 && screen(&table) != start {
                    table.app.world_mut().resource_mut::<NextState<Screen>>().set(start);
                    table.app.world_mut().resource_mut::<NextState<Dialog>>().set(Dialog::None);
                }
                meddle(&mut table, rng);
            }
        }
        nothing_is_lost(table);
    }
}

#[test]
fn no_battle_panics_or_sticks() {
    use Player::{Ensign, Human};
    let battles = [
        ("wolf-pack", [Human, Human]),
        ("air-strike", [Human, Ensign]),
        ("prize-crew", [Ensign, Human]),
        ("iron-and-oak", [Human, Ensign]),
    ];
    for seed in 0..laps() {
        let (mut table, rng) = (sit_down(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        for (scenario, players) in battles {
            table.settings().pace = *[Pace::Fast, Pace::Instant].choose(rng).unwrap();
            for action in 0..ACTIONS {
                if action == 0 || screen(&table) != Screen::Battle {
                    StartBattle::new(game(scenario, players), Origin::Skirmish)
                        .apply(table.app.world_mut());
                }
                meddle(&mut table, rng);
            }
            if screen(&table) == Screen::Battle && table.session().origin() == Origin::Skirmish {
                table.app.world_mut().resource_mut::<NextState<Dialog>>().set(Dialog::None);
                table.until(|table| {
                    table.commander().is_some()
                        || table.session().curtain().is_some()
                        || table.turn().verdict.is_some()
                });
            }
        }
        assert!(nothing_is_lost(table) > 1, "too few battles were played to lose one");
    }
}
