//! What follows from a plan, worked out once for each edit.

use std::sync::Arc;

use ironwake_content::{Flaw, FlawPlace, Skirmish, setup_flaws, setup_warnings};
use ironwake_rules::{Hex, Setup};

pub(super) struct Review {
    pub(super) setup: Arc<Setup>,
    /// What `check` would say of it, the errors first.
    pub(super) remarks: Vec<Remark>,
}

pub(super) struct Remark {
    pub(super) words: String,
    /// The battle can be fought in spite of it.
    pub(super) is_warning: bool,
    pub(super) place: FlawPlace,
    pub(super) hexes: Vec<Hex>,
}

impl Review {
    pub(super) fn of(skirmish: &Skirmish) -> Self {
        let setup = Arc::new(skirmish.setup());
        let is_empty = |side| skirmish.fleet(side).next().is_none();
        let remark = |Flaw { place, cause }, is_warning: bool| {
            let words = match place {
                FlawPlace::Side(side) if is_empty(side) => {
                    format!("{} needs a ship.", setup.sides[side].name)
                }
                FlawPlace::Weapons(side) if is_empty(side) => return None,
                FlawPlace::Goal(side, _) | FlawPlace::Deploy(side) if !is_warning => {
                    format!("{}: {}.", setup.sides[side].name, cause.replace('`', ""))
                }
                _ => cause.replace('`', "") + ".",
            };
            Some(Remark { words, is_warning, place, hexes: place.hexes(&setup) })
        };
        let flaws = setup_flaws(&setup).into_iter().filter_map(|flaw| remark(flaw, false));
        let warnings = setup_warnings(&setup).into_iter().filter_map(|flaw| remark(flaw, true));
        Self { remarks: flaws.chain(warnings).collect(), setup }
    }

    pub(super) fn first(&self, is_warning: bool) -> Option<&str> {
        self.remarks.iter().find(|it| it.is_warning == is_warning).map(|it| it.words.as_str())
    }
}
