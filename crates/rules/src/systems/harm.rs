//! Hands each hit, and each turn of the round, to a ship's damage model.

use bevy_ecs::{prelude::*, query::QueryData, system::SystemParam};
use smallvec::SmallVec;

use super::context::{BattleSetup, Roster, RuleContext, RulesInForce};
use crate::{
    basics::{Damage, Purpose, ShipId},
    damage::{
        Crew, DamageModel, DamageTotal, Deteriorates, Leaks, Models, ModelsReadOnly, ShipInfo,
        Victim, Weighs,
    },
    state::{Activity, ShipClass},
    terms::{Fate, Hit, Layer, Position, ShipEvent, SpecialOrder, Status},
};

#[derive(Resource, Default)]
pub(crate) struct IncomingHits {
    /// Those that wait for the next `apply_hits`, in the order that they will land.
    pub(crate) waiting: Vec<(ShipId, Hit)>,
    /// Whether the last `apply_hits` had any.
    pub(crate) have_landed: bool,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Harmable {
    pub(super) id: &'static ShipId,
    pub(super) class: &'static ShipClass,
    pub(super) position: &'static Position,
    pub(super) fate: &'static mut Fate,
    activity: &'static Activity,
    total: &'static mut DamageTotal,
    crew: &'static mut Crew,
    leaks: Option<&'static mut Leaks>,
    pub(super) models: Models,
}

#[derive(SystemParam)]
pub(crate) struct HarmContext<'w> {
    pub(super) rule: RuleContext<'w>,
    rules: Res<'w, RulesInForce>,
    /// A batch of trials has none.
    setup: Option<Res<'w, BattleSetup>>,
}

impl HarmContext<'_> {
    /// Lends a ship to its model, unless it is out of play.
    pub(super) fn harm(
        &mut self,
        ship: &mut HarmableItem,
        act: impl FnOnce(&mut dyn DamageModel, &mut Victim),
    ) {
        if !ship.fate.is_in_play() {
            return;
        }
        let (id, mut log) = (*ship.id, Vec::new());
        let name = self.setup.as_ref().map_or(&ship.class.name, |setup| &setup.unit(id).name);
        let in_flight = ship.position.layer == Layer::Air;
        let mut victim = Victim {
            id,
            info: ShipInfo {
                name,
                in_flight,
                rigs: ship.crew.rigs,
                ..ship.class.info(&self.rules)
            },
            round: self.rule.round(),
            is_braced: ship.activity.special == Some(SpecialOrder::Brace),
            total: ship.total.0,
            crew: &mut ship.crew,
            leaks: ship.leaks.as_deref_mut(),
            fate: &mut ship.fate,
            log: self.rule.is_narrating().then_some(&mut log),
            dice: &mut self.rule.dice,
        };
        act(ship.models.get_mut(), &mut victim);
        ship.total.0 = victim.total;
        self.rule.mark(id);
        log.into_iter().for_each(|event| self.rule.emit(id, event));
    }
}

pub(crate) fn deteriorate(
    mut ships: Query<Harmable, With<Deteriorates>>,
    roster: Res<Roster>,
    mut context: HarmContext,
) {
    roster.each(&mut ships, |mut ship| {
        context.harm(&mut ship, |model, ship| model.deteriorate(ship))
    });
}

pub(crate) fn apply_hits(
    mut hits: ResMut<IncomingHits>,
    mut ships: Query<Harmable>,
    roster: Res<Roster>,
    mut context: HarmContext,
) {
    hits.have_landed = !hits.waiting.is_empty();
    for (id, hit) in hits.waiting.drain(..) {
        if let Ok(mut ship) = ships.get_mut(roster[id]) {
            land(hit, &mut ship, &mut context);
        }
    }
}

pub(super) fn land(hit: Hit, ship: &mut HarmableItem, context: &mut HarmContext) {
    let counts_damage = ship.class.table.spec().weighs != Weighs::Strength;
    context.harm(ship, |model, ship| {
        let (mut faces, mut damage) = (SmallVec::new(), Damage(0));
        let rules = ship.info.rules;
        let hit = if ship.is_braced { hit.on_braced(rules.orders.brace.per_die) } else { hit };
        if counts_damage {
            let throw = ship.throw(Purpose::Damage, hit.damage);
            let rolled = u64::from(throw.total.max(0).cast_unsigned());
            faces = throw.faces;
            damage = Damage(if hit.raking { rules.gunnery.raked(rolled) } else { rolled });
        }
        ship.emit(|| ShipEvent::Hit { hit, faces, damage });
        model.take_hit(&hit, damage, ship);
        ship.total += damage;
    });
}

pub(crate) fn stabilize(
    mut ships: Query<Harmable, With<Deteriorates>>,
    roster: Res<Roster>,
    mut context: HarmContext,
) {
    roster.each(&mut ships, |mut ship| {
        if ship.crew.stabilizing {
            context.harm(&mut ship, |model, ship| model.stabilize(ship));
        }
    });
}

/// Failures bite, vital wounds are rolled, and ships fall out of the fight.
pub(crate) fn end_of_round_failures(
    mut ships: Query<Harmable>,
    roster: Res<Roster>,
    mut context: HarmContext,
) {
    roster.each(&mut ships, |mut ship| context.harm(&mut ship, end_round));
}

pub(super) fn end_round(model: &mut dyn DamageModel, ship: &mut Victim) {
    model.end_round(ship);
    match (ship.fate.status, model.disabled_by(&ship.info)) {
        (Status::Active, Some(cause)) => ship.declare(Status::Disabled, cause),
        // What disabled it has passed.
        (Status::Disabled, None) if !ship.fate.is_getting_ready() => {
            ship.fate.cause = None;
            ship.declare(Status::Active, None);
        }
        _ => {}
    }
}

/// A ship that was caught under repair rejoins the fight.
pub(crate) fn make_ready(
    mut ships: Query<(&mut Fate, ModelsReadOnly)>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    let round = context.round();
    for id in setup.ids().filter(|&id| setup.unit(id).unready_rounds + 1 == round.0) {
        let Ok((mut fate, models)) = ships.get_mut(roster[id]) else { continue };
        if fate.is_getting_ready() {
            fate.cause = models.get().disabled_by(&setup.unit(id).class.info(&setup.rules));
            if fate.cause.is_none() {
                context.declare(id, &mut fate, Status::Active, None);
            }
        }
    }
}
