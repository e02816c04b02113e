//! The classes that can join the battle, the player's own first.

use std::sync::Arc;

use bevy_egui::egui::{Align, Color32, Layout, RichText, ScrollArea, Sense, Ui, vec2};
use ironwake_content::{Library, points};
use ironwake_rules::{Class, Points, Side};

use crate::{
    screens::skirmish::{draft::Draft, edit::Edit},
    ui::{
        class_group::ClassGroup,
        theme::{self, palette},
    },
};

/// Every class that suits the map, with its group.
pub(in crate::screens::skirmish) fn classes<'a>(
    draft: &'a Draft,
    library: &'a Library,
) -> Vec<(ClassGroup, &'a Arc<Class>)> {
    let mut all: Vec<_> =
        library.classes().iter().map(|it| (ClassGroup::of(it), &it.class)).collect();
    for unit in &draft.setup().units {
        if all.iter().all(|&(_, class)| *class != unit.class) {
            all.push((ClassGroup::Carried, &unit.class));
        }
    }
    all.retain(|(_, class)| draft.skirmish().admits(class));
    all.sort_by_key(|&(group, _)| group);
    all
}

pub(super) fn show(ui: &mut Ui, draft: &Draft, library: &Library, edits: &mut Vec<Edit>) {
    let mut side = draft.adding_to;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 26.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            theme::heading(ui, "Add ships to");
            if theme::choice(ui, &mut side, Side::BOTH.map(|side| (side, side.to_string()))) {
                edits.push(Edit::AddTo(side));
            }
        },
    );
    let left = Points(draft.budget().0.saturating_sub(draft.skirmish().spent(side).0));
    let rules = &draft.setup().rules;
    let priced =
        |(group, class): (ClassGroup, _)| (group, class, points(Arc::as_ref(class), rules));
    let mut entries: Vec<_> = classes(draft, library).into_iter().map(priced).collect();
    entries.sort_by_key(|&(group, _, cost)| (group, cost));

    ScrollArea::vertical().id_salt(draft.recipe().in_orbit).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for group in entries.chunk_by(|a, b| a.0 == b.0) {
            ui.add_space(4.0);
            theme::heading(ui, &group[0].0.to_string());
            for &(_, class, cost) in group {
                let tile = theme::tile(ui, &format!("Add {}", class.name), 44.0, false, |ui| {
                    summary(
                        ui,
                        class,
                        side,
                        RichText::new(cost.to_string()).color(if cost <= left {
                            palette::BRASS
                        } else {
                            palette::MUTED
                        }),
                    );
                });
                if tile.on_hover_ui(|ui| particulars(ui, class, cost, left)).clicked() {
                    edits.push(Edit::Add(class.clone()));
                }
            }
        }
    });
}

fn summary(ui: &mut Ui, class: &Class, side: Side, cost: RichText) {
    ui.horizontal(|ui| {
        let (picture, _) = ui.allocate_exact_size(vec2(62.0, 34.0), Sense::hover());
        theme::portrait(ui.painter(), picture, class, side, Color32::WHITE);
        ui.vertical(|ui| {
            ui.horizontal(|ui| {
                let layout = Layout::right_to_left(Align::Center);
                ui.with_layout(layout, |ui| {
                    ui.label(cost);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.label(theme::bold(&class.name))
                    });
                });
            });
            ui.label(theme::small(&class.role));
        });
    });
}

fn particulars(ui: &mut Ui, class: &Class, cost: Points, left: Points) {
    ui.set_width(290.0);
    ui.label(theme::title(&class.name, 22.0));
    if !class.description.is_empty() {
        ui.label(class.description.chars().take(400).collect::<String>());
    }
    ui.separator();
    theme::row(ui, "Speed", theme::bold(class.speed.to_string()));
    for weapon in &class.weapons {
        theme::row(
            ui,
            &weapon.name,
            theme::bold(format!(
                "{} × {}, to {} hexes",
                weapon.shots,
                weapon.damage,
                weapon.range()
            )),
        );
    }
    if class.hangar > 0 {
        theme::row(ui, "Hangar", theme::bold(format!("holds {}", class.hangar)));
    }
    ui.label(theme::small(format!("It costs {cost} points, and this side has {left} left.")));
}
