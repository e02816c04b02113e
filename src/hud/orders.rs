//! What to do next, in a sentence, and the buttons that do it.

use bevy_egui::egui::{Align, Layout, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2};
use ironwake_content::narration::track_name;
use ironwake_rules::{
    Burn, Course, DamageTable, Finish, Kind, Layer, Order, Phase, Ship, Side, Status, Step, Track,
};

use super::{
    Intent, Scene, Selection, card, choices::Manner, intents::consorts, keyboard,
    selection::has_target,
};
use crate::{
    session::Curtain,
    settings::Action,
    theme::{self, palette},
};

/// More ships than this are a chore to order one by one.
const HANDFUL: usize = 6;

pub(super) fn can_plot(scene: &Scene, ship: &Ship) -> bool {
    scene.is_in(Phase::Fire) && ship.position.layer == Layer::Submerged
}

pub(super) fn is_steering(scene: &Scene, ship: &Ship, selection: &Selection) -> bool {
    (scene.is_in(Phase::Move) && ship.awaits_move()) || selection.plotting
}

pub(super) fn strip(
    ui: &mut Ui,
    scene: &Scene,
    selection: &mut Selection,
    intents: &mut Vec<Intent>,
) {
    let (view, turn) = (scene.view, scene.view.turn());
    let Some(ship) = selection.ordering(scene) else {
        let (headline, about) = match turn.to_act {
            _ if scene.curtain == Some(Curtain::Gather) => (
                "Both sides have aimed".to_owned(),
                "Nothing secret is showing. Call the other player back to watch.",
            ),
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
        let has_delegated = !scene.staff.delegated.is_empty() && turn.verdict.is_none();
        if has_delegated && ui.add(theme::toggle("Take back every ship", false)).clicked() {
            intents.push(Intent::TakeAllBack);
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
                fire_options(ui, scene, ship, selection, intents);
            }
            if is_steering(scene, ship, selection) {
                move_options(ui, scene, ship, selection, intents);
            }
            let delegate = theme::toggle("Delegate", scene.staff.delegated.contains(&ship.id));
            if ui
                .add(delegate)
                .on_hover_text("The AI gives this ship its orders until you take it back.")
                .clicked()
            {
                intents.push(Intent::Delegate(ship.id));
            }
            let in_hand =
                view.fleet(ship.side).filter(|it| !scene.staff.delegated.contains(&it.id));
            if in_hand.count() > HANDFUL
                && ui.add(theme::toggle("Delegate the rest", false)).clicked()
            {
                intents.push(Intent::DelegateAllBut(ship.id));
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
        _ if can_aim => (
            format!("Aim {name}"),
            "Click an outlined enemy. To split fire, pick a weapon on the card first.",
        ),
        _ => (format!("{name} has no target"), "Point at an enemy to see why."),
    }
}

fn move_options(
    ui: &mut Ui,
    scene: &Scene,
    ship: &Ship,
    selection: &mut Selection,
    intents: &mut Vec<Intent>,
) {
    let (view, can_evade) = (scene.view, scene.view.check_evasion(ship));
    let odds = ship.condition.mnv_odds().percent();
    let evade = ui.add_enabled(
        can_evade.is_ok(),
        theme::toggle(scene.keys.caption("Evade", Action::Evade), selection.evade),
    );
    let evade = evade.on_hover_text(format!("Half the move, and 1 Hindrance on its own fire, for a {odds}% chance of 2 Hindrance on its attackers."));
    selection.evade ^= evade
        .on_disabled_hover_text(can_evade.err().map(|it| it.to_string()).unwrap_or_default())
        .clicked();
    for (manner, name, rule) in Manner::open_to(view, ship) {
        if ui.add(theme::toggle(name, selection.manner == manner)).on_hover_text(rule).clicked() {
            selection.manner = if selection.manner == manner { Manner::Plain } else { manner };
        }
    }
    let leading = scene.staff.squadrons.iter().any(|&(_, leader)| leader == ship.id);
    if scene.is_in(Phase::Move)
        && !view.map().is_orbit()
        && (leading || !consorts(view, ship).is_empty())
    {
        let rule =
            "Ships nearby fall in astern, and follow this one every round until you switch it off.";
        if ui.add(theme::toggle("Lead squadron", leading)).on_hover_text(rule).clicked() {
            intents.push(Intent::Lead(ship.id));
        }
    }
}

fn fire_options(
    ui: &mut Ui,
    scene: &Scene,
    ship: &Ship,
    selection: &mut Selection,
    intents: &mut Vec<Intent>,
) {
    let (view, id, held) = (scene.view, ship.id, scene.view.orders(ship.id));
    if can_plot(scene, ship) {
        theme::choice(ui, &mut selection.plotting, [(false, "Aim"), (true, "Plot course")]);
    }
    // Each of these is offered only where the rules allow it.
    let mut offer =
        |ui: &mut Ui, name: String, rule: &str, on: bool, order: Order, undoing: Order| {
            if view.check(ship.side, &order).is_ok()
                && ui.add(theme::toggle(name, on)).on_hover_text(rule).clicked()
            {
                intents.push(Intent::Give(vec![if on { undoing } else { order }]));
            }
        };
    if ship.status() == Status::Disabled && ship.position.layer == Layer::Air {
        let plot = |course| Order::Plot { ship: id, course };
        let landing = Course { finish: Finish::Surface, ..Course::default() };
        offer(
            ui,
            "Land".into(),
            "It settles to the surface as the next round opens.",
            held.plot.is_some(),
            plot(Some(landing)),
            plot(None),
        );
    }
    for craft in view.hangar(id) {
        let (launch, name) =
            (|craft| Order::Launch { ship: id, craft }, format!("Launch {}", view.name(craft.id)));
        offer(
            ui,
            name,
            "One a round. It takes its first turn next round.",
            held.launch == Some(craft.id),
            launch(Some(craft.id)),
            launch(None),
        );
    }
    for prize in view.ships().iter().filter(|prize| prize.status() == Status::DeadInWater) {
        let (board, name) =
            (|target| Order::Board { ship: id, target }, format!("Board {}", view.name(prize.id)));
        let rule = format!(
            "A {}% chance to take it, for half its points again.",
            100 - prize.condition.security_odds().percent()
        );
        offer(ui, name, &rule, held.board == Some(prize.id), board(Some(prize.id)), board(None));
    }
    let has_vehicle_foe = || {
        view.fleet(ship.side.enemy())
            .any(|enemy| matches!(view.class(enemy.id).table, DamageTable::Vehicle(_)))
    };
    let is_vehicle = view.class(id).kind.is_vehicle();
    if view.class(id).is_armed() && (is_vehicle || has_vehicle_foe()) {
        let kind = if is_vehicle { Kind::Ship } else { Kind::Land };
        let tracks =
            [Track::Engineering, Track::Weaponry, Track::Mobility, Track::Hull, Track::Control];
        let next = tracks
            .into_iter()
            .cycle()
            .skip_while(|&it| it != held.called)
            .skip(1)
            .find(|&it| it != Track::Control || has_vehicle_foe());
        let rule = "The failure that it inflicts when it may choose: a vehicle against a ship, or anything against a vehicle at short range. Click to change.";
        let call = Order::Call { ship: id, track: next.unwrap_or(Track::Hull) };
        offer(
            ui,
            format!("Aim for {}", track_name(kind, held.called)),
            rule,
            false,
            call.clone(),
            call,
        );
    }
}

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
        _ if scene.curtain.is_some() => ("Go on", Intent::RaiseCurtain),
        (None, _) if view.turn().verdict.is_some() => ("Leave", Intent::Leave),
        (None, _) => ("Skip", scene.playing.then_some(Intent::Skip)?),
        (Some(side), Phase::Fire) if is_firing(side) => ("Fire", commit),
        (Some(side), Phase::Fire) if could_fire(side) => ("Hold fire", commit),
        (Some(_), Phase::Move) => {
            let ship = selection.ordering(scene).filter(|ship| ship.awaits_move())?;
            let sail = |steps: &[Step]| Order::Move {
                ship: ship.id,
                course: Course { steps: steps.into(), evade: selection.evade, ..Course::default() },
            };
            let coast = Burn {
                evade: selection.evade,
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

pub(super) fn buttons(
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
    if undo
        .on_disabled_hover_text("Undo goes back only as far as the last die or revealed fact.")
        .clicked()
    {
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
    let is_over = scene.view.turn().verdict.is_some() && scene.curtain.is_none();
    let caption = match next {
        Some((name, _)) if is_over => name.to_owned(),
        Some((name, _)) => scene.keys.caption(name, Action::Proceed),
        None => "…".to_owned(),
    };
    let leads = next.is_some()
        && !unaimed
        && !scene.is_in(Phase::Move)
        && (scene.commander.is_some() || scene.curtain.is_some());
    let proceed = ui.add_enabled(
        next.is_some(),
        styled(caption, leads).truncate().min_size(ui.available_size()),
    );
    // One press too many on Skip must not leave before the result is seen.
    let by_key = !is_over && keyboard::pressed(ui.ctx(), scene, Action::Proceed);
    if proceed.clicked() || by_key {
        intents.extend(next.map(|(_, intent)| intent));
    }
}
