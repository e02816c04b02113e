//! The list of ships, each with what it needs.

use bevy_egui::egui::{
    Color32, Rect, ScrollArea, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use ironwake_report::narration::status_name;
use ironwake_rules::{Phase, Ship, Side, Viewer};

use super::{
    chart::remark,
    guns::Broadside,
    intent::Intent,
    scene::Scene,
    selection::{Selection, needs_orders},
};
use crate::ui::theme::{self, palette};

const ROW: f32 = 42.0;
const PICTURE: f32 = 44.0;
const SPACING: f32 = 4.0;
const HEADING: f32 = 24.0;

pub(super) fn show(
    ui: &mut Ui,
    room: Rect,
    scene: &Scene,
    selection: &Selection,
    intents: &mut Vec<Intent>,
) {
    let view = scene.view;
    let own = if let Viewer::Side(side) = view.viewer() { Some(side) } else { None };
    let first = own.unwrap_or_default();
    let wanted = view.ships().len() as f32 * (ROW + SPACING) + 2.0 * HEADING + 20.0;
    theme::card(ui, "fleet", room.with_max_y(room.bottom().min(room.top() + wanted)), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = SPACING;
            for side in [first, first.enemy()] {
                heading(
                    ui,
                    side,
                    if own == Some(side) { "Your fleet" } else { &view.setup().sides[side].name },
                );
                for ship in view.ships().iter().filter(|ship| ship.side == side) {
                    let selected = selection.shown(view).is_some_and(|shown| shown.id == ship.id);
                    if row(ui, scene, ship, selected) {
                        intents.push(Intent::Select(ship.id));
                    }
                }
            }
        });
    });
}

fn heading(ui: &mut Ui, side: Side, name: &str) {
    ui.horizontal(|ui| {
        ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Truncate);
        theme::side_mark(ui, side);
        theme::heading(ui, name);
    });
}

/// Painted, since a `Ui` and two labels for each row would cost more than the whole top bar.
fn row(ui: &mut Ui, scene: &Scene, ship: &Ship, selected: bool) -> bool {
    let name = scene.view.name(ship.id);
    let (mut tile, inside) = theme::blank_tile(ui, name, ROW, selected);
    let Some(inside) = inside else { return tile.clicked() };
    let (picture, words) = inside.split_left_right_at_x(inside.left() + PICTURE);
    let tint = Color32::WHITE.gamma_multiply(if ship.status().is_out() { 0.35 } else { 1.0 });
    let class = scene.view.class(ship.id);
    theme::portrait(ui.painter(), picture.shrink2(vec2(0.0, 2.0)), class, ship.side, tint);

    let (mut at, (state, color)) = (words.min + vec2(8.0, 0.0), state(scene, ship));
    for (text, font, color) in
        [(name.to_owned(), theme::semibold(13.0), palette::TEXT), (state, theme::sans(11.5), color)]
    {
        let mut line = LayoutJob::simple_singleline(text, font, color);
        line.wrap = TextWrapping::truncate_at_width(words.right() - at.x);
        let galley = ui.painter().layout_job(line);
        if galley.elided {
            tile = tile.on_hover_text(galley.text());
        }
        let height = galley.size().y;
        ui.painter().galley(at, galley, color);
        at.y += height + 1.0;
    }
    tile.clicked()
}

fn state(scene: &Scene, ship: &Ship) -> (String, Color32) {
    let (view, orders) = (scene.view, scene.view.orders(ship.id));
    let is_aiming = scene.is_in(Phase::Fire) && scene.commands(ship);
    let broadside = Broadside::of(view, Some(ship).filter(|_| is_aiming));
    let (words, color) = match view.turn().phase {
        _ if !ship.is_in_play() => (
            status_name(ship.status()),
            if ship.status().is_lost() { palette::BAD } else { palette::MUTED },
        ),
        Phase::DamageControl if needs_orders(scene, ship) => ("Flooding", palette::BAD),
        _ if needs_orders(scene, ship) => ("Needs orders", palette::BRASS),
        _ if scene.delegation.is_delegated(ship.id) => ("Delegated", palette::MUTED),
        Phase::Move
            if ship.awaits_move() && scene.delegation.leader_of(view, ship.id).is_some() =>
        {
            ("Following", palette::MUTED)
        }
        Phase::Move if ship.awaits_move() => ("Yet to move", palette::MUTED),
        Phase::Move if scene.commands(ship) && ship.activity.moved => ("Moved", palette::GOOD),
        _ if broadside.is_partial() => {
            return (
                format!("{} of {} guns aimed", broadside.aimed, broadside.bearing),
                palette::BRASS,
            );
        }
        _ if broadside.aimed > 0 => ("Aimed", palette::GOOD),
        Phase::Fire
            if scene.commands(ship)
                && (orders.plot.is_some()
                    || orders.launch.is_some()
                    || orders.special.is_some()) =>
        {
            ("Ordered", palette::GOOD)
        }
        _ if broadside.bearing > 0 => ("Not aimed", palette::BRASS),
        Phase::Fire if scene.commands(ship) && ship.condition.can_fire => {
            ("No target", palette::MUTED)
        }
        _ => {
            let mut words = remark(view, ship).unwrap_or_else(|| health(ship).to_owned());
            words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
            return (words, palette::MUTED);
        }
    };
    (words.to_owned(), color)
}

fn health(ship: &Ship) -> &'static str {
    match ship.outlook.wear {
        _ if ship.outlook.swamped_in.is_some() => "flooding",
        0 => "unharmed",
        1..35 => "lightly hurt",
        35..70 => "badly hurt",
        _ => "nearly done for",
    }
}
