//! Reading a line that a game master types, such as "valiant 3d10+2 raking".

use std::sync::Arc;

use ironwake_content::{
    Combatant, DrillStep, FightAction, Library, Repair, document::same_name, limits, one_line,
};
use ironwake_rules::Side;

use super::{
    Command, LogCursor, Referee,
    hit::read_hit,
    words::{begins, named_first, number, place_of, split, words},
};

/// The most faces on one line. The fight is played again for each.
const MOST_FACES: usize = 100;
/// Any fewer letters would take a hit's word for an order.
const SHORTEST_ORDER: usize = 3;

fn side_named(word: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| same_name(word, &side.to_string()))
}

fn faces(text: &str) -> Option<Vec<u32>> {
    let faces = words(text).flat_map(|word| word.split('+')).filter(|face| !face.is_empty());
    faces.map(|face| face.parse().ok()).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
}

fn name(text: &str) -> Result<String, String> {
    match text.trim() {
        "" => Err("give a name".into()),
        name if name.chars().count() > limits::NAME_LENGTH => {
            Err(format!("a name has at most {} characters", limits::NAME_LENGTH))
        }
        name => Ok(one_line(name)),
    }
}

impl Referee {
    /// What a line would do. With a `mark` it is a correction of that.
    pub fn read(
        &self,
        line: &str,
        mark: Option<LogCursor>,
        library: &Library,
    ) -> Result<Command, String> {
        let (first, rest) = split(line);
        let (first, asked) = (first.to_lowercase(), self.question());
        if let Some(mark) = mark {
            return self.read_correction(line, mark);
        }
        let is_waiting = asked.is_some();
        match (first.as_str(), rest) {
            ("" | "roll", "") if is_waiting => Ok(Command::Roll),
            ("all", "") | ("roll", "all") => Ok(Command::RollAll),
            ("finish", "") => Ok(Command::Finish),
            ("resume", "") => Ok(Command::Resume),
            ("add", _) => self.read_ship(rest, library),
            ("name", _) => name(rest).map(Command::Name),
            ("rules", _) => {
                let sets = library.rule_sets();
                let ids: Vec<_> = sets.iter().map(|entry| &entry.id).collect();
                Ok(Command::Rules(Arc::clone(&sets[place_of(rest, "rule set", &ids)?].rules)))
            }
            _ if let Some(asked) = asked => match faces(line) {
                Some(faces) if faces.len() <= MOST_FACES => Ok(Command::Faces(faces)),
                Some(_) => Err(format!("type at most {MOST_FACES} faces at a time")),
                None => Err(format!("first give the face of the d{}", asked.named.die.sides)),
            },
            ("e" | "end", "" | "round") => Ok(Command::EndRound),
            ("round", _) => {
                let ((round, rest), last) = (split(rest), self.fight.rounds.len());
                let round = round.parse().ok().filter(|round| (1..=last).contains(round));
                let round: usize = round.ok_or(format!("the rounds so far are 1 to {last}"))?;
                self.read_order(rest, DrillStep::Round(round - 1))
            }
            _ => self.read_order(line, self.fight.present()),
        }
    }

    fn read_correction(
        &self,
        line: &str,
        LogCursor { spot, die }: LogCursor,
    ) -> Result<Command, String> {
        match (die, line.trim().to_lowercase().as_str(), faces(line).as_deref()) {
            (Some(die), "roll", _) => Ok(Command::Reface { spot, die, face: None }),
            (Some(die), _, Some(&[face])) => Ok(Command::Reface { spot, die, face: Some(face) }),
            (Some(_), ..) => Err("type one face, or `roll`".into()),
            (None, "strike", _) => Ok(Command::Strike(spot)),
            (None, "", _) => Err("type the entry as it should be, or `strike`".into()),
            (None, ..) => {
                let (ship, rest) = self.ship_named(line)?;
                Ok(Command::Correct { spot, ship, deed: self.read_deed(ship, rest)? })
            }
        }
    }

    /// The ship that a line starts with, by its number or its name, and the rest of the line.
    pub fn ship_named<'a>(&self, line: &'a str) -> Result<(usize, &'a str), String> {
        let ((first, rest), ships) = (split(line), &self.fight.ships);
        match first.parse::<usize>() {
            _ if ships.is_empty() => Err("there are no ships yet".into()),
            Ok(number) if (1..=ships.len()).contains(&number) => Ok((number - 1, rest)),
            Ok(_) => Err(format!("start with a ship's name, or its number, 1 to {}", ships.len())),
            Err(_) => {
                let names: Vec<_> = ships.iter().map(|ship| &ship.name).zip(0..).collect();
                named_first(line, "ship", &names)
            }
        }
    }

    fn read_order(&self, line: &str, step: DrillStep) -> Result<Command, String> {
        let (ship, rest) = self.ship_named(line)?;
        let (order, more) = split(rest);
        match (order.to_lowercase().as_str(), more) {
            ("rename", _) => Ok(Command::Rename { ship, name: name(more)? }),
            (word, "") if let Some(side) = side_named(word) => Ok(Command::Transfer { ship, side }),
            ("remove", "") => Ok(Command::Remove(ship)),
            _ => Ok(Command::Enter { step, ship, deed: self.read_deed(ship, rest)? }),
        }
    }

    fn read_deed(&self, ship: usize, text: &str) -> Result<FightAction, String> {
        let (order, rest) = split(text);
        let is = |word| order.len() >= SHORTEST_ORDER && begins(word, order);
        let (class, harm) = (&self.fight.ships[ship].class, &self.ships[ship].ship.harm);
        match words(rest).collect::<Vec<_>>()[..] {
            [] if is("stabilize") => Ok(FightAction::Stabilize),
            [] if is("bail") => {
                let enough =
                    harm.leaks.unwrap_or_default().bailers_to_hold(&class.info(&self.fight.rules));
                Ok(FightAction::Bail(enough.min(harm.crew.all_fit())))
            }
            [all] if is("bail") && same_name(all, "all") => {
                Ok(FightAction::Bail(harm.crew.all_fit()))
            }
            _ if is("bail") => {
                number(rest, "the bailers", limits::DRILL_NUMBER).map(FightAction::Bail)
            }
            [] | [_] | [_, _] if is("repair") => {
                let (watches, crew) = split(rest);
                let or = |word: &str, usual, what, most| match word {
                    "" => Ok(usual),
                    _ => number(word, what, most),
                };
                Ok(FightAction::Repair(Repair {
                    watches: or(watches, 1, "the watches", limits::FIGHT_WATCHES)?,
                    crew: or(crew, harm.crew.repair_party(), "the party", limits::DRILL_NUMBER)?,
                }))
            }
            _ if is("repair") => Err("`repair` takes the watches, and then the party".into()),
            _ => read_hit(text, class.table.spec().weighs).map(FightAction::Hit),
        }
    }

    /// "CLASS SIDE NAME", of which the last two can be left out.
    fn read_ship(&self, text: &str, library: &Library) -> Result<Command, String> {
        let classes = library.classes();
        let ids: Vec<_> = classes.iter().map(|entry| &entry.id).zip(0..).collect();
        let (index, rest): (usize, _) = named_first(text, "class", &ids)?;
        let (class, (word, more)) = (Arc::clone(&classes[index].class), split(rest));
        let side = side_named(word);
        let name = match if side.is_some() { more } else { rest } {
            "" => self.unused_name(&class.name),
            given => name(given)?,
        };
        let side = side.or(self.fight.ships.last().map(|ship| ship.side)).unwrap_or_default();
        Ok(Command::Add(Combatant { name, side, class, start: None }.into()))
    }

    /// A sister ship gets a letter, since a number after a name would read as damage.
    fn unused_name(&self, class: &str) -> String {
        let stem: String = one_line(class).chars().take(limits::NAME_LENGTH - 3).collect();
        let pairs = ('A'..='Z').flat_map(|a| ('A'..='Z').map(move |b| format!("{a}{b}")));
        let letters = ('B'..='Z').map(String::from).chain(pairs);
        let mut names = [stem.clone()].into_iter().chain(letters.map(|it| format!("{stem} {it}")));
        let is_free = |name: &String| !self.fight.ships.iter().any(|it| same_name(&it.name, name));
        names.find(is_free).unwrap_or_default()
    }
}
