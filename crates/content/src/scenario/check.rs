//! What the rules trust a `Setup` to be, wherever it came from.

use ironwake_rules::{
    Class, Damage, Goal, Hex, Kind, Layer, MapError, Setup, ShipId, Side, Terrain, Unit, Weapon,
    Weather, Zone,
};

use crate::{
    class::{class_flaws, length_flaw},
    document::same_name,
    limits,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub place: FlawPlace,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlawPlace {
    Whole,
    Side(Side),
    Deploy(Side),
    /// What a side has to hurt its enemy with.
    Weapons(Side),
    Ship(ShipId),
    Goal(Side, usize),
}

impl FlawPlace {
    /// Where it is on the map, if it is anywhere.
    pub fn hexes(self, setup: &Setup) -> Vec<Hex> {
        match self {
            Self::Whole | Self::Side(_) => Vec::new(),
            Self::Deploy(side) => setup.sides[side].deploy.iter().map(|it| it.center).collect(),
            Self::Weapons(side) => immune_to(setup, side).map(|it| it.position.hex).collect(),
            Self::Ship(id) => vec![setup.unit(id).position.hex],
            Self::Goal(side, index) => match &setup.sides[side].goals[index] {
                Goal::Reach { zone, .. } | Goal::Hold { zone, .. } => vec![zone.center],
                goal => goal.ships().iter().map(|&id| setup.unit(id).position.hex).collect(),
            },
        }
    }
}

#[derive(Default)]
struct Flaws(Vec<Flaw>);

impl Flaws {
    fn add(&mut self, place: FlawPlace, causes: impl IntoIterator<Item = String>) {
        self.0.extend(causes.into_iter().map(|cause| Flaw { place, cause }));
    }
}

/// Every reason why it cannot be played.
pub fn setup_flaws(setup: &Setup) -> Vec<Flaw> {
    let mut flaws = Flaws::default();
    for side in Side::BOTH {
        if !(1..=limits::SHIPS_A_SIDE).contains(&fleet(setup, side).count()) {
            let cause = format!("{side} must have from 1 to {} ships", limits::SHIPS_A_SIDE);
            flaws.add(FlawPlace::Side(side), [cause]);
        }
        if setup.sides[side].goals.len() > limits::GOALS_A_SIDE {
            flaws.add(FlawPlace::Side(side), [format!("at most {} goals", limits::GOALS_A_SIDE)]);
        }
    }
    if setup.units.len() > 2 * limits::SHIPS_A_SIDE {
        return flaws.0;
    }
    flaws.add(FlawPlace::Whole, setup.rules.flaws().into_iter().map(|flaw| flaw.cause));
    flaws.add(FlawPlace::Whole, length_flaw("the name", &setup.name, limits::NAME_LENGTH));
    flaws.add(FlawPlace::Whole, length_flaw("the briefing", &setup.briefing, limits::PROSE_LENGTH));
    if !(1..=limits::ROUNDS).contains(&setup.round_limit.0) {
        flaws.add(FlawPlace::Whole, [format!("the round limit is from 1 to {}", limits::ROUNDS)]);
    }
    for id in setup.ids() {
        let unit = setup.unit(id);
        let of_class = class_flaws(&unit.class);
        let causes = if of_class.is_empty() { unit_flaws(setup, id) } else { of_class };
        flaws.add(
            FlawPlace::Ship(id),
            causes.iter().map(|cause| format!("`{}`: {cause}", unit.name)),
        );
    }
    flaws.add(FlawPlace::Whole, weather_flaws(setup));
    for (side, command) in &setup.sides {
        let deploy = command.deploy.iter().flat_map(|zone| zone_flaws(setup, zone));
        flaws.add(FlawPlace::Deploy(side), deploy.map(|cause| format!("`deploy`: {cause}")));
        for (index, goal) in command.goals.iter().enumerate() {
            flaws.add(FlawPlace::Goal(side, index), goal_flaws(setup, side, goal));
        }
    }
    flaws.0
}

/// What makes a playable setup a poor battle.
pub fn setup_warnings(setup: &Setup) -> Vec<Flaw> {
    let mut flaws = Flaws::default();
    for side in Side::BOTH {
        let names: Vec<_> = immune_to(setup, side).map(|unit| format!("`{}`", unit.name)).collect();
        let cause = || format!("{side} has no weapon that can hurt {}", names.join(", "));
        flaws.add(FlawPlace::Weapons(side), (!names.is_empty()).then(cause));
        for (index, goal) in setup.sides[side].goals.iter().enumerate() {
            flaws.add(FlawPlace::Goal(side, index), landlocked(setup, goal));
        }
    }
    flaws.0
}

fn immune_to(setup: &Setup, side: Side) -> impl Iterator<Item = &Unit> {
    fleet(setup, side.enemy()).filter(move |target| {
        let condition = target.class.condition();
        !fleet(setup, side).flat_map(|unit| &unit.class.weapons).any(|weapon| {
            let (hex, layer) = (target.position.hex, target.class.kind.layer());
            weapon.ammo != Some(0) && weapon.can_hurt(&setup.map, hex, layer, &condition)
        })
    })
}

/// Of a zone that one of the ships that are bound for it has no water to.
fn landlocked(setup: &Setup, goal: &Goal) -> Option<String> {
    let (Goal::Reach { ships, zone, .. }, map) = (goal, &setup.map) else { return None };
    let mut is_joined = vec![false; map.capacity()];
    let mut edge: Vec<_> = map.hexes().filter(|&hex| zone.contains(hex)).collect();
    while let Some(hex) = edge.pop() {
        let water = map.index(hex).filter(|_| map.terrain(hex) != Terrain::Land);
        if water.is_some_and(|index| !std::mem::replace(&mut is_joined[index], true)) {
            edge.extend(hex.all_neighbors());
        }
    }
    let is_cut_off = |unit: &&Unit| {
        let hex = unit.position.hex;
        let afloat = unit.class.kind.floats() && map.terrain(hex) != Terrain::Land;
        afloat && map.index(hex).is_some_and(|index| !is_joined[index])
    };
    let unit = ships.iter().filter_map(|id| setup.units.get(id.index())).find(is_cut_off)?;
    Some(format!("`{}` has no way by water to the zone that it must reach", unit.name))
}

fn fleet(setup: &Setup, side: Side) -> impl Iterator<Item = &Unit> {
    setup.units.iter().filter(move |unit| unit.side == side)
}

fn unit_flaws(setup: &Setup, id: ShipId) -> Vec<String> {
    let (unit, earlier) = (setup.unit(id), &setup.units[..id.index()]);
    let (velocity, in_orbit) = (unit.position.velocity, setup.map.is_orbit());
    let too_fast = velocity.x.unsigned_abs().max(velocity.y.unsigned_abs()) > limits::VELOCITY;
    let namesake = earlier.iter().any(|other| same_name(&other.name, &unit.name));
    let misplaced = (unit.class.kind == Kind::Spaceship) != in_orbit;
    let plain = [
        (namesake, "another ship has this name"),
        (misplaced, "spaceships fight in orbit, and every other kind at sea"),
        (!in_orbit && (velocity.x, velocity.y) != (0, 0), "`velocity` is only for orbit"),
        (unit.points.0 > limits::SHIP_POINTS, "it is worth too many points"),
        (unit.harm.as_ref().is_some_and(|it| !it.fits(&unit.class)), "its harm is not its class's"),
        (unit.unready_rounds > limits::ROUNDS, "it is under repair for too long"),
    ];
    let mut flaws = failed(plain);
    flaws.extend(too_fast.then(|| format!("a `velocity` is at most {}", limits::VELOCITY)));
    flaws.extend(length_flaw("its name", &unit.name, limits::NAME_LENGTH));
    flaws.extend(salvo_flaw(&unit.class, fleet(setup, unit.side.enemy())));
    flaws.extend(match unit.aboard {
        _ if misplaced => None,
        Some(carrier) => hangar_flaw(setup, id, carrier),
        None => station_flaw(setup, unit, earlier),
    });
    flaws
}

fn failed<const N: usize>(checks: [(bool, &str); N]) -> Vec<String> {
    checks.into_iter().filter(|&(failed, _)| failed).map(|(_, cause)| cause.into()).collect()
}

fn station_flaw(setup: &Setup, unit: &Unit, earlier: &[Unit]) -> Option<String> {
    let (kind, hex, layer) = (unit.class.kind, unit.position.hex, unit.position.layer);
    if !setup.map.contains(hex) {
        return Some(MapError::OffMap(hex).to_string());
    }
    let cause = match (layer, setup.map.terrain(hex)) {
        _ if layer != kind.layer() && (kind, layer) != (Kind::Submarine, Layer::Submerged) => {
            "only a submarine can start submerged"
        }
        (Layer::Space, Terrain::Land) => "it starts inside a planet or a moon",
        (Layer::Space, _) => return None,
        (Layer::Submerged, Terrain::Shoal) => "a shoal is too shallow to be submerged in",
        (_, Terrain::Land) if kind.floats() => "it starts on land",
        (_, Terrain::Open | Terrain::Shoal) if kind.is_ashore() => "it must start on land",
        _ => {
            let mut afloat = earlier.iter().filter(|other| other.aboard.is_none());
            let other = afloat.find(|it| (it.position.hex, it.position.layer) == (hex, layer))?;
            return Some(format!("it starts in the same hex as `{}`", other.name));
        }
    };
    Some(cause.into())
}

fn hangar_flaw(setup: &Setup, id: ShipId, carrier_id: ShipId) -> Option<String> {
    let unit = setup.unit(id);
    let Some(carrier) = setup.units.get(carrier_id.index()).filter(|it| it.side == unit.side)
    else {
        return Some("its carrier must be on its own side".into());
    };
    let stowed = setup.units[..=id.index()].iter().filter(|it| it.aboard == unit.aboard).count();
    if !matches!(unit.class.kind, Kind::Aircraft | Kind::Spaceship) {
        Some("only an aircraft or a spaceship fits in a hangar".into())
    } else if carrier.aboard.is_some() {
        Some("its carrier is itself in a hangar".into())
    } else if stowed > carrier.class.hangar as usize {
        Some(format!("the hangar of `{}` holds only {}", carrier.name, carrier.class.hangar))
    } else {
        None
    }
}

fn salvo_flaw<'a>(class: &Class, mut targets: impl Iterator<Item = &'a Unit>) -> Option<String> {
    let shots = class.condition().shots;
    let salvo = |it: &Weapon| u64::from(shots.unwrap_or(it.shots)) * u64::from(it.damage.max());
    let (damage, most) = (Damage(class.weapons.iter().map(salvo).sum()), limits::SALVO_DEGREES);
    let name = &targets.find(|target| target.class.model().rolls_for(damage) > most)?.name;
    Some(format!("one salvo could deal `{name}` more than the limit of {most} failures or wounds"))
}

fn zone_flaws(setup: &Setup, zone: &Zone) -> Vec<String> {
    failed([
        (!setup.map.contains(zone.center), &MapError::OffMap(zone.center).to_string()),
        (zone.inner > zone.radius, "`inner` is more than `radius`"),
        (zone.radius > limits::RADIUS, "`radius` is over the limit"),
    ])
}

/// A squall may start off the map, and blow onto it.
fn weather_flaws(setup: &Setup) -> Vec<String> {
    let Weather { veer, squalls } = &setup.weather;
    failed([
        (
            setup.map.is_orbit() && setup.weather != Weather::default(),
            "`[weather]` is only for a map at sea",
        ),
        (*veer > 100 || squalls.len() > limits::SQUALLS, "`[weather]` is over its limits"),
        (
            squalls.iter().any(|it| it.radius > limits::TERRAIN_RADIUS),
            &format!("a squall's `radius` is at most {}", limits::TERRAIN_RADIUS),
        ),
    ])
}

fn goal_flaws(setup: &Setup, side: Side, goal: &Goal) -> Vec<String> {
    let ship_flaws = |ships: &[ShipId], owner: Side| {
        let is_owned = |id: &ShipId| setup.units.get(id.index()).is_some_and(|it| it.side == owner);
        let repeats = (0..ships.len()).any(|index| ships[..index].contains(&ships[index]));
        failed([
            (ships.is_empty(), "`ships` is empty"),
            (repeats, "`ships` names a ship twice"),
            (!ships.iter().all(is_owned), &format!("this goal's `ships` must be {owner}'s")),
        ])
    };
    let zone_flaws = |zone| zone_flaws(setup, zone);
    let (flaws, points) = match goal {
        Goal::Reach { ships, zone, needed, points } => {
            let unmeetable = !ships.is_empty() && !(1..=ships.len()).contains(&(*needed as usize));
            let count = failed([(unmeetable, "`needed` must be from 1 to the number of `ships`")]);
            ([ship_flaws(ships, side), zone_flaws(zone), count].concat(), points)
        }
        Goal::Destroy { ships, points } => (ship_flaws(ships, side.enemy()), points),
        Goal::Capture { ships, points } => {
            let has_a_deck = |id: &ShipId| {
                setup
                    .units
                    .get(id.index())
                    .is_none_or(|it| it.class.kind.floats() || it.class.kind == Kind::Spaceship)
            };
            let kinds = failed([(
                !ships.iter().all(has_a_deck),
                "only a ship, a submarine or a spaceship can be captured",
            )]);
            ([ship_flaws(ships, side.enemy()), kinds].concat(), points)
        }
        Goal::Hold { zone, points, .. } => (zone_flaws(zone), points),
        Goal::HoldOut => return Vec::new(),
    };
    [flaws, failed([(points.0 > limits::GOAL_POINTS, "`points` is over the limit")])].concat()
}
