//! The title screen.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Color32, Mesh, RichText, Ui, UiBuilder, vec2},
};
use ironwake_campaign::{SavedVoyage, Stage};
use ironwake_content::{Home, Progress};
use ironwake_host::{Game, SavedGames};
use ironwake_rules::Setup;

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
    /// The save of the next lesson, if that has been begun.
    lesson: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Intent {
    Continue,
    Lesson,
    Go(Screen),
    Open(Dialog),
    Quit,
}

fn look_for_unfinished(home: Res<UserFolder>, content: Res<Content>, mut commands: Commands) {
    let battle = SavedGames(&home).unfinished().find_map(|stored| {
        let summary = stored.summary.ok()?;
        Some((stored.modified, format!("{}, round {}", summary.scenario, summary.round), None))
    });
    let voyage = SavedVoyage::all_in(&home).into_iter().find_map(|stored| {
        let it = stored.summary.ok().filter(|it| !matches!(it.stage, Stage::Won | Stage::Lost))?;
        let words = format!("{}, battle {} of {}", it.campaign, it.battle, it.battles);
        Some((stored.modified, words, Some(stored.path)))
    });
    let newest = voyage.into_iter().chain(battle).max_by_key(|&(modified, ..)| modified);
    let (battle, voyage) = newest.map_or((None, None), |(_, words, path)| (Some(words), path));
    // The battle list tells of a record that cannot be read.
    let progress = Progress::read(&home).unwrap_or_default();
    let lesson = progress.next(&content, true).and_then(|next| save_of(&next.setup, &home));
    commands.insert_resource(Unfinished { battle, voyage, progress, lesson });
}

/// The newest unfinished save of a lesson that would pass it.
fn save_of(lesson: &Setup, home: &Home) -> Option<PathBuf> {
    let namesakes = SavedGames(home).unfinished().filter(|stored| {
        stored.summary.as_ref().is_ok_and(|it| it.scenario == lesson.name && it.players == SOLO)
    });
    namesakes
        .map(|stored| stored.path)
        .find(|path| Game::load(home, path).is_ok_and(|game| *game.record().setup == *lesson))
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
        Some(next) if unfinished.lesson.is_some() => format!("Go on with {}", next.setup.name),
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
            for path in SavedGames(&home).unfinished().map(|stored| stored.path) {
                match Game::load(&home, &path) {
                    Ok(game) => {
                        commands.queue(StartBattle::resume(game, path));
                        break;
                    }
                    Err(problem) => notices.warn(problem),
                }
            }
        }
        Some(Intent::Lesson) if let Some(path) = &unfinished.lesson => {
            match Game::load(&home, path) {
                Ok(game) => commands.queue(StartBattle::resume(game, path.clone())),
                Err(problem) => notices.warn(problem),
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
