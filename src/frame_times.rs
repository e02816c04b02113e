//! The frame benchmark. With `IRONWAKE_TIME_FRAMES` set, the game plays its battle out, prints
//! how long the frames took, and quits.

use std::time::{Duration, Instant};

use bevy::{
    app::{MainScheduleOrder, PluginGroupBuilder},
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    winit::WinitSettings,
};
use ironwake_rules::Phase;

use crate::session::Playback;

const SWITCH: &str = "IRONWAKE_TIME_FRAMES";
/// The first frames compile shaders and draw fonts.
const WARM_UP_FRAMES: usize = 30;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Frame {
    Begins,
    Ends,
}

/// A software renderer takes the cores from an update that runs beside it, and its work is then
/// timed as the update's. Set to `alone`, the switch has the two take turns.
pub(crate) fn isolate(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    if std::env::var_os(SWITCH).is_some_and(|value| value == "alone") {
        plugins.disable::<PipelinedRenderingPlugin>()
    } else {
        plugins
    }
}

pub(crate) fn plugin(app: &mut App) {
    if std::env::var_os(SWITCH).is_none() {
        return;
    }
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, Frame::Begins);
    order.insert_after(Last, Frame::Ends);
    app.insert_resource(Times { began: Instant::now(), frames: Vec::new() })
        .add_systems(Startup, |mut winit: ResMut<WinitSettings>| {
            *winit = WinitSettings::continuous()
        })
        .add_systems(Frame::Begins, |mut times: ResMut<Times>| times.began = Instant::now())
        .add_systems(Frame::Ends, note_frame);
}

#[derive(Resource)]
struct Times {
    began: Instant,
    frames: Vec<Sample>,
}

struct Sample {
    /// The main world's update, panels and physics included.
    update: Duration,
    /// Since the frame before, which counts rendering too.
    interval: Duration,
    in_salvo: bool,
    entities: usize,
}

fn note_frame(
    mut times: ResMut<Times>,
    mut exit: MessageWriter<AppExit>,
    entities: Query<()>,
    playback: Res<Playback>,
    time: Res<Time<Real>>,
) {
    let (update, turn) = (times.began.elapsed(), playback.view().turn());
    let in_salvo = matches!(turn.phase, Phase::Fire | Phase::Resolve);
    times.frames.push(Sample {
        update,
        interval: time.delta(),
        in_salvo,
        entities: entities.count(),
    });
    if turn.verdict.is_some() {
        report(times.frames.get(WARM_UP_FRAMES..).unwrap_or_default());
        exit.write(AppExit::Success);
    }
}

fn report(frames: &[Sample]) {
    let mut updates: Vec<_> = frames.iter().filter(|it| it.in_salvo).map(|it| it.update).collect();
    updates.sort();
    let percentile =
        |percent: usize| updates.get(updates.len() * percent / 100).copied().unwrap_or_default();
    let seconds: f64 = frames.iter().map(|it| it.interval.as_secs_f64()).sum();
    println!("Frames: {}, of which {} in salvos", frames.len(), updates.len());
    println!(
        "Update in a salvo: median {:.2?}, 99th percentile {:.2?}",
        percentile(50),
        percentile(99)
    );
    println!("Frames a second: {:.1}", frames.len() as f64 / seconds);
    println!("Most entities: {}", frames.iter().map(|it| it.entities).max().unwrap_or(0));
}
