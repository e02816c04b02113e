//! The worked examples in `drills/`, and the drill runner's own promises.

use include_dir::{Dir, include_dir};
use ironwake_content::{Drill, Library, document::Source};
use ironwake_sim::{Detail, DrillRun, DrillRuns, Spread};
use serde_json::json;

static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/drills");

const CRUISER: &str = r#"[ship]
name = "Cruiser"
kind = "ship"
speed = 8
weapons = [{ damage = "3d10" }]
failures = { factor = 20, dcn = 8 }
"#;

fn read(source: &Source) -> Drill {
    Library::builtin().read_drill(source).into_result().unwrap()
}

fn cruiser(rest: &str) -> Source {
    Source::new("drill.toml", &format!("{CRUISER}{rest}"))
}

fn runs(source: &Source, runs: u64) -> Result<Vec<DrillRun>, String> {
    let drill = read(source);
    let runs = DrillRuns::new(&drill, 1, runs, Detail::States).collect::<Result<_, _>>();
    runs.map_err(|bad| bad.locate(&source.parse().unwrap()).to_string())
}

fn examples() -> impl Iterator<Item = Source> {
    EXAMPLES.files().map(|file| Source::new(file.path(), file.contents_utf8().unwrap()))
}

#[test]
fn the_worked_examples_come_out_as_they_expect() {
    assert!(examples().count() >= 21);
    for source in examples() {
        let misses: Vec<_> = runs(&source, 1).unwrap()[0].misses(&read(&source)).collect();
        assert_eq!(misses, [], "{}", source.id());
    }
}

#[test]
fn a_written_drill_reads_back_the_same() {
    for source in examples() {
        let drill = read(&source);
        assert_eq!(read(&Source::new("copy.toml", &drill.to_text())), drill);
    }
}

#[test]
fn a_run_is_the_same_however_many_there_are_and_whatever_is_kept_of_it() {
    let source = cruiser("[[round]]\nhits = [{ damage = '9d20' }]\n[after]\ncasualties = true");
    let (few, many) = (runs(&source, 600).unwrap(), runs(&source, 1500).unwrap());
    assert_eq!(few, many[..600]);
    assert_ne!(many[..500], many[512..1012]);
    for detail in [Detail::Ending, Detail::Story] {
        let run = DrillRuns::new(&read(&source), 1, 1, detail).next().unwrap().unwrap();
        assert_eq!((&run.rounds, &run.after), (&few[0].rounds, &few[0].after));
    }
}

#[test]
fn a_ship_that_is_out_has_casualties_but_no_repair_or_dock() {
    let source = cruiser(
        "[[round]]\nhits = [{ damage = 140, type = 'structural' }]\n\
         [after]\ncasualties = true\nrepair = { watches = 2, crew = 6 }\ndock = 'rush'",
    );
    let unhurt = json!({ "dead": 0, "revivable": 0, "downed": 0, "uninjured": 0 });
    let expected = json!({
        "rounds": [{
            "status": "destroyed", "speed": 0, "can_fire": false, "damage": 140,
            "failures": { "hull": 7, "mobility": 0, "engineering": 0, "weaponry": 0 },
            "mnv_hindrance": 4, "offense_hindrance": 0, "crew": { "engine": 20, "weapons": 40 },
        }],
        "after": {
            "casualties": { "engine": unhurt, "weapons": unhurt }, "repair": null, "dock": null,
        },
    });
    assert_eq!(json!(runs(&source, 1).unwrap()[0]), expected);
}

#[test]
fn each_model_has_exactly_its_own_keys() {
    let models = [
        (
            "kind='land'\nvehicle={factor=1,dcn=0}",
            "damage failures mnv_hindrance offense_hindrance immobilized occupants",
        ),
        (
            "kind='aircraft'\nvehicle={factor=1,dcn=0}",
            "damage failures mnv_hindrance offense_hindrance immobilized occupants energy landed",
        ),
        (
            "kind='ship'\nwounds={hp=1,dr=0}",
            "hp dr max_dr wounds turn_cost offense_hindrance defense_penalty leaks water",
        ),
        (
            "kind='submarine'\nfailures={factor=1,dcn=0}\nleaks={}",
            "damage failures mnv_hindrance offense_hindrance crew leaks water",
        ),
        (
            "kind='spaceship'\ndeterioration={capacity=0}",
            "battle_damage crippled deterioration systems_lost",
        ),
        (
            "kind='spaceship'\nlocations={armor=0,reliability=0,offense=0,batteries=0,sensors=0,comms=0,security=0}",
            "stats injuries",
        ),
    ];
    for (ship, own) in models {
        let text =
            format!("[ship]\nname=''\nspeed=0\n{ship}\n[[round]]\nhits=[{{}},{{damage=5000}}]");
        let run = &runs(&Source::new("drill.toml", &text), 1).unwrap()[0];
        let keys: Vec<_> = run.rounds[0].entries().iter().map(|(key, _)| *key).collect();
        assert_eq!(keys.join(" "), format!("status speed can_fire {own}"));
    }
}

#[test]
fn a_face_that_its_die_lacks_is_bad_input_in_any_number_of_runs() {
    let source =
        cruiser("[[round]]\nhits = [{ damage = 20, type = 'mobility' }]\nrolls.crew_hit = [9]");
    let message = "drill.toml:9: round 1: the `crew_hit` roll here is a d8, which has no 9";
    assert_eq!(runs(&source, 1).unwrap_err(), message);
    assert_eq!(runs(&source, 50).unwrap_err(), message);
}

#[test]
fn an_unused_face_is_bad_input_in_a_single_run_only() {
    let source = cruiser("[[round]]\n[after]\nrepair = { crew = 1 }\nrolls.dcn = [\n1,\n2]");
    assert_eq!(
        runs(&source, 1).unwrap_err(),
        "drill.toml:12: after the battle: this `dcn` face is unused, as the rules called for only 1"
    );
    assert_eq!(runs(&source, 2).unwrap().len(), 2);
}

#[test]
fn a_miss_names_its_key_and_both_values() {
    let source = cruiser("[[round]]\nexpect = { status = 'Active', failures = { hull = 2 } }");
    let misses: Vec<_> = runs(&source, 1).unwrap()[0].misses(&read(&source)).collect();
    let [(_, miss)] = &misses[..] else { panic!("{misses:?}") };
    assert_eq!(
        format!("{:?} {} {}", miss.keys, miss.expected, miss.found),
        r#"["failures", "hull"] 2 0"#
    );
}

#[test]
fn a_summary_gives_shares_and_extremes() {
    let source = cruiser("[[round]]\nhits = [{ damage = 'd2' }]");
    let mut spread = Spread::default();
    runs(&source, 200).unwrap().iter().for_each(|run| spread.add(run));
    let text = spread.text(&read(&source), 1);
    let row = |start: &str| text.lines().map(str::trim).find(|it| it.starts_with(start)).unwrap();
    assert!(row("1 ").ends_with("100.00%"), "{text}");
    assert!(row("damage").ends_with(" 1         2"), "{text}");
}

#[test]
fn every_model_has_an_after() {
    let after = "[after]\ncasualties = true\nsick_bay = {}\nrepair = { crew = 6 }\ndock = 'normal'";
    let of = |ship: &str, round: &str, rolls: &str| {
        let text = format!("[ship]\nname='A'\n{ship}\n[[round]]\n{round}\n{after}\n{rolls}");
        json!(runs(&Source::new("drill.toml", &text), 1).unwrap()[0])["after"].clone()
    };
    let sailer = of("kind='ship'\nwounds={hp=30,dr=5}", "hits=[{damage=40}]\nrolls.vital=[3]", "");
    assert_eq!(sailer["dock"], json!({ "coins": 10, "days": 2 }));
    let left = ["hp", "dr", "wounds"].map(|key| &sailer["repair"][key]);
    assert_eq!(json!(left), json!([30, 5, [3]]));

    let tank = of("kind='land'\nvehicle={factor=10,dcn=8}", "hits=[{damage=25,area=true}]", "");
    assert_eq!(json!([&tank["repair"]["damage"], &tank["dock"]["coins"]]), json!([0, 0]));

    let spaceship = "kind='spaceship'\nlocations={armor=4,reliability=4,offense=4,batteries=1,\
        sensors=1,comms=1,security=1,hands=2}";
    let round = "hits=[{}]\nrolls={wound=[5],location=[1],hand=[1],location_detail=[6]}";
    let hands = json!({ "dead": 0, "invalided": 1, "unfit": 0, "recovered": 0 });
    assert_eq!(of(spaceship, round, "rolls.injury=[2]")["sick_bay"], hands);
    for entry in Library::builtin().classes() {
        let after = of(&format!("base='{}'", entry.id), "hits=[{damage=1}]", "");
        assert!(after["repair"].is_object() && after["dock"].is_object(), "{}", entry.id);
    }
}
