//! The tutorials' advice. Each lesson comes up when the battle first calls for it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Area, Id, Stroke, Ui};
use ironwake_rules::{FlightEnd, Hex, Phase, Ship};

use super::{scene::Scene, selection::Selection};
use crate::{
    battle::session::{BattleOpened, Playback, Session},
    platform::Content,
    ui::theme::{self, palette},
};

/// Of the longest lesson.
const HEIGHT: f32 = 100.0;

struct Lesson {
    title: &'static str,
    text: &'static str,
    is_due: fn(&Scene, &Ship, &Selection) -> bool,
}

const FACING: Lesson = Lesson {
    title: "Choose a facing",
    text: "Point the way that you want to end up, and click again. The pale fans are where your guns would bear.",
    is_due: |_, _, selection| selection.picked.is_some(),
};
const AIMING: Lesson = Lesson {
    title: "Aim",
    text: "An outlined enemy is in range. Point at it to see the chance of a hit and what goes into it, then click to aim.",
    is_due: |scene, ship, _| {
        scene.is_in(Phase::Fire) && scene.view.attacks(ship.id).next().is_none()
    },
};
const FIRING: Lesson = Lesson {
    title: "Fire",
    text: "Press Fire. The enemy has aimed too, unseen, and everything fires at once. Your guns keep their target next round.",
    is_due: |scene, _, _| scene.is_in(Phase::Fire),
};
/// The only one that comes back, since to miss it is to sink.
const PUMPS: Lesson = Lesson {
    title: "Man the pumps",
    text: "You are leaking. On the card, under Water, press “Hold it” to send enough hands to bail, and switch on Patch. Bailers come off the guns, so stand them down when you are dry.",
    is_due: |scene, ship, _| !scene.is_in(Phase::Move) && ship.outlook.swamped_in.is_some(),
};

/// The most pressing first.
const AT_SEA: &[Lesson] = &[
    FACING,
    Lesson {
        title: "There is no health bar",
        text: "Each time damage passes a mark on the card's bar, something fails: hull, screws, engines or guns. A box with “!” is a roll against destruction. Click a line of the log to see the dice.",
        is_due: |scene, _, _| {
            scene.is_in(Phase::Move) && scene.view.ships().iter().any(|ship| ship.outlook.wear > 0)
        },
    },
    AIMING,
    PUMPS,
    FIRING,
    Lesson {
        title: "Get under way",
        text: "The lit hexes are where you can get to. Each hex ahead costs a point of speed, and so does each turn. Click one toward the enemy. Drag to pan and scroll to zoom.",
        is_due: |scene, _, _| scene.is_in(Phase::Move),
    },
    Lesson {
        title: "Cross the T",
        text: "Fire from dead ahead or dead astern rakes, for half as much damage again. As you point at a hex, a tag over each enemy shows the shots that you would have from there.",
        is_due: |scene, _, _| scene.is_in(Phase::Move),
    },
];

const IN_ORBIT: &[Lesson] = &[
    Lesson {
        text: "In orbit you can face one way and fly another. Point your guns at the enemy, and click again.",
        ..FACING
    },
    Lesson {
        title: "Hold the orbit",
        text: "Your track now goes round for good, so Coast is all that you need. Each round that you end in the ring around the planet scores. Burn again only to change the orbit's shape.",
        is_due: |scene, ship, _| {
            let mut track = scene
                .view
                .flight(ship, Hex::ZERO)
                .and_onward(scene.view.map())
                .take(super::chart::ROUNDS_CHECKED);
            scene.is_in(Phase::Move) && track.all(|flight| flight.end == FlightEnd::Aloft)
        },
    },
    AIMING,
    FIRING,
    Lesson {
        title: "You keep your speed",
        text: "The dashed track is where you will coast, round by round, as gravity bends it. The lit hexes are where a burn could put you. Point at each, and click one marked ○: its track goes round the planet.",
        is_due: |scene, _, _| scene.is_in(Phase::Move),
    },
];

#[derive(Resource, Default)]
pub(super) struct Lessons {
    left: Vec<&'static Lesson>,
    showing: Option<&'static str>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lessons>().add_observer(enroll);
}

fn enroll(
    _: On<BattleOpened>,
    mut lessons: ResMut<Lessons>,
    playback: Res<Playback>,
    session: Res<Session>,
    content: Res<Content>,
) {
    let setup = playback.view().setup();
    // Which lessons were left would tell of what a player had done in private.
    let is_tutorial = !session.is_hot_seat()
        && content.scenarios().iter().any(|scenario| scenario.tutorial && scenario.setup == *setup);
    let course = if setup.map.is_orbit() { IN_ORBIT } else { AT_SEA };
    *lessons = Lessons { left: course.iter().filter(|_| is_tutorial).collect(), showing: None };
}

impl Lessons {
    /// The map that they leave clear. It is the same between lessons, so the camera holds still.
    pub(super) fn leave_of(&self, clear: egui::Rect) -> egui::Rect {
        if self.left.is_empty() { clear } else { clear.with_min_y(clear.top() + HEIGHT) }
    }

    pub(super) fn show(
        &mut self,
        ui: &Ui,
        clear: egui::Rect,
        scene: &Scene,
        selection: &Selection,
    ) {
        let ship = selection.ordering(scene);
        let is_due =
            |lesson: &Lesson| ship.is_some_and(|ship| (lesson.is_due)(scene, ship, selection));
        // A lesson is learned once the player has done what it was there for.
        self.left.retain(|lesson| {
            Some(lesson.title) != self.showing || lesson.title == PUMPS.title || is_due(lesson)
        });
        let lesson = self.left.iter().copied().find(|lesson| is_due(lesson));
        self.showing = lesson.map(|lesson| lesson.title);
        let Some(lesson) = lesson else { return };
        let area = Area::new(Id::new("lesson"))
            .pivot(Align2::CENTER_TOP)
            .fixed_pos(clear.center_top())
            .interactable(false);
        area.show(ui.ctx(), |ui| {
            theme::frame().stroke(Stroke::new(1.0, palette::BRASS)).show(ui, |ui| {
                ui.set_width(600.0);
                ui.label(theme::title(lesson.title, 20.0).color(palette::BRASS));
                ui.label(lesson.text);
            });
        });
    }
}
