//! The keys that `drill --json` prints and `expect` reads. Scripts rely on every one of them.

use enum_map::EnumMap;
use ironwake_rules::{
    Casualties, Class, Condition, Department, DockBill, Fact, Harm, HouseRules, Status,
};

/// The keys of a state that repairs at sea can change.
const REPAIRED: [&str; 2] = ["damage", "failures"];

/// A ship at the end of a round.
pub fn state_of(class: &Class, status: Status, condition: &Condition, harm: &Harm) -> Fact {
    let mut keys = Vec::with_capacity(12);
    keys.extend([
        ("status", Fact::word(status)),
        ("speed", Fact::number(condition.speed)),
        ("can_fire", Fact::Flag(condition.can_fire)),
    ]);
    harm.model.facts(&class.info(&HouseRules::STANDARD), harm.total.0, condition, &mut keys);
    if class.table.spec().hits_crew {
        keys.push(("crew", by_department(|it| Fact::number(harm.crew.still_fit(it)))));
    }
    if let Some(leaks) = harm.leaks {
        keys.extend([("leaks", Fact::number(leaks.open)), ("water", Fact::number(leaks.water.0))]);
    }
    Fact::Table(keys)
}

/// What came of a drill's `[after]`. Each part is `None` unless it was asked for, and the inner
/// `None`s are for a ship that is out.
#[derive(Clone, Debug, Default)]
pub struct Aftermath {
    pub casualties: Option<EnumMap<Department, Casualties>>,
    pub repair: Option<Option<Harm>>,
    pub dock: Option<Option<DockBill>>,
}

impl Aftermath {
    pub fn to_fact(&self, class: &Class) -> Fact {
        let casualties = self.casualties.map(|casualties| {
            by_department(|department| {
                let Casualties { dead, revivable, downed, uninjured } = casualties[department];
                let names = ["dead", "revivable", "downed", "uninjured"];
                Fact::numbers(names.into_iter().zip([dead, revivable, downed, uninjured]))
            })
        });
        let repair = self.repair.as_ref().map(|left| {
            left.as_ref().map_or(Fact::Null, |harm| {
                let state = state_of(class, Status::Active, &Condition::default(), harm);
                Fact::Table(REPAIRED.map(|key| (key, state.get(key).clone())).into())
            })
        });
        let dock = self.dock.map(|bill| {
            bill.map_or(Fact::Null, |it| {
                Fact::numbers([("coins", it.coins), ("days", it.days.into())])
            })
        });
        let parts = [("casualties", casualties), ("repair", repair), ("dock", dock)];
        Fact::Table(parts.into_iter().filter_map(|(key, fact)| Some((key, fact?))).collect())
    }
}

fn by_department(fact: impl Fn(Department) -> Fact) -> Fact {
    Fact::Table(vec![("engine", fact(Department::Engine)), ("weapons", fact(Department::Weapons))])
}
