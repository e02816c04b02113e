//! The keys that `drill --json` prints and `expect` reads. Scripts rely on every one of them.

use ironwake_rules::{Class, Condition, Department, Fact, Harm, RuleSet, Status};

/// A ship at the end of a round.
pub fn state_of(
    class: &Class,
    rules: &RuleSet,
    status: Status,
    condition: &Condition,
    harm: &Harm,
) -> Fact {
    let mut keys = Vec::with_capacity(12);
    keys.extend([
        ("status", Fact::word(status)),
        ("speed", Fact::number(condition.speed)),
        ("can_fire", Fact::Flag(condition.can_fire)),
    ]);
    harm.model.facts(&class.info(rules), harm.total.0, condition, &mut keys);
    if class.table.spec().hits_crew {
        keys.push(("crew", by_department(|it| Fact::number(harm.crew.still_fit(it)))));
    }
    if let Some(leaks) = harm.leaks {
        keys.extend([("leaks", Fact::number(leaks.open)), ("water", Fact::number(leaks.water.0))]);
    }
    Fact::Table(keys)
}

pub(super) fn by_department(fact: impl Fn(Department) -> Fact) -> Fact {
    Fact::Table(vec![("engine", fact(Department::Engine)), ("weapons", fact(Department::Weapons))])
}
