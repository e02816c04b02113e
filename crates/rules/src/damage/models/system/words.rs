//! A system's rules in words, for the card, the log, the sheet and the shipyard.

use super::{
    amount::{Amount, Comparison, Operator, Quantity},
    definition::{Ailment, MeterStep, Spent},
    layout::{Meter, fixed},
    outcome::{Consequence, Outcome, Place, Trigger},
    table::SystemTable,
};
use crate::{
    basics::wording::{capitalized, count, joined, signed},
    damage::SheetTable,
};

impl SystemTable {
    /// The whole system, with this class's numbers.
    pub fn passages(&self) -> Vec<SheetTable> {
        let meters = self.layout().meters.iter().map(|meter| self.meter_passage(meter));
        let all = self.triggers().into_iter().chain(meters).chain(self.table_passages());
        all.filter(|it| it.rows.len() + it.notes.len() > 0).collect()
    }

    /// What each hit does, and each round.
    pub(super) fn triggers(&self) -> [SheetTable; 2] {
        let system = self.system();
        [("Each hit", &system.each_hit), ("Each round", &system.each_round)].map(
            |(title, outcome)| {
                let lines = match outcome.is_certain() && outcome.name.is_none() {
                    true => outcome.deeds.iter().map(|deed| self.deed(deed)).collect(),
                    false => vec![self.outcome(outcome)],
                };
                // Numbers would read as the faces of a die.
                let turns = ["First"].into_iter().chain(std::iter::repeat("Then"));
                let rows = turns.zip(lines).map(|(turn, line)| [turn.into(), line]);
                SheetTable { title: title.into(), rows: rows.collect(), notes: Vec::new() }
            },
        )
    }

    pub(super) fn table_passages(&self) -> impl Iterator<Item = SheetTable> {
        self.system().tables.iter().map(|table| {
            let row = |(faces, row): &(_, Outcome)| [format!("{faces}"), self.outcome(row)];
            let afterward = table.afterward.map(|(pool, next)| {
                let [pool, next] =
                    [Place::Pool(pool), Place::Table(next)].map(|it| self.name_of(it));
                format!("With no {pool} left, {next} takes its place.")
            });
            let spent = table.spent.map(|spent| match spent {
                Spent::RollAgain => "A row with nothing left to break is rolled again.".into(),
                Spent::PreviousRow => {
                    "A row with nothing left to break passes to the one before it.".into()
                }
                Spent::NextRow => "A row with nothing left to break passes to the next.".into(),
            });
            SheetTable {
                title: format!("{}, on {}", table.label.name, self.amount(&table.roll)),
                rows: table.rows.bands().iter().map(row).collect(),
                notes: afterward.into_iter().chain(spent).collect(),
            }
        })
    }

    pub(super) fn meter_passage(&self, meter: &Meter) -> SheetTable {
        let system = self.system();
        let mut rows: Vec<_> = (meter.marks.iter().enumerate())
            .map(|(index, mark)| {
                [signed(meter.reading(mark.loss)), self.step(meter.step(system, index))]
            })
            .collect();
        let mut notes = Vec::new();
        if let Place::Pool(index) = meter.place {
            let pool = &system.pools[index];
            rows.iter_mut().for_each(|[mark, _]| *mark = format!("At {mark}"));
            rows.extend(pool.every.iter().map(|(each, outcome)| {
                [format!("Each {}", fixed(each, self.values()).max(1)), self.outcome(outcome)]
            }));
            notes.extend((pool.facings > 1).then(|| "Each facing has its own.".into()));
            notes.extend(pool.recharge.as_ref().map(|amount| match amount {
                Amount::Number(0) => "It is restored after the battle.".into(),
                _ => format!("It gets back {} as each round ends.", self.amount(amount)),
            }));
        }
        notes.extend(meter.is_per_weapon.then(|| "A hit falls on one weapon, at random.".into()));
        let overflow = system.fittings(meter.place).overflow;
        notes.extend(overflow.map(|it| format!("Further hits go to {}.", self.name_of(it))));
        SheetTable { title: self.name_of(meter.place).into(), rows, notes }
    }

    pub(super) fn name_of(&self, place: Place) -> &'static str {
        self.system().label(place).name.as_str()
    }

    pub(super) fn step(&self, step: &MeterStep) -> String {
        let each_round = (!step.each_round.deeds.is_empty())
            .then(|| format!("each round {}", self.outcome(&step.each_round)));
        let parts = [step.handicap.words(), self.unnamed(&step.on_reaching)].into_iter();
        named(
            &step.on_reaching.name,
            joined(
                parts.chain(each_round).filter(|it| !it.is_empty()),
                separator(&step.on_reaching),
            ),
        )
    }

    pub(super) fn outcome(&self, outcome: &Outcome) -> String {
        named(&outcome.name, self.unnamed(outcome))
    }

    /// Empty if it does nothing.
    fn unnamed(&self, outcome: &Outcome) -> String {
        let words = outcome.deeds.iter().map(|deed| self.deed(deed));
        let mut words = joined(words, separator(outcome));
        if !outcome.triggers.is_empty() {
            let triggers = joined(outcome.triggers.iter().map(|it| self.trigger(it)), " and ");
            words = format!("{triggers}, {}", named(&None, words));
        }
        if let Some(otherwise) = &outcome.otherwise {
            words = format!("{words}; otherwise {}", self.outcome(otherwise));
        }
        match &outcome.times {
            Some(times) => format!("{} times over, {words}", self.amount(times)),
            None => words,
        }
    }

    fn trigger(&self, trigger: &Trigger) -> String {
        match trigger {
            Trigger::Nature(natures) => format!("against {}", joined(natures, " or ")),
            Trigger::Facing(facings) => {
                format!("from {}", joined(facings, " or ").replace('_', " "))
            }
            Trigger::BestFaces { count, confirm } => {
                let faces = if *count == 1 { "1".into() } else { format!("1–{count}") };
                let confirm = if *confirm { " that a second attack roll confirms" } else { "" };
                format!("on an attack roll of {faces}{confirm}")
            }
            Trigger::If(comparison) => format!("if {}", self.comparison(comparison)),
            Trigger::Unless(comparison) => format!("unless {}", self.comparison(comparison)),
        }
    }

    pub(super) fn comparison(&self, Comparison { sides, relation }: &Comparison) -> String {
        format!("{} {relation} {}", self.amount(&sides[0]), self.amount(&sides[1]))
    }

    fn deed(&self, deed: &Consequence) -> String {
        let amount = |amount| self.amount(amount);
        match deed {
            Consequence::SetDamage(to) => format!("the damage becomes {}", amount(to)),
            Consequence::Threshold(least) => format!("damage under {} does nothing", amount(least)),
            Consequence::Absorb(pool) => {
                format!("the damage comes off {} first", self.name_of(Place::Pool(*pool)))
            }
            Consequence::Armor(armor) => format!("the damage is cut by {}", amount(armor)),
            Consequence::Hit(by, place) => match (by, place, self.name_of(*place)) {
                (&Amount::ONE, Place::Table(_), name) => format!("roll on {name}"),
                (_, Place::Table(_), name) => format!("roll on {name} for {}", amount(by)),
                (&Amount::ONE, _, name) => name.into(),
                (.., name) => format!("{} to {name}", amount(by)),
            },
            Consequence::Mend(by, place @ Place::Pool(pool))
                if self.system().pools[*pool].points.is_none() =>
            {
                format!("{} falls by {}", self.name_of(*place), amount(by))
            }
            Consequence::Mend(by, place) => {
                format!("{} gets back {}", self.name_of(*place), amount(by))
            }
            Consequence::Afflict { ailment, rounds } => {
                let words = self.system().ailments[*ailment].words();
                match rounds {
                    Some(rounds) => {
                        format!("{words} for {}", count(amount(rounds), "round", "rounds"))
                    }
                    None => words,
                }
            }
            Consequence::HitCrew { percent, only } => {
                let which = only.map_or(String::new(), |it| format!("{it} "));
                format!("{}% of the {which}crew hit", amount(percent))
            }
            Consequence::Leaks(leaks) => count(amount(leaks), "leak", "leaks"),
            Consequence::Then(outcome) => self.outcome(outcome),
            Consequence::Save { dice, stat } => {
                format!("save on {dice:#} at or under {}", self.values()[*stat])
            }
            Consequence::Destroy => "destroyed".into(),
        }
    }

    pub(super) fn amount(&self, amount: &Amount) -> String {
        let system = self.system();
        match *amount {
            Amount::Number(number) => signed(number),
            Amount::Dice(dice) => format!("{dice:#}"),
            Amount::Of(Quantity::Damage) => "damage".into(),
            Amount::Of(Quantity::Strength) => "strength".into(),
            Amount::Of(Quantity::Weapons) => "weapons left".into(),
            Amount::Of(Quantity::Size) => "size".into(),
            Amount::Of(Quantity::Stat(index)) => {
                format!("{} ({})", system.stats[index].label.name, signed(self.values()[index]))
            }
            Amount::Of(Quantity::Left(pool)) => self.name_of(Place::Pool(pool)).into(),
            Amount::Of(Quantity::Lost(pool)) => format!("{} lost", self.name_of(Place::Pool(pool))),
            Amount::Of(Quantity::Steps(track)) => self.name_of(Place::Track(track)).into(),
            Amount::Pair(operator, ref pair) => {
                let is_sum = |it| matches!(it, Operator::Plus | Operator::Minus);
                let [left, right] =
                    [0, 1].map(|side| match (&pair[side], self.amount(&pair[side])) {
                        (&Amount::Pair(inner, _), words)
                            if (is_sum(inner), is_sum(operator)) == (true, false)
                                || (side == 1 && is_sum(inner) == is_sum(operator)) =>
                        {
                            format!("({words})")
                        }
                        (_, words) => words,
                    });
                format!("{left} {operator} {right}")
            }
        }
    }
}

impl Ailment {
    pub(super) fn words(&self) -> String {
        let lost = |number: u32, one, many| {
            (number > 0).then(|| format!("{} lost", count(number, one, many)))
        };
        let parts = [
            Some(self.handicap.words()).filter(|it| !it.is_empty()),
            lost(self.weapons, "weapon", "weapons"),
            lost(self.arcs, "arc's weapons", "arcs' weapons"),
        ];
        joined(parts.into_iter().flatten(), ", ")
    }

    pub(super) fn title(&self) -> String {
        self.name.clone().unwrap_or_else(|| capitalized(&self.words()))
    }
}

/// Commas would not show where a trigger's reach ends.
fn separator(outcome: &Outcome) -> &'static str {
    let has_triggers =
        |deed: &Consequence| matches!(deed, Consequence::Then(inner) if !inner.is_certain());
    if !outcome.is_certain() || !outcome.deeds.iter().any(has_triggers) { ", " } else { "; " }
}

fn named(name: &Option<String>, words: String) -> String {
    match name {
        Some(name) if words.is_empty() => name.clone(),
        Some(name) => format!("{name}: {words}"),
        None if words.is_empty() => "no effect".into(),
        None => words,
    }
}
