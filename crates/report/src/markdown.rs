//! A battle report in Markdown, with every secret told.

use ironwake_rules::{Event, Setup, ShipEvent, ShipId, Side, View, Viewer};

use ironwake_content::one_line;
use ironwake_host::Record;

use crate::narration::{details, fate_words, luck, summarize, verdict_words};

pub fn markdown(record: &Record) -> String {
    let setup = &record.setup;
    let (end, rounds) = play_through(record);
    let outcome = match &end.turn().verdict {
        Some(verdict) => verdict_words(setup, verdict),
        None => format!("The battle is still undecided in round {}.", end.turn().round),
    };
    let mut blocks = vec![format!("# {}", escaped(&setup.name))];
    blocks.extend([&setup.briefing, &outcome].map(|text| escaped(text)));
    blocks.push(format!("Seed: {}. Rounds: {}.", record.seed, end.turn().round));
    let sides = Side::BOTH.into_iter().zip(record.players).zip(luck(setup, &record.entries));
    for ((side, player), luck) in sides {
        blocks.push(format!("## {} ({side}, {player})", escaped(&setup.sides[side].name)));
        blocks.push(escaped(&setup.sides[side].objective));
        blocks.push(format!(
            "Points: {}. Rolls passed: {} of {}, where {:.1} is average.",
            end.score(side),
            luck.got,
            luck.rolls,
            luck.expected
        ));
        blocks.push(fleet_table(&end, side));
    }
    for (index, happenings) in rounds.iter().enumerate() {
        blocks.push(format!("## Round {}", index + 1));
        blocks.push(round_log(setup, happenings));
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

/// The battle at its end, and each round's happenings.
fn play_through(record: &Record) -> (View, Vec<Vec<(ShipId, ShipEvent)>>) {
    let mut view = record.deployment.view(&record.setup, Viewer::Referee);
    let mut rounds = vec![Vec::new(); record.rounds.len()];
    for entry in &record.entries {
        if let (true, Event::Happened(ship, happening)) =
            (view.apply_if_visible(entry), &entry.event)
            && let Some(round) = rounds.get_mut(view.turn().round.0.saturating_sub(1) as usize)
        {
            round.push((*ship, happening.clone()));
        }
    }
    (view, rounds)
}

fn fleet_table(end: &View, side: Side) -> String {
    let rows = end.ships().iter().filter(|ship| ship.side == side).map(|ship| {
        let cells = [end.name(ship.id), &end.class(ship.id).name, &fate_words(&ship.fate)];
        format!("\n| {} |", cells.map(escaped).join(" | "))
    });
    format!("| Ship | Class | Fate |\n|---|---|---|{}", rows.collect::<String>())
}

fn round_log(setup: &Setup, happenings: &[(ShipId, ShipEvent)]) -> String {
    let mut lines = Vec::new();
    for paragraph in summarize(setup, happenings) {
        lines.push(format!("- **{}**", escaped(&paragraph.headline)));
        lines.extend(details(setup, happenings, paragraph.ship).iter().map(
            |line| match &line.dice {
                Some(dice) => format!("  - {} ({})", escaped(&line.text), escaped(dice)),
                None => format!("  - {}", escaped(&line.text)),
            },
        ));
    }
    if lines.is_empty() { "Nothing of note.".into() } else { lines.join("\n") }
}

/// Text that stays text: no markup, link, HTML or table cell can start inside it.
fn escaped(text: &str) -> String {
    let text = one_line(text);
    let text = text.trim();
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        let opens_block = "-+=.)".contains(c) && text[..at].bytes().all(|it| it.is_ascii_digit());
        if opens_block || "\\`*_[]<>&|#~$@".contains(c) || text[at..].starts_with("://") {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
