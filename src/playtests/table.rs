//! A game to sit down at: it takes clicks and keys, and tells what text is on screen.

use std::time::{Duration, Instant};

use bevy::{
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::WindowResized,
    winit::WinitPlugin,
};
use bevy_egui::{
    EguiContext,
    egui::{
        self, Event, Key, Modifiers, PointerButton, Pos2, Shape, TouchPhase, epaint::ClippedShape,
    },
};
use ironwake_content::{Home, Library, document::Source};
use ironwake_host::Game;
use ironwake_rules::{Hex, Phase, Player, Side, Turn};

use super::film::Frame;
use crate::{
    app::{self, Launch},
    battle::{
        session::{Origin, Playback, Session, StartBattle},
        world::MapCamera,
    },
    settings::{Pace, Settings},
    ui::theme,
};

pub(super) const SISTERS: &str = include_str!("../../tests/fixtures/sisters.toml");
pub(super) const TWO_LINES: &str = include_str!("../../tests/fixtures/two-lines.toml");
pub(super) const LURKERS: &str = include_str!("../../tests/fixtures/lurkers.toml");
pub(super) const SQUADRONS: &str = include_str!("../../tests/fixtures/squadrons.toml");
pub(super) const ROADSTEAD: &str = include_str!("../../tests/fixtures/roadstead.toml");
pub(super) const MATCHED_ORBITS: &str = include_str!("../../tests/fixtures/matched-orbits.toml");

const FRAME: Duration = Duration::from_millis(100);
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

/// Feeds egui its input, and reads back what it painted.
#[derive(Default)]
struct Probe {
    input: Vec<Event>,
    texts: Vec<(String, egui::Rect)>,
    missing_glyphs: String,
    shapes: Vec<ClippedShape>,
}

impl egui::Plugin for Probe {
    fn debug_name(&self) -> &'static str {
        "probe"
    }

    fn input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.events.append(&mut self.input);
    }

    fn output_hook(&mut self, ctx: &egui::Context, output: &mut egui::FullOutput) {
        self.texts.clear();
        self.shapes.clone_from(&output.shapes);
        for clipped in &output.shapes {
            let Shape::Text(text) = &clipped.shape else { continue };
            let (words, rect) = (text.galley.text(), text.visual_bounding_rect());
            if clipped.clip_rect.intersects(rect) {
                self.texts.push((words.to_owned(), rect.intersect(clipped.clip_rect)));
            }
            let font = theme::sans(12.0);
            let unusual = words.chars().filter(|letter| !letter.is_ascii());
            self.missing_glyphs.extend(
                unusual.filter(|&letter| !ctx.fonts_mut(|fonts| fonts.has_glyph(&font, letter))),
            );
        }
    }
}

pub(super) struct Table {
    pub(super) app: App,
    pub(super) home: Home,
    /// While it is `Some`, it takes in every frame, and automatic orders take no time.
    pub(super) film: Option<Vec<Frame>>,
    /// How many have been made, with the mouse.
    pub(super) clicks: u32,
    ctx: egui::Context,
    folder: tempfile::TempDir,
}

pub(super) fn game(scenario: &str, players: [Player; 2]) -> Game {
    Game::new(Library::builtin().scenario(scenario).unwrap().setup.clone(), 7, players)
}

/// A game of a scenario file's text.
pub(super) fn written(text: &str, players: [Player; 2]) -> Game {
    let scenario = Library::builtin().read_scenario(&Source::new("test.toml", text));
    Game::new(scenario.into_result().unwrap().setup.into(), 7, players)
}

impl Table {
    pub(super) fn new(launch: Launch) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), launch)
    }

    /// Another game in the same user folder, with no exit between them.
    pub(super) fn restarted(self) -> Self {
        Self::in_folder(self.folder, Launch::Title)
    }

    fn in_folder(folder: tempfile::TempDir, launch: Launch) -> Self {
        let (mut app, home) = (App::new(), Home::at(folder.path()));
        let render_creation = WgpuSettings { backends: None, ..default() }.into();
        let plugins = DefaultPlugins.set(RenderPlugin { render_creation, ..default() });
        app.add_plugins(plugins.disable::<WinitPlugin>().disable::<LogPlugin>());
        app::assemble(&mut app, home.clone(), launch);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        app.update();
        let world = app.world_mut();
        let ctx = world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone();
        ctx.add_plugin(Probe::default());
        let mut table = Self { app, home, film: None, clicks: 0, ctx, folder };
        table.settings().pace = Pace::Instant;
        table.settings().reduced_motion = true;
        table.wait(3);
        table
    }

    pub(super) fn battle(scenario: &str, players: [Player; 2]) -> Self {
        Self::new(Launch::Battle(game(scenario, players).into()))
    }

    pub(super) fn written(text: &str, players: [Player; 2]) -> Self {
        Self::new(Launch::Battle(written(text, players).into()))
    }

    /// Puts another battle on screen.
    pub(super) fn start(&mut self, game: Game) {
        StartBattle::new(game, Origin::Skirmish).apply(self.app.world_mut());
        self.wait(3);
    }

    pub(super) fn settings(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    pub(super) fn session(&self) -> &Session {
        self.app.world().resource()
    }

    pub(super) fn playback(&self) -> &Playback {
        self.app.world().resource()
    }

    /// As the screen has it.
    pub(super) fn turn(&self) -> Turn {
        *self.playback().view().turn()
    }

    pub(super) fn commander(&self) -> Option<Side> {
        self.session().commander(self.playback())
    }

    pub(super) fn wait(&mut self, frames: usize) {
        for _ in 0..frames {
            self.app.update();
            if let Some(film) = &mut self.film {
                let world = self.app.world_mut();
                film.push(Frame::of(world, &self.ctx.plugin::<Probe>().lock().shapes));
                world.resource_mut::<Session>().finish_thinking();
            }
        }
    }

    #[track_caller]
    pub(super) fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_so(self) {
            assert!(began.elapsed() < PATIENCE, "stuck at {:?}", self.texts());
            self.wait(1);
        }
        self.wait(2);
    }

    #[track_caller]
    pub(super) fn until_asked_for(&mut self, phase: Phase) {
        self.until(|table| table.commander().is_some() && table.turn().phase == phase);
    }

    pub(super) fn send(&mut self, event: Event) {
        self.ctx.plugin::<Probe>().lock().input.push(event);
    }

    /// To put down a key that is already down is to repeat it.
    pub(super) fn key(&mut self, key: Key, pressed: bool) {
        let modifiers = Modifiers::NONE;
        self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }

    pub(super) fn press(&mut self, key: Key) {
        self.key(key, true);
        self.key(key, false);
        self.wait(2);
    }

    pub(super) fn point(&mut self, at: Pos2) {
        // A mouse comes from somewhere, and only its travel puts the keyboard's cursor away.
        self.send(Event::PointerMoved(at + egui::vec2(3.0, 0.0)));
        self.wait(1);
        self.send(Event::PointerMoved(at));
        self.wait(1);
    }

    pub(super) fn hold(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    pub(super) fn click_at(&mut self, at: Pos2) {
        self.clicks += 1;
        self.point(at);
        self.hold(at, PointerButton::Primary, true);
        self.hold(at, PointerButton::Primary, false);
        self.wait(3);
    }

    /// As bevy_egui reports it: the first finger works the pointer too.
    pub(super) fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(finger));
        self.send(Event::Touch { device_id, id, phase, pos, force: None });
        match phase {
            _ if finger > 0 => {}
            TouchPhase::Start => {
                self.send(Event::PointerMoved(pos));
                self.hold(pos, PointerButton::Primary, true);
            }
            TouchPhase::Move => self.send(Event::PointerMoved(pos)),
            TouchPhase::End | TouchPhase::Cancel => {
                self.hold(pos, PointerButton::Primary, false);
                self.send(Event::PointerGone);
            }
        }
    }

    pub(super) fn tap_at(&mut self, at: Pos2) {
        self.touch(0, TouchPhase::Start, at);
        self.wait(1);
        self.touch(0, TouchPhase::End, at);
        self.wait(4);
    }

    pub(super) fn hex(&self, hex: Hex) -> Pos2 {
        self.app.world().resource::<MapCamera>().project_hex(hex)
    }

    /// Where the topmost text that starts with `words` is. One that is just `words` comes first.
    pub(super) fn place_of(&self, words: &str) -> Option<egui::Rect> {
        let texts = self.placed_texts().into_iter().filter(|(text, _)| text.starts_with(words));
        texts.max_by_key(|(text, _)| text == words).map(|(_, place)| place)
    }

    #[track_caller]
    pub(super) fn find(&self, words: &str) -> egui::Rect {
        let Some(place) = self.place_of(words) else {
            panic!("no “{words}” among {:?}", self.texts())
        };
        place
    }

    #[track_caller]
    pub(super) fn click(&mut self, words: &str) {
        self.click_at(self.find(words).center());
    }

    /// Clicks a ship's chip, which is the nearest of its names to the top left corner.
    pub(super) fn click_in_fleet(&mut self, name: &str) {
        let names = self.placed_texts().into_iter().filter(|(text, _)| text == name);
        let chip = names.map(|(_, it)| it.center()).min_by_key(|at| (3.0 * at.x + at.y) as i32);
        self.click_at(chip.unwrap());
    }

    /// Every floating panel that was painted.
    pub(super) fn plates(&self) -> Vec<egui::Rect> {
        let plate = |clipped: &ClippedShape| match &clipped.shape {
            Shape::Rect(shape) if shape.fill == theme::plate_fill() => Some(shape.rect),
            _ => None,
        };
        self.ctx.plugin::<Probe>().lock().shapes.iter().filter_map(plate).collect()
    }

    pub(super) fn placed_texts(&self) -> Vec<(String, egui::Rect)> {
        self.ctx.plugin::<Probe>().lock().texts.clone()
    }

    pub(super) fn texts(&self) -> Vec<String> {
        self.placed_texts().into_iter().map(|(text, _)| text).collect()
    }

    pub(super) fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub(super) fn expect(&self, words: &str) {
        assert!(self.shows(words), "no “{words}” among {:?}", self.texts());
    }

    /// Every letter shown so far that no font has.
    pub(super) fn missing_glyphs(&self) -> String {
        self.ctx.plugin::<Probe>().lock().missing_glyphs.clone()
    }

    /// In egui's points.
    pub(super) fn window(&self) -> egui::Rect {
        self.ctx.viewport_rect()
    }

    pub(super) fn resize(&mut self, width: f32, height: f32) {
        let world = self.app.world_mut();
        let (entity, mut window) =
            world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
        window.resolution.set(width, height);
        world.write_message(WindowResized { window: entity, width, height });
        self.wait(4);
    }
}
