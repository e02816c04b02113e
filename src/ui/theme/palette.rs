//! Every color of the interface.

use bevy_egui::egui::Color32;
use ironwake_rules::Side;

pub(crate) const BACKGROUND: Color32 = Color32::from_rgb(10, 18, 25);
pub(crate) const PANEL: Color32 = Color32::from_rgb(17, 27, 36);
/// Buttons and rows on a panel.
pub(crate) const RAISED: Color32 = Color32::from_rgb(27, 40, 52);
pub(crate) const HOVERED: Color32 = Color32::from_rgb(37, 54, 69);
pub(crate) const LINE: Color32 = Color32::from_rgb(44, 62, 77);
pub(crate) const TEXT: Color32 = Color32::from_rgb(236, 231, 219);
pub(crate) const MUTED: Color32 = Color32::from_rgb(148, 166, 180);
pub(crate) const BRASS: Color32 = Color32::from_rgb(219, 178, 94);
pub(crate) const GOOD: Color32 = Color32::from_rgb(98, 203, 162);
pub(crate) const BAD: Color32 = Color32::from_rgb(243, 112, 90);
pub(crate) const BLUE: Color32 = Color32::from_rgb(86, 180, 233);
pub(crate) const ORANGE: Color32 = Color32::from_rgb(236, 160, 28);
pub(crate) const WATER: Color32 = Color32::from_rgb(15, 48, 72);
pub(crate) const SHOAL: Color32 = Color32::from_rgb(44, 124, 132);
pub(crate) const LAND: Color32 = Color32::from_rgb(126, 152, 96);
pub(crate) const SAND: Color32 = Color32::from_rgb(221, 203, 152);
pub(crate) const SPACE: Color32 = Color32::from_rgb(7, 10, 22);

pub(crate) fn side(side: Side) -> Color32 {
    match side {
        Side::Blue => BLUE,
        Side::Orange => ORANGE,
    }
}

pub(crate) trait Veil {
    /// Lets what is behind show through.
    fn veiled(self, opacity: f32) -> Self;
}

impl Veil for Color32 {
    /// egui premultiplies in gamma space and Bevy blends in linear light, so `gamma_multiply`
    /// alone comes out muddy. The power makes up for that on a dark ground.
    fn veiled(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.gamma_multiply(opacity.powf(0.72)).to_array();
        Self::from_rgba_premultiplied(red, green, blue, self.gamma_multiply(opacity).a())
    }
}
