//! `ironwake list` and `ironwake show`

use ironwake_content::{
    Library, document::same_name, one_line, points, printable_toml, rule_set::STANDARD_ID,
};
use ironwake_rules::{Setup, Side};
use serde_json::json;

use super::{
    campaign, input,
    output::{CliResult, Output, print, print_json},
};

/// List the classes, scenarios, rule sets and damage systems, the built-in ones and yours
#[derive(clap::Args)]
pub(super) struct List {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Print a class, a scenario, a campaign, a rule set or a damage system as TOML, to start a house rule from
#[derive(clap::Args)]
#[command(after_help = "Example: ironwake show vigilant > my-cruiser.toml")]
pub(super) struct Show {
    /// An id from `ironwake list` or `ironwake campaign`, or `rules` for the standard rules
    id: String,
}

impl List {
    pub(super) fn run(self, out: &mut Output) -> CliResult {
        let library = input::library();
        if self.json { print_json(out, &as_json(&library)) } else { print(out, &as_text(&library)) }
    }
}

impl Show {
    pub(super) fn run(self, out: &mut Output) -> CliResult {
        let library = input::library();
        let class = library.class(&self.id).map(|entry| library.class_text_in_full(&entry.class));
        let text = class.or_else(|| Some(library.scenario(&self.id)?.text.to_string()));
        let text =
            text.or_else(|| Some(campaign::campaigns(&library).find(&self.id)?.text.clone()));
        let rule_set = if same_name(&self.id, "rules") { STANDARD_ID } else { &self.id };
        let text = text.or_else(|| Some(library.rule_set(rule_set)?.text.to_string()));
        let text = text.or_else(|| Some(library.system(&self.id)?.text.to_string()));
        let ids = library.classes().iter().map(|entry| &*entry.id);
        let ids = ids.chain(library.scenarios().iter().map(|entry| &*entry.id));
        let ids = ids.chain(library.rule_sets().iter().map(|entry| &*entry.id)).chain(["rules"]);
        let ids = ids.chain(library.systems().iter().map(|entry| &*entry.id));
        let text = text.ok_or_else(|| input::unknown("class or scenario", &self.id, ids))?;
        print(out, &printable_toml(&text))
    }
}

fn map_name(setup: &Setup) -> &'static str {
    if setup.map.is_orbit() { "orbit" } else { "sea" }
}

fn fleet_sizes(setup: &Setup) -> [usize; 2] {
    Side::BOTH.map(|side| setup.units.iter().filter(|unit| unit.side == side).count())
}

fn as_json(library: &Library) -> serde_json::Value {
    let classes = library.classes().iter().map(|entry| {
        let class = &entry.class;
        json!({
            "id": entry.id,
            "kind": class.kind,
            "model": class.table.name(),
            "name": class.name,
            "points": points(class, library.rules()),
            "built_in": entry.path.is_none(),
        })
    });
    let scenarios = library.scenarios().iter().map(|entry| {
        json!({
            "id": entry.id,
            "map": map_name(&entry.setup),
            "name": entry.setup.name,
            "ships": fleet_sizes(&entry.setup),
            "tutorial": entry.tutorial,
            "built_in": entry.path.is_none(),
        })
    });
    let rule_sets = library.rule_sets().iter().map(|entry| {
        json!({ "id": entry.id, "name": entry.rules.name, "built_in": entry.path.is_none() })
    });
    let systems = library.systems().iter().map(|entry| {
        let name = entry.table.system().name;
        json!({ "id": entry.id, "name": name, "built_in": entry.path.is_none() })
    });
    json!({
        "classes": classes.collect::<Vec<_>>(),
        "rule_sets": rule_sets.collect::<Vec<_>>(),
        "scenarios": scenarios.collect::<Vec<_>>(),
        "systems": systems.collect::<Vec<_>>(),
    })
}

fn as_text(library: &Library) -> String {
    let id = |id: &str, is_users| one_line(id) + if is_users { " *" } else { "" };
    let class_row = |[id, kind, model, points, role]: [&str; 5]| {
        format!("{id:<22} {kind:<10} {model:<14} {points:>6}  {}", one_line(role))
    };
    let scenario_row = |[id, map, ships, name]: [&str; 4]| {
        format!("{id:<22} {map:<10} {ships:<14} {}", one_line(name))
    };
    let mut lines = vec![class_row(["CLASS", "KIND", "MODEL", "POINTS", "ROLE"])];
    lines.extend(library.classes().iter().map(|entry| {
        let (id, class) = (id(&entry.id, entry.path.is_some()), &entry.class);
        let (kind, points) = (class.kind.to_string(), points(class, library.rules()).to_string());
        class_row([&id, &kind, class.table.name(), &points, &class.role])
    }));
    lines.extend([String::new(), scenario_row(["SCENARIO", "MAP", "SHIPS", "NAME"])]);
    lines.extend(library.scenarios().iter().map(|entry| {
        let (id, setup) = (id(&entry.id, entry.path.is_some()), &entry.setup);
        let [blue, orange] = fleet_sizes(setup);
        scenario_row([&id, map_name(setup), &format!("{blue} v {orange}"), &setup.name])
    }));
    lines.extend([String::new(), format!("{:<22} NAME", "RULE SET")]);
    lines.extend(library.rule_sets().iter().map(|entry| {
        format!("{:<22} {}", id(&entry.id, entry.path.is_some()), one_line(&entry.rules.name))
    }));
    lines.extend([String::new(), format!("{:<22} NAME", "DAMAGE SYSTEM")]);
    lines.extend(library.systems().iter().map(|entry| {
        format!("{:<22} {}", id(&entry.id, entry.path.is_some()), entry.table.system().name)
    }));
    let home = input::home();
    lines.push(format!(
        "\nYour own, marked *, go in classes/, scenarios/, rules/ and systems/ of {}",
        one_line(&home.root().to_string_lossy())
    ));
    lines.join("\n")
}
