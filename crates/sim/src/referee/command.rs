//! Everything that can be done to a fight.

use std::{mem::discriminant, sync::Arc};

use ironwake_content::{
    Combatant, DrillStep, Fight, FightAction, FightEntry, FightRound, RoundPart, Spot, Thrown,
    document::same_name,
};
use ironwake_rules::{Dice, Die, RuleSet, ShipId, Side};

use super::{Referee, replay::Missing};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// For the die that is asked for, and those that its ship calls for next.
    Faces(Vec<u32>),
    /// The die that is asked for.
    Roll,
    /// Every die that is missing.
    RollAll,
    Enter {
        step: DrillStep,
        ship: usize,
        deed: FightAction,
    },
    EndRound,
    /// Ends the round too, if it has any entry.
    Finish,
    Resume,
    /// Another deed in an entry's place. It keeps the entry's dice.
    Correct {
        spot: Spot,
        ship: usize,
        deed: FightAction,
    },
    Strike(Spot),
    /// Another face for one of a spot's dice. With none, it is rolled again.
    Reface {
        spot: Spot,
        die: usize,
        face: Option<u32>,
    },
    Add(Box<Combatant>),
    Rename {
        ship: usize,
        name: String,
    },
    Transfer {
        ship: usize,
        side: Side,
    },
    Remove(usize),
    Name(String),
    Rules(Arc<RuleSet>),
}

const NO_SUCH_PLACE: &str = "that is no longer in the fight";

impl Referee {
    /// The fight after a command, or why it is refused. Any die that it rolls comes from `seed`.
    pub fn obey(&self, command: &Command, seed: u64) -> Result<Self, String> {
        let mut fight = self.fight.clone();
        match *command {
            Command::Faces(ref faces) => return self.answer(faces),
            Command::Roll => {
                let asked = self.question().ok_or("no die is asked for")?;
                fight
                    .dice_mut(asked.spot)
                    .ok_or(NO_SUCH_PLACE)?
                    .push(rolled(asked.named.die, seed));
            }
            Command::RollAll => {}
            Command::Enter { step, ship, deed } => {
                self.check_deed(step, ship, deed)?;
                if step == fight.present() && self.ships[ship].ship.status().is_out() {
                    return Err(format!("{} is out of the fight", fight.ships[ship].name));
                }
                enter(fight.stage_mut(step).ok_or(NO_SUCH_PLACE)?, ship, deed);
            }
            Command::EndRound | Command::Finish if fight.is_over => {
                return Err("the fight is over; `resume` goes on with it".into());
            }
            Command::EndRound | Command::Finish if fight.ships.is_empty() => {
                return Err("there are no ships yet".into());
            }
            Command::EndRound => fight.rounds.push(FightRound::default()),
            Command::Finish => fight.is_over = true,
            Command::Resume if !fight.is_over => return Err("the fight is not over".into()),
            Command::Resume => fight.is_over = false,
            Command::Correct { spot, ship, deed } => {
                self.check_deed(spot.step, ship, deed)?;
                let (entries, index) = entries_at(&mut fight, spot)?;
                let is_twin =
                    |(at, it): (usize, &FightEntry)| at != index && repeats(it, ship, deed);
                if entries.iter().enumerate().any(is_twin) {
                    return Err(format!(
                        "{} has such an entry already",
                        self.fight.ships[ship].name
                    ));
                }
                (entries[index].ship, entries[index].deed) = (ship, deed);
            }
            Command::Strike(spot) => {
                let (entries, index) = entries_at(&mut fight, spot)?;
                entries.remove(index);
            }
            Command::Reface { spot, die, face } => {
                let throw = fight.dice_mut(spot).and_then(|dice| dice.get_mut(die));
                let throw = throw.ok_or(NO_SUCH_PLACE)?;
                *throw = face.map_or(Ok(rolled(throw.die, seed)), |face| typed(throw.die, face))?;
            }
            Command::Add(ref ship) => {
                self.check_name(&ship.name, None)?;
                fight.ships.push(Combatant::clone(ship));
            }
            Command::Rename { ship, .. }
            | Command::Transfer { ship, .. }
            | Command::Remove(ship)
                if ship >= fight.ships.len() =>
            {
                return Err(NO_SUCH_PLACE.into());
            }
            Command::Rename { ship, ref name } => {
                self.check_name(name, Some(ship))?;
                fight.ships[ship].name.clone_from(name);
            }
            Command::Transfer { ship, side } => fight.ships[ship].side = side,
            Command::Remove(ship) => fight.remove_ship(ship),
            Command::Name(ref name) => fight.name.clone_from(name),
            Command::Rules(ref rules) => fight.set_rules(rules)?,
        }
        Self::checked(fight, *command == Command::RollAll, seed)
    }

    fn checked(fight: Fight, rolls_all: bool, seed: u64) -> Result<Self, String> {
        fight.excess().map_or(Ok(()), Err)?;
        let played =
            Self::play(fight, if rolls_all { Missing::Rolled } else { Missing::Asked }, seed);
        // What it has rolled counts too.
        rolls_all.then(|| played.fight.excess()).flatten().map_or(Ok(played), Err)
    }

    /// All of the faces are taken, or none.
    fn answer(&self, faces: &[u32]) -> Result<Self, String> {
        let first = self.question().ok_or("no die is asked for")?;
        faces.iter().enumerate().try_fold(self.clone(), |referee, (taken, &face)| {
            let Some(asked) = referee.question().filter(|it| it.ship == first.ship) else {
                let name = &self.fight.ships[first.ship].name;
                return Err(format!("{name} calls for only {taken} of these {} dice", faces.len()));
            };
            let mut fight = referee.fight;
            fight.dice_mut(asked.spot).ok_or(NO_SUCH_PLACE)?.push(typed(asked.named.die, face)?);
            Self::checked(fight, false, 0)
        })
    }

    fn check_deed(&self, step: DrillStep, ship: usize, deed: FightAction) -> Result<(), String> {
        let Combatant { name, class, .. } = self.fight.ships.get(ship).ok_or(NO_SUCH_PLACE)?;
        Err(match (deed, step) {
            (FightAction::Repair(_), DrillStep::After) => return Ok(()),
            (FightAction::Repair(_), _) => {
                "repairs wait until the fight is over; `finish` ends it".into()
            }
            (_, DrillStep::After) => "the fight is over; `resume` goes on with it".into(),
            (FightAction::Bail(_), _) if !class.can_leak() => format!("{name} cannot leak"),
            (FightAction::Stabilize, _) if !class.table.spec().stabilizes => {
                format!("{name} has nothing to stabilize")
            }
            _ => return Ok(()),
        })
    }

    fn check_name(&self, name: &str, own: Option<usize>) -> Result<(), String> {
        let mut others = self.fight.ships.iter().enumerate().filter(|(at, _)| Some(*at) != own);
        match others.any(|(_, ship)| same_name(&ship.name, name)) {
            true => Err(format!("another ship is named {name}")),
            false => Ok(()),
        }
    }
}

/// An order takes the place of the same order to the same ship, and keeps its dice.
fn enter(stage: &mut FightRound, ship: usize, deed: FightAction) {
    match stage.entries.iter_mut().find(|entry| repeats(entry, ship, deed)) {
        Some(earlier) => earlier.deed = deed,
        None => stage.entries.push(FightEntry { ship, deed, dice: Vec::new() }),
    }
}

fn repeats(entry: &FightEntry, ship: usize, deed: FightAction) -> bool {
    entry.ship == ship
        && discriminant(&entry.deed) == discriminant(&deed)
        && !matches!(deed, FightAction::Hit(_))
}

fn entries_at(
    fight: &mut Fight,
    spot: Spot,
) -> Result<(&mut Vec<FightEntry>, usize), &'static str> {
    match (fight.stage_mut(spot.step), spot.moment) {
        (Some(stage), RoundPart::Entry(at)) if at < stage.entries.len() => {
            Ok((&mut stage.entries, at))
        }
        _ => Err(NO_SUCH_PLACE),
    }
}

fn rolled(die: Die, seed: u64) -> Thrown {
    let face = Dice::seeded(seed, [0]).roll(ShipId(0), die.purpose, die.sides);
    Thrown { die, face, is_typed: false }
}

fn typed(die: Die, face: u32) -> Result<Thrown, String> {
    match (face, die.sides) {
        // That is how these dice show their highest face.
        (0, 10 | 100) => Ok(Thrown { die, face: die.sides, is_typed: true }),
        _ if (1..=die.sides).contains(&face) => Ok(Thrown { die, face, is_typed: true }),
        _ => Err(format!(
            "a d{} has no {face}; give each die's face, and not their total",
            die.sides
        )),
    }
}
