//! Whom a line is about. Every line is a predicate, so that "Vigilant" or "It" can open it.

use ironwake_rules::{Class, Setup, ShipEvent, ShipId};

use super::{Line, deeds, harm};

/// Its look-ups forgive a bad id, since events also come from replay files.
pub(super) struct Cast<'a> {
    pub(super) name: &'a str,
    pub(super) class: &'a Class,
    setup: Option<&'a Setup>,
}

impl<'a> Cast<'a> {
    pub(super) fn of(setup: &'a Setup, ship: ShipId) -> Option<Self> {
        let unit = setup.units.get(ship.index())?;
        Some(Self { name: &unit.name, class: &unit.class, setup: Some(setup) })
    }

    pub(super) fn alone(class: &'a Class) -> Self {
        Self { name: &class.name, class, setup: None }
    }

    fn other(&self, ship: ShipId) -> Option<Self> {
        Self::of(self.setup?, ship)
    }

    pub(super) fn name_of(&self, ship: ShipId) -> &'a str {
        self.other(ship).map_or("another ship", |other| other.name)
    }

    pub(super) fn weapon(&self, weapon: usize) -> &'a str {
        self.class.weapons.get(weapon).map_or("guns", |weapon| &weapon.name)
    }

    pub(super) fn predicate(&self, event: &ShipEvent) -> Line {
        use ShipEvent::*;
        let plain = |text: String| Line::plain(text);
        match *event {
            WonInitiative { faces: [blue, orange] } => Line::rolled(
                "won the initiative: its side moves last in round 1",
                format!("d12: Blue {blue}, Orange {orange}"),
            ),
            Moved { ref path, cut_short } => deeds::moved(path, cut_short),
            Flew { from, to, burn } => deeds::flew(from, to, burn),
            Dived => Line::plain("dived"),
            Surfaced { out_of_air: true } => Line::plain("ran out of air and surfaced"),
            Surfaced { out_of_air: false } => Line::plain("surfaced"),
            Landed => Line::plain("landed"),
            Sighted => Line::plain("was sighted"),
            LostContact => Line::plain("slipped out of the enemy's sight"),
            JumpDeclared => Line::plain("spun up its FTL drive"),
            Launched { craft } => plain(format!("launched {}", self.name_of(craft))),
            Recovered { craft } => plain(format!("recovered {}", self.name_of(craft))),
            Rammed { target } => plain(format!("steered to ram {}", self.name_of(target))),
            Boarded { target } => plain(format!("sent boarders to {}", self.name_of(target))),
            Tested { test, roll } => deeds::tested(self.class.kind, test, roll),
            Fired { weapon, target, odds, ref shots } => {
                deeds::fired(self.weapon(weapon), Some(self.name_of(target)), odds, shots)
            }
            Hit { ref hit, ref faces, damage } => harm::hit(self, hit, faces, damage),
            Harmed(ref news) => Line { text: news.text.clone(), dice: news.dice.clone() },
            LeakOpened { leaks: 1 } => Line::plain("sprang a leak"),
            LeakOpened { leaks } => plain(format!("sprang another leak, making {leaks}")),
            Flooding { leaks, bailers, was, water } => {
                harm::flooding(self.class, leaks, bailers, was, water)
            }
            Became { status, cause } => plain(harm::became(status, cause)),
        }
    }
}
