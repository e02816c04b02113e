//! Rule sets in files: reading, refusing, layering and writing.

use ironwake_content::{
    FileKind, Home, Library, document::Source, points, rule_set::rule_set_text, scenario_text,
};
use ironwake_rules::{RuleSet, Track};

fn read(text: &str) -> Result<RuleSet, Vec<String>> {
    let read = Library::builtin().read_rule_set(&Source::new("mine.toml", text)).into_result();
    read.map(|rules| RuleSet::clone(&rules))
        .map_err(|all| all.iter().map(ToString::to_string).collect())
}

#[test]
fn the_standard_file_reads_as_the_standard_rules() {
    assert_eq!(read(RuleSet::STANDARD_TEXT).unwrap(), **RuleSet::standard());
    assert_eq!(RuleSet::standard().flaws(), []);
    let brutal = Library::builtin().rule_set("short-and-brutal").unwrap().rules.clone();
    assert!(!brutal.is_standard());
}

#[test]
fn a_file_changes_only_what_it_names() {
    let rules = read(
        "[failures]\ntypes = { hull = \"1 – 3, 6\", weaponry = \"4-5\" }\nhull.5 = { save = \"2D6\" }\n\
         hull.7 = false\nsubmarine.hull.3 = false",
    )
    .unwrap();
    let types = [1, 4, 6].map(|face| *rules.failures.types.row(face));
    assert_eq!(types, [Track::Hull, Track::Weaponry, Track::Hull]);
    let hull = &rules.failures.hull;
    assert_eq!((hull.rows().len(), hull.get(5).unwrap().mnv_hindrance), (6, 0));
    assert_eq!(hull.get(6), RuleSet::standard().failures.hull.get(6));
    assert_eq!(rules.failures.submarine.hull.rows().len(), 2);
    assert_eq!((&*rules.name, &rules.vehicle), ("mine", &RuleSet::standard().vehicle));
}

#[test]
fn each_fault_is_refused_with_its_line() {
    let cases = [
        ("[failures.types]\nhull = \"1-5\"\nweaponry = \"8-20\"", 3, "no row has 6–7"),
        ("[locations.table]\ncrew = \"1-3\"\narmor = \"3-6\"", 3, "two rows have 3"),
        ("\nvehicle.types = { engine = \"2-6\" }", 2, "has to start at 1"),
        ("[failures.hull]\n8 = {}\n10 = {}", 3, "no row has 9"),
        ("[failures.mobility]\n1 = {}\n2 = false", 3, "no row has 2"),
        ("[wounds.effects]\n\n-2 = { leaks = 2 }", 3, "no row has −1"),
        ("[failures.liftgas.hull]\n\n8 = {}", 3, "past the end of `failures.hull`"),
        ("[failures.engineering]\n\n3 = false", 3, "row 3 of `failures.gravnet.engineering`"),
        ("[vehicle.control]\n1 = false\n2 = false\n3 = false", 1, "at least one row"),
        ("[vehicle]\nglide_loss = 0", 2, "glide for ever"),
        ("round_minutes = 5\n[rules]\ngunnery.raking = 200", 2, "in one place"),
        ("[failures.hull]\n21 = {}", 2, "from 1 to 20"),
        ("[failures.hull]\n1 = { sped = 50 }", 2, "did you mean `speed`"),
        ("[wounds]\nroll = \"2D\"", 2, "2d6 or 2d10"),
        ("[wounds]\nroll = \"100d100\"", 2, "over the limit"),
        (
            "[after]\ncasualties = [[100,0,0,0],[100,0,0,0],\n[9,0,0,0],[100,0,0,0],[100,0,0,0],[100,0,0,0]]",
            3,
            "add up to 100, not 9",
        ),
        ("version = 2", 1, "newer Ironwake"),
    ];
    for (text, line, cause) in cases {
        let problems = read(text).unwrap_err();
        let is_told =
            |it: &String| it.starts_with(&format!("mine.toml:{line}: ")) && it.contains(cause);
        assert!(problems.len() == 1 && is_told(&problems[0]), "{text}\n{problems:?}");
    }
}

#[test]
fn a_scenario_puts_its_own_rules_on_top_and_carries_them_all() {
    let library = Library::builtin();
    let brutal = library.rule_set("short-and-brutal").unwrap().rules.clone();
    let duel = library.scenario("duel").unwrap().clone();
    let source = Source::new("duel.toml", &format!("rules.gunnery.raking = 300\n{}", duel.text));
    let setup = library.under(&brutal).read_scenario(&source).into_result().unwrap().setup;
    assert_eq!((setup.rules.gunnery.raking, &setup.rules.failures), (300, &brutal.failures));
    assert!(setup.units[0].points < duel.setup.units[0].points);
    assert_eq!(setup.units[0].points, points(&setup.units[0].class, &setup.rules));
    let shared =
        Library::builtin().read_scenario(&Source::new("shared.toml", &scenario_text(&setup)));
    assert_eq!(shared.into_result().unwrap().setup.rules, setup.rules);
}

#[test]
fn writing_a_file_again_keeps_its_comments() {
    let text = "# Ours\nname = \"Ours\"\n[gunnery]\nraking = 200 # as agreed\nno_way = 4\n";
    let was = read(text).unwrap();
    let now = was.edited(|rules| {
        (rules.gunnery.raking, rules.gunnery.no_way) = (250, 2);
        rules.failures.hull.set(7, None);
    });
    assert_eq!(
        rule_set_text(&now, Some((text, &was))),
        "# Ours\nname = \"Ours\"\n[gunnery]\nraking = 250 # as agreed\n\n[failures.hull]\n7 = false\n"
    );
}

#[test]
fn a_rule_set_is_told_from_a_class() {
    let kind = |text| FileKind::of(&Source::new("it.toml", text));
    assert_eq!(kind("[failures.hull]\n7 = false"), Some(FileKind::RuleSet));
    assert_eq!(kind("[after]\ndamage_per_coin = 2"), Some(FileKind::RuleSet));
    assert_eq!(kind("name = \"Cruiser\"\n[failures]\nfactor = 20"), None);
}

#[test]
fn the_user_folder_adds_rule_sets_and_a_file_of_version_1_opens() {
    let home = Home::in_memory();
    let write = |name, text| home.write(&home.rule_sets().join(name), text).unwrap();
    write("ours.toml", include_str!("fixtures/rule-set-v1.toml"));
    write("standard.toml", "round_minutes = 1");
    let library = Library::load(&home);
    let rules = &library.rule_set("ours").unwrap().rules;
    assert_eq!(
        (&*rules.name, rules.failures.hull.rows().len(), rules.gunnery.raking),
        ("Short and brutal", 5, 200)
    );
    assert_eq!(library.rule_sets()[0].rules, *RuleSet::standard());
    assert!(library.problems()[0].cause.contains("cannot be replaced"));
}
