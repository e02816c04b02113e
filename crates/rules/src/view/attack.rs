//! One weapon's attack on one target. The preview shows it and the dice are rolled on it.

use enum_map::{Enum, EnumMap};
use smallvec::SmallVec;

use super::{
    knowledge::View,
    refusal::{Refusal, require},
};
use crate::{
    basics::{Dice, Facing, Hex, Hindrance, Odds, Purpose, ShipId, geometry},
    damage::NamedFailures,
    defs::Class,
    state::{Evasion, Ship},
    terms::{AttackDie, Hit, Layer, Position, Shot, Source, SpecialOrder, Weapon},
};

/// At this range or less there is no time to comb the tracks, and torpedoes strike at once.
pub const POINT_BLANK: u32 = 2;

/// A ship under sail that covers fewer hexes than this, and could, rolls too much to aim well.
pub const STEERAGE_WAY: u32 = 2;

/// Each this many points of sensors take 1 off the Hindrance of long range.
const SENSORS_PER_POINT: u32 = 3;
/// Two ships with comms this good help each other against one target.
const COMMS_TO_LINK: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    MainBattery,
    PointDefense,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Modifier {
    LongRange,
    Sensors,
    Damage,
    ShortHanded,
    /// What its special order costs.
    OwnOrder,
    Aiming,
    TooClose,
    NoWay,
    /// Under sail: it helps a shot downwind, and hinders one to windward.
    Wind,
    FullSail,
    TargetEvaded,
    Defense,
    Comms,
    Gunner,
}

/// A probability, in 1728ths: three d12 can decide a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(pub u32);

impl Chance {
    pub const CERTAIN: Self = Self(12 * 12 * 12);

    /// Rounded to the nearest.
    pub fn percent(self) -> u32 {
        Odds { needs: self.0, sides: Self::CERTAIN.0 }.percent()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub weapon: usize,
    pub target: ShipId,
    pub range: u32,
    pub skill: Skill,
    pub stat: u32,
    pub modifiers: EnumMap<Modifier, Hindrance>,
    /// The target's evasion roll, if it is still to come.
    pub evasion: Option<Odds>,
    /// What making that roll adds.
    pub if_evaded: Hindrance,
    /// The target's roll against each torpedo.
    pub dodge: Option<Odds>,
    pub shots: u32,
    /// Torpedoes that will run on the map. The odds are for a target that stays in their way.
    pub runs: bool,
    /// Whether an order to aim for a part would apply to it.
    pub can_be_aimed: bool,
    /// Whether the target's model asks what the die showed.
    pub keeps_die: bool,
    /// What each shot that hits will deal.
    pub hit: Hit,
}

impl Attack {
    /// The d12, given how an evasion roll still to come turns out. 1 hits and 12 misses.
    pub fn odds(&self, evaded: bool) -> Odds {
        let pending = if evaded { self.if_evaded } else { Hindrance(0) };
        let odds =
            Odds::on(12, self.stat, self.modifiers.values().copied().sum::<Hindrance>() + pending);
        Odds { needs: odds.needs.clamp(1, 11), ..odds }
    }

    /// That any one shot hits, all rolls counted.
    pub fn chance(&self) -> Chance {
        let evades = self.evasion.map_or(0, |odds| odds.needs);
        let aimed = evades * self.odds(true).needs + (12 - evades) * self.odds(false).needs;
        Chance(aimed * (12 - self.dodge.map_or(0, |odds| odds.needs)))
    }

    /// The hits among shots that were rolled on these odds.
    pub(crate) fn hits(&self, odds: Odds, shots: &[Shot]) -> impl Iterator<Item = Hit> {
        shots.iter().filter(|shot| shot.hit).map(move |shot| {
            let die = AttackDie { face: shot.face as u8, needs: odds.needs as u8 };
            Hit { die: self.keeps_die.then_some(die), ..self.hit }
        })
    }

    pub(crate) fn roll(
        &self,
        odds: Odds,
        dice: &mut Dice,
        shooter: ShipId,
        target: ShipId,
    ) -> SmallVec<[Shot; 4]> {
        let shoot = |_| {
            let aim = dice.roll_on(shooter, Purpose::Attack, odds);
            let dodge = self.dodge.filter(|_| aim.passed());
            let dodge = dodge.map(|odds| dice.roll_on(target, Purpose::Mnv, odds));
            Shot {
                face: aim.face,
                dodge,
                hit: aim.passed() && !dodge.is_some_and(|it| it.passed()),
            }
        };
        (0..self.shots).map(shoot).collect()
    }
}

impl View {
    /// Whether a weapon can fire this round at all.
    pub fn check_ready(&self, ship: &Ship, weapon: usize) -> Result<(), Refusal> {
        let (stats, mount) = (&self.class(ship.id).weapons[weapon], ship.activity.mounts[weapon]);
        let has_guns = ship.condition.can_fire || ship.condition.out_of_ammo;
        require(has_guns && ship.is_in_play(), Refusal::CannotFire)?;
        require(!ship.condition.has_lost(weapon), Refusal::WeaponLost)?;
        require(ship.condition.can_train(stats), Refusal::OnlyTurrets)?;
        require(stats.torpedo || ship.position.layer != Layer::Submerged, Refusal::OnlyTorpedoes)?;
        require(!mount.is_spent(), Refusal::NoAmmo)?;
        let wait = mount.ready.0.saturating_sub(self.turn().round.0);
        require(wait == 0, Refusal::Reloading(wait))
    }

    /// Whether a weapon could attack `target` if its ship were at `from`.
    pub fn check_bears(
        &self,
        ship: &Ship,
        from: &Position,
        weapon: usize,
        target: &Ship,
    ) -> Result<(), Refusal> {
        let (stats, to) = (&self.class(ship.id).weapons[weapon], &target.position);
        require(target.side != ship.side && target.is_in_play(), Refusal::NotAnEnemy)?;
        require(!self.is_unseen(target), Refusal::Unseen)?;
        stats.check_reaches(self.map(), to.hex, to.layer)?;
        stats.check_line(self.map(), &ship.condition, from, to)?;
        require(!self.map_state.hides(from.hex, to.hex), Refusal::Clouded)
    }

    /// The attack that a weapon would make now, or why it cannot.
    pub fn attack(&self, ship: &Ship, weapon: usize, target: &Ship) -> Result<Attack, Refusal> {
        self.check_ready(ship, weapon)?;
        self.check_bears(ship, &ship.position, weapon, target)?;
        Ok(self.attack_from(ship, &ship.position, weapon, target))
    }

    /// The attacks that a ship's standing aims will make.
    pub fn attacks(&self, id: ShipId) -> impl Iterator<Item = Attack> {
        let aims = self.orders(id).aims.iter().enumerate();
        aims.filter_map(move |(weapon, aim)| {
            self.attack(self.ship(id), weapon, self.ship((*aim)?)).ok()
        })
    }

    /// The attack that a weapon would make from `from`, supposing that it is ready and bears.
    pub fn attack_from(
        &self,
        ship: &Ship,
        from: &Position,
        weapon: usize,
        target: &Ship,
    ) -> Attack {
        let (class, their_class) = (self.class(ship.id), self.class(target.id));
        let (stats, ours, theirs) = (&class.weapons[weapon], &ship.condition, &target.condition);
        let range = from.range_to(&target.position);
        let short = stats.melee || range <= ours.ranges(stats)[0];
        let on_the_water =
            |at: &Position, class: &Class| at.layer == Layer::Surface && class.kind.floats();
        let broadside_on = on_the_water(&target.position, their_class);
        let runs = stats.torpedo && broadside_on && range > POINT_BLANK;
        if runs {
            return Attack {
                range,
                shots: ours.shots.unwrap_or(stats.shots),
                ..self.torpedo_attack(ship.id, weapon, target)
            };
        }
        let (gunnery, orders) = (&self.rules().gunnery, &self.rules().orders);
        let far = if short { 0 } else { gunnery.long_range.cast_signed() };
        let spec = their_class.table.spec();
        let chooses_failure = match spec.named_failures {
            NamedFailures::Never => false,
            NamedFailures::ByVehicles => class.kind.is_vehicle(),
            NamedFailures::AtShortRange => short,
        };
        let (special, can_be_aimed) =
            (self.special(ship), short && !chooses_failure && !stats.area);
        let aimed = match special {
            Some(SpecialOrder::AimFor(part)) if can_be_aimed => {
                self.aim_point(target, part).map(|it| it.part)
            }
            _ => None,
        };
        let is_gun = !stats.melee && !stats.torpedo;
        let wind = self.wind_on_aim(ship);
        let is_under_full_sail = target.activity.special == Some(SpecialOrder::FlankSpeed)
            && their_class.is_under_sail();
        let is_too_close = range == 1 && is_gun && broadside_on && on_the_water(from, class);
        let has_no_way = wind.is_some()
            && ship.activity.moved
            && ship.activity.run < STEERAGE_WAY.min(ours.speed);
        let offset = target.position.hex - from.hex;
        let mut modifiers = EnumMap::default();
        modifiers[Modifier::LongRange] = Hindrance(far);
        modifiers[Modifier::Sensors] =
            Hindrance(-far.min((ours.sensors / SENSORS_PER_POINT).cast_signed()));
        modifiers[Modifier::Damage] =
            ours.offense_hindrance + Hindrance(ours.weapon_hindrance[weapon].into());
        modifiers[Modifier::ShortHanded] = ours.short_handed;
        modifiers[Modifier::OwnOrder] =
            special.map_or(Hindrance(0), |order| orders.hindrance(order));
        modifiers[Modifier::Aiming] =
            Hindrance::of(orders.aim.hindrance * u32::from(aimed.is_some()));
        modifiers[Modifier::TooClose] = Hindrance::of(gunnery.too_close * u32::from(is_too_close));
        modifiers[Modifier::NoWay] = Hindrance::of(gunnery.no_way * u32::from(has_no_way));
        modifiers[Modifier::Wind] =
            Hindrance(wind.map_or(0, |wind| wind_hindrance(wind, offset).0));
        modifiers[Modifier::FullSail] =
            Hindrance(orders.full_sail().0 * i32::from(is_under_full_sail));
        modifiers[Modifier::TargetEvaded] = self.evaded_by(target);
        modifiers[Modifier::Defense] = Hindrance(self.defense_of(target, stats));
        modifiers[Modifier::Comms] = Hindrance(-i32::from(self.is_linked(ship, target)));
        modifiers[Modifier::Gunner] = Hindrance(-ours.gunnery_bonus.cast_signed());
        let level = from.layer == Layer::Surface && !stats.torpedo && !stats.area;
        let on_keel_line =
            geometry::is_on_keel_line(target.position.facing, from.hex - target.position.hex);
        let (skill, stat) = if their_class.kind.is_vehicle() {
            (Skill::PointDefense, class.pdl)
        } else {
            (Skill::MainBattery, class.mbl)
        };
        let can_dodge = stats.torpedo && theirs.speed > 0 && !their_class.kind.is_vehicle();
        Attack {
            weapon,
            target: target.id,
            range,
            skill,
            stat,
            modifiers,
            evasion: (target.activity.evasion == Evasion::Trying).then(|| theirs.mnv_odds()),
            if_evaded: self.evasion_hindrance(),
            dodge: can_dodge.then(|| theirs.mnv_odds()),
            shots: ours.shots.unwrap_or(stats.shots),
            runs,
            can_be_aimed,
            keeps_die: spec.reads_attack_die,
            hit: Hit {
                sector: spec.has_facings.then(|| sector_struck(&target.position, from)).flatten(),
                aimed,
                raking: broadside_on && level && on_keel_line,
                track: chooses_failure.then_some(self.orders(ship.id).called),
                strength: ours.strength.unwrap_or(stats.strength),
                source: Source::Fire { from: ship.id, weapon },
                ..Hit::of(stats)
            },
        }
    }

    /// One running torpedo's attack on a ship that is in its way. It is past dodging.
    pub fn torpedo_attack(&self, from: ShipId, weapon: usize, target: &Ship) -> Attack {
        let (class, mut modifiers) = (self.class(from), EnumMap::default());
        let stats = &class.weapons[weapon];
        modifiers[Modifier::TargetEvaded] = self.evaded_by(target);
        modifiers[Modifier::Defense] = Hindrance(self.defense_of(target, stats));
        Attack {
            weapon,
            target: target.id,
            range: 0,
            skill: Skill::MainBattery,
            stat: class.mbl,
            modifiers,
            evasion: (target.activity.evasion == Evasion::Trying)
                .then(|| target.condition.mnv_odds()),
            if_evaded: self.evasion_hindrance(),
            dodge: None,
            shots: 1,
            runs: true,
            can_be_aimed: false,
            keeps_die: self.class(target.id).table.spec().reads_attack_die,
            hit: Hit { source: Source::Fire { from, weapon }, ..Hit::of(stats) },
        }
    }

    /// Where the wind blows from, if that tells on a ship's aim.
    pub fn wind_on_aim(&self, ship: &Ship) -> Option<Facing> {
        self.wind().filter(|_| self.class(ship.id).is_under_sail())
    }

    fn evasion_hindrance(&self) -> Hindrance {
        Hindrance::of(self.rules().orders.evade.enemy_hindrance)
    }

    fn evaded_by(&self, target: &Ship) -> Hindrance {
        if target.activity.evasion == Evasion::Succeeded {
            self.evasion_hindrance()
        } else {
            Hindrance(0)
        }
    }

    fn defense_of(&self, target: &Ship, weapon: &Weapon) -> i32 {
        self.class(target.id).defenses[weapon.against]
            - target.condition.defense_penalty[weapon.against].cast_signed()
    }

    /// Whether another ship with good comms is firing at the same target.
    fn is_linked(&self, ship: &Ship, target: &Ship) -> bool {
        let has_comms = |ship: &Ship| ship.condition.comms >= COMMS_TO_LINK;
        has_comms(ship)
            && self.fleet(ship.side).filter(|other| other.id != ship.id && has_comms(other)).any(
                |other| {
                    self.orders(other.id).aims.iter().enumerate().any(|(weapon, &aim)| {
                        aim == Some(target.id)
                            && self.check_ready(other, weapon).is_ok()
                            && self.check_bears(other, &other.position, weapon, target).is_ok()
                    })
                },
            )
    }
}

/// On a sailing ship's shot: 1 to windward, and −1 to leeward.
#[inline]
pub fn wind_hindrance(from: Facing, shot: Hex) -> Hindrance {
    Hindrance(geometry::dot(from.ahead(), shot).signum())
}

/// On the line between two sectors it is the first, clockwise from the bow. `None` in one hex.
fn sector_struck(target: &Position, from: &Position) -> Option<u8> {
    let sectors = geometry::bearing(target.facing, from.hex - target.hex);
    (from.hex != target.hex).then_some(sectors.trailing_zeros() as u8)
}
