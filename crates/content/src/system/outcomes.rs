//! Reading what is to happen: `"2 hull"`, a table of effects, or a list of those.

use std::fmt::Display;

use ironwake_rules::{
    Department, MAX_WEAPONS, Nature, Row,
    models::system::{
        Ailment, Amount, Consequence, Handicap, HullSide, MeterStep, Outcome, Place, System,
        Trigger,
    },
};
use strum::VariantArray;

use super::{
    amounts::or_refuse,
    names::{Names, short_name},
};
use crate::{
    document::{Table, Value},
    rule_set::read_effects,
};

/// Of lists and `then`s within one another.
const MAX_DEPTH: usize = 6;
const TRIGGERS: [&str; 5] = ["nature", "facing", "best_faces", "if", "unless"];

pub(super) struct OutcomeReader<'a> {
    pub(super) names: &'a Names,
    /// Those that the outcomes so far refer to.
    pub(super) ailments: Vec<Ailment>,
    depth: usize,
    /// Of the tracks so far, with a range of steps counted once for each.
    pub(super) step_bytes: usize,
}

impl<'a> OutcomeReader<'a> {
    pub(super) fn new(names: &'a Names) -> Self {
        Self { names, ailments: Vec::new(), depth: 0, step_bytes: 0 }
    }

    /// It does nothing if it has errors.
    pub(super) fn outcome(&mut self, value: Value) -> Outcome {
        self.depth += 1;
        let outcome = if self.depth > MAX_DEPTH {
            value.refuse(format!("outcomes are nested over the limit of {MAX_DEPTH} deep"))
        } else if value.is_table() {
            value.read_table(|table| Some(self.keys(table, None)))
        } else if value.is_list() {
            let items = value.list(System::MAX_ROWS).unwrap_or_default().into_iter();
            Some(Outcome::of(items.flat_map(|item| deeds_of(self.outcome(item))).collect()))
        } else {
            Some(Outcome::of(self.hits(value, Consequence::Hit)))
        };
        self.depth -= 1;
        outcome.unwrap_or_default()
    }

    pub(super) fn step(&mut self, value: Value) -> MeterStep {
        if !value.is_table() {
            return MeterStep { on_reaching: self.outcome(value), ..MeterStep::default() };
        }
        let step = value.read_table(|table| {
            let mut handicap = Handicap::default();
            let on_reaching = self.keys(table, Some(&mut handicap));
            let each_round = table.get("each_round").map(|it| self.outcome(it)).unwrap_or_default();
            Some(MeterStep { handicap, on_reaching, each_round })
        });
        step.unwrap_or_default()
    }

    /// `"hull"`, `"2d6 hull"`, or several with commas between them.
    fn hits(&self, value: Value, deed: fn(Amount, Place) -> Consequence) -> Vec<Consequence> {
        let wanted = "a name in quotes such as \"hull\" or \"2 hull\", effects in braces, or a list of those";
        let text = value.as_str().or_else(|| value.must_be(wanted)).unwrap_or_default();
        if text.split(',').count() > System::MAX_ROWS {
            value.fault(format!(
                "`{}` is over the limit of {} entries",
                value.key(),
                System::MAX_ROWS
            ));
            return Vec::new();
        }
        let hit = |text: &str| {
            let (amount, name) = text.rsplit_once(char::is_whitespace).unwrap_or(("1", text));
            let place = self.names.place(&name[..name.floor_char_boundary(80)]);
            let (amount, place) =
                (or_refuse(value, self.names.amount(amount)), or_refuse(value, place));
            Some(deed(amount?, place?))
        };
        text.split(',').map(str::trim).filter(|it| !it.is_empty()).filter_map(hit).collect()
    }

    /// In a step, a handicap that depends on nothing goes to `in_force`.
    fn keys(&mut self, table: &Table, in_force: Option<&mut Handicap>) -> Outcome {
        let amount = |key| table.optional(key, |it| self.names.read_amount(it));
        let mut outcome = Outcome {
            name: table.optional("name", short_name),
            times: amount("times"),
            triggers: self.triggers(table),
            deeds: self.defenses(table),
            otherwise: None,
        };
        let (row, rounds): (Row, _) = (read_effects(table), amount("rounds"));
        let harms = self.harms(table);
        let lost = |key| table.optional(key, |it| it.number(0..=MAX_WEAPONS as u32)).unwrap_or(0);
        let mut ailment = Ailment {
            name: outcome.name.clone(),
            handicap: Handicap {
                row: Row { save: None, destroyed: false, ..row },
                losses: read_effects(table),
            },
            weapons: lost("weapons_lost"),
            arcs: lost("arcs_lost"),
        };
        if let Some(in_force) = in_force.filter(|_| outcome.is_certain() && rounds.is_none()) {
            *in_force = std::mem::take(&mut ailment.handicap);
        }
        outcome.deeds.extend(self.affliction(table, ailment, rounds));
        outcome.deeds.extend(harms);
        outcome
            .deeds
            .extend(table.get("then").into_iter().flat_map(|it| deeds_of(self.outcome(it))));
        outcome.deeds.extend(row.save.and_then(|dice| {
            let no_dcn =
                || table.get("save")?.refuse("`save` is rolled on DCN; add `dcn` to [stats]");
            Some(Consequence::Save { dice, stat: self.names.stat("dcn").or_else(no_dcn)? })
        }));
        outcome.deeds.extend(row.destroyed.then_some(Consequence::Destroy));
        outcome.otherwise = table.get("else").map(|otherwise| {
            if TRIGGERS.iter().all(|key| table.get(key).is_none()) {
                otherwise
                    .fault("`else` needs an `if`, an `unless`, `best_faces`, `facing` or `nature`");
            }
            self.outcome(otherwise).into()
        });
        outcome
    }

    fn triggers(&self, table: &Table) -> Vec<Trigger> {
        let [nature, facing, best_faces, when, unless] = TRIGGERS.map(|key| table.get(key));
        let confirm = table.optional("confirm", |confirm| match best_faces {
            Some(_) => confirm.flag(),
            None => confirm.refuse("`confirm` goes with `best_faces`"),
        });

        let count = best_faces.and_then(|it| it.number(1..=11));
        let triggers = [
            nature.and_then(one_or_more::<Nature>).map(Trigger::Nature),
            facing.and_then(one_or_more::<HullSide>).map(Trigger::Facing),
            count.map(|count| Trigger::BestFaces { count, confirm: confirm.unwrap_or(false) }),
            when.and_then(|it| self.names.read_comparison(it)).map(Trigger::If),
            unless.and_then(|it| self.names.read_comparison(it)).map(Trigger::Unless),
        ];
        triggers.into_iter().flatten().collect()
    }

    /// What changes the damage of the hit.
    fn defenses(&self, table: &Table) -> Vec<Consequence> {
        let amount = |key| table.optional(key, |it| self.names.read_amount(it));
        let absorb = table.optional("absorb", |it| self.pool(it));
        let deeds = [
            amount("damage").map(Consequence::SetDamage),
            amount("threshold").map(Consequence::Threshold),
            absorb.map(Consequence::Absorb),
            amount("armor").map(Consequence::Armor),
        ];
        deeds.into_iter().flatten().collect()
    }

    /// To the crew, the leaks, and what is mended.
    fn harms(&self, table: &Table) -> Vec<Consequence> {
        let amount = |key| table.optional(key, |it| self.names.read_amount(it));
        let crews = [
            ("crew_hit", None),
            ("engine_crew_hit", Some(Department::Engine)),
            ("weapons_crew_hit", Some(Department::Weapons)),
        ];
        let crews = crews
            .into_iter()
            .filter_map(|(key, only)| Some(Consequence::HitCrew { percent: amount(key)?, only }));
        let mut deeds: Vec<_> = crews.chain(amount("leaks").map(Consequence::Leaks)).collect();
        if let Some(value) = table.get("mend") {
            let mends = self.hits(value, Consequence::Mend);
            if mends.iter().any(|it| matches!(it, Consequence::Mend(_, Place::Table(_)))) {
                value.fault("`mend` takes pools and tracks, not a table");
            }
            deeds.extend(mends);
        }
        deeds
    }

    fn affliction(
        &mut self,
        table: &Table,
        ailment: Ailment,
        rounds: Option<Amount>,
    ) -> Option<Consequence> {
        if ailment.handicap.is_none() && ailment.weapons + ailment.arcs == 0 {
            return table
                .get("rounds")?
                .refuse("`rounds` needs an effect beside it that can last, such as `speed`");
        }
        let index =
            self.ailments.iter().position(|it| *it == ailment).unwrap_or(self.ailments.len());
        if index == System::MAX_AILMENTS {
            return table
                .value
                .refuse(format!("a system has at most {index} different lasting effects"));
        }
        self.ailments.extend((index == self.ailments.len()).then_some(ailment));
        Some(Consequence::Afflict { ailment: index, rounds })
    }

    pub(super) fn place(&self, value: Value) -> Option<Place> {
        or_refuse(value, self.names.place(&value.name()?))
    }

    pub(super) fn pool(&self, value: Value) -> Option<usize> {
        match self.place(value)? {
            Place::Pool(index) if self.names.points[index].is_some() => Some(index),
            _ => value.must_be("the name of a pool that has `points`"),
        }
    }
}

fn one_or_more<T: VariantArray + Copy + Display>(value: Value) -> Option<Vec<T>> {
    let each = if value.is_list() { value.list(T::VARIANTS.len())? } else { vec![value] };
    Some(each.into_iter().filter_map(|it| it.choice(T::VARIANTS)).collect())
}

/// For an outer outcome to do.
fn deeds_of(outcome: Outcome) -> Vec<Consequence> {
    if outcome.is_certain() && outcome.name.is_none() {
        outcome.deeds
    } else {
        vec![Consequence::Then(outcome)]
    }
}
