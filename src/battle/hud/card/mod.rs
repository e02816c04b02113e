//! The ship card: how one ship stands, at a glance. Pressing it opens the ship's whole sheet.

mod portrait;
mod sheet;
mod stats;
mod weapons;

pub(super) use sheet::sheet;

use bevy_egui::egui::{Align2, Key, Rect, Ui, UiBuilder, vec2};
use ironwake_report::narration::{count, order_in_hand, plight, rigged_parts, state_words};
use ironwake_rules::{FULL_AIR, Gauge, Kind, Reading, Ship, View, wording::joined};

use super::{opened::Drawer, scene::Scene, selection::Selection};
use crate::ui::{
    gauges,
    theme::{self, palette},
};

const FIGURE_WIDTH: f32 = 118.0;
const MOST_ROWS: usize = 6;
const ROW: f32 = 18.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, scene: &Scene, selection: &mut Selection) {
    let (view, Some(ship)) = (scene.view, selection.shown(scene.view)) else { return };
    let inside = rect.shrink2(vec2(10.0, 6.0));
    let (figure, readings) = inside.split_left_right_at_x(inside.left() + FIGURE_WIDTH);
    let card = theme::plate_button(ui, "Ship", rect, selection.opened.drawer == Some(Drawer::Ship));
    if card.clicked() || scene.tapped(ui.ctx(), Key::C) {
        selection.opened.toggle_drawer(Drawer::Ship);
    }

    let (painter, width) = (ui.painter(), figure.width() - 6.0);
    theme::paint_side_mark(painter, figure.min + vec2(4.0, 12.0), 3.6, ship.side);
    let name =
        |size| theme::line(ui, view.name(ship.id), theme::serif(size), palette::TEXT, width - 12.0);
    let name = Some(name(20.0)).filter(|it| !it.elided).unwrap_or_else(|| name(15.0));
    painter.galley(figure.min + vec2(13.0, 12.0 - name.size().y / 2.0), name, palette::TEXT);
    let frame = Rect::from_min_size(figure.min + vec2(0.0, 27.0), vec2(width - 2.0, 30.0));
    portrait::paint(painter, frame, view, ship);
    if !std::mem::replace(&mut selection.has_portraits, true) {
        portrait::draw_all_ahead(ui, frame, view);
    }
    let color = if plight(view, ship).is_some() { palette::BAD } else { palette::TEXT };
    let state = theme::line(ui, state_words(view, ship), theme::semibold(11.5), color, width + 4.0);
    painter.galley(figure.min + vec2(0.0, 61.0), state, color);
    let (words, color) = order_in_hand(view, ship)
        .map_or(("Details ›".into(), palette::MUTED), |it| (it, palette::BRASS));
    let order = theme::line(ui, words, theme::sans(11.5), color, width + 4.0);
    painter.galley(figure.min + vec2(0.0, 77.0), order, color);

    let rows = rows(view, ship);
    let pitch = (readings.height() / rows.len().max(1) as f32).min(ROW + 3.0);
    let size = vec2(readings.width(), pitch * (rows.len() as f32 - 1.0) + ROW);
    let room = Align2::CENTER_CENTER.align_size_within_rect(size, readings);
    let mut ui = ui.new_child(UiBuilder::new().id_salt("card").max_rect(room));
    ui.spacing_mut().item_spacing.y = pitch - ROW;
    rows.iter().for_each(|row| gauges::gauge(&mut ui, row));
}

/// If there are too many for the card, the last that show no harm give way.
fn worst_of(mut tracks: Vec<Gauge>) -> Vec<Gauge> {
    let is_whole = |it: &Gauge| match it.reading {
        Reading::Bar { left, of, .. } => left >= of,
        Reading::Boxes { filled, .. } => filled == 0,
        _ => false,
    };
    while let Some(whole) = tracks.iter().rposition(is_whole).filter(|_| tracks.len() > MOST_ROWS) {
        tracks.remove(whole);
    }
    tracks
}

/// The gauges that matter most, each as one line.
fn rows(view: &View, ship: &Ship) -> Vec<Gauge> {
    let class = view.class(ship.id);
    let all = ship.gauges(&view.info(ship));
    let line = |name: &str, value: String| Gauge::new(name, Reading::Line).value(value);
    let list = |name, parts: &[&str]| match parts.len() {
        0 => None,
        1..=2 => Some(line(name, joined(parts, ", "))),
        many => Some(line(name, count(many, "part", "parts"))),
    };
    let is_track = |it: &&Gauge| matches!(it.reading, Reading::Boxes { .. } | Reading::Bar { .. });
    let is_dark = |it: &&Gauge| it.reading == Reading::Lamp { is_lit: false };
    let dark: Vec<_> = all.iter().filter(is_dark).map(|it| it.name.as_str()).collect();
    let water = ship.harm.leaks.filter(|it| it.open > 0 || it.water.0 > 0).map(|leaks| {
        let words = format!(
            "{} of {}, {}",
            leaks.water,
            view.info(ship).water_limit(),
            count(leaks.open, "leak", "leaks")
        );
        line("Water", words).bad_if(ship.outlook.swamped_in.is_some())
    });
    let air =
        (class.kind == Kind::Submarine).then(|| Gauge::bar("Air", ship.activity.air, FULL_AIR));
    let others = all.iter().filter_map(|it| match it.reading {
        Reading::Line | Reading::Figure | Reading::Multiples { .. } => {
            Some(Gauge { reading: Reading::Line, ..it.clone() })
        }
        _ => None,
    });
    let rows = (worst_of(all.iter().filter(is_track).cloned().collect()).into_iter())
        .chain(list("Jury-rigged", &rigged_parts(view, ship)))
        .chain(water)
        .chain(list("Lost", &dark).map(|it| it.bad_if(true)))
        .chain(air)
        .chain(others);
    rows.take(MOST_ROWS).collect()
}
