//! The ship itself, on its own element, with its cost, its reach and the hits that it has taken.

mod damage;
mod reach;
mod scenery;

use bevy_egui::egui::{
    Align2, Color32, Label, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};
use ironwake_content::{Library, points, untested};
use ironwake_report::{
    drawing::draw,
    narration::{kind_name, status_name},
};
use ironwake_rules::{Layer, Side, Status};

use super::{draft::Draft, range::RangePanel};
use crate::{
    battle::world::Signs,
    ui::theme::{self, palette::*},
};

/// The length of the longest ship, in hexes. Smaller ones are shown smaller, though not to scale.
const LONGEST: f32 = 1.45;
const DOUBTS_TOLD: usize = 6;

#[derive(Default)]
pub(super) struct Showcase {
    /// The player has asked for reduced motion.
    pub(super) still: bool,
    scenery: scenery::Scenery,
    reach: reach::ArcDiagram,
}

impl Showcase {
    /// Returns whether the ship was fired at.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        draft: &mut Draft,
        weapon: Option<usize>,
        range: &mut RangePanel,
        library: &Library,
    ) -> bool {
        let mut ui = ui.new_child(UiBuilder::new().id_salt("showcase").max_rect(rect.shrink(12.0)));
        ui.shrink_clip_rect(rect);
        let now = ui.input(|input| input.time);
        let time = if self.still { 0.0 } else { (now % 3600.0) as f32 };
        self.scenery.paint(ui.painter(), rect, draft.class().kind, time);
        ui.painter().rect_stroke(rect, 8, Stroke::new(1.0, LINE), StrokeKind::Inside);

        let middle = ui.max_rect().with_min_y(rect.top() + 54.0).with_max_y(rect.bottom() - 48.0);
        let chart_width = if draft.class().is_armed() {
            (0.37 * middle.width()).min(middle.height() + 20.0)
        } else {
            0.0
        };
        let (room, chart) = middle.split_left_right_at_x(middle.right() - chart_width);
        let since_hit = if self.still { f32::INFINITY } else { (now - range.hit_at) as f32 };
        ship(&ui, room.shrink2(vec2(10.0, 0.0)), draft, range, time, since_hit);
        self.reach.show(&mut ui, chart.with_max_y(rect.bottom() - 12.0), draft.design(), weapon);
        caption(&mut ui, draft);
        let mut fired = false;
        theme::footer(&mut ui, 30.0, |ui| fired = range.show_trigger(ui, draft, library));
        fired
    }
}

fn caption(ui: &mut Ui, draft: &Draft) {
    let (class, [was, cost]) =
        (draft.class(), draft.compared().map(|it| points(&it.class, &it.rules)));
    let doubts = untested(class, draft.rules());
    ui.spacing_mut().item_spacing.y = 0.0;
    theme::labeled(ui, theme::title(&class.name, 26.0), 26.0, |ui| {
        let price = if cost == was {
            theme::bold(format!("{cost} points"))
        } else {
            theme::bold(format!("{was} → {cost} points")).color(BRASS)
        };
        ui.add(Label::new(price.size(15.0)).sense(Sense::hover()))
            .on_hover_text("What it costs in a fleet, from how long it lasts and what it does by gun, ram and boarding");
    });
    let kind =
        theme::capitalized(&format!("{} {}", class.size, kind_name(class.kind).to_lowercase()));
    let about = if class.role.is_empty() { kind } else { format!("{} · {kind}", class.role) };
    theme::labeled(ui, theme::small(about).color(TEXT.gamma_multiply(0.75)), 16.0, |ui| {
        if !doubts.is_empty() {
            let warning = theme::small("⚠ Untested price").color(BRASS);
            ui.add(Label::new(warning).sense(Sense::hover()))
                .on_hover_ui(|ui| explain(ui, &doubts));
        }
    });
}

fn explain(ui: &mut Ui, doubts: &[String]) {
    ui.label(
        "The price was not tested in battle on a design like this one, so trust the duels over it.",
    );
    doubts
        .iter()
        .take(DOUBTS_TOLD)
        .for_each(|doubt| _ = ui.label(theme::small(format!("• {doubt}."))));
    if doubts.len() > DOUBTS_TOLD {
        ui.label(theme::small(format!("And {} more.", doubts.len() - DOUBTS_TOLD)));
    }
}

fn ship(ui: &Ui, room: Rect, draft: &Draft, range: &RangePanel, time: f32, since_hit: f32) {
    let (painter, class, state) = (ui.painter(), draft.class(), range.ship());
    let drawing = draw(class);
    let shown_length = (drawing.length * LONGEST).sqrt().max(drawing.length);
    let scale = (room.width() / shown_length).min(room.height() / drawing.beam);
    let signs = Signs::of(state, &class.info(draft.rules()), &drawing);

    let adrift = if class.kind.is_ashore() { 0.0 } else { 1.0 };
    let jolt = 6.0 * (-7.0 * since_hit).exp() * (45.0 * since_hit.min(9.0)).sin();
    let center = room.center() + vec2(0.0, adrift * 1.5 * (0.9 * time).sin() + jolt);
    let angle = adrift * 0.012 * (0.7 * time).sin() + 0.1 * signs.flooding;
    let tint = match state.status() {
        Status::Sunk => Color32::from_rgb(50, 110, 140).gamma_multiply(0.45),
        status if status.is_lost() => Color32::from_gray(105),
        _ => Color32::WHITE.lerp_to_gamma(Color32::from_rgb(110, 160, 195), signs.flooding),
    };
    if class.kind.floats() && state.status() != Status::Sunk {
        scenery::wash(painter, center, angle, &drawing, scale, time);
    }
    let height = if class.kind.layer() == Layer::Air { 16.0 } else { 3.0 };
    theme::paint_ship(
        painter,
        class,
        Side::Blue,
        center + vec2(0.6, 1.0) * height,
        scale,
        angle,
        Color32::from_black_alpha(tint.a() / 4),
    );
    theme::paint_ship(painter, class, Side::Blue, center, scale, angle, tint);

    if state.status() != Status::Sunk {
        for &(at, severity) in &signs.fires {
            damage::fire(painter, center + vec2(at.x, -at.y) * scale, severity, time);
        }
    }
    let hits = range.drill().rounds.len() as f32;
    damage::burst(
        painter,
        center + vec2(0.3 * (2.4 * hits).sin() * drawing.length * scale, 0.0),
        since_hit,
    );
    if state.status() != Status::Active {
        let words = status_name(state.status());
        let text = painter.layout_no_wrap(words.into(), theme::semibold(14.0), BAD);
        let plate =
            Align2::CENTER_BOTTOM.anchor_size(room.center_bottom() - vec2(0.0, 6.0), text.size());
        painter.rect_filled(plate.expand2(vec2(10.0, 4.0)), 5, PANEL);
        painter.galley(plate.min, text, BAD);
    }
}
