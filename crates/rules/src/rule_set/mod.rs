//! Every table and number of the rules, as data. `assets/rules/standard.toml` is the only copy of
//! the standard ones, and `keys.rs` describes each for whatever reads, edits or prints it.

mod flaws;
mod keys;
mod numbered;
mod sections;
mod toughness;
mod tracks;
mod wound_row;

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

pub use flaws::RuleFlaw;
pub use keys::{Rule, RuleChapter, Slot};
pub use numbered::Numbered;
pub use sections::CasualtyTable;
pub(crate) use sections::{
    AfterRules, DeteriorationRules, FailureRules, GunneryRules, LeakRules, LocationRules,
    MoraleRules, OrderRules, VehicleRules, WoundRules,
};
use toughness::Estimates;
pub use tracks::Degrees;
pub(crate) use tracks::Tracks;
pub use wound_row::WoundRow;

macro_rules! rule_set {
    ($($(#[$doc:meta])* $field:ident: $type:ty,)*) => {
        /// Its fields are named as the keys of a file. The rules trust it to have no `flaws`.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(from = "Changes", into = "Changes")]
        pub struct RuleSet {
            $($(#[$doc])* pub $field: $type,)*
            estimates: Estimates,
        }

        /// A save holds only the sections that are not standard.
        #[derive(Serialize, Deserialize)]
        struct Changes {
            $(#[serde(skip_serializing_if = "Option::is_none")] $field: Option<$type>,)*
        }

        impl From<Changes> for RuleSet {
            fn from(changes: Changes) -> Self {
                Self {
                    $($field: changes.$field.unwrap_or_else(|| STANDARD.$field.clone()),)*
                    estimates: Estimates::default(),
                }
            }
        }

        impl From<RuleSet> for Changes {
            fn from(rules: RuleSet) -> Self {
                Self { $($field: Some(rules.$field).filter(|it| *it != STANDARD.$field),)* }
            }
        }
    };
}

rule_set! {
    name: String,
    description: String,
    round_minutes: u32,
    /// A Deteriorating ship is wrecked after this many rounds. 0 is never.
    wreck_after_rounds: u32,
    failures: FailureRules,
    vehicle: VehicleRules,
    wounds: WoundRules,
    leaks: LeakRules,
    deterioration: DeteriorationRules,
    locations: LocationRules,
    after: AfterRules,
    gunnery: GunneryRules,
    morale: MoraleRules,
    orders: OrderRules,
}

static STANDARD: LazyLock<Arc<RuleSet>> =
    LazyLock::new(|| toml::from_str(RuleSet::STANDARD_TEXT).expect("a test reads it"));

impl RuleSet {
    pub const STANDARD_TEXT: &str = include_str!("../../../../assets/rules/standard.toml");

    pub fn standard() -> &'static Arc<Self> {
        &STANDARD
    }

    /// Whether it plays as the standard rules do, whatever it is called.
    pub fn is_standard(&self) -> bool {
        Rule::all().iter().all(|rule| !rule.differs(self, &STANDARD))
    }

    /// Its name, unless it is a house rule that was never given one.
    pub fn title(&self) -> &str {
        if self.name == STANDARD.name && !self.is_standard() { "House rules" } else { &self.name }
    }

    /// A copy to change. It works out its estimates afresh.
    pub fn edited(&self, change: impl FnOnce(&mut Self)) -> Arc<Self> {
        let mut rules = self.clone();
        change(&mut rules);
        Arc::new(Self { estimates: Estimates::default(), ..rules })
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::clone(&STANDARD)
    }
}
