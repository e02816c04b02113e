//! The referee's screen with no window, worked by its keys and its buttons.

use bevy_egui::egui::{Event, Key, Modifiers, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};
use ironwake_content::{Home, Library, document::Source};
use ironwake_rules::Damage;

use super::{desk::Desk, layout, news::DeskEvent};
use crate::ui::theme;

struct Screen {
    harness: Harness<'static, Option<Desk>>,
    home: Home,
}

impl Screen {
    fn in_home(home: Home) -> Self {
        let library = Library::load(&home);
        let desk = Desk::restore(&home, None, &library);
        // The first frame is empty, since fonts take effect on the next.
        let mut harness = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(
            move |ui, desk: &mut Option<Desk>| {
                desk.iter_mut().for_each(|desk| layout::show(ui, desk, &library))
            },
            None,
        );
        theme::install(&harness.ctx);
        *harness.state_mut() = Some(desk);
        harness.run_steps(3);
        Self { harness, home }
    }

    /// Valiant against Regent, both with a failure factor of 20.
    fn new() -> Self {
        let home = Home::in_memory();
        let class = "name = 'Plain'\nkind = 'ship'\nfailures = { factor = 20, dcn = 8 }";
        home.write(&home.classes().join("plain.toml"), class).unwrap();
        let mut screen = Self::in_home(home);
        screen.keys("add plain blue Valiant\nadd plain orange Regent\n");
        screen
    }

    fn desk(&mut self) -> &mut Desk {
        self.harness.state_mut().as_mut().unwrap()
    }

    /// All within one frame. `^` is the up arrow, and `~` is Escape.
    fn keys(&mut self, text: &str) {
        for letter in text.chars() {
            let key = match letter {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '^' => Key::ArrowUp,
                '~' => Key::Escape,
                _ => {
                    self.harness.input_mut().events.push(Event::Text(letter.into()));
                    continue;
                }
            };
            let (physical_key, repeat, modifiers) = (None, false, Modifiers::NONE);
            let event = |pressed| Event::Key { key, physical_key, pressed, repeat, modifiers };
            self.harness.input_mut().events.extend([true, false].map(event));
        }
        self.harness.run_steps(2 * text.matches(['\n', '\t', '^', '~']).count() + 6);
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_role_and_label(Role::Button, label).click_accesskit();
        self.harness.run_steps(4);
    }

    fn says(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    fn damage(&mut self) -> Vec<Damage> {
        self.desk().referee.ships().iter().map(|it| it.ship.harm.total.0).collect()
    }
}

#[test]
fn lines_typed_within_one_frame_are_taken_in_order_and_outlast_a_kill() {
    let mut screen = Screen::new();
    screen.keys("val 25\n3\nreg 10 raking\ne\n2 2d6\n6\n");
    assert!(screen.says("Regent, damage: d6"));
    let mut screen = Screen::in_home(screen.home.clone());
    assert!(screen.says("Regent, damage: d6"));
    screen.keys("4\n");
    assert!(screen.says("Regent, failure type: d20"));
    screen.keys("\n");
    assert_eq!(screen.damage(), [Damage(25), Damage(25)]);
    assert!(screen.says("damage: d6, 4, typed") && screen.says(", rolled"));
}

#[test]
fn an_early_die_is_corrected_by_the_keys_alone_and_that_is_undone() {
    let mut screen = Screen::new();
    screen.keys("val 25\n3\ne\nreg 5\n");
    screen.keys("fix 1\n\t7\n");
    assert!(screen.says("Valiant, crew hit: d8"));
    screen.keys("undo\n^reg 6\n");
    assert!(screen.desk().referee.question().is_none());
    assert_eq!(screen.damage(), [Damage(25), Damage(6)]);
    screen.keys("^strike\n^~");
    assert_eq!((screen.damage()[1], screen.desk().take_news()), (Damage(0), vec![]));
    screen.keys("~");
    assert_eq!(screen.desk().take_news(), [DeskEvent::Left]);
}

#[test]
fn a_refused_line_stays_with_its_cause() {
    let mut screen = Screen::new();
    screen.keys("val 25\n21\n");
    assert!(screen.says("⚠ A d20 has no 21"));
    assert_eq!(screen.desk().line, "21");
}

#[test]
fn a_line_that_would_be_refused_says_so_before_it_is_entered() {
    let mut screen = Screen::new();
    screen.keys("val 2d6\n9");
    assert!(screen.says("A d6 has no 9") && !screen.says("You rolled"));
    screen.keys("~4 5");
    assert!(screen.says("You rolled 4, 5"));
}

#[test]
fn the_buttons_type_in_the_line() {
    let mut screen = Screen::new();
    screen.click("Regent");
    screen.keys("20");
    ["raking", "melee", "hull", "melee"].into_iter().for_each(|word| screen.click(word));
    assert_eq!(screen.desk().line, "Regent 20 raking hull");
    ["Enter", "End round", "End the fight"].into_iter().for_each(|name| screen.click(name));
    assert_eq!(screen.damage(), [Damage(0), Damage(30)]);
    assert!(screen.says("The dock's bill: 7 coins and 4 days"));
}

#[test]
fn each_fight_has_a_file_of_its_name_and_exports_beside_the_others() {
    let mut screen = Screen::new();
    screen.keys("val 5\nname Cape Wrath\nscenario duel\nnew\nopen cape\nexport log\nexport dr\n");
    assert_eq!(screen.damage(), [Damage(5), Damage(0)]);
    let home = screen.home.clone();
    assert_eq!(home.list(&home.fights(), "toml").len(), 2);
    let log = home.read(&home.exports().join("cape-wrath.md"), 1).unwrap();
    assert!(log.contains("Valiant took 5 damage"), "{log}");
    let drill = Source::open(&home, &home.drills().join("cape-wrath-valiant.toml")).unwrap();
    let drill = Library::builtin().read_drill(&drill).content;
    assert_eq!(drill, Some(screen.desk().referee.drill(0)));
}

#[test]
fn a_fight_that_cannot_be_read_is_told_of_and_left_alone() {
    let home = Home::in_memory();
    let path = home.fights().join("fight.toml");
    home.write(&path, "name = 'Fight'\nships = 3").unwrap();
    let mut screen = Screen::in_home(home.clone());
    let news = screen.desk().take_news();
    assert!(
        matches!(&news[..], [DeskEvent::Failed(why)] if why.contains("fight.toml:2")),
        "{news:?}"
    );
    screen.keys("add vigilant\n");
    assert_eq!(home.read(&path, 1).unwrap(), "name = 'Fight'\nships = 3");
    assert_eq!(home.list(&home.fights(), "toml").len(), 2);
}
