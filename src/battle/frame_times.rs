//! The frame benchmark. With `IRONWAKE_TIME_FRAMES` set, the game plays its battle out, prints
//! how long the frames took, and quits.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::ScheduleLabel,
    platform::time::Instant,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems},
        view::{ExtractedWindows, create_surfaces, prepare_windows},
    },
    winit::WinitSettings,
};
use ironwake_rules::Phase;

use crate::battle::session::Playback;

const SWITCH: &str = "IRONWAKE_TIME_FRAMES";
/// The first frames compile shaders and draw fonts.
const WARM_UP_FRAMES: usize = 30;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct BetweenFrames;

pub(crate) fn plugin(app: &mut App) {
    if std::env::var_os(SWITCH).is_none() {
        return;
    }
    let driver = DriverTime::default();
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_before(First, BetweenFrames);
    app.insert_resource(driver.clone())
        .add_systems(Startup, |mut winit: ResMut<WinitSettings>| {
            *winit = WinitSettings::continuous()
        })
        .add_systems(BetweenFrames, note_frame);

    let acquire = acquire_window.after(create_surfaces).before(prepare_windows);
    let hand_over = hand_to_driver.after(RenderGraphSystems::Render);
    let take_back = (|driver: Res<DriverTime>| driver.stop()).after(RenderSystems::Render);
    app.sub_app_mut(RenderApp)
        .insert_resource(driver)
        .add_systems(Render, acquire.in_set(RenderSystems::PrepareViews))
        .add_systems(RenderGraph, hand_over.before(RenderGraphSystems::Submit))
        .add_systems(Render, take_back.before(RenderSystems::Cleanup));
}

/// How long the driver has had in this frame. The main world and the render world share it.
#[derive(Resource, Clone, Default)]
struct DriverTime(Arc<Mutex<Stopwatch>>);

#[derive(Default)]
struct Stopwatch {
    started: Option<Instant>,
    total: Duration,
}

impl DriverTime {
    fn watch(&self) -> MutexGuard<'_, Stopwatch> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(&self) {
        self.watch().started = Some(Instant::now());
    }

    fn stop(&self) {
        let Stopwatch { started, total } = &mut *self.watch();
        *total += started.take().map_or(Duration::ZERO, |it| it.elapsed());
    }
}

/// Waits for the window's next texture apart from any other system, and Bevy then finds it ready.
/// After a resize Bevy would ask for a second, so that frame's wait counts as work.
fn acquire_window(world: &mut World) -> Result {
    let windows = world.resource::<ExtractedWindows>();
    if windows.values().all(|it| !it.size_changed && !it.present_mode_changed) {
        world.resource::<DriverTime>().start();
        world.run_system_cached(prepare_windows)?;
        world.resource::<DriverTime>().stop();
    }
    Ok(())
}

/// Submitting and presenting follow. wgpu encodes the commands as they are taken, which is work.
fn hand_to_driver(mut pending: ResMut<PendingCommandBuffers>, driver: Res<DriverTime>) {
    let encoded = pending.take();
    pending.push(encoded);
    driver.start();
}

struct Sample {
    /// From its start to the next frame's.
    whole: Duration,
    driver: Duration,
    in_salvo: bool,
    entities: usize,
}

fn note_frame(
    mut frames: Local<Vec<Sample>>,
    mut began: Local<Option<Instant>>,
    mut exit: MessageWriter<AppExit>,
    entities: Query<()>,
    driver: Res<DriverTime>,
    playback: Option<Res<Playback>>,
) {
    let (now, driver) = (Instant::now(), std::mem::take(&mut driver.watch().total));
    let (Some(began), Some(playback)) = (began.replace(now), playback) else { return };
    let turn = playback.view().turn();
    let in_salvo = matches!(turn.phase, Phase::Fire | Phase::Resolve);
    frames.push(Sample { whole: now - began, driver, in_salvo, entities: entities.count() });
    if turn.verdict.is_some() {
        report(frames.get(WARM_UP_FRAMES..).unwrap_or_default());
        exit.write(AppExit::Success);
    }
}

fn work<'a>(frames: impl Iterator<Item = &'a Sample>) -> String {
    let mut times: Vec<_> = frames.map(|it| it.whole.saturating_sub(it.driver)).collect();
    times.sort();
    let [median, slow] =
        [50, 99].map(|percent| times.get(times.len() * percent / 100).copied().unwrap_or_default());
    format!("{} frames, median {median:.2?}, 99th percentile {slow:.2?}", times.len())
}

fn report(frames: &[Sample]) {
    let seconds: f64 = frames.iter().map(|it| it.whole.as_secs_f64()).sum();
    println!("Work in the whole battle: {}", work(frames.iter()));
    println!("Work in salvos: {}", work(frames.iter().filter(|it| it.in_salvo)));
    println!("Frames a second, with the driver: {:.1}", frames.len() as f64 / seconds);
    println!("Most entities: {}", frames.iter().map(|it| it.entities).max().unwrap_or(0));
}
