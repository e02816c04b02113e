//! A damage system that a campaign's file carries.

use std::sync::Arc;

use ironwake_campaign::{Campaign, SavedVoyage, Voyage};
use ironwake_content::{Home, Library, document::Source};
use ironwake_rules::Player;
use ironwake_sim::Runner;

const BATTLE: &str = "[[battle]]\nname = 'Brush'\nport = 'Home'\nround_limit = 2\nmap = {}
blue.ships = [{ name = 'Raft', class = 'raft', at = [0, 0] }]
orange.ships = [{ name = 'Gun', class = 'vigilant', at = [2, -1] }]\n";
const CAMPAIGN: &str = "name = 'Rafts'\ndays = 99\ncoins = 999\ndefeats_allowed = 1
classes.raft = { base = 'vigilant', leaks = false, logs = {} }
[systems.logs]
each_hit = ['nerve', 'logs', { mnv_hindrance = 1, rounds = 50 }]
pools.nerve = { points = 50, recharge = 0 }
pools.logs = { points = 50, price = 4, empty = { destroyed = true } }\n";

#[test]
fn its_lasting_damage_is_saved_and_stays_until_a_dock_is_paid_to_mend_it() {
    let source = Source::new("rafts.toml", &format!("{CAMPAIGN}{BATTLE}{BATTLE}"));
    let campaign = Campaign::read(&Library::builtin(), &source).into_result().unwrap();
    let mut voyage = Voyage::new(Arc::new(campaign), Player::Ensign, 1);
    let mut runner = Runner::default();
    runner.play(&Arc::new(voyage.next_setup().unwrap()), [Player::Ensign; 2], 1, 0);
    voyage.conclude(runner.battle().unwrap()).unwrap();
    voyage.carry_on().unwrap();

    let home = Home::in_memory();
    let path = home.saves().join("rafts.voyage");
    SavedVoyage { voyage, battle: None }.save(&home, &path).unwrap();
    let mut voyage = SavedVoyage::load(&home, &path).unwrap().voyage;
    let (raft, work) = (&voyage.fleet()[0], voyage.suggested_orders());
    let lost = raft.harm.model.marks();
    assert!(lost > 0);
    assert_eq!(raft.condition().mnv_hindrance.0, 0);

    voyage.leave_port(&work).unwrap();
    assert_eq!((voyage.fleet()[0].harm.model.marks(), voyage.coins()), (0, 999 - 4 * lost));
}
