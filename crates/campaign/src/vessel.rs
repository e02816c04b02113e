//! One of the player's ships, from battle to battle.

use std::sync::Arc;

use enum_map::EnumMap;
use ironwake_content::{class_flaws, limits};
use ironwake_rules::{
    Class, Condition, Crew, Department, Harm, Kind, Leaks, Map, Points, RuleSet, ShipInfo, Track,
    Unit,
};
use serde::{Deserialize, Serialize};

use crate::{
    muster::{Fitness, Muster, Officer},
    refits::{COINS_A_POINT, Refit},
    report::Report,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vessel {
    pub name: String,
    /// With its refits.
    pub class: Arc<Class>,
    /// Its campaign's, which a save holds once.
    #[serde(skip)]
    pub(crate) rules: Arc<RuleSet>,
    /// A save of version 1 has none of these three.
    #[serde(default)]
    pub points: Points,
    #[serde(default)]
    pub refits: Vec<Refit>,
    /// It was taken from the enemy, so no battle in the campaign's file has a place for it.
    #[serde(default)]
    pub is_prize: bool,
    /// What it will take into its next battle. Its crew is those who are fit.
    pub harm: Harm,
    pub unfit: EnumMap<Department, Muster>,
    pub officers: Vec<Officer>,
    /// Hands who will not be back.
    pub hands_gone: Vec<u32>,
    /// All of its crew who have died for good, while it was afloat.
    pub dead: u32,
    /// `None` if the last battle was nothing to it.
    pub report: Option<Report>,
    /// How it was lost.
    pub lost: Option<String>,
    /// It is to sit out the next battle.
    pub in_reserve: bool,
    /// Its crew is to repair in the next watch, rather than stand guard.
    pub under_repair: bool,
    /// The track that its crew repairs first.
    pub mend_first: Option<Track>,
}

impl Vessel {
    pub(crate) fn new(unit: &Unit, rules: &Arc<RuleSet>, officers: Vec<Officer>) -> Self {
        Self {
            name: unit.name.clone(),
            class: Arc::clone(&unit.class),
            rules: Arc::clone(rules),
            points: unit.points,
            refits: Vec::new(),
            is_prize: false,
            harm: Harm::fresh(&unit.class),
            unfit: EnumMap::default(),
            officers,
            hands_gone: Vec::new(),
            dead: 0,
            report: None,
            lost: None,
            in_reserve: false,
            under_repair: false,
            mend_first: None,
        }
    }

    pub fn info(&self) -> ShipInfo<'_> {
        ShipInfo { name: &self.name, ..self.class.info(&self.rules) }
    }

    /// What it can do as it is.
    pub fn condition(&self) -> Condition {
        self.harm.condition(&self.class, &self.rules)
    }

    /// Whether an officer of this crew is not at their post, which costs 1 MNV or 1 MBL.
    pub fn lacks_officer(&self, department: Department) -> bool {
        self.officers.iter().any(|it| it.department == department && it.fitness != Fitness::Fit)
    }

    /// The damage that its own crew could take off.
    pub fn damage_mendable_at_sea(&self) -> u64 {
        self.harm
            .crew_repairs(&self.info())
            .filter(|_| self.repair_party() > 0)
            .map_or(0, |it| it.damage.0)
    }

    /// The tracks whose top degree its own crew could take off, each with that degree.
    pub fn mendable_at_sea(&self) -> Vec<(Track, u32)> {
        self.harm.crew_repairs(&self.info()).map(|it| it.tracks).unwrap_or_default()
    }

    pub fn repair_party(&self) -> u32 {
        self.harm.crew.repair_party()
    }

    /// Spaceships fight in orbit, and all others at sea.
    pub(crate) fn is_at_home_on(&self, map: &Map) -> bool {
        map.is_orbit() == (self.class.kind == Kind::Spaceship)
    }

    pub fn needs_a_tow(&self) -> bool {
        self.class.speed > 0 && self.condition().speed == 0
    }

    /// The leaks that it will start its next battle with: patches do not last.
    pub fn leaks(&self) -> u32 {
        self.harm.model.lasting_leaks(&self.info())
    }

    /// Takes the place that a battle has for it, pumps manned and short of any officer.
    pub(crate) fn take_station(&self, unit: &Unit) -> Unit {
        let mut harm = self.harm.clone();
        if let Some(leaks) = &mut harm.leaks {
            *leaks = Leaks::of(self.leaks() + unit.leaks());
            harm.crew.bailers = leaks.bailers_to_hold(&self.info()).min(harm.crew.all_fit());
        }
        let lacks = |department| u32::from(self.lacks_officer(department));
        let class = Arc::new(Class {
            mnv: self.class.mnv.saturating_sub(lacks(Department::Engine)),
            mbl: self.class.mbl.saturating_sub(lacks(Department::Weapons)),
            ..Class::clone(&self.class)
        });
        Unit { class, points: self.points, harm: Some(harm), ..unit.clone() }
    }

    /// Whether its numbers are ones that play could have given it.
    pub(crate) fn is_sound(&self) -> bool {
        let complement = Crew::fit(&self.class.crew).mustered;
        let aboard = |department| {
            let Muster { downed, revivable } = self.unfit[department];
            self.harm.crew.mustered[department].saturating_add(downed).saturating_add(revivable)
        };
        self.harm.fits(&self.class)
            && self.points.0 <= limits::SHIP_POINTS
            && complement.iter().all(|(department, &most)| aboard(department) <= most)
    }

    /// Whether it has not had this refit, would gain by it, and would still be a legal ship.
    pub fn can_have(&self, refit: Refit) -> bool {
        let class = &*self.class;
        let gains = match refit {
            Refit::Rangefinders => class.is_armed(),
            Refit::LongBarrels => class.weapons.iter().any(|weapon| !weapon.melee),
            Refit::ArmorPlate => true,
            Refit::Speed | Refit::Helm => class.speed > 0,
        };
        gains
            && !self.refits.contains(&refit)
            && class_flaws(&refit.applied_to(class.clone())).is_empty()
    }

    pub fn refit_price(&self, refit: Refit) -> u64 {
        COINS_A_POINT * u64::from(self.points_from(refit).0)
    }

    fn points_from(&self, refit: Refit) -> Points {
        Points((self.points.0 * refit.percent()).div_ceil(100))
    }

    pub(crate) fn fit(&mut self, refit: Refit) {
        self.points = (self.points + self.points_from(refit)).min(Points(limits::SHIP_POINTS));
        self.class = Arc::new(refit.applied_to(Class::clone(&self.class)));
        self.harm.model.refit(&self.class.info(&self.rules));
        self.refits.push(refit);
    }

    /// Whether its class is `built`, but for its refits.
    pub(crate) fn was_built_as(&self, built: &Class) -> bool {
        self.refits.len() <= Refit::ALL.len()
            && *self.class == self.refits.iter().fold(built.clone(), |it, by| by.applied_to(it))
    }
}
