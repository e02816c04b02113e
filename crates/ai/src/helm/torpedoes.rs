//! What it costs to end a move in the way of torpedoes, whoever launched them.

use ironwake_rules::{Attack, Hex, Ship, View};
use smallvec::SmallVec;

use crate::{
    evaluation::{WHOLE_SHIP, harm_of_attack},
    intent::Plan,
};

/// The hexes that each spread will cross this round, and the score that it would cost.
pub(super) struct TorpedoDanger<'a>(SmallVec<[(&'a [Hex], i32); 2]>);

impl<'a> TorpedoDanger<'a> {
    pub(super) fn about(view: &'a View, ship: &Ship, plan: &Plan) -> Self {
        let runs = view.map_state().torpedoes().filter(|_| view.draws_water(ship));
        let tracks = runs.filter_map(|run| {
            let attack = view.torpedo_attack(run.from, run.weapon, ship);
            let harm =
                harm_of_attack(view, &Attack { shots: run.torpedoes, runs: false, ..attack }, ship);
            let salvo = plan.firepower.at_best().max(WHOLE_SHIP / 10);
            // A ship that is pulled hard toward its station needs to be there in one piece.
            Some((&run.legs.first()?[..], harm * (2_000 + 20 * plan.pull()) / salvo))
        });
        Self(tracks.collect())
    }

    #[inline]
    pub(super) fn cost(&self, hex: Hex) -> i32 {
        self.0.iter().filter(|(hexes, _)| hexes.contains(&hex)).map(|&(_, cost)| cost).sum()
    }
}
