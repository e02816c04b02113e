use std::collections::BTreeSet;

use bevy::prelude::default;
use bevy_egui::egui::Key;
use ironwake_content::Home;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use strum::VariantArray;

use super::{Action, Keys, Pace, Quality, Settings, file};

fn home_with(text: &str) -> Home {
    let home = Home::in_memory();
    home.write(&home.settings(), text).unwrap();
    home
}

fn read(text: &str) -> (Settings, Vec<String>) {
    file::read(&home_with(text))
}

fn undo_on(key: Key) -> Keys {
    let mut keys = Keys::default();
    keys.bind(Action::Undo, key);
    keys
}

#[track_caller]
fn assert_start_with(notices: &[String], starts: &[&str]) {
    assert_eq!(notices.len(), starts.len(), "{notices:?}");
    for (notice, start) in notices.iter().zip(starts) {
        assert!(notice.starts_with(start), "{notice}");
    }
}

#[test]
fn version_1_opens_whole_however_it_was_saved() {
    let text = include_str!("../../tests/fixtures/settings-v1.toml");
    let expected =
        Settings { pace: Pace::Fast, quality: Quality::Low, keys: undo_on(Key::U), ..default() };
    for text in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        assert_eq!(read(&text), (expected.clone(), vec![]));
    }
}

#[test]
fn every_setting_comes_back_as_it_was_written() {
    let settings = Settings {
        web_address: "https://example.org/ironwake/".into(),
        server_address: "https://example.org/".into(),
        ui_scale: 150,
        full_screen: true,
        pace: Pace::Slow,
        reduced_motion: true,
        quality: Quality::Low,
        effects_volume: 0,
        ambience_volume: 100,
        hand_over: false,
        keys: undo_on(Key::A),
    };
    assert_eq!(read(&file::to_text(&settings).unwrap()), (settings, vec![]));
}

#[test]
fn no_version_is_version_1() {
    let expected = Settings { pace: Pace::Fast, keys: undo_on(Key::U), ..default() };
    let text = include_str!("../../tests/fixtures/settings-no-version.toml");
    assert_eq!(read(text), (expected, vec![]));
}

#[test]
fn one_bad_line_keeps_the_rest() {
    let expected = Settings { quality: Quality::Low, keys: undo_on(Key::U), ..default() };
    for bad in ["pace = 'warp'", "pace = fast", "pace =", "ui_scale = 900", "hand_over = 1", "a b"]
    {
        let (settings, notices) = read(&format!("quality = 'low'\n{bad}\n[keys]\nundo = 'U'"));
        assert_eq!(settings, expected, "{bad}");
        assert_start_with(&notices, &["settings.toml:2: "]);
    }
}

#[test]
fn each_unknown_key_gets_a_notice() {
    let (_, notices) = read(include_str!("../../tests/fixtures/settings-typo.toml"));
    let paec = "settings.toml:2: unknown key `paec`; did you mean `pace`?";
    assert_start_with(&notices, &[paec, "settings.toml:4: `undo` must be a key"]);
    assert_start_with(&read("[keys]\nudno = 'U'").1, &["settings.toml:2: unknown key `udno`"]);
}

#[test]
fn problems_that_do_not_fit_on_screen_are_counted() {
    let (_, notices) = read("a = 1\nb = 1\nc = 1\nd = 1\ne = 1\nf = 1");
    assert_eq!(notices[3..], ["settings.toml has 3 more problems."]);
}

#[test]
fn a_clash_gets_a_notice() {
    let (settings, notices) = read(include_str!("../../tests/fixtures/settings-clash.toml"));
    assert_eq!((settings.pace, settings.keys), (Pace::Instant, undo_on(Key::A)));
    assert_start_with(&notices, &["settings.toml:5: A is bound twice, to `undo` and `aim_all`"]);
    let (_, notices) = read("[keys]\nhint = 'U'\nundo = 'U'");
    assert_start_with(&notices, &["settings.toml:3: U is bound twice, to `hint` and `undo`"]);
}

#[test]
fn no_file_gives_one_key_two_actions() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let mut text = "[keys]\n".to_owned();
        for action in Action::VARIANTS.sample(&mut rng, 6) {
            let key = ["A", "Z", "H", "E", "U", "Space", "Tab"].choose(&mut rng).unwrap();
            text += &format!("{} = '{key}'\n", action.as_ref());
        }
        let keys = read(&text).0.keys;
        let used: BTreeSet<_> = Action::VARIANTS.iter().map(|&action| keys.of(action)).collect();
        assert!(used.len() == Action::VARIANTS.len() && !used.contains(&Key::Tab), "{text}");
    }
}

#[test]
fn a_newer_file_or_one_that_is_not_text_is_kept_aside() {
    for text in ["version = 2\npace = 'fast'", "version = 2\npace = ", "\0"] {
        let home = home_with(text);
        let (settings, notices) = file::read(&home);
        let aside = home.list(home.root(), "toml").remove(0);
        assert!(notices.last().unwrap().contains(aside.to_str().unwrap()), "{notices:?}");
        assert_eq!(home.read_bytes(&aside, 1).unwrap(), text.as_bytes());
        assert_eq!(file::read(&home), (settings, vec![]));
    }
}
