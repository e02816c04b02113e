//! What the price needs to know of a class. Its damage model gives only plain numbers.

use enum_map::enum_map;
use ironwake_rules::{
    Class, Condition, DamageTable, Defense, Hit, Kind, Layer, LeaksTable, Nature, RuleSet,
    ShipInfo, Weapon, Weighs,
};

/// A steam cruiser's, in damage.
const USUAL_STAYING_POWER: f64 = 220.0;
/// The sector ahead, and the one on each side of it.
const FORWARD: u8 = 0b10_0011;

/// How it differs from a steamer or a spaceship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Frame {
    Sail,
    Submarine,
    Liftgas,
    Gravnet,
    Aircraft,
    Ashore,
}

#[derive(Clone, Debug)]
pub struct CostProfile {
    pub(super) kind: Kind,
    pub(super) frame: Option<Frame>,
    /// A steam cruiser's is 1.
    pub(super) staying_power: f64,
    /// The hits that it takes, where a ship with no defenses takes 1.
    pub(super) exposure: f64,
    /// What its Mental defense adds to a d12. Below 0 it has little to lose.
    pub(super) morale: f64,
    pub(super) condition: Condition,
    pub(super) premium: f64,
    /// Its chance of a jury rig, which goes with its chance of surviving a bad hit.
    pub(super) damage_control: f64,
    /// It has no engines to lose, under a model that would count them.
    pub(super) lacks_engines: bool,
    /// Its staying power was found by trial.
    pub(super) is_tried: bool,
    pub(super) weighs_strength: bool,
    pub(super) saturates: bool,
    /// How many leaks its whole crew can hold, if leaks are what stops it.
    pub(super) teams: Option<f64>,
    /// From 0 to 1: how early it leaks, and how little water swamps it.
    pub(super) leakiness: f64,
    pub(super) crew: f64,
    /// A titan's is 1.
    pub(super) ram: f64,
    pub(super) mbl: f64,
    pub(super) pdl: f64,
    /// The Hindrance that its sensors leave at long range.
    pub(super) long_range: f64,
    pub(super) guns: Vec<Gun>,
}

#[derive(Clone, Debug)]
pub(super) struct Gun {
    pub(super) shots: f64,
    /// A shell's is 1.
    pub(super) damage: f64,
    /// The same, on the models that do not weigh damage.
    pub(super) penetration: f64,
    /// Short, then long.
    pub(super) ranges: [f64; 2],
    pub(super) reload: f64,
    pub(super) ammo: Option<f64>,
    /// The share of the circle in which it cannot fire.
    pub(super) blind: f64,
    pub(super) bears_forward: bool,
    pub(super) against: Defense,
    /// 1 or 0 for the surface, the air and the depths.
    pub(super) reaches: [f64; 3],
    pub(super) is_torpedo: bool,
    pub(super) is_energy: bool,
}

impl CostProfile {
    pub fn of(class: &Class, rules: &RuleSet) -> Self {
        let (model, condition, spec) = (class.model(), class.condition(), class.table.spec());
        let (info, crew) = (class.info(rules), f64::from(class.crew.engine + class.crew.weapons));
        // From 1 for a boat to 0 for a titan.
        let frailty = (1.0 - (info.water_limit().0 as f64 / 10.0).ln() / 5.0).clamp(0.0, 1.0);
        let leakiness =
            |it: LeaksTable| frailty * f64::from(7 - it.from_hull_degree.clamp(1, 7)) / 6.0;
        // A system from a file finds its staying power by trial, and needs no such corrections.
        let is_estimate = !spec.is_from_a_file;
        let rig = model.rig_odds(&info);
        Self {
            kind: class.kind,
            frame: frame(class),
            staying_power: model.staying_power(&info) / USUAL_STAYING_POWER,
            exposure: exposure(class),
            morale: class.defenses[Defense::Mental].clamp(0, 5).into(),
            premium: model.premium(),
            damage_control: f64::from(rig.needs) / f64::from(rig.sides),
            lacks_engines: is_estimate && !class.powered && spec.hits_crew,
            is_tried: !is_estimate,
            weighs_strength: spec.weighs == Weighs::Strength,
            saturates: model.saturation().is_some(),
            teams: (is_estimate && spec.always_leaks).then(|| crew / f64::from(info.team().max(1))),
            leakiness: class.leaks.filter(|_| !spec.always_leaks).map_or(0.0, leakiness),
            crew,
            ram: f64::from(class.size.rank() + 1) / 8.0,
            mbl: (class.mbl + condition.gunnery_bonus).into(),
            pdl: (class.pdl + condition.gunnery_bonus).into(),
            long_range: rules
                .gunnery
                .long_range
                .saturating_sub((condition.sensors / 3).min(2))
                .into(),
            guns: class.weapons.iter().map(|it| Gun::of(it, &condition, &info)).collect(),
            condition,
        }
    }

    pub fn is_in_orbit(&self) -> bool {
        self.kind == Kind::Spaceship
    }
}

impl Gun {
    fn of(weapon: &Weapon, condition: &Condition, ship: &ShipInfo) -> Self {
        let hit =
            Hit { strength: condition.strength.unwrap_or(weapon.strength), ..Hit::of(weapon) };
        let targets = DamageTable::ALL.iter().filter(|it| it.suits(ship.kind));
        let through: Vec<_> =
            targets.filter_map(|it| it.fresh(ship).penetration(ship, &hit)).collect();
        let sectors = weapon.arc.sectors();
        Self {
            shots: condition.shots.unwrap_or(weapon.shots).into(),
            damage: f64::from(hit.damage.twice_mean()) / f64::from(Hit::SHELL.damage.twice_mean()),
            penetration: through.iter().sum::<f64>() / through.len().max(1) as f64,
            ranges: condition.ranges(weapon).map(f64::from),
            reload: weapon.reload.into(),
            ammo: weapon.ammo.map(f64::from),
            blind: 1.0 - f64::from(sectors.count_ones()) / 6.0,
            bears_forward: sectors & FORWARD != 0,
            against: weapon.against,
            reaches: [Layer::Surface, Layer::Air, Layer::Submerged]
                .map(|it| weapon.reaches(it).into()),
            is_torpedo: weapon.torpedo,
            is_energy: weapon.nature == Nature::Energy,
        }
    }
}

fn frame(class: &Class) -> Option<Frame> {
    match class.kind {
        Kind::Ship | Kind::Spaceship => class.is_under_sail().then_some(Frame::Sail),
        Kind::Submarine => Some(Frame::Submarine),
        Kind::Liftgas => Some(Frame::Liftgas),
        Kind::Gravnet => Some(Frame::Gravnet),
        Kind::Aircraft => Some(Frame::Aircraft),
        Kind::Land | Kind::Automount => Some(Frame::Ashore),
    }
}

fn exposure(class: &Class) -> f64 {
    // The share of the stock classes' fire that is aimed at each defense: at sea, then in orbit.
    let usage = enum_map! {
        Defense::Armor => [0.66, 0.85],
        Defense::Reflex => [0.17, 0.13],
        Defense::Fortitude => [0.14, 0.01],
        Defense::Mental => [0.03, 0.01],
    };
    let hits = usage.iter().map(|(it, shares)| {
        shares[usize::from(class.kind == Kind::Spaceship)]
            * f64::from((7 - class.defenses[it]).clamp(1, 11))
    });
    hits.sum::<f64>() / 7.0
}
