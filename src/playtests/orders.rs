//! Every order can be given by mouse, by finger and by keyboard.

use std::sync::Arc;

use bevy_egui::egui::Key;
use ironwake_host::Game;
use ironwake_report::narration::order_words;
use ironwake_rules::{
    Facing, Harm, Hex, ModelState, Order, Phase, Player, Pose, ShipId, ShipSystem, Side,
    SpecialOrder::{self, *},
    Timing, Track,
    models::locations::parts::Stat,
};

use super::{
    hot_seat::FRIENDS,
    table::{MATCHED_ORBITS, ROADSTEAD, SQUADRONS, Table, written},
};
use crate::app::Launch;

const FIRST: ShipId = ShipId(0);
const CRIPPLE: ShipId = ShipId(1);
const BOARDER: ShipId = ShipId(2);

#[derive(Clone, Copy, Debug)]
enum Hand {
    Mouse,
    Finger,
    Keyboard,
}

impl Hand {
    const ALL: [Self; 3] = [Self::Mouse, Self::Finger, Self::Keyboard];

    /// The keyboard presses the digit that is printed in the tile's corner.
    #[track_caller]
    fn press(self, table: &mut Table, tile: &str) {
        let name = table.find(tile);
        match self {
            Self::Mouse => table.click_at(name.center()),
            Self::Finger => table.tap_at(name.center()),
            Self::Keyboard => {
                let texts = table.placed_texts().into_iter();
                let beside = texts.filter(|(text, at)| {
                    text.len() == 1
                        && at.left() < name.left()
                        && (at.top() - name.top()).abs() < 9.0
                });
                let (digit, _) = beside.max_by(|a, b| a.1.left().total_cmp(&b.1.left())).unwrap();
                table.press(Key::from_name(&digit).unwrap());
            }
        }
    }
}

/// Both sides are human, so that nothing moves but what the test moves.
fn sit_down(game: Game) -> Table {
    let mut table = Table::new(Launch::Battle(game.into()));
    table.settings().hand_over = false;
    table
}

/// Holds every ship that comes up until Blue can give this one its orders.
fn take_up(table: &mut Table, ship: ShipId, phase: Phase) {
    loop {
        table.until(|table| table.commander().is_some());
        assert_eq!(table.turn().round.0, 1, "the phase was passed");
        if (table.commander(), table.turn().phase) == (Some(Side::Blue), phase) {
            let name = table.playback().view().name(ship).to_owned();
            return table.click_in_fleet(&name);
        }
        table.press(Key::Space);
    }
}

fn special(table: &Table, ship: ShipId) -> Option<SpecialOrder> {
    let view = table.session().game().battle().view(Side::Blue);
    view.special(view.ship(ship))
}

/// Gives each order with each hand, through its submenu if it has one.
fn assert_all_can_be_given(game: &Game, orders: &[(ShipId, Phase, Option<&str>, SpecialOrder)]) {
    let mut table = sit_down(game.clone());
    for (hand, &(ship, phase, submenu, order)) in
        Hand::ALL.into_iter().flat_map(|hand| orders.iter().map(move |it| (hand, it)))
    {
        table.start(game.clone());
        take_up(&mut table, ship, phase);
        submenu.into_iter().for_each(|name| hand.press(&mut table, name));
        let view = table.playback().view();
        let words = order_words(view, view.ship(ship), order, None);
        table.expect(&words.gain);
        table.expect(&words.price);
        hand.press(&mut table, &words.object.filter(|_| submenu.is_some()).unwrap_or(words.name));
        if order.timing() == Timing::WithMove {
            assert_eq!(special(&table, ship), None, "{order:?} waits for the move");
            table.press(Key::Space);
        }
        assert_eq!(special(&table, ship), Some(order), "by {hand:?}");
    }
}

#[test]
fn every_special_order_can_be_given_at_sea() {
    let orders = [
        (FIRST, Phase::Move, None, Evade),
        (FIRST, Phase::Move, None, FlankSpeed),
        (FIRST, Phase::Move, None, MakeSmoke),
        (FIRST, Phase::Move, None, Tow(CRIPPLE)),
        (CRIPPLE, Phase::Move, Some("Jury rig…"), JuryRig(Track::Engineering)),
        (CRIPPLE, Phase::Fire, Some("Jury rig…"), JuryRig(Track::Mobility)),
        (FIRST, Phase::Fire, Some("Aim for…"), AimFor(Track::Weaponry)),
        (FIRST, Phase::Fire, None, Brace),
        (BOARDER, Phase::Fire, None, Board(ShipId(5))),
    ];
    assert_all_can_be_given(&written(SQUADRONS, FRIENDS), &orders);
}

#[test]
fn every_special_order_can_be_given_in_orbit() {
    let mut setup = Arc::unwrap_or_clone(written(MATCHED_ORBITS, FRIENDS).record().setup.clone());
    for unit in setup.units.iter_mut().filter(|unit| unit.side == Side::Blue) {
        let harm = unit.harm.insert(Harm::fresh(&unit.class));
        match &mut harm.model {
            ModelState::Deterioration(drifter) => {
                drifter.systems_lost.extend([ShipSystem::Engines, ShipSystem::Ftl])
            }
            ModelState::Locations(tug) => tug.stats[Stat::Offense] -= 1,
            _ => unreachable!(),
        }
    }
    let orders = [
        (FIRST, Phase::Move, None, Evade),
        (FIRST, Phase::Move, None, FlankSpeed),
        (FIRST, Phase::Move, None, MakeSmoke),
        (FIRST, Phase::Move, None, Tow(CRIPPLE)),
        (FIRST, Phase::Move, Some("Jury rig…"), JuryRig(Track::Weaponry)),
        (FIRST, Phase::Fire, Some("Aim for…"), AimFor(Track::Weaponry)),
        (FIRST, Phase::Fire, None, Brace),
        (FIRST, Phase::Fire, None, Board(ShipId(2))),
    ];
    assert_all_can_be_given(&Game::new(setup.into(), 7, FRIENDS), &orders);
}

#[test]
fn the_reach_follows_the_order_and_a_second_order_is_refused_with_its_reason() {
    let mut table = sit_down(written(SQUADRONS, FRIENDS));
    take_up(&mut table, FIRST, Phase::Move);
    table.press(Key::F);
    let view = table.playback().view().clone();
    let ship = view.ship(FIRST);
    let far = ship.position.hex + Facing::N.ahead() * (ship.condition.speed + 1).cast_signed();
    table.click_at(table.hex(far));
    table.expect("Too far for its speed");
    table.click("Flank speed");
    table.click_at(table.hex(far));
    if table.shows("Which way will") {
        table.click("Move here");
    }
    assert_eq!(table.playback().view().ship(FIRST).position.hex, far);

    take_up(&mut table, FIRST, Phase::Fire);
    table.click("Brace");
    table.expect("Brace: It already has a special order this round");
    assert_eq!(special(&table, FIRST), Some(FlankSpeed));
}

#[test]
fn a_secret_order_is_taken_back_by_pressing_it_again() {
    let mut table = sit_down(written(SQUADRONS, FRIENDS));
    take_up(&mut table, FIRST, Phase::Fire);
    let tile = table.find("Brace").center();
    for expected in [Some(Brace), None] {
        table.click_at(tile);
        assert_eq!(special(&table, FIRST), expected);
    }
}

#[test]
fn a_jury_rig_cannot_be_undone_and_the_card_says_how_it_went() {
    let mut table = sit_down(written(SQUADRONS, FRIENDS));
    take_up(&mut table, CRIPPLE, Phase::Move);
    table.expect("Cannot move");
    table.expect("It can warp round, try a jury rig and take a tow");
    [Key::Num4, Key::Num1].into_iter().for_each(|key| table.press(key));
    let rolled = table.session().game().battle().snapshot();
    let Some(JuryRig(part)) = special(&table, CRIPPLE) else { panic!("{:?}", table.texts()) };
    let holds = table.playback().view().ship(CRIPPLE).harm.crew.rigs.has(part);
    table.expect(if holds { "Jury rig holds" } else { "Jury rig not holding" });
    assert_eq!(table.shows("Jury-rigged"), holds);
    table.click("Undo");
    table.expect("Undo goes back only as far as the last die");
    assert_eq!(table.session().game().battle().snapshot(), rolled);
}

#[test]
fn a_finger_can_split_fire_read_the_odds_and_cease_fire() {
    let mut table = sit_down(written(SQUADRONS, FRIENDS));
    take_up(&mut table, FIRST, Phase::Fire);
    let aimed = |table: &Table| table.playback().view().attacks(FIRST).collect::<Vec<_>>();
    let (gun, enemy) = {
        let view = table.playback().view();
        (view.class(FIRST).weapons[0].name.clone(), view.ship(ShipId(3)).position.hex)
    };
    ["Guns…", &gun].into_iter().for_each(|tile| Hand::Finger.press(&mut table, tile));
    // The first tap shows the odds, and the second aims.
    (0..2).for_each(|_| table.tap_at(table.hex(enemy)));
    let [attack] = aimed(&table)[..] else { panic!("{:?}", aimed(&table)) };
    Hand::Finger.press(&mut table, "Details");
    table.expect(&format!("{} or less", attack.odds(false).needs));
    ["Guns…", "Cease fire"].into_iter().for_each(|tile| Hand::Finger.press(&mut table, tile));
    assert_eq!(aimed(&table), []);
}

#[test]
fn a_hint_is_followed_with_one_press() {
    let mut table = sit_down(written(SQUADRONS, FRIENDS));
    take_up(&mut table, FIRST, Phase::Fire);
    let view = table.playback().view().clone();
    let hint = ironwake_ai::AiPlayer::new(Player::Admiral, 0).hint(&view, Some(FIRST));
    table.click("Hint");
    table.until(|table| table.shows(&hint.reason));
    table.click("Do it");
    let given = table.session().game().record().orders.iter().map(|it| it.order.clone());
    assert!(!hint.orders.is_empty() && Vec::from_iter(given).ends_with(&hint.orders));
    assert!(!table.shows("Do it"));
}

fn pose(table: &Table, ship: ShipId) -> Pose {
    table.playback().view().ship(ship).position.pose()
}

#[test]
fn ships_are_placed_and_faced_by_mouse_keyboard_and_finger() {
    let mut table = sit_down(written(ROADSTEAD, [Player::Human, Player::Ensign]));
    table.until_asked_for(Phase::Deploy);
    let (start, wanted) = (pose(&table, FIRST), Pose { hex: Hex::new(-7, 4), facing: Facing::SE });
    table.click_at(table.hex(Hex::ZERO));
    table.expect("outside its side's zone");
    table.click_at(table.hex(wanted.hex));
    table.click_at(table.hex(wanted.hex + Facing::SE.ahead()));
    assert_eq!(pose(&table, FIRST), wanted);

    table.expect("Place Kestrel");
    for key in [Key::ArrowUp, Key::Enter, Key::ArrowRight, Key::Enter] {
        table.press(key);
    }
    assert_eq!(pose(&table, ShipId(1)), Pose { hex: Hex::new(-8, 4), facing: Facing::SE });
    [Key::Z, Key::Z].into_iter().for_each(|key| table.press(key));
    assert_eq!(pose(&table, FIRST), start);

    table.click_in_fleet("Vigilant");
    table.tap_at(table.hex(wanted.hex));
    table.tap_at(table.hex(wanted.hex + Facing::SE.ahead()));
    assert_eq!(pose(&table, FIRST), wanted);
}

#[test]
fn space_accepts_each_players_deployment_and_a_blocked_ship_says_what_it_can_do() {
    let mut table = sit_down(written(ROADSTEAD, FRIENDS));
    for _ in Side::BOTH {
        table.until_asked_for(Phase::Deploy);
        table.press(Key::Space);
    }
    let orders = table.session().game().record().orders.iter().map(|it| it.order.clone());
    assert_eq!(Vec::from_iter(orders), [Order::Commit, Order::Commit]);
    take_up(&mut table, FIRST, Phase::Move);
    table.expect("Vigilant is blocked   Land is in the way. It can warp round.");
    table.click("Warp right");
    assert_eq!(pose(&table, FIRST).facing, Facing::NE);
}
