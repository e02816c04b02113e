//! A fight's log in Markdown.

use ironwake_report::{
    escaped,
    narration::{count, fate_words},
    rule_tables::house_rules,
};
use ironwake_rules::{
    Gauge, Reading,
    wording::{capitalized, joined},
};

use super::{Passage, PassageState, Referee, step_name};

impl Referee {
    pub fn markdown(&self) -> String {
        let mut blocks = vec![format!("# {}", escaped(&self.fight.name))];
        let rounds = count(self.fight.rounds_fought().len(), "round", "rounds");
        blocks.push(match self.fight.is_over {
            true => format!("The fight is over, after {rounds}."),
            false => format!("The fight stands in round {}.", self.fight.rounds.len()),
        });
        blocks.push("A typed die was rolled at the table, and a rolled one by the game.".into());
        let rows: String = (0..self.ships.len()).map(|ship| self.row(ship)).collect();
        blocks
            .push(format!("| Ship | Side | Class | Fate | Damage |\n|---|---|---|---|---|{rows}"));
        let changes = house_rules(&self.fight.rules);
        if !changes.is_empty() {
            blocks.push(format!("## Rules: {}", escaped(self.fight.rules.title())));
            blocks.push(joined(changes.iter().map(|it| format!("- {}", escaped(it))), "\n"));
        }
        let mut numbers = 1..;
        for passages in self.log.chunk_by(|a, b| a.spot.step == b.spot.step) {
            blocks.push(format!("## {}", step_name(passages[0].spot.step)));
            let items = passages.iter().zip(&mut numbers).map(|(it, at)| self.item(it, at));
            blocks.push(joined(items, "\n"));
        }
        blocks.join("\n\n") + "\n"
    }

    fn row(&self, index: usize) -> String {
        let (named, ship) = (&self.fight.ships[index], &self.ships[index].ship);
        let gauges = ship.gauges(&named.class.info(&self.fight.rules));
        let leaks = ship.harm.leaks.filter(|leaks| leaks.open > 0 || leaks.water.0 > 0);
        let water =
            leaks.map(|it| format!("{}, water {}", count(it.open, "leak", "leaks"), it.water));
        let damage = joined(gauges.iter().filter_map(harm_words).chain(water), "; ");
        let side = named.side.to_string();
        let cells = [&named.name, &side, &named.class.name, &fate_words(&ship.fate), &damage];
        format!("\n| {} |", cells.map(|cell| escaped(cell)).join(" | "))
    }

    fn item(&self, passage: &Passage, number: usize) -> String {
        let name = escaped(&self.fight.ships[passage.ship].name);
        let mut lines = vec![format!("{number}. **{name}**: {}", escaped(&self.title(passage)))];
        let indent = " ".repeat(number.to_string().len() + 2);
        let mut tell = |text: String| lines.push(format!("{indent}- {}", escaped(&text)));
        for run in passage.dice.chunk_by(|a, b| a.named == b.named) {
            let how = |is_typed| if is_typed { "typed" } else { "rolled" };
            let faces = run.iter().map(|it| format!("{} ({})", it.face, how(it.is_typed)));
            tell(capitalized(&format!("{} = {}", run[0].named, joined(faces, ", "))));
        }
        for line in &passage.lines {
            let dice = line.dice.as_ref().map(|dice| format!(" ({dice})"));
            tell(format!("{}{}", line.text, dice.unwrap_or_default()));
        }
        match passage.progress {
            PassageState::Played => {}
            PassageState::Asking(named) => {
                tell(capitalized(&format!("{named} is still to be rolled")))
            }
            PassageState::Waiting => tell("It waits for an earlier die".into()),
        }
        lines.join("\n")
    }
}

/// `None` for a gauge that shows no harm.
fn harm_words(gauge: &Gauge) -> Option<String> {
    let Gauge { name, value, .. } = gauge;
    match gauge.reading {
        Reading::Boxes { filled, of, .. } => {
            (filled > 0).then(|| format!("{name} {filled} of {of}"))
        }
        Reading::Bar { left, of, .. } => (left < of).then(|| format!("{name} {left} of {of}")),
        Reading::Multiples { total, .. } => (total > 0).then(|| format!("{total} damage")),
        Reading::Lamp { is_lit } => (!is_lit).then(|| format!("{name} lost")),
        _ if !gauge.is_bad => None,
        _ if value.is_empty() => Some(name.trim_start_matches("• ").into()),
        _ => Some(format!("{name} ({value})")),
    }
}
