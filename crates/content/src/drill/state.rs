//! The keys that `drill --json` prints and `expect` reads. Scripts rely on every one of them.

use enum_map::EnumMap;
use ironwake_rules::{
    Class, Condition, DamageTotal, Department, FailureDegrees, Harm, Kind, ModelState, Status,
    Track,
    aftermath::{Casualties, DockBill},
};

use super::Fact;

/// Each track's name on a ship and on a vehicle.
pub(super) const TRACKS: [(Track, &str, &str); 5] = [
    (Track::Hull, "hull", "structural"),
    (Track::Mobility, "mobility", "mobility"),
    (Track::Engineering, "engineering", "engine"),
    (Track::Weaponry, "weaponry", "weaponry"),
    (Track::Control, "control", "control"),
];

/// A ship at the end of a round.
pub fn state_of(class: &Class, status: Status, condition: &Condition, harm: &Harm) -> Fact {
    let mut keys = Vec::with_capacity(12);
    keys.extend([
        ("status", Fact::word(status)),
        ("speed", Fact::number(condition.speed)),
        ("can_fire", Fact::Flag(condition.can_fire)),
    ]);
    let damage = ("damage", Fact::number(harm.total.0.0));
    let mnv_hindrance = ("mnv_hindrance", Fact::number(condition.mnv_hindrance.0));
    let offense_hindrance = ("offense_hindrance", Fact::number(condition.offense_hindrance.0));
    match &harm.model {
        ModelState::Failures(ship) => keys.extend([
            damage,
            ("failures", ship_failures(ship)),
            mnv_hindrance,
            offense_hindrance,
            ("crew", by_department(|department| Fact::number(harm.crew.still_fit(department)))),
        ]),
        ModelState::Vehicle(vehicle) => {
            let degrees = TRACKS.map(|(track, _, name)| (name, vehicle.degrees[track]));
            keys.extend([
                damage,
                ("failures", numbers(degrees)),
                mnv_hindrance,
                offense_hindrance,
                ("immobilized", Fact::Flag(condition.immobilized)),
                ("occupants", Fact::number(vehicle.standing())),
            ]);
            if class.kind == Kind::Aircraft {
                keys.push(("energy", Fact::number(vehicle.energy)));
                keys.push(("landed", Fact::Flag(vehicle.landed)));
            }
        }
        ModelState::Wounds(ship) => keys.extend([
            ("hp", Fact::Number(ship.hp)),
            ("dr", Fact::number(ship.dr)),
            ("max_dr", Fact::number(ship.max_dr())),
            ("wounds", Fact::List(ship.wounds.iter().map(|&roll| Fact::number(roll)).collect())),
            ("turn_cost", Fact::number(condition.turn_cost)),
            offense_hindrance,
            ("defense_penalty", numbers(condition.defense_penalty)),
        ]),
        ModelState::Deterioration(ship) => keys.extend([
            ("battle_damage", Fact::number(ship.battle_damage)),
            ("crippled", Fact::Flag(ship.crippled)),
            ("deterioration", Fact::number(ship.points)),
            ("systems_lost", Fact::List(ship.systems_lost.iter().map(Fact::word).collect())),
        ]),
        ModelState::Locations(ship) => keys.extend([
            ("stats", numbers(ship.stats)),
            ("injuries", Fact::List(ship.injuries.iter().map(|it| Fact::word(it.1)).collect())),
        ]),
    }
    if let Some(leaks) = harm.leaks {
        keys.extend([("leaks", Fact::number(leaks.open)), ("water", Fact::number(leaks.water.0))]);
    }
    Fact::Table(keys)
}

/// What came of a drill's `[after]`. Each part is `None` unless it was asked for, and the inner
/// `None`s are for a ship that is out.
#[derive(Clone, Debug, Default)]
pub struct Aftermath {
    pub casualties: Option<EnumMap<Department, Casualties>>,
    pub repair: Option<Option<(DamageTotal, FailureDegrees)>>,
    pub dock: Option<Option<DockBill>>,
}

impl Aftermath {
    pub fn to_fact(&self) -> Fact {
        let casualties = self.casualties.map(|casualties| {
            by_department(|department| {
                let Casualties { dead, revivable, downed, uninjured } = casualties[department];
                let names = ["dead", "revivable", "downed", "uninjured"];
                numbers(names.into_iter().zip([dead, revivable, downed, uninjured]))
            })
        });
        let repair = self.repair.as_ref().map(|left| {
            left.as_ref().map_or(Fact::Null, |(total, ship)| {
                Fact::Table(vec![
                    ("damage", Fact::number(total.0.0)),
                    ("failures", ship_failures(ship)),
                ])
            })
        });
        let dock = self.dock.map(|bill| {
            bill.map_or(Fact::Null, |it| numbers([("coins", it.coins), ("days", it.days.into())]))
        });
        let parts = [("casualties", casualties), ("repair", repair), ("dock", dock)];
        Fact::Table(parts.into_iter().filter_map(|(key, fact)| Some((key, fact?))).collect())
    }
}

fn ship_failures(ship: &FailureDegrees) -> Fact {
    let tracks = TRACKS.into_iter().filter(|&(track, ..)| track != Track::Control);
    numbers(tracks.map(|(track, name, _)| (name, ship.degrees[track])))
}

fn by_department(fact: impl Fn(Department) -> Fact) -> Fact {
    Fact::Table(vec![("engine", fact(Department::Engine)), ("weapons", fact(Department::Weapons))])
}

fn numbers(
    entries: impl IntoIterator<Item = (impl Into<&'static str>, impl TryInto<i64>)>,
) -> Fact {
    Fact::Table(
        entries.into_iter().map(|(key, number)| (key.into(), Fact::number(number))).collect(),
    )
}
