//! The hexes that a ship's weapons reach, brighter where more of its fire lands.

use ironwake_report::narration::count;
use std::{f32::consts::FRAC_PI_3, sync::Arc};

use bevy_egui::egui::{Align2, Color32, Id, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use ironwake_rules::{Class, Facing, Hex};
use ironwake_sim::analysis::Gunnery;

use crate::{
    platform::LatestAnswer,
    screens::shipyard::draft::Design,
    screens::shipyard::widgets::percent,
    ui::{
        grid,
        theme::{self, Veil, palette::*},
    },
};

/// For a longer reach than this, each cell stands for several hexes.
const MOST_RINGS: u32 = 12;

#[derive(Default)]
pub(super) struct ArcDiagram(LatestAnswer<Design, Coverage>);

struct Coverage {
    class: Arc<Class>,
    /// By weapon, then by range from 1.
    chances: Vec<Vec<f64>>,
}

fn survey(Design { class, rules }: Design) -> [Coverage; 1] {
    let gunnery = Gunnery::of(&class, &rules);
    [Coverage {
        chances: (0..class.weapons.len()).map(|weapon| gunnery.chances(weapon)).collect(),
        class,
    }]
}

impl Coverage {
    /// Each weapon that can fire on a hex, and its chance to hit.
    fn bearing_on(&self, hex: Hex) -> impl Iterator<Item = (usize, f64)> {
        let weapons = self
            .class
            .weapons
            .iter()
            .enumerate()
            .filter(move |(_, it)| it.arc.bears(Facing::N, hex));
        weapons.filter_map(move |(index, _)| {
            Some((index, *self.chances[index].get(hex.ulength().checked_sub(1)? as usize)?))
        })
    }

    fn weight_of_fire(&self, hex: Hex, only: Option<usize>) -> f32 {
        let weapons =
            self.bearing_on(hex).filter(|&(index, _)| only.is_none_or(|only| only == index));
        let weight = |(index, chance): (usize, f64)| {
            let weapon = &self.class.weapons[index];
            chance as f32 * weapon.shots as f32 * weapon.damage.twice_mean().max(1) as f32
                / (weapon.reload + 1) as f32
        };
        weapons.map(weight).sum()
    }
}

impl ArcDiagram {
    /// With a `weapon`, only that one's hexes are lit.
    pub(super) fn show(&mut self, ui: &mut Ui, rect: Rect, design: Design, weapon: Option<usize>) {
        let is_armed = design.class.is_armed();
        let Some(coverage) = self.0.ask(design, survey).filter(|_| is_armed) else {
            return;
        };
        let reach = coverage.chances.iter().map(Vec::len).max().unwrap_or(0) as u32;
        let stride = reach.div_ceil(MOST_RINGS).max(1);
        let rings = reach.div_ceil(stride).max(4);
        let (field, label) = rect.split_top_bottom_at_y(rect.bottom() - 34.0);
        let pitch = field.width().min(field.height() * 1.12) / (2 * rings + 1) as f32;
        // North is turned to the right, where the drawn ship's bow is.
        let at = |hex| field.center() + pitch * vec2(grid::center(hex).y, grid::center(hex).x);

        let cells: Vec<_> = Hex::ZERO
            .range(rings)
            .map(|hex| (hex, coverage.weight_of_fire(hex * stride as i32, weapon)))
            .collect();
        let heaviest = cells.iter().map(|&(_, weight)| weight).fold(f32::MIN_POSITIVE, f32::max);
        let painter = ui.painter();
        for &(hex, weight) in cells.iter().filter(|(hex, _)| *hex != Hex::ZERO) {
            let fill = if weight > 0.0 {
                BRASS.veiled(0.1 + 0.8 * (weight / heaviest).powi(2))
            } else {
                Color32::from_black_alpha(70)
            };
            painter.add(Shape::convex_polygon(cell(at(hex), pitch), fill, Stroke::NONE));
        }
        let arrow = [vec2(0.5, 0.0), vec2(-0.35, 0.3), vec2(-0.35, -0.3)]
            .map(|corner| field.center() + corner * pitch);
        painter.add(Shape::convex_polygon(arrow.to_vec(), BLUE, Stroke::NONE));
        let reach =
            weapon.and_then(|index| coverage.chances.get(index)).map_or(reach as usize, Vec::len);
        let words = format!(
            "{} {}",
            if weapon.is_some() { "This weapon:" } else { "Reach:" },
            count(reach, "hex", "hexes")
        );
        painter.text(
            label.center(),
            Align2::CENTER_CENTER,
            words,
            theme::sans(12.0),
            TEXT.veiled(0.8),
        );

        let response = ui.interact(field, Id::new("reach"), Sense::hover());
        let under =
            |pointer: Pos2| cells.iter().find(|(hex, _)| at(*hex).distance(pointer) < 0.55 * pitch);
        if let Some(&(hex, _)) =
            response.hover_pos().and_then(under).filter(|(hex, _)| *hex != Hex::ZERO)
        {
            painter.add(Shape::closed_line(cell(at(hex), pitch), Stroke::new(1.5, TEXT)));
            response.on_hover_ui_at_pointer(|ui| {
                let hex = hex * stride as i32;
                ui.set_width(200.0);
                ui.label(theme::bold(format!("{} away", count(hex.ulength(), "hex", "hexes"))));
                for (index, chance) in coverage.bearing_on(hex) {
                    theme::row(ui, &coverage.class.weapons[index].name, percent(chance));
                }
            });
        }
    }
}

fn cell(center: Pos2, pitch: f32) -> Vec<Pos2> {
    (0..6_u8)
        .map(|corner| {
            center + (0.577 * pitch - 0.7) * Vec2::angled(FRAC_PI_3 * (f32::from(corner) + 0.5))
        })
        .collect()
}
