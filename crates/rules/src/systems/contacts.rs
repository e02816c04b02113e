//! Which submerged submarines the enemy can see.

use bevy_ecs::prelude::*;

use super::{
    context::{BattleSetup, Roster, RuleContext},
    publish::Views,
};
use crate::{
    basics::{ShipId, Side},
    state::{Activity, Audience, Event, Orders, Ship, ShipClass},
    terms::{Fate, Kind, Layer, Position, ShipEvent, Status},
};

/// What outsiders last saw of each ship that is hidden now, by `ShipId`.
#[derive(Resource, Default)]
pub(crate) struct LastSeen(pub(crate) Vec<Option<Ship>>);

pub(crate) fn update_contacts(
    lookouts: Query<(&Side, &ShipClass, &Position, &Fate)>,
    mut activities: Query<&mut Activity>,
    mut orders: Query<(&ShipId, &mut Orders)>,
    mut last_seen: ResMut<LastSeen>,
    mut views: ResMut<Views>,
    setup: Res<BattleSetup>,
    roster: Res<Roster>,
    mut context: RuleContext,
) {
    for id in setup.ids().filter(|&id| setup.unit(id).class.kind == Kind::Submarine) {
        let Ok((&side, _, position, fate)) = lookouts.get(roster[id]) else { continue };
        let Ok(mut activity) = activities.get_mut(roster[id]) else { continue };
        let is_spotted = || {
            lookouts.iter().any(|(&their_side, class, theirs, fate)| {
                let lookout = class.lookout_on(theirs.layer);
                their_side != side && fate.is_in_play() && theirs.range_to(position) <= lookout
            })
        };
        let could_hide = matches!(fate.status, Status::Active | Status::Disabled);
        let hidden = position.layer == Layer::Submerged
            && could_hide
            && activity.exposed_until.is_none()
            && !is_spotted();
        if hidden == activity.hidden_since.is_some() {
            continue;
        }
        context.touch(id);
        if hidden {
            let mut ghost = views.of(side.enemy()).ship(id).clone();
            // It was watched all the way to the spot where it dived.
            if ghost.position.layer != Layer::Submerged {
                ghost.position = *position;
                ghost.activity.moved = activity.moved;
            }
            activity.hidden_since = Some(context.round());
            ghost.activity.hidden_since = activity.hidden_since;
            last_seen.0[id.index()] = Some(ghost.clone());
            context.emit(id, ShipEvent::LostContact);
            context
                .journal
                .write(views.announce(Audience::Outsiders(side), Event::Changed(ghost.into())));
            context.journal.conceal(id, Some(side));
            // An aim left standing would fire unpreviewed the moment that it showed itself.
            for (&aimer, mut orders) in orders.iter_mut().filter(|it| it.1.aims.contains(&Some(id)))
            {
                context.touch(aimer);
                orders.aims.iter_mut().for_each(|aim| *aim = aim.filter(|&target| target != id));
            }
        } else {
            activity.hidden_since = None;
            last_seen.0[id.index()] = None;
            context.journal.conceal(id, None);
            if !fate.gone {
                context.emit(id, ShipEvent::Sighted);
            }
            if !could_hide {
                // The enemy did not hear of this when it happened.
                let news = ShipEvent::Became { status: fate.status, cause: fate.cause };
                let audience = Audience::Outsiders(side);
                context.journal.write(views.announce(audience, Event::Happened(id, news)));
            }
        }
    }
}
