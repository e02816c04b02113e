//! The sections of a rule set. `keys.rs` says what each field means.

use serde::{Deserialize, Serialize};

use super::{numbered::Numbered, wound_row::WoundRow};
use crate::{
    basics::{DiceExpr, Hindrance, Odds, RollTable, Water, table_by_name},
    terms::{Complement, Location, Row, Size, SpecialOrder, Track},
};

macro_rules! sections {
    ($($(#[$doc:meta])* $name:ident { $($(#[$how:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $name { $($(#[$how])* pub $field: $type,)* }
    )*};
}

sections! {
    FailureRules {
        #[serde(with = "table_by_name")]
        types: RollTable<Track>,
        crew_hit: CrewHitDice,
        stop_when_both: bool,
        hull: Numbered<Row>,
        mobility: Numbered<Row>,
        engineering: Numbered<Row>,
        weaponry: Numbered<Row>,
        #[serde(default)]
        ship: KindRows,
        submarine: KindRows,
        liftgas: KindRows,
        gravnet: KindRows,
        #[serde(default)]
        spaceship: KindRows,
    }
    CrewHitDice { mobility: DiceExpr, engineering: DiceExpr, weaponry: DiceExpr }
    /// The rows that one kind has in the place of the common ones.
    #[derive(Default)]
    KindRows {
        #[serde(default)]
        hull: Numbered<Row>,
        #[serde(default)]
        mobility: Numbered<Row>,
        #[serde(default)]
        engineering: Numbered<Row>,
        #[serde(default)]
        weaponry: Numbered<Row>,
    }
    VehicleRules {
        #[serde(with = "table_by_name")]
        types: RollTable<Track>,
        stop_when_both: bool,
        occupant_chance: u32,
        occupant_share: u32,
        glide_loss: u32,
        structural: Numbered<Row>,
        mobility: Numbered<Row>,
        engine: Numbered<Row>,
        weaponry: Numbered<Row>,
        control: Numbered<Row>,
    }
    WoundRules { roll: DiceExpr, penalty: u32, effects: Numbered<WoundRow> }
    LeakRules { minutes: LeakMinutes, teams: u32, patch: u32 }
    LeakMinutes {
        medium: u32, large: u32, huge: u32, gargantuan: u32, colossal: u32, galleon: u32, titan: u32,
    }
    DeteriorationRules { stabilize: DiceExpr, difficulty: u32 }
    LocationRules {
        #[serde(with = "table_by_name")]
        table: RollTable<Location>,
        wound_on: u32,
        critical_loss: u32,
        out_at: u32,
        out_at_once: bool,
    }
    AfterRules {
        repair_per_hand: u32,
        damage_per_coin: u32,
        days_per_degree: u32,
        casualties: CasualtyTable,
    }
    GunneryRules { long_range: u32, too_close: u32, no_way: u32, raking: u32 }
    MoraleRules { colors: u32 }
    OrderRules {
        evade: EvadeRules,
        flank_speed: FlankSpeedRules,
        smoke: SmokeRules,
        jury_rig: JuryRigRules,
        aim: OrderPrice,
        brace: BraceRules,
        board: OrderPrice,
    }
    EvadeRules { hindrance: u32, enemy_hindrance: u32 }
    FlankSpeedRules { strain: u32, full_sail: u32 }
    SmokeRules { charges: u32, rounds: u32 }
    JuryRigRules { hindrance: u32, plain: u32 }
    BraceRules { hindrance: u32, per_die: u32, saves: u32 }
    OrderPrice { hindrance: u32 }
}

/// By successes on CON: the percents dead, revivable, downed and uninjured.
pub type CasualtyTable = [[u32; 4]; 6];

impl LeakRules {
    /// The water that swamps a ship. Twice this sinks it.
    pub fn limit(&self, size: Size) -> Water {
        let minutes = &self.minutes;
        Water(match size {
            Size::Medium => minutes.medium,
            Size::Large => minutes.large,
            Size::Huge => minutes.huge,
            Size::Gargantuan => minutes.gargantuan,
            Size::Colossal => minutes.colossal,
            Size::Galleon => minutes.galleon,
            Size::Titan => minutes.titan,
        })
    }

    /// The hands that it takes to hold back or patch one leak.
    pub fn team(&self, crew: &Complement) -> u32 {
        crew.minimum.div_ceil(self.teams)
    }

    pub fn patch_odds(&self) -> Odds {
        Odds::unhindered(12, self.patch)
    }
}

impl GunneryRules {
    /// What raking fire makes of so much damage.
    pub fn raked(&self, damage: u64) -> u64 {
        damage * u64::from(self.raking) / 100
    }
}

impl OrderRules {
    /// On all of the ship's own fire this round.
    pub fn hindrance(&self, order: SpecialOrder) -> Hindrance {
        use SpecialOrder::*;
        Hindrance::of(match order {
            Evade => self.evade.hindrance,
            JuryRig(_) => self.jury_rig.hindrance,
            Brace => self.brace.hindrance,
            Board(_) => self.board.hindrance,
            FlankSpeed | MakeSmoke | Tow(_) | AimFor(_) => 0,
        })
    }

    /// Engines at flank speed take no harm on this.
    pub fn strain_odds(&self) -> Odds {
        Odds::unhindered(12, self.flank_speed.strain)
    }

    /// On attacks at a ship under full sail.
    pub fn full_sail(&self) -> Hindrance {
        Hindrance(-self.flank_speed.full_sail.cast_signed())
    }
}
