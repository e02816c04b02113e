//! Who is still fit, and what they have been told to do about the damage.

use bevy_ecs::prelude::Component;
use enum_map::{Enum, EnumMap, enum_map};
use serde::{Deserialize, Serialize};

use super::readouts::Gauge;
use crate::{
    basics::Hindrance,
    terms::{Complement, Rigs},
};

/// A whole crew, in the 200ths of a percent that shields call for.
const WHOLE: u32 = 100 * 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Department {
    Engine,
    Weapons,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crew {
    /// Those who were fit when the battle began.
    pub mustered: EnumMap<Department, u32>,
    /// The unrounded running share of each that has been hit, out of `WHOLE`.
    share_hit: EnumMap<Department, u32>,
    /// Standing orders.
    pub bailers: u32,
    pub patching: bool,
    pub stabilizing: bool,
    /// Those who bailed or patched at the end of the last round, and so are not at the guns.
    pub off_the_guns: u32,
    #[serde(default)]
    pub rigs: Rigs,
}

impl Crew {
    pub fn fit(complement: &Complement) -> Self {
        Self::of(enum_map! {
            Department::Engine => complement.engine,
            Department::Weapons => complement.weapons,
        })
    }

    pub fn of(mustered: EnumMap<Department, u32>) -> Self {
        Self {
            mustered,
            share_hit: EnumMap::default(),
            bailers: 0,
            patching: false,
            stabilizing: true,
            off_the_guns: 0,
            rigs: Rigs::default(),
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.share_hit.values().all(|&share| share <= WHOLE)
            && self.mustered.values().all(|&hands| hands <= u32::MAX / 8)
    }

    pub(crate) fn with_orders(self, bailers: u32, stabilizing: bool) -> Self {
        Self { bailers, stabilizing, ..self }
    }

    pub fn hit(&self, department: Department) -> u32 {
        let hit = u64::from(self.mustered[department]) * u64::from(self.share_hit[department]);
        (hit / u64::from(WHOLE)) as u32
    }

    /// Rounded down, for a d100 to be rolled on.
    pub fn percent_hit(&self, department: Department) -> u32 {
        self.share_hit[department] / 200
    }

    pub fn still_fit(&self, department: Department) -> u32 {
        self.mustered[department] - self.hit(department)
    }

    pub fn all_fit(&self) -> u32 {
        self.still_fit(Department::Engine) + self.still_fit(Department::Weapons)
    }

    /// A tenth of the fit engine crew knows how to repair at sea.
    pub fn repair_party(&self) -> u32 {
        self.still_fit(Department::Engine).div_ceil(10)
    }

    /// Returns how many more were hit. `unshielded` is in 200ths.
    pub(crate) fn harm(&mut self, department: Department, percent: u32, unshielded: u32) -> u32 {
        let before = self.hit(department);
        let share = &mut self.share_hit[department];
        *share = (*share + percent.min(1000) * unshielded).min(WHOLE);
        self.hit(department) - before
    }

    /// A row for each crew that can be hit, or else for the hands that the pumps leave at the guns.
    pub fn gauges(&self, can_be_hit: bool) -> Vec<Gauge> {
        let row = |name, department, fit, rule: &str| {
            let mustered = self.mustered[department];
            (mustered > 0).then(|| Gauge::bar(name, fit, mustered).rule(rule))
        };
        let [engine, weapons] =
            [Department::Engine, Department::Weapons].map(|it| self.still_fit(it));
        let hindrance =
            "Each full quarter of the gun crews that is hit, bailing or patching is 1 Hindrance.";
        let rows = if can_be_hit {
            let hit = "Mobility and Engineering failures from outside fire hit the engine crew.";
            [
                row("Engine", Department::Engine, engine, hit),
                row("Weapons", Department::Weapons, weapons, hindrance),
            ]
        } else {
            let manning = weapons.saturating_sub(self.off_the_guns);
            [row("At the guns", Department::Weapons, manning, hindrance), None]
        };
        rows.into_iter().flatten().collect()
    }

    /// 1 for each full quarter of the class's weapons crew that is not at the guns.
    pub(crate) fn short_handed(&self, complement: &Complement) -> Hindrance {
        let manning = self.still_fit(Department::Weapons).saturating_sub(self.off_the_guns);
        let missing = complement.weapons.saturating_sub(manning);
        Hindrance((4 * missing).checked_div(complement.weapons).unwrap_or(0).cast_signed())
    }
}
