//! Where each panel goes, and the bar across the top.

use bevy_egui::egui::{Align, Key, Layout, Modifiers, Ui};
use ironwake_rules::Player;

use super::{
    builder::{Builder, Intent},
    catalog, deployment,
    draft::Edit,
    fleets,
    name_field::name_field,
    options,
};
use crate::{
    battle::world::MapCamera,
    ui::{
        field::shortcut,
        history::Step,
        theme::{self, GAP},
    },
};

const CATALOG_WIDTH: f32 = 250.0;
const FLEETS_WIDTH: f32 = 296.0;
const OPTIONS_HEIGHT: f32 = 150.0;
const ODDS_HEIGHT: f32 = 92.0;

pub(super) fn show(ui: &mut Ui, builder: &Builder, camera: &mut MapCamera) -> Vec<Intent> {
    let (draft, mut intents, mut edits) = (builder.draft(), Vec::new(), Vec::new());
    deployment::show(ui, draft, camera, &mut edits);
    let room = theme::bar(ui, "Skirmish builder", |ui| top_bar(ui, builder, &mut intents));
    let (left, rest) = room.split_left_right_at_x(room.left() + CATALOG_WIDTH);
    let (middle, right) = rest.split_left_right_at_x(room.right() - FLEETS_WIDTH);
    let middle = middle.with_min_x(middle.left() + GAP).with_max_x(middle.right() - GAP);
    let (chart, options) = middle.split_top_bottom_at_y(room.bottom() - OPTIONS_HEIGHT);
    let (fleets, odds) = right.split_top_bottom_at_y(room.bottom() - ODDS_HEIGHT);

    camera.clear = deployment::strip(ui, chart, draft, &mut edits);
    camera.frame_map(&draft.setup().map);
    theme::card(ui, "catalog", left, |ui| catalog::show(ui, draft, &builder.library, &mut edits));
    theme::card(ui, "options", options, |ui| {
        options::show(ui, draft, &builder.library, &mut edits)
    });
    let mut players = builder.players;
    fleets::show(ui, fleets.with_max_y(fleets.bottom() - GAP), draft, &mut players, &mut edits);
    theme::card(ui, "odds", odds, |ui| builder.odds.show(ui, draft));

    intents.extend((players != builder.players).then_some(Intent::Players(players)));
    // The edits go first: they name ships of the draft that was shown.
    edits.into_iter().map(Intent::Edit).chain(intents).collect()
}

fn top_bar(ui: &mut Ui, builder: &Builder, intents: &mut Vec<Intent>) {
    let (draft, mut in_orbit) = (builder.draft(), builder.in_orbit);
    if theme::choice(ui, &mut in_orbit, [(false, "At sea"), (true, "In orbit")]) {
        intents.push(Intent::InOrbit(in_orbit));
    }
    ui.add_space(6.0);
    intents.extend(
        name_field(ui, &draft.setup().name, "The battle's name", 220.0)
            .map(Edit::Name)
            .map(Intent::Edit),
    );

    intents.extend(Step::pressed(ui).map(Edit::Step).map(Intent::Edit));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let fight = if builder.players.contains(&Player::Human) { "Fight" } else { "Watch" };
        let fight = ui.add_enabled(
            draft.flaw().is_none(),
            theme::primary(fight).min_size([96.0, 30.0].into()),
        );
        let is_saved = builder.saved.as_ref() == Some(draft.setup());
        let save =
            ui.add_enabled(draft.flaw().is_none() && !is_saved, theme::button("Save as scenario"));
        let save = save
            .on_hover_text("One file that carries your own classes with it, to send to a friend.");
        let [redo, undo] = [(Step::Redo, "Redo"), (Step::Undo, "Undo")]
            .map(|(step, name)| ui.add_enabled(draft.can_take(step), theme::button(name)));
        let why_not = draft.flaw().unwrap_or("It is saved as it stands.");
        let chosen = [
            (fight.on_disabled_hover_text(why_not).clicked(), Intent::Fight),
            (save.on_disabled_hover_text(why_not).clicked(), Intent::Save),
            (redo.clicked(), Intent::Edit(Edit::Step(Step::Redo))),
            (undo.clicked(), Intent::Edit(Edit::Step(Step::Undo))),
            (ui.add(theme::button("Back")).clicked(), Intent::Back),
        ];
        intents.extend(chosen.into_iter().filter_map(|(chosen, intent)| chosen.then_some(intent)));
    });
    if shortcut(ui, Modifiers::NONE, Key::Escape) {
        intents.push(if draft.selected.is_some() {
            Intent::Edit(Edit::Select(None))
        } else {
            Intent::Back
        });
    }
}
