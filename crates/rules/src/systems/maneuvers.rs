//! What the special order of a move does, besides setting how far the ship can go.

use super::{context::RuleContext, harm::IncomingHits, mover::MoverItem};
use crate::{
    basics::Hex,
    rule_set::RuleSet,
    state::{MapObject, MapState},
    terms::{ShipEvent, SpecialOrder, Test},
};

/// `wake` is the hexes that it has left, in order.
pub(super) fn maneuver(
    order: SpecialOrder,
    ship: &MoverItem,
    rules: &RuleSet,
    wake: impl Iterator<Item = Hex>,
    map: &mut MapState,
    hits: &mut IncomingHits,
    context: &mut RuleContext,
) {
    let id = *ship.id;
    if order != SpecialOrder::Evade {
        context.emit(id, ShipEvent::Ordered(order));
    }
    match order {
        SpecialOrder::FlankSpeed if !ship.class.is_under_sail() => {
            let holds = context.test(id, Test::Strain, rules.orders.strain_odds());
            hits.waiting.extend((!holds).then(|| (id, ship.class.model().strain())));
        }
        SpecialOrder::MakeSmoke => {
            map.objects.push(MapObject::smoke(wake, ship.position.hex, context.round(), rules));
        }
        _ => {}
    }
}
