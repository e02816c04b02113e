//! Which tile does something now, for a lesson to point at.

use bevy_egui::egui::Id;

use super::{ROWS, choices, main_row, more, tile::Press};
use crate::battle::hud::{opened::Submenu, scene::Scene, selection::Selection};

/// The name and the id of the tile on screen that does this, or else of the one that opens `within`.
pub(in crate::battle::hud) fn find(
    scene: &Scene,
    selection: &Selection,
    wanted: Press,
    within: Option<Submenu>,
) -> Option<(String, Id)> {
    let (ship, open) = (selection.ordering(scene), selection.opened.submenu);
    let rows = [
        ship.map_or_else(
            || Vec::from_iter(more::take_back(scene)),
            |it| main_row(scene, it, selection),
        ),
        open.map_or(Vec::new(), |submenu| choices(scene, ship, selection, submenu)),
    ];
    let opener = within.filter(|_| within != open).map(Press::Open);
    [wanted].into_iter().chain(opener).find_map(|press| {
        ROWS.iter().zip(&rows).find_map(|(name, row)| {
            let index = row.iter().position(|tile| tile.press.as_ref() == Ok(&press))?;
            Some((row[index].name.clone(), Id::new((*name, index))))
        })
    })
}
