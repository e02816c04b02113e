//! What a row, a step or a trigger says is to happen.

use serde::{Deserialize, Serialize};

use super::{
    amount::{Amount, Comparison},
    facing::HullSide,
};
use crate::{basics::DiceExpr, damage::Department, terms::Nature};

/// Its deeds are done in order, if all of its triggers hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    /// The author's words for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The triggers are tried afresh each time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub times: Option<Amount>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<Trigger>,
    pub deeds: Vec<Consequence>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub otherwise: Option<Box<Outcome>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    Nature(Vec<Nature>),
    Facing(Vec<HullSide>),
    /// The attack die showed one of its best faces. To confirm that, it has to hit again.
    BestFaces {
        count: u32,
        confirm: bool,
    },
    If(Comparison),
    Unless(Comparison),
}

/// A pool, a track or a table, by its index among its like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Pool(usize),
    Track(usize),
    Table(usize),
}

/// With no `rounds`, an effect is for good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Consequence {
    SetDamage(Amount),
    Threshold(Amount),
    Absorb(usize),
    Armor(Amount),
    Hit(Amount, Place),
    Mend(Amount, Place),
    /// The index is into `System::ailments`.
    Afflict {
        ailment: usize,
        rounds: Option<Amount>,
    },
    HitCrew {
        percent: Amount,
        only: Option<Department>,
    },
    Leaks(Amount),
    Then(Outcome),
    /// It is destroyed unless the dice come to this stat or less.
    Save {
        dice: DiceExpr,
        stat: usize,
    },
    Destroy,
}

impl Outcome {
    pub fn of(deeds: Vec<Consequence>) -> Self {
        Self { deeds, ..Self::default() }
    }

    /// Whether it happens just once whenever it comes up.
    pub fn is_certain(&self) -> bool {
        self.triggers.is_empty() && self.times.is_none()
    }

    /// Itself, and every outcome that is written within it.
    pub(super) fn visit<'a>(&'a self, see: &mut impl FnMut(&'a Self)) {
        see(self);
        for deed in &self.deeds {
            if let Consequence::Then(inner) = deed {
                inner.visit(see);
            }
        }
        self.otherwise.iter().for_each(|inner| inner.visit(see));
    }

    /// Every deed that is written within it, in order, whatever its triggers.
    pub(super) fn all_deeds(&self) -> Vec<&Consequence> {
        let mut deeds = Vec::new();
        self.visit(&mut |outcome| deeds.extend(&outcome.deeds));
        deeds
    }

    /// The deeds that always follow from it, in order.
    pub(super) fn certain_deeds(&self) -> Vec<&Consequence> {
        let mut deeds = Vec::new();
        for deed in self.deeds.iter().filter(|_| self.is_certain()) {
            match deed {
                Consequence::Then(inner) if inner.is_certain() => {
                    deeds.extend(inner.certain_deeds())
                }
                _ => deeds.push(deed),
            }
        }
        deeds
    }
}
