//! What a ship brings back from a battle, and what it is spared.

use enum_map::EnumMap;
use ironwake_report::narration::fate_words;
use ironwake_rules::{Cause, Crew, Dice, Harm, Note, Ship, SickBay, Status, roll_casualties};

use crate::{
    muster::{Fitness, Officer, STREAM},
    report::{CasualtyRoll, Report},
    vessel::Vessel,
};

/// Who is left with the water, and so with the ships that cannot leave it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HeldBy {
    /// The fleet recovers those that struck or lay dead in the water.
    Held,
    Left,
    /// An ambush was lost, and those that cannot move are taken.
    Overrun,
}

/// Whether it is out of the fight, but will float until the winner comes for it.
pub(crate) fn is_adrift(ship: &Ship) -> bool {
    matches!(ship.status(), Status::Struck | Status::DeadInWater)
        && !ship.fate.gone
        && ship.fate.cause != Some(Cause::Flooding)
}

impl Vessel {
    pub(crate) fn come_back(
        &mut self,
        ship: &Ship,
        field: HeldBy,
        toughness: u32,
        dice: &mut Dice,
    ) {
        let mut report = Report::default();
        self.lost = self.loss(ship, field);
        if self.lost.is_none() {
            if ship.status().is_lost() {
                report.notes.push(Note::new("Recovered after the battle"));
            }
            let old_injuries = self.harm.model.injuries();
            self.keep_damage(&ship.harm, &mut report);
            self.count_casualties(&ship.harm.crew, dice, &mut report);
            self.treat_hands(old_injuries, toughness, dice, &mut report);
        }
        self.report = Some(report);
    }

    /// A battle that it sat out still gives its injured hands time to mend.
    pub(crate) fn rest(&mut self, toughness: u32, dice: &mut Dice) {
        let mut report = Report::default();
        let injuries = self.harm.model.injuries();
        self.treat_hands(injuries, toughness, dice, &mut report);
        self.report = (!report.notes.is_empty()).then_some(report);
    }

    fn loss(&self, ship: &Ship, field: HeldBy) -> Option<String> {
        let is_stranded = ship.is_in_play() && ship.condition.speed == 0 && self.class.speed > 0;
        match field {
            HeldBy::Held if is_adrift(ship) => None,
            HeldBy::Overrun if is_stranded => Some("Taken: it could not get away".into()),
            _ => ship.status().is_lost().then(|| fate_words(&ship.fate)),
        }
    }

    /// The water is pumped out, and its damage model says what else lasts.
    pub(crate) fn keep_damage(&mut self, harm: &Harm, report: &mut Report) {
        self.harm =
            Harm { total: harm.total, model: harm.model.clone(), ..Harm::fresh(&self.class) };
        let info = self.class.info(&self.rules);
        report
            .notes
            .extend(self.harm.model.carry_over(&info, &mut self.harm.total.0).map(Note::new));
    }

    fn count_casualties(&mut self, crew: &Crew, dice: &mut Dice, report: &mut Report) {
        let mut fit = EnumMap::from_fn(|department| crew.still_fit(department));
        for (department, fit) in &mut fit {
            let rolled = roll_casualties(crew, department, &self.info(), dice, STREAM);
            let Some((mut casualties, rolls)) = rolled else { continue };
            report.casualty_rolls.push(CasualtyRoll { department, rolls, casualties });
            *fit += casualties.uninjured;
            self.dead = self.dead.saturating_add(casualties.dead);
            self.unfit[department].downed += casualties.downed;
            self.unfit[department].revivable += casualties.revivable;
            let on_duty =
                |it: &&mut Officer| it.department == department && it.fitness == Fitness::Fit;
            for officer in self.officers.iter_mut().filter(on_duty) {
                report.notes.push(officer.check(crew, &mut casualties, dice));
            }
        }
        self.harm.crew = Crew::of(fit);
    }

    pub(crate) fn treat_hands(
        &mut self,
        old_injuries: usize,
        toughness: u32,
        dice: &mut Dice,
        report: &mut Report,
    ) {
        let (gone, dead, notes) = (&mut self.hands_gone, &mut self.dead, &mut report.notes);
        let bay = SickBay { ship: &self.name, toughness, old_injuries, gone, dead, dice, notes };
        self.harm.model.treat_injuries(bay);
    }
}
