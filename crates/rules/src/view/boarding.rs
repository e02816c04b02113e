//! The odds of a boarding. The preview shows them and the dice are rolled on them.

use super::{
    knowledge::View,
    refusal::{Refusal, require},
};
use crate::{
    basics::Odds,
    state::Ship,
    terms::{Layer, Status},
};

/// Each roll is skipped where it is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boarding {
    /// The target's roll to keep clear.
    pub sheer_off: Option<Odds>,
    /// The boarders' roll. Without one they cannot fail.
    pub attack: Option<Odds>,
    /// The defenders'. Without one they cannot hold.
    pub defense: Option<Odds>,
}

impl Boarding {
    /// In percent: that it takes the prize, and that it is taken itself.
    pub fn chances(&self) -> [u32; 2] {
        let passes = |odds: Option<Odds>, or| odds.unwrap_or(Odds { needs: or, sides: 1 });
        let [clear, attack, defense] =
            [passes(self.sheer_off, 0), passes(self.attack, 1), passes(self.defense, 0)];
        let fails = |odds: Odds| odds.sides - odds.needs;
        let sides = clear.sides * attack.sides * defense.sides;
        [attack.needs * fails(defense), fails(attack) * defense.needs]
            .map(|ways| Odds { needs: fails(clear) * ways, sides }.percent())
    }
}

impl View {
    pub fn boarding(&self, ship: &Ship, target: &Ship) -> Result<Boarding, Refusal> {
        let boarding = self.boarding_alongside(ship, target)?;
        let (ours, theirs) = (&ship.position, &target.position);
        let is_alongside = ours.range_to(theirs) <= 1 && ours.velocity == theirs.velocity;
        require(is_alongside, Refusal::NotAlongside).map(|()| boarding)
    }

    /// The boarding that it could try, supposing that it were alongside.
    pub fn boarding_alongside(&self, ship: &Ship, target: &Ship) -> Result<Boarding, Refusal> {
        let has_a_deck = |it: &Ship| match it.position.layer {
            Layer::Surface => self.class(it.id).kind.floats(),
            layer => layer == Layer::Space,
        };
        let is_fair_game = target.fate.can_be_boarded() && !self.is_unseen(target);
        require(target.side != ship.side && is_fair_game, Refusal::NotBoardable)?;
        require(has_a_deck(ship) && has_a_deck(target), Refusal::NotBoardable)?;
        require(ship.status() == Status::Active, Refusal::NotInAction)?;
        if target.status().is_lost() {
            let defense =
                (target.status() == Status::DeadInWater).then(|| target.condition.security_odds());
            return Ok(Boarding { sheer_off: None, attack: None, defense });
        }
        let (boarders, defenders) = (fighting_strength(ship), fighting_strength(target));
        let needs = (12 * boarders + (boarders + defenders) / 2) / (boarders + defenders).max(1);
        let needs = needs.clamp(1, 11) as u32;
        Ok(Boarding {
            sheer_off: (target.condition.speed > 0 && target.activity.grappled == 0)
                .then(|| target.condition.mnv_odds()),
            attack: Some(Odds { needs, sides: 12 }),
            defense: Some(Odds { needs: 12 - needs, sides: 12 }),
        })
    }
}

/// Its fit crew, of whom a battered ship gets less, down to half, and a disabled one half again.
fn fighting_strength(ship: &Ship) -> u64 {
    let heart =
        u64::from(200 - ship.outlook.wear) / if ship.status() == Status::Active { 1 } else { 2 };
    u64::from(ship.harm.crew.all_fit()) * heart
}
