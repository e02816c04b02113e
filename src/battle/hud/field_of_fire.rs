//! The hexes that a ship's weapons cover, by the rules' own check of each.

use bevy_egui::egui::{Color32, Stroke};
use ironwake_rules::{Hex, Layer, Ship, View};

use crate::{battle::world::Pen, ui::theme::Veil};

/// The hexes on which a ship could fire, in order, each with the number of weapons that bear.
#[derive(Default)]
pub(super) struct FieldOfFire(Vec<(Hex, usize)>);

impl FieldOfFire {
    /// Each weapon is tried on the surface if it reaches that, and otherwise on a layer that it does.
    pub(super) fn of(view: &View, ship: &Ship, weapons: impl Iterator<Item = usize>) -> Self {
        let stats = &view.class(ship.id).weapons;
        let level = if view.map().is_orbit() { Layer::Space } else { Layer::Surface };
        let layer_for = |weapon: usize| {
            let layers = [level, Layer::Air, Layer::Submerged];
            layers.into_iter().find(|&it| stats[weapon].reaches(it)).unwrap_or(level)
        };
        let ready: Vec<_> = weapons.filter(|&it| view.check_ready(ship, it).is_ok()).collect();
        let Some(longest) = ready.iter().map(|&weapon| stats[weapon].range()).max() else {
            return Self::default();
        };
        let mut dummy = Ship { side: ship.side.enemy(), ..ship.clone() };
        dummy.activity.hidden_since = None;
        let bearing = |hex| {
            let bears = |&&weapon: &&usize| {
                (dummy.position.hex, dummy.position.layer) = (hex, layer_for(weapon));
                view.check_bears(ship, &ship.position, weapon, &dummy).is_ok()
            };
            Some((hex, ready.iter().filter(bears).count())).filter(|&(_, count)| count > 0)
        };
        let near = ship.position.hex.range(longest).filter(|&hex| view.map().contains(hex));
        let mut hexes: Vec<_> = near.filter_map(bearing).collect();
        hexes.sort_by_key(|(hex, _)| hex.to_array());
        Self(hexes)
    }

    pub(super) fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.0.iter().map(|&(hex, _)| hex)
    }

    /// It is brighter where more weapons bear, up to `opacity`.
    pub(super) fn paint(&self, pen: &Pen, view: &View, color: Color32, opacity: f32) {
        // A tint shows far more against the stars.
        let opacity = if view.map().is_orbit() { 0.45 * opacity } else { opacity };
        let most = self.0.iter().map(|&(_, count)| count).max().unwrap_or(1) as f32;
        let shade = |count: usize| color.veiled(opacity * (count as f32 / most).powi(2));
        pen.tint(self.0.iter().map(|&(hex, count)| (hex, shade(count))));
        let contains =
            |hex: Hex| self.0.binary_search_by_key(&hex.to_array(), |it| it.0.to_array()).is_ok();
        pen.border(self.hexes(), contains, Stroke::new(1.2, color.veiled(0.45)));
    }
}
