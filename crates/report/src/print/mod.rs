//! Whole documents for the tabletop, as PDF.

mod briefing;
mod chart;
mod counters;
mod map;
mod overlay;
mod printout;
mod reference;
#[cfg(test)]
mod tests;

pub use crate::{
    paper::{Paper, is_printout, is_svg_sheet},
    sheet::NamedShip,
};
pub use printout::Printout;

use std::sync::Arc;

use ironwake_rules::{Class, RuleSet, Setup, Snapshot};

use crate::{
    paper::Flow,
    sheet::{class_sheet, ship_sheet},
};

/// All that it takes to play a scenario on a table.
pub fn force(setup: &Arc<Setup>, paper: Paper) -> Printout {
    Printout::of(&setup.name, lay_out_force(setup, paper))
}

fn lay_out_force(setup: &Arc<Setup>, paper: Paper) -> Flow {
    let mut flow = Flow::new(paper);
    briefing::briefing(&mut flow, setup);
    map::overview(&mut flow, setup);
    for (unit, ship) in setup.units.iter().zip(&Snapshot::deployment(setup, 0).ships) {
        let side = counters::side_name(setup, unit.side);
        let posting = format!("Counter {} · {side}", counters::number(ship.id));
        let named = NamedShip { name: &unit.name, class: &unit.class, ship };
        ship_sheet(&mut flow, named, &posting, &setup.rules);
    }
    counters::counters(&mut flow, setup);
    reference::reference(&mut flow, setup);
    map::tiles(&mut flow, setup);
    flow
}

/// A sheet for each ship, with its present damage ticked.
pub fn sheets(title: &str, ships: &[NamedShip], rules: &RuleSet, paper: Paper) -> Printout {
    let mut flow = Flow::new(paper);
    for &named in ships {
        ship_sheet(&mut flow, named, &format!("{title} · {}", named.ship.side), rules);
    }
    Printout::of(title, flow)
}

/// A blank sheet for any ship of a class.
pub fn blank_sheet(class: &Class, rules: &RuleSet, paper: Paper) -> Printout {
    let mut flow = Flow::new(paper);
    class_sheet(&mut flow, class, rules);
    Printout::of(&class.name, flow)
}
