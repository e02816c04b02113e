//! PDFs, read back as a reader would read them.

mod reader;

use std::sync::Arc;

use ironwake_content::{Home, Library};
use ironwake_report::print::{Paper, Printout, force, is_printout};
use ironwake_rules::Setup;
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
