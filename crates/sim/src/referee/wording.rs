//! The referee's words for its questions, its entries and what a line would do.

use ironwake_content::{DrillStep, FightAction, Repair, RoundPart, document::same_name};
use ironwake_rules::{
    Hit, Weighs,
    wording::{capitalized, count, joined},
};

use super::{Command, LogCursor, Passage, Question, Referee, hit::hit_words};

/// A line that starts with one of these is not about a ship. The screen reads the last five.
const KEYWORDS: [&str; 9] =
    ["add", "name", "round", "rules", "scenario", "open", "export", "fix", "help"];

/// "Round 2", or "After the battle".
pub fn step_name(step: DrillStep) -> String {
    capitalized(&step.to_string())
}

impl Referee {
    fn name(&self, ship: usize) -> &str {
        &self.fight.ships[ship].name
    }

    /// "Valiant, failure type: d20".
    pub fn question_words(&self, question: Question) -> String {
        format!("{}, {}", self.name(question.ship), question.named)
    }

    /// What a passage is of, to follow its ship's name.
    pub fn title(&self, passage: &Passage) -> String {
        match (self.fight.entry(passage.spot), passage.spot.step, passage.spot.moment) {
            (Some(entry), ..) => self.deed_words(entry.ship, entry.deed),
            (_, DrillStep::After, RoundPart::Opening { .. }) => "casualties".into(),
            (_, DrillStep::After, _) => "in dock".into(),
            (.., RoundPart::Opening { .. }) => "start of the round".into(),
            _ => "end of the round".into(),
        }
    }

    fn deed_words(&self, ship: usize, deed: FightAction) -> String {
        match deed {
            FightAction::Hit(hit) => {
                let lead = if self.weighs_strength(ship) { "of strength" } else { "for" };
                format!("hit {lead} {}", joined(self.hit_parts(ship, hit), ", "))
            }
            FightAction::Bail(0) => "nobody bails".into(),
            FightAction::Bail(hands) => format!("{} bailing", count(hands, "hand", "hands")),
            FightAction::Stabilize => "tries to stabilize".into(),
            FightAction::Repair(_) if !self.stands_watches(ship) => "repair at sea".into(),
            FightAction::Repair(Repair { watches, crew }) => {
                format!(
                    "repair at sea, {} with a party of {crew}",
                    count(watches, "watch", "watches")
                )
            }
        }
    }

    fn stands_watches(&self, ship: usize) -> bool {
        let info = self.fight.ships[ship].class.info(&self.fight.rules);
        self.ships[ship].ship.harm.crew_repairs(&info).is_some()
    }

    fn weighs_strength(&self, ship: usize) -> bool {
        self.fight.ships[ship].class.table.spec().weighs == Weighs::Strength
    }

    /// The figure that counts on this ship, and then the hit's words.
    fn hit_parts(&self, ship: usize, hit: Hit) -> Vec<String> {
        let (figure, hit) = match self.weighs_strength(ship) {
            true => (hit.strength.to_string(), Hit { strength: Hit::HARMLESS.strength, ..hit }),
            false => (hit.damage.to_string(), hit),
        };
        [vec![figure], hit_words(&hit, self.fight.ships[ship].class.kind)].concat()
    }

    /// What starts a line about a ship: its name, or its number if that would be misread.
    pub fn handle(&self, ship: usize) -> String {
        let name = self.name(ship);
        let first = name.split_whitespace().next().unwrap_or_default();
        let is_keyword = KEYWORDS.iter().any(|word| same_name(word, first));
        match self.ship_named(&format!("{name} 1")) {
            Ok((found, "1")) if found == ship && !is_keyword => name.into(),
            _ => (ship + 1).to_string(),
        }
    }

    /// The line that would leave a mark as it is.
    pub fn line_of(&self, mark: LogCursor) -> Option<String> {
        if let Some(die) = mark.die {
            return self.fight.dice(mark.spot).get(die).map(|throw| throw.face.to_string());
        }
        self.fight.entry(mark.spot).map(|entry| self.line_for(entry.ship, entry.deed))
    }

    /// The line that enters a deed.
    pub fn line_for(&self, ship: usize, deed: FightAction) -> String {
        let deed = match deed {
            FightAction::Hit(hit) => self.hit_parts(ship, hit).join(" "),
            FightAction::Bail(hands) => format!("bail {hands}"),
            FightAction::Stabilize => "stabilize".into(),
            FightAction::Repair(Repair { watches, crew }) => format!("repair {watches} {crew}"),
        };
        let named = format!("{} {deed}", self.handle(ship));
        let is_clear = self.ship_named(&named) == Ok((ship, &deed));
        if is_clear { named } else { format!("{} {deed}", ship + 1) }
    }

    /// What a command that was just read would do.
    pub fn command_words(&self, command: &Command) -> String {
        let of = |ship, deed| format!("{}: {}", self.name(ship), self.deed_words(ship, deed));
        match *command {
            Command::Faces(ref faces) => format!("You rolled {}", joined(faces, ", ")),
            Command::Roll => "Roll it".into(),
            Command::RollAll => "Roll every die that is missing".into(),
            Command::Enter { step, ship, deed } if step == self.fight.present() => of(ship, deed),
            Command::Enter { step, ship, deed } => format!("In {step}, {}", of(ship, deed)),
            Command::EndRound => format!("End round {}", self.fight.rounds.len()),
            Command::Finish => "End the fight, and count its cost".into(),
            Command::Resume => "Go on with the fight".into(),
            Command::Correct { ship, deed, .. } => format!("Make it {}", of(ship, deed)),
            Command::Strike(_) => "Strike this entry out".into(),
            Command::Reface { face: Some(face), .. } => format!("Make it {face}"),
            Command::Reface { face: None, .. } => "Roll it again".into(),
            Command::Add(ref ship) => {
                format!("Add {} to {}, of the {} class", ship.name, ship.side, ship.class.name)
            }
            Command::Rename { ship, ref name } => format!("Rename {} as {name}", self.name(ship)),
            Command::Transfer { ship, side } => format!("Move {} to {side}", self.name(ship)),
            Command::Remove(ship) => format!("Remove {}, with its entries", self.name(ship)),
            Command::Name(ref name) => format!("Call this fight {name}"),
            Command::Rules(ref rules) => format!("Play the whole fight under: {}", rules.title()),
        }
    }
}
