//! Who is left after a battle: the crews, their named officers, and a spaceship's hands.

use ironwake_report::narration::hand_name;
use ironwake_rules::{
    Crew, Department, Dice, HitLocations, Injury, Odds, Purpose, ShipId,
    aftermath::{self, Casualties},
};
use serde::{Deserialize, Serialize};

use crate::Note;

/// Between battles, all dice come from one stream.
pub(crate) const STREAM: ShipId = ShipId(0);

/// Those of one crew who are aboard but cannot serve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Muster {
    /// They recover in port.
    pub downed: u32,
    /// They can be revived in port, for a fee.
    pub revivable: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Officer {
    pub name: String,
    pub department: Department,
    pub fitness: Fitness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fitness {
    Fit,
    Downed,
    Revivable,
    Dead,
}

impl Fitness {
    pub fn words(self) -> &'static str {
        match self {
            Self::Fit => "fit",
            Self::Downed => "downed",
            Self::Revivable => "dead, but can be revived",
            Self::Dead => "dead",
        }
    }
}

impl Officer {
    /// A d100 says whether they were hit. If so they take the fate of one of those who were,
    /// drawn from `unnamed`, which keeps the fates that no other officer has taken.
    pub(crate) fn check(&mut self, crew: &Crew, unnamed: &mut Casualties, dice: &mut Dice) -> Note {
        let roll = aftermath::officer_roll(crew, self.department, dice, STREAM);
        let hit = unnamed.total();
        let Casualties { dead, revivable, downed, uninjured } = unnamed;
        let note = |text| Note::new(text).rolling(&[roll], "the percent hit");
        if !roll.passed() || hit == 0 {
            return note(format!("{} was not hit", self.name));
        }
        let (drawn, mut passed) = (dice.roll(STREAM, Purpose::Officer, hit), 0);
        let fates = [
            (dead, Fitness::Dead),
            (revivable, Fitness::Revivable),
            (downed, Fitness::Downed),
            (uninjured, Fitness::Fit),
        ];
        let fate = fates.into_iter().find(|(count, _)| {
            passed += **count;
            drawn <= passed
        });
        if let Some((count, fitness)) = fate {
            *count -= 1;
            self.fitness = fitness;
        }
        let text = match self.fitness {
            Fitness::Fit => format!("{} was trapped by wreckage, but is unhurt", self.name),
            fitness => format!("{} is {}", self.name, fitness.words()),
        };
        note(text)
            .showing(format!("d{hit}: {drawn}, among those hit"))
            .grave_if(self.fitness != Fitness::Fit)
    }
}

/// What becomes of a spaceship's injured hands once a battle is over.
pub(crate) struct SickBay<'a> {
    pub(crate) ship: &'a str,
    pub(crate) toughness: u32,
    /// How many of the injuries are from earlier battles. They come first in the list.
    pub(crate) old_injuries: usize,
    /// Hands who are dead or invalided.
    pub(crate) gone: &'a mut Vec<u32>,
    pub(crate) dead: &'a mut u32,
}

impl SickBay<'_> {
    pub(crate) fn treat(mut self, ship: &mut HitLocations, dice: &mut Dice, news: &mut Vec<Note>) {
        for (index, (hand, injury)) in std::mem::take(&mut ship.injuries).into_iter().enumerate() {
            let is_old = index < self.old_injuries;
            if self.gone.contains(&hand) || !self.returns(hand, injury, is_old, dice, news) {
                ship.injuries.push((hand, injury));
            }
        }
    }

    /// Whether the hand is fit for the next battle.
    fn returns(
        &mut self,
        hand: u32,
        injury: Injury,
        is_old: bool,
        dice: &mut Dice,
        news: &mut Vec<Note>,
    ) -> bool {
        let who = hand_name(self.ship, hand);
        let mut note = Note::new("");
        let settled = match injury {
            _ if is_old => None,
            Injury::Stunned => Some((true, "was only stunned, and is back at work")),
            Injury::LaidUp => Some((false, "is laid up, and misses the next battle")),
            Injury::Serious => {
                let face = dice.roll(STREAM, Purpose::Injury, 6);
                note = note.showing(format!("d6: {face}, for a serious injury"));
                self.gone.extend((face <= 2).then_some(hand));
                *self.dead = self.dead.saturating_add((face == 1).into());
                match face {
                    1 => Some((false, "died of a serious injury")),
                    2 => Some((false, "is invalided out")),
                    _ => None,
                }
            }
        };
        let (is_fit, words) = settled.unwrap_or_else(|| {
            let odds = Odds::unhindered(6, self.toughness).never_certain();
            let roll = dice.roll_on(STREAM, Purpose::Toughness, odds);
            note = note.clone().rolling(&[roll], "toughness");
            (
                roll.passed(),
                if roll.passed() { "is fit again" } else { "is still too hurt to serve" },
            )
        });
        news.push(Note { text: format!("{who} {words}"), ..note }.grave_if(!is_fit));
        is_fit
    }
}
