//! Many runs of a drill, summed up in constant memory.

use std::collections::BTreeMap;

use ironwake_content::Drill;
use ironwake_rules::{Fact, Status};

use super::{DrillRun, report::heading};

#[derive(Debug, Default)]
pub struct Spread {
    runs: u64,
    /// For each round, how many runs ended it in each status.
    statuses: Vec<BTreeMap<Status, u64>>,
    ending: DrillTotals,
    after: DrillTotals,
}

/// The values that one key has had. Lists count as their length, and flags as 0 or 1.
#[derive(Debug, Default)]
struct DrillTotals {
    seen: u64,
    sum: i128,
    extremes: Option<(i64, i64)>,
    is_flag: bool,
    keys: Vec<(&'static str, DrillTotals)>,
}

impl Spread {
    pub fn add(&mut self, run: &DrillRun) {
        self.runs += 1;
        self.statuses.resize_with(run.statuses.len(), BTreeMap::new);
        for (counts, &status) in self.statuses.iter_mut().zip(&run.statuses) {
            *counts.entry(status).or_default() += 1;
        }
        self.ending.add(run.rounds.last().unwrap_or(&Fact::Null));
        self.after.add(&run.after);
    }

    pub fn text(&self, drill: &Drill, seed: u64) -> String {
        let mut lines = vec![format!("{}, {} runs, seed {seed}", heading(drill), self.runs)];
        let mut seen: Vec<Status> =
            self.statuses.iter().flat_map(|it| it.keys().copied()).collect();
        seen.sort();
        seen.dedup();
        let cells = |cell: &dyn Fn(Status) -> String| -> String {
            seen.iter().map(|&status| format!("{:>15}", cell(status))).collect()
        };
        lines.push(format!("\nRound{}", cells(&|status| <&str>::from(status).into())));
        for (index, counts) in self.statuses.iter().enumerate() {
            let share = |status| percent(counts.get(&status).copied().unwrap_or(0), self.runs);
            lines.push(format!("{:>5}{}", index + 1, cells(&share)));
        }
        for (title, tally) in [("At the end", &self.ending), ("After the battle", &self.after)] {
            if !tally.keys.is_empty() {
                lines.push(format!("\n{title:<32}{:>10}{:>10}{:>10}", "mean", "least", "most"));
                tally.rows("", self.runs, &mut lines);
            }
        }
        lines.join("\n") + "\n"
    }
}

impl DrillTotals {
    fn add(&mut self, fact: &Fact) {
        let number = match fact {
            Fact::Null | Fact::Word(_) => return,
            Fact::Number(number) => *number,
            Fact::List(items) => items.len() as i64,
            Fact::Flag(flag) => i64::from(*flag),
            Fact::Table(entries) => {
                if self.keys.is_empty() {
                    self.keys.extend(entries.iter().map(|(key, _)| (*key, Self::default())));
                }
                let tallies = self.keys.iter_mut().zip(entries);
                return tallies.for_each(|((_, tally), (_, fact))| tally.add(fact));
            }
        };
        let (least, most) = self.extremes.unwrap_or((number, number));
        self.extremes = Some((least.min(number), most.max(number)));
        self.is_flag = matches!(fact, Fact::Flag(_));
        self.sum += i128::from(number);
        self.seen += 1;
    }

    fn rows(&self, path: &str, runs: u64, lines: &mut Vec<String>) {
        for (key, tally) in &self.keys {
            tally.rows(format!("{path}.{key}").trim_start_matches('.'), runs, lines);
        }
        let Some((least, most)) = self.extremes else { return };
        let mean = self.sum as f64 / self.seen as f64;
        let note = (self.seen < runs).then(|| format!("  in {} of runs", percent(self.seen, runs)));
        lines.push(match self.is_flag {
            true => format!("  {path:<30}{:>10}", percent(self.sum as u64, self.seen)),
            false => {
                format!("  {path:<30}{mean:>10.2} {least:>9} {most:>9}{}", note.unwrap_or_default())
            }
        });
    }
}

fn percent(count: u64, of: u64) -> String {
    format!("{:.2}%", 100.0 * count as f64 / of as f64)
}
