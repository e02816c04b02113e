//! `ironwake sweep`

use std::{io, path::PathBuf};

use ironwake_content::{ClassStat, document::suggestion, one_line, rule_set::RuleStat};
use ironwake_rules::{Class, Player, RuleSet};
use ironwake_sim::analysis::{self, SweepPoint, SweptStat, USUAL_LEVEL, nearest_even};
use serde::Serialize;

use super::{
    input::{self, DEFAULT_SEED, MAX_RUNS},
    output::{CliError, CliResult, Output, print, print_json, progress_bar},
};

const MOST_VALUES: u64 = 10_000;

/// Duel with one stat at many values, and find the one that makes it even
#[derive(clap::Args)]
#[command(after_help = "Example: ironwake sweep vigilant factor --against sovereign")]
pub(super) struct Sweep {
    /// A class's id or path
    class: PathBuf,
    /// A key of the class, such as speed or weapons.1.shots, or of the rules, such as rules.gunnery.raking
    stat: String,
    /// The opponent's id or path
    #[arg(long, value_name = "CLASS")]
    against: PathBuf,
    /// How many of the opponent it faces
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=28))]
    count: u8,
    /// The lowest value [default: the bottom of the stat's usual range]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    from: Option<i64>,
    /// The highest value [default: the top of the stat's usual range]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<i64>,
    /// Try values this far apart [default: wide steps, then narrow in on even]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    step: Option<u32>,
    /// Duels at each value, from each seat in turn
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_RUNS))]
    runs: u64,
    /// The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Who plays both sides: random, ensign, captain or admiral
    #[arg(long, value_name = "LEVEL", default_value_t = USUAL_LEVEL)]
    player: Player,
    #[command(flatten)]
    rules: input::RulesFlag,
    /// Print CSV, a row for each value
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SweepJson<'a> {
    class: &'a str,
    stat: &'a str,
    against: &'a str,
    count: u8,
    runs: u64,
    seed: u64,
    player: Player,
    even: Option<i64>,
    points: Vec<SweepRow>,
}

#[derive(Serialize)]
struct SweepRow {
    value: i64,
    wins: u64,
    losses: u64,
    draws: u64,
    win_rate: f64,
    low: f64,
    high: f64,
}

impl From<&SweepPoint> for SweepRow {
    fn from(&SweepPoint { value, score }: &SweepPoint) -> Self {
        let (rate, analysis::Score { wins, losses, draws }) = (score.win_rate(), score);
        let [win_rate, low, high] =
            [rate.share, rate.low, rate.high].map(|share| (share * 1e4).round() / 1e4);
        Self { value, wins, losses, draws, win_rate, low, high }
    }
}

impl Sweep {
    pub(super) fn run(self, out: &mut Output) -> CliResult {
        let sweep = self.plan()?;
        let bar = progress_bar(sweep.most_duels(), "duels");
        let curve = sweep.clone().search().try_fold(Vec::new(), |_, findings| {
            findings.inspect(|it| bar.set_position(it.played)).map(|it| it.curve)
        });
        bar.finish_and_clear();
        let curve = curve.map_err(CliError::BadArgument)?;
        let report = SweepJson {
            class: &sweep.class.name,
            stat: sweep.stat.about().0,
            against: &sweep.opponents[0].name,
            count: self.count,
            runs: self.runs,
            seed: self.seed,
            player: self.player,
            even: nearest_even(&curve).map(|point| point.value),
            points: curve.iter().map(SweepRow::from).collect(),
        };
        match (self.json, self.csv) {
            (true, _) => print_json(out, &report),
            (_, true) => print(out, &report.csv()?),
            _ => print(out, &report.table(&curve)),
        }
    }

    fn plan(&self) -> Result<analysis::Sweep, CliError> {
        let library = self.rules.library()?;
        let (class, opponent) =
            (input::class(&library, &self.class)?, input::class(&library, &self.against)?);
        let stat = find_stat(&class, library.rules(), &self.stat)?;
        let (key, limits, usual) = stat.about();
        let from = self.from.unwrap_or(*usual.start().min(&self.to.unwrap_or(i64::MAX)));
        let to = self.to.unwrap_or(from.max(*usual.end()));
        let step = self.step.map(u64::from);
        let cause = if self.player == Player::Human {
            "a sweep is AI against AI, so `--player` cannot be human".into()
        } else if from > to {
            format!("`--from {from}` is above `--to {to}`")
        } else if !limits.contains(&from) || !limits.contains(&to) {
            format!("`{}` goes from {} to {}", key, limits.start(), limits.end())
        } else if step.is_some_and(|step| to.abs_diff(from) / step >= MOST_VALUES) {
            format!("a sweep tries at most {MOST_VALUES} values; use a larger `--step`")
        } else {
            let (opponents, rules) = (vec![opponent; self.count.into()], library.rules().clone());
            let Self { player, runs, seed, .. } = *self;
            return Ok(analysis::Sweep {
                class,
                stat,
                values: from..=to,
                step,
                opponents,
                rules,
                player,
                runs,
                seed,
            });
        };
        Err(CliError::BadArgument(cause))
    }
}

fn find_stat(class: &Class, rules: &RuleSet, key: &str) -> Result<SweptStat, CliError> {
    let of_rules = || RuleStat::find(rules, key).map(SweptStat::Rule);
    ClassStat::find(class, key).map(SweptStat::Class).or_else(of_rules).ok_or_else(|| {
        let keys: Vec<_> = ClassStat::all(class).into_iter().map(|stat| stat.key).collect();
        let of_rules = RuleStat::all(rules);
let hint = suggestion(key, keys.iter().chain(of_rules.iter().map(|it| &it.key)).map(String::as_str));
        CliError::BadArgument(format!(
            "`{key}` names no one stat of this class{hint} (it has {}), nor one number of `ironwake show rules`",
            keys.join(", ")
        ))
    })
}

impl SweepJson<'_> {
    fn table(&self, curve: &[SweepPoint]) -> String {
        let Self { stat, count, runs, seed, player, .. } = self;
        let (class, against) = (one_line(self.class), one_line(self.against));
        let mut text = format!(
            "{class} against {count} × {against}: {runs} duels between {player}s at each {stat}, seed {seed}\n\n"
        );
        text += "     value     wins   losses    draws  won, of decided (95% interval)\n";
        for &SweepPoint { value, score } in curve {
            let mark = if Some(value) == self.even { "  <" } else { "" };
            let rate = if score.decided() > 0 {
                score.win_rate().to_string()
            } else {
                "none decided".into()
            };
            text += &format!(
                "{value:>10} {:>8} {:>8} {:>8}  {rate}{mark}\n",
                score.wins, score.losses, score.draws
            );
        }
        text + &match nearest_even(curve) {
            Some(point) => format!(
                "\nNearest to even: {stat} = {}, at {} between {player}s",
                point.value,
                point.score.win_rate()
            ),
            None => "\nNo duel was decided.".into(),
        }
    }

    fn csv(&self) -> io::Result<String> {
        // Where the decimal mark is a comma, a spreadsheet parts cells at semicolons.
        let style = match self.class.contains(';') || self.against.contains(';') {
            true => csv::QuoteStyle::NonNumeric,
            false => csv::QuoteStyle::Necessary,
        };
        let mut csv =
            csv::WriterBuilder::new().has_headers(false).quote_style(style).from_writer(Vec::new());
        csv.write_record([
            "class", "against", "stat", "value", "wins", "losses", "draws", "win_rate", "low",
            "high", "player",
        ])?;
        for row in &self.points {
            csv.serialize((cell(self.class), cell(self.against), self.stat, row, self.player))?;
        }
        String::from_utf8(csv.into_inner().map_err(|error| error.into_error())?)
            .map_err(io::Error::other)
    }
}

/// A spreadsheet would run a cell that starts like a formula, and may start one at a semicolon.
fn cell(name: &str) -> String {
    let inert = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(['=', '+', '-', '@']) { format!("'{part}") } else { part.to_owned() }
    };
    one_line(name).split_inclusive(';').map(inert).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_in_csv() {
        let point =
            SweepPoint { value: -1, score: analysis::Score { wins: 0, losses: 10, draws: 2 } };
        let (class, against, points) = ("=1+1", "<b>&\"=1,1", vec![SweepRow::from(&point)]);
        let report = SweepJson {
            class,
            stat: "speed",
            against,
            count: 1,
            runs: 12,
            seed: 1,
            player: USUAL_LEVEL,
            even: None,
            points,
        };
        let expected = r#"'=1+1,"<b>&""=1,1",speed,-1,0,10,2,0.0,0.0,0.2775,captain"#;
        assert_eq!(report.csv().unwrap().lines().nth(1), Some(expected));
        let report = SweepJson { class: "a;b", against: "a;=1+1", ..report };
        let expected = r#""a;b","a;'=1+1","speed",-1,0,10,2,0.0,0.0,0.2775,"captain""#;
        assert_eq!(report.csv().unwrap().lines().nth(1), Some(expected));
    }
}
