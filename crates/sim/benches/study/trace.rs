use crate::Options;
use ironwake_rules::*;
pub(crate) fn report(o: &Options) {
    for s in o.scenarios(|_| false) {
        for run in 0..o.runs.unwrap_or(1) {
            let mut r = ironwake_sim::Runner::default();
            let mut lines = Vec::new();
            let v = r.play_with(&s.setup, seed_of_run(o.seed, run), |side, view| {
                if view.turn().phase == Phase::Fire && side == Side::Orange {
                    lines.push(
                        format!("r{} ", view.turn().round.0)
                            + &view
                                .ships()
                                .iter()
                                .filter(|s| s.is_in_play())
                                .map(|s| {
                                    format!(
                                        "{}{}({},{} w{} s{}{})",
                                        if s.side == Side::Blue { "b:" } else { "o:" },
                                        &view.name(s.id)[..3],
                                        s.position.hex.x,
                                        s.position.hex.y,
                                        s.outlook.wear,
                                        s.condition.speed,
                                        if s.condition.can_fire { "" } else { " X" }
                                    )
                                })
                                .collect::<Vec<_>>()
                                .join(" "),
                    );
                }
                ironwake_ai::Mind::new(o.level.unwrap_or(Player::Captain), 1).decide(view)
            });
            if o.against.is_some() {
                if v.ending == Ending::RoundLimit {
                    println!("{}", lines.last().unwrap());
                }
            } else {
                println!("{}\n{:?} {:?}", lines.join("\n"), v.winner, v.ending);
            }
        }
    }
}
