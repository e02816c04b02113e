//! The tiles of the Fire phase.

use ironwake_report::narration::count;
use ironwake_rules::{Course, Finish, Kind, Layer, Order, Ship, SpecialOrder, Status, Track, View};
use strum::VariantArray;

use super::{
    special,
    tile::{Press, Tile},
};
use crate::{
    battle::hud::{
        guns::{self, Broadside},
        intent::Intent,
        opened::Submenu,
        scene::Scene,
        selection::Selection,
    },
    settings::Action,
};

pub(super) fn tiles(scene: &Scene, ship: &Ship, selection: &Selection) -> Vec<Tile> {
    let view = scene.view;
    let group = |submenu| special::group(view, ship, selection, submenu);
    let tiles = [
        Some(aim_all(scene, ship)),
        group(Submenu::AimFor),
        Some(special::tile(view, ship, selection, SpecialOrder::Brace)),
        group(Submenu::JuryRig),
        view.class(ship.id).is_armed().then(|| guns(view, ship, selection)),
        group(Submenu::Board),
        hangar(view, ship),
        inflict(view, ship),
        landing(view, ship),
    ];
    tiles.into_iter().flatten().collect()
}

/// Turns a submerged boat from aiming to plotting, and back.
pub(super) fn plot(view: &View, ship: &Ship, selection: &Selection) -> Tile {
    let state = if view.orders(ship.id).plot.is_some() { "plotted" } else { "not yet plotted" };
    let price = if selection.plotting { "press again to aim" } else { "" };
    Tile::new("Plot course", Press::Plot(!selection.plotting))
        .terms(state, price)
        .on_if(selection.plotting)
}

fn aim_all(scene: &Scene, ship: &Ship) -> Tile {
    let Broadside { aimed, bearing } = Broadside::of(scene.view, scene.view.fleet(ship.side));
    let tile = Tile::new(scene.keys.caption("Aim all", Action::AimAll), Press::Ask(Intent::AimAll))
        .terms(format!("{aimed} of {bearing} aimed"), "of the fleet's guns")
        .rule("Every gun in the fleet is aimed where its shots will tell most.");
    Tile { leads: aimed == 0 && bearing > 0, ..tile }
}

fn guns(view: &View, ship: &Ship, selection: &Selection) -> Tile {
    let rule = "Pick a weapon, then an enemy, to aim it apart from the rest.";
    let tile = Tile::new("Guns…", Press::Open(Submenu::Guns)).rule(rule);
    match selection.weapon.and_then(|it| view.class(ship.id).weapons.get(it)) {
        Some(weapon) => tile.terms(&weapon.name, "aims alone").on_if(true),
        None => tile.terms("split its fire", "or cease fire"),
    }
}

pub(super) fn weapons(view: &View, ship: &Ship, selection: &Selection) -> Vec<Tile> {
    let weapons = &view.class(ship.id).weapons;
    let tile = |index: usize| {
        let is_on = selection.weapon == Some(index);
        Tile::new(&weapons[index].name, Press::Weapon(Some(index).filter(|_| !is_on)))
            .terms(
                guns::aim_words(view, ship, index).0,
                format!("range {}", ship.condition.ranges(&weapons[index])[1]),
            )
            .on_if(is_on)
            .unless(view.check_ready(ship, index))
    };
    let aimed = (0..weapons.len()).filter(|&weapon| view.orders(ship.id).aims[weapon].is_some());
    let clear = aimed.map(|weapon| Order::Aim { ship: ship.id, weapon, target: None });
    let cease_fire = Tile::new("Cease fire", Press::Ask(Intent::Give(clear.collect())))
        .terms("clears its aims", "")
        .rule("This ship's weapons forget their targets.");
    (0..weapons.len()).map(tile).chain([cease_fire]).collect()
}

fn hangar(view: &View, ship: &Ship) -> Option<Tile> {
    let craft = launches(view, ship);
    let shown = craft.iter().find(|it| it.is_on).or(craft.first())?.clone();
    if craft.len() == 1 {
        return Some(shown);
    }
    let name = if shown.is_on { shown.name } else { "Launch…".into() };
    let gain = format!("{} aboard", count(craft.len(), "craft", "craft"));
    let press = shown.press.map(|_| Press::Open(Submenu::Launch));
    Some(Tile { name, gain, press, ..shown })
}

pub(super) fn launches(view: &View, ship: &Ship) -> Vec<Tile> {
    let launch = |craft| Order::Launch { ship: ship.id, craft };
    let tile = |craft: &Ship| {
        let is_on = view.orders(ship.id).launch == Some(craft.id);
        let order = launch(Some(craft.id).filter(|_| !is_on));
        let check = view.check(ship.side, &order);
        Tile::new(format!("Launch {}", view.name(craft.id)), Press::give(order))
            .terms("flies next round", "one a round")
            .rule("It takes its first turn next round.")
            .on_if(is_on)
            .unless(check)
    };
    view.hangar(ship.id).map(tile).collect()
}

fn has_vehicle_foe(view: &View, ship: &Ship) -> bool {
    view.fleet(ship.side.enemy()).any(|enemy| view.class(enemy.id).kind.is_vehicle())
}

/// As the enemy's table has it.
fn failure_name(view: &View, ship: &Ship, track: Track) -> &'static str {
    track.name(if view.class(ship.id).kind.is_vehicle() { Kind::Ship } else { Kind::Land })
}

fn inflict(view: &View, ship: &Ship) -> Option<Tile> {
    let class = view.class(ship.id);
    let may_choose = class.is_armed() && (class.kind.is_vehicle() || has_vehicle_foe(view, ship));
    let rule = "The failure that it inflicts when it may choose: a vehicle against a ship, or anything against a vehicle at short range.";
    let called = failure_name(view, ship, view.orders(ship.id).called);
    may_choose
        .then(|| Tile::new("Inflict…", Press::Open(Submenu::Inflict)).terms(called, "").rule(rule))
}

pub(super) fn failures(view: &View, ship: &Ship) -> Vec<Tile> {
    let tracks = Track::VARIANTS.iter().copied();
    let tracks = tracks.filter(|&it| it != Track::Control || has_vehicle_foe(view, ship));
    let tile = |track| {
        Tile::new(
            failure_name(view, ship, track),
            Press::give(Order::Call { ship: ship.id, track }),
        )
        .on_if(view.orders(ship.id).called == track)
    };
    tracks.map(tile).collect()
}

/// For a disabled airship.
fn landing(view: &View, ship: &Ship) -> Option<Tile> {
    let is_on = view.orders(ship.id).plot.is_some();
    let course = (!is_on).then(|| Course { finish: Finish::Surface, ..Course::default() });
    let order = Order::Plot { ship: ship.id, course };
    let is_aloft = ship.status() == Status::Disabled && ship.position.layer == Layer::Air;
    (is_aloft && view.check(ship.side, &order).is_ok()).then(|| {
        Tile::new("Land", Press::give(order))
            .terms("cannot crash", "stays down")
            .rule("It settles to the surface as the next round opens.")
            .on_if(is_on)
    })
}
