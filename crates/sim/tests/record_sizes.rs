//! A record stays small enough to send to a friend.

use ironwake_content::Library;
use ironwake_rules::Player;
use ironwake_sim::{BatchPlan, record_first_run};

#[test]
fn three_a_side_take_under_100_kb_and_thirty_under_1500() {
    for (id, seeds, limit) in
        [("line-of-battle", 8, 100_000), ("high-orbit", 8, 100_000), ("armada", 1, 1_500_000)]
    {
        let setup = Library::builtin().scenario(id).unwrap().setup.clone();
        for seed in 0..seeds {
            let bytes = record_first_run(
                &setup,
                &BatchPlan::new(1, seed, [[Player::Ensign, Player::Captain][seed as usize % 2]; 2]),
            )
            .unwrap()
            .to_bytes()
            .len();
            assert!(bytes < limit, "{id}, seed {seed}: {bytes} bytes");
        }
    }
}
