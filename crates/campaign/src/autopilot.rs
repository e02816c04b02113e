//! A whole campaign, played by the AI.

use std::{cmp::Reverse, sync::Arc};

use ironwake_ai::AiPlayer;
use ironwake_rules::{Note, Player};
use ironwake_sim::Runner;

use crate::{
    repairs::Work,
    voyage::{Denial, Stage, Voyage},
};

/// The most watches that it will risk on one passage.
const PATIENCE: u32 = 6;

/// Plays Blue to the end. Returns the news, in one list for each battle and what followed it.
pub fn play_out(voyage: &mut Voyage, commander: Player, runner: &mut Runner) -> Vec<Vec<Note>> {
    let (mut log, mut watches) = (Vec::<Vec<Note>>::new(), 0);
    loop {
        let is_over = matches!(voyage.stage(), Stage::Won | Stage::Lost);
        if let Some(last) = log.last_mut().filter(|_| is_over || voyage.awaits_battle()) {
            last.extend_from_slice(voyage.news());
        }
        let step = match voyage.stage() {
            Stage::Won | Stage::Lost => return log,
            Stage::Briefing | Stage::Ambushed => fight(voyage, commander, runner),
            Stage::Debrief => {
                log.push(debrief(voyage));
                watches = 0;
                keep_prizes(voyage);
                voyage.carry_on()
            }
            Stage::AtSea => {
                watches += 1;
                keep_watch(voyage, watches <= PATIENCE)
            }
            Stage::InPort => voyage.leave_port(&dock_orders(voyage)),
        };
        step.expect("each step suits its stage");
    }
}

/// Keeps those that can fight after the next port's free work, and that it can afford to mend.
fn keep_prizes(voyage: &mut Voyage) {
    let overhauls: Vec<_> = voyage.fleet().iter().map(|vessel| vessel.overhaul()).collect();
    let mut purse = voyage.coins().saturating_sub(voyage.quote(&overhauls).coins);
    for prize in 0..voyage.prizes().len() {
        let vessel = &voyage.prizes()[prize].vessel;
        let bill = vessel.quote(&vessel.overhaul()).coins;
        let ready = vessel.docked(&Work::default(), voyage.chapter().port.is_some());
        let can_fight = ready.condition().can_fire && !ready.needs_a_tow();
        if can_fight && bill <= purse && voyage.set_kept(prize, true).is_ok() {
            purse -= bill;
        }
    }
}

/// The suggested repairs, and then each refit for the best ship that there is time and money for.
/// Half of the spare coins are kept for any later port.
fn dock_orders(voyage: &Voyage) -> Vec<Work> {
    let mut orders = voyage.suggested_orders();
    let repairs = voyage.quote(&orders);
    let spare = voyage.coins().saturating_sub(repairs.coins);
    let coins = repairs.coins + if voyage.ports_ahead() > 0 { spare / 2 } else { spare };
    let days = voyage.share_of_days().max(repairs.days);
    let mut ships: Vec<_> = voyage.serving().collect();
    ships.sort_by_key(|(_, vessel)| Reverse(vessel.points));
    for refit in voyage.refits_on_offer() {
        for &(ship, _) in &ships {
            orders[ship].refits.push(refit);
            if voyage.check_orders(&orders).is_ok_and(|it| it.coins <= coins && it.days <= days) {
                break;
            }
            orders[ship].refits.pop();
        }
    }
    orders
}

/// Only a degree is worth the risk, and with a port ahead only one that saves a tow.
fn keep_watch(voyage: &mut Voyage, is_patient: bool) -> Result<(), Denial> {
    let has_port = voyage.chapter().port.is_some();
    for ship in 0..voyage.fleet().len() {
        let vessel = &voyage.fleet()[ship];
        let is_worth_it =
            vessel.could_get_under_way() || !(has_port || vessel.mendable_at_sea().is_empty());
        voyage.set_under_repair(ship, is_worth_it)?;
    }
    if is_patient && voyage.check_watch().is_ok() {
        voyage.stand_a_watch()
    } else {
        voyage.sail_on()
    }
}

fn fight(voyage: &mut Voyage, commander: Player, runner: &mut Runner) -> Result<(), Denial> {
    for ship in 0..voyage.fleet().len() {
        let vessel = &voyage.fleet()[ship];
        if vessel.class.is_armed() && !vessel.condition().can_fire {
            // It goes anyway if it is needed, or in an ambush.
            _ = voyage.set_reserve(ship, true);
        }
    }
    let setup = Arc::new(voyage.next_setup().ok_or(Denial::WrongStage)?);
    let seed = voyage.battle_seed();
    let minds = [commander, voyage.enemy()].map(|player| AiPlayer::new(player, seed));
    runner.play_with(&setup, seed, |side, view| minds[side as usize].decide(view));
    voyage.conclude(runner.battle().ok_or(Denial::WrongStage)?)
}

fn debrief(voyage: &Voyage) -> Vec<Note> {
    let mut notes = Vec::new();
    for vessel in voyage.fleet() {
        let Some(report) = &vessel.report else { continue };
        let loss = vessel.lost.iter().map(|fate| Note::new(fate).grave_if(true));
        let rolls = report.casualty_rolls.iter().map(|roll| {
            let text = format!("{} crew: {}", roll.department, roll.words());
            Note::new(text).rolling(&roll.rolls, "CON")
        });
        let own = loss.chain(rolls).chain(report.notes.iter().cloned());
        notes.extend(own.map(|it| Note { text: format!("{} · {}", vessel.name, it.text), ..it }));
    }
    notes
}
