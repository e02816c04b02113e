//! A player is asked whenever there is a real choice, and cannot roll a die twice.

use ironwake_host::{Game, Host, Rejection, Request};
use ironwake_rules::{
    Course, Facing, Hex, Order, Phase,
    Player::{Ensign, Human},
    Pose, ShipId, Side, SpecialOrder, Track, Viewer,
};

use crate::table::{Client, written};

const BLUE: Viewer = Viewer::Side(Side::Blue);
const SHIP: ShipId = ShipId(0);

/// One ship of Blue's, written as `ours`, and a walker on a rock at `[0, 0]`.
fn host(zone: &str, ours: &str) -> Host {
    let text = format!(
        "name = 'Test'\n[map]\nland = [[0, 0]]\n[blue]\n{zone}\nships = [{{ name = 'Ours', {ours} }}]\n\
         [orange]\nships = [{{ name = 'Theirs', class = 'strider', at = [0, 0], facing = 'S' }}]"
    );
    Host::new(written(&text, 1, [Human, Ensign]))
}

fn hold() -> Vec<Order> {
    vec![Order::Move { ship: SHIP, course: Course::default() }]
}

#[test]
fn an_unarmed_ship_is_asked_whether_to_brace_only_when_it_is_under_fire() {
    for (at, is_asked) in [("[0, 2]", true), ("[12, -6]", false)] {
        let mut host = host("", &format!("class = 'packhorse', at = {at}"));
        let mut player = Client::join(&mut host, BLUE);
        player.give(&mut host, hold());
        assert_eq!(host.turn().phase == Phase::Fire, is_asked, "at {at}");
    }
}

#[test]
fn a_jury_rig_is_final() {
    let mut host = host("", "class = 'vigilant', at = [12, -6], failures = { engineering = 1 }");
    let mut player = Client::join(&mut host, BLUE);
    player.give(&mut host, vec![Order::Patch { ship: SHIP, on: true }]);
    assert!(player.feed.standing.can_undo);
    let order = Some(SpecialOrder::JuryRig(Track::Engineering));
    player.give(&mut host, vec![Order::Special { ship: SHIP, order }]);
    assert_eq!(player.ask(&mut host, Request::Undo), Err(Rejection::NothingToUndo));
}

#[test]
fn a_deployment_waits_for_the_player_and_can_be_undone_and_saved() {
    let mut host = host("deploy = { at = [10, -5] }", "class = 'vigilant', at = [10, -5]");
    let mut player = Client::join(&mut host, BLUE);
    assert_eq!((host.turn().phase, host.awaited()), (Phase::Deploy, Some(Side::Blue)));
    let (before, pose) = (player.view(), Pose { hex: Hex::new(9, -5), facing: Facing::SW });
    player.give(&mut host, vec![Order::Deploy { ship: SHIP, pose }]);
    assert_eq!(player.view().ship(SHIP).position.pose(), pose);

    let mut resumed = Host::new(Game::from_bytes(&host.game().to_bytes()).unwrap());
    let mut again = Client::join(&mut resumed, BLUE);
    assert_eq!(again.view(), player.view());
    again.give(&mut resumed, vec![Order::Commit]);
    assert_eq!(resumed.turn().phase, Phase::Move);
    assert_eq!(again.view().ship(SHIP).position.pose(), pose);

    player.ask(&mut host, Request::Undo).unwrap();
    assert_eq!(player.view(), before);
}
