//! Writing a fight out for other uses.

use ironwake_content::{Home, Problem};
use ironwake_report::{
    narration::count,
    print::{self, NamedShip, Paper, Printout},
};
use ironwake_sim::referee::Referee;

use super::news::DeskEvent;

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

    pub(super) fn carry_out(self, referee: &Referee, home: &Home) -> DeskEvent {
        let fight = referee.fight();
        match self {
            _ if fight.ships.is_empty() => DeskEvent::Failed("There are no ships yet".into()),
            Self::Log => {
                let path = home.write_new(&home.exports(), &fight.name, "md", referee.markdown());
                told(path.map(|path| format!("Saved {}", path.display())))
            }
            Self::Drills => told(drills(referee, home)),
            Self::Sheets(paper) => DeskEvent::ToPrint(paper),
        }
    }
}

fn told(outcome: Result<String, Problem>) -> DeskEvent {
    outcome.map_or_else(|problem| DeskEvent::Failed(problem.to_string()), DeskEvent::Told)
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

pub(super) fn sheets(referee: &Referee, paper: Paper) -> Printout {
    let fight = referee.fight();
    let ships = fight.ships.iter().zip(referee.ships());
    let ships: Vec<_> = ships
        .map(|(named, now)| NamedShip { name: &named.name, class: &named.class, ship: &now.ship })
        .collect();
    print::sheets(&fight.name, &ships, &fight.rules, paper)
}
