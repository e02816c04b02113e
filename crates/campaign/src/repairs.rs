//! What a dock can do for a ship, and at what price.

use ironwake_rules::{Crew, Department, DockBill, RepairId, RepairJob};
use serde::{Deserialize, Serialize};

use crate::{
    muster::{Fitness, Muster},
    refits::{REFIT_DAYS, Refit},
    vessel::Vessel,
};

const REVIVAL_COINS: u64 = 1;
const HIRING_COINS: u64 = 2;

/// Gunners are made up first, since their lack hinders fire.
const DEPARTMENTS: [Department; 2] = [Department::Weapons, Department::Engine];

/// One unit of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    /// One of those that its damage model gives.
    Repair(RepairId),
    Revive,
    Hire,
}

impl Job {
    /// What a unit costs besides any damage that it mends.
    fn fee(self) -> u64 {
        match self {
            Self::Repair(_) => 0,
            Self::Revive => REVIVAL_COINS,
            Self::Hire => HIRING_COINS,
        }
    }
}

/// What a ship orders from the dock.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub rushed: bool,
    pub refits: Vec<Refit>,
    amounts: Vec<(Job, u32)>,
}

impl Work {
    pub fn amount(&self, job: Job) -> u32 {
        self.amounts.iter().find(|(listed, _)| *listed == job).map_or(0, |&(_, amount)| amount)
    }

    pub fn set(&mut self, job: Job, amount: u32) {
        self.amounts.retain(|(listed, _)| *listed != job);
        self.amounts.extend((amount > 0).then_some((job, amount)));
    }
}

impl Vessel {
    /// Each job that there is to pay for, and how many times over.
    pub fn jobs(&self) -> Vec<(Job, u32)> {
        let mut work = Work::default();
        self.harm
            .model
            .jobs(&self.info())
            .iter()
            .for_each(|job| work.set(Job::Repair(job.id), job.units));
        work.set(Job::Revive, self.unfit.values().map(|unfit| unfit.revivable).sum());
        work.set(Job::Hire, DEPARTMENTS.map(|department| self.vacancies(department)).iter().sum());
        work.amounts
    }

    /// Whether it needs a tow that its own crew could spare it.
    pub fn could_get_under_way(&self) -> bool {
        self.needs_a_tow()
            && self.repair_party() > 0
            && !self.docked(&Work::default(), true).needs_a_tow()
    }

    /// All that there is to mend.
    pub fn overhaul(&self) -> Work {
        Work { amounts: self.jobs(), ..Work::default() }
    }

    pub fn job_name(&self, job: Job) -> String {
        match job {
            Job::Repair(_) => {
                self.repairs(|it| u32::from(it == job)).pop().map(|it| it.name).unwrap_or_default()
            }
            Job::Revive => "Revive crew".into(),
            Job::Hire => "Hire crew".into(),
        }
    }

    /// As much of each repair as is asked for and there is to do.
    fn repairs(&self, amount: impl Fn(Job) -> u32) -> Vec<RepairJob> {
        let mut jobs = self.harm.model.jobs(&self.info());
        jobs.iter_mut().for_each(|job| job.units = job.units.min(amount(Job::Repair(job.id))));
        jobs.retain(|job| job.units > 0);
        jobs
    }

    /// The day of free work, if any is due, is counted in.
    pub fn quote(&self, work: &Work) -> DockBill {
        let bill =
            self.harm.dock_bill(&self.info(), &self.repairs(|job| work.amount(job)), work.rushed);
        let fees = self
            .jobs()
            .into_iter()
            .map(|(job, most)| u64::from(work.amount(job).min(most)) * job.fee());
        let refits = work.refits.iter().map(|&refit| self.refit_price(refit));
        DockBill {
            coins: bill.coins + fees.chain(refits).sum::<u64>(),
            days: bill.days.saturating_add(REFIT_DAYS * work.refits.len() as u32),
        }
    }

    /// For one unit of a job, unrushed.
    pub fn price(&self, job: Job) -> DockBill {
        let bill = DockBill::of(&self.repairs(|it| u32::from(it == job)), false, &self.rules);
        DockBill { coins: bill.coins + job.fee(), ..bill }
    }

    /// As it would leave the dock. With no day to spare, not even the free repairs are done.
    pub(crate) fn docked(&self, work: &Work, has_a_day: bool) -> Self {
        let mut vessel = self.clone();
        vessel.dock(work, has_a_day);
        vessel
    }

    fn dock(&mut self, work: &Work, has_a_day: bool) {
        let jobs = self.jobs();
        if has_a_day {
            self.harm.do_free_dock_work(&self.class.info(&self.rules));
        }
        for (job, most) in jobs {
            match (job, work.amount(job).min(most)) {
                (Job::Repair(id), units) => self.harm.model.mend(
                    &self.class.info(&self.rules),
                    id,
                    units,
                    &mut self.harm.total.0,
                ),
                (Job::Revive, hands) => self.revive(hands),
                (Job::Hire, hands) => self.hire(hands),
            }
        }
        work.refits.iter().for_each(|&refit| self.fit(refit));
        // The downed recover, and any who were not revived are buried.
        for (department, unfit) in &mut self.unfit {
            let Muster { downed, revivable } = std::mem::take(unfit);
            self.harm.crew.mustered[department] += downed;
            self.dead = self.dead.saturating_add(revivable);
        }
        for officer in &mut self.officers {
            officer.fitness = match officer.fitness {
                Fitness::Fit | Fitness::Downed => Fitness::Fit,
                Fitness::Revivable | Fitness::Dead => Fitness::Dead,
            };
        }
    }

    fn hire(&mut self, mut hands: u32) {
        for department in DEPARTMENTS {
            let hired = hands.min(self.vacancies(department));
            self.harm.crew.mustered[department] += hired;
            hands -= hired;
        }
    }

    /// Officers are revived first.
    fn revive(&mut self, mut hands: u32) {
        let officers = self.officers.iter_mut().filter(|it| it.fitness == Fitness::Revivable);
        let officers = officers.take(hands as usize).map(|officer| {
            officer.fitness = Fitness::Fit;
            (officer.department, 1)
        });
        for (department, most) in officers.chain(DEPARTMENTS.map(|it| (it, u32::MAX))) {
            let revived = hands.min(most).min(self.unfit[department].revivable);
            self.unfit[department].revivable -= revived;
            self.harm.crew.mustered[department] += revived;
            hands -= revived;
        }
    }

    fn vacancies(&self, department: Department) -> u32 {
        let unfit = self.unfit[department];
        let aboard = self.harm.crew.mustered[department] + unfit.downed + unfit.revivable;
        Crew::fit(&self.class.crew).mustered[department].saturating_sub(aboard)
    }
}
