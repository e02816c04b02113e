//! Opening a scenario, editing it and saving it changes what was edited, and nothing else.

use std::sync::Arc;

use ironwake_content::{
    BuilderDraft, FlawPlace, GoalKind, Home, Library, MapDisc, ScenarioFile, Skirmish,
    SkirmishDraft, Start, setup_flaws, setup_warnings,
};
use ironwake_rules::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use strum::VariantArray;

const COMMENTED: &str = include_str!("fixtures/scenario-commented.toml");

/// A user's file, open in the builder.
struct Open {
    home: Home,
    file: ScenarioFile,
    skirmish: Skirmish,
}

impl Open {
    fn new(text: &str) -> Self {
        let home = Home::in_memory();
        let path = home.scenarios().join("mine.toml");
        home.write(&path, text).unwrap();
        let file = ScenarioFile::open(&home, &path).unwrap();
        let skirmish = SkirmishDraft::open(file.clone(), &Library::builtin()).unwrap().skirmish;
        Self { home, file, skirmish }
    }

    /// Gives the file as it is stored, having checked that it holds what was edited.
    fn save(&mut self) -> String {
        let (scenario, library) = (self.skirmish.scenario(), Library::builtin());
        self.file = self.home.save_scenario(&scenario, &self.file, &library).unwrap();
        assert!(self.file.read(&library).unwrap() == scenario, "{}", self.file.text);
        stored(&self.home, &self.file)
    }

    fn ship(&self, name: &str) -> ShipId {
        let setup = self.skirmish.setup();
        setup.ids().find(|&id| setup.unit(id).name == name).unwrap()
    }

    fn set_speed(&mut self, name: &str, speed: u32) {
        let id = self.ship(name);
        let class = Class { speed, ..Class::clone(&self.skirmish.setup().unit(id).class) };
        self.skirmish.set_class(id, &Arc::new(class));
    }
}

fn stored(home: &Home, file: &ScenarioFile) -> String {
    String::from_utf8(home.read_bytes(file.path.as_ref().unwrap(), 1).unwrap()).unwrap()
}

fn comments(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| Some(line.split_once('#')?.1)).collect()
}

/// With a comment above each table, and after each line that ends an entry or a list.
fn with_comments(text: &str) -> String {
    let commented = text.lines().enumerate().map(|(number, line)| match line {
        _ if line.starts_with('[') => format!("# above {number}\n{line}\n"),
        _ if line.ends_with(']') || line.ends_with("},") => format!("{line} # after {number}\n"),
        _ => format!("{line}\n"),
    });
    commented.collect()
}

#[test]
fn opening_and_saving_any_built_in_changes_nothing() {
    let library = Library::builtin();
    for entry in library.scenarios() {
        let (home, draft) =
            (Home::in_memory(), SkirmishDraft::open(entry.into(), &library).unwrap());
        assert!(!draft.has_unsaved_work(&library), "{}", entry.id);
        let copy = home.save_scenario_as(&draft.skirmish.scenario(), draft.file.as_ref(), &library);
        assert_eq!(stored(&home, &copy.unwrap()), *entry.text);
        let commented = with_comments(&entry.text);
        assert_eq!(Open::new(&commented).save(), commented);
    }
}

#[test]
fn one_edit_of_any_built_in_changes_one_line() {
    for entry in Library::builtin().scenarios() {
        let before = with_comments(&entry.text);
        let mut open = Open::new(&before);
        open.skirmish.set_round_limit(Round(99));
        let old = format!("round_limit = {}\n", entry.setup.round_limit.0);
        assert_eq!(open.save(), before.replace(&old, "round_limit = 99\n"), "{}", entry.id);
    }
}

#[test]
fn edits_keep_the_spelling_and_the_comments_around_them() {
    let mut open = Open::new(COMMENTED);
    let (plenty, dray, warden) = (open.ship("Plenty"), open.ship("Dray"), open.ship("Warden"));
    open.skirmish.place(plenty, Hex::new(-9, 5)).unwrap();
    open.skirmish.rename(dray, "Cart".into()).unwrap();
    open.skirmish.set_start(warden, Start::Leaks(2)).unwrap();
    open.skirmish.remove(open.ship("Wolf")).unwrap();
    open.skirmish.paint(&[Hex::new(4, -9)], Terrain::Open).unwrap();
    open.skirmish.paint(&Hex::ZERO.range(1).collect::<Vec<_>>(), Terrain::Land).unwrap();
    open.skirmish.add(Side::Blue, &Library::builtin().class("wren").unwrap().class).unwrap();
    open.skirmish.place(open.ship("Wren"), Hex::new(-5, 2)).unwrap();
    let wolf = &COMMENTED
        [COMMENTED.find("\n# The other").unwrap()..COMMENTED.find("\n# It comes").unwrap()];
    let expected = [
        ("[-10, 5]", "[-9, 5]"),
        ("name = \"Dray\"", "name = \"Cart\""),
        ("\"Dray\"], at = [10, -5] }", "\"Cart\"], at = [10, -5], needed = 2 }"),
        (
            "hull = 1 } # dented\n",
            "hull = 1, leaks = 2 }, # dented\n  \
             { name = \"Wren\", class = \"wren\", at = [-5, 2], facing = \"SE\" },\n",
        ),
        (" [4, -9],", ""),
        ("# south cape\n]", "# south cape\n  [0, 0, 1],\n]"),
        (wolf, ""),
    ];
    let expected = expected.iter().fold(COMMENTED.to_owned(), |text, (a, b)| text.replace(a, b));
    assert_eq!(open.save(), expected);
}

#[test]
fn a_ship_that_goes_takes_only_its_own_comment() {
    let mut open = Open::new(COMMENTED);
    open.skirmish.remove(open.ship("Plenty")).unwrap();
    let kept: Vec<_> = comments(COMMENTED).into_iter().filter(|&it| it != " slow").collect();
    assert_eq!(comments(&open.save()), kept);
}

#[test]
fn a_carried_class_is_edited_in_place_and_any_other_is_a_few_lines() {
    let mut open = Open::new(COMMENTED);
    ["Plenty", "Dray"].into_iter().for_each(|name| open.set_speed(name, 8));
    assert_eq!(open.save(), COMMENTED.replace("speed = 6", "speed = 8"));
    open.set_speed("Dray", 3);
    open.set_speed("Warden", 9);
    let text = open.save();
    assert!(text.contains("[classes.packhorse-2]\nbase = \"runner\"\nspeed = 3\n"), "{text}");
    assert!(text.contains("[classes.vigilant-2]\nbase = \"vigilant\"\nspeed = 9\n"), "{text}");
    assert_eq!(comments(&text), comments(COMMENTED));
}

#[test]
fn a_change_of_rules_touches_only_the_rules_that_differ() {
    let text = format!("{COMMENTED}[rules] # ours\nround_minutes = 5 # quick\n");
    let mut open = Open::new(&text);
    open.skirmish.set_rules(&open.skirmish.setup().rules.edited(|it| it.wreck_after_rounds = 3));
    assert_eq!(open.save(), format!("{text}wreck_after_rounds = 3\n"));
}

#[test]
fn a_damage_system_in_the_file_outlasts_edits_of_its_ships() {
    let system = Library::builtin().system("hit-points").unwrap().text.to_string();
    let system =
        system.replace("\n[", "\n[systems.ours.").replace("[systems.ours.[", "[[systems.ours.");
    let text = COMMENTED.replace("speed = 6", "ours = { hp = 90, armor = 1 }\nspeed = 6");
    let text = format!("{text}\n# Our own rules.\n[systems.ours]\n{system}");
    let mut open = Open::new(&text);
    assert_eq!(open.save(), text);
    ["Plenty", "Dray"].into_iter().for_each(|name| open.set_speed(name, 8));
    assert_eq!(open.save(), text.replace("speed = 6", "speed = 8"));
    open.set_speed("Dray", 3);
    assert_eq!(open.save().matches("systems.ours]").count(), 1);

    // A file that has never heard of the system is given it.
    let (mut other, class) = (Open::new(COMMENTED), open.skirmish.setup().units[0].class.clone());
    other.skirmish.add(Side::Orange, &class).unwrap();
    assert!(other.save().contains("systems.ours]"));
}

#[test]
fn a_file_from_notepad_stays_one() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let mut open = Open::new(&windows(COMMENTED));
    open.skirmish.set_round_limit(Round(9));
    assert_eq!(open.save(), windows(&COMMENTED.replace("1_2", "9")));
}

#[test]
fn a_file_that_another_program_changed_is_not_overwritten() {
    let (mut open, library) = (Open::new(COMMENTED), Library::builtin());
    let theirs = format!("{COMMENTED}# One more thought.\n");
    open.home.write(open.file.path.as_ref().unwrap(), &theirs).unwrap();
    open.skirmish.set_round_limit(Round(9));
    let Open { home, file, skirmish } = open;
    let refusal = home.save_scenario(&skirmish.scenario(), &file, &library).unwrap_err();
    assert!(refusal.cause.contains("has changed since"), "{refusal}");
    let copy = home.save_scenario_as(&skirmish.scenario(), Some(&file), &library).unwrap();
    assert_eq!(
        [stored(&home, &file), stored(&home, &copy)],
        [theirs, COMMENTED.replace("1_2", "9")]
    );
}

#[test]
fn a_file_that_check_refuses_opens_with_its_problems_placed() {
    let mut open = Open::new(&COMMENTED.replace("[-8, 3]", "[0, 7]"));
    let setup = open.skirmish.setup();
    let places: Vec<_> = setup_flaws(&setup).iter().map(|it| it.place.hexes(&setup)).collect();
    assert_eq!(places, [[Hex::new(0, 7)]]);
    open.skirmish.place(open.ship("Warden"), Hex::new(-8, 3)).unwrap();
    assert_eq!(open.save(), COMMENTED);
}

#[test]
fn a_harbor_that_is_walled_in_is_warned_of() {
    let mut skirmish = Open::new(COMMENTED).skirmish;
    let wall: Vec<_> = Hex::new(10, -5).ring(3).collect();
    skirmish.paint(&wall, Terrain::Land).unwrap();
    let places =
        |it: &Skirmish| setup_warnings(&it.setup()).iter().map(|it| it.place).collect::<Vec<_>>();
    assert_eq!(places(&skirmish), [FlawPlace::Goal(Side::Blue, 0)]);
    skirmish.paint(&[Hex::new(7, -4)], Terrain::Open).unwrap();
    assert_eq!(places(&skirmish), []);
}

#[test]
fn the_builders_words_follow_the_goals_and_a_persons_stay() {
    let mut skirmish = SkirmishDraft::random(false, &Library::builtin(), 1).skirmish;
    let mut edit = |edit: &dyn Fn(&mut Skirmish)| {
        let before = skirmish.clone();
        edit(&mut skirmish);
        skirmish.reword(&before);
        skirmish.setup().sides.into_array().map(|it| it.objective)
    };
    edit(&|it| _ = it.add_goal(Side::Blue, GoalKind::Reach));
    let renamed = edit(&|it| _ = it.rename(ShipId(0), "Plenty".into()));
    assert_eq!(renamed, ["Bring Plenty to the marked zone", "Silence the enemy"]);
    edit(&|it| it.set_objective(Side::Blue, "Get home".into()));
    let both = edit(&|it| {
        Side::BOTH.into_iter().for_each(|side| _ = it.add_goal(side, GoalKind::Destroy))
    });
    assert_eq!(both, ["Get home", "Stop Plenty"]);
}

fn any_edit(skirmish: &mut Skirmish, dice: &mut Xoshiro256PlusPlus, library: &Library) {
    let setup = skirmish.setup();
    let side = *Side::BOTH.choose(dice).unwrap();
    let hex = Hex::new(dice.random_range(-9..=9), dice.random_range(-7..=7));
    let (small, marks) = (dice.random_range(0..4), MapDisc::all(&setup));
    let mark = marks.choose(dice).map_or(MapDisc::Deploy(side), |it| it.0);
    let ship = setup.ids().collect::<Vec<_>>().choose(dice).copied();
    let zone = Zone { center: hex, inner: small / 3, radius: small };
    match (dice.random_range(0..20), ship) {
        (0..3, _) => {
            let all = [Terrain::Open, Terrain::Land, Terrain::Shoal, Terrain::Debris];
            _ = skirmish.paint(&hex.range(small).collect::<Vec<_>>(), *all.choose(dice).unwrap());
        }
        (3, _) => {
            _ = skirmish.resize(&setup.map, dice.random_range(20..45), dice.random_range(14..30))
        }
        (4, _) => _ = skirmish.set_wind(*Facing::ALL.choose(dice).unwrap()),
        (5, _) => _ = skirmish.add_feature().map(|_| skirmish.set_veer(small)),
        (6, _) => _ = skirmish.set_zone(mark, zone),
        (7, _) => _ = skirmish.set_zone(MapDisc::Deploy(side), zone),
        (8, _) => _ = skirmish.erase(mark),
        (9, _) => _ = skirmish.add_goal(side, *GoalKind::VARIANTS.choose(dice).unwrap()),
        (10, _) => {
            skirmish.set_briefing(format!("\"{small}\" '''\n\\ # {hex:?}"));
            (skirmish.tutorial, skirmish.order) = (small > 1, hex.x);
        }
        (11, Some(id)) => _ = skirmish.remove(id),
        (12, Some(id)) => _ = skirmish.rename(id, format!("No. {}", dice.random::<u8>())),
        (13, Some(id)) => _ = skirmish.place(id, hex),
        (14 | 15, Some(id)) => {
            let starts = [
                Start::Failures(*Track::VARIANTS.choose(dice).unwrap(), small),
                Start::Leaks(small),
                Start::Unready(small),
                Start::Submerged(small > 1),
                Start::Velocity(hex),
                Start::Aboard(skirmish.carriers_for(id).choose(dice).copied()),
            ];
            _ = skirmish.set_start(id, *starts.choose(dice).unwrap());
        }
        (16, Some(id)) => {
            let mut class = Class { speed: small + 1, ..Class::clone(&setup.unit(id).class) };
            class.weapons.truncate(small as usize);
            class.leaks = class.leaks.filter(|_| small > 1);
            skirmish.set_class(id, &Arc::new(class));
        }
        (17, _) => skirmish.set_rules(&library.rule_sets().choose(dice).unwrap().rules),
        _ => _ = skirmish.add(side, &library.classes().choose(dice).unwrap().class),
    }
}

#[test]
fn whatever_the_edits_the_draft_is_kept_and_the_file_is_edited_in_place() {
    let (library, mut dice) = (Library::builtin(), Xoshiro256PlusPlus::seed_from_u64(1));
    let built_in = library.scenarios().iter().map(|entry| with_comments(&entry.text));
    let mut saves = 0;
    for text in built_in.chain(std::iter::repeat_n(COMMENTED.to_owned(), 5)) {
        let mut open = Open::new(&text);
        for _ in 0..10 {
            let before = open.skirmish.clone();
            (0..3).for_each(|_| any_edit(&mut open.skirmish, &mut dice, &library));
            let (skirmish, file) = (open.skirmish.clone(), Some(open.file.clone()));
            let draft = SkirmishDraft { skirmish, file, ..SkirmishDraft::blank(false) };
            let path = draft.keep_unsaved(&open.home, &library).unwrap();
            let kept = SkirmishDraft::read_unsaved(&open.home, &path, &library).unwrap();
            assert!(
                (kept.skirmish.scenario(), kept.file) == (draft.skirmish.scenario(), draft.file)
            );
            if setup_flaws(&open.skirmish.setup()).is_empty() {
                let saved = open.save();
                for header in ["\n[map]", "\n[blue]"] {
                    let above =
                        |text: &str| text.split(header).next()?.lines().last().map(String::from);
                    assert_eq!(
                        above(&saved).filter(|it| it.starts_with('#')),
                        above(&text).filter(|it| it.starts_with('#'))
                    );
                }
                saves += 1;
            } else {
                open.skirmish = before;
            }
        }
    }
    assert!(saves > 200, "{saves}");
}

#[test]
fn only_an_edited_battle_is_unsaved_work_even_after_a_quit() {
    let (home, library) = (Home::in_memory(), Library::builtin());
    let opened = SkirmishDraft::open(library.scenario("the-narrows").unwrap().into(), &library);
    let mut skirmishes = [opened.unwrap(), SkirmishDraft::random(true, &library, 5)];
    for is_edited in [false, true] {
        let (skirmishes, players) = (&mut skirmishes, [Player::Human; 2]);
        skirmishes.iter_mut().for_each(|it| it.skirmish.turn(ShipId(0), is_edited.into()));
        let draft = BuilderDraft { in_orbit: false, players, skirmishes: skirmishes.clone() };
        draft.write(&home, &library).unwrap();
        let kept = BuilderDraft::read(&home, &library).unwrap().unwrap().skirmishes;
        assert_eq!(kept.map(|it| it.has_unsaved_work(&library)), [is_edited; 2]);
    }
}
