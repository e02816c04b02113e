//! The card that talks a player through a lesson.

mod coach;
mod directions;
mod lesson;
mod pilot;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Area, Id, Label, Sense, Stroke, StrokeKind, Ui, vec2};
use ironwake_ai::Hint;
use ironwake_rules::{Map, Side, View, Viewer};

use self::coach::{Advice, Suggestion, advise};
pub(super) use self::lesson::Lesson;
use super::{scene::Scene, selection::Selection};
use crate::{
    battle::{
        session::{BattleOpened, Origin, Playback, Session},
        world::MapCamera,
    },
    platform::Content,
    ui::theme::{self, palette},
};

const WORDS_WIDTH: f32 = 600.0;
/// Of the card with its longest advice.
const HEIGHT: f32 = 108.0;

#[derive(Resource, Default)]
pub(super) struct Lessons {
    /// The lesson that is on, and its heading.
    open: Option<(Lesson, String)>,
    /// Finding a course takes too long to do in every frame.
    advice: Option<(View, Advice)>,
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
    let view = playback.view();
    let is_pupil = view.viewer() == Viewer::Side(Side::Blue)
        && !matches!(session.origin(), Origin::Replay | Origin::Remote);
    let open = content.scenario_of(view.setup()).filter(|_| is_pupil).and_then(|scenario| {
        let course: Vec<_> = content.scenarios().iter().filter(|it| it.tutorial).collect();
        let number = course.iter().position(|it| it.id == scenario.id)? + 1;
        let objective = &scenario.setup.sides[Side::Blue].objective;
        Some((Lesson::of(scenario)?, format!("Lesson {number} of {} · {objective}", course.len())))
    });
    *lessons = Lessons { open, advice: None };
}

impl Lessons {
    /// Keeps the camera out from under the card, by the same room whatever that says. A puzzle at
    /// sea is seen whole, so that no answer is off the screen.
    pub(super) fn frame(&self, camera: &mut MapCamera, clear: egui::Rect, map: &Map) {
        let is_open = self.open.is_some();
        camera.clear = if is_open { clear.with_min_y(clear.top() + HEIGHT) } else { clear };
        if is_open && !map.is_orbit() {
            camera.frame_map(map);
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &Ui,
        clear: egui::Rect,
        scene: &Scene,
        selection: &mut Selection,
    ) {
        let Some((lesson, heading)) = &self.open else { return };
        let view = scene.view;
        let ship = selection.ordering(scene);
        self.advice.take_if(|(basis, advice)| {
            basis != view || ship.is_none_or(|ship| advice.ship != ship.id)
        });
        let advice = ship.map(|ship| {
            &self.advice.get_or_insert_with(|| (view.clone(), advise(*lesson, view, ship))).1
        });
        let (why, how) = match (advice, view.turn().verdict) {
            (_, Some(verdict)) => (lesson.last_word(verdict.winner == Some(Side::Blue)), default()),
            (Some(advice), _) => (&*advice.why, directions::for_deed(scene, selection, advice)),
            (None, _) => directions::while_waiting(scene, selection),
        };
        if let Some(tile) = how.tile.and_then(|id| ui.ctx().read_response(id)) {
            let ring = Stroke::new(2.0, palette::TEXT);
            ui.painter().rect_stroke(tile.rect, 6, ring, StrokeKind::Outside);
        }
        let course = advice.and_then(|advice| match &advice.deed {
            Suggestion::Steer(order) => Some(order),
            _ => None,
        });
        let area =
            Area::new(Id::new("lesson")).pivot(Align2::CENTER_TOP).fixed_pos(clear.center_top());
        let legend = advice.map_or("", |_| lesson.legend(view.turn().phase));
        let lines = Card { heading, why, how: &how.words, legend };
        let shows = area.show(ui.ctx(), |ui| card(ui, lines, course.is_some())).inner;
        if let Some(order) = course.filter(|_| shows) {
            selection.line_up(
                view,
                Hint { orders: vec![order.clone()], reason: "This is one good move.".into() },
            );
        }
    }
}

struct Card<'a> {
    heading: &'a str,
    why: &'a str,
    how: &'a str,
    legend: &'a str,
}

/// Returns whether the player wants to be shown the move.
fn card(ui: &mut Ui, Card { heading, why, how, legend }: Card, has_a_move: bool) -> bool {
    let frame = theme::frame().inner_margin(10);
    let inner = frame.stroke(Stroke::new(1.0, palette::BRASS)).show(ui, |ui| {
        // The button is in the top corner, which no length of advice moves.
        let row = ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(WORDS_WIDTH);
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(Label::new(theme::small(heading)).truncate());
                ui.label(why);
                if !how.is_empty() {
                    ui.label(theme::bold(how).color(palette::BRASS));
                }
                if !legend.is_empty() {
                    ui.label(theme::small(legend));
                }
            });
            let (place, _) = ui.allocate_exact_size(vec2(84.0, theme::FINGER), Sense::hover());
            has_a_move && ui.put(place, theme::button("Show me")).clicked()
        });
        row.inner
    });
    inner.inner
}
