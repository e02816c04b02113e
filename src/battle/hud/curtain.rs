//! The hand-over screen, which shows nothing of the battle.

use bevy_egui::egui::{Align, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use ironwake_rules::Side;

use super::{Intent, Scene, keyboard};
use crate::{
    settings::Action,
    ui::theme::{self, palette},
};

pub(super) fn hand_over(ui: &mut Ui, scene: &Scene, side: Side, intents: &mut Vec<Intent>) {
    let (window, sides) = (ui.max_rect(), &scene.view.setup().sides);
    ui.painter().rect_filled(window, 0, palette::BACKGROUND);
    let column = Rect::from_center_size(window.center(), vec2(700.0, 330.0));
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(column).layout(Layout::top_down(Align::Center)));
    let (badge, _) = ui.allocate_exact_size(vec2(96.0, 96.0), Sense::hover());
    ui.painter().circle_stroke(badge.center(), 46.0, (1.5, palette::BRASS));
    theme::paint_side_mark(ui.painter(), badge.center(), 24.0, side);
    ui.add_space(14.0);
    theme::heading(&mut ui, "Hand the screen to");
    ui.label(theme::title(&sides[side].name, 46.0));
    ui.label(
        RichText::new(format!("{}, look away until you are called.", sides[side.enemy()].name))
            .size(15.0)
            .color(palette::MUTED),
    );
    ui.add_space(22.0);
    let ready = ui.add_sized(
        [240.0, 40.0],
        theme::primary(scene.keys.caption("I am ready", Action::Proceed)),
    );
    if ready.clicked() || keyboard::pressed(ui.ctx(), scene, Action::Proceed) {
        intents.push(Intent::RaiseCurtain);
    }
}
