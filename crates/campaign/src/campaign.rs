//! A campaign file. Each of its battles is a scenario, in which Blue is the player.

use std::sync::Arc;

use ironwake_content::{
    ClassScope, Library, USUAL_TOUGHNESS,
    document::{ByName, Checked, Source, Table, Value, suggestion},
    read_setup,
};
use ironwake_rules::{Department, RuleSet, Setup, Side, Unit};
use serde::{Deserialize, Serialize};

use crate::muster::{Fitness, Officer};

const VERSION: u32 = 1;
const MAX_BATTLES: usize = 100;
const MAX_OFFICERS: usize = 400;
pub(crate) const MAX_DAYS: u32 = 10_000;
const MAX_COINS: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    pub name: String,
    pub briefing: String,
    /// The closing words of each ending.
    pub victory: String,
    pub defeat: String,
    pub coins: u64,
    /// All the time that there is for repairs, over the whole campaign.
    pub days: u32,
    /// Battles that can go unwon, the last aside.
    pub defeats_allowed: u32,
    /// What an injured hand rolls a d6 on.
    pub toughness: u32,
    /// For the time between battles. Each battle's own are these, with its `rules` on top.
    #[serde(default)]
    pub rules: Arc<RuleSet>,
    /// Each with the name of its ship.
    pub officers: Vec<(String, Officer)>,
    pub chapters: Vec<Chapter>,
    /// What is fought when the fleet is caught under repair.
    pub ambush: Option<Arc<Setup>>,
}

/// A battle, and what follows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    pub setup: Arc<Setup>,
    /// Coins for winning.
    pub reward: u64,
    /// Where the fleet docks afterward, if anywhere.
    pub port: Option<String>,
    /// The percent chance of an ambush in each watch of repair afterward.
    pub ambush_risk: u32,
}

impl Campaign {
    pub fn read(library: &Library, source: &Source) -> Checked<Self> {
        source.read(|table| {
            table.check_version(VERSION)?;
            read_campaign(table, &library.scope(source).carrying(table).ruled_by(table))
        })
    }

    /// Each of the player's ships, with the battle that it first sails in.
    pub fn ships(&self) -> Vec<(usize, &Unit)> {
        let mut ships = ByName::default();
        for (index, chapter) in self.chapters.iter().enumerate() {
            for unit in own_units(&chapter.setup) {
                if ships.named(&unit.name).is_none() {
                    ships.insert(&unit.name, (index, unit));
                }
            }
        }
        ships.to_vec()
    }

    pub(crate) fn setups(&self) -> impl Iterator<Item = &Arc<Setup>> {
        self.chapters.iter().map(|chapter| &chapter.setup).chain(&self.ambush)
    }
}

/// The player's ships in a battle.
pub(crate) fn own_units(setup: &Setup) -> impl Iterator<Item = &Unit> {
    setup.units.iter().filter(|unit| unit.side == Side::Blue)
}

fn read_campaign(table: &Table, scope: &ClassScope) -> Option<Campaign> {
    let prose = |key| table.optional(key, Value::prose).unwrap_or_default();
    let number = |key, most: u32| table.optional(key, |value| value.number(0..=most));
    let name = table.require("name").and_then(Value::name);
    let (briefing, victory, defeat) = (prose("briefing"), prose("victory"), prose("defeat"));
    let coins = table.optional("coins", |coins| coins.number(0..=MAX_COINS)).unwrap_or(0);
    let days = table.require("days").and_then(|days| days.number(0..=MAX_DAYS));
    let defeats_allowed = number("defeats_allowed", MAX_BATTLES as u32).unwrap_or(0);
    let toughness = number("toughness", 6).unwrap_or(USUAL_TOUGHNESS);
    let (ambush, officers) = (table.get("ambush"), table.list("officers", MAX_OFFICERS));

    let list = table.require("battle")?;
    let battles = list.list(MAX_BATTLES)?;
    let mut fleet = ByName::default();
    let chapters: Vec<_> = (battles.iter())
        .map(|&battle| {
            let chapter = battle.read_table(|it| read_chapter(it, scope, ambush.is_some()))?;
            enlist(&mut fleet, &chapter.setup, battle);
            Some(chapter)
        })
        .collect();
    let ambush = ambush.map(|value| Some((value, value.read_table(|it| read_setup(it, scope))?)));
    if battles.is_empty() {
        return list.refuse("a campaign needs at least one `[[battle]]`");
    }
    // Names cannot be judged against a fleet that is only partly read.
    let chapters = chapters.into_iter().collect::<Option<_>>()?;
    let ambush = ambush.flatten().map(|(value, setup)| {
        let mut present = fleet.clone();
        enlist(&mut present, &setup, value);
        for stranger in &present[fleet.len()..] {
            value.fault(format!("`{}` is in the ambush, but in no battle", stranger.name));
        }
        Arc::new(setup)
    });
    let read = |officer: Value| officer.read_table(|table| read_officer(table, &fleet));
    Some(Campaign {
        officers: officers.into_iter().filter_map(read).collect(),
        name: name?,
        briefing,
        victory,
        defeat,
        coins,
        days: days?,
        defeats_allowed,
        toughness,
        rules: Arc::clone(scope.rules()),
        chapters,
        ambush,
    })
}

fn read_chapter(table: &Table, scope: &ClassScope, has_ambush: bool) -> Option<Chapter> {
    let reward = table.optional("reward", |reward| reward.number(0..=MAX_COINS)).unwrap_or(0);
    let port = table.optional("port", Value::name);
    let risk = table.optional("ambush_risk", |risk| match risk.number(0..=100)? {
        1.. if !has_ambush => risk.refuse("`ambush_risk` needs an `[ambush]` battle to fight"),
        percent => Some(percent),
    });
    let setup = Arc::new(read_setup(table, scope)?);
    Some(Chapter { setup, reward, port, ambush_risk: risk.unwrap_or(0) })
}

/// Adds a battle's newcomers to the fleet, and holds the rest to the class that they had.
fn enlist(fleet: &mut ByName<Unit>, setup: &Setup, battle: Value) {
    let written = battle.peek("blue").and_then(|blue| blue.peek("ships")?.list(usize::MAX));
    for (unit, value) in own_units(setup).zip(written.unwrap_or_default()) {
        match fleet.named(&unit.name) {
            Some(known) if known.class != unit.class => value.fault(format!(
                "`{}` was of another class, {}, in an earlier battle",
                unit.name, known.class.name
            )),
            Some(_) => {}
            None => fleet.insert(&unit.name, unit.clone()),
        }
    }
}

fn read_officer(table: &Table, fleet: &ByName<Unit>) -> Option<(String, Officer)> {
    let name = table.require("name").and_then(Value::name);
    let crews = [Department::Engine, Department::Weapons];
    let department = table.require("crew").and_then(|crew| crew.choice(&crews));
    let value = table.require("ship")?;
    let ship = value.name()?;
    let Some(unit) = fleet.named(&ship) else {
        let hint = suggestion(&ship, fleet.iter().map(|unit| unit.name.as_str()));
        return value.refuse(format!("Blue has no ship named `{ship}`{hint}"));
    };
    if !unit.class.table.spec().hits_crew {
        value.warn(format!("the crew of a ship with `[{}]` is never hit", unit.class.table.name()));
    }
    Some((ship, Officer { name: name?, department: department?, fitness: Fitness::Fit }))
}
