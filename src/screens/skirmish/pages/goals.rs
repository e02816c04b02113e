//! Each side's objective, its goals, and where it may deploy.

use bevy_egui::egui::{Button, Ui, containers::menu::MenuButton, vec2};
use ironwake_content::{GoalKind, MapDisc, limits};
use ironwake_rules::{Goal, Points, Setup, ShipId, Side, Zone};
use strum::VariantArray;

use super::zones;
use crate::{
    screens::skirmish::{
        controls::{Controls, Tool},
        draft::Draft,
        edit::Edit,
        fields::{number, prose, wide_button},
    },
    ui::theme,
};

/// Its name, and how it is won.
fn about(kind: GoalKind) -> (&'static str, &'static str) {
    match kind {
        GoalKind::Reach => {
            ("Reach a zone", "Its own ships score as they arrive, and enough of them win.")
        }
        GoalKind::Destroy => ("Destroy ships", "Each that is lost scores, and all of them win."),
        GoalKind::Capture => {
            ("Capture ships", "Each that boarders take scores, and all of them win.")
        }
        GoalKind::Hold => {
            ("Hold a zone", "It scores each round with more ships there than the enemy.")
        }
        GoalKind::HoldOut => {
            ("Hold out", "It wins if it is still in the battle at the round limit.")
        }
    }
}

pub(super) fn show(ui: &mut Ui, draft: &Draft, controls: &mut Controls, edits: &mut Vec<Edit>) {
    for side in Side::BOTH {
        ui.push_id(side as u8, |ui| command(ui, draft, side, controls, edits));
        ui.add_space(4.0);
        ui.separator();
    }
    ui.label(theme::small("Silencing the enemy always wins, so a side needs no goal."));
    if draft.skirmish().holds_the_middle() {
        ui.label(theme::small(
            "The first goal that you add takes the place of holding the middle.",
        ));
    } else if wide_button(ui, "Hold the middle instead", "In place of the goals and the briefing.")
    {
        edits.push(Edit::HoldTheMiddle);
    }
}

fn command(ui: &mut Ui, draft: &Draft, side: Side, controls: &mut Controls, edits: &mut Vec<Edit>) {
    let (setup, command) = (draft.setup(), &draft.setup().sides[side]);
    ui.horizontal(|ui| {
        theme::side_mark(ui, side);
        theme::row(ui, theme::bold(&command.name), "");
    });
    let objective = prose(ui, &command.objective, &format!("{side}'s objective"), 2);
    edits.extend(objective.map(|objective| Edit::Objective(side, objective)));
    for (index, goal) in command.goals.iter().enumerate() {
        let mark = MapDisc::Goal(side, index);
        if zones::entry(ui, draft, mark, about(GoalKind::of(goal)).0, edits) {
            let mut edited = goal.clone();
            terms(ui, setup, side, &mut edited);
            edits.extend((edited != *goal).then_some(Edit::Goal(side, index, edited)));
            zones::details(ui, draft, mark, controls, edits);
        }
    }
    let deploy = MapDisc::Deploy(side);
    if command.deploy.is_some() && zones::entry(ui, draft, deploy, "Deployment zone", edits) {
        ui.label(theme::small("Its player may move the ships that start in it, before round 1."));
        zones::details(ui, draft, deploy, controls, edits);
    }
    let add = Button::new(format!("Add a goal or a zone for {side}"));
    MenuButton::from_button(add.min_size(vec2(ui.available_width(), 26.0))).ui(ui, |ui| {
        for &kind in GoalKind::VARIANTS {
            if ui.button(about(kind).0).on_hover_text(about(kind).1).clicked() {
                edits.push(Edit::AddGoal(side, kind));
                controls.tool = Tool::DrawZone;
            }
        }
        if command.deploy.is_none() && ui.button("Deploy in a zone").clicked() {
            let first = draft.skirmish().fleet(side).map(|id| setup.unit(id).position.hex);
            let center = first.into_iter().find(|&hex| setup.map.contains(hex)).unwrap_or_default();
            edits.push(Edit::Zone(deploy, Zone { center, inner: 0, radius: 3 }));
            controls.tool = Tool::DrawZone;
        }
    });
}

fn terms(ui: &mut Ui, setup: &Setup, side: Side, goal: &mut Goal) {
    let kind = GoalKind::of(goal);
    ui.label(theme::small(about(kind).1));
    let owner = kind.names(side).unwrap_or(side);
    let score = |ui: &mut Ui, name, points: &mut Points| {
        let about = (name, "Points decide a battle that reaches the round limit.");
        points.0 = number(ui, about, points.0, 0..=limits::GOAL_POINTS).unwrap_or(points.0);
    };
    match goal {
        Goal::Reach { ships, needed, points, .. } => {
            let (before, about) = (ships.len() as u32, ("Needed to win", "So many must arrive."));
            pick_ships(ui, setup, owner, ships);
            let after = (ships.len() as u32).max(1);
            // One that wanted them all still does.
            let usual = if *needed == before { after } else { *needed };
            *needed = number(ui, about, usual, 1..=after).unwrap_or(usual);
            score(ui, "Points a ship", points);
        }
        Goal::Destroy { ships, points } | Goal::Capture { ships, points } => {
            pick_ships(ui, setup, owner, ships);
            score(ui, "Points a ship", points);
        }
        Goal::Hold { points, rounds, .. } => {
            score(ui, "Points a round", points);
            let about = ("Rounds to win", "Holding it for so many rounds in all wins. 0 is never.");
            if let Some(typed) = number(ui, about, rounds.unwrap_or(0), 0..=limits::ROUNDS) {
                *rounds = (typed > 0).then_some(typed);
            }
        }
        Goal::HoldOut => {}
    }
}

fn pick_ships(ui: &mut Ui, setup: &Setup, owner: Side, ships: &mut Vec<ShipId>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 8.0;
        for id in setup.ids() {
            // A faulty file may name a ship of the wrong side, which has to be there to be dropped.
            let (unit, is_named) = (setup.unit(id), ships.contains(&id));
            let words = format!("{}{}", if is_named { "✓ " } else { "" }, unit.name);
            if (unit.side == owner || is_named) && ui.add(theme::toggle(words, is_named)).clicked()
            {
                ships.retain(|&other| other != id);
                ships.extend((!is_named).then_some(id));
            }
        }
    });
}
