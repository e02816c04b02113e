//! A ship in the hands of its damage model: its dice, and the parts that any model may harm.

use super::{crew::Crew, leaks::Leaks, ship_info::ShipInfo};
use crate::{
    basics::{Damage, Dice, DiceExpr, Odds, Purpose, Roll, Round, ShipId, Throw},
    terms::{Cause, Fate, HarmEvent, Impact, SaveTotal, ShipEvent, Status, Test, Track},
};

pub struct Victim<'a> {
    pub(crate) id: ShipId,
    pub(crate) info: ShipInfo<'a>,
    pub(crate) round: Round,
    pub(crate) is_braced: bool,
    /// Before the hit that is landing, if one is.
    pub(crate) total: Damage,
    pub(crate) crew: &'a mut Crew,
    pub(crate) leaks: Option<&'a mut Leaks>,
    pub(crate) fate: &'a mut Fate,
    pub(crate) dice: &'a mut Dice,
    /// `None` when nobody is watching.
    pub(crate) log: Option<&'a mut Vec<ShipEvent>>,
}

impl Victim<'_> {
    pub(crate) fn roll(&mut self, purpose: Purpose, sides: u32) -> u32 {
        self.dice.roll(self.id, purpose, sides)
    }

    pub(crate) fn throw(&mut self, purpose: Purpose, dice: DiceExpr) -> Throw {
        dice.throw(|sides| self.roll(purpose, sides))
    }

    /// A roll on a table. For an aimed hit it is made twice, and the second counts if only it `shows`
    /// the part.
    pub(crate) fn roll_on_table(
        &mut self,
        purpose: Purpose,
        dice: DiceExpr,
        aimed: Option<Track>,
        shows: impl Fn(i32, Track) -> bool,
    ) -> Throw {
        let first = self.throw(purpose, dice);
        let Some(part) = aimed else { return first };
        let second = self.throw(purpose, dice);
        let is_found = shows(first.total, part) || shows(second.total, part);
        self.report(|_| {
            let text = if is_found {
                "was struck where the shot was aimed"
            } else {
                "was struck wide of the aim"
            };
            let dice = match dice.plain_die() {
                Some(_) => format!("{dice:#} twice: {}, {}", first.total, second.total),
                None => format!("{first}; then {second}"),
            };
            HarmEvent::new(Impact::Detail, text).dice(dice)
        });
        if is_found && !shows(first.total, part) { second } else { first }
    }

    /// As `roll_on_table`, with one die.
    pub(crate) fn face_on_table(
        &mut self,
        purpose: Purpose,
        sides: u32,
        aimed: Option<Track>,
        shows: impl Fn(u32, Track) -> bool,
    ) -> u32 {
        let shows = |face: i32, part| shows(face.cast_unsigned(), part);
        self.roll_on_table(purpose, DiceExpr::of(1, sides, 0), aimed, shows).total.cast_unsigned()
    }

    /// Rolls on a stat, reports the roll, and says whether it passed.
    pub(crate) fn test(&mut self, test: Test, odds: Odds) -> bool {
        let roll = self.dice.roll_on(self.id, test.purpose(), odds);
        self.emit(|| ShipEvent::Tested { test, roll });
        roll.passed()
    }

    /// A save against destruction, on any dice.
    pub(crate) fn save(&mut self, track: Track, degree: u32, dice: DiceExpr, needs: u32) -> bool {
        if let Some(sides) = dice.plain_die() {
            return self
                .test(Test::Save { track, degree, total: None }, Odds::unhindered(sides, needs));
        }
        let throw = self.throw(Purpose::Dcn, dice);
        self.report(|_| HarmEvent::new(Impact::Detail, "rolled to save").dice(throw.to_string()));
        self.emit(|| {
            let total = Some(SaveTotal { dice, rolled: throw.total, needs });
            let (odds, face) =
                (dice.odds_at_most(needs.cast_signed()), dice.odds_at_most(throw.total).needs);
            ShipEvent::Tested {
                test: Test::Save { track, degree, total },
                roll: Roll { odds, face },
            }
        });
        throw.total <= needs.cast_signed()
    }

    pub(crate) fn emit(&mut self, event: impl FnOnce() -> ShipEvent) {
        if let Some(log) = &mut self.log {
            log.push(event());
        }
    }

    /// The words are put together only if somebody is watching.
    pub(crate) fn report(&mut self, news: impl FnOnce(&ShipInfo) -> HarmEvent) {
        if let Some(log) = &mut self.log {
            log.push(ShipEvent::Harmed(news(&self.info).into()));
        }
    }

    pub(crate) fn declare(&mut self, status: Status, cause: impl Into<Option<Cause>>) {
        self.fate.change(status, cause.into(), self.round);
        let cause = self.fate.cause;
        self.emit(|| ShipEvent::Became { status, cause });
    }

    pub(crate) fn spring_leak(&mut self) {
        if let Some(leaks) = self.leaks.as_deref_mut().map(Leaks::spring) {
            self.emit(|| ShipEvent::LeakOpened { leaks });
        }
    }
}
