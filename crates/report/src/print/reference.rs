//! The tables that are in force in one battle, with its house rules marked.

use std::collections::{BTreeMap, BTreeSet};

use ironwake_rules::{
    Class, Harm, Rule, RuleChapter, RuleSet, Setup, SheetRow, SheetTable, Slot, wording::joined,
};

use crate::{
    paper::{Flow, TableRow},
    rule_tables::{RuleLine, RuleTable, rule_tables},
    sheet,
};

pub(super) fn reference(flow: &mut Flow, setup: &Setup) {
    let classes: Vec<_> = setup.units.iter().map(|unit| &*unit.class).collect();
    let mut tables = rule_tables(&setup.rules);
    tables.retain(|table| classes.iter().any(|class| applies(table, class)));
    let is_standard = tables.iter().flat_map(|it| &it.lines).all(|it| it.standard.is_none());

    flow.begin("Reference");
    flow.title(flow.width(), "Reference");
    flow.note(&match is_standard {
        true => "The rule set is the standard one.".into(),
        false if setup.rules.name == RuleSet::standard().name => "A house rule is marked ★.".into(),
        false => format!("Rule set: {}. A house rule is marked ★.", setup.rules.name),
    });
    flow.split();
    models_own(flow, &classes, &setup.rules);
    for chapter in tables.chunk_by(|a, b| a.chapter == b.chapter) {
        flow.section(&chapter[0].chapter.to_string());
        for table in chapter {
            flow.table(&[table.title], &rows(table));
            flow.down(5.0);
        }
    }
}

/// The tables that models bring with them. One whose numbers differ by class names its classes.
fn models_own(flow: &mut Flow, classes: &[&Class], rules: &RuleSet) {
    let mut models: BTreeMap<&str, Vec<(SheetTable, BTreeSet<&str>)>> = BTreeMap::new();
    for class in classes {
        let fresh = Harm::fresh(class);
        for row in fresh.model.sheet(&class.info(rules), fresh.total.0, &fresh.crew) {
            let SheetRow::Table(table) = row else { continue };
            let tables = models.entry(class.table.spec().title).or_default();
            match tables.iter_mut().find(|(known, _)| *known == table) {
                Some((_, owners)) => _ = owners.insert(&class.name),
                None => tables.push((table, [&*class.name].into())),
            }
        }
    }
    for (model, tables) in &models {
        flow.section(model);
        for (table, owners) in tables {
            let title = match tables.iter().filter(|(other, _)| other.title == table.title).count()
            {
                1 => table.title.clone(),
                _ => format!("{} ({})", table.title, joined(owners, ", ")),
            };
            sheet::table(flow, &title, table);
        }
    }
}

fn rule(chapter: RuleChapter, label: &str) -> Option<&'static Rule> {
    Rule::all().iter().find(|rule| rule.chapter == chapter && rule.label == label)
}

fn applies(table: &RuleTable, class: &Class) -> bool {
    if let Some(Rule { slot: Slot::KindRows(_, kind, _), .. }) = rule(table.chapter, table.title)
        && *kind != class.kind
    {
        return false;
    }
    match table.chapter {
        RuleChapter::After | RuleChapter::Gunnery | RuleChapter::Orders => true,
        RuleChapter::Leaks => class.can_leak(),
        of_a_model => Some(of_a_model) == class.table.spec().chapter,
    }
}

fn rows(table: &RuleTable) -> Vec<TableRow> {
    let mut last_about = "";
    let row = |RuleLine { name, value, standard }: &RuleLine| {
        let single = rule(table.chapter, name).filter(|_| table.title.is_empty());
        let about = single.map_or("", |rule| rule.about);
        // A run of rules that mean the same is explained once.
        let about = if std::mem::replace(&mut last_about, about) == about { "" } else { about };
        match standard {
            None => TableRow::of([name, value]).remark(about.into()),
            Some(standard) => (TableRow::of([&format!("★ {name}"), value]).stressed())
                .remark(format!("Standard: {standard}. {about}")),
        }
    };
    table.lines.iter().map(row).collect()
}
