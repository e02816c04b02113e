//! The order bar: a tile for each thing that the ship can do now, and a prompt above them.
//!
//! The usual tiles keep their places, and say why when they are refused. Any others follow them.

mod finder;
mod gunnery;
mod helm;
mod more;
mod prompt;
mod special;
mod tile;
mod upkeep;

pub(super) use finder::find;
pub(super) use tile::Press;
pub(super) use upkeep::fight_the_water;

use bevy_egui::egui::{
    Align2, Id, Key, Pos2, Rect, TextFormat, Ui, Vec2, pos2, text::LayoutJob, vec2,
};
use ironwake_rules::{Phase, Ship};
use tile::Tile;

use super::{
    intent::Intent,
    opened::Submenu,
    places::JOINT,
    scene::Scene,
    selection::{Selection, can_plot},
};
use crate::ui::theme::{self, FINGER, palette};

/// In the ids of the tiles of the main row, and of a submenu.
const ROWS: [&str; 2] = ["bar", "choices"];
const TILES_ACROSS: usize = 6;
const TILE_HEIGHT: f32 = 58.0;
const PADDING: f32 = 4.0;
const DIGITS: [Key; 9] = {
    use Key::*;
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9]
};
const APPLY: Vec2 = vec2(84.0, FINGER);

/// It stands on the foot of `room`, and a submenu or a long prompt may rise above that.
/// Returns the area of any tiles that its first row has no place for.
pub(super) fn show(
    ui: &mut Ui,
    room: Rect,
    scene: &Scene,
    selection: &mut Selection,
    intents: &mut Vec<Intent>,
) -> f32 {
    let ship = selection.ordering(scene);
    let mut tiles = ship.map_or_else(
        || Vec::from_iter(more::take_back(scene)),
        |ship| main_row(scene, ship, selection),
    );
    let submenu = selection.opened.submenu;
    let choices = submenu.map_or(Vec::new(), |submenu| choices(scene, ship, selection, submenu));
    selection.opened.submenu = submenu.filter(|_| !choices.is_empty());
    let opens = selection.opened.submenu.map(|submenu| Ok(Press::Open(submenu)));
    let is_open = |tile: &Tile| opens.as_ref() == Some(&tile.press);
    tiles.iter_mut().for_each(|tile| tile.is_on |= is_open(tile));

    let (mut foot, mut pointed_at) = (room.left_bottom(), None);
    // The digits press the tiles of the topmost row.
    for (name, row, has_keys) in [(ROWS[0], &tiles, choices.is_empty()), (ROWS[1], &choices, true)]
    {
        let places = lay_out(ui, name, &mut foot, room.width(), row.len());
        for (index, (tile, place)) in row.iter().zip(places).enumerate() {
            let key = DIGITS.get(index).filter(|&&key| has_keys && scene.keys.is_spare(key));
            let response = tile.show(ui, Id::new((name, index)), place, key.map(|_| index + 1));
            if response.hovered() || response.has_focus() {
                pointed_at = Some(tile);
            }
            let by_key = key.is_some_and(|&key| scene.tapped(ui.ctx(), key));
            if (response.clicked() || by_key) && scene.heeds_presses {
                tile.carry_out(selection, intents);
            }
        }
    }

    // A finger cannot point, so the rule of an order that has been chosen is shown as well.
    let is_aimed =
        |ship: &Ship| scene.is_in(Phase::Fire) && scene.view.attacks(ship.id).next().is_some();
    let has_more_to_say = selection.picked.is_some() || ship.is_some_and(is_aimed);
    let is_chosen = |tile: &&Tile| tile.is_on && tile.press.is_ok() && !has_more_to_say;
    let chosen = tiles.iter().find(|it| is_open(it)).or(tiles.iter().find(is_chosen));
    let has_rule = |tile: &&Tile| !tile.rule.is_empty();
    let (headline, help) = prompt::words(scene, selection);
    let advice = selection.advice.as_ref().filter(|_| scene.commander.is_some());
    let words = match (pointed_at.filter(has_rule), advice, chosen.filter(has_rule)) {
        (Some(tile), ..) => [tile.name.clone(), tile.rule.clone()],
        (_, Some(hint), _) => ["Hint".into(), prompt::advice(scene.view, hint)],
        (.., Some(tile)) => [headline, tile.rule.clone()],
        _ => [headline, help],
    };
    let advised = advice.map(|hint| &hint.orders).filter(|orders| !orders.is_empty());
    let indent = if advised.is_some() { APPLY.x + JOINT } else { 0.0 };
    show_prompt(ui, foot + vec2(indent, 0.0), room.width() - indent, words);
    let tile_area = room.width() / TILES_ACROSS as f32 * (TILE_HEIGHT + 2.0 * PADDING);
    let overflow = tiles.len().saturating_sub(TILES_ACROSS) as f32 * tile_area;
    let Some(orders) = advised else { return overflow };
    let caption = apply_caption(scene);
    let apply = ui.put(Align2::LEFT_BOTTOM.anchor_size(foot, APPLY), theme::primary(caption));
    if apply.clicked() || scene.tapped(ui.ctx(), Key::Y) {
        intents.push(Intent::Give(orders.clone()));
        if scene.heeds_presses && scene.is_in(Phase::Fire) {
            selection.pass();
        }
    }
    overflow
}

/// Of the button that gives a hint's orders.
pub(super) fn apply_caption(scene: &Scene) -> &'static str {
    if scene.keys.is_spare(Key::Y) { "Do it (Y)" } else { "Do it" }
}

fn main_row(scene: &Scene, ship: &Ship, selection: &Selection) -> Vec<Tile> {
    let view = scene.view;
    let mut tiles =
        Vec::from_iter(can_plot(scene, ship).then(|| gunnery::plot(view, ship, selection)));
    tiles.extend(match view.turn().phase {
        Phase::Move => helm::tiles(view, ship, selection),
        Phase::Fire if selection.plotting => helm::tiles(view, ship, selection),
        Phase::Fire => gunnery::tiles(scene, ship, selection),
        Phase::DamageControl => return upkeep::pumps(view, ship),
        _ => return tiles,
    });
    tiles.extend(upkeep::water(view, ship).into_iter().chain(upkeep::stabilize(view, ship)));
    tiles
}

fn choices(
    scene: &Scene,
    ship: Option<&Ship>,
    selection: &Selection,
    submenu: Submenu,
) -> Vec<Tile> {
    let view = scene.view;
    match (submenu, ship) {
        (Submenu::More, _) => more::tiles(scene, ship),
        (_, None) => Vec::new(),
        (Submenu::Guns, Some(ship)) => gunnery::weapons(view, ship, selection),
        (Submenu::Inflict, Some(ship)) => gunnery::failures(view, ship),
        (Submenu::Launch, Some(ship)) => gunnery::launches(view, ship),
        (Submenu::Pumps, Some(ship)) => upkeep::pumps(view, ship),
        (Submenu::JuryRig | Submenu::AimFor | Submenu::Tow | Submenu::Board, Some(ship)) => {
            special::choices(view, ship, selection, submenu)
        }
    }
}

/// Stacks plates for so many tiles on `foot`, which it raises, and returns the tiles' places.
fn lay_out(ui: &Ui, name: &str, foot: &mut Pos2, width: f32, tiles: usize) -> Vec<Rect> {
    let (pitch, mut places) = ((width - PADDING) / TILES_ACROSS as f32, Vec::new());
    for first in (0..tiles).step_by(TILES_ACROSS) {
        let across = (tiles - first).min(TILES_ACROSS);
        let size = vec2(across as f32 * pitch + PADDING, TILE_HEIGHT + 2.0 * PADDING);
        let plate = Align2::LEFT_BOTTOM.anchor_size(*foot, size);
        theme::plate(ui, &format!("{name} {first}"), plate);
        places.extend((0..across).map(|column| {
            let corner = plate.min + vec2(PADDING + column as f32 * pitch, PADDING);
            Rect::from_min_size(corner, vec2(pitch - PADDING, TILE_HEIGHT))
        }));
        foot.y = plate.top() - JOINT;
    }
    places
}

fn show_prompt(ui: &Ui, foot: Pos2, width: f32, [headline, help]: [String; 2]) {
    const MARGIN: Vec2 = vec2(11.0, 7.0);
    let mut job = LayoutJob::default();
    job.append(&headline, 0.0, TextFormat::simple(theme::semibold(12.5), palette::BRASS));
    if !help.is_empty() {
        job.append(
            &format!("   {help}"),
            0.0,
            TextFormat::simple(theme::sans(12.5), palette::TEXT),
        );
    }
    job.wrap.max_width = width - 2.0 * MARGIN.x;
    let galley = ui.painter().layout_job(job);
    let size = galley.size() + 2.0 * MARGIN;
    let plate = Rect::from_min_size(pos2(foot.x, foot.y - size.y), size);
    theme::plate(ui, "prompt", plate);
    ui.painter().galley(plate.min + MARGIN, galley, palette::TEXT);
}
