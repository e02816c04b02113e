//! `ironwake campaign`

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use ironwake_campaign::{Campaign, CampaignLibrary, CampaignResults, Stage, Voyage, play_out};
use ironwake_content::{FileKind, Library, document::suggestion, one_line};
use ironwake_report::narration::count;
use ironwake_rules::{Player, seed_of_run};
use ironwake_sim::{Interval, Runner};
use serde_json::json;

use super::{
    input::{self, DEFAULT_SEED, MAX_RUNS, Sides},
    output::{CliError, CliResult, Output, print, print_json, progress_bar, tell},
};

/// List the campaigns, or have the AI play one from end to end
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(after_help = "Example: ironwake campaign amber-coast --runs 200 --sides captain,ensign")]
pub(super) struct PlayCampaign {
    /// A campaign's id or path [default: list them]
    campaign: Option<PathBuf>,
    /// One run is told as a story, and more are counted
    #[arg(long, value_name = "N", default_value_t = 1, requires = "campaign")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_RUNS))]
    runs: u64,
    /// The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED, requires = "campaign")]
    seed: u64,
    /// Who commands the fleet, and who the enemy: random, ensign, captain or admiral
    #[arg(long, value_name = "A,B", default_value = "ensign,ensign", requires = "campaign")]
    sides: Sides,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl PlayCampaign {
    pub(super) fn run(self, out: &mut Output) -> CliResult {
        let Self { runs, seed, sides: Sides(players), json, .. } = self;
        if players.contains(&Player::Human) {
            let cause = "`campaign` is AI against AI; to play one, choose Campaign in the game";
            return Err(CliError::BadArgument(cause.into()));
        }
        let library = input::library();
        let all = campaigns(&library);
        let Some(name) = &self.campaign else { return list(out, &all, json) };
        let campaign = find(&library, &all, name)?;
        if runs == 1 && !json {
            return print(out, &story(campaign, players, seed));
        }
        let bar = progress_bar(runs, "campaigns");
        let tally = CampaignResults::of(&campaign, players, seed, runs, || bar.inc(1));
        bar.finish_and_clear();
        if json { print_json(out, &tally) } else { print(out, &summary(&campaign, &tally)) }
    }
}

/// The built-in campaigns and the user's, with a warning for each problem in the user's.
pub(super) fn campaigns(library: &Library) -> CampaignLibrary {
    let all = CampaignLibrary::load(library, input::home());
    all.problems.iter().for_each(|problem| tell(&format!("warning: skipped {problem}")));
    all
}

fn find(library: &Library, all: &CampaignLibrary, name: &Path) -> Result<Arc<Campaign>, CliError> {
    let id = name.to_string_lossy();
    if let Some(entry) = all.find(&id) {
        return Ok(Arc::clone(&entry.campaign));
    }
    if !input::is_path(name) {
        let hint = suggestion(&id, all.campaigns.iter().map(|entry| &*entry.id));
        let cause = format!("there is no campaign `{id}`{hint} (`ironwake campaign` lists them)");
        return Err(CliError::BadArgument(cause));
    }
    let (campaign, _) = input::read(name, FileKind::Campaign, |it| Campaign::read(library, it))?;
    Ok(Arc::new(campaign))
}

fn list(out: &mut Output, all: &CampaignLibrary, as_json: bool) -> CliResult {
    let facts = all.campaigns.iter().map(|entry| {
        (&entry.id, &entry.campaign.name, entry.campaign.chapters.len(), entry.campaign.days)
    });
    if as_json {
        let campaigns: Vec<_> = facts
            .map(|(id, name, battles, days)| json!({"id": id, "name": name, "battles": battles, "days": days}))
            .collect();
        return print_json(out, &json!({ "campaigns": campaigns }));
    }
    print(out, &format!("{:<22} BATTLES  DAYS  NAME", "CAMPAIGN"))?;
    for (id, name, battles, days) in facts {
        print(out, &format!("{:<22} {battles:>7} {days:>5}  {}", one_line(id), one_line(name)))?;
    }
    Ok(())
}

/// The run that a tally with this seed counts first.
fn story(campaign: Arc<Campaign>, [commander, enemy]: [Player; 2], seed: u64) -> String {
    let mut voyage = Voyage::new(campaign, enemy, seed_of_run(seed, 0));
    let log = play_out(&mut voyage, commander, &mut Runner::default());
    let mut lines = Vec::new();
    for (battle, notes) in voyage.fought().iter().zip(log) {
        lines.push(format!("{}. {}", battle.name, battle.verdict));
        lines.extend((battle.reward > 0).then(|| format!("  Coins awarded: {}", battle.reward)));
        lines.extend(notes.into_iter().map(|note| match note.dice {
            Some(dice) => format!("  {} ({dice})", note.text),
            None => format!("  {}", note.text),
        }));
        lines.push(String::new());
    }
    lines.push(format!(
        "{} is {}, with {} and {} left.",
        voyage.campaign().name,
        if voyage.stage() == Stage::Won { "won" } else { "lost" },
        count(voyage.coins(), "coin", "coins"),
        count(voyage.days_left(), "day", "days"),
    ));
    lines.iter().map(|line| one_line(line)).collect::<Vec<_>>().join("\n")
}

fn summary(campaign: &Campaign, tally: &CampaignResults) -> String {
    let CampaignResults { runs, seed, won, .. } = *tally;
    let a_run = |total: u64| total as f64 / runs as f64;
    let mut lines = vec![
        format!("{}: {runs} runs, seed {seed}", one_line(&campaign.name)),
        format!("Won {won}: {}", Interval::wilson(won, runs)),
        format!("Ships lost a run: {:.2}", a_run(tally.ships_lost)),
        format!("Prizes kept a run: {:.2}", a_run(tally.prizes_kept)),
        format!("Refits a run: {:.2}", a_run(tally.refits)),
        format!("Ambushes a run: {:.2}", a_run(tally.ambushes)),
        format!("\n{:<28} {:>8} {:>8}", "BATTLE", "FOUGHT", "WON"),
    ];
    lines.extend(
        (tally.battles.iter())
            .map(|it| format!("{:<28} {:>8} {:>8}", one_line(&it.name), it.fought, it.won)),
    );
    lines.join("\n")
}
