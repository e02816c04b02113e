//! The table of casualties, whose rows always add up.

use bevy_egui::egui::{Grid, RichText, Ui};
use ironwake_rules::CasualtyTable;

use super::{reset_button, table_name};
use crate::ui::{
    field::NumberField,
    theme::{self, palette::*},
};

const FATES: [&str; 4] = ["Dead", "Revivable", "Downed", "Uninjured"];
/// The column that takes up the slack.
const DOWNED: usize = 2;

pub(super) fn show(
    ui: &mut Ui,
    about: (&str, &str),
    table: &mut CasualtyTable,
    standard: &CasualtyTable,
) {
    let heading = ui.horizontal(|ui| {
        table_name(ui, about, table != standard);
        reset_button(ui, about.0, table != standard)
    });
    if heading.inner {
        *table = *standard;
    }
    ui.spacing_mut().button_padding.y = 1.0;
    Grid::new("casualties").min_col_width(60.0).min_row_height(20.0).spacing([8.0, 3.0]).show(
        ui,
        |ui| {
            ui.label(theme::small("Successes on CON"));
            for (successes, (row, base)) in table.iter().zip(standard).enumerate() {
                ui.label(theme::bold(successes.to_string()).color(if row == base {
                    TEXT
                } else {
                    BRASS
                }));
            }
            for (fate, name) in FATES.into_iter().enumerate() {
                ui.end_row();
                ui.label(name);
                for (successes, row) in table.iter_mut().enumerate() {
                    if fate == DOWNED {
                        ui.label(RichText::new(format!("{}%", row[fate])).color(MUTED))
                            .on_hover_text("All the rest");
                        continue;
                    }
                    let both = row[fate] + row[DOWNED];
                    let figure =
                        ui.add(NumberField::new(&mut row[fate], 0..=both, 0.3).suffix("%"));
                    ui.ctx().accesskit_node_builder(figure.id, |node| {
                        node.set_label(format!("{name} at {successes}"))
                    });
                    row[DOWNED] = both - row[fate];
                }
            }
        },
    );
}
