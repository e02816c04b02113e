//! What to do next, in a sentence.

use bevy_egui::egui::{ScrollArea, Ui, vec2};
use ironwake_rules::{Phase, Ship};

use super::{
    card,
    choices::Manner,
    guns::Broadside,
    intent::Intent,
    options,
    scene::Scene,
    selection::{Selection, has_target},
};
use crate::{
    settings::Action,
    ui::theme::{self, palette},
};

/// More ships than this are a chore to order one by one.
const HANDFUL: usize = 6;

pub(super) fn strip(
    ui: &mut Ui,
    scene: &Scene,
    selection: &mut Selection,
    intents: &mut Vec<Intent>,
) {
    let (view, turn) = (scene.view, scene.view.turn());
    let Some(ship) = selection.ordering(scene) else {
        let (headline, about) = match turn.to_act {
            _ if turn.verdict.is_some() => ("The battle is over".to_owned(), ""),
            Some(side) if turn.phase == Phase::Move => {
                (format!("{} moves", view.setup().sides[side].name), "")
            }
            _ if turn.phase == Phase::Fire => {
                ("Fire".to_owned(), "Every shot is rolled before any lands.")
            }
            _ => ("The damage tells".to_owned(), "Click a line of the log to see its dice."),
        };
        ui.label(theme::title(headline, 21.0));
        ui.label(theme::small(about));
        // With every ship delegated, the player is never asked for orders again.
        let delegated = scene.delegation.delegated();
        let has_delegated = !delegated.is_empty() && turn.verdict.is_none();
        if has_delegated && ui.add(theme::toggle("Take back every ship", false)).clicked() {
            intents.push(Intent::Delegate(delegated.to_vec(), false));
        }
        return;
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let (headline, about) = prompt(scene, ship, selection);
        ui.horizontal(|ui| {
            theme::side_mark(ui, ship.side);
            ui.add(bevy_egui::egui::Label::new(theme::title(headline, 21.0)).truncate());
        });
        match &selection.advice {
            Some(advice) => _ = ui.label(theme::small(advice).color(palette::BRASS)),
            None if about.is_empty() => {}
            None => _ = ui.label(theme::small(about)),
        }
        if turn.phase == Phase::DamageControl {
            return card::pumps(ui, scene, ship, intents);
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.spacing_mut().button_padding.x = 9.0;
            if turn.phase == Phase::Fire {
                options::for_firing(ui, scene, ship, selection, intents);
            }
            if selection.is_steering(scene, ship) {
                options::for_moving(ui, scene, ship, selection, intents);
            }
            let is_delegated = scene.delegation.is_delegated(ship.id);
            let delegate = theme::toggle("Delegate", is_delegated);
            if ui
                .add(delegate)
                .on_hover_text("The AI gives this ship its orders until you take it back.")
                .clicked()
            {
                intents.push(Intent::Delegate(vec![ship.id], !is_delegated));
            }
            let in_hand = view.fleet(ship.side).filter(|it| !scene.delegation.is_delegated(it.id));
            if in_hand.clone().count() > HANDFUL
                && ui.add(theme::toggle("Delegate the rest", false)).clicked()
            {
                let rest = in_hand.map(|it| it.id).filter(|&id| id != ship.id);
                intents.push(Intent::Delegate(rest.collect(), true));
            }
            if ui.add(theme::toggle(scene.keys.caption("Hint", Action::Hint), false)).clicked() {
                intents.push(Intent::Hint);
            }
        });
    });
}

fn prompt(scene: &Scene, ship: &Ship, selection: &Selection) -> (String, &'static str) {
    let (view, name) = (scene.view, scene.view.name(ship.id));
    let can_aim =
        (0..view.class(ship.id).weapons.len()).any(|weapon| has_target(view, ship, weapon));
    let broadside = Broadside::of(view, [ship]);
    match view.turn().phase {
        Phase::DamageControl => (format!("Keep {name} afloat"), ""),
        _ if selection.picked.is_some() => (
            format!("Which way will {name} face?"),
            "Point, and click again. Right-click to pick another hex.",
        ),
        Phase::Move if !ship.awaits_move() => {
            (format!("{name} has no move to make"), "Pick a ship that needs orders.")
        }
        Phase::Move if view.map().is_orbit() => (
            format!("Burn with {name}"),
            "Click a hex: ○ is a stable orbit, × ends in a crash, → leaves the map.",
        ),
        Phase::Move if selection.manner == Manner::Ram => (
            format!("Ram with {name}"),
            "A hex is lit if it could end there facing an adjacent enemy.",
        ),
        Phase::Move => (format!("Move {name}"), "Click a lit hex, then choose a facing."),
        _ if selection.plotting => (
            format!("Plot {name}'s next move"),
            "It follows this course, unseen, as the next round opens.",
        ),
        _ if broadside.is_partial() => (
            format!("{name}: {} of {} guns aimed", broadside.aimed, broadside.bearing),
            "Click an enemy to aim the rest, or press Fire without them.",
        ),
        _ if broadside.aimed > 0 => (
            format!("{name} is aimed"),
            "Press Fire, or click another enemy. To split fire, pick a weapon on the card first.",
        ),
        _ if can_aim => (
            format!("Aim {name}"),
            "Click an outlined enemy. To split fire, pick a weapon on the card first.",
        ),
        _ => (format!("{name} has no target"), "Point at an enemy to see why."),
    }
}
