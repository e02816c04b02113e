//! Striking the colors.

use bevy_ecs::prelude::*;

use super::context::{Roster, RuleContext, RulesInForce};
use crate::{
    basics::{Hindrance, Odds, ShipId},
    damage::Leaks,
    defs::Class,
    rule_set::RuleSet,
    state::ShipClass,
    terms::{Cause, Condition, Defense, Fate, Outlook, Status, Test},
};

/// A d12 that its Mental defense helps keeps a beaten ship in the fight.
pub fn colors_odds(class: &Class, condition: &Condition, rules: &RuleSet) -> Odds {
    let mental =
        class.defenses[Defense::Mental] - condition.defense_penalty[Defense::Mental].cast_signed();
    Odds::on(12, rules.morale.colors, Hindrance(-mental))
}

pub(crate) fn strike_colors(
    mut ships: Query<(&ShipId, &ShipClass, &Condition, &Outlook, Option<&Leaks>, &mut Fate)>,
    rules: Res<RulesInForce>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    roster.each(&mut ships, |(&id, class, condition, outlook, leaks, mut fate)| {
        let helpless = condition.speed == 0 && !condition.can_fire && !fate.is_getting_ready();
        let beaten =
            fate.is_in_play() && !class.kind.is_vehicle() && (helpless || outlook.overwhelmed);
        if beaten && !context.test(id, Test::Colors, colors_odds(class, condition, &rules)) {
            // Nobody pumps a ship that has struck.
            let cause = if outlook.overwhelmed || leaks.is_some_and(|leaks| leaks.open > 0) {
                Cause::Flooding
            } else {
                fate.cause.unwrap_or(Cause::Helpless)
            };
            context.declare(id, &mut fate, Status::Struck, Some(cause));
        }
    });
}
