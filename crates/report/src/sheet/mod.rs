//! A record sheet to print for the tabletop, as SVG.

mod page;

pub use page::is_record_sheet;

use ironwake_rules::{Class, HouseRules, Leaks, SheetRow, Weapon};

use ironwake_content::{class_stats, points};
use page::{Ink, MARGIN, Page, WIDTH};

use crate::narration::kind_name;

pub fn record_sheet(class: &Class, rules: HouseRules) -> String {
    let mut page = Page::new();
    heading(&mut page, class);
    stats(&mut page, class);
    weapons(&mut page, class);
    let info = class.info(&rules);
    let water = class.can_leak().then(|| Leaks::sheet(&info));
    class
        .model()
        .sheet(&info)
        .into_iter()
        .chain(water.into_iter().flatten())
        .for_each(|row| damage_row(&mut page, row));
    page.finish(&class.name)
}

fn damage_row(page: &mut Page, row: SheetRow) {
    match row {
        SheetRow::Section(name) => page.section(name),
        SheetRow::Note(text) => page.note(&text),
        SheetRow::Boxes { name, across, boxes } => page.track(&name, across, boxes),
        SheetRow::List(entries) => {
            page.down(4.0);
            for row in entries.chunks(3) {
                page.row(Ink::Body, &[0.0, 235.0, 470.0, 706.0], row.iter().cloned());
            }
        }
    }
}

fn heading(page: &mut Page, class: &Class) {
    page.portrait(class, 440.0, WIDTH - MARGIN - 440.0, 118.0);
    page.down(30.0);
    page.text(MARGIN, Ink::Title, 390.0, &class.name);
    page.down(22.0);
    let kind = format!("{} {}", class.size, kind_name(class.kind).to_lowercase());
    let facts = [class.role.clone(), kind, format!("{} points", points(class))];
    let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
    page.text(MARGIN, Ink::Body, 390.0, &facts.join(" · "));
    for blank in ["Ship", "Captain"] {
        page.down(28.0);
        page.text(MARGIN, Ink::Faint, 60.0, blank);
        page.rule(MARGIN + 52.0, 410.0);
    }
    page.down(10.0);
}

fn stats(page: &mut Page, class: &Class) {
    page.section("Stats");
    let has_crew = class.table.spec().hits_crew || class.can_leak();
    let matters = |key: &str| match key.split_once('.') {
        Some(("crew", name)) => has_crew || (class.kind.is_vehicle() && name.ends_with("shields")),
        _ => true,
    };
    let stats = class_stats(class).into_iter().filter(|stat| matters(stat.key));
    let stats: Vec<_> = stats.filter_map(|stat| Some((stat.label, stat.get(class)?))).collect();
    let column = (WIDTH - 2.0 * MARGIN) / 4.0;
    for row in stats.chunks(4) {
        page.down(19.0);
        for (index, (label, value)) in row.iter().enumerate() {
            let x = MARGIN + column * index as f32;
            page.text(x, Ink::Faint, column - 40.0, label);
            page.text(x + column - 16.0, Ink::Figure, 90.0, &value.to_string());
        }
    }
}

fn weapons(page: &mut Page, class: &Class) {
    const COLUMNS: [f32; 7] = [0.0, 150.0, 240.0, 295.0, 370.0, 440.0, WIDTH - 2.0 * MARGIN];
    if !class.is_armed() {
        return;
    }
    page.section("Weapons");
    page.row(
        Ink::Faint,
        &COLUMNS,
        ["Weapon", "Salvo", "Range", "Arc", "Against", "Notes"].map(String::from),
    );
    let condition = class.condition();
    for weapon in &class.weapons {
        let (shots, strength) = (
            condition.shots.unwrap_or(weapon.shots),
            condition.strength.unwrap_or(weapon.strength),
        );
        let range = if weapon.melee {
            "melee".into()
        } else {
            format!("{} / {}", weapon.short_range, weapon.long_range)
        };
        let (salvo, notes) = (format!("{shots} × {}", weapon.damage), notes(weapon, strength));
        let cells = [
            weapon.name.clone(),
            salvo,
            range,
            weapon.arc.to_string(),
            weapon.against.to_string(),
            notes,
        ];
        page.row(Ink::Body, &COLUMNS, cells);
    }
}

fn notes(weapon: &Weapon, strength: u32) -> String {
    let flags = [
        (weapon.turret, "turret"),
        (weapon.area, "area"),
        (weapon.torpedo, "torpedo"),
        (weapon.indirect, "indirect"),
    ];
    let mut notes = vec![weapon.nature.to_string(), format!("strength {strength}")];
    notes.extend(flags.into_iter().filter(|&(is_set, _)| is_set).map(|(_, name)| name.to_owned()));
    notes.extend((weapon.reload > 0).then(|| format!("reload {}", weapon.reload)));
    notes.extend(weapon.ammo.map(|ammo| format!("ammo {ammo}")));
    notes.join(", ")
}

#[cfg(test)]
mod tests {
    use ironwake_content::Library;

    use super::*;

    fn sheet(id: &str, change: impl FnOnce(&mut Class)) -> String {
        let mut class = Class::clone(&Library::builtin().class(id).unwrap().class);
        change(&mut class);
        record_sheet(&class, HouseRules::default())
    }

    #[test]
    fn each_model_has_its_own_tracks() {
        for (id, expected) in [
            ("vigilant", ["Engineering", "save d12", "240"]),
            ("badger", ["Control", "Structural", "Occupants"]),
            ("tempest", ["Wounds taken", "a leak", "Water"]),
            (
                "tempest",
                ["1: later wounds roll at a further −2", "5: maximum damage", "Hit points"],
            ),
            ("meridian", ["Battle Damage", "FTL", "Stabilize"]),
            ("anvil", ["Engine room", "Gunner", "dead in the water"]),
        ] {
            let sheet = sheet(id, |_| {});
            expected.iter().for_each(|text| assert!(sheet.contains(text), "{id} lacks {text}"));
        }
    }

    #[test]
    fn names_stay_text() {
        let sheet = sheet("vigilant", |class| {
            class.name = "<b>&\"=1+1\u{1}\u{ffff}".into();
            class.weapons[0].name = "</svg>".into();
        });
        assert!(sheet.contains("&lt;b&gt;&amp;\"=1+1"));
        assert!(!sheet.contains("<b>") && !sheet.contains(['\u{1}', '\u{ffff}']));
        assert_eq!(sheet.matches("</svg>").count(), 1);
    }

    #[test]
    fn the_largest_stats_fit_a_small_file() {
        for id in ["vigilant", "badger", "tempest", "meridian", "anvil"] {
            let largest = |class: &mut Class| {
                class_stats(class).iter().for_each(|stat| stat.set(class, i64::MAX))
            };
            assert!(sheet(id, largest).len() < 200_000);
        }
    }
}
