//! A ship's components, and [`Ship`], the plain copy of them that views hold.

use std::sync::Arc;

use bevy_ecs::{prelude::*, query::QueryData};
use derive_more::Deref;

use super::{activity::Activity, assessment::Assessed};
use crate::{
    basics::{ShipId, Side},
    damage::{Gauge, Harm, HarmParts, Reading, ShipInfo},
    defs::{Class, Unit},
    rule_set::RuleSet,
    terms::{Cause, Condition, Fate, Layer, Outlook, Position, Status},
};

#[derive(Component, Deref)]
pub(crate) struct ShipClass(pub(crate) Arc<Class>);

/// Everything about a ship that changes in a battle, but for its side's secret orders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ship {
    pub id: ShipId,
    pub side: Side,
    pub position: Position,
    pub fate: Fate,
    pub activity: Activity,
    pub harm: Harm,
    pub condition: Condition,
    pub outlook: Outlook,
}

impl Ship {
    /// Undamaged, at the center of the map, and yet to be assessed.
    pub(crate) fn fresh(id: ShipId, class: &Class) -> Self {
        Self {
            id,
            side: Side::Blue,
            position: Position { layer: class.kind.layer(), ..Position::default() },
            fate: Fate::default(),
            activity: Activity::fresh(class),
            harm: Harm::fresh(class),
            condition: Condition::default(),
            outlook: Outlook::default(),
        }
    }

    pub(crate) fn deployed(id: ShipId, unit: &Unit, rules: &RuleSet) -> Self {
        let mut ship = Self::fresh(id, &unit.class);
        ship.side = unit.side;
        ship.position = unit.position;
        ship.activity.aboard = unit.aboard;
        if let Some(harm) = &unit.harm {
            ship.harm = harm.clone();
        }
        let repairing = (unit.unready_rounds > 0).then_some(Cause::Repairing);
        if unit.aboard.is_some() {
            ship.fate = Fate { status: Status::Stowed, gone: true, ..ship.fate };
        } else if let Some(cause) =
            repairing.or(ship.harm.model.disabled_by(&unit.class.info(rules)))
        {
            ship.fate = Fate { status: Status::Disabled, cause: Some(cause), ..ship.fate };
        }
        ship.assess(&unit.class, rules);
        ship
    }

    /// Works out its `condition` and `outlook` from the rest of it.
    pub fn assess(&mut self, class: &Class, rules: &RuleSet) {
        (self.condition, self.outlook) = self.assessed(class).under(rules);
    }

    /// Its damage model's rows for a card. A ship that is out counts toward nothing more.
    pub fn gauges(&self, info: &ShipInfo) -> Vec<Gauge> {
        let mut gauges = self.harm.model.gauges(info, self.harm.total.0, &self.condition);
        for gauge in &mut gauges {
            if self.status().is_out() && matches!(gauge.reading, Reading::Multiples { .. }) {
                gauge.value.clear();
            }
        }
        gauges
    }

    pub(crate) fn assessed<'a>(&'a self, class: &'a Class) -> Assessed<'a> {
        let Harm { crew, leaks, model, .. } = &self.harm;
        let (layer, fate, activity) = (self.position.layer, &self.fate, &self.activity);
        Assessed { class, layer, fate, activity, model: &**model, crew, leaks: leaks.as_ref() }
    }

    pub(crate) fn standing(&self) -> Standing<'_> {
        let Self { id, side, position, fate, activity, condition, .. } = self;
        Standing { id: *id, side: *side, position, fate, activity, condition }
    }

    pub fn status(&self) -> Status {
        self.fate.status
    }

    /// On the map and not out: it can be shot at, and its side gives it orders.
    pub fn is_in_play(&self) -> bool {
        self.fate.is_in_play()
    }

    /// Whether it has yet to take its turn in this Move phase.
    pub fn awaits_move(&self) -> bool {
        self.fate.status == Status::Active
            && !self.activity.moved
            && self.position.layer != Layer::Submerged
            && self.activity.grappled == 0
            && (self.condition.speed > 0 || self.condition.can_warp || self.outlook.can_jump)
    }
}

/// What the score and the verdict go by, from a view's ship or from the world's.
#[derive(Clone, Copy)]
pub(crate) struct Standing<'a> {
    pub(crate) id: ShipId,
    pub(crate) side: Side,
    pub(crate) position: &'a Position,
    pub(crate) fate: &'a Fate,
    pub(crate) activity: &'a Activity,
    pub(crate) condition: &'a Condition,
}

/// Reads a [`Ship`] out of the world.
#[derive(QueryData)]
pub(crate) struct ShipParts {
    id: &'static ShipId,
    pub(crate) side: &'static Side,
    position: &'static Position,
    fate: &'static Fate,
    activity: &'static Activity,
    harm: HarmParts,
    condition: &'static Condition,
    outlook: &'static Outlook,
}

impl ShipPartsItem<'_, '_> {
    pub(crate) fn equals(&self, ship: &Ship) -> bool {
        (self.position, self.activity, self.fate) == (&ship.position, &ship.activity, &ship.fate)
            && (self.condition, self.outlook) == (&ship.condition, &ship.outlook)
            && self.harm.equals(&ship.harm)
    }

    /// As `copy`, over an older copy. Most changes leave its harm alone, and that is the dear part.
    pub(crate) fn copy_to(&self, ship: &mut Ship) {
        (ship.position, ship.fate) = (*self.position, *self.fate);
        (ship.condition, ship.outlook) = (*self.condition, *self.outlook);
        ship.activity.clone_from(self.activity);
        if !self.harm.equals(&ship.harm) {
            ship.harm = self.harm.copy();
        }
    }

    pub(crate) fn copy(&self) -> Ship {
        Ship {
            id: *self.id,
            side: *self.side,
            position: *self.position,
            fate: *self.fate,
            activity: self.activity.clone(),
            harm: self.harm.copy(),
            condition: *self.condition,
            outlook: *self.outlook,
        }
    }
}

/// The inverse of [`ShipPartsItem::copy`].
pub(crate) fn spawn_ship(
    world: &mut World,
    ship: Ship,
    class: &Arc<Class>,
    more: impl Bundle,
) -> Entity {
    let Ship { id, side, position, fate, activity, harm, condition, outlook } = ship;
    let class = ShipClass(Arc::clone(class));
    harm.spawn(world, (id, side, class, position, fate, activity, condition, outlook, more))
}
