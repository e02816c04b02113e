//! Who is still fit, and what they have been told to do about the damage.

use bevy_ecs::prelude::Component;
use enum_map::{Enum, EnumMap, enum_map};
use serde::{Deserialize, Serialize};

use crate::{Complement, Hindrance};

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
        }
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

    /// Returns how many more were hit. `unshielded` is in 200ths.
    pub(super) fn harm(&mut self, department: Department, percent: u32, unshielded: u32) -> u32 {
        let before = self.hit(department);
        let share = &mut self.share_hit[department];
        *share = (*share + percent * unshielded).min(WHOLE);
        self.hit(department) - before
    }

    /// 1 for each full quarter of the class's weapons crew that is not at the guns.
    pub(super) fn short_handed(&self, complement: &Complement) -> Hindrance {
        let manning = self.still_fit(Department::Weapons).saturating_sub(self.off_the_guns);
        let missing = complement.weapons.saturating_sub(manning);
        Hindrance((4 * missing).checked_div(complement.weapons).unwrap_or(0).cast_signed())
    }
}
