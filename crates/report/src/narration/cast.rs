//! Whom a line is about. Every line is a predicate, so that "Vigilant" or "It" can open it.

use ironwake_rules::{Class, RuleSet, Setup, ShipId, ShipInfo};

/// Its look-ups forgive a bad id, since events also come from replay files.
pub(super) struct Cast<'a> {
    pub(super) name: &'a str,
    pub(super) class: &'a Class,
    pub(super) rules: &'a RuleSet,
    setup: Option<&'a Setup>,
}

impl<'a> Cast<'a> {
    pub(super) fn of(setup: &'a Setup, ship: ShipId) -> Option<Self> {
        let unit = setup.units.get(ship.index())?;
        Some(Self { name: &unit.name, class: &unit.class, rules: &setup.rules, setup: Some(setup) })
    }

    pub(super) fn alone(class: &'a Class, rules: &'a RuleSet) -> Self {
        Self { name: &class.name, class, rules, setup: None }
    }

    pub(super) fn info(&self) -> ShipInfo<'a> {
        self.class.info(self.rules)
    }

    pub(super) fn other(&self, ship: ShipId) -> Option<Self> {
        Self::of(self.setup?, ship)
    }

    pub(super) fn name_of(&self, ship: ShipId) -> &'a str {
        self.other(ship).map_or("another ship", |other| other.name)
    }

    pub(super) fn weapon(&self, weapon: usize) -> &'a str {
        self.class.weapons.get(weapon).map_or("guns", |weapon| &weapon.name)
    }
}
