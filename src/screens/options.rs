//! The settings dialog.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align, Event, Layout, Ui},
};
use strum::VariantArray;

use crate::{
    battle::HAS_SOUND,
    platform::machine,
    settings::{Action, Keys, Pace, Quality, Settings},
    state::Dialog,
    ui::{field::Field, theme},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Dialog::Settings)));
}

fn show(
    mut contexts: EguiContexts,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut rebinding: Local<Option<Action>>,
) -> Result {
    let mut edited = settings.clone();
    let modal = theme::modal(contexts.ctx_mut()?, "settings", 940.0, |ui| {
        options(ui, &mut edited, &mut rebinding)
    });
    settings.set_if_neq(edited);
    if modal.inner || modal.should_close() {
        *rebinding = None;
        dialog.set(Dialog::None);
    }
    Ok(())
}

/// Returns whether the player is done.
fn options(ui: &mut Ui, settings: &mut Settings, rebinding: &mut Option<Action>) -> bool {
    listen_for_key(ui, settings, rebinding);
    ui.label(theme::title("Settings", 30.0));
    theme::columns(ui, 24.0, |[general, keys, more_keys]| {
        preferences(general, settings);
        let (first, second) = Action::VARIANTS.split_at(Action::VARIANTS.len().div_ceil(2));
        for (ui, heading, actions) in [(keys, "Keys", first), (more_keys, " ", second)] {
            theme::heading(ui, heading);
            for &action in actions {
                ui.horizontal(|ui| {
                    let waiting = *rebinding == Some(action);
                    let name =
                        if waiting { "Press a key" } else { settings.keys.of(action).name() };
                    if ui.add_sized([96.0, 28.0], theme::toggle(name, waiting)).clicked() {
                        *rebinding = (!waiting).then_some(action);
                    }
                    ui.label(action.label());
                });
            }
        }
    });
    if machine::own_address().is_none() {
        ui.horizontal(|ui| {
            ui.label("Web address for links");
            let hint = "Where the browser game is. Without it, Share makes a code.";
            ui.add(Field::label(&mut settings.web_address).hint(hint).width(480.0));
        });
    }
    ui.add_space(10.0);
    ui.horizontal(|ui| {
        ui.label(theme::small(
            "Tab walks through every button, and Escape steps back or opens the menu.",
        ));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let done = ui.add(theme::primary("Done")).clicked();
            if ui.add(theme::button("Standard keys")).clicked() {
                settings.keys = default();
            }
            done
        })
        .inner
    })
    .inner
}

fn listen_for_key(ui: &Ui, settings: &mut Settings, rebinding: &mut Option<Action>) {
    let Some(action) = *rebinding else { return };
    // Taking the events keeps the key from also pressing a button or closing the dialog.
    let is_press = |event: &mut Event| matches!(event, Event::Key { pressed: true, .. });
    if let Some(Event::Key { key, .. }) =
        ui.input_mut(|input| input.events.extract_if(.., is_press).last())
    {
        if !Keys::RESERVED.contains(&key) {
            settings.keys.bind(action, key);
        }
        *rebinding = None;
    }
}

fn preferences(ui: &mut Ui, settings: &mut Settings) {
    theme::heading(ui, "Interface scale")
        .on_hover_text("It grows only as far as the window has room.");
    theme::choice(
        ui,
        &mut settings.ui_scale,
        [80, 100, 125, 150, 200].map(|scale| (scale, format!("{scale}%"))),
    );
    theme::heading(ui, "Animation speed");
    theme::choice(
        ui,
        &mut settings.pace,
        Pace::VARIANTS.iter().map(|&pace| (pace, pace.to_string())),
    );
    theme::heading(ui, "Graphics quality");
    theme::choice(
        ui,
        &mut settings.quality,
        Quality::VARIANTS.iter().map(|&it| (it, it.to_string())),
    );
    ui.add_space(6.0);
    ui.checkbox(&mut settings.full_screen, "Full screen");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
    ui.checkbox(&mut settings.hand_over, "Hand-over screen in hot-seat");
    ui.add_space(6.0);
    for (label, volume) in [
        ("Guns and alarms", &mut settings.effects_volume),
        ("The sea", &mut settings.ambience_volume),
    ] {
        theme::row(ui, label, theme::bold(format!("{volume}%")));
        theme::slider(ui, volume, 0..=100);
    }
    if !HAS_SOUND {
        ui.label(theme::small("This build is silent. Build it with --features sound."));
    }
}
