//! One run of a drill, told roll by roll.

use ironwake_content::{Drill, one_line};
use ironwake_report::narration::{Line, kind_name};
use ironwake_rules::Fact;

use super::DrillRun;

const WIDTH: usize = 96;

impl DrillRun {
    /// For a run that was played with `Detail::Story`.
    pub fn report(&self, drill: &Drill, seed: u64) -> String {
        let mut lines = vec![format!("{}, seed {seed}", heading(drill))];
        for (index, (story, state)) in self.story.iter().zip(&self.rounds).enumerate() {
            lines.push(format!("\nRound {}", index + 1));
            lines.extend(story.iter().map(told));
            lines.extend(state_lines(state));
        }
        if !self.after.entries().is_empty() {
            lines.push("\nAfter the battle".into());
            lines.extend(self.story.last().into_iter().flatten().map(told));
            lines.extend(self.after.entries().iter().map(|(key, fact)| match fact {
                Fact::Null => format!("  = {key}: none, as the ship is out"),
                _ => format!("  = {key} {fact}"),
            }));
        }
        lines.join("\n") + "\n"
    }
}

pub(super) fn heading(drill: &Drill) -> String {
    let ship = &drill.ship;
    let kind = kind_name(ship.kind).to_lowercase();
    format!("{} ({} {kind}, {})", one_line(&ship.name), ship.size, ship.table.name())
}

fn told(line: &Line) -> String {
    one_line(&match &line.dice {
        Some(dice) => format!("  {} [{dice}]", line.text),
        None => format!("  {}", line.text),
    })
}

/// As many keys to a line as fit.
fn state_lines(state: &Fact) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for entry in state.entries().iter().map(|(key, fact)| format!("{key} {fact}")) {
        match lines.last_mut().filter(|line| line.len() + entry.len() < WIDTH) {
            Some(line) => *line += &format!(", {entry}"),
            None => lines.push(format!("  = {entry}")),
        }
    }
    lines
}
