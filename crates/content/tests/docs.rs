//! The manual's examples work, and its tables agree with the code.

use ironwake_content::{CLASS_STATS, Library, WEAPON_STATS, document::Source};
use ironwake_rules::{Rule, RuleSet, Slot};

const CLASSES: &str = include_str!("../../../docs/classes.md");
const SCENARIOS: &str = include_str!("../../../docs/scenarios.md");
const DRILLS: &str = include_str!("../../../docs/drills.md");

fn examples(page: &str) -> Vec<Source> {
    let blocks = page.split("```toml").skip(1).filter_map(|rest| rest.split("```").next());
    blocks.map(|text| Source::new("example.toml", text)).collect()
}

#[test]
fn every_example_is_sound() {
    let library = Library::builtin();
    let problems: Vec<_> = (examples(CLASSES).iter().map(|it| library.read_class(it).problems))
        .chain(examples(SCENARIOS).iter().map(|it| library.read_scenario(it).problems))
        .chain(examples(DRILLS).iter().map(|it| library.read_drill(it).problems))
        .collect();
    assert_eq!(problems, [[], [], [], []]);
}

#[test]
fn the_page_on_house_rules_has_a_sound_example_and_every_number() {
    let (page, library) = (include_str!("../../../docs/house-rules.md"), Library::builtin());
    assert_eq!(library.read_rule_set(&examples(page)[0]).problems, []);
    let page = page.replace(',', "");
    for Rule { key, slot, .. } in Rule::all() {
        let Slot::Number(it, limits, _) = slot else { continue };
        let (standard, least, most) = ((it.get)(RuleSet::standard()), limits.start(), limits.end());
        assert!(page.contains(&format!("| `{key}` | {standard} | {least} to {most} |")), "{key}");
    }
    assert!(library.rule_sets().iter().all(|it| page.contains(&format!("| `{}` |", it.id))));
}

#[test]
fn every_number_is_listed_with_its_limits() {
    let stats = (CLASS_STATS.iter().map(|it| (CLASSES, it.key, &it.limits)))
        .chain(WEAPON_STATS.iter().map(|it| (CLASSES, it.key, &it.limits)));
    for (page, key, limits) in stats.filter(|(_, key, _)| !key.starts_with("toy.")) {
        let row = page.lines().find(|line| line.starts_with(&format!("| `{key}` |")));
        let values = format!("| {} to {} |", limits.start(), limits.end());
        assert!(row.is_some_and(|row| row.replace(',', "").contains(&values)), "{key} {values}");
    }
}
