//! A word or two that rises from a ship as something happens to it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Galley, Painter, Rect, vec2};
use ironwake_report::narration::{order_words, status_name};
use ironwake_rules::{
    Damage, Impact, Ship, ShipEvent, ShipId, Source, SpecialOrder, Status, Test, View,
};

use super::positions::Positions;
use crate::{
    battle::{
        session::{Cue, Playback},
        world::MapCamera,
    },
    ui::theme::{self, palette},
};

const SECONDS_SHOWN: f32 = 2.0;
const LINE_HEIGHT: f32 = 19.0;
/// In a fleet action the news is of another ship in every frame, too fast to read its card.
const LEAST_SECONDS_FOLLOWED: f32 = 0.6;
const MOST_PER_SHIP: usize = 4;

#[derive(Resource, Default)]
pub(super) struct Callouts {
    shown: Vec<Callout>,
    /// A jump in the playback, as at a hand-over, takes them all down.
    jumps: u32,
    /// The ship that is in the news, and for how many seconds it has been.
    followed: Option<(ShipId, f32)>,
    /// News of the weather, which is no ship's, and its age.
    weather: Option<(String, f32)>,
}

struct Callout {
    ship: ShipId,
    news: News,
    age: f32,
}

struct News {
    /// Later news of a ship on the same topic takes its place.
    topic: String,
    text: String,
    color: Color32,
    /// Of all the hits that it stands for.
    damage: Damage,
}

/// `told` is the damage already showing over the ship on a topic.
fn news(
    view: &View,
    ship: &Ship,
    event: &ShipEvent,
    told: impl Fn(&str) -> Damage,
) -> Option<News> {
    use ShipEvent::*;
    let (bad, good, plain) = (palette::BAD, palette::GOOD, palette::TEXT);
    let about = |topic: &str, text, color| {
        Some(News { topic: topic.into(), text, color, damage: Damage(0) })
    };
    let (text, color) = match *event {
        Hit { damage, hit, .. } if damage.0 > 0 => {
            let topic = match hit.source {
                _ if hit.raking => " raking",
                Source::Shoal => " aground",
                _ => "",
            };
            let damage = damage + told(topic);
            return Some(News {
                topic: topic.into(),
                text: format!("{damage}{topic}"),
                color: plain,
                damage,
            });
        }
        Harmed(ref news) => {
            let text = news.callout.as_ref()?;
            let color = match news.impact {
                Impact::Shielded => palette::BLUE,
                Impact::Deflected => plain,
                Impact::Detail | Impact::Aside => palette::BRASS,
                Impact::Mended => good,
                _ => bad,
            };
            return about(
                news.level.as_ref().map_or(text, |(gauge, _)| gauge),
                text.clone(),
                color,
            );
        }
        LeakOpened { .. } => ("Leak", palette::BLUE),
        Sighted => ("Sighted", palette::BRASS),

        Tested { test: Test::Evade | Test::DodgeRam, roll } if roll.passed() => ("Evades", good),
        Tested { test: Test::Patch, roll } if roll.passed() => ("Patched", good),
        Tested { test: Test::Reliability, roll } if roll.passed() => ("Holds together", good),
        Tested { test: Test::JuryRig, roll } if roll.passed() => ("Jury rig holds", good),
        Tested { test: Test::JuryRig, .. } => ("Jury rig fails", bad),
        Tested { test: Test::Strain, roll } if !roll.passed() => ("Engines strained", bad),
        Tested { test: Test::SheerOff, roll } if roll.passed() => ("Sheers off", good),
        Boarded { .. } => ("Grapnels away", palette::BRASS),
        LaunchedTorpedoes { .. } => ("Torpedoes away", palette::BRASS),
        Torpedoed { ref shots, .. } if shots.iter().any(|shot| shot.hit) => ("Torpedoed", bad),
        Torpedoed { .. } => ("Torpedoes miss", good),
        // These two have news of their own, once they are rolled.
        Ordered(SpecialOrder::JuryRig(_) | SpecialOrder::Board(_)) => return None,
        Ordered(order) => {
            return about("order", order_words(view, ship, order, None).name, palette::BRASS);
        }
        Became { status: Status::Taken, .. } => ("Taken as a prize", bad),
        Became { status: Status::Active | Status::Stowed, .. } => return None,
        Became { status, .. } => (status_name(status), if status.has_left() { good } else { bad }),
        _ => return None,
    };
    about(text, text.to_owned(), color)
}

pub(super) fn gather(
    mut callouts: ResMut<Callouts>,
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    time: Res<Time>,
    real_time: Res<Time<Real>>,
) {
    let jumped = std::mem::replace(&mut callouts.jumps, playback.jumps()) != playback.jumps();
    let view = playback.view();
    callouts.followed.take_if(|(ship, _)| jumped || ship.index() >= view.ships().len());
    let Callouts { shown, weather, .. } = &mut *callouts;
    weather.take_if(|(_, age)| {
        *age += time.delta_secs();
        *age >= SECONDS_SHOWN || jumped
    });
    shown.retain_mut(|callout| {
        callout.age += time.delta_secs();
        callout.age < SECONDS_SHOWN && !jumped && callout.ship.index() < view.ships().len()
    });
    for Cue { ship, event } in cues.read().filter(|cue| cue.ship.index() < view.ships().len()) {
        if let ShipEvent::WindVeered(wind) = event {
            *weather = Some((format!("The wind veers to {wind}"), 0.0));
        }
        let is_on =
            |callout: &Callout, topic: &str| callout.ship == *ship && callout.news.topic == topic;
        let told =
            |topic: &str| shown.iter().filter(|it| is_on(it, topic)).map(|it| it.news.damage).sum();
        if let Some(news) = news(view, view.ship(*ship), event, told) {
            shown.retain(|callout| !is_on(callout, &news.topic));
            shown.push(Callout { ship: *ship, news, age: 0.0 });
        }
    }
    // A faster pace does not make anyone read faster.
    callouts.follow_the_news(real_time.delta_secs());
}

/// A callout where it stands in this frame.
pub(super) struct Pill {
    pub(super) rect: Rect,
    ship: Option<ShipId>,
    galley: Arc<Galley>,
    color: Color32,
    age: f32,
}

impl Callouts {
    pub(super) fn in_the_news(&self) -> Option<ShipId> {
        self.followed.map(|(ship, _)| ship)
    }

    fn follow_the_news(&mut self, seconds: f32) {
        let followed = self.followed.map(|(ship, since)| (ship, since + seconds));
        self.followed = self.shown.last().map(|latest| {
            let stays = |&(ship, since): &_| ship == latest.ship || since < LEAST_SECONDS_FOLLOWED;
            followed.filter(stays).unwrap_or((latest.ship, 0.0))
        });
    }

    /// The newest stands nearest to its ship. One that a newer one would cover is taken down.
    pub(super) fn lay_out(
        &mut self,
        painter: &Painter,
        camera: &MapCamera,
        positions: &Positions,
    ) -> Vec<Pill> {
        let mut pills = Vec::from_iter(self.weather.clone().map(|(text, age)| {
            let galley = painter.layout_no_wrap(text, theme::serif(24.0), Color32::PLACEHOLDER);
            let top = camera.clear.center_top() + vec2(0.0, 24.0);
            let rect = Align2::CENTER_TOP.anchor_size(top, galley.size()).expand2(vec2(14.0, 4.0));
            Pill { rect, ship: None, galley, color: palette::BRASS, age }
        }));
        for index in (0..self.shown.len()).rev() {
            let Callout { ship, ref news, age } = self.shown[index];
            let line = pills.iter().filter(|pill| pill.ship == Some(ship)).count();
            let hull = camera.project(positions[ship]);
            let foot =
                hull - vec2(0.0, 0.4 * camera.zoom() + LINE_HEIGHT * line as f32 + 5.0 * age);
            let galley = painter.layout_no_wrap(
                news.text.clone(),
                theme::semibold(13.0),
                Color32::PLACEHOLDER,
            );
            let rect =
                Align2::CENTER_BOTTOM.anchor_size(foot, galley.size()).expand2(vec2(6.0, 1.0));
            let rect =
                if camera.clear.contains(hull) { theme::nudged(rect, camera.clear) } else { rect };
            if line < MOST_PER_SHIP && !pills.iter().any(|pill| pill.rect.intersects(rect)) {
                pills.push(Pill { rect, ship: Some(ship), galley, color: news.color, age });
            } else {
                self.shown.remove(index);
            }
        }
        pills
    }
}

impl Pill {
    pub(super) fn paint(self, painter: &Painter) {
        let Self { rect, galley, color, age, .. } = self;
        let opacity = (3.0 * (SECONDS_SHOWN - age)).min(1.0);
        painter.rect_filled(rect, 8, palette::BACKGROUND.gamma_multiply(opacity));
        painter.galley(rect.center() - galley.size() / 2.0, galley, color.gamma_multiply(opacity));
    }
}
