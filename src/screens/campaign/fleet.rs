//! The fleet as a grid of cards, one to a ship.

use bevy_egui::egui::{
    Align, Color32, Label, Layout, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2,
};
use ironwake_campaign::Vessel;
use ironwake_report::narration::kind_name;
use ironwake_rules::Side;

use super::condition;
use crate::ui::theme::{self, GAP, palette};

const LEAST_CARD_HEIGHT: f32 = 270.0;
/// What a card keeps for its rows, however tall its banner could be.
const BODY_HEIGHT: f32 = 205.0;

/// Calls `card` for each ship, with its place in the fleet.
pub(super) fn grid<'a>(
    ui: &mut Ui,
    rect: Rect,
    ships: impl Iterator<Item = (usize, &'a Vessel)>,
    mut card: impl FnMut(&mut Ui, usize, &Vessel),
) {
    let ships: Vec<_> = ships.collect();
    let across = if ships.len() <= 4 { 2 } else { 3 };
    let down = ships.len().div_ceil(across).max(2) as f32;
    let step = vec2(
        (rect.width() + GAP) / across as f32,
        ((rect.height() + GAP) / down).max(LEAST_CARD_HEIGHT),
    );
    let mut ui = ui.new_child(UiBuilder::new().id_salt("fleet").max_rect(rect));
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        let (whole, _) =
            ui.allocate_exact_size(vec2(rect.width(), down * step.y - GAP - 0.5), Sense::hover());
        for (index, (ship, vessel)) in ships.into_iter().enumerate() {
            let corner = whole.min + step * vec2((index % across) as f32, (index / across) as f32);
            let rect = Rect::from_min_size(corner, step - vec2(GAP, GAP));
            theme::card(ui, &format!("ship {ship}"), rect, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                card(ui, ship, vessel);
            });
        }
    });
}

/// The head of a card: the ship on its element, its name, and its state in a word or two.
pub(super) fn banner(ui: &mut Ui, vessel: &Vessel) {
    let class = &vessel.class;
    let height = (ui.available_height() - BODY_HEIGHT).clamp(62.0, 130.0);
    let (rect, hover) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let in_orbit = class.kind == ironwake_rules::Kind::Spaceship;
    ui.painter().rect_filled(
        rect,
        6,
        if in_orbit { palette::SPACE } else { palette::WATER.gamma_multiply(0.75) },
    );
    let (words, picture) = rect.shrink2(vec2(9.0, 3.0)).split_left_right_at_x(rect.left() + 118.0);
    let is_absent = vessel.lost.is_some() || vessel.in_reserve;
    let tint = Color32::WHITE.gamma_multiply(if is_absent { 0.3 } else { 1.0 });
    theme::portrait(ui.painter(), picture.shrink(3.0), class, Side::Blue, tint);

    let words = Rect::from_center_size(words.center(), vec2(words.width(), 56.0));
    let mut text =
        ui.new_child(UiBuilder::new().max_rect(words).layout(Layout::top_down(Align::Min)));
    text.spacing_mut().item_spacing.y = -1.0;
    let role = if class.role.is_empty() { kind_name(class.kind) } else { &class.role };
    let (state, color) = condition::in_brief(vessel);
    let state = if vessel.is_prize { format!("Prize · {state}") } else { state.to_owned() };
    for line in
        [theme::title(&vessel.name, 21.0), theme::small(role), theme::small(state).color(color)]
    {
        text.add(Label::new(line).truncate());
    }
    hover.on_hover_text(format!("{} class. {}", class.name, class.description));
    ui.add_space(4.0);
}
