//! The damage models. Each is one component that implements [`Model`]; `harm.rs` lists them.

pub mod aftermath;
mod crew;
mod deterioration;
mod failures;
mod going_down;
mod harm;
mod hit;
mod leaks;
mod locations;
mod vehicle;
mod wounds;

pub use crew::{Crew, Department};
pub use deterioration::{Deterioration, ShipSystem};
pub(crate) use deterioration::{deteriorate, stabilize, wreck_on_schedule};
pub use failures::{FailureDegrees, Peril};
pub(crate) use going_down::{crash_airships, play_out_wrecks, sink};
pub(crate) use harm::HarmParts;
pub use harm::{DamageTotal, Harm, ModelState};
pub(crate) use hit::IncomingHits;
pub use hit::{Hit, Source, Track};
pub use leaks::{Leaks, PATCH_ODDS};
pub(crate) use leaks::{bail_water, patch_leaks};
pub use locations::{HitLocations, Injury, Location, Post, Stat};
pub use vehicle::VehicleFailures;
pub use wounds::{VitalWounds, WoundEffect};

use bevy_ecs::{prelude::*, query::QueryData};
use harm::{Models, ModelsReadOnly};
use smallvec::SmallVec;

use crate::{
    Cause, Class, Condition, Damage, Fate, Layer, Outlook, Position, Purpose, ShipEvent, ShipId,
    Status,
    battle::{Referee, Roster, RulesInForce, Stage},
    ship::ShipClass,
};

/// What the round asks of a damage model.
pub(crate) trait Model {
    fn take_hit(&mut self, hit: &Hit, damage: Damage, ship: &mut Victim, referee: &mut Referee);

    /// Called in each round in which the ship was hit. It must do nothing in any other.
    fn end_round(&mut self, _ship: &mut Victim, _referee: &mut Referee) {}

    fn disabled_by(&self) -> Option<Cause> {
        None
    }

    /// Whether the amount of a hit's damage matters, and so is worth rolling.
    fn counts_damage(&self) -> bool {
        true
    }

    /// Adjusts the condition and outlook of an unharmed ship.
    fn assess(&self, ship: &Assessed, condition: &mut Condition, outlook: &mut Outlook);
}

/// The parts of a ship that any model may harm.
#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct VictimParts {
    id: &'static ShipId,
    class: &'static ShipClass,
    position: &'static Position,
    total: &'static mut DamageTotal,
    crew: &'static mut Crew,
    leaks: Option<&'static mut Leaks>,
    fate: &'static mut Fate,
}

type Victim<'w, 's> = VictimPartsItem<'w, 's>;

impl Victim<'_, '_> {
    fn declare(&mut self, status: Status, cause: Cause, referee: &mut Referee) {
        referee.declare(*self.id, &mut self.fate, status, Some(cause));
    }

    fn spring_leak(&mut self, referee: &mut Referee) {
        if let Some(leaks) = &mut self.leaks {
            leaks.spring();
            referee.tell(*self.id, ShipEvent::LeakOpened { leaks: leaks.open });
        }
    }
}

/// What a model may know as it assesses a ship.
pub(crate) struct Assessed<'a> {
    class: &'a Class,
    status: Status,
    in_flight: bool,
    wrecks_on_schedule: bool,
}

impl Harm {
    /// What a ship could do if it came to a battle like this.
    pub fn condition(&self, class: &Class) -> Condition {
        let (model, status) = (self.model.rules(), Status::Active);
        let ship = Assessed { class, status, in_flight: false, wrecks_on_schedule: false };
        let mut condition = Condition::unharmed(class);
        model.assess(&ship, &mut condition, &mut Outlook::default());
        condition.can_fire &= model.disabled_by().is_none();
        condition.short_handed = self.crew.short_handed(&class.crew);
        condition
    }
}

pub(crate) fn apply_hits(
    mut hits: ResMut<IncomingHits>,
    mut ships: Query<(VictimParts, Models)>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    for (id, hit) in hits.0.drain(..) {
        let Ok((mut ship, mut models)) = ships.get_mut(roster[id]) else { continue };
        let Some(model) = models.get_mut().filter(|_| ship.fate.is_in_play()) else { continue };
        let mut faces = SmallVec::new();
        let mut damage = Damage(0);
        if model.counts_damage() {
            let dice = hit.damage;
            faces
                .extend((0..dice.count()).map(|_| referee.roll(id, Purpose::Damage, dice.sides())));
            let rolled = u64::from(faces.iter().sum::<u32>().saturating_add_signed(dice.bonus()));
            damage = Damage(if hit.raking { rolled * 3 / 2 } else { rolled });
        }
        referee.tell(id, ShipEvent::Hit { hit, faces, damage });
        model.take_hit(&hit, damage, &mut ship, &mut referee);
        ship.total.0 += damage;
    }
}

/// Failures bite, vital wounds are rolled, and ships fall out of the fight.
pub(crate) fn end_of_round_failures(
    mut ships: Query<(VictimParts, Models), Changed<DamageTotal>>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    roster.each(&mut ships, |(mut ship, mut models)| {
        let Some(model) = models.get_mut().filter(|_| ship.fate.is_in_play()) else { return };
        model.end_round(&mut ship, &mut referee);
        if let (Status::Active, Some(cause)) = (ship.fate.status, model.disabled_by()) {
            ship.declare(Status::Disabled, cause, &mut referee);
        }
    });
}

/// A ship that was caught under repair rejoins the fight.
pub(crate) fn make_ready(
    mut ships: Query<(&mut Fate, ModelsReadOnly)>,
    stage: Res<Stage>,
    roster: Res<Roster>,
    mut referee: Referee,
) {
    let round = referee.round();
    for id in stage.ids().filter(|&id| stage.unit(id).unready_rounds + 1 == round.0) {
        let Ok((mut fate, models)) = ships.get_mut(roster[id]) else { continue };
        if fate.status == Status::Disabled && fate.cause == Some(Cause::Repairing) {
            fate.cause = models.get().and_then(Model::disabled_by);
            if fate.cause.is_none() {
                referee.declare(id, &mut fate, Status::Active, None);
            }
        }
    }
}

/// Writes each ship's `Condition` and `Outlook`. It rolls nothing, so its order does not matter.
pub(crate) fn assess(
    mut ships: Query<
        (&ShipClass, &Position, &Fate, HarmParts, &mut Condition, &mut Outlook),
        Or<(Changed<Fate>, harm::HarmChanged)>,
    >,
    rules: Res<RulesInForce>,
) {
    for (class, position, fate, harm, mut condition, mut outlook) in &mut ships {
        let ship = Assessed {
            class,
            status: fate.status,
            in_flight: position.layer == Layer::Air,
            wrecks_on_schedule: rules.wreck_after_rounds > 0,
        };
        *condition = Condition::unharmed(class);
        *outlook = Outlook::default();
        if let Some(model) = harm.models.get() {
            model.assess(&ship, &mut condition, &mut outlook);
        }
        if let Some(leaks) = harm.leaks.filter(|_| fate.is_in_play()) {
            leaks.assess(&ship, harm.crew, &rules, &mut outlook);
        }
        condition.short_handed = harm.crew.short_handed(&class.crew);
        outlook.wear = outlook.wear.min(99);
        if !matches!(fate.status, Status::Active | Status::Stowed) {
            let glides = fate.status == Status::Disabled && condition.immobilized;
            condition.speed = if glides { condition.speed } else { 0 };
            condition.can_fire = false;
            condition.can_launch = false;
            outlook.can_jump = false;
        }
        if fate.status.is_lost() {
            *outlook = Outlook { wear: 100, doomed: true, ..Outlook::default() };
        }
    }
}
