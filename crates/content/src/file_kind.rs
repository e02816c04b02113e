//! Telling one kind of file from another by what it holds.

use std::path::Path;

use crate::{document::Source, rule_set::has_a_rule, storage::Home};

pub const GAME_EXTENSION: &str = "ironwake";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum FileKind {
    Class,
    Scenario,
    Drill,
    Fight,
    Campaign,
    #[strum(to_string = "rule set")]
    RuleSet,
    #[strum(to_string = "damage system")]
    System,
    Save,
}

/// Top-level keys that only one kind has.
const TELLTALES: [(FileKind, &[&str]); 6] = [
    (FileKind::Campaign, &["battle", "battles"]),
    (FileKind::Scenario, &["map", "blue", "orange"]),
    (FileKind::Drill, &["ship", "round"]),
    (FileKind::Class, &["kind", "base"]),
    (FileKind::Fight, &["ships", "rounds"]),
    (FileKind::System, &["each_hit", "each_round", "stats", "pools", "tracks", "tables"]),
];

impl FileKind {
    /// Whether it is one that the game wrote, whole or not. Those start as no TOML can.
    pub fn is_saved(home: &Home, path: &Path) -> bool {
        home.head(path).is_ok_and(|head| head.starts_with('{'))
            || path.extension().is_some_and(|extension| extension == GAME_EXTENSION)
    }

    /// `None` if its keys do not say, or it is not TOML.
    pub fn of(source: &Source) -> Option<Self> {
        let keys: toml::de::DeTable = toml::de::DeTable::parse(source.text()).ok()?.into_inner();
        let telling =
            TELLTALES.iter().find(|(_, own)| own.iter().any(|&key| keys.contains_key(key)));
        let is_rule_set = || {
            source.parse().is_some_and(|it| has_a_rule(it.root()))
                || source.path().parent().is_some_and(|it| it.ends_with("rules"))
        };
        telling.map(|&(kind, _)| kind).or_else(|| is_rule_set().then_some(Self::RuleSet))
    }
}
