//! What holds for the whole battle: its name and briefing, its length, and the rules.

use bevy_egui::egui::Ui;
use ironwake_content::{Library, limits};
use ironwake_rules::{Points, Round};

use crate::{
    screens::skirmish::{
        controls::{BuilderDialog, Controls},
        draft::Draft,
        edit::Edit,
        fields::{name_field, number, prose, slider},
    },
    ui::{rule_editor::RuleEditor, rule_sets, theme},
};

/// Of the differences from the standard rules.
const MOST_LISTED: usize = 6;
/// Points a side are set in steps of this many.
const BUDGET_STEP: u32 = 50;

pub(super) fn show(
    ui: &mut Ui,
    draft: &Draft,
    library: &Library,
    controls: &mut Controls,
    edits: &mut Vec<Edit>,
) {
    let (setup, skirmish, budget) = (draft.setup(), draft.skirmish(), draft.budget());
    edits.extend(name_field(ui, &setup.name, "The battle's name", f32::INFINITY).map(Edit::Name));
    edits.extend(prose(ui, &setup.briefing, "The briefing", 6).map(Edit::Briefing));
    ui.add_space(4.0);
    let about = ("Round limit", "The battle ends on points after this round.");
    let limit = number(ui, about, setup.round_limit.0, 1..=limits::ROUNDS);
    edits.extend(limit.map(Round).map(Edit::RoundLimit));
    let about = ("Points a side", "What Fill spends. A fleet over it can still fight.");
    let steps = slider(ui, about, budget, budget.0 / BUDGET_STEP, 2..=100);
    edits.extend(steps.map(|steps| Edit::Budget(Points(steps * BUDGET_STEP))));

    theme::section(ui, "Rules");
    let rules = &setup.rules;
    edits.extend(rule_sets::picker(ui, library, rules, ui.available_width()).map(Edit::Rules));
    if ui
        .add(theme::toggle("Change the rules", false))
        .on_hover_text("For this scenario alone")
        .clicked()
    {
        controls.dialog = Some(BuilderDialog::Rules(RuleEditor::default()));
    }
    rule_sets::differences(ui, rules, MOST_LISTED);

    theme::section(ui, "In the Battle menu");
    let about = ("Place", "Scenarios are listed by this, the lowest first.");
    edits.extend(number(ui, about, skirmish.order, i32::MIN..=i32::MAX).map(Edit::Order));
    let mut is_lesson = skirmish.tutorial;
    let lesson = ui.checkbox(&mut is_lesson, "It is a lesson");
    edits.extend(lesson.changed().then_some(Edit::Lesson(is_lesson)));
}
