//! Where each panel goes.

use bevy_egui::egui::{Rect, Ui};
use ironwake_content::Library;

use super::{
    bar, dialogs, duels,
    intents::{Intent, YardDialog},
    yard::{TrialTab, Yard},
};
use crate::ui::theme::{self, GAP, palette};

pub(super) fn show(ui: &mut Ui, yard: &mut Yard, library: &Library) -> Option<Intent> {
    ui.painter().rect_filled(ui.max_rect(), 0, palette::BACKGROUND);
    let (room, mut intent) = bar::show(ui, yard, library);
    let (left, rest) = split(room, (0.23 * room.width()).clamp(284.0, 340.0));
    let (middle, right) = split(rest, 0.615 * rest.width());

    theme::card(ui, "editor", left, |ui| {
        yard.editor.show(ui, &mut yard.draft, library, |ui, draft| {
            let endurance = yard.charts.endurance(draft, &yard.range.shot);
            let asked = yard.house_rules.show(ui, draft, &endurance, &mut yard.dialog, library);
            intent = intent.take().or(asked);
        });
    });
    yard.note_stored_rules(library);
    yard.range.keep_up(&yard.draft);
    yard.rival.keep_up(&yard.draft, library);

    let share = if yard.draft.is_trying_rules { 0.58 } else { 0.5 };
    let (top, charts) = stack(middle, share * room.height());
    if yard.draft.is_trying_rules {
        let tables = |ui: &mut Ui| yard.house_rules.show_tables(ui, &mut yard.draft, library);
        intent = intent.or(theme::card(ui, "tables", top, tables));
    } else {
        yard.house_rules.rest();
        let in_focus = yard.editor.weapon_in_focus();
        if yard.showcase.show(ui, top, &mut yard.draft, in_focus, &mut yard.range, library) {
            yard.tab = TrialTab::Range;
        }
    }
    theme::card(ui, "charts", charts, |ui| {
        yard.charts.show(ui, &yard.draft, &yard.range.shot, &mut yard.editor.weapon);
    });
    intent = intent.or(trials(ui, right, yard, library));
    intent.or(dialogs::show(ui.ctx(), yard, library))
}

fn trials(ui: &mut Ui, mut rect: Rect, yard: &mut Yard, library: &Library) -> Option<Intent> {
    if yard.tab == TrialTab::Duels {
        let stops;
        (rect, stops) = stack(rect, 0.54 * rect.height());
        theme::card(ui, "stops", stops, |ui| {
            yard.charts.show_stops(ui, &yard.draft, &yard.range.shot)
        });
    }
    theme::card(ui, "trials", rect, |ui| {
        let tabs = [
            (TrialTab::Duels, "Duels"),
            (TrialTab::Even, "Make it even"),
            (TrialTab::Range, "Firing range"),
        ];
        if theme::tabs(ui, &mut yard.tab, tabs, |_| false) {
            yard.rest();
        }
        match yard.tab {
            TrialTab::Duels => match yard.duels.show(ui, &yard.draft, &mut yard.level, library) {
                Some(duels::RowClick::Add) => yard.dialog = Some(YardDialog::AddRival),
                Some(duels::RowClick::Even(rival)) => {
                    (yard.rival, yard.tab) = (rival, TrialTab::Even);
                    yard.rest();
                }
                None => {}
            },
            TrialTab::Even => {
                if yard.rival.show(ui, &yard.draft, library) {
                    yard.dialog = Some(YardDialog::PickRival { to_fight: false });
                }
                let fleet = yard.rival.fleet(&yard.draft, library);
                yard.even.show(ui, &mut yard.draft, &mut yard.level, fleet);
            }
            TrialTab::Range => {
                return yard.range.show(ui, &mut yard.draft).then_some(Intent::Referee);
            }
        }
        None
    })
}

fn split(rect: Rect, width: f32) -> (Rect, Rect) {
    let edge = (rect.left() + width).round();
    (rect.with_max_x(edge), rect.with_min_x(edge + GAP))
}

fn stack(rect: Rect, height: f32) -> (Rect, Rect) {
    let edge = (rect.top() + height).round();
    (rect.with_max_y(edge), rect.with_min_y(edge + GAP))
}
