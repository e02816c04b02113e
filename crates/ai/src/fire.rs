//! Who shoots at whom, and who launches.

use ironwake_rules::{Attack, Chance, Order, Phase, Refusal, Ship, ShipId, Side, View};
use smallvec::SmallVec;

use crate::budget::Work;
use crate::evaluation::{
    WHOLE_SHIP, harm_of_attack, is_to_be_captured, likely_chance, priority, room_for_harm, stake,
    weakest_track,
};

/// The last salvo, with a long battle ahead, is kept for a better chance than this.
const WORTH_A_SALVO: Chance = Chance(Chance::CERTAIN.0 / 6);

/// A weapon weighs at least this many targets, whatever that costs.
const FEWEST_CHOICES: usize = 8;

/// Targets and launches for every ship of the side to act, with no `Commit`. Standing aims that
/// are already the best get no order.
pub fn aim_all(view: &View) -> Vec<Order> {
    let mut orders = Vec::new();
    if let (Some(side), Phase::Fire) = (view.turn().to_act, view.turn().phase) {
        FirePlan::studied(view, side).give_orders(view.fleet(side), &mut orders);
    }
    orders
}

pub(crate) struct FirePlan<'a> {
    view: &'a View,
    targets: SmallVec<[Target<'a>; 8]>,
    /// How many of them each weapon can afford to weigh.
    choices: usize,
    is_studied: bool,
    /// Those that it has aimed so far, and who fires each.
    salvos: Vec<(ShipId, Attack)>,
}

struct Target<'a> {
    ship: &'a Ship,
    stake: i32,
    /// Harm beyond this is mostly wasted this round.
    room: i32,
    /// The mean harm of the salvos aimed at it so far.
    aimed: i32,
}

impl<'a> FirePlan<'a> {
    /// The ensign's, which goes by how worn each enemy looks.
    pub(crate) fn quick(view: &'a View, side: Side) -> Self {
        Self::new(view, side, |ship| (priority(view, ship), WHOLE_SHIP))
    }

    /// The captain's, which knows each enemy's guns and damage model.
    pub(crate) fn studied(view: &'a View, side: Side) -> Self {
        Self {
            is_studied: true,
            ..Self::new(view, side, |ship| (stake(view, ship), room_for_harm(ship)))
        }
    }

    /// How a captain would aim all of a side's ships.
    pub(crate) fn foreseen(view: &'a View, side: Side) -> Self {
        let mut plan = Self::studied(view, side);
        view.fleet(side).for_each(|ship| plan.aim(ship, &mut Vec::new()));
        plan
    }

    pub(crate) fn is_studied(&self) -> bool {
        self.is_studied
    }

    pub(crate) fn salvos(&self) -> impl Iterator<Item = &(ShipId, Attack)> {
        self.salvos.iter()
    }

    fn new(view: &'a View, side: Side, size_up: impl Fn(&Ship) -> (i32, i32)) -> Self {
        let in_sight = view.fleet(side.enemy()).filter(|ship| {
            !view.is_unseen(ship) && !ship.outlook.doomed && !is_to_be_captured(view, ship)
        });
        let targets = in_sight.map(|ship| {
            let (stake, room) = size_up(ship);
            Target { ship, stake, room, aimed: 0 }
        });
        let targets: SmallVec<_> = targets.collect();
        let afforded =
            (targets.len() > FEWEST_CHOICES).then(|| Work::FIRE.affords(work_a_target(view, side)));
        let choices = afforded.unwrap_or(0).max(FEWEST_CHOICES);
        Self { view, targets, choices, is_studied: false, salvos: Vec::with_capacity(8) }
    }

    /// The harm that the side's fire should do, each part by its target's stake.
    pub(crate) fn worth_of_volley(&self) -> i64 {
        self.targets
            .iter()
            .map(|target| i64::from(target.useful(target.aimed)) * i64::from(target.stake))
            .sum()
    }

    pub(crate) fn give_orders(
        &mut self,
        ships: impl Iterator<Item = &'a Ship>,
        orders: &mut Vec<Order>,
    ) {
        for ship in ships {
            self.aim(ship, orders);
            orders.extend(launch(self.view, ship));
        }
    }

    fn aim(&mut self, ship: &Ship, orders: &mut Vec<Order>) {
        let (view, standing) = (self.view, self.view.orders(ship.id));
        let mut call = None;
        if self.targets.len() > self.choices {
            self.targets.sort_by_key(|target| target.ship.position.range_to(&ship.position));
        }
        for (weapon, &aim) in standing.aims.iter().enumerate() {
            if view.check_ready(ship, weapon).is_err() {
                continue;
            }
            let attack = self.best_attack(ship, weapon);
            self.salvos.extend(attack.map(|attack| (ship.id, attack)));
            let target = attack.map(|attack| attack.target);
            let would_fire = || {
                aim.is_some_and(|id| {
                    view.check_bears(ship, &ship.position, weapon, view.ship(id)).is_ok()
                })
            };
            if target != aim && (target.is_some() || would_fire()) {
                orders.push(Order::Aim { ship: ship.id, weapon, target });
            }
            call = call.or(attack
                .filter(|it| it.hit.track.is_some())
                .map(|it| weakest_track(view, view.ship(it.target))));
        }
        let call = call.filter(|&track| track != standing.called);
        orders.extend(call.map(|track| Order::Call { ship: ship.id, track }));
    }

    fn best_attack(&mut self, ship: &Ship, weapon: usize) -> Option<Attack> {
        let view = self.view;
        let least = least_chance(view, ship, weapon);
        // Looking for a line of fire counts as a choice, whether or not there is one.
        let sighted = self.targets.iter_mut().filter_map(|target| {
            match view.check_bears(ship, &ship.position, weapon, target.ship) {
                Ok(()) => Some(Some(target)),
                Err(refusal) => (refusal == Refusal::NoLineOfFire).then_some(None),
            }
        });
        let options = sighted.take(self.choices).flatten().filter_map(|target| {
            let attack = view.attack_from(ship, &ship.position, weapon, target.ship);
            let can_harm = view.class(ship.id).weapons[weapon].can_harm(&target.ship.condition);
            let is_waste = !can_harm
                || (least.0 > 0 && likely_chance(&attack, target.ship) < least)
                || (attack.runs && endangers_a_friend(view, ship, &attack));
            (!is_waste).then(|| (harm_of_attack(view, &attack, target.ship), attack, target))
        });
        let (harm, attack, target) =
            options.max_by_key(|(harm, _, target)| target.worth_of(*harm))?;
        target.aimed += harm;
        Some(attack)
    }
}

impl Target<'_> {
    fn useful(&self, harm: i32) -> i32 {
        harm.min(self.room) + (harm - self.room).clamp(0, 2 * self.room) / 4
    }

    /// Fire is drawn to a ship that others are firing at, until they have enough to finish it.
    fn worth_of(&self, harm: i32) -> i64 {
        let added = self.useful(self.aimed + harm) - self.useful(self.aimed);
        i64::from(added) * i64::from(self.stake) * if self.aimed > 0 { 5 } else { 4 }
    }
}

/// Of every weapon of a side weighing one target.
pub(crate) fn work_a_target(view: &View, side: Side) -> Work {
    let of_ship = |ship: &Ship| {
        let (weapons, attack) = (view.class(ship.id).weapons.iter(), Work::of_attack(view, ship));
        weapons.map(|weapon| attack + Work::of_line(view, weapon.range())).sum::<Work>()
    };
    view.fleet(side).map(of_ship).sum()
}

/// A weapon is as choosy as the share of its turns to fire for which it has no ammunition.
fn least_chance(view: &View, ship: &Ship, weapon: usize) -> Chance {
    let Some(ammo) = ship.activity.mounts[weapon].ammo else { return Chance(0) };
    let rounds_after = view.setup().round_limit.0.saturating_sub(view.turn().round.0);
    let turns = 1 + rounds_after / (view.class(ship.id).weapons[weapon].reload + 1);
    Chance(WORTH_A_SALVO.0 * turns.saturating_sub(ammo) / turns)
}

fn launch(view: &View, carrier: &Ship) -> Option<Order> {
    let fit = |craft: &&Ship| carrier.condition.can_launch && craft.condition.can_fire;
    let order = |craft: &Ship| Order::Launch { ship: carrier.id, craft: Some(craft.id) };
    let craft = view.hangar(carrier.id).filter(fit).min_by_key(|craft| craft.outlook.wear);
    craft.map(order).filter(|order| view.check(carrier.side, order).is_ok())
}

/// Whether running torpedoes would cross a friend that cannot get out of their way.
fn endangers_a_friend(view: &View, ship: &Ship, attack: &Attack) -> bool {
    let mut cripples = view
        .fleet(ship.side)
        .filter(|it| it.condition.speed <= 1 && view.draws_water(it))
        .peekable();
    cripples.peek().is_some() && {
        let run = view.torpedo_run(ship, attack);
        cripples.any(|it| run.legs.iter().any(|leg| leg.contains(&it.position.hex)))
    }
}
