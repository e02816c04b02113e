//! A class: the stats that every ship of one design shares.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::{
    damage::{Crew, DamageTable, DamageTotal, Harm, Leaks, LeaksTable, ModelState, ShipInfo},
    rule_set::RuleSet,
    terms::{Complement, Condition, Defense, Kind, Layer, Outlook, Rigs, Size, Weapon},
};

const SUBMERGED_LOOKOUT: u32 = 2;

/// Its fields are named as the keys of a class file. The rules trust their ranges:
/// `ironwake-content` checks them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub name: String,
    /// What sort of ship it is, such as "Armored cruiser".
    pub role: String,
    /// The reason to pick it.
    pub description: String,
    pub kind: Kind,
    pub size: Size,
    pub speed: u32,
    pub turn_cost: u32,
    pub mnv: u32,
    /// Main battery: the stat for attacks on ships.
    pub mbl: u32,
    /// Point defense: the stat for attacks on aircraft and vehicles.
    pub pdl: u32,
    /// An unpowered ship is under sail, and minds the wind.
    pub powered: bool,
    /// How many hexes away it sees a submerged submarine.
    pub lookout: u32,
    /// How many aircraft or drones it can carry.
    pub hangar: u32,
    pub crew: Complement,
    /// Hindrance on weapons aimed at each defense.
    pub defenses: EnumMap<Defense, i32>,
    pub weapons: Vec<Weapon>,
    #[serde(flatten)]
    pub table: DamageTable,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leaks: Option<LeaksTable>,
}

impl Class {
    /// A class with the default for every key that has one.
    pub fn new(name: impl Into<String>, kind: Kind, table: DamageTable) -> Self {
        Self {
            name: name.into(),
            role: String::new(),
            description: String::new(),
            kind,
            size: if kind.is_vehicle() { Size::Medium } else { Size::Huge },
            speed: 5,
            turn_cost: 1,
            mnv: 6,
            mbl: 8,
            pdl: 5,
            powered: true,
            lookout: 2,
            hangar: 0,
            crew: Complement::default(),
            defenses: EnumMap::default(),
            weapons: Vec::new(),
            table,
            leaks: None,
        }
    }

    pub fn is_armed(&self) -> bool {
        !self.weapons.is_empty()
    }

    /// Under water every boat sees as far, so none can be watched by one that it cannot see.
    pub(crate) fn lookout_on(&self, layer: Layer) -> u32 {
        if layer == Layer::Submerged { SUBMERGED_LOOKOUT } else { self.lookout }
    }

    pub fn can_leak(&self) -> bool {
        self.leaks.is_some() || (self.table.spec().always_leaks && self.kind.floats())
    }

    /// As its damage model sees a ship of this class, when it is not in a battle.
    pub fn info<'a>(&'a self, rules: &'a RuleSet) -> ShipInfo<'a> {
        let Self { kind, size, speed, mnv, powered, leaks, .. } = *self;
        let (name, crew, weapons) = (&self.name, &self.crew, &self.weapons);
        let in_flight = kind.layer() == Layer::Air;
        ShipInfo {
            name,
            kind,
            size,
            speed,
            mnv,
            powered,
            crew,
            weapons,
            leaks,
            in_flight,
            rigs: Rigs::default(),
            rules,
        }
    }

    /// The damage model of an undamaged ship.
    pub fn model(&self) -> ModelState {
        self.table.fresh(&self.info(RuleSet::standard()))
    }

    /// What an undamaged ship can do.
    pub fn condition(&self) -> Condition {
        Harm::fresh(self).condition(self, RuleSet::standard())
    }

    /// What its damage model starts from.
    pub(crate) fn bare_condition(&self) -> Condition {
        Condition {
            speed: self.speed,
            turn_cost: self.turn_cost,
            mnv: self.mnv,
            can_warp: self.kind.floats() || self.kind.is_airship(),
            can_fire: self.is_armed(),
            can_launch: self.hangar > 0,
            shields: Some(0),
            ..Condition::default()
        }
    }

    pub fn is_under_sail(&self) -> bool {
        self.kind == Kind::Ship && !self.powered
    }
}

impl Harm {
    pub fn fresh(class: &Class) -> Self {
        Self {
            total: DamageTotal::default(),
            crew: Crew::fit(&class.crew),
            leaks: class.can_leak().then(Leaks::default),
            model: class.model(),
        }
    }

    /// Whether a ship of this class could have suffered it. Only a damaged file holds any other.
    pub fn fits(&self, class: &Class) -> bool {
        self.leaks.is_some() == class.can_leak()
            && self.leaks.is_none_or(|leaks| leaks.fresh <= leaks.open)
            && self.crew.is_sound()
            && self.model.fits(&class.table)
    }

    /// What a ship could do if it came to a battle like this.
    pub fn condition(&self, class: &Class, rules: &RuleSet) -> Condition {
        let mut condition = class.bare_condition();
        let info = class.info(rules);
        self.model.assess(&info, &mut condition, &mut Outlook::default());
        condition.can_fire &= self.model.disabled_by(&info).is_none()
            && class.weapons.iter().any(|it| it.ammo != Some(0));
        condition.short_handed = self.crew.short_handed(&class.crew);
        condition
    }
}
