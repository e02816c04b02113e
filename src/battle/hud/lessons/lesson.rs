//! The lessons, and what each has to say whatever the battle does.

use ironwake_content::ScenarioEntry;
use ironwake_rules::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Arcs,
    Raking,
    JuryRigs,
    Water,
    Wind,
    Submarines,
    Orbit,
}

impl Lesson {
    /// Any other scenario that is marked as a tutorial gets the first advice for its element.
    pub(crate) fn of(scenario: &ScenarioEntry) -> Option<Self> {
        scenario.tutorial.then(|| match &*scenario.id {
            _ if scenario.setup.map.is_orbit() => Self::Orbit,
            "first-rake" => Self::Raking,
            "first-jury-rig" => Self::JuryRigs,
            "first-leak" => Self::Water,
            "first-tack" => Self::Wind,
            "first-dive" => Self::Submarines,
            _ => Self::Arcs,
        })
    }

    /// How to read the marks that it is the first to show. The manual has them all.
    pub(crate) fn legend(self, phase: Phase) -> &'static str {
        match (self, phase) {
            (Self::Arcs, Phase::Move) => {
                "Point at a hex: gray outlines where the guns would bear. “2 × 75%” is two shots, at 75% each."
            }
            (Self::Raking, Phase::Move) => {
                "Red stripes and triangles mark hexes under fire: more is worse. Hollow ones are if she moves well."
            }
            (Self::Arcs | Self::Raking, _) => {
                "You can hit an enemy that is outlined in red. Dashed red lines show who could hit you."
            }
            (Self::JuryRigs, _) => {
                "On a tile, green is what you gain, with any chance that it works, and gray is what it costs."
            }
            (Self::Water, _) => {
                "The card at the bottom left has the leaks, and how far the water has risen."
            }
            (Self::Wind, _) => {
                "White arrows show the way that the wind blows. The lit hexes are all that it lets you reach."
            }
            (Self::Submarines, _) => {
                "Point at an enemy: inside its green ring it sees you. Darts mark where torpedoes run."
            }
            (Self::Orbit, _) => {
                "○ is a stable orbit, × a crash, and → off the map. A track's numbers are the rounds to come."
            }
        }
    }

    /// What to take away from a win, or to try after anything else.
    pub(crate) fn last_word(self, is_won: bool) -> &'static str {
        let [moral, tip] = match self {
            Self::Arcs => [
                "Where you end a move matters, and so does the way that you face. Every gun has its arc.",
                "Not this time. Steer to pass beside an enemy and not at it, so that your broadside bears.",
            ],
            Self::Raking => [
                "Be careful when you move first, and bold when you move last. It changes every round.",
                "Not this time. Go in only when you move last, and only dead ahead or dead astern of her.",
            ],
            Self::JuryRigs => [
                "Damage takes things away one by one, and a jury rig gives back the one that you need most.",
                "Not this time. Rig what stops you moving, before you move, and leave the guns as they are.",
            ],
            Self::Water => [
                "Bail while there is nothing to shoot at, and spend the room that you have left on gunnery.",
                "Not this time. Bail and patch from the first round, and close the range while you do.",
            ],
            Self::Wind => [
                "The way to windward is a zigzag, and each tack costs a move. The ship upwind picks its fight.",
                "Not this time. Sail one long leg close to the wind, tack once, and sail the other.",
            ],
            Self::Submarines => [
                "Run on the surface, dive at the last moment, and think a round ahead once you are down.",
                "Not this time. Stay up until a move would end under the guns, and dive with that move.",
            ],
            Self::Orbit => [
                "In orbit you steer next round's speed, not this round's place. A good track needs no burn.",
                "Not this time. Burn across the planet's pull, not against it, until your track goes round.",
            ],
        };
        if is_won { moral } else { tip }
    }
}
