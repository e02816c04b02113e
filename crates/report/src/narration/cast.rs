//! Whom a line is about. Every line is a predicate, so that "Vigilant" or "It" can open it.

use ironwake_rules::{Class, Setup, ShipEvent, ShipId};

use super::{
    Line, deeds, harm, names,
    wording::{count, signed},
};

/// Its look-ups forgive a bad id, since happenings also come from replay files.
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

    pub(super) fn predicate(&self, happening: &ShipEvent) -> Line {
        use ShipEvent::*;
        let plain = |text: String| Line::plain(text);
        match *happening {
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
            Failure { face, called_for, track, degree } => {
                harm::failure(self.class.kind, face, called_for, track, degree)
            }
            CrewHit { department, sides, face, hit } => Line::rolled(
                match hit {
                    0 => format!("lost no {department} crew"),
                    _ => format!("had {hit} of its {department} crew hit"),
                },
                format!("d{sides}: {face}, the percent hit before shields"),
            ),
            OccupantRoll { seat, face, damage, down } => harm::occupant(seat, face, damage, down),
            Immobilized => plain(harm::immobilized(self.class.kind).into()),
            Glided { energy: 0 } => Line::plain("ran out of glide"),
            Glided { energy } => plain(format!("glided on, with {energy} energy left")),
            Absorbed { dr: 0, hp } => plain(format!("was down to {} hp", signed(hp))),
            Absorbed { dr, .. } => plain(format!("had {dr} damage resistance left")),
            VitalWound { face, modified } => harm::vital_wound(face, modified),
            LeakOpened { leaks: 1 } => Line::plain("sprang a leak"),
            LeakOpened { leaks } => plain(format!("sprang another leak, making {leaks}")),
            Flooding { leaks, bailers, was, water } => {
                harm::flooding(self.class, leaks, bailers, was, water)
            }
            ShieldsHeld { shields } => plain(format!("stopped the hit with shields of {shields}")),
            BattleDamage { total } => plain(format!("went to Battle Damage {total}")),
            Crippled => Line::plain("is Crippled: from now on a hit makes it Deteriorate"),
            BeganDeteriorating => {
                plain(harm::began_deteriorating(self.setup.map(|it| it.rules.wreck_after_rounds)))
            }
            SystemLost { ref faces, system } => harm::system_lost(faces, system),
            Stabilize { faces: [first, second], bonus, dc, passed } => Line::rolled(
                if passed { "stabilized" } else { "failed to stabilize" },
                format!("2d10: {first}, {second}, engineer {bonus:+}, against DC {dc}"),
            ),
            WoundRoll { needs, face, again } => harm::wound_roll(needs, face, again),
            LocationHit { face, location, critical } => Line::rolled(
                format!(
                    "was hit {}in the {}",
                    if critical { "critically " } else { "" },
                    names::location_name(location).to_lowercase()
                ),
                format!("d6: {face}"),
            ),
            LocationDamaged { location, detail, hits } => Line {
                text: format!(
                    "has now taken {} in the {}",
                    count(hits, "hit", "hits"),
                    names::location_name(location).to_lowercase()
                ),
                dice: detail.map(|face| format!("d6: {face}, for which of its stats is struck")),
            },
            StatLost { stat, was, now } if was == now => {
                plain(format!("had no {} left to lose", names::stat_name(stat)))
            }
            StatLost { stat, was, now } => {
                plain(format!("went from {} {was} to {now}", names::stat_name(stat)))
            }
            HandInjured { hand, face, injury } => Line::rolled(
                format!(
                    "had {} {}",
                    names::hand_name(self.name, hand),
                    names::injury_name(injury).to_lowercase()
                ),
                format!("d6: {face}"),
            ),
            Became { status, cause } => plain(harm::became(status, cause)),
        }
    }
}
