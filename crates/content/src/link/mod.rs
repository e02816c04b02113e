//! Designs that travel as links.
//!
//! A link holds files, each under a line with its kind and id, with a NUL between them. They name
//! only what is built in, so they mean the same whatever the receiver has changed.

mod code;
mod keep;

use std::{path::Path, sync::Arc};

use ironwake_rules::{Class, RuleSet, Setup};

pub use self::keep::Received;
use crate::{
    document::Source, library::Library, problem::Problem, rule_set::rule_set_text,
    storage::file_stem_for, system::read_system_file, user_designs::scenario_text,
};

const NAME: &str = "The link";
const MOST_PARTS: usize = 8;

/// One of the things that a link holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    /// With the id of the built-in class that it is to be compared with.
    Class(Arc<Class>, Option<String>),
    Rules(Arc<RuleSet>),
    /// A damage system's id, and its file.
    System(String, Arc<str>),
    Scenario(Arc<Setup>),
}

impl Shared {
    /// A design that started from the library's class `id`.
    pub fn class(class: &Arc<Class>, id: &str, library: &Library) -> Self {
        let built_in = Library::builtin();
        let parent = |id: &&str| library.class(id)?.base.as_deref();
        let mut ancestors = std::iter::successors(Some(id), parent).take(crate::limits::BASES);
        let base = ancestors.find_map(|id| built_in.class(id));
        Self::Class(Arc::clone(class), base.map(|entry| entry.id.clone()))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Class(class, _) => &class.name,
            Self::Rules(rules) => &rules.name,
            Self::System(id, _) => id,
            Self::Scenario(setup) => &setup.name,
        }
    }

    fn to_part(&self, built_in: &Library) -> String {
        let (kind, text) = match self {
            Self::Class(class, base) => {
                let base = base.as_deref().and_then(|id| built_in.class(id));
                let base = base.map(|entry| (entry.id.as_str(), &*entry.class));
                ("class", built_in.class_text(class, base, None))
            }
            Self::Rules(rules) => ("rules", rules_text(rules)),
            Self::System(_, text) => ("system", text.to_string()),
            Self::Scenario(setup) => ("scenario", scenario_text(setup)),
        };
        format!("{kind} {}\n{text}", file_stem_for(self.name()))
    }

    fn of_part(part: &str, built_in: &Library) -> Result<Self, Vec<Problem>> {
        let (heading, text) = part.split_once('\n').unwrap_or((part, ""));
        let (kind, id) = heading.split_once(' ').unwrap_or((heading, ""));
        let id = file_stem_for(id);
        let source = Source::new(format!("{NAME}/{id}.toml"), text);
        match kind {
            "class" => {
                let class = built_in.read_class(&source).into_result()?;
                let document = source.parse();
                let base = document.as_ref().and_then(|it| it.root().peek("base")?.as_str());
                Ok(Self::Class(class, base.and_then(|id| Some(built_in.class(id)?.id.clone()))))
            }
            "rules" => built_in.read_rule_set(&source).into_result().map(Self::Rules),
            "system" => read_system_file(&source)
                .into_result()
                .map(|_| Self::System(id, source.text().into())),
            "scenario" => {
                let scenario = built_in.read_scenario(&source).into_result()?;
                Ok(Self::Scenario(scenario.setup.into()))
            }
            _ => Err(vec![refusal("it holds a kind of file that this Ironwake does not know")]),
        }
    }
}

/// A link to the game at `address`, or a bare code if that is blank.
pub fn write_link(address: &str, contents: &[Shared]) -> Result<String, Problem> {
    let built_in = Library::builtin();
    let parts: Vec<_> = contents.iter().map(|it| it.to_part(&built_in)).collect();
    let code = code::pack(&parts.join("\0")).map_err(refusal)?;
    // The sender is the one who can mend a design that no file could hold.
    read_link(&code)?;
    Ok(match address.split('#').next().unwrap_or_default().trim() {
        "" => code,
        address => format!("{address}#{code}"),
    })
}

/// What a link or a bare code holds, checked as files are, or else the first error.
pub fn read_link(pasted: &str) -> Result<Vec<Shared>, Problem> {
    let (text, built_in) = (code::unpack(pasted).map_err(refusal)?, Library::builtin());
    if text.split('\0').count() > MOST_PARTS {
        return Err(refusal(format!("it is over the limit of {MOST_PARTS} files")));
    }

    text.split('\0')
        .map(|part| Shared::of_part(part, &built_in).map_err(Problem::first_error))
        .collect()
}

/// With its name spelled out, since the id that it gets may not be the sender's.
fn rules_text(rules: &RuleSet) -> String {
    let unnamed = RuleSet::standard().edited(|it| (it.name, it.description) = Default::default());
    rule_set_text(rules, Some((&rule_set_text(RuleSet::standard(), None), &unnamed)))
}

fn refusal(cause: impl ToString) -> Problem {
    Problem::new(Path::new(NAME), cause.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<Shared>, String> {
        read_link(&code::pack(text).unwrap()).map_err(|problem| problem.to_string())
    }

    #[test]
    fn a_link_is_checked_as_a_file_is() {
        let problem = read("class quick\nbase = 'vigilant'\nsped = 9").unwrap_err();
        assert!(problem.contains("quick.toml:2") && problem.contains("speed"), "{problem}");
        assert!(read("spell fireball\n").unwrap_err().contains("does not know"));
        assert!(read(&"rules a\n\0".repeat(MOST_PARTS)).unwrap_err().contains("limit of 8 files"));
    }

    #[test]
    fn an_id_is_only_a_name() {
        let text = &Library::builtin().systems()[0].text.clone();
        let contents = read(&format!("system ../../Settings\n{text}")).unwrap();
        assert_eq!(contents[0].name(), "settings");
    }
}
