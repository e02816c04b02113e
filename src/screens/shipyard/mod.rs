//! The shipyard: change a stat, and see at once what it does.
//!
//! Panels edit the [`Yard`] in place. Whatever touches a file or leaves the screen is an
//! [`Intent`], and whatever takes dice to answer is worked out in the background.

mod bar;
mod charts;
mod comparison;
mod dialogs;
mod draft;
mod duels;
mod editor;
mod even;
mod gallery;
mod intents;
mod range;
mod rival;
mod stage;
#[cfg(test)]
mod tests;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Rect, Ui},
};
use ironwake_content::{ClassEntry, Library, document::same_name};

use dialogs::Dialog;
use draft::Draft;
use intents::{Intent, Outcome};

use crate::{
    battle::session::{Origin, StartBattle},
    platform::{Content, UserFolder},
    settings::Settings,
    state::Screen,
    ui::{
        notices::Notices,
        theme::{self, GAP, palette},
    },
};

const FIRST_CLASS: &str = "vigilant";
/// The command line's default, so that both give the same figures.
const SEED: u64 = 1;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Shipyard), open_yard.run_if(not(resource_exists::<Yard>)))
        .add_systems(OnExit(Screen::Shipyard), |mut yard: ResMut<Yard>| yard.rest())
        .add_systems(
            EguiPrimaryContextPass,
            (follow_files.run_if(resource_changed::<Content>), show)
                .chain()
                .run_if(in_state(Screen::Shipyard)),
        );
}

/// It outlives the screen, so a design is still there after a battle.
#[derive(Resource)]
struct Yard {
    draft: Draft,
    /// Classes that were left with unsaved changes.
    shelved: Vec<Draft>,
    editor: editor::Editor,
    charts: charts::Charts,
    stage: stage::Showcase,
    trial: Trial,
    duels: duels::Duels,
    even: even::Even,
    range: range::Range,
    /// For "Make it even" and "Fight with it now".
    rival: rival::Rival,
    dialog: Option<Dialog>,
}

/// What the right-hand column shows.
#[derive(Clone, Copy, PartialEq)]
enum Trial {
    Duels,
    Even,
    Range,
}

fn open_yard(mut commands: Commands, content: Res<Content>) {
    commands.insert_resource(Yard::new(&content));
}

fn follow_files(mut yard: ResMut<Yard>, mut notices: ResMut<Notices>, content: Res<Content>) {
    yard.follow(&content).into_iter().for_each(|news| notices.inform(news));
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut yard: ResMut<Yard>,
    mut content: ResMut<Content>,
    mut notices: ResMut<Notices>,
    mut screen: ResMut<NextState<Screen>>,
    home: Res<UserFolder>,
    settings: Res<Settings>,
) -> Result {
    yard.stage.still = settings.reduced_motion;
    let Some(intent) = yard.show(&mut theme::root(contexts.ctx_mut()?), &content) else {
        return Ok(());
    };
    match intent.carry_out(&mut yard, &mut content.0, &home) {
        Ok(Outcome::Told(news)) => notices.inform(news),
        Ok(Outcome::Battle(game)) => commands.queue(StartBattle::new(*game, Origin::Shipyard)),
        Ok(Outcome::Left) => screen.set(Screen::Title),
        Err(refusal) => notices.warn(refusal),
    }
    Ok(())
}

impl Yard {
    fn new(library: &Library) -> Self {
        let first = library.class(FIRST_CLASS).unwrap_or(&library.classes()[0]);
        Self::around(Draft::open(first, library), library)
    }

    fn around(draft: Draft, library: &Library) -> Self {
        Self {
            shelved: Vec::new(),
            editor: default(),
            charts: default(),
            stage: default(),
            trial: Trial::Duels,
            duels: duels::Duels::new(&draft, library),
            even: default(),
            range: range::Range::new(&draft),
            rival: rival::Rival::nearest(&draft, library).swap_remove(0),
            dialog: None,
            draft,
        }
    }

    /// Turns to another class. Unsaved work is kept for when its class is opened again.
    fn open(&mut self, entry: &ClassEntry, library: &Library) {
        if same_name(self.draft.id(), &entry.id) {
            return;
        }
        let shelved = self.shelved.extract_if(.., |draft| same_name(draft.id(), &entry.id)).next();
        let mut draft = shelved.unwrap_or_else(|| Draft::open(entry, library));
        draft.set_rules(self.draft.design().rules);
        let old = std::mem::replace(self, Self::around(draft, library));
        (self.shelved, self.editor, self.trial) = (old.shelved, old.editor, old.trial);
        self.charts.shown = old.charts.shown;
        self.shelved.extend(Some(old.draft).filter(Draft::is_unsaved));
    }

    /// Takes up files that were edited elsewhere, and says so if the open class was one.
    fn follow(&mut self, library: &Library) -> Option<String> {
        self.shelved.iter_mut().for_each(|draft| _ = draft.follow(library));
        let had_work = self.draft.is_unsaved();
        let undo = if had_work { " Undo brings your unsaved changes back." } else { "" };
        self.draft.follow(library).then(|| format!("Reloaded {}.{undo}", self.draft.class().name))
    }

    /// Stops the work that nobody is looking at.
    fn rest(&mut self) {
        self.duels.rest();
        self.even.rest();
    }

    fn show(&mut self, ui: &mut Ui, library: &Library) -> Option<Intent> {
        ui.painter().rect_filled(ui.max_rect(), 0, palette::BACKGROUND);
        let (room, mut intent) = bar::show(ui, self, library);
        let (left, rest) = split(room, (0.23 * room.width()).clamp(284.0, 340.0));
        let (middle, right) = split(rest, 0.615 * rest.width());

        theme::card(ui, "editor", left, |ui| self.editor.show(ui, &mut self.draft));
        self.draft.settle(ui.ctx());
        self.range.keep_up(&self.draft);
        self.rival.keep_up(&self.draft, library);

        let (stage, charts) = stack(middle, 0.5 * room.height());
        let in_focus = self.editor.weapon_in_focus();
        if self.stage.show(ui, stage, &self.draft, in_focus, &mut self.range, library) {
            self.trial = Trial::Range;
        }
        theme::card(ui, "charts", charts, |ui| {
            self.charts.show(ui, &self.draft, &self.range.shot, &mut self.editor.weapon);
        });
        intent = intent.or(self.show_trials(ui, right, library));
        intent.or(dialogs::show(ui.ctx(), self, library))
    }

    fn show_trials(&mut self, ui: &mut Ui, mut rect: Rect, library: &Library) -> Option<Intent> {
        if self.trial == Trial::Duels {
            let stops;
            (rect, stops) = stack(rect, 0.54 * rect.height());
            theme::card(ui, "stops", stops, |ui| {
                self.charts.show_stops(ui, &self.draft, &self.range.shot)
            });
        }
        theme::card(ui, "trials", rect, |ui| {
            let tabs = [
                (Trial::Duels, "Duels"),
                (Trial::Even, "Make it even"),
                (Trial::Range, "Firing range"),
            ];
            if widgets::tabs(ui, &mut self.trial, tabs, |_| false) {
                self.rest();
            }
            match self.trial {
                Trial::Duels => match self.duels.show(ui, &self.draft, library) {
                    Some(duels::Request::Add) => self.dialog = Some(Dialog::AddRival),
                    Some(duels::Request::Even(rival)) => {
                        (self.rival, self.trial) = (rival, Trial::Even);
                        self.rest();
                    }
                    None => {}
                },
                Trial::Even => {
                    if self.rival.show(ui, &self.draft, library) {
                        self.dialog = Some(Dialog::PickRival { to_fight: false });
                    }
                    let fleet = self.rival.fleet(&self.draft, library);
                    self.even.show(ui, &mut self.draft, fleet);
                }
                Trial::Range => return self.range.show(ui),
            }
            None
        })
    }
}

fn split(rect: Rect, width: f32) -> (Rect, Rect) {
    let edge = (rect.left() + width).round();
    (rect.with_max_x(edge), rect.with_min_x(edge + GAP))
}

fn stack(rect: Rect, height: f32) -> (Rect, Rect) {
    let edge = (rect.top() + height).round();
    (rect.with_max_y(edge), rect.with_min_y(edge + GAP))
}
