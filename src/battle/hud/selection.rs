//! What the player has picked so far. It picks the next ship by itself.

use bevy::prelude::*;
use ironwake_ai::{AiPlayer, Hint};
use ironwake_host::{has_fire_decision, has_strike_to_order};
use ironwake_rules::{
    Facing, Finish, Hex, Layer, Order, Phase, Reach, Round, Ship, ShipId, Side, SpecialOrder, Turn,
    View, Viewer,
};

use super::{choices::Manner, guns, opened::Opened, prospect::Prospects, scene::Scene};
use crate::{battle::world::MapCamera, platform::BackgroundJob};

#[derive(Resource, Default)]
pub(super) struct Selection {
    /// The ship that is being given orders.
    pub(super) ship: Option<ShipId>,
    /// Another ship whose card is up.
    inspected: Option<ShipId>,
    /// `None` aims them all.
    pub(super) weapon: Option<usize>,
    pub(super) manner: Manner,
    pub(super) special: Option<SpecialOrder>,
    /// A submarine's course is being plotted, rather than its torpedoes aimed.
    pub(super) plotting: bool,
    /// The hex of a move that still needs its facing.
    pub(super) picked: Option<Hex>,
    pub(super) facing: Option<Facing>,
    /// The keyboard's pointer. Moving the mouse puts it away.
    pub(super) cursor: Option<Hex>,
    /// The enemy that the keyboard last stepped to.
    pub(super) target: Option<ShipId>,
    pub(super) opened: Opened,
    /// Every ship's portrait has been drawn ahead for the card.
    pub(super) has_portraits: bool,
    pub(super) reach: Reach,
    pub(super) prospects: Prospects,
    /// The ships that have been given their orders in this phase, the latest last.
    passed: Vec<ShipId>,
    /// Those that the player has left as they are, whatever they lack.
    passed_over: Vec<ShipId>,
    decision: Option<(Round, Phase, Side)>,
    framed: Option<(Round, Phase, bevy_egui::egui::Rect)>,
    /// The hint that is lined up.
    pub(super) advice: Option<Hint>,
    hint: Option<(Turn, BackgroundJob<Hint>)>,
}

impl Selection {
    pub(super) fn ordering<'a>(&self, scene: &Scene<'a>) -> Option<&'a Ship> {
        self.ship.map(|id| scene.view.ship(id)).filter(|ship| scene.commands(ship))
    }

    pub(super) fn is_steering(&self, scene: &Scene, ship: &Ship) -> bool {
        (scene.is_in(Phase::Move) && ship.awaits_move()) || self.plotting
    }

    pub(super) fn shown<'a>(&self, view: &'a View) -> Option<&'a Ship> {
        let own = |ship: &&Ship| view.viewer() != Viewer::Side(ship.side.enemy());
        self.inspected.or(self.ship).map(|id| view.ship(id)).or(view.ships().iter().find(own))
    }

    pub(super) fn choose(&mut self, ship: ShipId, to_order: bool) {
        self.inspected = (!to_order).then_some(ship);
        if to_order && self.ship != Some(ship) {
            self.ship = Some(ship);
            self.start_over();
        }
    }

    pub(super) fn start_over(&mut self) {
        (self.weapon, self.manner, self.special, self.plotting) = default();
        (self.picked, self.facing, self.advice, self.opened.submenu) = default();
    }

    /// Undoes the last step of picking, and says whether there was one.
    pub(super) fn step_back(&mut self) -> bool {
        self.opened.submenu.take().is_some()
            || self.picked.take().is_some()
            || self.weapon.take().is_some()
            || self.inspected.take().is_some()
    }

    /// The selected ship has been given its orders, so the next that needs any comes up.
    pub(super) fn pass(&mut self) {
        self.passed.extend(self.ship.take());
    }

    pub(super) fn pass_over(&mut self) {
        self.note(&[]);
        self.passed_over.extend(self.ship);
        self.pass();
    }

    /// Every gun has had its orders, so only a ship that needs another kind comes up.
    pub(super) fn pass_fleet(&mut self, view: &View, side: Side) {
        self.passed.extend(view.fleet(side).map(|ship| ship.id));
        self.pass();
    }

    /// Whether to fire now would leave idle a ship that has not come up yet.
    pub(super) fn has_ship_to_come(&self, scene: &Scene, side: Side) -> bool {
        let mut others = scene.view.fleet(side).filter(|ship| Some(ship.id) != self.ship);
        others.any(|ship| {
            let is_idle = scene.view.attacks(ship.id).next().is_none();
            self.wants_orders(scene, ship) && (is_idle || needs_orders(scene, ship))
        })
    }

    /// Whether it should come up by itself.
    fn wants_orders(&self, scene: &Scene, ship: &Ship) -> bool {
        let view = scene.view;
        let has_more_to_aim = || {
            scene.is_in(Phase::Fire)
                && !scene.delegation.is_delegated(ship.id)
                && guns::idle(view, ship).any(|weapon| has_target(view, ship, weapon))
        };
        let is_yet_to_place = || {
            scene.is_in(Phase::Deploy)
                && scene.commands(ship)
                && view.check_deployment(ship, ship.position.hex).is_ok()
        };
        match (self.passed_over.contains(&ship.id), self.passed.contains(&ship.id)) {
            (true, _) => false,
            (_, true) => needs_orders(scene, ship) && !has_only_aims_to_give(scene, ship),
            _ => needs_orders(scene, ship) || has_more_to_aim() || is_yet_to_place(),
        }
    }

    /// These orders are being given, or with none the last are taken back. A hint is then stale.
    pub(super) fn note(&mut self, orders: &[Order]) {
        (self.advice, self.hint) = (None, None);
        for order in orders {
            match order {
                Order::Deploy { .. } | Order::Plot { course: Some(_), .. } => {
                    self.picked = None;
                    self.pass();
                }
                Order::Move { .. } | Order::Burn { .. } | Order::Plot { .. } => self.picked = None,
                // It takes the place of any order that the move was to carry.
                Order::Special { order: Some(SpecialOrder::JuryRig(_)), .. } => self.special = None,
                _ => {}
            }
        }
    }

    pub(super) fn next_ship(&self, scene: &Scene) -> Option<ShipId> {
        let mut ships = scene.view.fleet(scene.commander?).map(|ship| ship.id);
        ships.clone().find(|&id| Some(id) > self.ship).or(ships.next())
    }

    /// `in_the_news` is the ship whose card should be up while events play.
    pub(super) fn keep_up(
        &mut self,
        scene: &Scene,
        camera: &mut MapCamera,
        in_the_news: Option<ShipId>,
    ) {
        let (view, turn) = (scene.view, scene.view.turn());
        let framing = Some((turn.round, turn.phase, camera.clear));
        if std::mem::replace(&mut self.framed, framing) != framing {
            camera.frame_fleets(view);
        }
        let Some(side) = scene.commander else {
            self.inspected = in_the_news.or(self.inspected);
            return;
        };
        let decision = Some((turn.round, turn.phase, side));
        let is_new = std::mem::replace(&mut self.decision, decision) != decision;
        if is_new {
            (self.passed, self.passed_over) = default();
        }
        let current = self
            .ordering(scene)
            .filter(|ship| !(is_new || (scene.is_in(Phase::Move) && ship.activity.moved)));
        if current.is_some() {
            return;
        }
        let wanting = view.fleet(side).find(|ship| self.wants_orders(scene, ship));
        let with_a_say = || view.fleet(side).find(|ship| has_fire_decision(view, ship));
        let last = self.passed.last().map(|&id| view.ship(id)).filter(|ship| scene.commands(ship));
        let Some(ship) = wanting.or(last).or_else(with_a_say).or(view.fleet(side).next()) else {
            return;
        };
        (self.ship, self.inspected) = (Some(ship.id), None);
        self.start_over();
        let has_target =
            || (0..view.class(ship.id).weapons.len()).any(|weapon| has_target(view, ship, weapon));
        self.plotting = turn.phase == Phase::Fire
            && ship.position.layer == Layer::Submerged
            && (!has_target() || view.attacks(ship.id).next().is_some());
        self.cursor = self.cursor.map(|_| ship.position.hex);
        camera.reveal(ship.position.hex);
    }

    pub(super) fn ask_for_hint(&mut self, adviser: AiPlayer, view: View) {
        let (ship, turn) = (self.ship, *view.turn());
        self.hint = Some((turn, BackgroundJob::once(move || adviser.hint(&view, ship))));
    }

    pub(super) fn awaits_hint(&self) -> bool {
        self.hint.is_some()
    }

    /// Once the adviser has answered, lines its orders up for one click.
    pub(super) fn take_hint(&mut self, view: &View) {
        self.hint.take_if(|(turn, _)| turn != view.turn());
        let answer = self.hint.as_mut().and_then(|(_, job)| job.poll());
        answer.into_iter().for_each(|hint| self.line_up(view, hint));
    }

    pub(super) fn line_up(&mut self, view: &View, mut hint: Hint) {
        self.hint = None;
        // What should follow a jury rig depends on its die.
        let is_a_rig = |order: &Order| {
            matches!(order, Order::Special { order: Some(SpecialOrder::JuryRig(_)), .. })
        };
        if let Some(rig) = hint.orders.iter().position(is_a_rig) {
            hint.orders.truncate(rig + 1);
        }
        for order in hint.orders.iter().cloned() {
            let Some(ship) = order.ship().map(|id| view.ship(id)) else { continue };
            let (pose, special, manner) = match order {
                Order::Move { course, .. } | Order::Plot { course: Some(course), .. } => {
                    let manner = match course.finish {
                        Finish::Stay => Manner::Plain,
                        Finish::Dive => Manner::Dive,
                        Finish::Surface => Manner::Surface,
                        Finish::Ram(_) => Manner::Ram,
                        Finish::Recover(_) => Manner::Recover,
                    };
                    (
                        view.trace(ship, &course).pop().unwrap_or(ship.position.pose()),
                        course.special,
                        manner,
                    )
                }
                Order::Burn { burn, .. } => {
                    let pose = ironwake_rules::Pose {
                        hex: super::choices::burn_hex(view, ship, burn.thrust),
                        facing: burn.facing,
                    };
                    (pose, burn.special, if burn.jump { Manner::Jump } else { Manner::Plain })
                }
                Order::Deploy { pose, .. } => (pose, None, Manner::Plain),
                Order::Special { .. } => {
                    self.choose(ship.id, true);
                    continue;
                }
                Order::Aim { target: Some(target), .. } => {
                    self.cursor = Some(view.ship(target).position.hex);
                    continue;
                }
                _ => continue,
            };
            self.choose(ship.id, true);
            (self.picked, self.facing, self.cursor) =
                (Some(pose.hex), Some(pose.facing), Some(pose.hex));
            (self.special, self.manner, self.plotting) =
                (special, manner, view.turn().phase == Phase::Fire);
        }
        self.advice = Some(hint);
    }
}

pub(super) fn can_plot(scene: &Scene, ship: &Ship) -> bool {
    scene.is_in(Phase::Fire) && ship.position.layer == Layer::Submerged
}

fn has_only_aims_to_give(scene: &Scene, ship: &Ship) -> bool {
    let has_craft = scene.view.hangar(ship.id).next().is_some();
    scene.is_in(Phase::Fire) && !can_plot(scene, ship) && !has_craft
}

pub(super) fn has_target(view: &View, ship: &Ship, weapon: usize) -> bool {
    view.fleet(ship.side.enemy())
        .any(|enemy| !enemy.outlook.doomed && view.attack(ship, weapon, enemy).is_ok())
}

/// Whether the player has yet to do something for this ship in this phase.
pub(super) fn needs_orders(scene: &Scene, ship: &Ship) -> bool {
    let (view, orders) = (scene.view, scene.view.orders(ship.id));
    let unaimed = || {
        view.attacks(ship.id).next().is_none()
            && orders.launch.is_none()
            && orders.special.and_then(SpecialOrder::other).is_none()
    };
    scene.commands(ship)
        && !scene.delegation.is_delegated(ship.id)
        && match view.turn().phase {
            Phase::Move => {
                ship.awaits_move() && scene.delegation.leader_of(view, ship.id).is_none()
            }
            Phase::Fire if ship.position.layer == Layer::Submerged => orders.plot.is_none(),
            Phase::Fire => unaimed() && orders.plot.is_none() && has_strike_to_order(view, ship),
            Phase::Deploy => false,
            _ => view.needs_damage_control(ship),
        }
}
