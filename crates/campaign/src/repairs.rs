//! What a dock can do for a ship, and at what price.

use ironwake_report::narration::{stat_name, track_name, wound_name};
use ironwake_rules::{
    Crew, Damage, Department, Kind, ModelState, Stat, Track, WoundEffect,
    aftermath::{self, DAYS_A_DEGREE, DockBill},
};

use crate::{Fitness, Muster, Vessel};

const REVIVAL_COINS: u64 = 1;
const HIRING_COINS: u64 = 2;
/// The damage that the dock charges for, and the days that it takes, for a point of each.
const BATTLE_DAMAGE: (u32, u32) = (30, DAYS_A_DEGREE);
const LOST_STAT: (u32, u32) = (15, 2);
const DAYS_A_WOUND: u32 = 2;
/// The order in which the dock lists failures: what stops a ship comes first.
const TRACKS: [Track; 4] = [Track::Engineering, Track::Mobility, Track::Hull, Track::Weaponry];
/// Gunners are made up first, since their lack hinders fire.
const DEPARTMENTS: [Department; 2] = [Department::Weapons, Department::Engine];

/// One unit of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Degree(Track),
    Wound(WoundEffect),
    BattleDamage,
    Stat(Stat),
    Revive,
    Hire,
}

impl Job {
    pub fn name(self) -> String {
        match self {
            Self::Degree(track) => track_name(Kind::Ship, track).into(),
            Self::Wound(effect) => {
                let mut letters = wound_name(effect).chars();
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            }
            Self::BattleDamage => "Battle Damage".into(),
            Self::Stat(stat) => format!("Lost {}", stat_name(stat)),
            Self::Revive => "Revive crew".into(),
            Self::Hire => "Hire crew".into(),
        }
    }
}

/// What a ship orders from the dock.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub rushed: bool,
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
        match &self.harm.model {
            ModelState::Failures(ship) => {
                let free = self.mendable_at_sea();
                for track in TRACKS {
                    work.set(
                        Job::Degree(track),
                        ship.degrees[track] - u32::from(free.contains(&track)),
                    );
                }
            }
            ModelState::Wounds(ship) => {
                let mut rolls = ship.wounds.to_vec();
                rolls.sort_unstable();
                for job in rolls.into_iter().map(|roll| Job::Wound(WoundEffect::of(roll))) {
                    work.set(job, work.amount(job) + 1);
                }
            }
            ModelState::Deterioration(ship) => work.set(Job::BattleDamage, ship.battle_damage),
            ModelState::Locations(ship) => {
                for (stat, original) in ship.original {
                    work.set(Job::Stat(stat), original - ship.stats[stat]);
                }
            }
            ModelState::Vehicle(_) => {}
        }
        work.set(Job::Revive, self.unfit.values().map(|unfit| unfit.revivable).sum());
        work.set(Job::Hire, DEPARTMENTS.map(|department| self.vacancies(department)).iter().sum());
        work.amounts
    }

    /// All that there is to do.
    pub fn overhaul(&self) -> Work {
        Work { rushed: false, amounts: self.jobs() }
    }

    /// The day of free work, if any is due, is counted in.
    pub fn quote(&self, work: &Work) -> DockBill {
        let (mut damage, mut days, mut fees) = (0, 0, 0);
        for (job, most) in self.jobs() {
            let amount = work.amount(job).min(most);
            let (damage_each, days_each, fee) = self.rate(job);
            damage += u64::from(amount) * u64::from(damage_each);
            days = amount.saturating_mul(days_each).saturating_add(days);
            fees += u64::from(amount) * fee;
        }
        let DockBill { coins, days } = DockBill::of(Damage(damage), days, work.rushed);
        let free_day = u32::from(!self.mendable_at_sea().is_empty());
        DockBill { coins: coins + fees, days: days.saturating_add(free_day) }
    }

    /// For one unit of a job, unrushed.
    pub fn price(&self, job: Job) -> DockBill {
        let (damage, days, fee) = self.rate(job);
        DockBill { coins: DockBill::of(Damage(damage.into()), days, false).coins + fee, days }
    }

    /// Damage, days and a fee. Every model is priced as failures are, by the damage that a job
    /// stands for.
    fn rate(&self, job: Job) -> (u32, u32, u64) {
        let (damage, days) = match (job, &self.harm.model) {
            (Job::Revive, _) => return (0, 0, REVIVAL_COINS),
            (Job::Hire, _) => return (0, 0, HIRING_COINS),
            (_, ModelState::Failures(ship)) => (ship.table.factor, DAYS_A_DEGREE),
            (_, ModelState::Wounds(ship)) => (ship.table.hp, DAYS_A_WOUND),
            (Job::BattleDamage, _) => BATTLE_DAMAGE,
            _ => LOST_STAT,
        };
        (damage, days, 0)
    }

    /// As it would leave the dock. With no day to spare, not even the free repairs are done.
    pub(crate) fn refitted(&self, work: &Work, has_a_day: bool) -> Self {
        let mut vessel = self.clone();
        vessel.refit(work, has_a_day);
        vessel
    }

    fn refit(&mut self, work: &Work, has_a_day: bool) {
        let jobs = self.jobs();
        if let (ModelState::Failures(ship), true) = (&mut self.harm.model, has_a_day) {
            aftermath::free_dock_work(&mut self.harm.total, ship);
        }
        for (job, most) in jobs {
            (0..work.amount(job).min(most)).for_each(|_| self.carry_out(job));
        }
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

    fn carry_out(&mut self, job: Job) {
        match (job, &mut self.harm.model) {
            (Job::Degree(track), ModelState::Failures(ship)) => {
                aftermath::paid_dock_work(&mut self.harm.total, ship, track);
            }
            (Job::Wound(effect), ModelState::Wounds(ship)) => {
                let found = ship.effects().position(|it| it == effect);
                found.into_iter().for_each(|index| _ = ship.wounds.remove(index));
                ship.dr = ship.max_dr();
            }
            (Job::BattleDamage, ModelState::Deterioration(ship)) => ship.battle_damage -= 1,
            (Job::Stat(stat), ModelState::Locations(ship)) => ship.stats[stat] += 1,
            (Job::Revive, _) => self.revive_one(),
            (Job::Hire, _) => {
                let short = DEPARTMENTS.into_iter().find(|&it| self.vacancies(it) > 0);
                short.into_iter().for_each(|department| self.harm.crew.mustered[department] += 1);
            }
            _ => {}
        }
    }

    /// Officers are revived first.
    fn revive_one(&mut self) {
        let officer = self.officers.iter_mut().find(|it| it.fitness == Fitness::Revivable);
        let theirs = officer.map(|officer| {
            officer.fitness = Fitness::Fit;
            officer.department
        });
        let mut departments = theirs.into_iter().chain(DEPARTMENTS);
        if let Some(department) = departments.find(|&it| self.unfit[it].revivable > 0) {
            self.unfit[department].revivable -= 1;
            self.harm.crew.mustered[department] += 1;
        }
    }

    fn vacancies(&self, department: Department) -> u32 {
        let unfit = self.unfit[department];
        let aboard = self.harm.crew.mustered[department] + unfit.downed + unfit.revivable;
        Crew::fit(&self.class.crew).mustered[department].saturating_sub(aboard)
    }
}
