//! What a ship can do besides moving and aiming, offered only when it can.

use bevy_egui::egui::Ui;
use ironwake_host::consorts;
use ironwake_rules::{
    Course, Finish, Kind, Layer, Order, Phase, Ship, SpecialOrder, Status, Track,
};

use super::{
    choices::Manner,
    intent::Intent,
    scene::Scene,
    selection::{Selection, can_plot},
};
use crate::{settings::Action, ui::theme};

pub(super) fn for_moving(
    ui: &mut Ui,
    scene: &Scene,
    ship: &Ship,
    selection: &mut Selection,
    intents: &mut Vec<Intent>,
) {
    let (view, can_evade) =
        (scene.view, scene.view.check_maneuver(ship, Some(SpecialOrder::Evade)));
    let odds = ship.condition.mnv_odds().percent();
    let evade = ui.add_enabled(
        can_evade.is_ok(),
        theme::toggle(scene.keys.caption("Evade", Action::Evade), selection.special.is_some()),
    );
    let evade = evade.on_hover_text(format!("Half the move, and 1 Hindrance on its own fire, for a {odds}% chance of 2 Hindrance on its attackers."));
    let is_clicked = evade
        .on_disabled_hover_text(can_evade.err().map(|it| it.to_string()).unwrap_or_default())
        .clicked();
    if is_clicked {
        selection.special = selection.special.xor(Some(SpecialOrder::Evade));
    }
    for (manner, name, rule) in Manner::open_to(view, ship) {
        if ui.add(theme::toggle(name, selection.manner == manner)).on_hover_text(rule).clicked() {
            selection.manner = if selection.manner == manner { Manner::Plain } else { manner };
        }
    }
    let leading = scene.delegation.is_leading(ship.id);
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

pub(super) fn for_firing(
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
        let (board, name) = (
            |target: Option<_>| Order::Special { ship: id, order: target.map(SpecialOrder::Board) },
            format!("Board {}", view.name(prize.id)),
        );
        let rule = format!(
            "A {}% chance to take it, for half its points again.",
            100 - prize.condition.security_odds().percent()
        );
        offer(
            ui,
            name,
            &rule,
            held.special.and_then(SpecialOrder::other) == Some(prize.id),
            board(Some(prize.id)),
            board(None),
        );
    }
    let has_vehicle_foe =
        || view.fleet(ship.side.enemy()).any(|enemy| view.class(enemy.id).kind.is_vehicle());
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
        offer(ui, format!("Aim for {}", held.called.name(kind)), rule, false, call.clone(), call);
    }
}
