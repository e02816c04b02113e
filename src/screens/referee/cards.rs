//! Every ship's card.

use bevy_egui::egui::{
    Align, Align2, Label, Layout, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, WidgetInfo, WidgetType, vec2,
};
use ironwake_content::{Combatant, Library};
use ironwake_rules::{Kind, RuleSet};
use ironwake_sim::referee::{Command, FightCosts, Passage, PassageState, RefereedShip};

use super::{desk::Desk, request::DeskRequest};
use crate::{
    battle::world::paint_portrait,
    ui::{
        ship_card,
        theme::{self, GAP, palette::*},
    },
};

const LEAST_WIDTH: f32 = 246.0;
const PADDING: f32 = 10.0;
/// For a row that has never been in sight.
const USUAL_HEIGHT: f32 = 220.0;
const PORTRAIT: [f32; 2] = [76.0, 34.0];

pub(super) fn show(ui: &mut Ui, room: Rect, desk: &mut Desk) {
    let ships = desk.fight().ships.len();
    let across = (((room.width() + GAP) / (LEAST_WIDTH + GAP)) as usize).max(1);
    desk.card_heights.resize(ships.div_ceil(across), USUAL_HEIGHT);
    let in_hand = ship_in_hand(desk);
    let is_new = std::mem::replace(&mut desk.in_hand, in_hand) != in_hand;
    let mut ui = ui.new_child(UiBuilder::new().id_salt("cards").max_rect(room));
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        let width = ((ui.available_width() + GAP) / across as f32 - GAP).floor();
        for row in 0..desk.card_heights.len() {
            let (height, row_ships) = (desk.card_heights[row], row * across..(row + 1) * across);
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            if is_new && in_hand.is_some_and(|ship| row_ships.contains(&ship)) {
                ui.scroll_to_rect(rect, None);
            }
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let cards = row_ships.filter(|&ship| ship < ships).enumerate().map(|(column, ship)| {
                let corner = rect.min + vec2(column as f32 * (width + GAP), 0.0);
                let rect = Rect::from_min_size(corner, vec2(width, height));
                card(ui, rect, ship, in_hand == Some(ship), desk)
            });
            let needed = cards.fold(0.0, f32::max).round();
            if std::mem::replace(&mut desk.card_heights[row], needed) != needed {
                ui.ctx().request_repaint();
            }
        }
    });
}

/// The one that the line or the question is about.
fn ship_in_hand(desk: &Desk) -> Option<usize> {
    let referee = &desk.referee;
    let marked = desk.mark.and_then(|mark| referee.log().iter().find(|it| it.spot == mark.spot));
    let named = || referee.ship_named(&desk.line).ok().map(|(ship, _)| ship);
    marked.map(|it| it.ship).or(referee.question().map(|it| it.ship)).or_else(named)
}

/// Returns the height that it needs.
fn card(ui: &mut Ui, rect: Rect, index: usize, is_in_hand: bool, desk: &mut Desk) -> f32 {
    let (named, standing) = (&desk.fight().ships[index], &desk.referee.ships()[index]);
    let builder = UiBuilder::new().id_salt(index).max_rect(rect.shrink(PADDING));
    let response = ui.interact(rect, ui.id().with(("card", index)), Sense::CLICK);
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_in_hand, &named.name));
    ui.painter().rect(rect, 8, PANEL, theme::edge(&response, is_in_hand), StrokeKind::Inside);
    let mut ui = ui.new_child(builder.layout(Layout::top_down(Align::Min)));
    ui.spacing_mut().item_spacing.y = 2.0;
    header(&mut ui, index, named, &desk.fight().rules, standing);
    ship_card::show(&mut ui, &standing.ship, &named.class, &desk.fight().rules);
    let waits = |it: &Passage| it.ship == index && it.progress == PassageState::Waiting;
    if standing.is_waiting && desk.referee.log().iter().any(waits) {
        ui.label(theme::small("Its later entries wait for a die").size(11.5).color(BRASS));
    } else if let Some(reckoning) = standing.reckoning.as_ref().filter(|_| !standing.is_waiting) {
        cost(&mut ui, reckoning);
    }
    if response.clicked() && desk.referee.question().is_none() {
        desk.start_line(format!("{} ", desk.referee.handle(index)));
    }
    ui.min_rect().height() + 2.0 * PADDING
}

fn header(ui: &mut Ui, index: usize, named: &Combatant, rules: &RuleSet, standing: &RefereedShip) {
    let [width, height] = PORTRAIT;
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), height + 3.0), Sense::hover());
    let (painter, class) = (ui.painter(), &named.class);
    let frame = Rect::from_min_size(rect.right_top() - vec2(width, 0.0), PORTRAIT.into());
    painter.rect_filled(frame, 6, if class.kind == Kind::Spaceship { SPACE } else { WATER });
    paint_portrait(painter, frame.shrink2(vec2(4.0, 3.0)), class, rules, &standing.ship);

    let key = Rect::from_min_size(rect.min + vec2(0.0, 4.0), vec2(26.0, 26.0));
    painter.rect(key, 5, RAISED, Stroke::new(1.0, LINE), StrokeKind::Inside);
    painter.text(key.center(), Align2::CENTER_CENTER, index + 1, theme::semibold(13.0), TEXT);
    let (left, room) = (key.right() + 8.0, frame.left() - key.right() - 12.0);
    let name = theme::line(ui, &named.name, theme::serif(20.0), TEXT, room);
    painter.galley([left, rect.top() - 4.0].into(), name, TEXT);
    theme::paint_side_mark(painter, [left + 4.0, rect.top() + 27.0].into(), 3.5, named.side);
    let about =
        if class.name == named.name && !class.role.is_empty() { &class.role } else { &class.name };
    let about = theme::line(ui, about, theme::sans(11.5), MUTED, room - 13.0);
    painter.galley([left + 13.0, rect.top() + 20.0].into(), about, MUTED);
}

fn cost(ui: &mut Ui, reckoning: &FightCosts) {
    ui.separator();
    let dock = match (reckoning.dock_words(), reckoning.bills) {
        (words, _) if !words.is_empty() => words,
        (_, Some(_)) => vec!["It needs no dock".into()],
        (_, None) => vec!["It is past repair".into()],
    };
    for words in reckoning.casualty_words().into_iter().chain(dock) {
        ui.add(Label::new(RichText::new(words).size(12.0)).wrap());
    }
}

/// The ships in a list, beside the classes that can be added.
pub(super) fn roster(ui: &mut Ui, desk: &mut Desk, library: &Library) {
    ui.label(theme::bold("In this fight"));
    if desk.fight().ships.is_empty() {
        ui.label(theme::small("No ships yet."));
    }
    let (mut renamed, mut removed) = (None, None);
    ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
        for (index, ship) in desk.fight().ships.iter().enumerate() {
            let row = vec2(ui.available_width(), 26.0);
            ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
                theme::side_mark(ui, ship.side);
                let name = RichText::new(format!("{}  {}", index + 1, ship.name));
                theme::labeled(ui, name, 26.0, |ui| {
                    removed = removed
                        .or(ui.add(theme::toggle("Remove", false)).clicked().then_some(index));
                    renamed = renamed
                        .or(ui.add(theme::toggle("Rename", false)).clicked().then_some(index));
                });
            });
        }
    });
    renamed.inspect(|ship| desk.start_line(format!("{} rename ", ship + 1)));
    removed.inspect(|&ship| desk.ask(DeskRequest::Obey(Command::Remove(ship)), library));
}
