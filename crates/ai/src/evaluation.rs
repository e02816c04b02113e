//! What a hit does to each kind of damage model, and what a ship is worth to the battle.

use ironwake_rules::{
    Attack, Chance, DiceExpr, Goal, Hit, Kind, Layer, ModelState, Ship, ShipId, Track, View,
};

/// The harm that stops an undamaged ship.
pub(crate) const WHOLE_SHIP: i32 = 10_000;

/// The harm that a whole salvo should do, misses counted.
pub(crate) fn harm_of_attack(view: &View, attack: &Attack, target: &Ship) -> i32 {
    let hits = i64::from(attack.shots) * i64::from(attack.chance().0);
    let harm =
        hits * i64::from(harm_of_hit(view, &attack.hit, target)) / i64::from(Chance::CERTAIN.0);
    harm.min(i64::from(WHOLE_SHIP)) as i32
}

/// The mean harm of one hit. The counts of degrees and wounds are about what stops a ship.
pub(crate) fn harm_of_hit(view: &View, hit: &Hit, target: &Ship) -> i32 {
    let damage = u64::from(hit.damage.twice_mean()) * if hit.raking { 3 } else { 2 };
    let share = |part: u64, whole: u64| {
        (part * WHOLE_SHIP as u64 / whole.max(1)).min(WHOLE_SHIP as u64) as i32
    };
    match &target.harm.model {
        ModelState::Failures(model) => {
            let degrees = match (hit.track, view.class(target.id).kind) {
                (Some(Track::Hull), _) => 6,
                (Some(_), _) => 4,
                (None, Kind::Gravnet) if target.position.layer == Layer::Air => 6,
                (None, Kind::Submarine | Kind::Liftgas) => 9,
                (None, _) => 11,
            };
            share(damage, 4 * degrees * u64::from(model.table.factor))
        }
        ModelState::Vehicle(model) => {
            let degrees = if hit.area {
                6
            } else if hit.track.is_some() {
                3
            } else {
                7
            };
            share(damage, 4 * degrees * u64::from(model.table.factor))
        }
        ModelState::Wounds(model) => {
            share(damage, 4 * (u64::from(model.table.dr) + 7 * u64::from(model.table.hp)))
        }
        ModelState::Deterioration(model) => {
            let hits_to_stop = u64::from(model.table.capacity) + 4;
            share(percent_above(hit.damage, model.shields()), 100 * hits_to_stop)
        }
        ModelState::Locations(model) => {
            share(u64::from(7 - model.wounded_on(hit.strength)), 6 * 10)
        }
    }
}

/// How often the dice beat a threshold, taking their spread to be a triangle.
fn percent_above(dice: DiceExpr, threshold: u32) -> u64 {
    let (least, most) = (i64::from(dice.count()) + i64::from(dice.bonus()), i64::from(dice.max()));
    let (span, above) = (most - least + 1, most - i64::from(threshold));
    let percent = match above {
        ..=0 => 0,
        _ if above >= span => 100,
        _ if dice.count() == 1 => 100 * above / span,
        _ if 2 * above <= span => 200 * above * above / (span * span),
        _ => 100 - 200 * (span - above) * (span - above) / (span * span),
    };
    percent.max(i64::from(above > 0)).cast_unsigned()
}

/// The failure that stops a target soonest, for an attacker that may choose.
pub(crate) fn weakest_track(view: &View, target: &Ship) -> Track {
    let degrees = match &target.harm.model {
        ModelState::Failures(model) => model.degrees,
        ModelState::Vehicle(model) => model.degrees,
        _ => return Track::Engineering,
    };
    let class = view.class(target.id);
    let has = |track| match track {
        Track::Engineering => class.powered || class.kind.is_vehicle(),
        Track::Weaponry => class.is_armed(),
        _ => true,
    };
    let left = |track: Track| track.max_degree() - degrees[track];
    let open = [Track::Engineering, Track::Weaponry, Track::Hull].into_iter();
    let open =
        open.filter(|&track| has(track) && (target.condition.can_fire || track != Track::Weaponry));
    open.filter(|&track| left(track) > 0).min_by_key(|&track| left(track)).unwrap_or(Track::Hull)
}

/// Whether either side's goal hangs on this ship's getting through or going down.
pub(crate) fn is_objective(view: &View, id: ShipId) -> bool {
    view.setup().sides.values().flat_map(|command| &command.goals).any(|goal| match goal {
        Goal::Reach { ships, .. } | Goal::Destroy { ships, .. } => ships.contains(&id),
        Goal::Hold { .. } | Goal::HoldOut => false,
    })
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
    let fading = match &ship.harm.model {
        _ if ship.outlook.doomed => return 1,
        // It will come apart by itself.
        ModelState::Deterioration(model) if model.since.is_some() => 20,
        _ if ship.outlook.on_the_brink => 120,
        _ => 100,
    };
    base * fading / (100 - ship.outlook.wear.cast_signed() * 2 / 5)
}

/// The mean harm that is worth aiming at a ship in one round.
pub(crate) fn room_for_harm(ship: &Ship) -> i32 {
    match &ship.harm.model {
        // Hits past its capacity do nothing, and a Crippled ship feels only one a round.
        ModelState::Deterioration(model) => {
            let hits = model.table.capacity.saturating_sub(model.battle_damage).max(1);
            hits.cast_signed() * WHOLE_SHIP / (model.table.capacity.cast_signed() + 4)
        }
        _ => 1_500 + WHOLE_SHIP * (100 - ship.outlook.wear.cast_signed()) / 100,
    }
}
