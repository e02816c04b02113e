//! The referee, driven by the lines that a game master types.

use include_dir::{Dir, include_dir};
use ironwake_content::{Drill, DrillStep, Fight, FileKind, Library, document::Source, state_of};
use ironwake_rules::{Fact, Purpose, Script, Status};
use ironwake_sim::{
    Detail, DrillRun, DrillRuns,
    referee::{Command, Mark, Progress, Referee},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/drills");

const CLASSES: &str = r#"name = "Test"
ships = [{ name = "Valiant", class = "cruiser" }, { name = "Sea Wolf", class = "sloop" }]
[classes.cruiser]
name = "Cruiser"
kind = "ship"
speed = 8
crew = { engine = 60, weapons = 100, con = 6 }
weapons = [{ damage = "3d10" }]
failures = { factor = 20, dcn = 8 }
[classes.sloop]
name = "Sloop"
kind = "ship"
wounds = { hp = 30, dr = 0 }
"#;

const OWN_SYSTEM: &str = r#"name = "Test"
ships = [{ name = "Tub", class = "tub" }]
[systems.luck]
each_hit = ["damage hull"]
pools.hull = { points = 10, every.4 = "mishaps" }
tables.mishaps = { roll = "d6", 1-5 = "1 hull", 6 = { destroyed = true } }
[classes.tub]
name = "Tub"
kind = "ship"
luck = {}
"#;

struct Desk {
    referee: Referee,
    library: Library,
    seed: u64,
}

impl Desk {
    fn of(fight: Fight) -> Self {
        Self { referee: Referee::new(fight), library: Library::builtin(), seed: 0 }
    }

    fn new() -> Self {
        Self::of(read(CLASSES).unwrap())
    }

    fn attempt(&mut self, line: &str, mark: Option<Mark>) -> Result<(), String> {
        self.seed += 1;
        let command = self.referee.read(line, mark, &self.library)?;
        self.referee = self.referee.obey(&command, self.seed)?;
        Ok(())
    }

    fn enter(&mut self, lines: &[&str]) {
        lines
            .iter()
            .for_each(|it| self.attempt(it, None).unwrap_or_else(|why| panic!("{it}: {why}")));
    }

    fn roll_all(&mut self) {
        self.seed += 1;
        self.referee = self.referee.obey(&Command::RollAll, self.seed).unwrap();
    }

    /// The entry of a passage is its mark 0, and its dice follow.
    fn correct(&mut self, passage: usize, mark: usize, line: &str) {
        let mark = self.referee.log()[passage - 1].marks().nth(mark);
        self.attempt(line, Some(mark.unwrap())).unwrap();
    }

    fn asks(&self) -> String {
        self.referee.question().map(|it| self.referee.question_words(it)).unwrap_or_default()
    }

    fn state(&self, index: usize) -> Fact {
        let (ship, fight) = (&self.referee.ships()[index].ship, self.referee.fight());
        state_of(
            &fight.ships[index].class,
            &fight.rules,
            ship.status(),
            &ship.condition,
            &ship.harm,
        )
    }

    /// A fight that is over does not go on to the next round's start, but stunned hands recover.
    fn states_as_the_round_ended(&self) -> Vec<Fact> {
        let over = Self::of(Fight { is_over: true, ..self.referee.fight().clone() });
        let had_injuries = self.referee.ships().iter().map(|it| it.ship.harm.model.injuries() > 0);
        had_injuries
            .zip(0..)
            .map(|(had, ship)| if had { self } else { &over }.state(ship))
            .collect()
    }

    fn failures(&self) -> String {
        self.state(0).get("failures").to_string()
    }
}

fn read(text: &str) -> Result<Fight, String> {
    let fight = Library::builtin().read_fight(&Source::new("fight.toml", text)).into_result();
    fight.map_err(|problems| problems[0].to_string())
}

fn read_drill(text: &str) -> Drill {
    Library::builtin().read_drill(&Source::new("drill.toml", text)).into_result().unwrap()
}

/// A single run refuses any face that is left unused.
fn run(drill: &Drill, seed: u64) -> DrillRun {
    DrillRuns::new(drill, seed, 1, Detail::Story).next().unwrap().unwrap()
}

/// Types each face that is asked for from a drill's `rolls`, and says whether they lasted.
fn answer(desk: &mut Desk, step: DrillStep, script: &mut Script) -> bool {
    while let Some(asked) = desk.referee.question().filter(|it| it.spot.step == step) {
        if script[asked.named.die.purpose].is_empty() {
            return false;
        }
        desk.enter(&[&script[asked.named.die.purpose].remove(0).to_string()]);
    }
    true
}

#[test]
fn a_fight_typed_in_ends_as_the_same_hits_and_dice_do_in_a_drill() {
    let mut compared = 0;
    'drills: for file in EXAMPLES.files() {
        let drill = read_drill(file.contents_utf8().unwrap());
        let (expected, taken_up) = (run(&drill, 1), Referee::of_drill(&drill, 1).unwrap());
        let mut fight = taken_up.fight().clone();
        fight.rounds = vec![Default::default()];
        let mut desk = Desk::of(fight);
        for (index, round) in drill.rounds.iter().enumerate() {
            let (step, mut script) =
                (DrillStep::Round(index), round.rolls.as_deref().cloned().unwrap_or_default());
            let entries = taken_up.log().iter().filter(|it| it.spot.step == step);
            let entries = entries.filter_map(|it| it.marks().find(|mark| mark.die.is_none()));
            let lines = entries.map(|mark| taken_up.line_of(mark).unwrap());
            for line in lines.chain(["finish".into()]) {
                if !answer(&mut desk, step, &mut script) {
                    continue 'drills;
                }
                let is_out = desk.referee.ships()[0].ship.status().is_out();
                if line == "finish" {
                    desk.enter(&["end"]);
                } else if !is_out {
                    desk.enter(&[&line]);
                }
            }
            if !answer(&mut desk, step, &mut script) {
                continue 'drills;
            }
            let state = desk.states_as_the_round_ended().remove(0);
            assert_eq!(state, expected.rounds[index], "{:?}, {step}", file.path());
        }
        compared += 1;
    }
    assert!(compared >= 18, "only {compared} of the worked examples give all of their dice");
}

#[test]
fn a_random_fight_of_every_class_exports_drills_that_end_as_it_did() {
    let words = ["", "raking", "melee", "area", "internal", "hull", "mob", "energy", "frag weap"];
    for seed in 0..4 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut desk = Desk::of(Fight::new("All", &Default::default(), Vec::new()));
        let ids: Vec<_> = desk.library.classes().iter().map(|it| it.id.clone()).collect();
        let ids = ids.iter().skip(seed as usize).step_by(4);
        ids.for_each(|id| desk.enter(&[&format!("add {id}")]));
        let ships = desk.referee.ships().len();
        let mut states = Vec::new();
        for _ in 0..7 {
            for ship in (1..=ships).chain(1..=ships) {
                let word = words.choose(&mut rng).unwrap();
                let lines = ["3d10+2", "9", "bail 30", "stabilize"].map(|it| match it {
                    "3d10+2" | "9" => format!("{ship} {it} {word}"),
                    _ => format!("{ship} {it}"),
                });
                _ = desk.attempt(&lines[rng.random_range(0..6_usize) % 4], None);
                desk.roll_all();
            }
            desk.enter(&["end"]);
            desk.roll_all();
            states = desk.states_as_the_round_ended();
        }
        desk.enter(&["finish"]);
        for ship in 1..=ships {
            desk.roll_all();
            _ = desk.attempt(&format!("{ship} repair 3"), None);
        }
        desk.roll_all();
        assert_eq!(read(&desk.referee.fight().to_text()).as_ref(), Ok(desk.referee.fight()));
        for (ship, state) in states.into_iter().enumerate() {
            let drill = read_drill(&desk.referee.drill(ship).to_text());
            let (one, other) = (run(&drill, 1), run(&drill, 2));
            assert_eq!(one, other, "every die is in the drill of {}", drill.ship.name);
            assert_eq!(one.rounds[6], state, "{}", drill.ship.name);
            let reckoning = desk.referee.ships()[ship].reckoning.clone().unwrap();
            let coins = reckoning.bills.map_or(Fact::Null, |it| Fact::number(it[0].coins));
            assert_eq!(one.after.get("dock").get("coins"), &coins);
            let dead = one.after.get("casualties").get("weapons").get("dead");
            assert_eq!(dead, &Fact::number(reckoning.casualties.as_array()[1].dead));
            assert_eq!(one.after.get("sick_bay"), &Fact::numbers(reckoning.hands.counts()));
        }
        assert!(desk.referee.ships().iter().any(|it| it.ship.harm.model.marks() > 0));
    }
}

#[test]
fn each_die_is_asked_for_by_name_when_the_rules_call_for_it() {
    let mut desk = Desk::new();
    let script = [
        ("val 3d10+15", "Valiant, damage: d10"),
        ("0 9", "Valiant, damage: d10"),
        ("8", "Valiant, failure type: d20"),
        ("7 17", ""),
        ("wolf 31", ""),
        ("end", "Valiant, crew hit: d8"),
        ("5", "Valiant, crew hit: d10"),
        ("", "Sea Wolf, vital wound: d10"),
        ("3", ""),
    ];
    for (line, question) in script {
        desk.enter(&[line]);
        assert_eq!(desk.asks(), question, "after {line:?}");
    }
    assert_eq!(desk.state(0).get("damage"), &Fact::Number(42));
    assert_eq!(desk.failures(), "(hull 0, mobility 1, engineering 0, weaponry 1)");
    let typed: Vec<_> = desk.referee.log()[2].dice.iter().map(|it| it.is_typed).collect();
    assert_eq!(typed, [true, false]);
    let log = desk.referee.markdown();
    assert!(log.contains("Failure type: d20 = 7 (typed), 17 (typed)"), "{log}");
    assert!(log.contains("(rolled)") && log.contains("Mobility 1 of 3"), "{log}");
}

#[test]
fn a_correction_keeps_later_dice_and_asks_only_for_those_now_missing() {
    let mut desk = Desk::new();
    desk.enter(&["1 25", "3", "end", "1 2d10+10", "4 6", "17", "end", "9", "2 31", "end", "5"]);
    assert_eq!(desk.failures(), "(hull 1, mobility 0, engineering 0, weaponry 1)");
    let (before, wolf) = (desk.state(0), desk.state(1));

    desk.correct(1, 1, "12");
    assert_eq!(desk.asks(), "Valiant, crew hit: d12");
    assert_eq!(desk.referee.log()[2].progress, Progress::Waiting);
    assert_eq!(desk.state(1), wolf);
    desk.enter(&["10"]);
    assert_eq!(desk.asks(), "");
    assert_eq!(desk.failures(), "(hull 0, mobility 0, engineering 1, weaponry 1)");
    assert_eq!(desk.state(0).get("crew").to_string(), "(engine 54, weapons 91)");

    // The d12's face is no roll of a d8.
    desk.correct(1, 1, "7");
    assert_eq!(desk.asks(), "Valiant, crew hit: d8");
    desk.correct(1, 1, "3");
    assert_eq!((desk.asks(), desk.state(0)), (String::new(), before.clone()));

    desk.correct(1, 0, "valiant 45");
    assert_eq!(desk.asks(), "Valiant, failure type: d20");
    desk.enter(&["1"]);
    assert_eq!(desk.failures(), "(hull 2, mobility 0, engineering 0, weaponry 1)");
    desk.correct(1, 0, "valiant 25");
    assert_eq!(desk.state(0), before);
    desk.correct(1, 0, "strike");
    assert_eq!(desk.failures(), "(hull 0, mobility 0, engineering 0, weaponry 1)");
    desk.enter(&["round 1 val 25", "3"]);
    assert_eq!(desk.state(0), before);
}

#[test]
fn a_line_that_makes_no_sense_is_refused_with_its_cause_and_changes_nothing() {
    let mut desk = Desk::new();
    desk.enter(&["add vigilant orange Vandal"]);
    let refuse = |desk: &mut Desk, cases: &[(&str, &str)]| {
        let before = desk.referee.fight().clone();
        for (line, cause) in cases {
            let why = desk.attempt(line, None).unwrap_err();
            assert!(why.contains(cause), "{line}: {why}");
        }
        assert_eq!(*desk.referee.fight(), before);
    };
    let cases = [
        ("va 10", "fits Valiant and Vandal"),
        ("45", "1 to 3"),
        ("regent 10", "no ship “regent”"),
        ("1", "give the damage"),
        ("1 10 wet", "no kind of hit “wet”"),
        ("1 10 m", "fits melee and mobility"),
        ("1 2000000", "at most 1000000"),
        ("1 900000", "over 10000 dice"),
        ("1 bail 5", "cannot leak"),
        ("2 bail many", "whole number"),
        ("1 stabilize", "nothing to stabilize"),
        ("1 repair", "until the fight is over"),
        ("round 2 1 10", "1 to 1"),
        ("add vigilant valiant", "another ship is named"),
    ];
    refuse(&mut desk, &cases);
    desk.enter(&["1 45"]);
    refuse(&mut desk, &[("21", "d20 has no 21"), ("1 2 3", "only 2 of"), ("end", "first give")]);
}

#[test]
fn a_ship_is_found_by_its_number_its_name_or_the_start_of_any_word_of_it() {
    let mut desk = Desk::new();
    desk.enter(&["add vigilant", "add vigilant", "add vigilant Round Table"]);
    for (line, ship) in [("SEA WOLF, 9", 1), ("wo 9", 1), ("vigilant 9", 2), ("vigilant b 9", 3)] {
        assert_eq!(desk.referee.ship_named(line), Ok((ship, "9")), "{line}");
    }
    assert_eq!([3, 4].map(|ship| desk.referee.handle(ship)), ["Vigilant B", "5"]);
}

#[test]
fn removing_a_ship_leaves_the_others_their_own_hits_and_dice() {
    let mut desk = Desk::new();
    desk.enter(&["1 25", "7", "2 31", "end", "4", "3"]);
    let wolf = desk.state(1);
    desk.enter(&["valiant remove"]);
    assert_eq!((desk.asks(), desk.state(0)), (String::new(), wolf));
}

#[test]
fn afterward_come_casualties_repair_and_the_bill() {
    let mut desk = Desk::new();
    desk.enter(&["1 127", "1 2 15 16 17 18", "2 45", "finish", "1 2 3 1", "2", "3"]);
    assert_eq!(desk.asks(), "Valiant, casualties (CON): d12");
    desk.enter(&["1 2 10 11 12"]);
    let words = |desk: &Desk, ship: usize| {
        let reckoning = desk.referee.ships()[ship].reckoning.clone().unwrap();
        [reckoning.casualty_words(), reckoning.dock_words()].concat()
    };
    let told = words(&desk, 0);
    assert_eq!(told[0], "Weapons crew: 1 dead, 2 revivable, 4 downed");
    assert_eq!(
        told[2..],
        ["The dock's bill: 34 coins and 21 days", "Rushed: 68 coins and 11 days"]
    );
    desk.enter(&["1 repair 2", "12 1", "2 repair"]);
    assert_eq!(words(&desk, 0)[2], "The dock's bill: 34 coins and 20 days");
    assert_eq!(words(&desk, 1)[1], "The dock's bill: 10 coins and 2 days");
    desk.enter(&["1 repair 3"]);
    assert_eq!(desk.asks(), "Valiant, damage control (DCN): d12");
}

#[test]
fn a_scenario_brings_its_ships_as_they_start_and_their_drills_start_so_too() {
    let mut harmed = 0;
    for entry in Library::builtin().scenarios() {
        let fight = Fight::of_setup(&entry.setup);
        assert_eq!(read(&fight.to_text()).as_ref(), Ok(&fight), "{}", entry.id);
        let mut desk = Desk::of(fight.clone());
        for ship in (0..fight.ships.len()).filter(|&ship| fight.ships[ship].start.is_some()) {
            assert_eq!(
                Some(&desk.referee.ships()[ship].ship.harm),
                fight.ships[ship].start.as_ref()
            );
            harmed += 1;
        }
        if fight.ships.iter().any(|ship| ship.start.is_some()) {
            desk.enter(&["end", "end"]);
            for ship in 0..fight.ships.len() {
                let drill = read_drill(&desk.referee.drill(ship).to_text());
                assert_eq!(run(&drill, 1).rounds[1], desk.state(ship), "{}", drill.ship.name);
            }
        }
    }
    assert!(harmed > 0);
}

#[test]
fn another_design_takes_a_drills_dice_and_rolls_any_more_that_it_needs() {
    let of = |factor: u32| {
        let ship = format!("[ship]\nname='A'\nkind='ship'\nfailures={{factor={factor},dcn=8}}");
        let round = "[[round]]\nhits=[{damage='3d10'}]\nrolls={damage=[9,9,9],failure_type=[7]}";
        let drill =
            Referee::of_drill(&read_drill(&format!("{ship}\n{round}")), 5).unwrap().drill(0);
        drill.rounds[0].rolls.as_ref().unwrap()[Purpose::FailureType].clone()
    };
    assert_eq!((of(31), of(20)), (vec![], vec![7]));
    assert_eq!((of(9).len(), of(9)[0]), (3, 7));
}

#[test]
fn names_stay_text_in_the_log() {
    let mut desk = Desk::new();
    desk.enter(&["name <b>#1</b>", "1 rename *[A](x)*|", "1 5"]);
    let log = desk.referee.markdown();
    assert!(log.starts_with(r"# \<b\>\#1\</b\>") && !log.contains("[A]"), "{log}");
    assert!(log.contains(r"| \*\[A\](x)\*\| | Blue |"), "{log}");
}

#[test]
fn a_fault_in_a_file_is_told_with_its_line() {
    let cases = [
        ("entries = [{ ship = 3, bail = 1 }]", "from 1 to 2, not 3"),
        ("entries = [{ ship = 1 }]", "exactly one of"),
        ("closing = [{ ship = 1, dice = [{ for = 'dcn', d = 6, typed = 7 }] }]", "1 to 6, not 7"),
    ];
    for (text, cause) in cases {
        let why = read(&format!("{CLASSES}[[rounds]]\n{text}")).unwrap_err();
        assert!(why.starts_with("fight.toml:15: ") && why.contains(cause), "{why}");
    }
    assert!(read(&format!("version = 2\n{CLASSES}")).unwrap_err().contains("newer Ironwake"));
}

#[test]
fn a_hit_on_a_ship_that_is_out_is_refused_but_one_that_a_correction_strands_is_kept() {
    let mut desk = Desk::new();
    desk.enter(&["1 20 hull", "end", "1 5"]);
    desk.correct(1, 0, "1 140 hull");
    assert_eq!(desk.referee.ships()[0].ship.status(), Status::Destroyed);
    assert!(desk.referee.log().last().unwrap().lines[0].text.contains("does nothing"));
    assert_eq!(desk.attempt("1 5", None), Err("Valiant is out of the fight".into()));
}

#[test]
fn a_fight_follows_its_rule_set_and_keeps_it() {
    let mut desk = Desk::new();
    desk.enter(&["1 25", "17", "end", "9"]);
    let house = "[rules.failures]\ncrew_hit = { weaponry = '2d8' }";
    let rules = read(&format!("{CLASSES}{house}")).unwrap().rules;
    desk.referee = desk.referee.obey(&Command::Rules(rules.clone()), 0).unwrap();
    assert_eq!(desk.asks(), "Valiant, crew hit: d8");
    desk.enter(&["8 7"]);
    assert_eq!(desk.state(0).get("crew").get("weapons"), &Fact::Number(85));
    assert_eq!(read(&desk.referee.fight().to_text()).unwrap().rules, rules);
    assert_eq!(run(&read_drill(&desk.referee.drill(0).to_text()), 1).rounds[0], desk.state(0));
    assert!(desk.referee.markdown().contains("2d8"));
    desk.enter(&["rules standard"]);
    assert_eq!(desk.state(0).get("crew").get("weapons"), &Fact::Number(91));
}

#[test]
fn rules_that_a_ships_starting_failures_do_not_fit_are_refused() {
    let harmed = CLASSES.replacen(" }", ", failures = { weaponry = 3 } }", 1);
    let short = "[rules.failures.weaponry]\n3 = false\n4 = false";
    let rules = Command::Rules(read(&format!("{CLASSES}{short}")).unwrap().rules);
    let why = Referee::new(read(&harmed).unwrap()).obey(&rules, 0).err().unwrap();
    assert!(why.starts_with("Valiant starts with failures"), "{why}");
}

#[test]
fn a_users_own_system_is_asked_for_by_its_tables_and_travels_in_the_file() {
    let mut desk = Desk::of(read(OWN_SYSTEM).unwrap());
    desk.enter(&["tub 4"]);
    assert_eq!(desk.asks(), "Tub, roll on Mishaps: d6");
    desk.enter(&["6", "end"]);
    assert_eq!(desk.state(0).get("status"), &Fact::word(Status::Destroyed));
    assert_eq!(read(&desk.referee.fight().to_text()).as_ref(), Ok(desk.referee.fight()));
    assert_eq!(run(&read_drill(&desk.referee.drill(0).to_text()), 1).rounds[0], desk.state(0));
}

#[test]
fn the_manuals_example_is_a_fight_with_no_die_missing() {
    let page = include_str!("../../../docs/referee.md");
    let text = page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let desk = Desk::of(read(text).unwrap());
    assert_eq!(FileKind::of(&Source::new("fight.toml", text)), Some(FileKind::Fight));
    assert_eq!(desk.asks(), "");
    assert_eq!(desk.failures(), "(hull 1, mobility 1, engineering 0, weaponry 0)");
}

#[test]
fn a_fight_of_version_1_opens_at_the_die_that_it_was_left_at() {
    let desk = Desk::of(read(include_str!("fixtures/fight-v1.toml")).unwrap());
    assert_eq!(desk.asks(), "Fox, failure type: d20");
    assert_eq!(desk.failures(), "(hull 1, mobility 0, engineering 0, weaponry 1)");
}
