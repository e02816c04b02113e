//! Taking the fleet into a battle, and back out of it.

use std::sync::Arc;

use ironwake_content::document::{ByName, same_name};
use ironwake_host::Game;
use ironwake_report::narration::verdict_words;
use ironwake_rules::{AMBUSH_ROUNDS, Battle, Goal, Player, Setup, ShipId, Side, Unit, seed_of_run};

use super::{Denial, Fought, Stage, Voyage};
use crate::{after_battle::HeldBy, campaign::own_units, prize::with_stations, vessel::Vessel};

impl Voyage {
    pub fn awaits_battle(&self) -> bool {
        matches!(self.stage, Stage::Briefing | Stage::Ambushed)
    }

    /// The battle that it awaits, with the fleet as it now is. `None` if it has too few ships.
    pub fn next_setup(&self) -> Option<Setup> {
        match self.stage {
            Stage::Briefing => {
                let fleet: ByName<_> = self.fleet.iter().map(|it| (&*it.name, it)).collect();
                with_only(&with_stations(&self.chapter().setup, self.prizes_afloat()), |unit| {
                    let vessel = fleet.named(&unit.name)?;
                    (vessel.lost.is_none() && !vessel.in_reserve).then(|| vessel.take_station(unit))
                })
            }
            Stage::Ambushed => self.ambush_setup(),
            _ => None,
        }
    }

    pub(super) fn ambush_setup(&self) -> Option<Setup> {
        let ambush = self.campaign.ambush.as_ref()?;
        let serving: ByName<_> = self.serving().map(|(_, it)| (&*it.name, it)).collect();
        with_only(&with_stations(ambush, self.prizes_afloat()), |unit| {
            let vessel = serving.named(&unit.name)?;
            let unready_rounds = if vessel.is_repairing() { AMBUSH_ROUNDS } else { 0 };
            Some(Unit { unready_rounds, ..vessel.take_station(unit) })
        })
    }

    /// The carrier that a craft was to start in, if that is not in the battle to come.
    pub fn missing_carrier(&self, craft: &Vessel) -> Option<&str> {
        let is_ambush = self.stage == Stage::Ambushed;
        let plan =
            self.campaign.ambush.as_ref().filter(|_| is_ambush).unwrap_or(&self.chapter().setup);
        let carrier = own_units(plan).find(|unit| same_name(&unit.name, &craft.name))?.aboard?;
        let name = &plan.unit(carrier).name;
        own_units(&self.next_setup()?).all(|unit| !same_name(&unit.name, name)).then_some(name)
    }

    /// The same however often it is asked for, so that starting over rerolls nothing.
    pub fn battle_seed(&self) -> u64 {
        seed_of_run(self.seed, self.fought.len() as u64)
    }

    /// The battle that it awaits, for a person to play.
    pub fn open_battle(&self) -> Option<Game> {
        let setup = Arc::new(self.next_setup()?);
        Some(Game::new(setup, self.battle_seed(), [Player::Human, self.enemy]))
    }

    /// Keeps a ship out of the next battle, or puts it back in.
    pub fn set_reserve(&mut self, ship: usize, in_reserve: bool) -> Result<(), Denial> {
        self.require(Stage::Briefing)?;
        self.fleet[ship].in_reserve = in_reserve;
        if self.next_setup().is_none() {
            self.fleet[ship].in_reserve = false;
            return Err(Denial::ShipNeeded);
        }
        Ok(())
    }

    /// Takes the result of the battle that it awaited.
    pub fn conclude(&mut self, battle: &Battle) -> Result<(), Denial> {
        let is_awaited = self.next_setup().is_some_and(|setup| setup == **battle.setup());
        let verdict = battle.turn().verdict.filter(|_| is_awaited).ok_or(Denial::WrongStage)?;
        let (winner, was_ambush) = (verdict.winner, self.stage == Stage::Ambushed);
        let (setup, view) = (battle.setup(), battle.view(Side::Blue));
        let field = match winner {
            Some(Side::Blue) => HeldBy::Held,
            Some(Side::Orange) if was_ambush => HeldBy::Overrun,
            _ => HeldBy::Left,
        };
        let reward = if field == HeldBy::Held && !was_ambush { self.chapter().reward } else { 0 };
        let (name, verdict) = (setup.name.clone(), verdict_words(setup, &verdict));
        self.fought.push(Fought { name, winner, was_ambush, verdict, reward });
        self.coins = self.coins.saturating_add(reward);
        self.news.clear();

        let (mut dice, toughness) = (self.take_up_dice(), self.campaign.toughness);
        let own = view.ships().iter().filter(|ship| ship.side == Side::Blue);
        let own: ByName<_> = own.map(|ship| (view.name(ship.id), ship)).collect();
        for vessel in &mut self.fleet {
            vessel.in_reserve = false;
            match own.named(&vessel.name) {
                Some(ship) => vessel.come_back(ship, field, toughness, &mut dice),
                None if vessel.lost.is_some() => vessel.report = None,
                None => vessel.rest(toughness, &mut dice),
            }
        }
        self.take_prizes(battle, field, &mut dice);
        self.stage = Stage::Debrief;
        Ok(())
    }

    /// `Won` or `Lost`, if the battle just fought has settled the campaign.
    pub fn ending(&self) -> Option<Stage> {
        match (self.chapters_ahead(), self.fought.last()?.is_won()) {
            ([], true) => Some(Stage::Won),
            ([], false) => Some(Stage::Lost),
            _ => (self.defeats() > self.campaign.defeats_allowed).then_some(Stage::Lost),
        }
    }

    /// Leaves the debrief, for the ending or the passage.
    pub fn carry_on(&mut self) -> Result<(), Denial> {
        self.require(Stage::Debrief)?;
        self.settle_prizes();
        match self.ending() {
            Some(ending) => self.stage = ending,
            None => self.begin_passage()?,
        }
        Ok(())
    }
}

/// A battle with only those of Blue's ships that `station` gives, and goals to match.
fn with_only(plan: &Setup, station: impl Fn(&Unit) -> Option<Unit>) -> Option<Setup> {
    let present =
        |unit: &Unit| if unit.side == Side::Blue { station(unit) } else { Some(unit.clone()) };
    let present: Vec<_> = plan.units.iter().map(present).collect();
    let has_a_deck = |unit: &Unit| unit.aboard.is_none_or(|it| present[it.index()].is_some());
    let mut kept: Vec<_> = (plan.ids().zip(&present))
        .filter_map(|(id, unit)| Some((id, unit.as_ref().filter(|unit| has_a_deck(unit))?)))
        .collect();
    // Prizes sail with the rest of their side.
    kept.sort_by_key(|(_, unit)| unit.side != Side::Blue);
    let renumber = |old: ShipId| ShipId::all(kept.len()).find(|new| kept[new.index()].0 == old);

    let units =
        kept.iter().map(|&(_, it)| Unit { aboard: it.aboard.and_then(renumber), ..it.clone() });
    let mut setup = Setup { units: units.collect(), ..plan.clone() };
    for command in setup.sides.values_mut() {
        for goal in &mut command.goals {
            if let Goal::Reach { ships, .. }
            | Goal::Destroy { ships, .. }
            | Goal::Capture { ships, .. } = goal
            {
                *ships = ships.iter().copied().filter_map(renumber).collect();
            }
            match goal {
                Goal::Reach { ships, .. } if ships.is_empty() => return None,
                Goal::Reach { ships, needed, .. } => *needed = (*needed).min(ships.len() as u32),
                _ => {}
            }
        }
        command
            .goals
            .retain(|goal| !matches!(goal, Goal::Destroy { ships, .. } | Goal::Capture { ships, .. } if ships.is_empty()));
    }
    let has_ships = own_units(&setup).next().is_some();
    has_ships.then_some(setup)
}
