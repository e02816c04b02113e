//! The title screen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Color32, Mesh, RichText, Ui, UiBuilder, vec2},
};
use ironwake_campaign::{SavedVoyage, Stage};
use ironwake_content::Progress;
use ironwake_host::{Game, SavedGames};

use crate::{
    battle::{
        lineup::{SOLO, ToResume},
        session::{Origin, StartBattle},
        world::MapCamera,
    },
    platform::{Content, UserFolder, fresh_seed, machine},
    state::{Dialog, Screen},
    ui::{
        notices::Notices,
        theme::{self, palette},
    },
};

const MENU_WIDTH: f32 = 290.0;
const SHADE_WIDTH: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unfinished>()
        .add_systems(Startup, look_for_unfinished)
        .add_systems(OnEnter(Screen::Title), look_for_unfinished)
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Title)));
}

#[derive(Resource, Default)]
struct Unfinished {
    /// What Continue would open.
    battle: Option<String>,
    /// The file, if that is a voyage.
    voyage: Option<PathBuf>,
    progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Intent {
    Continue,
    Lesson,
    Go(Screen),
    Open(Dialog),
    Quit,
}

fn look_for_unfinished(home: Res<UserFolder>, mut unfinished: ResMut<Unfinished>) {
    let newest = SavedGames(&home).unfinished().next();
    let voyage = SavedVoyage::all_in(&home).into_iter().find_map(|it| {
        let summary = it.summary.ok().filter(|it| !matches!(it.stage, Stage::Won | Stage::Lost))?;
        Some((
            it.path,
            format!("{}, battle {} of {}", summary.campaign, summary.battle, summary.battles),
        ))
    });
    let written = |path: &Path| {
        let extension = path.extension()?.to_str()?;
        home.list_newest_first(&home.saves(), extension)
            .into_iter()
            .find(|it| it.0 == path)
            .map(|it| it.1)
    };
    let is_newer = |path: &Path| newest.as_ref().is_none_or(|it| written(path) > written(&it.0));
    (unfinished.voyage, unfinished.battle) = match voyage.filter(|it| is_newer(&it.0)) {
        Some((path, words)) => (Some(path), Some(words)),
        None => (None, newest.map(|(_, it)| format!("{}, round {}", it.scenario, it.round))),
    };
    // The battle list tells of a record that cannot be read.
    unfinished.progress = Progress::read(&home).unwrap_or_default();
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut notices: ResMut<Notices>,
    mut camera: ResMut<MapCamera>,
    unfinished: Res<Unfinished>,
    content: Res<Content>,
    home: Res<UserFolder>,
) -> Result {
    let mut ui = theme::root(contexts.ctx_mut()?);
    camera.clear = ui.max_rect().with_min_x(0.75 * SHADE_WIDTH);

    let lesson = unfinished.progress.next(&content, true);
    let lessons = match lesson {
        Some(_) if unfinished.progress == default() => "Start here: a few minutes each".to_owned(),
        Some(next) => format!("Next: {}", next.setup.name),
        None => "All passed. Play any again".to_owned(),
    };
    let leading = match unfinished.battle {
        Some(_) => Intent::Continue,
        None if unfinished.progress == default() => Intent::Lesson,
        None => Intent::Go(Screen::Scenarios),
    };
    match title(&mut ui, unfinished.battle.as_deref(), &lessons, leading) {
        Some(Intent::Continue) if let Some(path) = &unfinished.voyage => {
            commands.insert_resource(ToResume(path.clone()));
            screen.set(Screen::Campaign);
        }
        Some(Intent::Continue) => {
            for (path, _) in SavedGames(&home).unfinished() {
                match Game::load(&home, &path) {
                    Ok(game) => {
                        commands.queue(StartBattle::resume(game, path));
                        break;
                    }
                    Err(problem) => notices.warn(problem),
                }
            }
        }
        Some(Intent::Lesson) => match lesson {
            Some(next) => {
                let game = Game::new(next.setup.clone(), fresh_seed(), SOLO);
                commands.queue(StartBattle::new(game, Origin::Skirmish));
            }
            None => screen.set(Screen::Scenarios),
        },
        Some(Intent::Go(next)) => screen.set(next),
        Some(Intent::Open(next)) => dialog.set(next),
        Some(Intent::Quit) => _ = commands.write_message(AppExit::Success),
        None => {}
    }
    Ok(())
}

fn title(ui: &mut Ui, unfinished: Option<&str>, lessons: &str, leading: Intent) -> Option<Intent> {
    let window = ui.max_rect();
    shade(ui, window.with_max_x(SHADE_WIDTH));
    let column = egui::Rect::from_center_size(
        egui::pos2(64.0 + MENU_WIDTH / 2.0, window.center().y),
        vec2(MENU_WIDTH, 590.0),
    );
    let mut ui = ui.new_child(UiBuilder::new().max_rect(column));
    ui.label(theme::title("Ironwake", 76.0));
    ui.add_space(-10.0);
    ui.label(RichText::new("Naval battles with no health bars").size(16.0).color(palette::BRASS));
    ui.add_space(22.0);

    let items = [
        unfinished.map(|what| (Intent::Continue, "Continue", what)),
        Some((
            Intent::Go(Screen::Scenarios),
            "Battle",
            "Against the AI, or a friend here or by a link",
        )),
        Some((Intent::Lesson, "Lessons", lessons)),
        Some((Intent::Go(Screen::Campaign), "Campaign", "Linked battles, where damage lasts")),
        Some((Intent::Go(Screen::Shipyard), "Shipyard", "Change a stat and see what it does")),
        Some((Intent::Go(Screen::Skirmish), "Skirmish builder", "Your own map and fleets")),
        Some((Intent::Go(Screen::Referee), "Referee", "Keep the damage for a fight on your table")),
    ];
    let mut intent = None;
    for (item, name, about) in items.into_iter().flatten() {
        let tile = theme::tile(&mut ui, name, 48.0, item == leading, |ui| {
            ui.add_space(1.0);
            ui.label(theme::bold(name).size(15.0));
            ui.label(theme::small(about));
        });
        intent = intent.or(tile.clicked().then_some(item));
    }
    ui.add_space(6.0);
    let files = vec![
        (Intent::Go(Screen::Load), "Saves and replays"),
        (Intent::Go(Screen::Files), "Files and links"),
    ];
    let mut others =
        vec![(Intent::Open(Dialog::Rules), "Rules"), (Intent::Open(Dialog::Settings), "Settings")];
    others.extend(machine::CAN_QUIT.then_some((Intent::Quit, "Quit")));
    for row in [files, others] {
        ui.columns(row.len(), |columns| {
            for (ui, (item, name)) in columns.iter_mut().zip(row) {
                let button = ui.add_sized([ui.available_width(), 32.0], theme::button(name));
                intent = intent.or(button.clicked().then_some(item));
            }
        });
    }
    intent
}

/// Darkens the battle behind the menu, fading out to the right.
fn shade(ui: &Ui, rect: egui::Rect) {
    const STEPS: u32 = 12;
    let mut mesh = Mesh::default();
    for step in 0..=STEPS {
        let across = step as f32 / STEPS as f32;
        let color = palette::BACKGROUND.gamma_multiply(0.92).lerp_to_gamma(
            Color32::TRANSPARENT,
            EaseFunction::SmoothStep.sample_clamped(1.8 * across - 0.8),
        );
        [0.0, 1.0]
            .into_iter()
            .for_each(|down| mesh.colored_vertex(rect.lerp_inside(vec2(across, down)), color));
    }
    (0..2 * STEPS).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    ui.painter().add(mesh);
}
