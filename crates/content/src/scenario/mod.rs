//! Scenario files. A campaign embeds scenarios, so the parts can be read on their own.

mod check;
mod discs;

mod map;

mod side;
mod write;

pub use check::{Flaw, FlawPlace, setup_flaws, setup_warnings};
pub(crate) use discs::{TERRAINS, write_discs};
pub use map::read_map;
pub(crate) use write::{battle_table, scenario_table, setup_table, unused_class_id};

use enum_map::EnumMap;
use ironwake_rules::{Round, Setup, Side};
use side::Roster;

use crate::{
    class::ClassScope,
    document::{Table, Value},
    limits,
};

const VERSION: u32 = 1;
const DEFAULT_ROUND_LIMIT: u32 = 20;
/// After every built-in scenario.
const DEFAULT_ORDER: i32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario {
    pub setup: Setup,
    pub tutorial: bool,
    /// Its place in the menu.
    pub order: i32,
}

impl From<Setup> for Scenario {
    fn from(setup: Setup) -> Self {
        Self { setup, tutorial: false, order: DEFAULT_ORDER }
    }
}

impl Scenario {
    pub(crate) fn read(table: &Table, scope: &ClassScope) -> Option<Self> {
        Self::read_with(table, || read_setup(table, scope))
    }

    /// One that is being edited, and need not be fit to play.
    pub(crate) fn read_unchecked(table: &Table, scope: &ClassScope) -> Option<Self> {
        Self::read_with(table, || read_located(table, scope).map(|(setup, _)| setup))
    }

    fn read_with(table: &Table, setup: impl FnOnce() -> Option<Setup>) -> Option<Self> {
        table.check_version(VERSION)?;
        let tutorial = table.optional("tutorial", Value::flag).unwrap_or(false);
        let order = table.optional("order", |order| order.number(i32::MIN..=i32::MAX));
        Some(Self { setup: setup()?, tutorial, order: order.unwrap_or(DEFAULT_ORDER) })
    }
}

/// Reads and checks a battle's keys from any table: `name`, `briefing`, `round_limit`, `rules`,
/// `classes`, `map`, `blue` and `orange`.
pub fn read_setup(table: &Table, scope: &ClassScope) -> Option<Setup> {
    let (setup, locate) = read_located(table, scope)?;
    let flaws = setup_flaws(&setup);
    flaws.iter().for_each(|flaw| locate(flaw.place).fault(&flaw.cause));
    if !flaws.is_empty() {
        return None;
    }
    setup_warnings(&setup).into_iter().for_each(|flaw| locate(flaw.place).warn(flaw.cause));
    Some(setup)
}

/// A setup, and where each part of it was written.
fn read_located<'a>(
    table: &Table<'a>,
    scope: &ClassScope,
) -> Option<(Setup, impl Fn(FlawPlace) -> Value<'a> + use<'a>)> {
    let name = table.require("name").and_then(Value::name).unwrap_or_default();
    let briefing = table.optional("briefing", Value::prose).unwrap_or_default();
    let round_limit = table.optional("round_limit", |limit| limit.number(1..=limits::ROUNDS));
    let round_limit = Round(round_limit.unwrap_or(DEFAULT_ROUND_LIMIT));
    let scope = scope.carrying(table).ruled_by(table);
    let rules = scope.rules().clone();
    let map = table.require("map").and_then(read_map);
    let weather = table.optional("weather", map::read_weather).unwrap_or_default();
    let sides = EnumMap::from_fn(|side: Side| table.require(&side.to_string().to_lowercase()));
    let roster = Roster::read(&sides, &scope);
    let Roster { units, commands, ships, goals } = roster?;
    let setup =
        Setup { name, briefing, map: map?, weather, rules, round_limit, sides: commands, units };
    let whole = table.value;
    let locate = move |place| match place {
        FlawPlace::Whole => whole,
        FlawPlace::Side(side) | FlawPlace::Deploy(side) | FlawPlace::Weapons(side) => {
            sides[side].unwrap_or(whole)
        }
        FlawPlace::Ship(id) => ships[id.index()],
        FlawPlace::Goal(side, index) => goals[side][index],
    };
    Some((setup, locate))
}
