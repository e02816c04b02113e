//! Where a ship's damage shows, whichever model it follows. The map and the card both use this.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter};
use ironwake_report::drawing::Drawing;
use ironwake_rules::{Class, RuleSet, Ship, ShipInfo, Status};

use crate::ui::theme::{self, palette};

/// The ship's picture, ringed wherever it smokes on the map.
pub(crate) fn paint_portrait(
    painter: &Painter,
    frame: egui::Rect,
    class: &Class,
    rules: &RuleSet,
    ship: &Ship,
) {
    let tint = Color32::WHITE.gamma_multiply(if ship.status().is_lost() { 0.45 } else { 1.0 });
    let (drawing, scale) = theme::portrait(painter, frame, class, ship.side, tint);
    for (spot, severity) in Signs::of(ship, &class.info(rules), &drawing).fires {
        let at = frame.center() + egui::vec2(spot.x, -spot.y) * scale;
        let radius = frame.height() * (0.1 + 0.04 * severity.min(4) as f32);
        painter.circle(at, radius, palette::BAD.gamma_multiply(0.4), (1.5, palette::BAD));
    }
}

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
    pub(crate) fn of(ship: &Ship, info: &ShipInfo, drawing: &Drawing) -> Self {
        let along = |share: f32| Vec2::new(share * drawing.length, 0.0);
        let guns = drawing.turrets.first().map_or(along(0.22), |turret| turret.pivot.into());
        let (hull, screws, engines) = (along(0.06), along(-0.4), Vec2::from(drawing.engine_room));
        let scars = ship.harm.model.scars(info);
        let mut signs = Self { dark: scars.dark, ..Self::default() };
        let wrecked = matches!(ship.status(), Status::Destroyed | Status::Wrecked);
        let places = [
            (hull, if wrecked { 4 } else { scars.hull }),
            (screws, scars.propulsion),
            (engines, scars.engines),
            (guns, scars.guns),
        ];
        signs.fires.extend(places.into_iter().filter(|(_, severity)| *severity > 0));
        signs.stilled = if ship.condition.can_fire {
            scars.guns as usize * drawing.turrets.len() / 3
        } else {
            usize::MAX
        };
        if ship.status().is_lost() {
            signs.dark = u8::MAX;
        }
        if let Some(leaks) = ship.harm.leaks {
            signs.flooding = (leaks.water.0 as f32 / info.water_limit().0 as f32).min(1.0);
            signs.pumping = ship.harm.crew.off_the_guns > 0 && ship.is_in_play();
        }
        signs
    }
}
