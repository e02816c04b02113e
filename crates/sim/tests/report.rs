//! The report of a whole battle. It is here because it takes the AI to play one.

use ironwake_content::Library;
use ironwake_report::markdown;
use ironwake_rules::Player;
use ironwake_sim::{BatchPlan, record_first_run};

#[test]
fn names_stay_text_in_a_report() {
    let mut setup = (*Library::builtin().scenario("duel").unwrap().setup).clone();
    setup.units[0].name = "<b>[a](b)|*\n# x".into();
    let game = record_first_run(&setup.into(), &BatchPlan::new(1, 1, [Player::Ensign; 2])).unwrap();
    let text = markdown(game.record());
    assert!(text.contains(r"| \<b\>\[a\](b)\|\* \# x |") && !text.contains("<b>"), "{text}");
    assert_eq!(text.matches("\n## Round ").count(), game.record().rounds.len());
}
