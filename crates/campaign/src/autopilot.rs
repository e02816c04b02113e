//! A whole campaign, played by the AI.

use std::sync::Arc;

use ironwake_ai::Mind;
use ironwake_rules::{Player, seed_of_run};
use ironwake_sim::Runner;
use serde::Serialize;

use crate::{Campaign, Denial, Note, Stage, Voyage};

/// The most watches that it will risk on one passage.
const PATIENCE: u32 = 6;

/// Plays Blue to the end, and returns all the news on the way.
pub fn play_out(voyage: &mut Voyage, commander: Player, runner: &mut Runner) -> Vec<Note> {
    let (mut log, mut watches) = (Vec::new(), 0);
    loop {
        let step = match voyage.stage() {
            Stage::Won | Stage::Lost => return [&log, voyage.news()].concat(),
            Stage::Briefing | Stage::Ambushed => {
                log.extend_from_slice(voyage.news());
                watches = 0;
                fight(voyage, commander, runner, &mut log)
            }
            Stage::AtSea if watches < PATIENCE && is_worth_a_watch(voyage) => {
                watches += 1;
                voyage.stand_a_watch()
            }
            Stage::AtSea => voyage.sail_on(),
            Stage::InPort => voyage.leave_port(&voyage.suggested_orders()),
        };
        step.expect("each step suits its stage");
    }
}

/// A port does the same repairs free and without risk.
fn is_worth_a_watch(voyage: &Voyage) -> bool {
    voyage.check_watch().is_ok() && (voyage.chapter().port.is_none() || voyage.needs_a_tow())
}

fn fight(
    voyage: &mut Voyage,
    commander: Player,
    runner: &mut Runner,
    log: &mut Vec<Note>,
) -> Result<(), Denial> {
    for ship in 0..voyage.fleet().len() {
        let vessel = &voyage.fleet()[ship];
        if vessel.class.is_armed() && !vessel.harm.condition(&vessel.class).can_fire {
            // It goes anyway if it is needed, or in an ambush.
            _ = voyage.set_reserve(ship, true);
        }
    }
    let (setup, seed) =
        (Arc::new(voyage.next_setup().ok_or(Denial::WrongStage)?), voyage.battle_seed());
    log.push(Note::new(format!("Battle: {}", setup.name)));
    let minds = [commander, voyage.enemy()].map(|player| Mind::new(player, seed));
    runner.play_with(&setup, seed, |side, view| minds[side as usize].decide(view));
    voyage.conclude(runner.battle().ok_or(Denial::WrongStage)?)
}

/// How many playings of a campaign went.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub runs: u64,
    pub seed: u64,
    pub won: u64,
    pub lost: u64,
    pub ambushes: u64,
    pub ships_lost: u64,
    pub battles: Vec<BattleTally>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BattleTally {
    pub name: String,
    pub fought: u64,
    pub won: u64,
}

impl Tally {
    /// `each` is shown the news of every run as it ends.
    pub fn of(
        campaign: &Arc<Campaign>,
        [commander, enemy]: [Player; 2],
        seed: u64,
        runs: u64,
        mut each: impl FnMut(Vec<Note>),
    ) -> Self {
        let battles = (campaign.chapters.iter()).map(|chapter| BattleTally {
            name: chapter.setup.name.clone(),
            fought: 0,
            won: 0,
        });
        let mut tally = Self { runs, seed, battles: battles.collect(), ..Self::default() };
        let mut runner = Runner::default();
        for run in 0..runs {
            let mut voyage = Voyage::new(Arc::clone(campaign), enemy, seed_of_run(seed, run));
            each(play_out(&mut voyage, commander, &mut runner));
            tally.add(&voyage);
        }
        tally
    }

    fn add(&mut self, voyage: &Voyage) {
        *(if voyage.stage() == Stage::Won { &mut self.won } else { &mut self.lost }) += 1;
        self.ships_lost += voyage.fleet().iter().filter(|it| it.lost.is_some()).count() as u64;
        let (ambushes, battles): (Vec<_>, _) = voyage.fought().iter().partition(|it| it.was_ambush);
        self.ambushes += ambushes.len() as u64;
        for (tally, battle) in self.battles.iter_mut().zip(battles) {
            tally.fought += 1;
            tally.won += u64::from(battle.won);
        }
    }
}
