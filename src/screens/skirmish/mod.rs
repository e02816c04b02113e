//! The skirmish builder. Its panels read a [`Draft`] and push intents, and `carry_out` alone acts.

mod catalog;
mod deployment;
mod draft;
mod fleets;
mod odds;
mod terms;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align, Key, Layout, Margin, Modifiers, TextEdit, Ui},
};
use draft::{Draft, Edit};
use ironwake_content::{Library, limits};
use ironwake_host::Game;
use ironwake_rules::{Map, Player, Setup};
use odds::Odds;

use crate::{
    battle::{
        session::{Origin, Session, StartBattle},
        world::MapCamera,
    },
    platform::{Content, UserFolder, fresh_seed},
    state::Screen,
    ui::{
        notices::Notices,
        theme::{self, GAP},
    },
};

const CATALOG_WIDTH: f32 = 250.0;
const FLEETS_WIDTH: f32 = 296.0;
const TERMS_HEIGHT: f32 = 150.0;
const ODDS_HEIGHT: f32 = 92.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Skirmish), open)
        .add_systems(OnExit(Screen::Skirmish), odds::rest)
        .add_systems(
            EguiPrimaryContextPass,
            (
                follow_the_library.run_if(resource_changed::<Content>),
                show.pipe(carry_out),
                set_the_scene,
                odds::keep_playing,
            )
                .chain()
                .run_if(in_state(Screen::Skirmish)),
        );
}

/// It outlives the screen, so that a player comes back from the battle to the same fleets.
#[derive(Resource)]
struct Builder {
    /// One at sea and one in orbit, since no ship can be in both.
    drafts: [Draft; 2],
    in_orbit: bool,
    players: [Player; 2],
    /// What the fleets were drawn from.
    library: Library,
    odds: Odds,
    saved: Option<Arc<Setup>>,
    /// The map that the world under the panels shows.
    scene: Option<Map>,
}

#[derive(Debug, PartialEq)]
enum Intent {
    Edit(Edit),
    InOrbit(bool),
    Players([Player; 2]),
    Save,
    Fight,
    Back,
}

impl Builder {
    fn new(library: &Library, seed: u64) -> Self {
        Self {
            drafts: [false, true].map(|in_orbit| Draft::new(in_orbit, library, seed)),
            in_orbit: false,
            players: [Player::Human, Player::Ensign],
            library: library.clone(),
            odds: Odds::default(),
            saved: None,
            scene: None,
        }
    }

    fn draft(&self) -> &Draft {
        &self.drafts[usize::from(self.in_orbit)]
    }

    fn edit(&mut self, edit: Edit) -> Result<(), &'static str> {
        self.drafts[usize::from(self.in_orbit)].apply(edit, &self.library)
    }
}

fn open(mut commands: Commands, builder: Option<ResMut<Builder>>, content: Res<Content>) {
    match builder {
        Some(mut builder) => builder.scene = None,
        None => commands.insert_resource(Builder::new(&content, fresh_seed())),
    }
}

/// A class that was changed in the shipyard changes in the fleets too.
fn follow_the_library(mut builder: ResMut<Builder>, content: Res<Content>) {
    let before = std::mem::replace(&mut builder.library, content.0.clone());
    builder.drafts.iter_mut().for_each(|draft| draft.refit(&before, &content));
}

/// The water and the planets are those of a battle with no ships, which never runs.
fn set_the_scene(
    mut commands: Commands,
    mut builder: ResMut<Builder>,
    next_screen: Res<NextState<Screen>>,
) {
    let setup = builder.draft().setup();
    if builder.scene.as_ref() != Some(&setup.map) && matches!(*next_screen, NextState::Unchanged) {
        let empty = Setup { units: Vec::new(), ..Setup::clone(setup) };
        builder.scene = Some(empty.map.clone());
        commands.queue(StartBattle::new(
            Game::new(empty.into(), 0, [Player::Human; 2]),
            Origin::Backdrop,
        ));
    }
}

fn show(
    mut contexts: EguiContexts,
    builder: Res<Builder>,
    mut camera: ResMut<MapCamera>,
) -> Vec<Intent> {
    contexts
        .ctx_mut()
        .map_or_else(|_| Vec::new(), |ctx| panels(&mut theme::root(ctx), &builder, &mut camera))
}

fn panels(ui: &mut Ui, builder: &Builder, camera: &mut MapCamera) -> Vec<Intent> {
    let (draft, mut intents, mut edits) = (builder.draft(), Vec::new(), Vec::new());
    deployment::show(ui, draft, camera, &mut edits);
    let room = theme::bar(ui, "Skirmish builder", |ui| top_bar(ui, builder, &mut intents));
    let (left, rest) = room.split_left_right_at_x(room.left() + CATALOG_WIDTH);
    let (middle, right) = rest.split_left_right_at_x(room.right() - FLEETS_WIDTH);
    let middle = middle.with_min_x(middle.left() + GAP).with_max_x(middle.right() - GAP);
    let (chart, terms) = middle.split_top_bottom_at_y(room.bottom() - TERMS_HEIGHT);
    let (fleets, odds) = right.split_top_bottom_at_y(room.bottom() - ODDS_HEIGHT);

    camera.clear = deployment::strip(ui, chart, draft, &mut edits);
    camera.frame_map(&draft.setup().map);
    theme::card(ui, "catalog", left, |ui| catalog::show(ui, draft, &builder.library, &mut edits));
    theme::card(ui, "terms", terms, |ui| terms::show(ui, draft, &builder.library, &mut edits));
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
        name_field(ui, &draft.skirmish().name, "The battle's name", 220.0)
            .map(Edit::Name)
            .map(Intent::Edit),
    );

    let pressed = |ui: &Ui, modifiers, key| {
        !is_typing(ui) && ui.input_mut(|input| input.consume_key(modifiers, key))
    };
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
        let undo = ui.add_enabled(draft.can_undo(), theme::button("Undo"));
        let why_not = draft.flaw().unwrap_or("It is saved as it stands.");
        let chosen = [
            (fight.on_disabled_hover_text(why_not).clicked(), Intent::Fight),
            (save.on_disabled_hover_text(why_not).clicked(), Intent::Save),
            (undo.clicked() || pressed(ui, Modifiers::COMMAND, Key::Z), Intent::Edit(Edit::Undo)),
            (ui.add(theme::button("Back")).clicked(), Intent::Back),
        ];
        intents.extend(chosen.into_iter().filter_map(|(chosen, intent)| chosen.then_some(intent)));
    });
    if pressed(ui, Modifiers::NONE, Key::Escape) {
        intents.push(if draft.selected.is_some() {
            Intent::Edit(Edit::Select(None))
        } else {
            Intent::Back
        });
    }
}

/// Whether keys are for a text field or an open list. Escape has already taken a field's focus.
fn is_typing(ui: &Ui) -> bool {
    let (id, now) = ("typed in".into(), ui.ctx().cumulative_frame_nr());
    if ui.ctx().text_edit_focused() || ui.ctx().any_popup_open() {
        ui.data_mut(|data| data.insert_temp(id, now));
    }
    ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|then| now <= then + 1)
}

/// Gives the new name if the player has changed it.
fn name_field(ui: &mut Ui, name: &str, hint: &str, width: f32) -> Option<String> {
    let mut name = name.to_owned();
    let field = TextEdit::singleline(&mut name)
        .id_salt(hint)
        .hint_text(hint)
        .char_limit(limits::NAME_LENGTH);
    ui.add(field.font(theme::semibold(13.5)).margin(Margin::symmetric(7, 4)).desired_width(width))
        .changed()
        .then_some(name)
}

fn carry_out(
    In(intents): In<Vec<Intent>>,
    mut commands: Commands,
    mut builder: ResMut<Builder>,
    mut content: ResMut<Content>,
    mut notices: ResMut<Notices>,
    mut screen: ResMut<NextState<Screen>>,
    home: Res<UserFolder>,
) {
    for intent in intents {
        let setup = Arc::clone(builder.draft().setup());
        match intent {
            Intent::Edit(edit) => {
                builder.edit(edit).unwrap_or_else(|refusal| notices.warn(refusal))
            }
            Intent::InOrbit(in_orbit) => builder.in_orbit = in_orbit,
            Intent::Players(players) => builder.players = players,
            Intent::Save => match home.save_scenario(&setup) {
                Ok(path) => {
                    notices.inform(format!(
                        "Saved as {}. It is in the Battle menu too.",
                        path.display()
                    ));
                    (builder.saved, content.0) = (Some(setup), Library::load(&home));
                }
                Err(problem) => notices.warn(problem),
            },
            Intent::Fight => match builder.draft().flaw() {
                Some(flaw) => notices.warn(flaw),
                None => commands.queue(StartBattle::new(
                    Game::new(setup, fresh_seed(), builder.players),
                    Origin::Builder,
                )),
            },
            Intent::Back => {
                // With no session, the title screen starts a battle of its own at once.
                commands.remove_resource::<Session>();
                screen.set(Screen::Title);
            }
        }
    }
}
