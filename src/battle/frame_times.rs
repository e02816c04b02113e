//! The frame benchmark. With `IRONWAKE_TIME_FRAMES` set, the game plays its battle out, prints
//! how long the frames took, and quits.

use std::time::{Duration, Instant};

use bevy::{
    app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*, winit::WinitSettings,
};
use ironwake_rules::Phase;

use crate::battle::session::Playback;

const SWITCH: &str = "IRONWAKE_TIME_FRAMES";
/// The first frames compile shaders and draw fonts.
const WARM_UP_FRAMES: usize = 30;
/// An average over the battle would hide a slow stretch of this many frames.
const STRETCH: usize = 100;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Frame {
    Begins,
    Ends,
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

fn rate(frames: &[Sample]) -> f64 {
    frames.len() as f64 / frames.iter().map(|it| it.interval.as_secs_f64()).sum::<f64>()
}

fn report(frames: &[Sample]) {
    let mut updates: Vec<_> = frames.iter().filter(|it| it.in_salvo).map(|it| it.update).collect();
    updates.sort();
    let percentile =
        |percent: usize| updates.get(updates.len() * percent / 100).copied().unwrap_or_default();
    let slowest = frames.windows(STRETCH).map(rate).reduce(f64::min).unwrap_or_default();
    println!("Frames: {}, of which {} in salvos", frames.len(), updates.len());
    println!(
        "Update in a salvo: median {:.2?}, 99th percentile {:.2?}",
        percentile(50),
        percentile(99)
    );
    println!("Frames a second: {:.1}", rate(frames));
    println!("In the slowest {STRETCH} frames: {slowest:.1} a second");
    println!("Most entities: {}", frames.iter().map(|it| it.entities).max().unwrap_or(0));
}
