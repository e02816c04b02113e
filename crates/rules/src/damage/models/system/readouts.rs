//! A ship's state under a system, for its card, its drawing, its sheet and a drill.

use super::{
    amount::Amount,
    layout::{Meter, Milestone, fixed, within_count},
    outcome::{Consequence, Place},
    state::{Affliction, Blow, State},
};
use crate::{
    basics::wording::{capitalized, count, joined, signed},
    damage::{Fact, Facts, Gauge, Reading, Scars, SheetRow, SheetTable, ShipInfo, Sign},
    terms::{Condition, Hit, Rigs, Track},
};

/// The most characters of a step's effect that fit beside its boxes.
const BRIEF: usize = 12;

impl State<'_> {
    pub(super) fn gauges(self, ship: &ShipInfo) -> Vec<Gauge> {
        let system = self.table.system();
        let is_a_pools = |index| system.pools.iter().any(|pool| pool.points == Some(index));
        let stats = system.stats.iter().enumerate().filter(|&(index, _)| !is_a_pools(index));
        let each_hit = in_lines(&self.table.triggers()[0]);
        let mut gauges: Vec<_> = stats
            .map(|(index, stat)| {
                let value = signed(self.table.values()[index]);
                Gauge::new(stat.label.name.as_str(), Reading::Figure).value(value).rule(&each_hit)
            })
            .collect();
        for meter in self.meters() {
            let rule = in_lines(&self.table.meter_passage(meter));
            gauges.extend(self.named_slots(meter, ship).into_iter().map(|(name, loss)| {
                let gauge = match meter.place {
                    Place::Pool(pool) => self.pool_gauge(meter, pool, name, loss),
                    _ => self.track_gauge(meter, name, loss, ship.rigs),
                };
                gauge.rule(&rule)
            }));
        }
        gauges.extend(self.hurts.afflictions.iter().map(|it| self.affliction_gauge(it, ship)));
        gauges
    }

    /// Each facing or weapon, with its loss.
    fn named_slots(self, meter: &Meter, ship: &ShipInfo) -> Vec<(String, u32)> {
        let name = self.table.name_of(meter.place);
        let names: Vec<String> = match meter.place {
            Place::Pool(pool) if meter.slots.len() > 1 => {
                let facings = self.table.system().pools[pool].facing_names().iter();
                facings.map(|it| format!("{name} {}", short_facing(it))).collect()
            }
            _ if meter.is_per_weapon => {
                (1..=ship.weapons.len()).map(|it| format!("{name} {it}")).collect()
            }
            _ => vec![name.into()],
        };
        names.into_iter().zip(self.of(meter).iter().copied()).collect()
    }

    fn pool_gauge(self, meter: &Meter, pool: usize, name: String, loss: u32) -> Gauge {
        let left = meter.reading(loss);
        let step = self.table.system().pools[pool].every.first();
        let step =
            step.map(|(each, _)| u64::from(within_count(fixed(each, self.table.values())).max(1)));
        match (meter.full, step) {
            (Some(of), _) => {
                let fatal =
                    meter.fatal.as_ref().and_then(|it| of.checked_sub(it.0)).filter(|&it| it > 0);
                Gauge::new(name, Reading::Bar { left: within_count(left), of, fatal })
                    .value(format!("{} / {of}", signed(left)))
                    .bad_if(loss > 0 && (4 * left <= of.into() || meter.reached(loss) > 0))
            }
            (None, Some(step)) => Gauge::new(
                format!("{name} {loss}"),
                Reading::Multiples { total: loss.into(), step },
            )
            .value(format!("{} more to the next", step - u64::from(loss) % step)),
            (None, None) => match meter.marks.last().map(|last| last.loss) {
                Some(last) => {
                    let next = meter.marks.get(meter.reached(loss)).map_or(last, |mark| mark.loss);
                    Gauge::new(name, Reading::Bar { left: loss.min(last), of: last, fatal: None })
                        .value(format!("{loss} of {next}"))
                        .bad_if(meter.reached(loss) > 0)
                }
                None => Gauge::new(name, Reading::Line).value(loss).bad_if(loss > 0),
            },
        }
    }

    fn track_gauge(self, meter: &Meter, name: String, filled: u32, rigs: Rigs) -> Gauge {
        let sign = |(index, mark): (usize, &Milestone)| {
            let step = meter.step(self.table.system(), index);
            let may_destroy =
                |it: &&Consequence| matches!(it, Consequence::Save { .. } | Consequence::Destroy);
            let is_dangerous = step.stops() || step.on_reaching.all_deeds().iter().any(may_destroy);
            is_dangerous.then_some((
                mark.loss,
                if mark.destroys { Sign::Destruction } else { Sign::Danger },
            ))
        };
        let signs = meter.marks.iter().enumerate().filter_map(sign).collect();
        let value = match self.step(meter, filled, Rigs::default()) {
            None => String::new(),
            Some(_) if meter.part.is_some_and(|part| rigs.has(part)) => "Jury-rigged".into(),
            Some(step) => {
                let words = step.on_reaching.name.iter().cloned().chain([step.handicap.words()]);
                words
                    .map(|it| capitalized(&it))
                    .find(|it| it.chars().count() <= BRIEF)
                    .unwrap_or_default()
            }
        };
        Gauge::new(name, Reading::Boxes { filled, of: meter.capacity, signs }).value(value)
    }

    fn affliction_gauge(self, affliction: &Affliction, ship: &ShipInfo) -> Gauge {
        let ailment = &self.table.system().ailments[affliction.ailment];
        let mut text = ailment.title();
        text.extend((affliction.count > 1).then(|| format!(" ×{}", affliction.count)));
        let lost = ship
            .weapons
            .iter()
            .enumerate()
            .filter(|(index, _)| affliction.weapons >> index & 1 == 1);
        text.extend(
            (affliction.weapons != 0)
                .then(|| format!(": {}", joined(lost.map(|it| &it.1.name), ", "))),
        );
        text.extend(affliction.rounds.map(|it| format!(", {} left", count(it, "round", "rounds"))));
        Gauge::new(text, Reading::Note).bad_if(true).rule(capitalized(&ailment.words()))
    }

    pub(super) fn scars(self) -> Scars {
        let harm_to = |part: Track| {
            let meters = self.meters().iter().filter(|meter| meter.part == Some(part));
            let steps = meters.map(|meter| meter.reached(self.worst(meter)) as u32);
            let ailments = &self.table.system().ailments;
            let afflictions = self
                .hurts
                .afflictions
                .iter()
                .filter(|it| ailments[it.ailment].part() == Some(part));
            steps.chain(afflictions.map(|it| it.count)).sum::<u32>().min(3)
        };
        Scars {
            hull: (self.wear() + 15) / 35,
            propulsion: harm_to(Track::Mobility),
            engines: harm_to(Track::Engineering),
            guns: harm_to(Track::Weaponry),
            dark: 0,
        }
    }

    /// The first thing in a hit's way, and its figure.
    pub(super) fn hurdle(self, hit: &Hit, ship: &ShipInfo) -> Option<[String; 2]> {
        let blow = Blow { damage: 0, strength: hit.strength, sector: hit.sector };
        let figure = |amount: &Amount| match amount.has_dice() {
            true => self.table.amount(amount),
            false => signed(self.value(amount, 0, blow, ship)),
        };
        self.table.system().each_hit.certain_deeds().into_iter().find_map(|deed| match deed {
            Consequence::Armor(amount) => Some(["Off each hit".into(), figure(amount)]),
            Consequence::Threshold(amount) => Some(["Least that tells".into(), figure(amount)]),
            &Consequence::Absorb(pool) => {
                let (meter, rules) = (&self.meters()[pool], &self.table.system().pools[pool]);
                let facing = hit.sector.map_or(0, |sector| rules.facing_of(sector));
                let (name, loss) = self.named_slots(meter, ship).swap_remove(facing);
                Some([name, signed(meter.reading(loss))])
            }
            _ => None,
        })
    }

    pub(super) fn sheet(self, ship: &ShipInfo) -> Vec<SheetRow> {
        let system = self.table.system();
        let mut sheet = vec![SheetRow::Section(system.name.as_str())];
        for meter in self.meters() {
            let passage = self.table.meter_passage(meter);
            let slots = self.named_slots(meter, ship).into_iter();
            sheet.extend(slots.map(|(name, loss)| boxes(meter, &name, loss, &passage)));
            if matches!(meter.place, Place::Pool(_)) && passage.rows.len() + passage.notes.len() > 0
            {
                sheet.push(SheetRow::note(in_lines(&passage).replace('\n', " ")));
            }
        }
        let full = self
            .meters()
            .iter()
            .filter(|it| matches!(it.place, Place::Track(_)))
            .filter_map(|it| {
                let next = system.fittings(it.place).overflow?;
                Some(format!("{} to {}", self.table.name_of(it.place), self.table.name_of(next)))
            });
        let full = joined(full, ", ");
        sheet.extend(
            (!full.is_empty())
                .then(|| SheetRow::note(format!("A full track passes its hits on: {full}."))),
        );
        let afflictions = self.hurts.afflictions.iter();
        sheet.extend(afflictions.map(|it| SheetRow::Note(self.affliction_gauge(it, ship).name)));
        let passages = self.table.triggers().into_iter().chain(self.table.table_passages());
        sheet.extend(passages.filter(|it| !it.rows.is_empty()).map(SheetRow::Table));
        sheet
    }

    pub(super) fn facts(self, ship: &ShipInfo, now: &Condition, facts: &mut Facts) {
        let (system, weapons) = (self.table.system(), ship.weapons.len());
        let fact = |meter: &Meter| {
            let readings = self.of(meter).iter().map(|&loss| meter.reading(loss));
            let fact = match meter.place {
                Place::Pool(pool) if meter.slots.len() > 1 => {
                    Fact::numbers(system.pools[pool].facing_names().iter().copied().zip(readings))
                }
                _ if meter.is_per_weapon => {
                    Fact::List(readings.take(weapons).map(Fact::Number).collect())
                }
                _ => Fact::Number(readings.sum()),
            };
            (system.label(meter.place).key.as_str(), fact)
        };
        let (pools, tracks) = self.meters().split_at(system.pools.len());
        for (key, meters) in [("pools", pools), ("tracks", tracks)] {
            facts.extend(
                (!meters.is_empty()).then(|| (key, Fact::Table(meters.iter().map(fact).collect()))),
            );
        }
        let lost = (0..weapons).filter(|&index| now.has_lost(index));
        facts.extend([
            ("mnv_hindrance", Fact::number(now.mnv_hindrance.0)),
            ("offense_hindrance", Fact::number(now.offense_hindrance.0)),
            ("turn_cost", Fact::number(now.turn_cost)),
            ("range_loss", Fact::number(now.range_loss)),
            (
                "defense_loss",
                Fact::number(now.defense_penalty.values().copied().max().unwrap_or(0)),
            ),
            ("weapons_lost", Fact::List(lost.map(|index| Fact::number(index + 1)).collect())),
        ]);
    }
}

/// A card has little room for a name.
fn short_facing(facing: &str) -> &str {
    match facing {
        "starboard" => "stbd",
        "starboard_bow" => "SB",
        "starboard_quarter" => "SQ",
        "port_quarter" => "PQ",
        "port_bow" => "PB",
        _ => facing,
    }
}

/// Its title, and then a line for each row and note.
fn in_lines(SheetTable { title, rows, notes }: &SheetTable) -> String {
    let rows = rows.iter().map(|[heading, rule]| format!("{heading}: {rule}."));
    joined([format!("{title}.")].into_iter().chain(rows).chain(notes.iter().cloned()), "\n")
}

/// A box for each step or point, or blank ones to write in if there are too many of those.
fn boxes(meter: &Meter, name: &str, loss: u32, passage: &SheetTable) -> SheetRow {
    match (meter.place, meter.full) {
        (Place::Track(_), _) => {
            let steps = passage.rows.iter().map(|[step, rule]| match rule.split_once(": ") {
                Some((name, effect)) => [format!("{step}: {name}"), effect.into()],
                None => [format!("{step}: {rule}"), String::new()],
            });
            SheetRow::boxes(name, SheetRow::WIDE, steps).ticked(|step| step < meter.reached(loss))
        }
        (_, Some(full))
            if full as usize <= 2 * SheetRow::NARROW && loss <= full && !meter.recharges =>
        {
            SheetRow::labeled(name, SheetRow::NARROW, (1..=full).rev())
                .ticked(|point| point < loss as usize)
        }
        _ => SheetRow::ledger(name, meter.reading(0), meter.reading(loss)),
    }
}
