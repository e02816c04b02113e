//! Undo, Aim all, and the big button that moves the round on.

use bevy_egui::egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use ironwake_host::Rejection;
use ironwake_rules::{Burn, Course, Order, Phase, Side, Step};

use super::{
    choices::Manner,
    guns::Broadside,
    intent::Intent,
    scene::Scene,
    selection::{Selection, has_target},
};
use crate::{
    settings::Action,
    ui::theme::{self, palette},
};

/// The big button's name, and what it does.
fn next_step(scene: &Scene, selection: &Selection) -> Option<(&'static str, Intent)> {
    let (view, commit) = (scene.view, Intent::Give(vec![Order::Commit]));
    let is_firing =
        |side: Side| view.fleet(side).any(|ship| view.attacks(ship.id).next().is_some());
    let could_fire = |side: Side| {
        view.fleet(side)
            .any(|ship| (0..view.class(ship.id).weapons.len()).any(|it| has_target(view, ship, it)))
    };
    Some(match (scene.commander, view.turn().phase) {
        (None, _) if view.turn().verdict.is_some() => ("Leave", Intent::Leave),
        (None, _) => ("Skip", scene.playing.then_some(Intent::Skip)?),
        (Some(side), Phase::Fire) if is_firing(side) => ("Fire", commit),
        (Some(side), Phase::Fire) if could_fire(side) => ("Hold fire", commit),
        (Some(_), Phase::Move) => {
            let ship = selection.ordering(scene).filter(|ship| ship.awaits_move())?;
            let sail = |steps: &[Step]| Order::Move {
                ship: ship.id,
                course: Course {
                    steps: steps.into(),
                    special: selection.special,
                    ..Course::default()
                },
            };
            let coast = Burn {
                special: selection.special,
                jump: selection.manner == Manner::Jump,
                ..Burn::coast(ship.position.facing)
            };
            let least = [
                ("Coast", Order::Burn { ship: ship.id, burn: coast }),
                ("Hold", sail(&[])),
                ("Fly on", sail(&[Step::Ahead])),
            ];
            let (name, order) =
                least.into_iter().find(|(_, order)| view.check(ship.side, order).is_ok())?;
            (name, Intent::Give(vec![order]))
        }
        (Some(_), _) => ("Done", commit),
    })
}

pub(super) fn show(
    ui: &mut Ui,
    rect: Rect,
    scene: &Scene,
    selection: &Selection,
    intents: &mut Vec<Intent>,
) {
    let mut ui = ui.new_child(
        UiBuilder::new()
            .id_salt("buttons")
            .max_rect(rect)
            .layout(Layout::left_to_right(Align::Center)),
    );
    // A button that is off is see-through.
    ui.painter().rect_filled(rect.expand(3.0), 8, palette::PANEL);
    ui.spacing_mut().item_spacing.x = 6.0;
    ui.spacing_mut().button_padding.x = 6.0;
    let undo =
        ui.add_enabled(scene.can_undo, theme::button("Undo").min_size(vec2(58.0, rect.height())));
    if undo.on_disabled_hover_text(Rejection::NothingToUndo.to_string()).clicked() {
        intents.push(Intent::Undo);
    }
    let next = next_step(scene, selection);
    // Until something is aimed, aiming is the thing to do.
    let unaimed = next.as_ref().is_some_and(|(name, _)| *name == "Hold fire");
    let styled = |caption: String, leads: bool| {
        if leads {
            theme::primary(caption)
        } else {
            theme::button(RichText::new(caption).color(palette::TEXT))
        }
    };
    let aim_all = styled(scene.keys.caption("Aim all", Action::AimAll), unaimed)
        .min_size(vec2(92.0, rect.height()));
    if ui.add_enabled(scene.is_in(Phase::Fire), aim_all).clicked() {
        intents.push(Intent::AimAll);
    }
    let is_over = scene.view.turn().verdict.is_some();
    let broadside = scene.commander.filter(|_| scene.is_in(Phase::Fire));
    let broadside = broadside.map(|side| Broadside::of(scene.view, scene.view.fleet(side)));
    let caption = match (&next, broadside.filter(|it| it.is_partial())) {
        (Some((name, _)), Some(it)) => {
            scene.keys.caption(&format!("{name} {}/{}", it.aimed, it.bearing), Action::Proceed)
        }
        (Some((name, _)), _) if is_over => (*name).to_owned(),
        (Some((name, _)), _) => scene.keys.caption(name, Action::Proceed),
        (None, _) => "…".to_owned(),
    };
    let leads =
        next.is_some() && !unaimed && !scene.is_in(Phase::Move) && scene.commander.is_some();
    let proceed = ui.add_enabled(
        next.is_some(),
        styled(caption, leads).truncate().min_size(ui.available_size()),
    );
    // One press too many on Skip must not leave before the result is seen.
    let by_key = !is_over && scene.pressed(ui.ctx(), Action::Proceed);
    if proceed.clicked() || by_key {
        intents.extend(next.map(|(_, intent)| intent));
    }
}
