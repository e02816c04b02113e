//! The wind, and the smoke and squalls that drift with it.

use bevy_ecs::prelude::*;

use super::context::{BattleSetup, RuleContext};
use crate::{
    basics::{Purpose, Round, ShipId},
    state::{Audience, Entry, Event, MapObject, MapState},
    terms::ShipEvent,
};

/// It belongs to no ship, so its dice and its news are the first one's.
const WITNESS: ShipId = ShipId(0);

pub(crate) fn blow_wind(
    mut map: ResMut<MapState>,
    setup: Res<BattleSetup>,
    mut context: RuleContext,
) {
    let round = context.round();
    map.objects
        .retain(|object| !matches!(object, MapObject::Smoke { until, .. } if *until < round));
    if let Some(wind) = map.coming_wind.take() {
        map.wind = Some(wind);
        let event = Event::Happened(WITNESS, ShipEvent::WindVeered(wind));
        context.journal.write(Entry { audience: Audience::Everyone, event });
    }
    let Some(wind) = map.wind else { return };
    for object in map.objects.iter_mut().filter(|_| round > Round(1)) {
        match object {
            MapObject::Smoke { hexes, .. } => hexes.iter_mut().for_each(|hex| *hex -= wind.ahead()),
            MapObject::Squall(zone) => zone.center -= wind.ahead(),
            MapObject::Torpedoes(_) => {}
        }
    }
    let mut roll = |sides| context.dice.roll(WITNESS, Purpose::Weather, sides);
    if setup.weather.veer > 0 && roll(100) <= setup.weather.veer {
        // It keeps within 60° of where it began, so that no scenario loses its sense.
        let first = setup.map.first_wind().unwrap_or(wind);
        let aside = if roll(2) == 1 { -1 } else { 1 };
        map.coming_wind = Some(if wind == first { wind.turned(aside) } else { first });
    }
}
