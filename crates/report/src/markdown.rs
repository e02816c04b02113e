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
    for (index, events) in rounds.iter().enumerate() {
        blocks.push(format!("## Round {}", index + 1));
        blocks.push(round_log(setup, events));
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

/// The battle at its end, and each round's events.
fn play_through(record: &Record) -> (View, Vec<Vec<(ShipId, ShipEvent)>>) {
    let mut view = record.deployment.view(&record.setup, Viewer::Referee);
    let mut rounds = vec![Vec::new(); record.rounds.len()];
    for entry in &record.entries {
        if let (true, Event::Happened(ship, event)) = (view.apply_if_visible(entry), &entry.event)
            && let Some(round) = rounds.get_mut(view.turn().round.0.saturating_sub(1) as usize)
        {
            round.push((*ship, event.clone()));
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

fn round_log(setup: &Setup, events: &[(ShipId, ShipEvent)]) -> String {
    let mut lines = Vec::new();
    for paragraph in summarize(setup, events) {
        lines.push(format!("- **{}**", escaped(&paragraph.headline)));
        lines.extend(details(setup, events, paragraph.ship).iter().map(|line| match &line.dice {
            Some(dice) => format!("  - {} ({})", escaped(&line.text), escaped(dice)),
            None => format!("  - {}", escaped(&line.text)),
        }));
    }
    if lines.is_empty() { "Nothing of note.".into() } else { lines.join("\n") }
}

/// Text that stays text: no markup, link, HTML or table cell can start inside it.
pub fn escaped(text: &str) -> String {
    let text = one_line(text);
    let text = text.trim();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let (mut escaped, mut start) = (String::new(), 0);
    for piece in text.split_inclusive(|c| !is_in_address(c)) {
        let word = piece.trim_end_matches(|c| !is_in_address(c) || ".:".contains(c));
        // Renderers find addresses after they have taken out backslashes, but never in code.
        let code = if is_address(word) { word } else { "" };
        if !code.is_empty() {
            escaped.extend(["`", code, "`"]);
        }
        for (at, c) in piece.char_indices().skip_while(|&(at, _)| at < code.len()) {
            if "\\`*_[]<>&|#~$".contains(c) || (start + at == digits && "-+=.)".contains(c)) {
                escaped.push('\\');
            }
            escaped.push(c);
        }
        start += piece.len();
    }
    escaped
}

fn is_in_address(c: char) -> bool {
    c.is_alphanumeric() || ".:/@-_+%".contains(c)
}

/// Whether some renderer would make a link of it: a URL, a host's name, an e-mail or a mention.
fn is_address(word: &str) -> bool {
    let is_domain = |part: &str| part.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
    word.contains('@')
        || word.contains("//")
        || word.to_lowercase().contains("www.")
        || word.split('.').skip(1).any(is_domain)
}

#[cfg(test)]
mod tests {
    use super::escaped;

    #[test]
    fn addresses_are_set_as_code_and_plain_words_are_left_alone() {
        let cases = [
            ("See www.example.com.", "See `www.example.com`."),
            ("a_b@example.com's gun", "`a_b@example.com`'s gun"),
            ("(HTTP://localhost/a|b)", r"(`HTTP://localhost/a`\|b)"),
            ("`example.org` @all", r"\``example.org`\` `@all`"),
            ("H.M.S. Été took 2.5: Hull 3", "H.M.S. Été took 2.5: Hull 3"),
            ("12. a_b", r"12\. a\_b"),
            ("- x\n# y", r"\- x \# y"),
        ];
        cases.into_iter().for_each(|(text, expected)| assert_eq!(escaped(text), expected));
    }
}
