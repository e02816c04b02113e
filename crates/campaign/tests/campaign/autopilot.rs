//! The AI plays the built-in campaigns from end to end.

use std::sync::Arc;

use ironwake_campaign::{
    Campaign, CampaignLibrary, CampaignResults, SavedVoyage, Stage, Voyage, play_out,
};
use ironwake_content::{Home, Library};
use ironwake_rules::Player;
use ironwake_sim::Runner;

/// If one run in five went the rarer way, this many would all go the other once in 7,000 tries.
const MOST_RUNS: u64 = 40;

fn campaigns() -> Vec<Arc<Campaign>> {
    CampaignLibrary::builtin(&Library::builtin())
        .campaigns
        .iter()
        .map(|it| Arc::clone(&it.campaign))
        .collect()
}

#[test]
fn the_ensign_wins_some_runs_and_loses_others() {
    let mut runner = Runner::default();
    for campaign in campaigns() {
        let mut endings = (0..MOST_RUNS).map(|seed| {
            let mut voyage = Voyage::new(Arc::clone(&campaign), Player::Ensign, seed);
            play_out(&mut voyage, Player::Ensign, &mut runner);
            voyage.stage()
        });
        let first = endings.next().unwrap();
        assert!(endings.any(|other| other != first), "{} is always {first:?}", campaign.name);
    }
}

#[test]
fn random_orders_end_in_a_voyage_that_saves_and_loads() {
    let (mut runner, home) = (Runner::default(), Home::in_memory());
    let path = home.saves().join("random.voyage");
    for (campaign, seed) in campaigns().iter().flat_map(|it| (0..4).map(move |seed| (it, seed))) {
        let mut voyage = Voyage::new(Arc::clone(campaign), Player::Random, seed);
        let log = play_out(&mut voyage, Player::Random, &mut runner);
        assert!(matches!(voyage.stage(), Stage::Won | Stage::Lost));
        assert_eq!(log.len(), voyage.fought().len());
        SavedVoyage { voyage: voyage.clone(), battle: None }.save(&home, &path).unwrap();
        assert_eq!(SavedVoyage::load(&home, &path).unwrap().voyage, voyage);
    }
}

#[test]
fn a_tally_repeats_with_its_seed() {
    let campaign = campaigns().pop().unwrap();
    let [tally, again] =
        [(); 2].map(|()| CampaignResults::of(&campaign, [Player::Ensign; 2], 7, 3, || ()));
    assert_eq!(tally, again);
    assert_eq!((tally.won + tally.lost, tally.battles[0].fought), (3, 3));
}
