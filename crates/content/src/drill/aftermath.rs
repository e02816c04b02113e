//! What came of a drill's `[after]`. Scripts rely on every key.

use enum_map::EnumMap;
use ironwake_rules::{Casualties, Class, Department, DockBill, Fact, Harm, RuleSet};

use super::state::by_department;

/// The keys of a state that a crew's repairs can change.
const REPAIRED: [&str; 2] = ["damage", "failures"];

/// Each part is `None` unless it was asked for, and the inner `None`s are for a ship that is out.
#[derive(Clone, Debug, Default)]
pub struct Aftermath {
    pub casualties: Option<EnumMap<Department, Casualties>>,
    pub sick_bay: Option<Hands>,
    pub repair: Option<Option<Harm>>,
    pub dock: Option<Option<DockBill>>,
}

/// What became of the named hands who were injured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hands {
    pub dead: u32,
    pub invalided: u32,
    /// They miss the next battle.
    pub unfit: u32,
    pub recovered: u32,
}

impl Hands {
    pub fn counts(self) -> [(&'static str, u32); 4] {
        let Self { dead, invalided, unfit, recovered } = self;
        [("dead", dead), ("invalided", invalided), ("unfit", unfit), ("recovered", recovered)]
    }
}

impl Aftermath {
    pub fn to_fact(&self, class: &Class, rules: &RuleSet) -> Fact {
        let casualties = self.casualties.map(|casualties| {
            by_department(|department| {
                let Casualties { dead, revivable, downed, uninjured } = casualties[department];
                let names = ["dead", "revivable", "downed", "uninjured"];
                Fact::numbers(names.into_iter().zip([dead, revivable, downed, uninjured]))
            })
        });
        let sick_bay = self.sick_bay.map(|hands| Fact::numbers(hands.counts()));
        let repair = (self.repair.as_ref())
            .map(|left| left.as_ref().map_or(Fact::Null, |harm| what_is_left(class, rules, harm)));
        let dock = self.dock.map(|bill| {
            bill.map_or(Fact::Null, |it| {
                Fact::numbers([("coins", it.coins), ("days", it.days.into())])
            })
        });
        let parts = [
            ("casualties", casualties),
            ("sick_bay", sick_bay),
            ("repair", repair),
            ("dock", dock),
        ];
        Fact::Table(parts.into_iter().filter_map(|(key, fact)| Some((key, fact?))).collect())
    }
}

/// Its model's own keys of a state, or just `REPAIRED` if it has them all.
fn what_is_left(class: &Class, rules: &RuleSet, harm: &Harm) -> Fact {
    let (mut keys, info) = (Vec::new(), class.info(rules));
    harm.model.facts(&info, harm.total.0, &harm.condition(class, rules), &mut keys);
    if REPAIRED.iter().all(|wanted| keys.iter().any(|(key, _)| key == wanted)) {
        keys.retain(|(key, _)| REPAIRED.contains(key));
    }
    Fact::Table(keys)
}
