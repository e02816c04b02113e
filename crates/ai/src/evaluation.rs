//! What a hit does to a ship, and what a ship is worth to the battle.

use ironwake_rules::{
    Attack, Boarding, Chance, Goal, Hit, Outlook, Share, Ship, ShipId, Track, View,
};

/// The harm that stops an undamaged ship.
pub(crate) const WHOLE_SHIP: i32 = Share::WHOLE.0.cast_signed();

/// The harm that a whole salvo should do, misses counted.
pub(crate) fn harm_of_attack(view: &View, attack: &Attack, target: &Ship) -> i32 {
    harm_of_salvo(attack, harm_of_hit(view, &attack.hit, target), target)
}

/// The same, given the harm of each hit.
pub(crate) fn harm_of_salvo(attack: &Attack, per_hit: i32, target: &Ship) -> i32 {
    let hits = i64::from(attack.shots) * i64::from(likely_chance(attack, target).0);
    (hits * i64::from(per_hit) / i64::from(Chance::CERTAIN.0)).min(i64::from(WHOLE_SHIP)) as i32
}

/// A ship steers clear of running torpedoes, the more surely the faster it is.
pub(crate) fn likely_chance(attack: &Attack, target: &Ship) -> Chance {
    Chance(attack.chance().0 / if attack.runs { 1 + target.condition.speed.min(3) } else { 1 })
}

/// What a boarding should do to the enemy, and to the ship that tries it.
pub(crate) fn harms_of_boarding(boarding: &Boarding, ship: &Ship, target: &Ship) -> [i32; 2] {
    // A prize scores half as much again as a wreck.
    let taken = |it: &Ship| WHOLE_SHIP * (130 - it.outlook.wear.cast_signed()) / 100;
    let [wins, loses] = boarding.chances().map(u32::cast_signed);
    [wins * taken(target) / 100, loses * taken(ship) / 100]
}

/// The mean harm of one hit.
pub(crate) fn harm_of_hit(view: &View, hit: &Hit, target: &Ship) -> i32 {
    target.harm.model.toll(hit, &view.info(target)).0.cast_signed()
}

/// The failure that stops a target soonest, for an attacker that may choose.
pub(crate) fn weakest_track(view: &View, target: &Ship) -> Track {
    target.harm.model.weakest_track(&view.info(target), &target.condition)
}

/// Whether either side's goal hangs on this ship's getting through, going down or being taken.
pub(crate) fn is_objective(view: &View, id: ShipId) -> bool {
    let names_it = |goal: &Goal| goal.ships().contains(&id);
    view.setup().sides.values().any(|command| command.goals.iter().any(names_it))
}

/// Whether the other side has to take this ship, and so must not sink it.
pub(crate) fn is_to_be_captured(view: &View, ship: &Ship) -> bool {
    let goals = view.setup().sides[ship.side.enemy()].goals.iter();
    goals
        .filter(|goal| matches!(goal, Goal::Capture { .. }))
        .any(|it| it.ships().contains(&ship.id))
}

/// How much it matters to hit a ship, 100 being an undamaged warship.
pub(crate) fn priority(view: &View, target: &Ship) -> i32 {
    let is_a_threat = target.condition.can_fire || view.hangar(target.id).next().is_some();
    let base = match (is_objective(view, target.id), is_a_threat) {
        _ if target.outlook.doomed => 0,
        (true, _) => 250,
        (false, true) => 100,
        (false, false) => 15,
    };
    base * (100 + target.outlook.wear.cast_signed()) / 100
}

/// What harm to a ship is worth to the captain: the fire that it can still give, over how much more
/// it can take. An undamaged cruiser is about 400.
pub(crate) fn stake(view: &View, ship: &Ship) -> i32 {
    let (class, condition) = (view.class(ship.id), &ship.condition);
    let hindrance = condition.offense_hindrance.0 + condition.short_handed.0;
    let hits_in_12 = (class.mbl.cast_signed() - 1 - hindrance).clamp(1, 11);
    let loaded = class
        .weapons
        .iter()
        .zip(&ship.activity.mounts)
        .filter(|(_, mount)| condition.can_fire && !mount.is_spent());
    let salvos = loaded.map(|(weapon, _)| {
        let shots = u64::from(condition.shots.unwrap_or(weapon.shots));
        shots * u64::from(weapon.damage.twice_mean()) / u64::from(weapon.reload + 1)
    });
    // A vehicle names the failure that it inflicts, and a hangar is guns yet to come.
    let fire = salvos.sum::<u64>().min(5_000) as i32 * if class.kind.is_vehicle() { 2 } else { 1 };
    let wing = if condition.can_launch { view.hangar(ship.id).count() as i32 } else { 0 };
    let mobility = if condition.speed == 0 { 70 } else { 100 };
    let threat = fire * hits_in_12 / 2 * mobility / 100 + 150 * wing;
    let base = 25 + threat + if is_objective(view, ship.id) { 900 } else { 0 };
    let fading = match ship.outlook {
        Outlook { doomed: true, .. } => return 1,
        // It will come apart by itself.
        Outlook { fading: true, .. } => 20,
        Outlook { on_the_brink: true, .. } => 120,
        _ => 100,
    };
    base * fading / (100 - ship.outlook.wear.cast_signed() * 2 / 5)
}

/// The mean harm that is worth aiming at a ship in one round.
pub(crate) fn room_for_harm(ship: &Ship) -> i32 {
    let left = 1_500 + WHOLE_SHIP * (100 - ship.outlook.wear.cast_signed()) / 100;
    ship.harm.model.saturation().map_or(left, |share| share.0.cast_signed())
}
