//! Each side's card: its name, its player, its ships and what they cost.

use bevy_egui::egui::{
    Align, Button, Color32, Layout, Rect, RichText, ScrollArea, Sense, Ui, vec2,
};
use ironwake_rules::{Player, ShipId, Side};

use super::{draft::Draft, edit::Edit, fields::name_field};
use crate::{
    platform::fresh_seed,
    ui::theme::{self, GAP, palette, player_choice},
};

const ROW_HEIGHT: f32 = 26.0;

pub(super) fn show(
    ui: &mut Ui,
    room: Rect,
    draft: &Draft,
    players: &mut [Player; 2],
    edits: &mut Vec<Edit>,
) {
    let (top, bottom) = room.split_top_bottom_at_fraction(0.5);
    let cards =
        [top.with_max_y(top.bottom() - GAP / 2.0), bottom.with_min_y(bottom.top() + GAP / 2.0)];
    for (side, rect) in Side::BOTH.into_iter().zip(cards) {
        theme::card(ui, &format!("{side} fleet"), rect, |ui| {
            header(ui, draft, side, edits);
            player_choice(ui, &mut players[side as usize]);
            let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
            list.max_height(ui.available_height() - ROW_HEIGHT - 5.0)
                .show(ui, |ui| roster(ui, draft, side, edits));
            shortcuts(ui, draft, side, edits);
        });
    }
}

fn header(ui: &mut Ui, draft: &Draft, side: Side, edits: &mut Vec<Edit>) {
    let (spent, budget) = (draft.skirmish().spent(side), draft.budget());
    ui.horizontal(|ui| {
        ui.set_min_height(ROW_HEIGHT);
        theme::side_mark(ui, side);
        let name = name_field(ui, &draft.setup().sides[side].name, &format!("{side}'s name"), 128.0);
        edits.extend(name.map(|name| Edit::NameSide(side, name)));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let tally = theme::bold(format!("{spent} of {budget}"));
            let tally = if spent > budget { theme::bold(format!("⚠ {} over", spent.0 - budget.0)).color(palette::BAD) } else { tally };
            ui.label(tally).on_hover_text(format!("Its ships cost {spent} points, of {budget} a side. A fleet over that can still fight."));
        });
    });
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 5.0), Sense::hover());
    theme::meter(ui.painter(), bar, spent.0 as f32 / budget.0.max(1) as f32, palette::side(side));
}

fn roster(ui: &mut Ui, draft: &Draft, side: Side, edits: &mut Vec<Edit>) {
    let setup = draft.setup();
    let ships: Vec<ShipId> = setup.ids().filter(|&id| setup.unit(id).side == side).collect();
    if ships.is_empty() {
        ui.add_space(10.0);
        ui.label(theme::small(
            "No ships yet. Pick them from the list on the left, or fill the fleet at random.",
        ));
    }
    ui.spacing_mut().item_spacing.y = 3.0;
    for id in ships {
        let (unit, mut removed) = (setup.unit(id), false);
        let tile = theme::tile(
            ui,
            &format!("Select {}", unit.name),
            ROW_HEIGHT,
            draft.selected == Some(id),
            |ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let cross = Button::new(RichText::new("×").size(15.0).color(palette::MUTED))
                        .frame(false);
                    removed = ui
                        .add(cross.min_size(vec2(14.0, 0.0)))
                        .on_hover_text("Remove it")
                        .clicked();
                    ui.label(theme::small(unit.points.to_string()));
                    if unit.aboard.is_some() {
                        ui.label(theme::small("aboard ·"));
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        let (picture, _) = ui.allocate_exact_size(vec2(44.0, 16.0), Sense::hover());
                        theme::portrait(
                            ui.painter(),
                            picture.expand2(vec2(0.0, 3.0)),
                            &unit.class,
                            side,
                            Color32::WHITE,
                        );
                        ui.label(&unit.name);
                    });
                });
            },
        );
        edits.extend(
            removed
                .then_some(Edit::Remove(id))
                .or(tile.clicked().then_some(Edit::Select(Some(id)))),
        );
    }
}

fn shortcuts(ui: &mut Ui, draft: &Draft, side: Side, edits: &mut Vec<Edit>) {
    let buttons = [
        (
            "Fill",
            "Spends the rest of its points on ships picked at random.",
            Edit::Fill(side, fresh_seed()),
        ),
        (
            "Mirror",
            "Replaces it with a copy of the other fleet, across the map.",
            Edit::Mirror(side),
        ),
        ("Clear", "Removes all its ships.", Edit::Clear(side)),
    ];
    let has_ships = |side| draft.setup().units.iter().any(|unit| unit.side == side);
    let usable =
        [draft.skirmish().spent(side) < draft.budget(), has_ships(side.enemy()), has_ships(side)];
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.columns(buttons.len(), |columns| {
        for ((ui, (name, about, edit)), usable) in columns.iter_mut().zip(buttons).zip(usable) {
            let button = ui
                .add_enabled_ui(usable, |ui| {
                    ui.add_sized([ui.available_width(), ROW_HEIGHT], Button::new(name))
                })
                .inner;
            edits.extend(button.on_hover_text(about).clicked().then_some(edit));
        }
    });
}
