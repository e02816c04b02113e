//! PDFs, read back as a reader would read them.

mod reader;

use std::sync::Arc;

use ironwake_content::{Home, Library, class_stats};
use ironwake_report::print::{NamedShip, Paper, Printout, blank_sheet, force, is_printout, sheets};
use ironwake_rules::{
    Class, DamageTable, Hit, RuleSet, Setup, Ship, Snapshot, Track, TrialRound, Trials,
};
use reader::{ReadPage, pages};
use skrifa::raw::{FontData, FontRead, tables::cff::Cff};

fn scenario(id: &str) -> Setup {
    Setup::clone(&Library::builtin().scenario(id).unwrap().setup)
}

fn printed(id: &str, change: impl FnOnce(&mut Setup)) -> Printout {
    let mut setup = scenario(id);
    change(&mut setup);
    force(&Arc::new(setup), Paper::A4)
}

fn page_of<'a>(pages: &'a [ReadPage], title: &str) -> &'a ReadPage {
    pages.iter().find(|page| page.lines[0] == title).unwrap_or_else(|| panic!("no page of {title}"))
}

#[test]
fn a_force_has_a_briefing_a_map_a_sheet_for_each_ship_and_counters() {
    let (setup, printout) = (scenario("line-of-battle"), printed("line-of-battle", |_| {}));
    let pages = pages(&printout.bytes);
    assert_eq!((pages.len(), printout.warning()), (printout.pages, None));
    assert!(page_of(&pages, "Map").has("0101") && page_of(&pages, "Map").has("2515"));
    for (number, unit) in (1..).zip(&setup.units) {
        let sheet = page_of(&pages, &unit.name);
        assert!(sheet.lines[1].starts_with(&format!("Counter {number} ·")));
        assert!(unit.class.weapons.iter().all(|weapon| sheet.has(&weapon.name)));
        for title in [&setup.name, "Counters"] {
            assert!(page_of(&pages, title).text().contains(&format!("{number} {}", unit.name)));
        }
    }
}

#[test]
fn every_page_is_of_the_paper_that_was_asked_for() {
    for (paper, size) in [(Paper::A4, [595, 842]), (Paper::Letter, [612, 792])] {
        for mut page in pages(&force(&Arc::new(scenario("duel")), paper).bytes) {
            page.size.sort_unstable();
            assert_eq!(page.size, size);
        }
    }
}

#[test]
fn the_games_fonts_are_embedded_with_only_the_glyphs_that_are_used() {
    let fonts = reader::fonts(&printed("duel", |_| {}).bytes);
    assert!(fonts.keys().eq(["EBGaramond", "Inter-Regular", "Inter-SemiBold"]));
    for (name, file) in fonts {
        let font = Cff::read(FontData::new(&file)).unwrap();
        assert!(font.name(0).unwrap().starts_with(name.as_bytes()), "{name}");
        assert!((500..20_000).contains(&file.len()), "{name} is {} bytes", file.len());
    }
}

#[test]
fn names_stay_text() {
    for name in [r") Tj ET (\ %<b>", "Ærø Ελπίς Заря Đà Nẵng", "fire -> 3x9 != <= office"]
    {
        let printout = printed("duel", |setup| setup.units[0].name = name.into());
        assert!(pages(&printout.bytes)[0].has(name), "{name}");
        assert_eq!(printout.warning(), None);
    }
    let forged = printed("duel", |setup| setup.name = "a\nstartxref\u{202e}".into());
    assert!(pages(&forged.bytes)[0].lines[0].starts_with("a startxref"));
    assert!(is_printout(&forged.bytes));
}

#[test]
fn a_character_that_no_font_has_is_printed_as_its_code_and_told_of() {
    let printout = printed("duel", |setup| setup.units[0].name = "Ha\u{dfffd}t".into());
    let first = &pages(&printout.bytes)[0];
    assert!(first.has("Ha[U+DFFFD]t") && first.spelled.contains(&"\u{dfffd}".into()));
    assert!(printout.warning().unwrap().contains("U+DFFFD"));
    assert!(printout.save(&Home::in_memory()).unwrap().contains("U+DFFFD"));
}

#[test]
fn a_weapon_has_its_whole_name_and_a_box_for_each_salvo() {
    let name = "Twin 12-inch breech-loading rifles in the forward barbette, Mark IX";
    let printout = printed("duel", |setup| {
        setup.units[0].name = "Long".into();
        let gun = &mut Arc::make_mut(&mut setup.units[0].class).weapons[0];
        (gun.name, gun.ammo) = (name.into(), Some(23));
    });
    let salvos: Vec<_> = (1..=23).map(|salvo| salvo.to_string()).collect();
    let text = page_of(&pages(&printout.bytes), "Long").text();
    assert!(text.contains(&format!("{name} {} ", salvos.join(" "))), "{text}");
    assert!(!text.contains(" 23 24 "));
}

#[test]
fn a_printout_is_known_until_somebody_adds_to_it() {
    let bytes = printed("duel", |_| {}).bytes;
    assert!(is_printout(&bytes) && bytes == printed("duel", |_| {}).bytes);
    let note = b"\r99 0 obj\r<< /Type /Annot >>\rendobj\rstartxref\r0\r%%EOF\r";
    assert!(!is_printout(&[&bytes[..], note].concat()));
    assert!(!is_printout(b"%PDF-1.7\n1 0 obj\n<< /Title (Ironwake record sheets) >>\nstartxref"));
}

#[test]
fn saving_replaces_nothing_and_says_where() {
    let (home, printout) = (Home::in_memory(), printed("duel", |it| it.name = "../A duel".into()));
    for name in ["a-duel.pdf", "a-duel-2.pdf"] {
        let (told, path) = (printout.save(&home).unwrap(), home.exports().join(name));
        assert_eq!(told, format!("Saved {} ({} pages)", path.display(), printout.pages));
        assert!(home.read_bytes(&path, 1).unwrap() == printout.bytes);
    }
}

/// What follows `row` on a sheet, as far as `next`.
fn between(text: &str, row: &str, next: &str) -> String {
    text.rsplit_once(row).unwrap().1.split(next).next().unwrap().trim().into()
}

#[test]
fn the_reference_has_this_battles_tables_and_marks_only_its_house_rules() {
    let reference = |change: fn(&mut RuleSet)| {
        let printout = printed("duel", |setup| change(Arc::make_mut(&mut setup.rules)));
        assert_eq!(printout.warning(), None);
        page_of(&pages(&printout.bytes), "Reference").text()
    };
    let standard = reference(|_| {});
    for table in ["Ship failures", "Leaks", "Special orders", "Hindrance for boarding"] {
        assert!(standard.contains(table), "{table}");
    }
    assert!(["★", "Hit locations", "of a submarine"].iter().all(|it| !standard.contains(it)));
    let changed = reference(|rules| rules.round_minutes = 3);
    assert!(changed.contains("★ Minutes a round 3 Standard: 10."), "{changed}");
    assert_eq!(changed.matches("★ ").count(), 1);
}

/// The text of a ship's sheet, before and after three rounds of hits.
fn sheets_around_a_beating(class: &Arc<Class>) -> ([String; 2], Ship) {
    let (mut trials, rules) = (Trials::default(), RuleSet::standard());
    let sheet = |ship: &Ship| {
        let printout = sheets("Fight", &[NamedShip { name: "Tub", class, ship }], rules, Paper::A4);
        assert_eq!(printout.warning(), None);
        pages(&printout.bytes).iter().map(ReadPage::text).collect::<String>()
    };
    trials.start(class, rules, 1, 0..1);
    let before = sheet(&trials.ships().next().unwrap());
    let hit = Hit { damage: "45".parse().unwrap(), strength: 9, ..Hit::SHELL };
    (0..3).for_each(|_| trials.round(TrialRound { hits: &[hit; 2], ..TrialRound::default() }));
    let ship = trials.ships().next().unwrap();
    ([before, sheet(&ship)], ship)
}

#[test]
fn a_ship_of_any_model_is_ticked_once_it_is_hurt_and_not_before() {
    let mut classes: Vec<_> =
        Library::builtin().classes().iter().map(|it| it.class.clone()).collect();
    classes.retain(|class| class.is_armed());
    classes.sort_by_key(|class| class.table.spec().title);
    classes.dedup_by_key(|class| class.table.spec().title);
    for class in classes {
        let ([before, after], _) = sheets_around_a_beating(&class);
        assert!(!before.contains('✓') && !before.contains("As it stands"), "{before}");
        assert!(after.contains("As it stands"), "{after}");
        // A model that only counts points has them written in, and nothing to tick.
        let boxes = |sheet: &str| between(sheet, &class.weapons.last().unwrap().name, "Tables");
        assert!(after.contains('✓') || boxes(&before) != boxes(&after), "{after}");
    }
}

#[test]
fn each_degree_and_each_leak_is_one_tick() {
    let class = Library::builtin().class("vigilant").unwrap().class.clone();
    let ([_, sheet], ship) = sheets_around_a_beating(&class);
    let ticks = |row, next| between(&sheet, row, next).matches('✓').count() as u32;
    let degree = |track| ship.harm.model.degree(track);
    assert_eq!(u64::from(ticks("Damage 20", "Hull")), ship.harm.total.0.0 / 20);
    assert_eq!(ticks("Hull 1:", "Mobility"), degree(Track::Hull));
    assert_eq!(ticks("Weaponry 1:", "Each degree"), degree(Track::Weaponry));
    assert_eq!(ticks("Leaks 1", "Water"), ship.harm.leaks.unwrap().open);
    assert!(degree(Track::Hull) > 0 && degree(Track::Weaponry) > 0);
}

#[test]
fn spent_salvos_are_ticked_and_a_great_many_are_written() {
    for (full, expected) in [(4, "1 ✓ 2 ✓ 3 4"), (5000, "5000 4998")] {
        let mut setup = scenario("duel");
        let gun = &mut Arc::make_mut(&mut setup.units[0].class).weapons[0];
        (gun.name, gun.ammo) = ("Mortar".into(), Some(full));
        let mut ship = Snapshot::deployment(&setup, 1).ships.remove(0);
        ship.activity.mounts[0].ammo = Some(full - 2);
        let named = NamedShip { name: "Tub", class: &setup.units[0].class, ship: &ship };
        let text = pages(&sheets("Fight", &[named], &setup.rules, Paper::A4).bytes)[0].text();
        assert_eq!(between(&text, "Mortar", "Failures"), expected);
    }
}

#[test]
fn a_track_runs_on_past_one_line_of_boxes() {
    let mut class = Class::clone(&Library::builtin().class("meridian").unwrap().class);
    let stats = class_stats(&class);
    stats.iter().find(|it| it.key.ends_with(".capacity")).unwrap().set(&mut class, 30);
    let text = pages(&blank_sheet(&class, RuleSet::standard(), Paper::A4).bytes)[0].text();
    let boxes: Vec<_> = (2..=30).map(|number| number.to_string()).collect();
    assert_eq!(between(&text, "Battle Damage 1 ", "The first"), boxes.join(" "));
}

#[test]
fn a_written_systems_tables_are_on_its_sheets_and_the_reference() {
    let setup = scenario("strange-company");
    let pages = pages(&printed("strange-company", |_| {}).bytes);
    let is_reference = |page: &&ReadPage| page.lines[0].starts_with("Reference");
    let reference = pages.iter().filter(is_reference).map(ReadPage::text).collect::<String>();
    let mut tables = 0;
    for unit in &setup.units {
        let DamageTable::System(system) = &unit.class.table else { continue };
        let is_its = |page: &&ReadPage| page.lines[0].starts_with(&unit.name);
        let sheet = pages.iter().filter(is_its).map(ReadPage::text).collect::<String>();
        for table in system.passages().iter().filter(|it| it.title.contains(", on ")) {
            tables += 1;
            for row in table.rows.iter().map(|row| row.join(" ")) {
                assert!(sheet.contains(&row) && reference.contains(&row), "{}: {row}", unit.name);
            }
        }
    }
    assert!(tables > 0);
}
