//! The casualties and the repair bill of a battle that has no sequel.

use ironwake_rules::{
    Casualties, Department, Dice, DockBill, Setup, ShipId, Snapshot, roll_casualties,
};

use crate::vessel::Vessel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleCosts {
    pub ship: ShipId,
    /// Both crews together. `None` if nobody was hit.
    pub casualties: Option<Casualties>,
    /// `None` if it is lost, or needs no repair.
    pub bill: Option<DockBill>,
}

/// One for every ship, by `ShipId`.
pub fn battle_costs(setup: &Setup, end: &Snapshot, seed: u64) -> Vec<BattleCosts> {
    let mut dice = Dice::seeded(seed, 0..setup.units.len() as u64);
    let ships = end.ships().iter().zip(&setup.units);
    ships
        .map(|(ship, unit)| {
            let (harm, info) = (&ship.harm, unit.class.info(&setup.rules));
            let casualties = [Department::Engine, Department::Weapons]
                .into_iter()
                .filter_map(|crew| roll_casualties(&harm.crew, crew, &info, &mut dice, ship.id))
                .map(|(casualties, _)| casualties)
                .reduce(|sum, more| sum + more);
            let vessel =
                Vessel { harm: harm.clone(), ..Vessel::new(unit, &setup.rules, Vec::new()) };
            let bill = vessel.quote(&vessel.overhaul());
            let is_owed = !ship.status().is_lost() && bill != DockBill::default();
            BattleCosts { ship: ship.id, casualties, bill: is_owed.then_some(bill) }
        })
        .collect()
}
