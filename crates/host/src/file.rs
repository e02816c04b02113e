//! Saving and loading a game.

use std::{borrow::Cow, path::Path};

use ironwake_rules::{
    Event, Goal, Player, Round, Setup, ShipEvent, ShipId, Snapshot, Source, Verdict,
};
use serde::{Deserialize, Serialize};

use ironwake_content::{Home, Problem, class_flaws, limits, save_envelope::Format};

use crate::{game::Game, record::Record};

pub const BATTLE_FORMAT: Format = Format { name: "Ironwake battle", version: 1 };

/// What a menu shows of a file. It gives nothing hidden away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSummary {
    pub scenario: String,
    pub sides: [String; 2],
    pub players: [Player; 2],
    pub round: Round,
    /// `None` while the battle goes on.
    pub verdict: Option<Verdict>,
}

#[derive(Serialize, Deserialize)]
struct Body<'a> {
    record: Cow<'a, Record>,
    present: Snapshot,
}

impl Game {
    pub fn summary(&self) -> GameSummary {
        let (setup, turn) = (&self.record.setup, self.battle.turn());
        GameSummary {
            scenario: setup.name.clone(),
            sides: setup.sides.as_array().each_ref().map(|side| side.name.clone()),
            players: self.record.players,
            round: turn.round,
            verdict: turn.verdict,
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body = Body { record: Cow::Borrowed(&self.record), present: self.battle.snapshot() };
        BATTLE_FORMAT.seal(&self.summary(), &body)
    }

    /// The error is a cause, fit to follow a file's name.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        BATTLE_FORMAT.open::<Body>(bytes)?.into_game()
    }

    /// Refuses to overwrite a file that is damaged, newer, or no saved battle at all.
    pub fn save(&self, home: &Home, path: &Path) -> Result<(), Problem> {
        BATTLE_FORMAT.save(home, path, &self.to_bytes())
    }

    pub fn load(home: &Home, path: &Path) -> Result<Self, Problem> {
        BATTLE_FORMAT
            .load::<Body>(home, path)?
            .into_game()
            .map_err(|cause| Problem::new(path, cause))
    }
}

impl Body<'_> {
    fn into_game(self) -> Result<Game, String> {
        let record = self.record.into_owned();
        if !can_be_run(&record.setup) || !holds_together(&record, &self.present) {
            return Err("it is damaged: its record does not fit its scenario".into());
        }
        Ok(Game::resumed(record, &self.present))
    }
}

/// Far less than a scenario file has to meet, since whatever the game has played has to load.
fn can_be_run(setup: &Setup) -> bool {
    let known = |id: &ShipId| id.index() < setup.units.len();
    let mut goals = setup.sides.values().flat_map(|side| &side.goals);
    let goals_fit = goals.all(|goal| match goal {
        Goal::Reach { ships, .. } | Goal::Destroy { ships, .. } => ships.iter().all(known),
        Goal::Hold { .. } | Goal::HoldOut => true,
    });
    goals_fit
        && setup.units.iter().all(|unit| {
            class_flaws(&unit.class).is_empty()
                && unit.points.0 <= limits::SHIP_POINTS
                && unit.aboard.iter().all(known)
                && unit.harm.iter().all(|harm| harm.fits(&unit.class))
        })
}

/// Whether every index in it can be followed.
fn holds_together(record: &Record, present: &Snapshot) -> bool {
    let Record { setup, deployment, entries, orders, rounds, .. } = record;
    let mut snapshots = rounds.iter().map(|round| &round.snapshot).chain([deployment, present]);
    snapshots.all(|snapshot| snapshot.fits(setup))
        && rounds.len() == present.turn().round.0 as usize
        && rounds.first().is_some_and(|first| first.orders_before == 0)
        && rounds.iter().map(|it| it.orders_before).chain([orders.len()]).is_sorted()
        && rounds.iter().map(|it| it.entries_before).chain([entries.len()]).is_sorted()
        && orders.iter().map(|it| it.entries_before).chain([entries.len()]).is_sorted()
        && entries.iter().all(|entry| event_fits(&entry.event, setup))
}

fn event_fits(event: &Event, setup: &Setup) -> bool {
    let known = |id: ShipId| id.index() < setup.units.len();
    let mounts = |id: ShipId, weapon| known(id) && weapon < setup.unit(id).class.weapons.len();
    match event {
        Event::Turn(_) => true,
        Event::Changed(ship) => ship.fits(setup),
        Event::Ordered(id, orders) => known(*id) && orders.fit(*id, setup),
        Event::Happened(id, happening) => {
            known(*id)
                && match *happening {
                    ShipEvent::Launched { craft: other }
                    | ShipEvent::Recovered { craft: other }
                    | ShipEvent::Rammed { target: other }
                    | ShipEvent::Boarded { target: other } => known(other),
                    ShipEvent::Fired { weapon, target, .. } => known(target) && mounts(*id, weapon),
                    ShipEvent::Hit { hit, .. } => match hit.source {
                        Source::Fire { from, weapon } => mounts(from, weapon),
                        Source::Collision { with: other } | Source::Wreck { of: other } => {
                            known(other)
                        }
                        Source::Drill | Source::Shoal | Source::Debris => true,
                    },
                    _ => true,
                }
        }
    }
}
