//! Scenario files: what they can say, what is refused, and writing them back.

use ironwake_content::{Library, Scenario, document::Source, scenario_text};
use ironwake_rules::{Goal, Hex, Layer, Points, Round, ShipId, Side, Terrain};

const VERSION_1: &str = include_str!("fixtures/scenario-v1.toml");

fn read(text: &str) -> (Option<Scenario>, Vec<String>) {
    let checked = Library::builtin().read_scenario(&Source::new("x.toml", text));
    (checked.content, checked.problems.iter().map(ToString::to_string).collect())
}

#[test]
fn a_version_1_file_opens() {
    let (scenario, problems) = read(VERSION_1);
    assert_eq!(problems, [""; 0]);
    let setup = scenario.unwrap().setup;
    assert_eq!((setup.round_limit, setup.rules.round_minutes), (Round(12), 5));
    let terrain = [4, 3, 2].map(|r| setup.map.terrain(Hex::new(0, r)));
    assert_eq!(terrain, [Terrain::Land, Terrain::Shoal, Terrain::Open]);
    let [ferry, plane, boat] = &setup.units[..] else { panic!() };
    assert_eq!((plane.aboard, plane.position.hex), (Some(ShipId(0)), ferry.position.hex));
    assert_eq!((boat.side, boat.position.layer), (Side::Orange, Layer::Submerged));
    let hunt = Goal::Destroy { ships: vec![ShipId(0)], points: Points(40) };
    assert_eq!(setup.sides[Side::Orange].goals, [hunt, Goal::HoldOut]);
}

#[test]
fn a_written_scenario_reads_back_the_same() {
    let library = Library::builtin();
    let built_in = library.scenarios().iter().map(|entry| (*entry.setup).clone());
    for setup in built_in.chain([read(VERSION_1).0.unwrap().setup]) {
        let (copy, problems) = read(&scenario_text(&setup));
        assert_eq!(copy.map(|copy| copy.setup), Some(setup), "{problems:?}");
    }
}

#[test]
fn whatever_the_rules_trust_is_checked() {
    let cases = [
        ("at = [-8, 4]", "at = [0, 5]", "44: `Dawn`: it starts on land"),
        ("at = [-8, 4]", "at = [-80, 4]", "44: `Dawn`: the hex [-80, 4] is off the map"),
        ("at = [-8, 4]", "at = [1]", "44: `at` must be two numbers, [q, r], not [1]"),
        ("at = [-8, 4]", "at = [0, 0], velocity = [1, 0]", "44: `Dawn`: `velocity` is only for"),
        ("at = [-8, 4]", "at = [0, 0], submerged = true", "44: `Dawn`: only a submarine can"),
        ("at = [-8, 4]", "at = [0, 0], leaks = 101", "44: `leaks` must be"),
        ("aboard = \"Dawn\"", "aboard = \"Dawn\", leaks = 1", "45: its class cannot leak"),
        ("aboard = \"Dawn\"", "aboard = \"Dawn\", failures.hull = 1", "45: only a class with"),
        ("at = [6, -3]", "at = [6, -3], failures.hull = 3", "55: a ship cannot start at a degree"),
        ("at = [6, -3]", "at = [6, -3], failures.control = 1", "55: its class has no such"),
        (
            "at = [6, -3]",
            "at = [6, -3], failures.mobility = 4",
            "55: that is past the end of its track",
        ),
        ("at = [6, -3]", "at = [0, 3]", "55: `Pike`: a shoal is too shallow"),
        (
            "[6, -3], facing = \"NW\", submerged = true",
            "[-8, 4]",
            "55: `Pike`: it starts in the same hex as `Dawn`",
        ),
        ("hangar = 1", "", "45: `Gull`: the hangar of `Dawn` holds only 0"),
        ("aboard = \"Dawn\"", "aboard = \"Pike\"", "45: `Gull`: its carrier must be on its own"),
        ("aboard = \"Dawn\"", "aboard = \"Gull\"", "45: `Gull`: its carrier is itself in a hangar"),
        (
            "aboard = \"Dawn\"",
            "aboard = \"Dwan\"",
            "45: no ship is named `Dwan`; did you mean `Dawn`?",
        ),
        ("\"Pike\"", "\"gull\"", "55: `gull`: another ship has this name"),
        ("kind = \"submarine\"", "kind = \"spaceship\"", "55: `Pike`: spaceships fight in orbit"),
        ("needed = 1", "needed = 2", "48: `needed` must be from 1 to the number of `ships`"),
        ("inner = 1", "inner = 4", "49: `inner` is more than `radius`"),
        ("[\"Dawn\"], points", "[\"Pike\"], points", "56: this goal's `ships` must be Blue's"),
        ("ships = [{ name = \"Pike\"", "# ", "52: Orange must have from 1 to 200 ships"),
        ("shoals =", "debris =", "38: `debris` is only for a map with kind = \"orbit\""),
        ("[0, -5]]", "[0, -50]]", "37: the hex [0, -50] is off the map"),
        ("2d10", "900d1000", "44: `Dawn`: one salvo could deal `Pike` more than the limit"),
        ("name = \"Gunboat\"", "base = \"boat\"", "13: `base` loops"),
    ];
    for (old, new, expected) in cases {
        let (scenario, problems) = read(&VERSION_1.replacen(old, new, 1));
        let is_as_expected =
            problems.first().is_some_and(|it| it.contains(&format!(":{expected}")));
        assert!(scenario.is_none() && is_as_expected, "{problems:#?} is not {expected}");
    }
}

#[test]
fn a_side_that_cannot_hurt_an_enemy_is_only_warned_of() {
    let (scenario, problems) = read(&VERSION_1.replace("\"air\", ", ""));
    assert!(scenario.is_some());
    assert_eq!(problems, ["x.toml:52: Orange has no weapon that can hurt `Gull`"]);
}

#[test]
fn a_side_with_a_blank_name_is_called_by_its_color() {
    let named = read(VERSION_1).0.unwrap().setup.sides[Side::Blue].name.clone();
    let blank = VERSION_1.replacen(&format!("name = \"{named}\""), "name = \" \"", 1);
    assert_ne!(blank, VERSION_1);
    assert_eq!(read(&blank).0.unwrap().setup.sides[Side::Blue].name, "Blue");
}
