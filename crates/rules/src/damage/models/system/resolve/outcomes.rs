//! Trying an outcome's triggers, and doing its deeds.

use super::working::Working;
use crate::{
    basics::{DiceExpr, Purpose, wording::signed},
    damage::{
        Department,
        models::system::{
            amount::Comparison,
            layout::within_count,
            outcome::{Consequence, Outcome, Place, Trigger},
        },
    },
    terms::{AttackDie, Cause, HarmEvent, Impact, Nature, Status},
};

/// What a hit that comes with no attack roll, as a drill's does, is taken to have needed.
const USUAL_NEEDS: u8 = 8;
/// From one outcome.
const MOST_LEAKS: i64 = 100;

impl Working<'_, '_> {
    /// `force` is how many hits came to it at once. It multiplies what the deeds take away.
    pub(super) fn outcome(&mut self, outcome: &Outcome, force: u32) {
        if outcome.deeds.is_empty() && outcome.otherwise.is_none() {
            return;
        }
        let mut times = outcome.times.as_ref().map_or(1, |it| self.roll(Purpose::Amount, it));
        while times > 0 && !self.is_over() {
            times -= 1;
            self.deeper(|it| {
                if outcome.triggers.iter().all(|trigger| it.holds(trigger)) {
                    outcome.deeds.iter().for_each(|deed| it.deeper(|it| it.deed(deed, force)));
                } else if let Some(otherwise) = &outcome.otherwise {
                    it.outcome(otherwise, force);
                }
            });
        }
    }

    fn holds(&mut self, trigger: &Trigger) -> bool {
        match trigger {
            Trigger::Nature(natures) => self.nature.is_some_and(|it| natures.contains(&it)),
            Trigger::Facing(facings) => {
                self.blow.sector.is_some_and(|sector| facings.iter().any(|it| it.covers(sector)))
            }
            Trigger::BestFaces { count, confirm } => self.is_critical(*count, *confirm),
            Trigger::If(comparison) => self.compare(comparison),
            Trigger::Unless(comparison) => !self.compare(comparison),
        }
    }

    fn is_critical(&mut self, best_faces: u32, confirm: bool) -> bool {
        if !self.is_shot {
            return false;
        }
        let AttackDie { face, needs } = self.die.unwrap_or_else(|| {
            let face = self.pick(Purpose::Attack, USUAL_NEEDS.into()) as u8 + 1;
            AttackDie { face, needs: USUAL_NEEDS }
        });
        self.die = Some(AttackDie { face, needs });
        if u32::from(face) > best_faces {
            return false;
        }
        self.show(|| format!("the attack die showed {face}"));
        let holds = !confirm || self.throw(Purpose::Attack, DiceExpr::of(1, 12, 0)) <= needs.into();
        self.tell(|_| match holds {
            true => HarmEvent::new(Impact::Casualty, "took a critical hit").callout("Critical"),
            false => HarmEvent::new(
                Impact::Detail,
                format!("escaped a critical hit, which needed {needs} or less"),
            ),
        });
        holds
    }

    fn compare(&mut self, comparison: &Comparison) -> bool {
        let [left, right] = comparison.sides.each_ref().map(|it| self.roll(Purpose::Save, it));
        let holds = comparison.relation.holds(left, right);
        if self.ship.log.is_some() && comparison.sides.iter().any(|it| it.has_dice()) {
            self.tell(|it| {
                let (whether, answer) =
                    (it.table.comparison(comparison), if holds { "yes" } else { "no" });
                let (left, right) = (signed(left), signed(right));
                HarmEvent::new(
                    Impact::Detail,
                    format!("rolled to see if {whether}: {left} against {right}, so {answer}"),
                )
            });
        }
        holds
    }

    fn deed(&mut self, deed: &Consequence, force: u32) {
        let forced =
            |it: &mut Self, amount| it.roll(Purpose::Amount, amount).saturating_mul(force.into());
        match deed {
            Consequence::Threshold(_) | Consequence::Absorb(_) | Consequence::Armor(_)
                if !self.is_external => {}
            Consequence::SetDamage(amount) => {
                let (before, now) = (self.blow.damage, self.roll(Purpose::Amount, amount).max(0));
                self.blow.damage = now;
                self.tell(|_| {
                    HarmEvent::new(Impact::Detail, format!("took it as {now} damage, not {before}"))
                });
            }
            Consequence::Threshold(amount) => {
                let (damage, least) = (self.blow.damage, self.roll(Purpose::Amount, amount));
                if damage < least {
                    self.is_stopped = true;
                    self.tell(|_| {
                        HarmEvent::new(
                            Impact::Deflected,
                            format!("was unharmed: {damage} damage is under {least}"),
                        )
                    });
                }
            }
            Consequence::Absorb(pool) => self.absorb(*pool),
            Consequence::Armor(amount) => {
                let armor = self.roll(Purpose::Amount, amount).clamp(0, self.blow.damage);
                self.blow.damage -= armor;
                self.is_stopped = self.blow.damage == 0;
                if armor > 0 {
                    self.tell(|it| {
                        let (by, left) = (it.table.amount(amount), it.blow.damage);
                        match left {
                            0 => HarmEvent::new(
                                Impact::Deflected,
                                format!("was unharmed: {by} stopped all {armor}"),
                            ),
                            _ => HarmEvent::new(
                                Impact::Detail,
                                format!("had {armor} stopped by {by}, leaving {left}"),
                            ),
                        }
                    });
                }
            }
            Consequence::Hit(amount, place) => {
                let hits = forced(self, amount);
                self.hit(*place, within_count(hits));
            }
            Consequence::Mend(amount, place) => {
                let points = self.roll(Purpose::Amount, amount);
                self.mend(*place, points);
            }
            Consequence::Afflict { ailment, rounds } => {
                self.afflict(*ailment, rounds.as_ref(), force)
            }
            Consequence::HitCrew { percent, only } => {
                let percent = forced(self, percent).clamp(0, 100) as u32;
                let crews = [Department::Engine, Department::Weapons].into_iter();
                crews
                    .filter(|&it| only.is_none_or(|only| only == it))
                    .for_each(|it| self.hit_crew(it, percent));
            }
            Consequence::Leaks(amount) => {
                let leaks = forced(self, amount).clamp(0, MOST_LEAKS);
                self.work_left = self.work_left.saturating_sub(leaks as u32);
                (0..leaks).for_each(|_| self.ship.spring_leak());
            }
            Consequence::Then(outcome) => self.outcome(outcome, force),
            Consequence::Save { dice, stat } => self.save(*dice, self.table.values()[*stat]),
            Consequence::Destroy => self.destroy(),
        }
    }

    /// Points off a pool, steps on a track, or one roll on a table with that much force.
    pub(super) fn hit(&mut self, place: Place, hits: u32) {
        if hits > 0 {
            self.deeper(|it| match (place, it.table.meter_of(place)) {
                (_, Some(meter)) => it.hit_meter(meter, hits),
                (Place::Pool(index) | Place::Track(index) | Place::Table(index), None) => {
                    it.roll_on(index, hits)
                }
            });
        }
    }

    fn hit_crew(&mut self, department: Department, percent: u32) {
        let nature = self.nature.unwrap_or(Nature::Kinetic);
        let exposed =
            self.ship.info.crew.unshielded(nature) / if self.ship.is_braced { 2 } else { 1 };
        let text = match self.ship.crew.harm(department, percent, exposed) {
            0 => return,
            hit => move || format!("had {hit} of its {department} crew hit"),
        };
        self.tell(|_| HarmEvent::new(Impact::Detail, text()));
    }

    fn save(&mut self, dice: DiceExpr, stat: i64) {
        let needs = stat
            + if self.ship.is_braced { self.ship.info.rules.orders.brace.saves.into() } else { 0 };
        let is_saved = i64::from(self.throw(Purpose::Save, dice)) <= needs;
        let verb = if is_saved { "made" } else { "failed" };
        self.tell(|_| {
            HarmEvent::new(Impact::Doom, format!("{verb} its save, which needed {needs} or less"))
        });
        if !is_saved {
            self.destroy();
        }
    }

    pub(super) fn destroy(&mut self) {
        if self.ship.fate.is_in_play() {
            self.ship.declare(Status::Destroyed, Cause::HullGaveWay);
        }
    }
}
