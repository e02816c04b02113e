//! The classes that can join the battle, the player's own first.

use bevy_egui::egui::{Align, Color32, Layout, RichText, ScrollArea, Sense, Ui, vec2};
use ironwake_content::{ClassEntry, Library, points};
use ironwake_rules::{Class, Kind, Points, Side};

use super::draft::{Draft, Edit};
use crate::ui::theme::{self, palette};

const GROUPS: [&str; 6] =
    ["Your own", "Steamers", "Under sail", "Submarines", "In the air", "Ashore"];

fn group_of(entry: &ClassEntry) -> &'static str {
    match entry.class.kind {
        _ if entry.path.is_some() => GROUPS[0],
        Kind::Ship if entry.class.powered => GROUPS[1],
        Kind::Ship => GROUPS[2],
        Kind::Submarine => GROUPS[3],
        Kind::Liftgas | Kind::Gravnet | Kind::Aircraft => GROUPS[4],
        Kind::Land | Kind::Automount => GROUPS[5],
        Kind::Spaceship => "Spaceships",
    }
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
    let admitted = library.classes().iter().filter(|entry| draft.skirmish().admits(&entry.class));
    let mut entries: Vec<_> =
        admitted.map(|entry| (entry, points(&entry.class, &draft.setup().rules))).collect();
    entries.sort_by_key(|&(entry, cost)| {
        (GROUPS.iter().take_while(|&&it| it != group_of(entry)).count(), cost)
    });

    ScrollArea::vertical().id_salt(draft.recipe().in_orbit).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for group in entries.chunk_by(|a, b| group_of(a.0) == group_of(b.0)) {
            ui.add_space(4.0);
            theme::heading(ui, group_of(group[0].0));
            for &(ClassEntry { class, .. }, cost) in group {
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
