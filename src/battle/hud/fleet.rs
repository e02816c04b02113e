//! A chip for each ship of one side, with what it needs and what is wrong with it.

use bevy_egui::egui::{
    Align2, Color32, Id, Rect, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo,
    WidgetType, vec2,
};
use ironwake_report::narration::{plight, state_words};
use ironwake_rules::{Phase, Ship, ShipId, Side, Viewer};

use super::{
    guns::Broadside,
    intent::Intent,
    scene::Scene,
    selection::{Selection, needs_orders},
};
use crate::ui::theme::{self, FINGER, palette};

const WIDTH: f32 = 164.0;
const PICTURE: f32 = 40.0;
/// A longer list scrolls. The half shows that there is more.
const MOST_SHOWN: f32 = 4.5;

/// It hangs from the top of `room`, and returns its height.
pub(super) fn show(
    ui: &mut Ui,
    room: Rect,
    scene: &Scene,
    selection: &mut Selection,
    intents: &mut Vec<Intent>,
) -> f32 {
    let view = scene.view;
    let own = match view.viewer() {
        Viewer::Side(side) => side,
        Viewer::Table | Viewer::Referee => scene.commander.unwrap_or_default(),
    };
    let side = if selection.opened.enemy_fleet { own.enemy() } else { own };
    let mut ships: Vec<_> = view.ships().iter().filter(|ship| ship.side == side).collect();
    ships.sort_by_key(|ship| ship.status().is_out());
    let height = (ships.len() as f32).min(MOST_SHOWN) * FINGER;
    let list = Rect::from_min_size(room.min, vec2(WIDTH, height));
    theme::plate(ui, "fleet", list);

    let shown = selection.shown(view).map(|ship| ship.id);
    let last_shown = Id::new("ship last shown in the fleet");
    let was_shown: Option<Option<ShipId>> = ui.data(|data| data.get_temp(last_shown));
    ui.data_mut(|data| data.insert_temp(last_shown, shown));
    // A chip that was pressed is in sight, and must stay under the pointer.
    let follows = was_shown != Some(shown) && !ui.rect_contains_pointer(list);
    ui.scope_builder(UiBuilder::new().id_salt("fleet").max_rect(list), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let scroll = ScrollArea::vertical().id_salt(side).min_scrolled_height(0.0);
        scroll.auto_shrink(false).show(ui, |ui| {
            for ship in ships {
                let is_shown = shown == Some(ship.id);
                let (rect, chip) =
                    ui.allocate_exact_size(vec2(ui.available_width(), FINGER), Sense::click());
                let name = view.name(ship.id);
                chip.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_shown, name));
                if chip.gained_focus() || (is_shown && follows) {
                    chip.scroll_to_me(None);
                }
                if is_shown || chip.hovered() || chip.has_focus() {
                    let edge = theme::edge(&chip, is_shown);
                    ui.painter().rect(rect, 8, palette::RAISED, edge, StrokeKind::Inside);
                }
                if ui.is_rect_visible(rect) {
                    paint_chip(ui, rect, scene, ship);
                }
                intents.extend(chip.clicked().then_some(Intent::Select(ship.id)));
            }
        });
    });
    selection.opened.enemy_fleet ^=
        other_side(ui, room.with_min_x(list.right() + 2.0), scene, side);
    height
}

/// A tab beside the list, with the other side's mark and how many ships it has in play.
fn other_side(ui: &Ui, room: Rect, scene: &Scene, listed: Side) -> bool {
    let (tab, side) = (room.with_max_y(room.top() + FINGER), listed.enemy());
    let response = theme::plate_button(ui, "The other fleet", tab, false);
    theme::paint_side_mark(ui.painter(), tab.center() - vec2(0.0, 8.0), 4.0, side);
    let (at, ships) = (tab.center() + vec2(0.0, 8.0), scene.view.fleet(side).count());
    ui.painter().text(at, Align2::CENTER_CENTER, ships, theme::sans(12.0), palette::TEXT);
    response.clicked()
}

fn paint_chip(ui: &Ui, rect: Rect, scene: &Scene, ship: &Ship) {
    let (view, painter) = (scene.view, ui.painter());
    let (picture, words) =
        rect.shrink2(vec2(7.0, 5.0)).split_left_right_at_x(rect.left() + 7.0 + PICTURE);
    let tint = Color32::WHITE.gamma_multiply(if ship.status().is_out() { 0.35 } else { 1.0 });
    theme::portrait(painter, picture, view.class(ship.id), ship.side, tint);

    let (left, width) = (words.left_top() + vec2(6.0, 0.0), words.width() - 6.0);
    let name =
        theme::line(ui, view.name(ship.id), theme::semibold(12.5), palette::TEXT, width - 8.0);
    painter.galley(left, name, palette::TEXT);
    let (state, color) =
        match (plight(view, ship).filter(|_| !view.is_unseen(ship)), task(scene, ship)) {
            (Some(plight), _) if !ship.is_in_play() && !ship.status().is_lost() => {
                (plight.into(), palette::MUTED)
            }
            (Some(plight), _) => (plight.into(), palette::BAD),
            (None, Some(task)) => task,
            (None, None) => (state_words(view, ship), palette::MUTED),
        };
    painter.galley(
        left + vec2(0.0, 15.5),
        theme::line(ui, state, theme::sans(11.5), color, width + 4.0),
        color,
    );
    if needs_orders(scene, ship) {
        painter.circle_filled(words.right_top() + vec2(-2.0, 7.0), 3.0, palette::BRASS);
    }
}

/// How far its orders have got, in this phase.
fn task(scene: &Scene, ship: &Ship) -> Option<(String, Color32)> {
    let (view, orders) = (scene.view, scene.view.orders(ship.id));
    let is_aiming = scene.is_in(Phase::Fire) && scene.commands(ship);
    let broadside @ Broadside { aimed, bearing } =
        Broadside::of(view, Some(ship).filter(|_| is_aiming));
    let is_following = || scene.delegation.leader_of(view, ship.id).is_some();
    let (words, color) = match view.turn().phase {
        Phase::Move if needs_orders(scene, ship) => ("To move", palette::BRASS),
        _ if needs_orders(scene, ship) && bearing == 0 => ("Needs orders", palette::BRASS),
        _ if scene.delegation.is_delegated(ship.id) => ("Delegated", palette::MUTED),
        Phase::Move if ship.awaits_move() && is_following() => ("Following", palette::MUTED),
        Phase::Move if ship.awaits_move() => ("Yet to move", palette::MUTED),
        Phase::Move if ship.activity.moved => ("Moved", palette::MUTED),
        _ if !is_aiming => return None,
        _ if broadside.is_partial() => {
            return Some((format!("{aimed} of {bearing} guns aimed"), palette::BRASS));
        }
        _ if aimed > 0 => ("Aimed", palette::GOOD),
        _ if bearing > 0 => ("Not aimed", palette::BRASS),
        _ if orders.plot.is_some() || orders.launch.is_some() || orders.special.is_some() => {
            ("Ordered", palette::GOOD)
        }
        _ if ship.condition.can_fire => ("No target", palette::MUTED),
        _ => return None,
    };
    Some((words.into(), color))
}
