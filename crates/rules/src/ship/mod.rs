//! A ship's components, and [`Ship`], the plain copy of them that views and saves hold.

mod condition;
mod fate;
mod station;

pub(crate) use condition::slowed;
pub use condition::{Condition, Outlook};
pub use fate::{Cause, Fate, Status};
pub use station::{Activity, Evasion, FULL_AIR, Mount, Pose, Position};

use std::sync::Arc;

use bevy_ecs::{prelude::*, query::QueryData};
use derive_more::Deref;
use serde::{Deserialize, Serialize};

use crate::{Class, Harm, Layer, ShipId, Side, Unit, damage::HarmParts};

#[derive(Component, Deref)]
pub(crate) struct ShipClass(pub(crate) Arc<Class>);

/// Everything about a ship that changes in a battle, but for its side's secret orders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Undamaged, at the center of the map. `assess` fills in its condition once it is spawned.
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

    pub(crate) fn deployed(id: ShipId, unit: &Unit) -> Self {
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
        } else if let Some(cause) = repairing.or(ship.harm.model.rules().disabled_by()) {
            ship.fate = Fate { status: Status::Disabled, cause: Some(cause), ..ship.fate };
        }
        ship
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
            && (self.condition.speed > 0 || self.outlook.can_jump)
    }
}

/// Reads a [`Ship`] out of the world.
#[derive(QueryData)]
pub(crate) struct ShipParts {
    pub(crate) id: &'static ShipId,
    side: &'static Side,
    position: &'static Position,
    fate: &'static Fate,
    activity: &'static Activity,
    harm: HarmParts,
    condition: &'static Condition,
    outlook: &'static Outlook,
}

impl ShipPartsItem<'_, '_> {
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
pub(crate) fn spawn(
    world: &mut World,
    ship: Ship,
    class: &Arc<Class>,
    more: impl Bundle,
) -> Entity {
    let Ship { id, side, position, fate, activity, harm, condition, outlook } = ship;
    let class = ShipClass(Arc::clone(class));
    harm.spawn(world, (id, side, class, position, fate, activity, condition, outlook, more))
}
