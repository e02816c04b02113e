//! The tables of a class's damage system, to read and to change.

use bevy_egui::egui::{CollapsingHeader, RichText, Ui, vec2};
use ironwake_content::{Piece, SystemLine};
use ironwake_rules::{
    SheetTable,
    models::system::{System, SystemTable},
};

use crate::ui::{
    field::NumberField,
    theme::{self, palette},
};

const HEADING_WIDTH: f32 = 46.0;

/// `saved` is the system as the library has it, if it does.
pub(super) fn show(ui: &mut Ui, table: &mut SystemTable, saved: Option<&SystemTable>) {
    ui.add_space(4.0);
    theme::heading(ui, "Its rules");
    if !table.system().description.is_empty() {
        ui.label(theme::small(&table.system().description));
    }
    if let Some(saved) = saved.filter(|saved| saved.system() != table.system()) {
        let note = "These differ from the system's file. The class carries its own copy.";
        ui.label(theme::small(note).color(palette::BRASS));
        if ui.add(theme::button("Back to the file's rules")).clicked() {
            *table = saved.clone().with_stats_of(table);
        }
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        CollapsingHeader::new(theme::bold("Change its numbers"))
            .show_unindented(ui, |ui| numbers(ui, table));
        for (index, it) in table.passages().iter().enumerate() {
            let header = CollapsingHeader::new(&it.title).id_salt(index).default_open(index == 0);
            header.show_unindented(ui, |ui| passage(ui, it));
        }
    });
}

fn passage(ui: &mut Ui, passage: &SheetTable) {
    for [heading, rule] in &passage.rows {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(HEADING_WIDTH);
                ui.label(theme::small(heading).color(palette::BRASS));
            });
            ui.vertical(|ui| ui.label(theme::small(rule).color(palette::TEXT)));
        });
    }
    passage.notes.iter().for_each(|note| _ = ui.label(theme::small(note)));
    ui.add_space(3.0);
}

fn numbers(ui: &mut Ui, table: &mut SystemTable) {
    let (lines, refusal_id) = (SystemLine::all(table), ui.id().with("refusal"));
    let mut refusal: Option<(usize, String)> = ui.data(|data| data.get_temp(refusal_id)).flatten();
    for (index, line) in lines.iter().enumerate() {
        if !line.heading.is_empty()
            && index.checked_sub(1).is_none_or(|it| lines[it].heading != line.heading)
        {
            ui.add_space(3.0);
            theme::heading(ui, &line.heading[1..].join(" ").replace('_', " "));
        }
        if let Some(changed) = ui.push_id(index, |ui| pieces(ui, line, table)).inner {
            refusal = changed.map(|changed| *table = changed).err().map(|cause| (index, cause));
        }
        if let Some((_, cause)) = refusal.as_ref().filter(|it| it.0 == index) {
            ui.label(theme::small(format!("Not changed: {cause}.")).color(palette::BAD));
        }
    }
    if lines.is_empty() {
        ui.label(theme::small("All of its numbers are the stats above."));
    }
    ui.data_mut(|data| data.insert_temp(refusal_id, refusal));
    ui.add_space(4.0);
}

/// What comes of a number that was changed, if one was.
fn pieces(
    ui: &mut Ui,
    line: &SystemLine,
    table: &SystemTable,
) -> Option<Result<SystemTable, String>> {
    let mut changed = None;
    ui.horizontal_wrapped(|ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing, spacing.button_padding) = (vec2(3.0, 2.0), vec2(4.0, 0.0));
        spacing.interact_size = vec2(20.0, 18.0);
        ui.style_mut().override_font_id = Some(theme::sans(12.0));
        for piece in &line.pieces {
            match piece {
                Piece::Words(words) => _ = ui.label(RichText::new(words).color(palette::MUTED)),
                Piece::Number(number) => {
                    let mut value = i64::from(number.value);
                    ui.add(NumberField::new(&mut value, 0..=System::MAX_NUMBER, 0.1));
                    if let Some(value) = u32::try_from(value).ok().filter(|&it| it != number.value)
                    {
                        changed = Some(line.with_number(table, number, value));
                    }
                }
            }
        }
    });
    changed
}
