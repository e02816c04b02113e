//! One button of the order bar: a name, a gain, a price, and what pressing it does.

use bevy_egui::egui::{
    Align, Align2, Id, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo, WidgetType,
    text::LayoutJob, vec2,
};
use ironwake_rules::{Order, Refusal, SpecialOrder};

use crate::{
    battle::hud::{choices::Manner, intent::Intent, opened::Submenu, selection::Selection},
    ui::theme::{self, palette},
};

/// Fine print shrinks through these sizes before it is cut short.
const FINE_PRINT: [f32; 4] = [11.5, 10.5, 9.5, 9.0];

#[derive(Clone)]
pub(super) struct Tile {
    pub(super) name: String,
    pub(super) gain: String,
    pub(super) price: String,
    pub(super) rule: String,
    pub(super) is_on: bool,
    /// It is the thing to do next.
    pub(super) leads: bool,
    /// Or why it cannot be pressed.
    pub(super) press: Result<Press, String>,
}

#[derive(Clone, PartialEq)]
pub(in crate::battle::hud) enum Press {
    Ask(Intent),
    /// The special order that the next move will carry.
    Maneuver(Option<SpecialOrder>),
    Manner(Manner),
    Plot(bool),
    Weapon(Option<usize>),
    Open(Submenu),
}

impl Press {
    pub(super) fn give(order: Order) -> Self {
        Self::Ask(Intent::Give(vec![order]))
    }
}

impl Tile {
    pub(super) fn new(name: impl Into<String>, press: Press) -> Self {
        let (gain, price, rule) = Default::default();
        Self { name: name.into(), gain, price, rule, is_on: false, leads: false, press: Ok(press) }
    }

    pub(super) fn terms(self, gain: impl Into<String>, price: impl Into<String>) -> Self {
        Self { gain: gain.into(), price: price.into(), ..self }
    }

    pub(super) fn rule(self, rule: impl Into<String>) -> Self {
        Self { rule: rule.into(), ..self }
    }

    pub(super) fn on_if(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    pub(super) fn unless(self, check: Result<(), Refusal>) -> Self {
        Self { press: check.map_err(|refusal| refusal.to_string()).and(self.press), ..self }
    }

    pub(super) fn carry_out(&self, selection: &mut Selection, intents: &mut Vec<Intent>) {
        let press = match self.press.clone() {
            Ok(press) => press,
            Err(refusal) => {
                return intents.push(Intent::Refused(format!("{}: {refusal}", self.name)));
            }
        };
        // The pumps are set by several presses, and stay open for them.
        let stays_open = selection.opened.submenu == Some(Submenu::Pumps);
        match press {
            Press::Open(submenu) => return selection.opened.toggle_submenu(submenu),
            Press::Ask(intent) if stays_open => return intents.push(intent),
            Press::Ask(intent) => intents.push(intent),
            Press::Maneuver(special) => selection.special = special,
            Press::Manner(manner) => selection.manner = manner,
            Press::Plot(plotting) => (selection.plotting, selection.picked) = (plotting, None),
            Press::Weapon(weapon) => (selection.weapon, selection.plotting) = (weapon, false),
        }
        selection.opened.submenu = None;
    }

    /// `key` is the digit that presses it just now.
    pub(super) fn show(&self, ui: &Ui, id: Id, rect: Rect, key: Option<usize>) -> Response {
        let response = ui.interact(rect, id, Sense::click());
        let (painter, is_allowed) = (ui.painter(), self.press.is_ok());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, is_allowed, self.is_on, &self.name)
        });
        let fill = match self.is_on {
            _ if !is_allowed => palette::PANEL,
            _ if self.leads => palette::BRASS,
            true => palette::RAISED.lerp_to_gamma(palette::BRASS, 0.16),
            false if response.hovered() => palette::HOVERED,
            false => palette::RAISED,
        };
        painter.rect(rect, 6, fill, theme::edge(&response, self.is_on), StrokeKind::Inside);

        let [title, good, faint] = match self.is_on {
            _ if !is_allowed => [palette::MUTED, palette::MUTED, palette::MUTED],
            _ if self.leads => [palette::BACKGROUND; 3],
            true => [palette::BRASS, palette::GOOD, palette::MUTED],
            false => [palette::TEXT, palette::GOOD, palette::MUTED],
        };
        let width = rect.width() - 5.0;
        let centered = |text: &str, font: fn(f32) -> _, sizes: &[f32], width, color, down: f32| {
            let mut tries =
                sizes.iter().map(|&size| theme::line(ui, text, font(size), color, width));
            let Some(galley) = tries.clone().find(|it| !it.elided).or(tries.next_back()) else {
                return;
            };
            let place = Align2::CENTER_CENTER
                .anchor_size(rect.center_top() + vec2(0.0, down), galley.size());
            painter.galley(place.min, galley, color);
        };
        centered(&self.name, theme::semibold, &[13.0, 12.0, 11.0], width - 12.0, title, 14.0);
        match &self.press {
            Ok(_) => {
                centered(&self.gain, theme::sans, &FINE_PRINT, width, good, 31.0);
                centered(&self.price, theme::sans, &FINE_PRINT, width, faint, 45.0);
            }
            Err(refusal) => {
                let mut job = LayoutJob::simple(refusal.clone(), theme::sans(9.5), faint, width);
                (job.halign, job.wrap.max_rows) = (Align::Center, 3);
                let galley = painter.layout_job(job);
                let top = rect.center_top() + vec2(0.0, 39.0 - galley.size().y / 2.0);
                painter.galley(top, galley, faint);
            }
        }
        if let Some(key) = key {
            let corner = rect.left_top() + vec2(4.0, 2.0);
            painter.text(corner, Align2::LEFT_TOP, key, theme::sans(9.0), faint);
        }
        response
    }
}
