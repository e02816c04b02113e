//! Class files: as people write them, as they get them wrong, and as the shipyard saves them.

use ironwake_content::{
    ClassStat, DEFAULT_LEAKS, Library, class_flaws, class_text, class_text_in_full,
    document::Source,
};
use ironwake_rules::{
    Class, DamageTable, Defense, DiceExpr, FiringArc, Kind, Layer, Nature, Size, Weapon,
    models::failures::FailuresTable,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use strum::VariantArray;

const VERSION_1: &str = include_str!("fixtures/class-v1.toml");
const SMALLEST: &str = "name = 'Tub'\nkind = 'ship'\n[failures]\nfactor = 10\ndcn = 5\n";

fn try_read(text: &str) -> Result<Class, Vec<String>> {
    let class = Library::builtin().read_class(&Source::new("x.toml", text)).into_result();
    class.map(|it| Class::clone(&it)).map_err(|it| it.iter().map(ToString::to_string).collect())
}

fn read(text: &str) -> Class {
    try_read(text).unwrap_or_else(|problems| panic!("{problems:#?}\n{text}"))
}

#[test]
fn a_version_1_file_opens() {
    let class = read(VERSION_1);
    assert_eq!((class.size, class.speed, class.turn_cost, class.mbl), (Size::Colossal, 6, 2, 9));
    assert_eq!(class.defenses.into_array(), [1, 2, -1, 3]);
    assert_eq!((class.crew.minimum, class.leaks.unwrap().from_hull_degree), (80, 4));
    let mortar = &class.weapons[1];
    assert_eq!((mortar.damage.max(), mortar.ammo, mortar.arc), (12, Some(5), FiringArc::Aft));
    assert_eq!(mortar.reaches, [Layer::Surface, Layer::Submerged]);
}

#[test]
fn only_the_name_the_kind_and_a_damage_table_are_needed() {
    let table = DamageTable::Failures(FailuresTable { factor: 10, dcn: 5 });
    assert_eq!(read(SMALLEST), Class::new("Tub", Kind::Ship, table));
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let messy = VERSION_1.replace("3d10+2", " 3D10 + 2").replace("\"ship\"", "'Ship '");
    assert_eq!(read(&format!("\u{feff}{}", messy.replace('\n', "\r\n"))), read(VERSION_1));
    assert_eq!(read(&SMALLEST.replace("Tub", "大和 Аврора")).name, "大和 Аврора");
}

#[test]
fn a_base_merges_tables_and_replaces_weapons_and_another_damage_table() {
    let base = read("base = 'vigilant'");
    let tougher = read("base = 'Vigilant'\ncrew.con = 11\nfailures.factor = 99\nweapons = []");
    let DamageTable::Failures(table) = base.table else { panic!() };
    let mut expected = Class { weapons: Vec::new(), ..base.clone() };
    expected.table = DamageTable::Failures(FailuresTable { factor: 99, ..table });
    expected.crew.con = 11;
    assert_eq!(tougher, expected);
    assert_eq!(read("base = 'vigilant'\nwounds = { hp = 9, dr = 0 }").table.name(), "wounds");
    assert_eq!(read("base = 'vigilant'\nleaks = false").leaks, None);
}

#[test]
fn each_mistake_is_told_with_its_line_and_cause() {
    let with = |old, new| SMALLEST.replace(old, new);
    let then = |more| format!("{SMALLEST}{more}");
    let cases = [
        (format!("sped = 3\n{SMALLEST}"), "1: unknown key `sped`; did you mean `speed`?"),
        (
            format!("speed = -1\n{SMALLEST}"),
            "1: `speed` must be a whole number from 0 to 200, not -1",
        ),
        (format!("version = 2\nnew = 1\n{SMALLEST}"), "1: this file is version 2, from a newer"),
        (with("10", "0"), "4: `factor` must be a whole number from 1 to"),
        (with("10", "99999999999999999999999"), "4: `factor` must be a whole number from 1 to"),
        (with("dcn = 5", ""), "3: `dcn` is missing from `failures`"),
        (with("'ship'", "'boat'"), "2: `kind` must be one of \"ship\", \"submarine\""),
        (with("'ship'", "'aircraft'"), "3: [failures] does not suit the kind \"aircraft\""),
        (with("'ship'", "ship"), "2: string values must be quoted"),
        (
            with("'ship'", "“ship”"),
            "2: string values must be quoted, expected literal string; retype",
        ),
        (with("name = 'Tub'", ""), "1: `name` is missing"),
        (with("'ship'", "'liftgas'") + "[leaks]", "6: [leaks] does not suit the kind \"liftgas\""),
        (then("[wounds]\nhp = 1\ndr = 1"), "6: a class has one damage table"),
        (then("[[weapons]]\ndamage = '1000000d1000000'"), "7: bad `damage`: roll from 1 to"),
        (then("[weapons]\ndamage = 'd6'"), "6: `weapons` must be a list; head each"),
        (then("[leaks]\n[crew]\nminimum = 0"), "7: `crew.minimum` must be at least 1"),
        ("name = 'Tub'\nkind = 'land'".into(), "1: it has no damage table; add [vehicle]"),
        ("base = 'vigilent'".into(), "1: there is no class `vigilent`; did you mean `vigilant`?"),
        ("base = 'vigilant'\n[wounds]\nhp = 5".into(), "2: `dr` is missing from `wounds`"),
    ];
    for (text, expected) in cases {
        let problems = try_read(&text).unwrap_err();
        let is_as_expected = problems[0].starts_with(&format!("x.toml:{expected}"));
        assert!(is_as_expected && problems.len() == 1, "{problems:#?} is not {expected}");
    }
}

#[test]
fn one_pass_finds_every_mistake() {
    let text = "name = 7\nkind = 'ship'\nmnv = 'high'\n[failures]\nfactor = 0\ndnc = 1\n";
    let problems = try_read(text).unwrap_err();
    let lines: Vec<_> = problems.iter().filter_map(|problem| problem.split(':').nth(1)).collect();
    assert_eq!(lines, ["1", "3", "4", "5", "6"]);
}

#[test]
fn a_house_rule_is_written_as_its_differences() {
    let base = read("base = 'vigilant'");
    let mut class = base.clone();
    ClassStat::find(&class, "factor").unwrap().set(&mut class, 77);
    let text = class_text(&class, Some(("vigilant", &base)), None);
    assert_eq!(text, "version = 1\nbase = \"vigilant\"\n\n[failures]\nfactor = 77\n");
}

#[test]
fn saving_over_a_file_changes_only_what_changed() {
    let mut class = read(VERSION_1);
    ClassStat::find(&class, "failures.factor").unwrap().set(&mut class, 31);
    ClassStat::find(&class, "weapons.2.shots").unwrap().set(&mut class, 3);
    let expected =
        VERSION_1.replace("factor = 20", "factor = 31").replace("shots = 2", "shots = 3");
    assert_eq!(class_text(&class, None, Some(VERSION_1)), expected);

    class.weapons.reverse();
    let text = class_text(&class, None, Some(VERSION_1));
    assert!(text.contains("# For close work.\n[[weapons]]\nname = \"Mortar\""), "{text}");
    assert_eq!(read(&text), class);
}

fn weapons() -> impl Strategy<Value = Vec<Weapon>> {
    let names = (select(FiringArc::VARIANTS), select(Nature::VARIANTS), select(Defense::VARIANTS));
    let extras = (any::<[bool; 7]>(), vec(select(Layer::VARIANTS), 0..3));
    let weapon = (any::<String>(), names, extras).prop_map(|(name, names, (flags, reaches))| {
        let ((arc, nature, against), [turret, area, melee, torpedo, indirect, counted, fixed]) =
            (names, flags);
        let damage = if fixed { DiceExpr::fixed(7) } else { DiceExpr::new(2, 6, -1) };
        let (ammo, plain) = (counted.then_some(3), Weapon::new(name, damage.unwrap()));
        Weapon {
            arc,
            nature,
            against,
            reaches,
            turret,
            area,
            melee,
            torpedo,
            indirect,
            ammo,
            ..plain
        }
    });
    vec(weapon, 0..4)
}

/// Any kind and damage table that go together, with a few stats set to anything within limits.
fn designs() -> impl Strategy<Value = Class> {
    let hulls = (select(Kind::VARIANTS), select(Size::VARIANTS), any::<prop::sample::Index>());
    let tunings = vec((any::<prop::sample::Index>(), prop_oneof![-2i64..30, any::<i64>()]), 0..12);
    let parts = (any::<[String; 3]>(), hulls, any::<[bool; 2]>(), weapons(), tunings);
    parts.prop_map(
        |([name, role, lines], (kind, size, model), [powered, leaky], weapons, tunings)| {
            let suited: Vec<_> =
                DamageTable::ALL.iter().filter(|table| table.suits(kind)).collect();
            let leaks = (leaky && kind.floats()).then_some(DEFAULT_LEAKS);
            let (description, plain) =
                (lines.replace('a', "\n"), Class::new(name, kind, (*model.get(&suited)).clone()));
            let mut class = Class { role, description, size, powered, weapons, leaks, ..plain };
            for (stat, value) in tunings {
                stat.get(&ClassStat::all(&class)).set(&mut class, value);
            }
            class
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_design_saves_and_reopens_unchanged(
        class in designs(),
        earlier in designs(),
        base in any::<prop::sample::Index>(),
    ) {
        prop_assert_eq!(class_flaws(&class), [""; 0]);
        prop_assert_eq!(&read(&class_text_in_full(&class)), &class);
        let library = Library::builtin();
        let entry = base.get(library.classes());
        let earlier = class_text(&earlier, Some((&entry.id, &entry.class)), None);
        let inline = "base = 'eel'\nleaks = true\ncrew.con = 1\nweapons = [{ name = 'a' }, {}]";
        for existing in [None, Some(VERSION_1), Some(&earlier), Some(inline), Some(&entry.text)] {
            for base in [None, Some((entry.id.as_str(), &*entry.class))] {
                prop_assert_eq!(&read(&class_text(&class, base, existing)), &class);
            }
        }
    }
}
