//! The menu over a battle.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::Key};
use ironwake_rules::Order;

use super::intent::{Intent, Intents};
use crate::{
    battle::session::{Origin, Playback, Session},
    state::Dialog,
    ui::theme,
};

pub(super) fn show(
    mut contexts: EguiContexts,
    mut intents: ResMut<Intents>,
    session: Res<Session>,
    playback: Res<Playback>,
    mut doubted: Local<Option<&'static str>>,
) -> Result {
    let is_remote = session.remote().is_some();
    let is_ours = session.is_live() && !is_remote;
    let close = Intent::Open(Dialog::None);
    let items = [
        (true, "Resume", "", vec![close.clone()]),
        (
            is_ours && session.origin() != Origin::Campaign,
            "Save",
            "Keeps a copy of the battle as it stands, which playing on will not change.",
            vec![Intent::Save, close.clone()],
        ),
        (is_remote, "Links", "", vec![Intent::Open(Dialog::Links)]),
        (true, "Rules", "", vec![Intent::Open(Dialog::Rules)]),
        (true, "Settings", "", vec![Intent::Open(Dialog::Settings)]),
        (
            is_ours,
            "Auto-finish",
            "The AI plays the rest of the battle for both sides. This cannot be undone.",
            vec![Intent::AutoFinish, close.clone()],
        ),
        (
            session.commander(&playback).is_some(),
            "Concede",
            "This cannot be undone.",
            vec![Intent::Give(vec![Order::Concede]), close.clone()],
        ),
        (
            true,
            if session.is_live() { "Save and leave" } else { "Leave" },
            "",
            vec![Intent::Leave, close.clone()],
        ),
    ];
    let modal = theme::modal(contexts.ctx_mut()?, "menu", 280.0, |ui| {
        let setup = playback.view().setup();
        ui.label(theme::title(&setup.name, 26.0));
        bevy_egui::egui::ScrollArea::vertical()
            .max_height(130.0)
            .show(ui, |ui| ui.label(theme::small(&setup.briefing)));
        ui.add_space(6.0);
        for (index, (_, name, about, chosen)) in
            items.into_iter().filter(|(offered, ..)| *offered).enumerate()
        {
            let is_final =
                chosen.iter().any(|it| matches!(it, Intent::AutoFinish | Intent::Give(_)));
            let is_doubted = *doubted == Some(name);
            let button = match index {
                0 => theme::primary(name),
                _ if is_doubted => theme::toggle(format!("{name}? Click again"), true),
                _ => theme::button(name),
            };
            let response = ui.add_sized([280.0, theme::FINGER], button);
            if !about.is_empty() {
                ui.label(theme::small(about).size(11.5));
            }
            if response.clicked() {
                *doubted = (is_final && !is_doubted).then_some(name);
                intents.0.extend(chosen.into_iter().filter(|_| doubted.is_none()));
            }
        }
        ui.input(|input| input.key_pressed(Key::Escape))
    });
    if modal.inner || modal.should_close() {
        *doubted = None;
        intents.0.push(close);
    }
    Ok(())
}
