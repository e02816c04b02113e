//! A roll table as a bar of faces, whose bands are dragged.

use bevy_egui::egui::{Color32, CursorIcon, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use ironwake_rules::{DiceExpr, Faces, RollTable};

use super::{reset_button, table_name};
use crate::ui::{
    field::NumberField,
    theme::{self, palette::*},
};

const BAR_HEIGHT: f32 = 26.0;
const GRIP: f32 = 12.0;
const COLORS: [Color32; 6] = [BLUE, GOOD, SAND, BAD, ORANGE, MUTED];

/// A row and its highest face. It has no faces if that is the highest of the band before.
#[derive(Clone, Copy, PartialEq)]
struct Band {
    row: usize,
    last: i32,
}

struct Bar {
    bands: Vec<Band>,
    /// The faces that a band must keep. Only rows in their usual order can close and open again.
    least: i32,
}

impl Bar {
    fn of(table: &RollTable<usize>, rows: usize) -> Self {
        let bands: Vec<_> =
            table.bands().iter().map(|&(faces, row)| Band { row, last: faces.to }).collect();
        if !bands.is_sorted_by(|a, b| a.row < b.row) {
            return Self { bands, least: 1 };
        }
        let last = |row| bands.iter().rfind(|it| it.row <= row).map_or(0, |it| it.last);
        Self { bands: (0..rows).map(|row| Band { row, last: last(row) }).collect(), least: 0 }
    }

    fn sides(&self) -> i32 {
        self.bands.last().map_or(1, |band| band.last)
    }

    fn faces(&self, index: usize) -> Faces {
        let before = index.checked_sub(1).map_or(0, |it| self.bands[it].last);
        Faces { from: before + 1, to: self.bands[index].last }
    }

    /// What a band's highest face can be. The last band's is the die.
    fn room(&self, index: usize) -> std::ops::RangeInclusive<i32> {
        let least = self.faces(index).from - 1 + self.least;
        match self.bands.get(index + 1) {
            Some(next) => least..=next.last - self.least,
            None => least.max(1)..=DiceExpr::MAX_SIDES.cast_signed(),
        }
    }

    fn table(&self) -> Option<RollTable<usize>> {
        let bands =
            self.bands.iter().enumerate().map(|(index, band)| (self.faces(index), band.row));
        RollTable::new(bands.filter(|(faces, _)| faces.from <= faces.to)).ok()
    }
}

/// Returns the table if it was changed. `rows` are each a key and a name.
pub(super) fn show(
    ui: &mut Ui,
    about: (&str, &str),
    rows: &[(&str, &str)],
    table: &RollTable<usize>,
    standard: &RollTable<usize>,
) -> Option<RollTable<usize>> {
    let mut bar = Bar::of(table, rows.len());
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 18.0;
    let is_reset = ui.horizontal(|ui| {
        table_name(ui, about, table != standard);
        ui.label(theme::small(format!("on a d{} · drag an edge", bar.sides())));
        reset_button(ui, about.0, table != standard)
    });
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), BAR_HEIGHT), Sense::hover());
    paint(ui, rect, &bar, rows);
    grips(ui, rect, &mut bar, rows);
    figures(ui, &mut bar, rows);
    if is_reset.inner { Some(standard.clone()) } else { bar.table().filter(|it| it != table) }
}

fn edge(rect: Rect, bar: &Bar, face: i32) -> f32 {
    rect.left() + rect.width() * face as f32 / bar.sides() as f32
}

fn paint(ui: &Ui, rect: Rect, bar: &Bar, rows: &[(&str, &str)]) {
    for (index, band) in bar.bands.iter().enumerate() {
        let (faces, color) = (bar.faces(index), COLORS[band.row % COLORS.len()]);
        let span =
            rect.with_min_x(edge(rect, bar, faces.from - 1)).with_max_x(edge(rect, bar, faces.to));
        let painter = ui.painter_at(span);
        painter.rect_filled(span.shrink2(vec2(1.0, 0.0)), 4, RAISED.lerp_to_gamma(color, 0.38));
        for face in (faces.from..faces.to).filter(|_| bar.sides() <= 40) {
            painter.vline(edge(rect, bar, face), span.bottom() - 4.0..=span.bottom(), (1.0, color));
        }
        let whole = rows[band.row].1;
        let names = [whole, whole.split(' ').next().unwrap_or(whole), &whole[..1]];
        let mut names =
            names.iter().map(|&it| painter.layout_no_wrap(it.into(), theme::semibold(11.5), TEXT));
        if let Some(name) = names.find(|it| it.size().x < span.width() - GRIP) {
            painter.galley(span.center() - name.size() / 2.0 - vec2(0.0, 1.0), name, TEXT);
        }
    }
}

fn grips(ui: &Ui, rect: Rect, bar: &mut Bar, rows: &[(&str, &str)]) {
    for index in 0..bar.bands.len() - 1 {
        let Band { row, last } = bar.bands[index];
        // The edges of a closed band stand side by side, so that either can be taken.
        let twins = |bands: &[Band]| bands.iter().filter(|it| it.last == last).count() as f32;
        let aside = twins(&bar.bands[..index]) - twins(&bar.bands[index + 1..bar.bands.len() - 1]);
        let x = rect.x_range().shrink(GRIP / 2.0).clamp(edge(rect, bar, last)) + aside * GRIP / 2.0;
        let grip = Rect::from_center_size(pos2(x, rect.center().y), vec2(GRIP, rect.height()));
        let response = ui.interact(grip, ui.id().with(("edge", index)), Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::slider(true, last.into(), format!("Edge after {}", rows[row].1))
        });
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) {
            let (face, room) =
                ((pointer.x - rect.left()) / rect.width() * bar.sides() as f32, bar.room(index));
            bar.bands[index].last = (face.round() as i32).clamp(*room.start(), *room.end());
        }
        let color = if response.hovered() || response.dragged() { BRASS } else { TEXT };
        let handle = grip.shrink2(vec2(3.5, 3.0));
        ui.painter().rect(
            handle,
            2,
            color,
            Stroke::new(1.0, PANEL),
            bevy_egui::egui::StrokeKind::Outside,
        );
        response.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
    }
}

/// Each band's faces, whose highest can be typed.
fn figures(ui: &mut Ui, bar: &mut Bar, rows: &[(&str, &str)]) {
    ui.horizontal_wrapped(|ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.x, spacing.button_padding, spacing.interact_size.x) =
            (2.0, vec2(3.0, 0.0), 22.0);
        for index in 0..bar.bands.len() {
            let (faces, room, row) = (bar.faces(index), bar.room(index), bar.bands[index].row);
            let name = rows[row].1.split(' ').next().unwrap_or_default();
            let from =
                if faces.from <= faces.to { format!("{}–", faces.from) } else { "never:".into() };
            ui.label(theme::small(format!("{name} {from}")).color(COLORS[row % COLORS.len()]));
            let figure = ui.add(NumberField::new(&mut bar.bands[index].last, room, 0.08));
            let label = format!("Highest face of {}", rows[row].1);
            ui.ctx().accesskit_node_builder(figure.id, |node| node.set_label(label));
            ui.add_space(9.0);
        }
    });
}
