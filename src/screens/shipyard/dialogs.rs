//! What opens over the yard: the list of classes, naming and deleting, and setting up a fight.

use bevy_egui::egui::{Align, Color32, Context, Layout, Sense, Ui, vec2};
use ironwake_content::{Library, document::same_name, points};
use ironwake_rules::{Player, Side};

use super::{
    draft::Draft,
    gallery,
    intents::{Intent, YardDialog},
    rival::Rival,
    yard::Yard,
};
use crate::ui::{field::NewName, theme};

const BECOMES_A_FILE: &str =
    "It becomes a small text file in your folder, which any editor can change.";
const REPLACING: &str = "Your version sails in the built-in scenarios too, and classes based on it keep their stats. Delete it to get the original back.";

/// Its heading and its width.
fn frame_of(dialog: &YardDialog) -> (&'static str, f32) {
    match dialog {
        YardDialog::Open => ("Open a class", 1040.0),
        YardDialog::AddRival | YardDialog::PickRival { .. } => ("Pick an opponent", 1040.0),
        YardDialog::SaveAs(_) => ("Save as a new class", 440.0),
        YardDialog::NameRules(_) => ("Save as a new rule set", 440.0),
        YardDialog::DeleteRules => ("Delete the rule set?", 440.0),
        YardDialog::DeleteClass => ("Delete the class?", 440.0),
        YardDialog::Fight(_) => ("Fight with it", 480.0),
    }
}

pub(super) fn show(ctx: &Context, yard: &mut Yard, library: &Library) -> Option<Intent> {
    let mut dialog = yard.dialog.take()?;
    let ((heading, width), mut intent) = (frame_of(&dialog), None);
    let modal = theme::modal(ctx, heading, width, |ui| {
        ui.horizontal(|ui| {
            ui.label(theme::title(heading, 28.0));
            if ui
                .with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add(theme::button("Cancel"))
                })
                .inner
                .clicked()
            {
                ui.close();
            }
        });
        ui.add_space(4.0);
        match &mut dialog {
            YardDialog::SaveAs(name) => intent = save_as(ui, name, &yard.draft),
            YardDialog::NameRules(name) => intent = name_rules(ui, name, &yard.draft, library),
            YardDialog::DeleteRules => {
                intent = confirm(ui, &yard.draft.rules().name).then_some(Intent::DeleteRules)
            }
            YardDialog::DeleteClass => {
                intent = confirm(ui, &yard.draft.stored().class.name).then_some(Intent::DeleteClass)
            }
            YardDialog::Fight(enemy) => intent = fight(ui, enemy, yard, library),
            purpose => intent = pick(ui, purpose, yard, library),
        }
    });
    if intent.is_none() && !modal.should_close() {
        yard.dialog.get_or_insert(dialog);
    }
    intent
}

fn pick(ui: &mut Ui, purpose: &YardDialog, yard: &mut Yard, library: &Library) -> Option<Intent> {
    let entry = gallery::show(ui, yard, library, matches!(purpose, YardDialog::Open))?;
    ui.close();
    match purpose {
        YardDialog::AddRival => yard.duels.add(Rival::one(&entry)),
        YardDialog::PickRival { to_fight } => {
            (yard.rival, yard.dialog) = (Rival::one(&entry), to_fight.then(YardDialog::fight))
        }
        _ => return Some(Intent::Open(entry)),
    }
    None
}

fn name_rules(ui: &mut Ui, name: &mut String, draft: &Draft, library: &Library) -> Option<Intent> {
    let is_taken =
        |name: &str| library.rule_sets().iter().any(|it| same_name(&it.rules.name, name));
    let question = NewName { kind: "rule set", source: &draft.rules().name, note: BECOMES_A_FILE };
    question.ask(ui, name, is_taken, |_| {}).map(Intent::SaveRules)
}

fn confirm(ui: &mut Ui, name: &str) -> bool {
    ui.label(theme::bold(name));
    ui.label("Its file moves to the folder “deleted”, from which you can take it back. Saved battles carry their own copies.");
    ui.add_space(8.0);
    ui.add(theme::primary("Delete it")).clicked()
}

fn save_as(ui: &mut Ui, name: &mut String, draft: &Draft) -> Option<Intent> {
    let mut replaces = false;
    let question = NewName { kind: "class", source: draft.id(), note: BECOMES_A_FILE };
    let name = question.ask(
        ui,
        name,
        |_| false,
        |ui| {
            if draft.stored().path.is_none() {
                let replace =
                    theme::button(format!("Replace {} instead", draft.stored().class.name));
                replaces = ui.add(replace).on_hover_text(REPLACING).clicked();
            }
        },
    );
    name.map(Intent::SaveAs).or(replaces.then_some(Intent::Save))
}

fn fight(ui: &mut Ui, enemy: &mut Player, yard: &mut Yard, library: &Library) -> Option<Intent> {
    let fleets = [vec![yard.draft.class().clone()], yard.rival.fleet(&yard.draft, library)];
    ui.columns(2, |columns| {
        for ((ui, fleet), side) in columns.iter_mut().zip(fleets).zip(Side::BOTH) {
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 96.0), Sense::hover());
            ui.painter().rect_filled(rect, 6, theme::palette::WATER);
            theme::portrait(ui.painter(), rect.shrink(10.0), &fleet[0], side, Color32::WHITE);
            let cost = points(&fleet[0], yard.draft.rules()).0 * fleet.len() as u32;
            theme::row(ui, theme::bold(&fleet[0].name), theme::small(format!("{cost} points")));
        }
    });
    ui.add_space(8.0);
    if yard.rival.show(ui, &yard.draft, library) {
        yard.dialog = Some(YardDialog::PickRival { to_fight: true });
    }
    theme::labeled(ui, "Commanded by".into(), 28.0, |ui| {
        let levels = [
            (Player::Human, "A friend"),
            (Player::Admiral, "Admiral"),
            (Player::Captain, "Captain"),
            (Player::Ensign, "Ensign"),
        ];
        theme::choice(ui, enemy, levels);
    });
    ui.add_space(8.0);
    ui.add_sized([ui.available_width(), 34.0], theme::primary("Start the battle"))
        .clicked()
        .then_some(Intent::Fight(*enemy))
}
