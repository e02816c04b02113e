//! What can be done about a ship's damage once the battle is over.

use serde::{Deserialize, Serialize};

use crate::{
    basics::{Damage, Dice, Odds, Roll},
    rule_set::RuleSet,
    terms::Track,
};

/// Rounds that a ship needs to get ready if it is ambushed under repair.
pub const AMBUSH_ROUNDS: u32 = 4;

/// Work that a dock charges for. Every model is priced by the damage that a unit stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RepairJob {
    pub id: RepairId,
    pub name: String,
    pub units: u32,
    pub damage_each: u32,
    pub days_each: u32,
}

/// Which of its model's jobs it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RepairId(pub u32);

/// What its own crew could mend at sea, and what a dock therefore does free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrewRepairs {
    /// For each four-hour watch.
    pub odds: Odds,
    pub damage: Damage,
    /// The tracks whose top degree comes off with it, each with that degree, in the usual order.
    pub tracks: Vec<(Track, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DockBill {
    pub coins: u64,
    pub days: u32,
}

impl DockBill {
    /// For these jobs, or in half of the days at twice the price.
    pub fn of<'a>(
        jobs: impl IntoIterator<Item = &'a RepairJob>,
        rushed: bool,
        rules: &RuleSet,
    ) -> Self {
        let (mut damage, mut days) = (0, 0_u32);
        for job in jobs {
            damage += u64::from(job.units) * u64::from(job.damage_each);
            days = days.saturating_add(job.units.saturating_mul(job.days_each));
        }
        let coins = damage.div_ceil(rules.after.damage_per_coin.into());
        if rushed { Self { coins: 2 * coins, days: days / 2 } } else { Self { coins, days } }
    }
}

/// A ship's named hands, as they are treated after a battle.
pub struct SickBay<'a> {
    pub ship: &'a str,
    pub toughness: u32,
    /// How many of the injuries are from earlier battles. They come first.
    pub old_injuries: usize,
    /// Hands who are dead or invalided.
    pub gone: &'a mut Vec<u32>,
    pub dead: &'a mut u32,
    /// Between battles, all dice come from the first stream.
    pub dice: &'a mut Dice,
    pub notes: &'a mut Vec<Note>,
}

/// What the fleet is told between battles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    /// Every die behind it.
    pub dice: Option<String>,
    pub is_grave: bool,
}

impl Note {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), dice: None, is_grave: false }
    }

    pub fn grave_if(self, is_grave: bool) -> Self {
        Self { is_grave, ..self }
    }

    /// Adds dice of one size that were all rolled on the same odds.
    pub fn rolling(self, rolls: &[Roll], on: &str) -> Self {
        let Some(Roll { odds, .. }) = rolls.first() else { return self };
        let faces: Vec<_> = rolls.iter().map(|roll| roll.face.to_string()).collect();
        self.showing(format!(
            "d{}: {} against {}, on {on}",
            odds.sides,
            faces.join(", "),
            odds.needs
        ))
    }

    pub fn showing(self, dice: String) -> Self {
        let dice = self.dice.map_or(dice.clone(), |earlier| format!("{earlier} · {dice}"));
        Self { dice: Some(dice), ..self }
    }
}
