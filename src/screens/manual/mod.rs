//! The rules, read from the same pages as the manual in `docs`.

mod house_rules;
mod page;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align, Layout, ScrollArea, vec2},
};
use egui_commonmark::CommonMarkCache;

use ironwake_rules::RuleChapter::{self, *};

use crate::{
    battle::session::Playback,
    state::{CampaignRules, Dialog, Screen},
    ui::theme,
};

/// Each with the chapters of a rule set that it gives figures from.
const PAGES: &[(&str, &[RuleChapter])] = &[
    (include_str!("../../../docs/rules/round.md"), &[]),
    (include_str!("../../../docs/map.md"), &[]),
    (include_str!("../../../docs/rules/sea.md"), &[]),
    (include_str!("../../../docs/rules/orbit.md"), &[]),
    (include_str!("../../../docs/rules/gunnery.md"), &[Gunnery]),
    (include_str!("../../../docs/rules/orders.md"), &[Orders]),
    (include_str!("../../../docs/rules/failures.md"), &[Failures, Leaks]),
    (include_str!("../../../docs/rules/vehicles.md"), &[Vehicle]),
    (include_str!("../../../docs/rules/wounds.md"), &[Wounds, Leaks]),
    (include_str!("../../../docs/rules/deterioration.md"), &[Deterioration]),
    (include_str!("../../../docs/rules/locations.md"), &[Locations]),
    (include_str!("../../../docs/rules/after-the-battle.md"), &[After]),
];

pub(crate) fn titles() -> impl Iterator<Item = &'static str> {
    PAGES.iter().filter_map(|(page, _)| page.lines().next()?.strip_prefix("# "))
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Dialog::Rules)));
}

fn show(
    mut contexts: EguiContexts,
    mut dialog: ResMut<NextState<Dialog>>,
    mut open: Local<usize>,
    mut cache: Local<CommonMarkCache>,
    screen: Res<State<Screen>>,
    playback: Option<Res<Playback>>,
    campaign: Res<CampaignRules>,
) -> Result {
    let rules = match **screen {
        Screen::Battle => playback.as_ref().map(|it| it.view().rules()),
        Screen::Campaign => campaign.0.as_deref(),
        _ => None,
    };
    let ctx = contexts.ctx_mut()?;
    let height = ctx.viewport_rect().height() - 110.0;
    let modal = theme::modal(ctx, "rules", 1040.0, |ui| {
        let mut close = false;
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(200.0, height), Layout::top_down(Align::Min), |ui| {
                ui.label(theme::title("Rules", 30.0));
                for (index, title) in titles().enumerate() {
                    if ui.add_sized([200.0, 30.0], theme::toggle(title, index == *open)).clicked() {
                        *open = index;
                    }
                }
                ui.add_space(10.0);
                close = ui.add_sized([200.0, 32.0], theme::primary("Close")).clicked();
            });
            ui.add_space(16.0);
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), height),
                Layout::top_down(Align::Min),
                |ui| {
                    ScrollArea::vertical().id_salt(*open).auto_shrink(false).show(ui, |ui| {
                        let Some(&(page, chapters)) = PAGES.get(*open) else { return };
                        if let Some(rules) = rules.filter(|rules| !rules.is_standard()) {
                            house_rules::show(ui, rules, chapters);
                        }
                        page::show(ui, &mut cache, page);
                    });
                },
            );
        });
        close
    });
    if modal.inner || modal.should_close() {
        dialog.set(Dialog::None);
    }
    Ok(())
}
