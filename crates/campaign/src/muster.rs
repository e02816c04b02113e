//! Who is left after a battle: the crews and their named officers.

use ironwake_rules::{Casualties, Crew, Department, Dice, Purpose, ShipId, officer_roll};
use serde::{Deserialize, Serialize};

use ironwake_rules::Note;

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
        let roll = officer_roll(crew, self.department, dice, STREAM);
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
