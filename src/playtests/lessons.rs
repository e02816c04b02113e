//! The lessons, played by doing only what the card says.

use bevy_egui::egui::Key;
use ironwake_content::{Library, Progress};
use ironwake_rules::{Order, Player, Side, seed_of_run};

use super::table::Table;
use crate::{app::Launch, battle::lineup::SOLO, settings::Action};

/// No lesson takes as many presses.
const MOST_PRESSES: u64 = 300;

fn lessons() -> Vec<String> {
    let library = Library::builtin();
    library.scenarios().iter().filter(|it| it.tutorial).map(|it| it.id.clone()).collect()
}

/// Waits for the player's turn, and says whether there was one to come.
fn is_asked(table: &mut Table) -> bool {
    table.until(|table| table.commander().is_some() || table.turn().verdict.is_some());
    table.wait(2);
    table.expect("Lesson ");
    table.commander().is_some()
}

/// Presses what the card names, which has to be on screen, or else asks to be shown the move.
fn do_as_told(table: &mut Table) {
    let texts = table.texts();
    match texts.iter().find_map(|text| text.strip_prefix("Press “")?.strip_suffix("”.")) {
        Some(name) => {
            assert!(texts.iter().any(|text| text == name), "no “{name}” among {texts:?}");
            // A tile's name can be a row of the ship's card too, which is farther left.
            let places = table.placed_texts().into_iter().filter(|(text, _)| text == name);
            let tile = places.map(|(_, place)| place.center()).max_by(|a, b| a.x.total_cmp(&b.x));
            table.click_at(tile.unwrap());
        }
        None => {
            assert!(table.shows("the way to face."), "{texts:?}");
            table.click("Show me");
        }
    }
}

#[test]
fn the_title_leads_through_every_lesson_to_the_first_battle() {
    let mut table = Table::new(Launch::Title);
    table.click("Lessons");
    for (number, id) in (1..).zip(lessons()) {
        for presses in 0.. {
            if !is_asked(&mut table) {
                break;
            }
            assert!(presses < MOST_PRESSES, "{id} is stuck at {:?}", table.texts());
            table.expect(&format!("Lesson {number} of 7"));
            do_as_told(&mut table);
        }
        table.until(|table| table.shows("Try again"));
        // The dice are fresh, and one lesson in some hundreds is lost by them.
        let is_won = table.turn().verdict.unwrap().winner == Some(Side::Blue);
        assert_eq!(table.shows("Not this time"), !is_won);
        assert_eq!(
            Progress::read(&table.home).unwrap().best(&id),
            is_won.then_some(Player::Ensign)
        );
        table.click("Next ");
    }
    table.expect("Start the battle");
    assert_eq!(table.missing_glyphs(), "");
}

#[test]
fn no_stray_key_or_undo_makes_the_card_name_what_is_not_there() {
    use Key::*;
    let strays =
        [Z, Z, Space, E, D, B, A, W, T, N, Enter, ArrowUp, Num1, Num2, Num3, Num4, Num5, Num6];
    let mut table = Table::new(Launch::Title);
    for (seed, id) in (0..).zip(lessons()) {
        table.start(super::table::game(&id, SOLO));
        for press in 0.. {
            if !is_asked(&mut table) {
                break;
            }
            assert!(press < MOST_PRESSES, "{id} is stuck at {:?}", table.texts());
            match seed_of_run(seed, press) as usize % (2 * strays.len()) {
                whim if whim < strays.len() => table.press(strays[whim]),
                _ => do_as_told(&mut table),
            }
        }
        table.until(|table| table.shows("Try again"));
    }
}

#[test]
fn the_card_names_a_key_as_it_is_bound_and_has_a_word_for_a_loser() {
    let mut table = Table::battle("first-orbit", SOLO);
    table.settings().keys.bind(Action::Proceed, Key::G);
    while is_asked(&mut table) && !table.shows("Press “Coast (G)”.") {
        do_as_told(&mut table);
    }
    table.press(Key::G);
    let orders = &table.session().game().record().orders;
    assert!(
        orders
            .iter()
            .any(|it| matches!(it.order, Order::Burn { burn, .. } if burn.thrust.ulength() == 0))
    );

    table.start(super::table::game("first-orbit", SOLO));
    while is_asked(&mut table) {
        table.press(Key::G);
    }
    table.until(|table| table.shows("Try again"));
    table.expect("Not this time");
    assert_eq!(Progress::read(&table.home).unwrap().best("first-orbit"), None);
}
