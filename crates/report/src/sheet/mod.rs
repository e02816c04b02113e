//! A ship's record sheet, for the tabletop.

mod boxes;
mod present;
mod weapons;

pub(crate) use boxes::table;

use hexx::Vec2;
use ironwake_content::{class_stats, points};
use ironwake_rules::{Class, Harm, RuleSet, SheetRow, Ship, ShipInfo};

use crate::{
    drawing::draw,
    narration::kind_name,
    paper::{Align, Flow, Gray, MARGIN, Paper, Stroke, Style, write_svg},
};

const PORTRAIT: Vec2 = Vec2::new(290.0, 110.0);

/// One ship as it stands. Its sheet has its damage and its spent ammunition ticked.
#[derive(Clone, Copy)]
pub struct NamedShip<'a> {
    pub name: &'a str,
    pub class: &'a Class,
    pub ship: &'a Ship,
}

/// For any ship of a class, as SVG.
pub fn record_sheet(class: &Class, rules: &RuleSet) -> String {
    record_sheet_on(Paper::default(), class, rules)
}

pub fn record_sheet_on(paper: Paper, class: &Class, rules: &RuleSet) -> String {
    let mut flow = Flow::new(paper);
    class_sheet(&mut flow, class, rules);
    write_svg(&class.name, &flow.finish())
}

pub(crate) fn class_sheet(flow: &mut Flow, class: &Class, rules: &RuleSet) {
    heading(flow, &class.name, class, &[facts(class, rules)], &["Ship", "Captain"]);
    stats(flow, class);
    weapons::weapons(flow, class, None);
    damage(flow, &Harm::fresh(class), &class.info(rules));
}

/// `posting` says whose it is.
pub(crate) fn ship_sheet(flow: &mut Flow, named: NamedShip, posting: &str, rules: &RuleSet) {
    let NamedShip { name, class, ship } = named;
    let lines = [posting.into(), format!("{} class · {}", class.name, facts(class, rules))];
    let info = ShipInfo { name, rigs: ship.harm.crew.rigs, ..class.info(rules) };
    heading(flow, name, class, &lines, &["Captain"]);
    present::state(flow, class, ship, &info);
    stats(flow, class);
    weapons::weapons(flow, class, Some(ship));
    damage(flow, &ship.harm, &info);
}

fn facts(class: &Class, rules: &RuleSet) -> String {
    let kind = format!("{} {}", class.size, kind_name(class.kind).to_lowercase());
    let facts = [class.role.clone(), kind, format!("{} points", points(class, rules))];
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn heading(flow: &mut Flow, name: &str, class: &Class, lines: &[String], blanks: &[&str]) {
    flow.begin(name);
    let (top, width) = (flow.y(), flow.width() - PORTRAIT.x - 24.0);
    let corner = Vec2::new(MARGIN + flow.width() - PORTRAIT.x, top);
    flow.page().picture(draw(class), corner, PORTRAIT);
    flow.title(width, name);
    lines.iter().for_each(|line| flow.paragraph_within(width, Style::BODY, line));
    for blank in blanks {
        let foot = flow.take(26.0) + 26.0;
        flow.page().text(MARGIN, foot - Style::FAINT.leading(), Style::FAINT, blank);
        flow.page().rule(MARGIN + 52.0, MARGIN + width, foot, Stroke::new(0.5, Gray::DARK));
    }
    flow.down((top + PORTRAIT.y - flow.y()).max(0.0));
}

fn stats(flow: &mut Flow, class: &Class) {
    const GUTTER: f32 = 18.0;
    flow.section("Stats");
    let has_crew = class.table.spec().hits_crew || class.can_leak();
    let matters = |key: &str| match key.split_once('.') {
        Some(("crew", name)) => has_crew || (class.kind.is_vehicle() && name.ends_with("shields")),
        _ => true,
    };
    let stats = class_stats(class).into_iter().filter(|stat| matters(stat.key));
    let stats: Vec<_> =
        stats.filter_map(|stat| Some((stat.label, stat.get(class)?.to_string()))).collect();
    let (width, figure) =
        ((flow.width() + GUTTER) / 4.0 - GUTTER, Style::BOLD.aligned(Align::Right));
    for row in stats.chunks(4) {
        let wrapped = |(label, value): &(&str, String)| {
            Style::FAINT.wrap(label, width - figure.width(value) - 6.0)
        };
        let labels: Vec<_> = row.iter().map(wrapped).collect();
        let depth = labels.iter().map(Vec::len).max().unwrap_or(1);
        let top = flow.take(3.0 + Style::FAINT.leading() * depth as f32) + 2.0;
        for (index, (label, (_, value))) in labels.iter().zip(row).enumerate() {
            let x = MARGIN + (width + GUTTER) * index as f32;
            flow.page().lines(x, top, Style::FAINT, label);
            flow.page().text(x + width, top - 1.0, figure, value);
        }
    }
}

fn damage(flow: &mut Flow, harm: &Harm, info: &ShipInfo) {
    let water = harm.leaks.iter().flat_map(|leaks| leaks.sheet(info));
    let rows = harm.model.sheet(info, harm.total.0, &harm.crew).into_iter().chain(water);
    let (tables, others): (Vec<_>, _) = rows.partition(|row| matches!(row, SheetRow::Table(_)));
    others.into_iter().for_each(|row| boxes::sheet_row(flow, row));
    if !tables.is_empty() {
        flow.section("Tables");
        flow.split();
        tables.into_iter().for_each(|row| boxes::sheet_row(flow, row));
    }
}

#[cfg(test)]
mod tests {
    use ironwake_content::Library;

    use super::*;

    fn sheet(id: &str, change: impl FnOnce(&mut Class)) -> String {
        let mut class = Class::clone(&Library::builtin().class(id).unwrap().class);
        change(&mut class);
        record_sheet(&class, RuleSet::standard())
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
