//! The rules in force as tables of text, with the house rules marked.

use ironwake_rules::{
    Effects, Numbered, Rule, RuleChapter, RuleSet, Slot,
    wording::{joined, signed},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleTable {
    pub chapter: RuleChapter,
    /// Empty for the table of a chapter's single numbers.
    pub title: &'static str,
    pub lines: Vec<RuleLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleLine {
    pub name: String,
    pub value: String,
    /// What the standard rules have, if this is a house rule.
    pub standard: Option<String>,
}

/// In the order of their chapters.
pub fn rule_tables(rules: &RuleSet) -> Vec<RuleTable> {
    let mut tables: Vec<RuleTable> = Vec::new();
    for rule in Rule::all() {
        let is_single = matches!(rule.slot, Slot::Number(..) | Slot::Flag(_) | Slot::Dice(_));
        let (chapter, title) = (rule.chapter, if is_single { "" } else { rule.label });
        let lines = marked_lines(rule, rules);
        match tables.last_mut().filter(|last| (last.chapter, last.title) == (chapter, title)) {
            Some(last) => last.lines.extend(lines),
            None if lines.is_empty() => {}
            None => tables.push(RuleTable { chapter, title, lines }),
        }
    }
    tables
}

/// A line for each rule that is not standard, such as "Hull 5: MNV −4, save d10 (standard: …)".
pub fn house_rules(rules: &RuleSet) -> Vec<String> {
    let differing = Rule::all().iter().filter(|rule| rule.differs(rules, RuleSet::standard()));
    let lines = differing.flat_map(|rule| {
        let vehicle = if rule.chapter == RuleChapter::Vehicle { "Vehicles: " } else { "" };
        let whole = |rules| {
            joined(lines(rule, rules).iter().map(|(name, it)| format!("{name} {it}")), ", ")
        };
        let changes = match rule.slot {
            Slot::Table { .. } => {
                vec![(rule.label.into(), whole(rules), whole(RuleSet::standard()))]
            }
            _ => (marked_lines(rule, rules).into_iter())
                .filter_map(|RuleLine { name, value, standard }| {
                    let name =
                        if name == rule.label { name } else { format!("{} {name}", rule.label) };
                    Some((name, value, standard?))
                })
                .collect(),
        };
        changes
            .into_iter()
            .map(move |(name, now, was)| format!("{vehicle}{name}: {now} (standard: {was})"))
    });
    lines.collect()
}

fn marked_lines(rule: &Rule, rules: &RuleSet) -> Vec<RuleLine> {
    let (now, standard) = (lines(rule, rules), lines(rule, RuleSet::standard()));
    let absent =
        if matches!(rule.slot, Slot::KindRows(..)) { "the common row" } else { "no such row" };
    let value = |lines: &[(String, String)], name: &String| {
        lines.iter().find(|it| it.0 == *name).map_or(absent.into(), |it| it.1.clone())
    };
    let dropped = standard.iter().filter(|(name, _)| now.iter().all(|it| it.0 != *name));
    let line = |(name, _): &(String, String)| {
        let (value, standard) = (value(&now, name), value(&standard, name));
        RuleLine { name: name.clone(), standard: (standard != value).then_some(standard), value }
    };
    now.iter().chain(dropped).map(line).collect()
}

/// Each a name and its value.
fn lines(rule: &Rule, rules: &RuleSet) -> Vec<(String, String)> {
    fn rows<Row: Effects>(rows: &Numbered<Row>) -> Vec<(String, String)> {
        rows.rows().iter().map(|(number, row)| (signed(number), row.words())).collect()
    }
    let single = |value: String| vec![(rule.label.into(), value)];
    match &rule.slot {
        Slot::Number(it, ..) => single((it.get)(rules).to_string()),
        Slot::Flag(it) => single(if *(it.get)(rules) { "yes" } else { "no" }.into()),
        Slot::Dice(it) => single(format!("{:#}", (it.get)(rules))),
        Slot::Table { rows, get, .. } => {
            let table = get(rules);
            let line = |(row, &(_, name)): (usize, &(&str, &str))| match table.spelled(&row) {
                faces if faces.is_empty() => (name.into(), "never".into()),
                faces => (name.into(), faces.replace('-', "–")),
            };
            rows.iter().enumerate().map(line).collect()
        }
        Slot::Track(it) | Slot::KindRows(it, ..) => rows((it.get)(rules)),
        Slot::Wounds(it) => rows((it.get)(rules)),
        Slot::Casualties(it) => {
            let line = |(successes, [dead, revivable, downed, uninjured]): (usize, &[u32; 4])| {
                let fates = format!(
                    "{dead}% dead, {revivable}% revivable, {downed}% downed, {uninjured}% uninjured"
                );
                (format!("at {successes} of 5"), fates)
            };
            (it.get)(rules).iter().enumerate().map(line).collect()
        }
    }
}
