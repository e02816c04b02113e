//! A word or two that rises from a ship as something happens to it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Painter, vec2};
use ironwake_content::narration::{
    injury_name, stat_name, status_name, system_name, track_name, wound_name,
};
use ironwake_rules::{Happening, Kind, ShipId, Source, Status, Test, WoundEffect};

use super::chart::Positions;
use crate::{
    map::Lens,
    session::{Cue, Playback},
    theme::{self, palette},
};

const SECONDS_SHOWN: f32 = 2.0;
const LINE_HEIGHT: f32 = 19.0;
const MOST_PER_SHIP: usize = 4;

#[derive(Resource, Default)]
pub(super) struct Callouts {
    shown: Vec<Callout>,
    /// A jump in the playback, as at a hand-over, takes them all down.
    jumps: u32,
}

struct Callout {
    ship: ShipId,
    text: String,
    color: Color32,
    age: f32,
}

fn words(kind: Kind, happening: &Happening) -> Option<(String, Color32)> {
    use Happening::*;
    let (bad, good, plain) = (palette::BAD, palette::GOOD, palette::TEXT);
    let (text, color) = match *happening {
        Hit { damage, hit, .. } if damage.0 > 0 => {
            let how = if hit.raking {
                " raking"
            } else if hit.source == Source::Shoal {
                " aground"
            } else {
                ""
            };
            return Some((format!("{damage}{how}"), plain));
        }
        Failure { track, degree, .. } => {
            return Some((format!("{} {degree}", track_name(kind, track)), bad));
        }
        StatLost { stat, was, now } => {
            return Some((format!("{} {was} → {now}", stat_name(stat)), bad));
        }
        SystemLost { system, .. } => return Some((format!("{} lost", system_name(system)), bad)),
        HandInjured { injury, .. } => {
            return Some((format!("Hand {}", injury_name(injury).to_lowercase()), bad));
        }
        VitalWound { modified, .. } if modified > 0 => (wound_name(WoundEffect::of(modified)), bad),
        LeakOpened { .. } => ("Leak", palette::BLUE),
        ShieldsHeld { .. } => ("Shields hold", palette::BLUE),
        WoundRoll { needs, face, .. } if face < needs => ("Armor holds", plain),
        LocationHit { critical: true, .. } => ("Critical", palette::BRASS),
        Crippled => ("Crippled", bad),
        BeganDeteriorating => ("Deteriorating", bad),
        Immobilized => ("Immobilized", bad),
        Sighted => ("Sighted", palette::BRASS),
        Stabilize { passed: true, .. } => ("Stabilized", good),
        Tested { test: Test::Evade | Test::DodgeRam, roll } if roll.passed() => ("Evades", good),
        Tested { test: Test::Patch, roll } if roll.passed() => ("Patched", good),
        Tested { test: Test::Reliability, roll } if roll.passed() => ("Holds together", good),
        Became { status: Status::Active | Status::Stowed, .. } => return None,
        Became { status, .. } => (status_name(status), if status.has_left() { good } else { bad }),
        _ => return None,
    };
    Some((text.to_owned(), color))
}

pub(super) fn gather(
    mut callouts: ResMut<Callouts>,
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    time: Res<Time>,
) {
    let jumped = std::mem::replace(&mut callouts.jumps, playback.jumps()) != playback.jumps();
    let (view, shown) = (playback.view(), &mut callouts.shown);
    shown.retain_mut(|callout| {
        callout.age += time.delta_secs();
        callout.age < SECONDS_SHOWN && !jumped && callout.ship.index() < view.ships().len()
    });
    for Cue { ship, happening } in cues.read().filter(|cue| cue.ship.index() < view.ships().len()) {
        shown.extend(words(view.class(*ship).kind, happening).map(|(text, color)| Callout {
            ship: *ship,
            text,
            color,
            age: 0.0,
        }));
    }
}

impl Callouts {
    pub(super) fn latest(&self) -> Option<ShipId> {
        self.shown.last().map(|callout| callout.ship)
    }

    pub(super) fn paint(&self, painter: &Painter, lens: &Lens, positions: &Positions) {
        for (index, callout) in self.shown.iter().enumerate() {
            // Each later one on the same ship pushes this one up a line.
            let later = self.shown[index + 1..].iter().filter(|later| later.ship == callout.ship);
            if later.clone().count() >= MOST_PER_SHIP {
                continue;
            }
            let lines: f32 = later.map(|later| (10.0 * later.age).min(1.0)).sum();
            let at = lens.project(positions[callout.ship])
                - vec2(0.0, 0.4 * lens.zoom() + LINE_HEIGHT * lines + 5.0 * callout.age);
            let opacity = (3.0 * (SECONDS_SHOWN - callout.age)).min(1.0);
            let galley = painter.layout_no_wrap(
                callout.text.clone(),
                theme::semibold(13.0),
                Color32::PLACEHOLDER,
            );
            let rect = Align2::CENTER_BOTTOM.anchor_size(at, galley.size());
            painter.rect_filled(
                rect.expand2(vec2(6.0, 1.0)),
                8,
                palette::BACKGROUND.gamma_multiply(opacity),
            );
            painter.galley(rect.min, galley, callout.color.gamma_multiply(opacity));
        }
    }
}
