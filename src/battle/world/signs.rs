//! Where a ship's damage shows, whichever model it follows. The map and the card both use this.

use bevy::prelude::*;
use ironwake_report::drawing::Drawing;
use ironwake_rules::{Class, Location, ModelState, Ship, ShipSystem, Status, Track, WoundEffect};

#[derive(Default)]
pub(crate) struct Signs {
    /// Places on the drawing that smoke, and how badly. From 2 they burn.
    pub(crate) fires: Vec<(Vec2, u32)>,
    /// How many of its turrets, from the first, no longer train.
    pub(crate) stilled: usize,
    /// A bit for each `ShipSystem` whose lights are out.
    pub(crate) dark: u8,
    /// From 0, dry, to 1, swamped.
    pub(crate) flooding: f32,
    pub(crate) pumping: bool,
}

impl Signs {
    pub(crate) fn of(ship: &Ship, class: &Class, drawing: &Drawing) -> Self {
        let along = |share: f32| Vec2::new(share * drawing.length, 0.0);
        let guns = drawing.turrets.first().map_or(along(0.22), |turret| turret.pivot.into());
        let (hull, screws, engines) = (along(0.06), along(-0.4), Vec2::from(drawing.engine_room));
        let mut signs = Self::default();
        let [on_hull, on_screws, on_engines, on_guns] = match &ship.harm.model {
            ModelState::Failures(ironwake_rules::FailureDegrees { degrees, .. })
            | ModelState::Vehicle(ironwake_rules::VehicleFailures { degrees, .. }) => [
                degrees[Track::Hull].div_ceil(2),
                degrees[Track::Mobility],
                degrees[Track::Engineering],
                degrees[Track::Weaponry],
            ],
            ModelState::Wounds(wounds) => {
                let count = |effects: &[WoundEffect]| {
                    wounds.effects().filter(|it| effects.contains(it)).count() as u32
                };
                [
                    (wounds.wounds.len() as u32).div_ceil(3),
                    count(&[WoundEffect::Speed, WoundEffect::TurnCost]),
                    0,
                    count(&[WoundEffect::Accuracy]),
                ]
            }
            ModelState::Deterioration(state) => {
                signs.dark = state.systems_lost.iter().map(|&system| 1 << system as u8).sum();
                let lost = |system| 2 * u32::from(!state.has(system));
                [
                    state.battle_damage.min(1) + u32::from(state.crippled),
                    0,
                    lost(ShipSystem::Engines),
                    lost(ShipSystem::Weapons),
                ]
            }
            ModelState::Locations(state) => [
                Location::Command,
                Location::ControlSurfaces,
                Location::EngineRoom,
                Location::Weapons,
            ]
            .map(|at| state.hits[at]),
        };
        let wrecked = matches!(ship.status(), Status::Destroyed | Status::Wrecked);
        let places = [
            (hull, if wrecked { 4 } else { on_hull }),
            (screws, on_screws),
            (engines, on_engines),
            (guns, on_guns),
        ];
        signs.fires.extend(places.into_iter().filter(|(_, severity)| *severity > 0));
        signs.stilled = if ship.condition.can_fire {
            on_guns as usize * drawing.turrets.len() / 3
        } else {
            usize::MAX
        };
        if ship.status().is_lost() {
            signs.dark = u8::MAX;
        }
        if let Some(leaks) = ship.harm.leaks {
            signs.flooding = (leaks.water.0 as f32 / class.size.water_limit().0 as f32).min(1.0);
            signs.pumping = ship.harm.crew.off_the_guns > 0 && ship.is_in_play();
        }
        signs
    }
}
