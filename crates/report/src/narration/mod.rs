//! The words for everything that happens in a battle: plain words first, the dice apart.

mod cast;
mod deeds;
mod goals;
mod harm;
mod luck;
mod names;
mod orders;
mod predicate;
mod salvos;
mod state;
mod summary;
mod water;

pub use goals::{GoalWords, goal_words};
pub use ironwake_rules::wording::count;
pub use luck::{Luck, luck};
pub use names::{cause_name, fate_words, kind_name, modifier_name, status_name, verdict_words};
pub use orders::{OrderWords, order_words, to_hit};
pub use state::{order_in_hand, plight, rigged_parts, state_words};
pub use summary::{Paragraph, Tone, details, retell, summarize};
pub use water::water_words;

use cast::Cast;
use ironwake_rules::{Class, RuleSet, Setup, ShipEvent, ShipId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// One sentence with no full stop.
    pub text: String,
    /// Every die behind it.
    pub dice: Option<String>,
}

impl Line {
    fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), dice: None }
    }

    fn rolled(text: impl Into<String>, dice: String) -> Self {
        Self { text: text.into(), dice: Some(dice) }
    }

    fn said_of(self, subject: &str) -> Self {
        Self { text: format!("{subject} {}", self.text), ..self }
    }
}

/// What one ship of a battle did or suffered.
pub fn describe(setup: &Setup, ship: ShipId, event: &ShipEvent) -> Line {
    let Some(cast) = Cast::of(setup, ship) else {
        return Line::plain("Something befell a ship that is not in this battle");
    };
    cast.predicate(event).said_of(cast.name)
}

/// What befell the one ship of a drill.
pub fn describe_alone(class: &Class, rules: &RuleSet, event: &ShipEvent) -> Line {
    Cast::alone(class, rules).predicate(event).said_of(&class.name)
}
