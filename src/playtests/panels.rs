//! The panels leave the sea in sight, hold still, and say how the battle stands.

use bevy_egui::egui::{Key, Rect, pos2};
use ironwake_content::Library;
use ironwake_report::narration::Tone;
use ironwake_rules::{Phase, Player, Round, ShipEvent, Side};

use super::{
    hot_seat::FRIENDS,
    table::{SQUADRONS, Table, game, written},
};
use crate::battle::world::MapCamera;

const SOLO: [Player; 2] = [Player::Human, Player::Ensign];

fn squadrons(players: [Player; 2]) -> Table {
    let mut table = Table::written(SQUADRONS, players);
    table.settings().hand_over = false;
    table
}

/// Of every fourth point across and down.
fn share_covered(table: &Table) -> f32 {
    let plates = table.plates();
    let points = (0..320).flat_map(|x| (0..180).map(move |y| pos2(x as f32, y as f32) * 4.0));
    let covered = points.filter(|&at| plates.iter().any(|plate| plate.contains(at))).count();
    covered as f32 / (320.0 * 180.0)
}

#[test]
fn they_cover_at_most_a_quarter_of_the_window_and_the_camera_knows_where() {
    let (mut table, mut most) = (squadrons(SOLO), 0.0_f32);
    assert_eq!(table.window().size(), [1280.0, 720.0].into());
    let library = Library::builtin();
    let scenarios =
        library.scenarios().iter().filter(|it| !it.tutorial && it.setup.units.len() < 20);
    for game in scenarios.map(|it| game(&it.id, SOLO)).chain([written(SQUADRONS, SOLO)]) {
        let name = game.record().setup.name.clone();
        table.start(game);
        while table.turn().round < Round(4) && table.turn().verdict.is_none() {
            table.until(|table| table.commander().is_some() || table.turn().verdict.is_some());
            let share = share_covered(&table);
            assert!((0.1..=0.25).contains(&share), "{share} of {name}: {:?}", table.texts());
            most = most.max(share);
            let clear = table.app.world().resource::<MapCamera>().clear;
            let over_the_map = table.plates().into_iter().filter(|it| it.intersects(clear));
            // Only a second row of orders, or a prompt of several lines, rises from the foot.
            assert!(over_the_map.into_iter().all(|it| it.top() > clear.bottom() - 110.0), "{name}");
            if table.turn().phase == Phase::Fire {
                table.press(Key::A);
            }
            table.press(Key::Space);
        }
    }
    println!("at most {most} is covered");
}

#[test]
fn no_button_moves_as_a_round_is_played() {
    let mut table = squadrons(FRIENDS);
    let mut places: Vec<(&str, Rect)> = Vec::new();
    while table.turn().round < Round(3) {
        table.until(|table| table.commander().is_some());
        let names = ["Menu", "Undo", "Hint", "More", "Evade", "Make smoke", "Jury rig…", "Aim all"];
        for (name, place) in names.into_iter().filter_map(|it| Some((it, table.place_of(it)?))) {
            let first = places.iter().find(|(it, _)| *it == name).map_or(place, |it| it.1);
            assert_eq!(first, place, "{name} in {:?}", table.turn());
            places.push((name, place));
        }
        // Opening and closing things is no excuse.
        table.press(Key::C);
        table.press(Key::Space);
    }
    assert!(places.len() > 100, "{places:?}");
}

#[test]
fn a_line_of_the_log_stays_under_the_pointer_as_it_opens() {
    let mut table = squadrons(SOLO);
    while table.turn().round < Round(5) && table.turn().verdict.is_none() {
        table.until(|table| table.commander().is_some() || table.turn().verdict.is_some());
        [Key::A, Key::Space].into_iter().for_each(|key| table.press(key));
    }
    table.press(Key::L);
    table.wait(5);
    let lines = table.placed_texts().into_iter().filter(|(text, _)| text.starts_with("+ "));
    let (line, before) = lines.rev().nth(1).unwrap();
    table.click_at(before.center());
    table.wait(5);
    let after = table.find(&line.replacen('+', "−", 1));
    assert!((after.top() - before.top()).abs() < 1.0, "{before:?}, then {after:?}");
}

#[test]
fn the_top_says_who_moves_last_the_goals_and_the_wind() {
    let mut table = squadrons(SOLO);
    table.until_asked_for(Phase::Move);
    let is_last = table.turn().initiative == Side::Blue;
    table.expect(if is_last { "You move last" } else { "Enemy moves last" });
    table.expect("Hold the zone: 0 of 8 rounds, 15 points a round");
    table.expect("Destroy 3 ships: 0 of 3, 100 points each");
    let weather = table.playback().view().map_state().clone();
    table.expect(&format!("Wind from {}", weather.wind.unwrap()));
    table.expect(&format!("veers to {}", weather.coming_wind.unwrap()));
    table.click("Hold the zone");
    table.expect("It wins with 8 rounds in all");
}

#[test]
fn a_round_with_three_ships_takes_a_dozen_clicks_and_its_summary_names_every_attacker() {
    let mut table = squadrons(FRIENDS);
    while table.turn().round == Round(1) {
        table.until(|table| table.commander().is_some());
        let view = table.playback().view().clone();
        let is_up = |words: &str| {
            view.fleet(Side::Blue).find(|it| table.shows(&format!("{words} {}", view.name(it.id))))
        };
        if table.commander() == Some(Side::Orange) {
            [Key::A, Key::Space].into_iter().for_each(|key| table.press(key));
        } else if let Some(ship) = is_up("Move") {
            let to = ship.position.hex + ship.position.facing.ahead();
            table.click_at(table.hex(to));
            table.click_at(table.hex(to + ship.position.facing.turned(1).ahead()));
        } else if table.shows("Sovereign cannot move") && view.turn().phase == Phase::Move {
            let is_rigged = view.special(&view.ships()[1]).is_some();
            let presses = if is_rigged { &["Hold ("][..] } else { &["Jury rig…", "Engineering"] };
            presses.iter().for_each(|name| table.click(name));
        } else if let Some(ship) = is_up("Aim") {
            let mut enemies = view.fleet(Side::Orange);
            let enemy = enemies.find(|enemy| view.attack(ship, 0, enemy).is_ok()).unwrap();
            table.click_at(table.hex(enemy.position.hex));
        } else {
            table.click_at(table.find("Undo").center() + [0.0, 55.0].into());
        }
        assert!(table.clicks <= 13, "{:?}", table.session().game().record().orders);
    }
    assert!(table.clicks >= 10, "{} clicks cannot have ordered three ships", table.clicks);

    table.until(|table| table.commander().is_some());
    let (record, told) = (table.session().game().record(), table.playback().log(Round(1)));
    let mut salvos = 0;
    for entry in &record.entries {
        let ironwake_rules::Event::Happened(ship, ShipEvent::Fired { target, .. }) = entry.event
        else {
            continue;
        };
        let paragraph = told.iter().find(|it| it.ship == target).unwrap();
        assert!(paragraph.headline.contains(&record.setup.unit(ship).name), "{paragraph:?}");
        salvos += 1;
    }
    assert!(salvos >= 6, "{told:?}");
    let gravest = told.iter().map(|it| it.tone).max().filter(|&tone| tone > Tone::Quiet);
    table.expect(&told.iter().find(|it| Some(it.tone) == gravest).unwrap().brief);
}
