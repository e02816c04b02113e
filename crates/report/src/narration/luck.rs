//! How kind the dice were to each side.

use ironwake_rules::{Entry, Event, Roll, Setup, ShipEvent, ShipId};

/// One side's attacks, saves and other rolls on a stat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    pub rolls: u32,
    /// How many of them pass on average.
    pub expected: f32,
    pub got: u32,
}

/// Blue's, then Orange's.
pub fn luck(setup: &Setup, entries: &[Entry]) -> [Luck; 2] {
    let mut sides = [Luck::default(); 2];
    let mut tally = |ship: ShipId, roll: Roll| {
        let Some(unit) = setup.units.get(ship.index()) else { return };
        let luck = &mut sides[unit.side as usize];
        luck.rolls += 1;
        luck.expected += roll.odds.needs as f32 / roll.odds.sides.max(1) as f32;
        luck.got += u32::from(roll.passed());
    };
    for entry in entries {
        match entry.event {
            Event::Happened(ship, ShipEvent::Tested { roll, .. }) => tally(ship, roll),
            Event::Happened(ship, ShipEvent::Fired { target, odds, ref shots, .. }) => {
                for shot in shots {
                    tally(ship, Roll { odds, face: shot.face });
                    shot.dodge.into_iter().for_each(|dodge| tally(target, dodge));
                }
            }
            Event::Happened(_, ShipEvent::Torpedoed { from, odds, ref shots, .. }) => {
                shots.iter().for_each(|shot| tally(from, Roll { odds, face: shot.face }));
            }
            _ => {}
        }
    }
    sides
}
