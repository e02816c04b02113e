//! The referee, driven by the lines that a game master types.

mod drills;
mod files;
mod lines;

use ironwake_content::{Drill, Fight, Library, document::Source, state_of};
use ironwake_rules::Fact;
use ironwake_sim::{
    Detail, DrillRun, DrillRuns,
    referee::{Command, LogCursor, Referee},
};

const CLASSES: &str = r#"name = "Test"
ships = [{ name = "Valiant", class = "cruiser" }, { name = "Sea Wolf", class = "sloop" }]
[classes.cruiser]
name = "Cruiser"
kind = "ship"
speed = 8
crew = { engine = 60, weapons = 100, con = 6 }
weapons = [{ damage = "3d10" }]
failures = { factor = 20, dcn = 8 }
[classes.sloop]
name = "Sloop"
kind = "ship"
wounds = { hp = 30, dr = 0 }
"#;

struct Desk {
    referee: Referee,
    library: Library,
    seed: u64,
}

impl Desk {
    fn of(fight: Fight) -> Self {
        Self { referee: Referee::new(fight), library: Library::builtin(), seed: 0 }
    }

    fn new() -> Self {
        Self::of(read(CLASSES).unwrap())
    }

    fn attempt(&mut self, line: &str, mark: Option<LogCursor>) -> Result<(), String> {
        self.seed += 1;
        let command = self.referee.read(line, mark, &self.library)?;
        self.referee = self.referee.obey(&command, self.seed)?;
        Ok(())
    }

    fn enter(&mut self, lines: &[&str]) {
        lines
            .iter()
            .for_each(|it| self.attempt(it, None).unwrap_or_else(|why| panic!("{it}: {why}")));
    }

    fn roll_all(&mut self) {
        self.seed += 1;
        self.referee = self.referee.obey(&Command::RollAll, self.seed).unwrap();
    }

    /// The entry of a passage is its mark 0, and its dice follow.
    fn correct(&mut self, passage: usize, mark: usize, line: &str) {
        let mark = self.referee.log()[passage - 1].marks().nth(mark);
        self.attempt(line, Some(mark.unwrap())).unwrap();
    }

    fn asks(&self) -> String {
        self.referee.question().map(|it| self.referee.question_words(it)).unwrap_or_default()
    }

    fn state(&self, index: usize) -> Fact {
        let (ship, fight) = (&self.referee.ships()[index].ship, self.referee.fight());
        state_of(
            &fight.ships[index].class,
            &fight.rules,
            ship.status(),
            &ship.condition,
            &ship.harm,
        )
    }

    /// A fight that is over does not go on to the next round's start, but stunned hands recover.
    fn states_as_the_round_ended(&self) -> Vec<Fact> {
        let over = Self::of(Fight { is_over: true, ..self.referee.fight().clone() });
        let had_injuries = self.referee.ships().iter().map(|it| it.ship.harm.model.injuries() > 0);
        had_injuries
            .zip(0..)
            .map(|(had, ship)| if had { self } else { &over }.state(ship))
            .collect()
    }

    fn failures(&self) -> String {
        self.state(0).get("failures").to_string()
    }
}

fn read(text: &str) -> Result<Fight, String> {
    let fight = Library::builtin().read_fight(&Source::new("fight.toml", text)).into_result();
    fight.map_err(|problems| problems[0].to_string())
}

fn read_drill(text: &str) -> Drill {
    Library::builtin().read_drill(&Source::new("drill.toml", text)).into_result().unwrap()
}

/// A single run refuses any face that is left unused.
fn run(drill: &Drill, seed: u64) -> DrillRun {
    DrillRuns::new(drill, seed, 1, Detail::Story).next().unwrap().unwrap()
}
