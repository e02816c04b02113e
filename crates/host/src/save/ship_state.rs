//! A ship as a save has it: nothing that can be worked out, and only what has changed.

use ironwake_rules::{
    Activity, Cause, Crew, DamageTotal, Evasion, Facing, Fate, Harm, Hex, Layer, Leaks, ModelState,
    Mount, Position, Round, Setup, Ship, ShipId, SpecialOrder, Status,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Serialize, Deserialize)]
struct ShipState {
    hex: Hex,
    facing: Facing,
    layer: Layer,
    velocity: Hex,
    status: Status,
    cause: Option<Cause>,
    since: Round,
    gone: bool,
    moved: bool,
    run: u32,
    special: Option<SpecialOrder>,
    smoke_made: u32,
    grappled: u32,
    evasion: Evasion,
    jumping: bool,
    deck_used: bool,
    aboard: Option<ShipId>,
    mounts: Vec<Mount>,
    air: u32,
    exposed_until: Option<Round>,
    hidden_since: Option<Round>,
    total: DamageTotal,
    crew: Crew,
    leaks: Option<Leaks>,
    model: ModelState,
}

pub(super) fn keys_of(ship: &Ship) -> Value {
    let Position { hex, facing, layer, velocity } = ship.position;
    let Fate { status, cause, since, gone } = ship.fate;
    let Activity {
        moved,
        run,
        special,
        smoke_made,
        grappled,
        evasion,
        jumping,
        deck_used,
        aboard,
        ref mounts,
        air,
        exposed_until,
        hidden_since,
    } = ship.activity;
    let (Harm { total, crew, leaks, model }, mounts) = (ship.harm.clone(), mounts.to_vec());
    json!(ShipState {
        hex,
        facing,
        layer,
        velocity,
        status,
        cause,
        since,
        gone,
        moved,
        run,
        special,
        smoke_made,
        grappled,
        evasion,
        jumping,
        deck_used,
        aboard,
        mounts,
        air,
        exposed_until,
        hidden_since,
        total,
        crew,
        leaks,
        model: model.without_table()
    })
}

/// `None` unless the keys are those of a state that this ship could be in.
pub(super) fn ship_from(keys: &Value, id: ShipId, setup: &Setup) -> Option<Ship> {
    let ShipState {
        hex,
        facing,
        layer,
        velocity,
        status,
        cause,
        since,
        gone,
        moved,
        run,
        special,
        smoke_made,
        grappled,
        evasion,
        jumping,
        deck_used,
        aboard,
        mounts,
        air,
        exposed_until,
        hidden_since,
        total,
        crew,
        leaks,
        model,
    } = ShipState::deserialize(keys).ok()?;
    let (unit, mounts) = (setup.units.get(id.index())?, mounts.as_slice().try_into().ok()?);
    let mut ship = Ship {
        id,
        side: unit.side,
        position: Position { hex, facing, layer, velocity },
        fate: Fate { status, cause, since, gone },
        activity: Activity {
            moved,
            run,
            special,
            smoke_made,
            grappled,
            evasion,
            jumping,
            deck_used,
            aboard,
            mounts,
            air,
            exposed_until,
            hidden_since,
        },
        harm: Harm { total, crew, leaks, model: model.with_table(&unit.class.table) },
        condition: Default::default(),
        outlook: Default::default(),
    };
    ship.fits(setup).then(|| {
        ship.assess(&unit.class, &setup.rules);
        ship
    })
}

/// Replaces `last` with `now`, and gives the keys that differ, at any depth.
pub(super) fn changes(last: &mut Value, now: Value) -> Value {
    match (last, now) {
        (Value::Object(last), Value::Object(now)) if last.keys().eq(now.keys()) => {
            let differing = last.values_mut().zip(now).filter(|(last, (_, now))| *last != now);
            differing.map(|(last, (key, now))| (key, changes(last, now))).collect()
        }
        (last, now) => {
            last.clone_from(&now);
            now
        }
    }
}

/// The inverse of `changes`.
pub(super) fn apply(last: &mut Value, changes: Value) {
    match (last, changes) {
        (Value::Object(last), Value::Object(changes))
            if changes.keys().all(|it| last.contains_key(it)) =>
        {
            changes.into_iter().for_each(|(key, change)| apply(&mut last[&key], change));
        }
        (last, change) => *last = change,
    }
}
