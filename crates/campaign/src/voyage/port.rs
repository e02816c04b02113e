//! The dock. Orders are a `Work` for each ship, by its place in the fleet.

use ironwake_report::narration::count;
use ironwake_rules::{DockBill, Note, seed_of_run};

use super::{Denial, Stage, Voyage};
use crate::{refits::Refit, repairs::Work, vessel::Vessel};

const REFITS_A_PORT: usize = 3;

impl Voyage {
    /// The dock works on every ship at once, so the slowest sets the stay.
    pub fn quote(&self, orders: &[Work]) -> DockBill {
        let nothing = Work::default();
        self.serving().fold(DockBill::default(), |sum, (ship, vessel)| {
            let bill = self.bill(vessel, orders.get(ship).unwrap_or(&nothing));
            DockBill { coins: sum.coins + bill.coins, days: sum.days.max(bill.days) }
        })
    }

    fn bill(&self, vessel: &Vessel, work: &Work) -> DockBill {
        let bill = vessel.quote(work);
        // The free day is skipped when there is none to spare. Any paid job takes more.
        let is_skipped = self.days_left() == 0 && bill.days == vessel.quote(&Work::default()).days;
        DockBill { days: if is_skipped { 0 } else { bill.days }, ..bill }
    }

    pub fn check_orders(&self, orders: &[Work]) -> Result<DockBill, Denial> {
        self.require(Stage::InPort)?;
        self.check_refits(orders)?;
        match self.quote(orders) {
            bill if bill.coins > self.coins => Err(Denial::TooDear(bill.coins - self.coins)),
            bill if bill.days > self.days_left() => {
                Err(Denial::TooSlow(bill.days - self.days_left()))
            }
            bill => Ok(bill),
        }
    }

    /// For each ship: what the player has picked so far, or else the suggestion.
    pub fn dock_orders(&self) -> Vec<Work> {
        match self.dock_orders.len() == self.fleet.len() {
            true => self.dock_orders.clone(),
            false => self.suggested_orders(),
        }
    }

    pub fn set_dock_orders(&mut self, orders: Vec<Work>) -> Result<(), Denial> {
        self.require(Stage::InPort).map(|()| self.dock_orders = orders)
    }

    /// What this chapter's port has one each of. They are drawn by lot, once for the voyage.
    pub fn refits_on_offer(&self) -> Vec<Refit> {
        let port = seed_of_run(seed_of_run(self.seed, u64::MAX - 1), self.chapter as u64);
        let mut refits = Refit::ALL;
        refits.sort_by_key(|&refit| seed_of_run(port, refit as u64));
        refits[..REFITS_A_PORT].to_vec()
    }

    fn check_refits(&self, orders: &[Work]) -> Result<(), Denial> {
        let mut stock = self.refits_on_offer();
        for (ship, vessel) in self.serving() {
            for &refit in orders.get(ship).iter().flat_map(|work| &work.refits) {
                let held = stock.iter().position(|&it| it == refit);
                stock.remove(held.filter(|_| vessel.can_have(refit)).ok_or(Denial::NotOffered)?);
            }
        }
        Ok(())
    }

    /// A ship as it would sail after this work.
    pub fn docked(&self, ship: usize, work: &Work) -> Vessel {
        self.fleet[ship].docked(work, self.days_left() > 0)
    }

    /// How many more times the fleet will dock after this chapter.
    pub fn ports_ahead(&self) -> usize {
        self.chapters_ahead().iter().rev().skip(1).filter(|it| it.port.is_some()).count()
    }

    /// Pays for the work, waits for it, and sails for the next battle.
    pub fn leave_port(&mut self, orders: &[Work]) -> Result<(), Denial> {
        let DockBill { coins, days } = self.check_orders(orders)?;
        for ship in self.serving().map(|(ship, _)| ship).collect::<Vec<_>>() {
            let work = orders.get(ship).cloned().unwrap_or_default();
            self.fleet[ship] = self.docked(ship, &work);
            for refit in work.refits {
                let (name, refit) = (&self.fleet[ship].name, refit.name().to_lowercase());
                self.news.push(Note::new(format!("{name} is given {refit}")));
            }
        }
        self.coins -= coins;
        self.spend_days(days);
        let port = self.chapter().port.clone().unwrap_or_default();
        let (days, coins) = (count(days, "day", "days"), count(coins, "coin", "coins"));
        self.news.push(Note::new(format!("The fleet spent {days} and {coins} at {port}")));
        self.dock_orders.clear();
        self.chapter += 1;
        self.brief();
        Ok(())
    }

    /// This port's part of the days that are left.
    pub(crate) fn share_of_days(&self) -> u32 {
        self.days_left().div_ceil(self.ports_ahead() as u32 + 1)
    }

    /// As many repairs as this port's share of the days allows, the most pressing first, rushed
    /// where that buys more and the coins are there.
    pub fn suggested_orders(&self) -> Vec<Work> {
        let days = self.share_of_days();
        let mut orders = vec![Work::default(); self.fleet.len()];
        let Ok(least) = self.check_orders(&orders) else { return orders };
        let (serving, mut purse) = (Vec::from_iter(self.serving()), self.coins - least.coins);
        for rushed in [false, true] {
            while serving.iter().fold(false, |grew, &(ship, vessel)| {
                self.add_a_job(vessel, &mut orders[ship], &mut purse, rushed, days) || grew
            }) {}
        }
        orders
    }

    /// Adds some of the first of a ship's jobs that fits, and says whether one did. The steps grow
    /// with the order, so that ten times the hands take few more of them.
    fn add_a_job(
        &self,
        vessel: &Vessel,
        work: &mut Work,
        purse: &mut u64,
        rushed: bool,
        days: u32,
    ) -> bool {
        let standing = work.clone();
        let coins = *purse + vessel.quote(&standing).coins;
        let fits = vessel.jobs().into_iter().any(|(job, most)| {
            let ordered = standing.amount(job);
            let longest = (ordered / 8).max(1).min(most.saturating_sub(ordered));
            let steps = std::iter::successors(Some(longest), |step| Some(step / 2));
            steps.take_while(|&step| step > 0).any(|step| {
                work.clone_from(&standing);
                work.rushed = rushed;
                work.set(job, ordered + step);
                let bill = self.bill(vessel, work);
                vessel.quote(work).days <= days.max(1)
                    && bill.days <= self.days_left()
                    && bill.coins <= coins
            })
        });
        if !fits {
            *work = standing;
        }
        *purse = coins - vessel.quote(work).coins;
        fits
    }
}
