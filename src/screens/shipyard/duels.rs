//! Win rates against other classes, which tighten as duels are fought in the background.

use std::{iter, sync::Arc};

use bevy_egui::egui::{
    Align, Align2, Label, Layout, Rect, ScrollArea, Sense, Shape, Stroke, Ui, UiBuilder,
    WidgetInfo, WidgetType, pos2, vec2,
};
use ironwake_content::Library;
use ironwake_rules::{Class, Player};
use ironwake_sim::{
    Runner,
    analysis::{DuelSeries, Score, affordable_duels},
};

use super::{
    comparison::{Comparison, SEED, Series},
    draft::{Design, Draft},
    level,
    rival::{Rival, fleet_name},
    widgets::{self, percent, thousands},
};
use crate::ui::theme::{self, Veil, palette::*};

const DUELS: u64 = 1000;
/// Against each opponent, between two reports. Even, so that both seats get as many.
const BATCH: u64 = 2;
const NAME_WIDTH: f32 = 104.0;
/// Room on the right for the figure and the button that drops the row.
const FIGURE_WIDTH: f32 = 58.0;

type Fleet = Vec<Arc<Class>>;
/// Each opponent, and the score against it or why they cannot fight.
type Scores = Vec<(Fleet, Result<Score, String>)>;

pub(super) struct Duels {
    rivals: Vec<Rival>,
    standings: Comparison<(Design, Vec<Fleet>, Player), Scores>,
}

pub(super) enum RowClick {
    Add,
    Even(Rival),
}

fn fight(
    (design, fleets, level): (Design, Vec<Fleet>, Player),
) -> impl Iterator<Item = Option<Scores>> {
    let duels: Vec<_> =
        fleets.iter().map(|fleet| DuelSeries::new(&design.class, fleet, &design.rules)).collect();
    let blank =
        duels.iter().map(|duel| duel.as_ref().map(|_| Score::default()).map_err(String::clone));
    let (mut standings, mut runner): (Scores, _) =
        (fleets.into_iter().zip(blank).collect(), Runner::default());
    let mut next_report = BATCH;
    iter::from_fn(move || {
        if next_report > affordable_duels(level, DUELS) {
            return None;
        }
        let mut open = (duels.iter().zip(&mut standings))
            .filter_map(|(duel, (_, score))| duel.as_ref().ok().zip(score.as_mut().ok()));
        if let Some((duel, score)) = open.find(|(_, score)| score.played() < next_report) {
            duel.step(&mut runner, level, SEED, score.played(), score);
            return Some(None);
        }
        next_report += BATCH;
        Some(Some(standings.clone()))
    })
}

impl Duels {
    pub(super) fn new(draft: &Draft, library: &Library) -> Self {
        Self { rivals: Rival::nearest(draft, library), standings: Comparison::default() }
    }

    /// One that is already listed gets another ship.
    pub(super) fn add(&mut self, rival: Rival) {
        match self.rivals.iter_mut().find(|known| known.id == rival.id) {
            Some(known) => known.reinforce(),
            None => self.rivals.push(rival),
        }
    }

    pub(super) fn rest(&mut self) {
        self.standings.rest();
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        draft: &Draft,
        level: &mut Player,
        library: &Library,
    ) -> Option<RowClick> {
        let had_rivals = !self.rivals.is_empty();
        self.rivals.retain(|rival| rival.is_available(draft, library));
        if had_rivals && self.rivals.is_empty() {
            self.rivals = Rival::nearest(draft, library);
        }
        let fleets: Vec<_> = self.rivals.iter().map(|rival| rival.fleet(draft, library)).collect();
        let standings = self.standings.ask(
            draft.baseline(),
            draft.compared().map(|it| (it, fleets.clone(), *level)),
            fight,
        );
        let scores = |fleet: &Fleet| -> Vec<_> {
            standings
                .iter()
                .filter_map(|(series, all)| {
                    Some((*series, &all.iter().find(|it| it.0 == *fleet)?.1))
                })
                .collect()
        };
        widgets::sentence(ui, summary(&standings, *level));

        let (mut request, mut dropped) = (None, None);
        let played = standings
            .last()
            .and_then(|(_, all)| all.iter().find_map(|it| it.1.as_ref().ok()))
            .map_or(0, |it| it.played());
        let ui = &mut theme::footer(ui, 26.0, |ui| {
            theme::labeled(
                ui,
                theme::small(format!("{} duels each", thousands(played))),
                26.0,
                |ui| {
                    request = ui
                        .add(theme::toggle("Add opponent", false))
                        .clicked()
                        .then_some(RowClick::Add);
                    level::pick(ui, level, 100.0);
                },
            );
        });
        let ui = &mut theme::footer(ui, 8.0, |ui| {
            for (share, anchor) in [
                (0.0, Align2::LEFT_CENTER),
                (0.5, Align2::CENTER_CENTER),
                (1.0, Align2::RIGHT_CENTER),
            ] {
                ui.painter().text(
                    rail(ui.max_rect()).lerp_inside(vec2(share, 0.5)),
                    anchor,
                    percent(share.into()),
                    theme::sans(11.0),
                    MUTED,
                );
            }
        });
        let height = (ui.available_height() / fleets.len().max(1) as f32).floor().clamp(24.0, 44.0);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, fleet) in fleets.iter().enumerate() {
                let name = if self.rivals[index].id.is_some() {
                    fleet_name(fleet)
                } else {
                    "Its base".into()
                };
                match row(ui, height, &name, &fleet[0].role, &scores(fleet)) {
                    Some(Click::Row) => request = Some(RowClick::Even(self.rivals[index].clone())),
                    Some(Click::Drop) => dropped = Some(index),
                    None => {}
                }
            }
        });
        dropped.into_iter().for_each(|index| _ = self.rivals.remove(index));
        request
    }
}

fn summary(standings: &[(Series, &Scores)], level: Player) -> String {
    let level = level::plural(level);
    let overall = |all: &Scores| {
        let (wins, decided) = all
            .iter()
            .flat_map(|it| &it.1)
            .fold((0, 0), |sum, it| (sum.0 + it.wins, sum.1 + it.decided()));
        (decided > 0).then(|| percent(wins as f64 / decided as f64))
    };
    match &standings.iter().map(|(_, all)| overall(all)).collect::<Vec<_>>()[..] {
        [Some(base), Some(design)] => {
            let beside = standings[0].0.in_a_sentence();
            format!("Between {level} it wins {design}, against {base} {beside}.")
        }
        [.., Some(only)] => format!("Between {level} it wins {only} of these duels."),
        _ => "No duel is decided yet.".into(),
    }
}

enum Click {
    Row,
    Drop,
}

fn rail(row: Rect) -> Rect {
    row.with_min_x(row.left() + NAME_WIDTH + 6.0).with_max_x(row.right() - FIGURE_WIDTH - 6.0)
}

fn row(
    ui: &mut Ui,
    height: f32,
    name: &str,
    role: &str,
    scores: &[(Series, &Result<Score, String>)],
) -> Option<Click> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("Duels with {name}"))
    });
    let (painter, rail, y) = (ui.painter().clone(), rail(rect), rect.center().y);
    let at = |share: f64| pos2(rail.left() + rail.width() * share as f32, y);
    if response.contains_pointer() || response.has_focus() {
        painter.rect_filled(rect, 5, RAISED);
    }
    painter.hline(rail.x_range(), y, Stroke::new(1.0, LINE));
    painter.extend(Shape::dashed_line(
        &[rail.center_top(), rail.center_bottom()],
        Stroke::new(1.0, MUTED.veiled(0.6)),
        3.0,
        3.0,
    ));

    let decided = |score: &Result<Score, _>| {
        score.as_ref().ok().filter(|it| it.decided() > 0).map(|it| it.win_rate())
    };
    for &(series, score) in scores {
        let Some(rate) = decided(score) else { continue };
        let span = Rect::from_two_pos(at(rate.low), at(rate.high)).expand2(vec2(0.0, 5.0));
        painter.rect_filled(span, 2, series.color().veiled(0.35));
        match series {
            Series::Base | Series::Standard => {
                painter.circle(at(rate.share), 3.5, PANEL, Stroke::new(1.6, BLUE))
            }
            Series::Design => painter.rect_filled(
                Rect::from_center_size(at(rate.share), vec2(4.0, 15.0)),
                1,
                BRASS,
            ),
        };
    }
    if let Some(&(series, score)) = scores.last() {
        let figure = decided(score).map_or("–".into(), |rate| percent(rate.share));
        painter.text(
            pos2(rect.right() - 20.0, y),
            Align2::RIGHT_CENTER,
            figure,
            theme::semibold(13.0),
            series.color(),
        );
    }

    let mut names = ui.new_child(UiBuilder::new().max_rect(Rect::from_center_size(
        pos2(rect.left() + NAME_WIDTH / 2.0 + 3.0, y),
        vec2(NAME_WIDTH, if height < 30.0 { 16.0 } else { 29.0 }),
    )));
    names.spacing_mut().item_spacing.y = -1.0;
    names.add(Label::new(name).truncate().show_tooltip_when_elided(false));
    if height >= 30.0 {
        names.add(
            Label::new(theme::small(role).size(10.5)).truncate().show_tooltip_when_elided(false),
        );
    }
    let mut end =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    let dropped = theme::icon_button(&mut end, "×", &format!("Drop {name}")).clicked();
    let response = response.on_hover_ui(|ui| particulars(ui, name, scores));
    dropped.then_some(Click::Drop).or(response.clicked().then_some(Click::Row))
}

fn particulars(ui: &mut Ui, name: &str, scores: &[(Series, &Result<Score, String>)]) {
    ui.label(theme::bold(name));
    for (series, score) in scores {
        let words = match score {
            Ok(score) if score.decided() == 0 => format!("all {} drawn", score.draws),
            Ok(it) => format!(
                "{}\n{} won, {} lost, {} drawn",
                it.win_rate(),
                it.wins,
                it.losses,
                it.draws
            ),
            Err(cause) => cause.clone(),
        };
        ui.colored_label(series.color(), format!("{}: {words}", series.name()));
    }
    ui.label(theme::small(
        "The share of decided duels, and its 95% interval. Click to make it even.",
    ));
}
