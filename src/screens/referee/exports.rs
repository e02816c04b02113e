//! Writing a fight out for other uses.

use ironwake_content::{Home, Problem};
use ironwake_report::narration::count;
use ironwake_sim::referee::Referee;

use super::news::News;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Export {
    Log,
    Drills,
}

impl Export {
    pub(super) const ALL: [Self; 2] = [Self::Log, Self::Drills];

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Log => "log",
            Self::Drills => "drills",
        }
    }

    /// Its name, and what it is.
    pub(super) fn about(self) -> (&'static str, &'static str) {
        match self {
            Self::Log => ("The log", "Every entry and die, in Markdown"),
            Self::Drills => ("Drills", "A file for each ship, with its hits and dice"),
        }
    }
}

#[derive(Default)]
pub(super) struct Exports;

impl Exports {
    pub(super) fn start(&mut self, export: Export, referee: &Referee, home: &Home) -> Option<News> {
        let fight = referee.fight();
        if fight.ships.is_empty() {
            return Some(News::Failed("There are no ships yet".into()));
        }
        Some(told(match export {
            Export::Log => (home.write_new(&home.exports(), &fight.name, "md", referee.markdown()))
                .map(|path| format!("Saved {}", path.display())),
            Export::Drills => drills(referee, home),
        }))
    }

    pub(super) fn poll(&mut self, _: &Home) -> Option<News> {
        None
    }
}

fn told(outcome: Result<String, Problem>) -> News {
    outcome.map_or_else(|problem| News::Failed(problem.to_string()), News::Told)
}

fn drills(referee: &Referee, home: &Home) -> Result<String, Problem> {
    let fight = referee.fight();
    // A file's name is cut short, and it is the ship that tells one from another.
    let title: String = fight.name.chars().take(30).collect();
    for (index, ship) in fight.ships.iter().enumerate() {
        home.save_drill(&format!("{title} {}", ship.name), &referee.drill(index))?;
    }
    let drills = count(fight.ships.len(), "drill", "drills");
    Ok(format!("Saved {drills} in {}", home.drills().display()))
}
