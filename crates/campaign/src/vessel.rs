//! One of the player's ships, from battle to battle.

use std::sync::Arc;

use enum_map::EnumMap;
use ironwake_content::narration::fate_words;
use ironwake_rules::{
    Class, Crew, Department, Dice, Harm, Leaks, ModelState, Ship, Stat, Status, Track, Unit,
    WoundEffect, aftermath,
};
use serde::{Deserialize, Serialize};

use crate::{
    Fitness, Muster, Note, Officer,
    muster::{STREAM, SickBay, casualty_words},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vessel {
    pub name: String,
    pub class: Arc<Class>,
    /// What it will take into its next battle. Its crew is those who are fit.
    pub harm: Harm,
    pub unfit: EnumMap<Department, Muster>,
    pub officers: Vec<Officer>,
    /// Hands who will not be back.
    pub hands_gone: Vec<u32>,
    /// How it was lost.
    pub lost: Option<String>,
    /// It is to sit out the next battle.
    pub in_reserve: bool,
    /// The track that its crew repairs first.
    pub mend_first: Option<Track>,
}

impl Vessel {
    pub(crate) fn new(unit: &Unit, officers: Vec<Officer>) -> Self {
        Self {
            name: unit.name.clone(),
            class: Arc::clone(&unit.class),
            harm: Harm::fresh(&unit.class),
            unfit: EnumMap::default(),
            officers,
            hands_gone: Vec::new(),
            lost: None,
            in_reserve: false,
            mend_first: None,
        }
    }

    /// The tracks whose top degree its own crew could take off.
    pub fn mendable_at_sea(&self) -> Vec<Track> {
        match &self.harm.model {
            ModelState::Failures(failures) => aftermath::eligible(failures).collect(),
            _ => Vec::new(),
        }
    }

    /// A tenth of the fit engine crew knows how.
    pub fn repair_party(&self) -> u32 {
        self.harm.crew.mustered[Department::Engine].div_ceil(10)
    }

    pub fn needs_a_tow(&self) -> bool {
        self.class.speed > 0 && self.harm.condition(&self.class).speed == 0
    }

    /// The leaks that it will start its next battle with: patches do not last.
    pub fn leaks(&self) -> u32 {
        match (&self.harm.model, self.class.leaks) {
            (ModelState::Wounds(ship), _) => {
                ship.effects().filter(|&effect| effect == WoundEffect::Leak).count() as u32
            }
            (ModelState::Failures(ship), Some(leaks)) => {
                (ship.degrees[Track::Hull] + 1).saturating_sub(leaks.from_hull_degree.max(1))
            }
            _ => 0,
        }
    }

    /// Takes the place that a battle has for it, pumps manned and short of any officer.
    pub(crate) fn take_station(&self, unit: &Unit) -> Unit {
        let mut harm = self.harm.clone();
        if let Some(leaks) = &mut harm.leaks {
            *leaks = Leaks::of(self.leaks());
            harm.crew.bailers = leaks.bailers_to_hold(&self.class.crew).min(harm.crew.all_fit());
        }
        let lacks = |department| {
            let unfit = |it: &Officer| it.department == department && it.fitness != Fitness::Fit;
            u32::from(self.officers.iter().any(unfit))
        };
        let class = Arc::new(Class {
            mnv: self.class.mnv.saturating_sub(lacks(Department::Engine)),
            mbl: self.class.mbl.saturating_sub(lacks(Department::Weapons)),
            ..Class::clone(&self.class)
        });
        Unit { class, harm: Some(harm), ..unit.clone() }
    }

    /// Takes stock after a battle. The winner recovers its ships that struck or lay dead.
    pub(crate) fn come_back(
        &mut self,
        ship: &Ship,
        won: bool,
        toughness: u32,
        dice: &mut Dice,
        news: &mut Vec<Note>,
    ) {
        let is_flooding = ship.fate.cause == Some(ironwake_rules::Cause::Flooding);
        let is_adrift = matches!(ship.status(), Status::Struck | Status::DeadInWater);
        if ship.status().is_lost() {
            if !(won && is_adrift && !ship.fate.gone && !is_flooding) {
                let fate = fate_words(&ship.fate);
                news.push(Note::new(format!("{} is lost. {fate}", self.name)).grave_if(true));
                self.lost = Some(fate);
                return;
            }
            news.push(Note::new(format!("{} was recovered after the battle", self.name)));
        }
        let before = std::mem::replace(&mut self.harm, Harm::fresh(&self.class));
        self.count_casualties(&ship.harm.crew, dice, news);
        // A model that is not named here, or a part that is not copied, is restored free.
        match (&mut self.harm.model, &ship.harm.model, &before.model) {
            (ModelState::Failures(next), ModelState::Failures(now), _) => {
                *next = now.clone();
                self.harm.total = ship.harm.total;
            }
            (ModelState::Wounds(next), ModelState::Wounds(now), _) => {
                next.wounds.clone_from(&now.wounds);
                next.dr = next.max_dr();
            }
            (ModelState::Deterioration(next), ModelState::Deterioration(now), _) => {
                next.battle_damage = now.battle_damage;
                if !now.systems_lost.is_empty() {
                    news.push(Note::new(format!("{} has its lost systems back", self.name)));
                }
            }
            (
                ModelState::Locations(next),
                ModelState::Locations(now),
                ModelState::Locations(was),
            ) => {
                next.stats = now.stats.map(|stat, value| value.min(next.original[stat]));
                // Jury-rigged, or it would be dead in the water from the first round.
                for (stat, _) in Stat::VITAL {
                    let least = (next.original[stat] / 2 + 1).min(next.original[stat]);
                    next.stats[stat] = next.stats[stat].max(least);
                }
                next.injuries.clone_from(&now.injuries);
                let (old_injuries, gone) = (was.injuries.len(), &mut self.hands_gone);
                SickBay { ship: &self.name, toughness, old_injuries, gone }.treat(next, dice, news);
            }
            _ => {}
        }
    }

    /// A battle that it sat out still gives its injured hands time to mend.
    pub(crate) fn rest(&mut self, toughness: u32, dice: &mut Dice, news: &mut Vec<Note>) {
        if let ModelState::Locations(ship) = &mut self.harm.model {
            let (old_injuries, gone) = (ship.injuries.len(), &mut self.hands_gone);
            SickBay { ship: &self.name, toughness, old_injuries, gone }.treat(ship, dice, news);
        }
    }

    fn count_casualties(&mut self, crew: &Crew, dice: &mut Dice, news: &mut Vec<Note>) {
        let mut fit = EnumMap::from_fn(|department| crew.still_fit(department));
        for (department, fit) in &mut fit {
            let rolled = aftermath::casualties(crew, department, self.class.crew.con, dice, STREAM);
            let Some((mut casualties, rolls)) = rolled else { continue };
            *fit += casualties.uninjured;
            self.unfit[department].downed += casualties.downed;
            self.unfit[department].revivable += casualties.revivable;
            let text = format!("{}, {department} crew: {}", self.name, casualty_words(casualties));
            news.push(Note::new(text).rolling(&rolls, "CON").grave_if(casualties.dead > 0));
            let on_duty =
                |it: &&mut Officer| it.department == department && it.fitness == Fitness::Fit;
            for officer in self.officers.iter_mut().filter(on_duty) {
                news.push(officer.check(crew, &mut casualties, dice));
            }
        }
        self.harm.crew = Crew::of(fit);
    }

    /// Whether its numbers are ones that play could have given it.
    pub(crate) fn is_sound(&self) -> bool {
        let complement = Crew::fit(&self.class.crew).mustered;
        let aboard = |department| {
            let Muster { downed, revivable } = self.unfit[department];
            self.harm.crew.mustered[department].saturating_add(downed).saturating_add(revivable)
        };
        self.harm.fits(&self.class)
            && complement.iter().all(|(department, &most)| aboard(department) <= most)
    }
}
