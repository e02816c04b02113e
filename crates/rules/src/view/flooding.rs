//! How a ship's fight against the water stands, counting what is still to be rolled this round.

use super::knowledge::View;
use crate::{damage::Leaks, state::Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaterForecast {
    /// With its present leaks and bailers. 1 is at the end of this round.
    pub swamped_in: Option<u32>,
    /// It is swamped this round only if its patch fails.
    pub hangs_on_patch: bool,
    /// The most leaks that its hits can yet open. They count from next round.
    pub leaks_due: u32,
    /// The bailers who would hold its present leaks and those.
    pub bailers_to_hold: u32,
    pub hands_free: u32,
}

impl View {
    /// `None` if its crew has no water to fight.
    pub fn water_forecast(&self, ship: &Ship) -> Option<WaterForecast> {
        let (leaks, crew) = (ship.harm.leaks.filter(|_| ship.outlook.can_bail)?, &ship.harm.crew);
        let (info, swamped_in) = (self.info(ship), ship.outlook.swamped_in);
        let (hands_free, leaks_due) =
            (leaks.hands_free(crew, &info), ship.harm.model.leaks_due(&info));
        let patched = Leaks { open: leaks.open.saturating_sub(1), ..leaks };
        let hangs_on_patch = swamped_in == Some(1)
            && crew.patching
            && !ship.activity.is_rigging()
            && ship.outlook.can_patch
            && patched.rounds_left(crew.bailers.min(hands_free), &info) != Some(1);
        let bailers_to_hold =
            Leaks::of(leaks.open.saturating_add(leaks_due)).bailers_to_hold(&info);
        Some(WaterForecast { swamped_in, hangs_on_patch, leaks_due, bailers_to_hold, hands_free })
    }
}
