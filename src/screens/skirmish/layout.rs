//! Where each panel goes.

use bevy_egui::egui::{Key, Modifiers, Ui};

use super::{
    bar,
    builder::{Builder, Intent},
    chart,
    controls::{Controls, Tool},
    dialogs,
    edit::Edit,
    fleets, pages, strip,
};
use crate::{
    battle::world::MapCamera,
    ui::{
        field::shortcut,
        theme::{self, GAP},
    },
};

const PAGES_WIDTH: f32 = 284.0;
const FLEETS_WIDTH: f32 = 296.0;
const STRIP_HEIGHT: f32 = 114.0;
const ODDS_HEIGHT: f32 = 92.0;

pub(super) fn show(
    ui: &mut Ui,
    builder: &Builder,
    controls: &mut Controls,
    camera: &mut MapCamera,
) -> Vec<Intent> {
    let (draft, library) = (builder.draft(), &builder.library);
    let (mut intents, mut edits) = (Vec::new(), Vec::new());
    controls.refit.take_if(|refit| draft.selected != Some(refit.ship));
    if controls.tool == Tool::DrawZone
        && draft.picked.and_then(|it| it.zone(draft.setup())).is_none()
    {
        controls.tool = Tool::Move;
    }
    chart::show(ui, draft, builder.scene.map(), controls, camera, &mut edits);
    let room =
        theme::bar(ui, "Skirmish builder", |ui| bar::show(ui, builder, controls, &mut intents));
    let (left, rest) = room.split_left_right_at_x(room.left() + PAGES_WIDTH);
    let (middle, right) = rest.split_left_right_at_x(room.right() - FLEETS_WIDTH);
    let middle = middle.with_min_x(middle.left() + GAP).with_max_x(middle.right() - GAP);
    let (map, foot) = middle.split_top_bottom_at_y(room.bottom() - STRIP_HEIGHT);
    let (fleets, odds) = right.split_top_bottom_at_y(room.bottom() - ODDS_HEIGHT);

    camera.clear = map.with_max_y(map.bottom() - GAP);
    camera.frame_map(&draft.setup().map);
    theme::card(ui, "pages", left, |ui| pages::show(ui, draft, library, controls, &mut edits));
    theme::card(ui, "strip", foot, |ui| strip::show(ui, draft, library, controls, &mut edits));
    let mut players = builder.players;
    fleets::show(ui, fleets.with_max_y(fleets.bottom() - GAP), draft, &mut players, &mut edits);
    theme::card(ui, "odds", odds, |ui| builder.odds.show(ui, draft));
    if shortcut(ui, Modifiers::NONE, Key::Escape) {
        match controls.tool {
            Tool::Brush(_) | Tool::DrawZone => controls.tool = Tool::Move,
            _ if controls.refit.is_some() => controls.refit = None,
            _ if draft.selected.is_some() || draft.picked.is_some() => {
                edits.push(Edit::Select(None))
            }
            Tool::Move => intents.push(Intent::Back),
        }
    }
    intents.extend(dialogs::show(ui.ctx(), builder, controls, &mut edits).map(Intent::File));

    if edits.iter().any(|edit| matches!(edit, Edit::Select(Some(_)))) {
        controls.tool = Tool::Move;
    }
    intents.extend((players != builder.players).then_some(Intent::Players(players)));
    // The edits go first: they name ships of the draft that was shown.
    edits.into_iter().map(Intent::Edit).chain(intents).collect()
}
