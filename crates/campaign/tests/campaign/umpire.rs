//! Ends a campaign's battles as a test needs them to end.

use std::sync::Arc;

use ironwake_campaign::{Campaign, Stage, Vessel, Voyage};
use ironwake_content::{Library, document::Source};
use ironwake_rules::{
    Battle, Hit, ModelState, Order, Player, Purpose, Round, Script, Ship, Side, Status, Track,
    TrialRound, Trials,
};

pub(crate) const TRIALS: &str = include_str!("../fixtures/campaign-v1.toml");
/// Places in the fleet.
pub(crate) const IRON: usize = 0;
pub(crate) const OAK: usize = 1;
pub(crate) const STAR: usize = 2;
pub(crate) const BOLT: usize = 3;

pub(crate) fn voyage_of(text: &str, seed: u64) -> Voyage {
    let campaign = Campaign::read(&Library::builtin(), &Source::new("trials.toml", text));
    Voyage::new(Arc::new(campaign.into_result().unwrap()), Player::Ensign, seed)
}

pub(crate) fn voyage() -> Voyage {
    voyage_of(TRIALS, 1)
}

/// One round's hits on a ship, and the dice that they roll.
pub(crate) struct Salvo {
    pub(crate) at: &'static str,
    pub(crate) hits: Vec<Hit>,
    pub(crate) rolls: Vec<(Purpose, Vec<u32>)>,
}

pub(crate) fn hit(damage: i32) -> Hit {
    Hit { damage: damage.to_string().parse().unwrap(), ..Hit::HARMLESS }
}

/// So many degrees on each track of Iron, and `extra` damage. Nobody is hurt.
pub(crate) fn failures(degrees: &[(Track, i32)], extra: i32) -> Salvo {
    let hits =
        degrees.iter().map(|&(track, n)| Hit { track: Some(track), internal: true, ..hit(20 * n) });
    Salvo { at: "Iron", hits: hits.chain([hit(extra)]).collect(), rolls: Vec::new() }
}

/// Lands the salvos by the rules, and has the loser concede.
pub(crate) fn fight(voyage: &mut Voyage, winner: Side, salvos: &[Salvo]) {
    fight_until(voyage, winner, salvos, None);
}

/// As `fight`, and leaves the enemy's first ship in this state.
pub(crate) fn fight_until(
    voyage: &mut Voyage,
    winner: Side,
    salvos: &[Salvo],
    foe: Option<Status>,
) {
    let setup = Arc::new(voyage.next_setup().unwrap());
    let mut snapshot = Battle::new(&setup, 1).snapshot();
    for Salvo { at, hits, rolls } in salvos {
        let index = setup.units.iter().position(|unit| unit.name == *at).unwrap();
        let ship = snapshot.ships[index].clone();
        let (mut trials, mut script) = (Trials::default(), Script::default());
        script.extend(rolls.iter().cloned());
        trials.start_from(&ship, Round(0), &setup.units[index].class, &setup.rules, 1, 0..1);
        trials.round(TrialRound { hits, script: Some(&Arc::new(script)), ..TrialRound::default() });
        let ship = Ship { id: ship.id, ..trials.ships().next().unwrap() };
        snapshot.ships[index] = ship;
    }
    let enemy = snapshot.ships.iter_mut().find(|ship| ship.side == Side::Orange).unwrap();
    enemy.fate.status = foe.unwrap_or(enemy.fate.status);
    snapshot.turn.to_act = Some(winner.enemy());
    let mut battle = Battle::restored(&setup, &snapshot);
    battle.submit(winner.enemy(), Order::Concede).unwrap();
    voyage.conclude(&battle).unwrap();
}

pub(crate) fn win(voyage: &mut Voyage, salvos: &[Salvo]) {
    fight(voyage, Side::Blue, salvos);
    voyage.carry_on().unwrap();
}

/// Goes on to the next briefing, with no repairs that are not free.
pub(crate) fn press_on(voyage: &mut Voyage) {
    _ = voyage.carry_on();
    _ = voyage.sail_on();
    _ = voyage.leave_port(&[]);
    assert_eq!(voyage.stage(), Stage::Briefing);
}

/// At the briefing of a battle, counted from 1, with all before it won unharmed.
pub(crate) fn reach(mut voyage: Voyage, battle: usize) -> Voyage {
    for _ in 1..battle {
        win(&mut voyage, &[]);
        press_on(&mut voyage);
    }
    voyage
}

/// Hull, Mobility, Engineering and Weaponry, then the damage.
pub(crate) fn damage(vessel: &Vessel) -> ([u32; 4], u64) {
    let ModelState::Failures(ship) = &vessel.harm.model else { panic!("it has no failures") };
    let [hull, mobility, engineering, weaponry, _] = ship.degrees.into_array();
    ([hull, mobility, engineering, weaponry], vessel.harm.total.0.0)
}

/// Each job that the dock offers, by its name.
pub(crate) fn jobs(vessel: &Vessel) -> Vec<(String, u32)> {
    vessel.jobs().into_iter().map(|(job, units)| (vessel.job_name(job), units)).collect()
}

pub(crate) fn job(vessel: &Vessel, name: &str) -> ironwake_campaign::Job {
    vessel.jobs().into_iter().map(|(job, _)| job).find(|&job| vessel.job_name(job) == name).unwrap()
}
