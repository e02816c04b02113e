//! Writing a fight out for other uses.

use ironwake_content::{Home, Problem};
use ironwake_report::{
    narration::count,
    print::{self, NamedShip, Paper, Printout},
};
use ironwake_sim::referee::Referee;

use super::news::News;
use crate::platform::BackgroundJob;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Export {
    Log,
    Drills,
    Sheets(Paper),
}

impl Export {
    pub(super) const ALL: [Self; 4] =
        [Self::Log, Self::Drills, Self::Sheets(Paper::A4), Self::Sheets(Paper::Letter)];

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Log => "log",
            Self::Drills => "drills",
            Self::Sheets(Paper::A4) => "sheets",
            Self::Sheets(Paper::Letter) => "sheets letter",
        }
    }

    /// Its name, and what it is.
    pub(super) fn about(self) -> (&'static str, &'static str) {
        match self {
            Self::Log => ("The log", "Every entry and die, in Markdown"),
            Self::Drills => ("Drills", "A file for each ship, with its hits and dice"),
            Self::Sheets(Paper::A4) => ("Sheets on A4", "A PDF with each ship's damage ticked"),
            Self::Sheets(Paper::Letter) => ("Sheets on Letter", "The same, on American paper"),
        }
    }
}

#[derive(Default)]
pub(super) struct Exports {
    /// Sheets take too long for a frame.
    printing: Vec<BackgroundJob<Printout>>,
}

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
            Export::Sheets(paper) => {
                let referee = referee.clone();
                self.printing.push(BackgroundJob::once(move || sheets(&referee, paper)));
                return None;
            }
        }))
    }

    pub(super) fn poll(&mut self, home: &Home) -> Option<News> {
        let printout = self.printing.first_mut()?.poll()?;
        self.printing.remove(0);
        Some(told(printout.save(home)))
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

fn sheets(referee: &Referee, paper: Paper) -> Printout {
    let fight = referee.fight();
    let ships = fight.ships.iter().zip(referee.ships());
    let ships: Vec<_> = ships
        .map(|(named, now)| NamedShip { name: &named.name, class: &named.class, ship: &now.ship })
        .collect();
    print::sheets(&fight.name, &ships, &fight.rules, paper)
}
