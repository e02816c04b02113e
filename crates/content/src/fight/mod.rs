//! A fight on a real table, as the referee keeps it: the ships, what befell them, and every die.

mod read;
mod write;

use std::{collections::BTreeMap, sync::Arc};

use ironwake_rules::{Class, Die, Harm, Hit, RuleSet, Setup, Side};

use crate::{
    drill::{After, Dock, Drill, DrillRound, DrillStep, Repair, USUAL_TOUGHNESS},
    limits,
    start::harm_for,
};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    pub name: String,
    pub rules: Arc<RuleSet>,
    pub ships: Vec<Combatant>,
    /// Never empty. The last is the one being played.
    pub rounds: Vec<FightRound>,
    pub after: FightRound,
    /// Then the last round has ended too, or counts for nothing if it has no entry.
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Combatant {
    pub name: String,
    pub side: Side,
    pub class: Arc<Class>,
    /// The harm that it has before the first round.
    pub start: Option<Harm>,
}

/// A round, or what follows the last. Ships go by their place in the fight's list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FightRound {
    /// Each ship's dice before the entries.
    pub opening: BTreeMap<usize, Vec<Thrown>>,
    pub entries: Vec<FightEntry>,
    pub closing: BTreeMap<usize, Vec<Thrown>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FightEntry {
    pub ship: usize,
    pub deed: FightAction,
    /// Those that a correction has left unused stay, for the next correction to find.
    pub dice: Vec<Thrown>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FightAction {
    Hit(Hit),
    /// Stands until changed.
    Bail(u32),
    Stabilize,
    /// Only after the battle, when it is the only deed.
    Repair(Repair),
}

/// A die that was rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thrown {
    pub die: Die,
    pub face: u32,
    /// It was rolled at the table, and not by the game.
    pub is_typed: bool,
}

/// A place in a fight at which dice are rolled. Spots sort in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub step: DrillStep,
    pub moment: RoundPart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoundPart {
    Opening { ship: usize },
    Entry(usize),
    Closing { ship: usize },
}

impl Fight {
    pub fn new(name: &str, rules: &Arc<RuleSet>, ships: Vec<Combatant>) -> Self {
        let (rounds, after) = (vec![FightRound::default()], FightRound::default());
        Self { name: name.into(), rules: Arc::clone(rules), ships, rounds, after, is_over: false }
    }

    /// A scenario's ships, as they come to it, under its rules.
    pub fn of_setup(setup: &Setup) -> Self {
        let ships = setup.units.iter().map(|unit| Combatant {
            name: unit.name.clone(),
            side: unit.side,
            class: Arc::clone(&unit.class),
            start: unit.harm.clone().filter(|harm| *harm != Harm::fresh(&unit.class)),
        });
        Self::new(&setup.name, &setup.rules, ships.collect())
    }

    /// A drill's ship and its rounds, with no dice, at the start of the next round.
    pub fn of_drill(drill: &Drill) -> Self {
        let (name, class) = (drill.ship.name.clone(), Arc::clone(&drill.ship));
        let ship = Combatant { name, side: Side::Blue, class, start: drill.start.clone() };
        let mut fight = Self::new(&drill.ship.name, &drill.rules, vec![ship]);
        let stages = drill.rounds.iter().map(|round| {
            let stabilizes = round.stabilize.then_some(FightAction::Stabilize);
            let deeds = round.hits.iter().copied().map(FightAction::Hit);
            let deeds = deeds.chain(round.bail.map(FightAction::Bail)).chain(stabilizes);
            let entries = deeds.map(|deed| FightEntry { ship: 0, deed, dice: Vec::new() });
            FightRound { entries: entries.collect(), ..FightRound::default() }
        });
        fight.rounds.splice(..0, stages);
        fight
    }

    pub fn stage(&self, step: DrillStep) -> Option<&FightRound> {
        match step {
            DrillStep::Round(index) => self.rounds.get(index),
            DrillStep::After => Some(&self.after),
        }
    }

    pub fn stage_mut(&mut self, step: DrillStep) -> Option<&mut FightRound> {
        match step {
            DrillStep::Round(index) => self.rounds.get_mut(index),
            DrillStep::After => Some(&mut self.after),
        }
    }

    /// Where a new entry goes.
    pub fn present(&self) -> DrillStep {
        if self.is_over { DrillStep::After } else { DrillStep::Round(self.rounds.len() - 1) }
    }

    /// All but a last round that has no entry.
    pub fn rounds_fought(&self) -> &[FightRound] {
        let is_blank = self.rounds.last().is_some_and(|round| round.entries.is_empty());
        &self.rounds[..self.rounds.len() - usize::from(is_blank)]
    }

    pub fn entry(&self, spot: Spot) -> Option<&FightEntry> {
        let RoundPart::Entry(index) = spot.moment else { return None };
        self.stage(spot.step)?.entries.get(index)
    }

    pub fn dice(&self, spot: Spot) -> &[Thrown] {
        let dice = self.stage(spot.step).and_then(|stage| match spot.moment {
            RoundPart::Opening { ship } => stage.opening.get(&ship),
            RoundPart::Entry(index) => stage.entries.get(index).map(|entry| &entry.dice),
            RoundPart::Closing { ship } => stage.closing.get(&ship),
        });
        dice.map_or(&[], Vec::as_slice)
    }

    pub fn dice_mut(&mut self, spot: Spot) -> Option<&mut Vec<Thrown>> {
        let stage = self.stage_mut(spot.step)?;
        match spot.moment {
            RoundPart::Opening { ship } => Some(stage.opening.entry(ship).or_default()),
            RoundPart::Entry(index) => stage.entries.get_mut(index).map(|entry| &mut entry.dice),
            RoundPart::Closing { ship } => Some(stage.closing.entry(ship).or_default()),
        }
    }

    /// Refuses rules under which a ship could not start as it does.
    pub fn set_rules(&mut self, rules: &Arc<RuleSet>) -> Result<(), String> {
        let is_misfit = |ship: &&Combatant| {
            let under_them = ship.start.as_ref().and_then(|it| harm_for(&ship.class, rules, it));
            under_them != ship.start
        };
        if let Some(ship) = self.ships.iter().find(is_misfit) {
            return Err(format!(
                "{} starts with failures that these rules do not allow",
                ship.name
            ));
        }
        self.rules = Arc::clone(rules);
        Ok(())
    }

    /// With its entries and its dice. Those after it move up.
    pub fn remove_ship(&mut self, gone: usize) {
        self.ships.remove(gone);
        let moved = |ship: usize| ship - usize::from(ship > gone);
        for stage in self.rounds.iter_mut().chain([&mut self.after]) {
            stage.entries.retain(|entry| entry.ship != gone);
            stage.entries.iter_mut().for_each(|entry| entry.ship = moved(entry.ship));
            for dice in [&mut stage.opening, &mut stage.closing] {
                dice.remove(&gone);
                *dice =
                    std::mem::take(dice).into_iter().map(|(it, all)| (moved(it), all)).collect();
            }
        }
    }

    /// One ship's part of the fight, under its own name and with no dice.
    pub fn drill(&self, ship: usize) -> Drill {
        let rounds = self.rounds_fought().iter().map(|stage| stage.round_of(ship)).collect();
        let Combatant { name, class, start, .. } = &self.ships[ship];
        let class = Arc::new(Class { name: name.clone(), ..Class::clone(class) });
        let after = self.is_over.then(|| After {
            casualties: true,
            sick_bay: Some(USUAL_TOUGHNESS),
            repair: self.after.deeds_of(ship).find_map(|deed| match deed {
                FightAction::Repair(repair) => Some(repair),
                _ => None,
            }),
            dock: Some(Dock::Normal),
            ..After::default()
        });
        let (start, after) = (start.clone(), after.unwrap_or_default());
        Drill { start, after, ..Drill::new(&class, &self.rules, rounds) }
    }

    /// The first limit that it is over, in words. A fight is played again after every entry.
    pub fn excess(&self) -> Option<String> {
        let stages = || self.rounds.iter().chain([&self.after]);
        let dice_of = |stage: &FightRound| -> usize {
            let entries = stage.entries.iter().map(|entry| &entry.dice);
            stage.opening.values().chain(stage.closing.values()).chain(entries).map(Vec::len).sum()
        };
        let counts = [
            (self.ships.len(), limits::FIGHT_SHIPS, "ships"),
            (self.rounds.len(), limits::ROUNDS as usize, "rounds"),
            (self.ships.len() * self.rounds.len(), limits::FIGHT_SHIP_ROUNDS, "ships times rounds"),
            (stages().map(|stage| stage.entries.len()).sum(), limits::FIGHT_ENTRIES, "entries"),
            (stages().map(dice_of).sum(), limits::FIGHT_DICE, "dice"),
        ];
        if let Some((_, most, what)) = counts.into_iter().find(|(count, most, _)| count > most) {
            return Some(format!("a fight holds at most {most} {what}"));
        }
        let is_heavy = |&ship: &usize| self.drill(ship).weight() > limits::SALVO_DEGREES;
        let ship = &self.ships[(0..self.ships.len()).find(is_heavy)?];
        Some(format!("the hits on {} could take over {} dice", ship.name, limits::SALVO_DEGREES))
    }
}

impl FightRound {
    fn deeds_of(&self, ship: usize) -> impl Iterator<Item = FightAction> {
        self.entries.iter().filter(move |entry| entry.ship == ship).map(|entry| entry.deed)
    }

    /// One ship's hits and orders, with no dice.
    pub fn round_of(&self, ship: usize) -> DrillRound {
        let mut round = DrillRound::default();
        for deed in self.deeds_of(ship) {
            match deed {
                FightAction::Hit(hit) => round.hits.push(hit),
                FightAction::Bail(hands) => round.bail = Some(hands),
                FightAction::Stabilize => round.stabilize = true,
                FightAction::Repair(_) => {}
            }
        }
        round
    }
}
