//! The panel at the window's right edge, which holds whatever detail was asked for.

use bevy_egui::egui::{Align, Button, Label, Layout, Rect, ScrollArea, Ui, Vec2, vec2};
use ironwake_rules::Forecaster;

use super::{card, goals, log, opened::Drawer, scene::Scene, selection::Selection};
use crate::{
    battle::session::Playback,
    ui::theme::{self, FINGER},
};

pub(super) fn show(
    ui: &mut Ui,
    room: Rect,
    scene: &Scene,
    playback: &Playback,
    selection: &mut Selection,
    forecaster: &mut Forecaster,
) {
    let (view, ship) = (scene.view, selection.shown(scene.view));
    let opened = &mut selection.opened;
    let Some(drawer) = opened.drawer else { return };
    let title = match drawer {
        Drawer::Ship => ship.map_or("", |ship| view.name(ship.id)),
        Drawer::Log => "The log",
        Drawer::Goals => "Goals",
    };
    theme::hanging(ui, "drawer", room, |ui| {
        let header = vec2(ui.available_width(), FINGER);
        ui.allocate_ui_with_layout(header, Layout::right_to_left(Align::Center), |ui| {
            if ui.add(Button::new("×").min_size(Vec2::splat(FINGER))).clicked() {
                opened.drawer = None;
            }
            if drawer == Drawer::Ship {
                let explain = theme::toggle("Explain", opened.rules).min_size(vec2(0.0, FINGER));
                opened.rules ^= ui.add(explain).clicked();
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(theme::title(title, 24.0)).truncate());
            });
        });
        let scroll = ScrollArea::vertical().auto_shrink([false, true]);
        match (drawer, ship) {
            (Drawer::Ship, Some(ship)) => {
                let sheet = |ui: &mut Ui| card::sheet(ui, scene, ship, opened.rules, forecaster);
                scroll.id_salt(ship.id).show(ui, sheet);
            }
            (Drawer::Ship, None) => {}
            (Drawer::Log, _) => log::show(ui, scroll.id_salt("log"), playback),
            (Drawer::Goals, _) => {
                _ = scroll.id_salt("goals").show(ui, |ui| goals::in_full(ui, view))
            }
        }
    });
}
