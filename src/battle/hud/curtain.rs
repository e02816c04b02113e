//! The hand-over screen, which shows nothing of the battle.

use bevy_egui::egui::{Align, Key, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use ironwake_rules::Side;

use super::{intent::Intent, scene::Scene};
use crate::{
    battle::session::Curtain,
    settings::Action,
    state::Dialog,
    ui::{
        key_repeat::presses,
        theme::{self, palette},
    },
};

/// Never a key that can end a turn, so that one tap too many cannot lift the curtain.
fn key_to_lift(scene: &Scene) -> Key {
    let can_end_a_turn = [Action::Proceed, Action::Pick].map(|action| scene.keys.of(action));
    [Key::R, Key::Y].into_iter().find(|key| !can_end_a_turn.contains(key)).unwrap_or(Key::G)
}

pub(super) fn show(ui: &mut Ui, scene: &Scene, curtain: Curtain, intents: &mut Vec<Intent>) {
    let (window, sides) = (ui.max_rect(), &scene.view.setup().sides);
    ui.painter().rect_filled(window, 0, palette::BACKGROUND);
    let (marks, name, advice, answer) = match curtain {
        Curtain::Closed => return,
        Curtain::HandOver(side) => (
            vec![(side, 0.0, 24.0)],
            sides[side].name.as_str(),
            format!("{}, look away until you are called.", sides[side.enemy()].name),
            "I am ready",
        ),
        Curtain::Gather => (
            vec![(Side::Blue, -19.0, 15.0), (Side::Orange, 19.0, 15.0)],
            "Both players",
            "Call the other player back to watch. Nothing secret will show.".to_owned(),
            "We are ready",
        ),
    };
    let column = Rect::from_center_size(window.center(), vec2(700.0, 330.0));
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(column).layout(Layout::top_down(Align::Center)));
    let (badge, _) = ui.allocate_exact_size(vec2(96.0, 96.0), Sense::hover());
    ui.painter().circle_stroke(badge.center(), 46.0, (1.5, palette::BRASS));
    for (side, offset, size) in marks {
        theme::paint_side_mark(ui.painter(), badge.center() + vec2(offset, 0.0), size, side);
    }
    ui.add_space(14.0);
    theme::heading(&mut ui, "Hand the screen to");
    ui.label(theme::title(name, 46.0));
    ui.label(RichText::new(advice).size(15.0).color(palette::MUTED));
    ui.add_space(22.0);
    let key = key_to_lift(scene);
    let ready = ui.add_enabled_ui(scene.heeds_presses, |ui| {
        ui.add_sized([240.0, 40.0], theme::primary(format!("{answer} ({})", key.name())))
    });
    let is_free = ui.memory(|memory| memory.top_modal_layer().is_none());
    let tapped = |key| is_free && presses(ui.ctx(), false).contains(&key);
    if ready.inner.clicked() || tapped(key) {
        intents.push(Intent::LiftCurtain);
    } else if tapped(Key::Escape) {
        intents.push(Intent::Open(Dialog::Menu));
    }
}
