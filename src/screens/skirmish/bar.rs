//! The bar across the top.

use bevy_egui::egui::{Align, Key, Layout, Modifiers, Ui};
use ironwake_rules::Player;

use super::{
    builder::{Builder, FileAction, Intent},
    controls::{BuilderDialog, Controls, Tool},
    edit::Edit,
};
use crate::{
    platform::fresh_seed,
    ui::{field::shortcut, history::HistoryStep, print, theme},
};

pub(super) fn show(
    ui: &mut Ui,
    builder: &Builder,
    controls: &mut Controls,
    intents: &mut Vec<Intent>,
) {
    let mut in_orbit = builder.in_orbit;
    if theme::choice(ui, &mut in_orbit, [(false, "At sea"), (true, "In orbit")]) {
        intents.push(Intent::InOrbit(in_orbit));
        controls.tool = Tool::Move;
    }
    ui.add_space(6.0);
    ui.spacing_mut().item_spacing.x = 6.0;
    let random = ui.add(theme::button("Random")).on_hover_text("A new map, and two equal fleets.");
    intents.extend(random.clicked().then(|| Intent::File(FileAction::Random(fresh_seed()))));
    let blank = ui.add(theme::button("Blank")).on_hover_text("An empty map to draw on.");
    intents.extend(blank.clicked().then_some(Intent::File(FileAction::Blank)));
    let open = ui.add(theme::button("Open")).on_hover_text(theme::shortcut_name(ui.ctx(), Key::O));
    if open.clicked() || shortcut(ui, Modifiers::COMMAND, Key::O) {
        intents.push(Intent::File(FileAction::Browse));
    }
    saving(ui, builder, controls, intents);
    let paper =
        ui.add_enabled_ui(builder.draft().flaw().is_none(), |ui| print::button(ui, "Print"));
    intents.extend(paper.inner.map(Intent::Print));

    intents.extend(HistoryStep::pressed(ui).map(Edit::Step).map(Intent::Edit));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let draft = builder.draft();
        let fight = if builder.players.contains(&Player::Human) { "Fight" } else { "Watch" };
        let fight = theme::primary(fight).min_size([96.0, 30.0].into());
        let fight = ui.add_enabled(draft.flaw().is_none(), fight);
        let fight = fight.on_disabled_hover_text(draft.flaw().unwrap_or_default());
        intents.extend(fight.clicked().then_some(Intent::Fight));
        for (step, name) in [(HistoryStep::Redo, "Redo"), (HistoryStep::Undo, "Undo")] {
            let button = ui.add_enabled(draft.can_take(step), theme::button(name));
            intents.extend(button.clicked().then_some(Intent::Edit(Edit::Step(step))));
        }
        intents.extend(ui.add(theme::button("Back")).clicked().then_some(Intent::Back));
    });
}

fn saving(ui: &mut Ui, builder: &Builder, controls: &mut Controls, intents: &mut Vec<Intent>) {
    let draft = builder.draft();
    let is_saved = draft.has_own_file() && draft.is_as_saved();
    let why_not = draft.flaw().or(is_saved.then_some("It is saved as it stands."));
    let save = ui.add_enabled(why_not.is_none(), theme::button("Save"));
    let save = save.on_hover_text(theme::shortcut_name(ui.ctx(), Key::S));
    let save = save.on_disabled_hover_text(why_not.unwrap_or_default()).clicked()
        || (shortcut(ui, Modifiers::COMMAND, Key::S) && why_not.is_none());
    let save_as = ui.add_enabled(draft.flaw().is_none(), theme::button("Save as"));
    let save_as = save_as.on_hover_text("A new file, under a name of your choice.");
    if save_as.on_disabled_hover_text(why_not.unwrap_or_default()).clicked()
        || (save && !draft.has_own_file())
    {
        controls.dialog = Some(BuilderDialog::SaveAs(draft.setup().name.clone()));
    } else if save {
        intents.push(Intent::File(FileAction::Save));
    }
}
