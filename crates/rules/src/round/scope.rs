//! Which of the round's systems are run.

use crate::{
    defs::{Class, Setup},
    terms::{Kind, Layer},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// The damage rules alone.
    Drill,
    /// Those, and what a ship in a battle does about its damage.
    Forecast,
    Battle(Features),
}

/// What a battle has in it. A system costs about as much to start as to run, so those that could
/// find nothing to do are left out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Features {
    pub(super) sea: bool,
    pub(super) orbit: bool,
    pub(super) submarines: bool,
    pub(super) torpedoes: bool,
    pub(super) fliers: bool,
    pub(super) hangars: bool,
    pub(super) unready: bool,
    pub(super) deterioration: bool,
}

impl Features {
    pub(crate) fn of(setup: &Setup) -> Self {
        let any = |has: fn(&Class) -> bool| setup.units.iter().any(|unit| has(&unit.class));
        Self {
            sea: !setup.map.is_orbit(),
            orbit: setup.map.is_orbit(),
            submarines: any(|class| class.kind == Kind::Submarine),
            torpedoes: any(|class| class.weapons.iter().any(|weapon| weapon.torpedo)),
            fliers: any(|class| class.kind.layer() == Layer::Air),
            hangars: any(|class| class.hangar > 0)
                || setup.units.iter().any(|it| it.aboard.is_some()),
            unready: setup.units.iter().any(|unit| unit.unready_rounds > 0),
            deterioration: any(|class| class.table.spec().stabilizes),
        }
    }
}

impl Scope {
    /// Trials have no map, and their ships may be of any class.
    pub(super) fn features(self) -> Features {
        match self {
            Self::Battle(features) => features,
            Self::Drill | Self::Forecast => {
                Features { fliers: true, deterioration: true, ..Features::default() }
            }
        }
    }
}
