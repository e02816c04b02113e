//! What a fight has cost one ship.

use enum_map::EnumMap;
use ironwake_content::{Dock, Hands};
use ironwake_rules::{
    Casualties, Department, DockBill, RepairJob, Ship, ShipInfo,
    wording::{capitalized, count, joined},
};

use crate::drill::after::dock_bill;

#[derive(Clone, Debug, Default)]
pub struct FightCosts {
    pub casualties: EnumMap<Department, Casualties>,
    pub hands: Hands,
    /// What the dock charges for, after any repair at sea.
    pub jobs: Vec<RepairJob>,
    /// At the usual pace, and rushed. A ship that is out gets none.
    pub bills: Option<[DockBill; 2]>,
}

impl FightCosts {
    pub(super) fn new(casualties: EnumMap<Department, Casualties>, hands: Hands) -> Self {
        Self { casualties, hands, ..Self::default() }
    }

    pub(super) fn go_to_dock(&mut self, ship: &Ship, info: &ShipInfo) {
        let [usual, rushed] = [Dock::Normal, Dock::Rush].map(|dock| dock_bill(ship, info, dock));
        self.bills = usual.zip(rushed).map(Into::into);
        self.jobs = self.bills.map(|_| ship.harm.model.jobs(info)).unwrap_or_default();
    }

    /// A sentence for each crew that was hit, and one for any injured hands.
    pub fn casualty_words(&self) -> Vec<String> {
        let crews = self.casualties.iter().map(|(department, casualties)| {
            let Casualties { dead, revivable, downed, uninjured } = *casualties;
            let fates = [
                ("dead", dead),
                ("revivable", revivable),
                ("downed", downed),
                ("unhurt", uninjured),
            ];
            (capitalized(&format!("{department} crew")), fates)
        });
        let told =
            crews.chain([("Hands".into(), self.hands.counts())]).filter_map(|(who, fates)| {
                let fates =
                    fates.iter().filter(|it| it.1 > 0).map(|(fate, n)| format!("{n} {fate}"));
                Some(joined(fates, ", "))
                    .filter(|it| !it.is_empty())
                    .map(|it| format!("{who}: {it}"))
            });
        told.collect()
    }

    /// Nothing, if a dock has nothing to do for it.
    pub fn dock_words(&self) -> Vec<String> {
        let Some([usual, rushed]) = self.bills.filter(|it| it[0] != DockBill::default()) else {
            return Vec::new();
        };
        let price = |DockBill { coins, days }| {
            format!("{} and {}", count(coins, "coin", "coins"), count(days, "day", "days"))
        };
        let job = |job: &RepairJob| match job.units {
            1 => job.name.clone(),
            units => format!("{} × {units}", job.name),
        };
        let jobs = joined(self.jobs.iter().map(job), "; ");
        let words = [
            (!jobs.is_empty()).then(|| format!("To mend: {jobs}")),
            Some(format!("The dock's bill: {}", price(usual))),
            (rushed != usual).then(|| format!("Rushed: {}", price(rushed))),
        ];
        words.into_iter().flatten().collect()
    }
}
