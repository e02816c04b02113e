//! Where each panel goes, the bar across the top, and what the keys do.

use bevy_egui::egui::{Align, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui};
use ironwake_content::Library;
use ironwake_rules::RuleSet;
use ironwake_sim::referee::{Passage, step_name};

use super::{
    cards, console,
    desk::Desk,
    keys::Press,
    pages,
    request::{DeskRequest, Page},
};
use crate::ui::{
    fight_log,
    history::HistoryStep,
    rule_sets,
    theme::{self, GAP, palette},
};

const CONSOLE_HEIGHT: f32 = 128.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, library: &Library) {
    ui.painter().rect_filled(ui.max_rect(), 0, palette::BACKGROUND);
    desk.keys.next(ui).into_iter().for_each(|press| act_on(press, desk, library));
    let room = bar(ui, desk, library);
    let (above, below) = room.split_top_bottom_at_y(room.bottom() - CONSOLE_HEIGHT);
    let above = above.with_max_y(above.bottom() - GAP);
    let edge = (above.right() - (0.33 * above.width()).clamp(380.0, 520.0)).round();
    let (left, right) = (above.with_max_x(edge - GAP), above.with_min_x(edge));

    theme::card(ui, "console", below, |ui| console::show(ui, desk, library));
    let page = desk.page();
    match page {
        None if !desk.fight().ships.is_empty() => cards::show(ui, left, desk),
        _ => theme::card(ui, "page", left, |ui| pages::show(ui, page, desk, library)),
    }
    theme::card(ui, "log", right, |ui| match page {
        Some(Page::Add) => cards::roster(ui, desk, library),
        Some(Page::Rules) => rules_in_force(ui, desk),
        _ => log(ui, desk),
    });
}

fn act_on(press: Press, desk: &mut Desk, library: &Library) {
    let passages = desk.referee.log().iter();
    let (marks, is_back): (Vec<_>, _) = match press {
        Press::Enter { rolls_all } => return desk.submit(rolls_all, library),
        Press::Take(step) => return desk.ask(DeskRequest::Take(step), library),
        Press::Escape if desk.line.is_empty() && desk.mark.is_none() => {
            return desk.ask(DeskRequest::Leave, library);
        }
        Press::Escape => return desk.start_line(""),
        // These would throw away a line that is half typed.
        _ if desk.mark.is_none() && !desk.line.trim().is_empty() => return,
        Press::Passage { is_back } => {
            (passages.filter_map(|it| it.marks().next()).collect(), is_back)
        }
        Press::Mark { is_back } => (passages.flat_map(Passage::marks).collect(), is_back),
    };
    let place = desk.mark.and_then(|mark| {
        let exact = marks.iter().position(|&it| it == mark);
        exact.or_else(|| marks.iter().position(|it| it.spot == mark.spot))
    });
    let place = place.unwrap_or(marks.len());
    desk.pick(marks.get(if is_back { place.saturating_sub(1) } else { place + 1 }).copied());
}

/// Returns the room below it.
fn bar(ui: &mut Ui, desk: &mut Desk, library: &Library) -> Rect {
    theme::bar(ui, "Referee", |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(theme::button("Back")).clicked() {
                desk.ask(DeskRequest::Leave, library);
            }
            let pages = [
                (Page::Help, "How to"),
                (Page::Export, "Export"),
                (Page::Open, "Fights"),
                (Page::Rules, "Rules"),
                (Page::Add, "Ships"),
            ];
            for (page, name) in pages {
                let is_shown = desk.page() == Some(page);
                let button = ui.add(theme::button(name).selected(is_shown));
                if button.on_hover_text(format!("Or type “{}”", page.line().trim())).clicked() {
                    desk.start_line(if is_shown { "" } else { page.line() });
                }
            }
            ui.add_space(GAP);
            for (step, name) in [(HistoryStep::Redo, "Redo"), (HistoryStep::Undo, "Undo")] {
                if ui.add_enabled(desk.can_take(step), theme::button(name)).clicked() {
                    desk.ask(DeskRequest::Take(step), library);
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| heading(ui, desk));
        });
    })
}

fn heading(ui: &mut Ui, desk: &mut Desk) {
    if desk.fight().ships.is_empty() {
        return;
    }
    ui.label(theme::bold(step_name(desk.fight().present())).color(palette::BRASS));
    let rules = &desk.fight().rules;
    if rules != RuleSet::standard() {
        ui.scope(|ui| {
            ui.set_max_width(180.0);
            ui.add(Label::new(rules.title()).truncate())
                .on_hover_ui(|ui| rule_sets::about(ui, rules))
        });
    }
    if !desk.is_kept() {
        ui.label(RichText::new("⚠ Not kept").color(palette::BAD));
    }
    let name = Label::new(RichText::new(&desk.fight().name).color(palette::MUTED)).truncate();
    let name = ui.add(name.sense(Sense::CLICK));
    if name.on_hover_text("It is kept after every entry. Click to name it.").clicked() {
        desk.start_line("name ");
    }
}

fn rules_in_force(ui: &mut Ui, desk: &Desk) {
    let rules = &desk.fight().rules;
    ui.label(theme::bold(format!("In force: {}", rules.title())));
    ScrollArea::vertical().show(ui, |ui| rule_sets::differences(ui, rules, usize::MAX));
}

fn log(ui: &mut Ui, desk: &mut Desk) {
    theme::labeled(ui, theme::bold("Log"), 18.0, fight_log::legend);
    if desk.referee.log().is_empty() {
        ui.label(theme::small("Every hit and die shows here. Click any of them to correct it."));
    }
    if let Some(mark) = desk.log.show(ui, &desk.referee, desk.referee.log(), desk.mark) {
        desk.pick(Some(mark));
    }
}
