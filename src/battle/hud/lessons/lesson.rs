//! The lessons, and what each has to say whatever the battle does.

use ironwake_content::ScenarioEntry;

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
