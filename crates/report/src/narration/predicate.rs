//! What a ship did or suffered, worded to follow its name.

use ironwake_rules::{ShipEvent, SpecialOrder, wording::times};

use super::{Line, cast::Cast, deeds, harm};

impl Cast<'_> {
    pub(super) fn predicate(&self, event: &ShipEvent) -> Line {
        use ShipEvent::*;
        let plain = |text: String| Line::plain(text);
        match *event {
            WonInitiative { faces: [blue, orange] } => Line::rolled(
                "won the initiative: its side moves last in round 1",
                format!("d12: Blue {blue}, Orange {orange}"),
            ),
            Deployed => Line::plain("took up its station"),
            Ordered(order) => plain(match order {
                SpecialOrder::Evade => "began to weave".into(),
                SpecialOrder::FlankSpeed if self.class.is_under_sail() => "crowded on sail".into(),
                SpecialOrder::FlankSpeed => "went to flank speed".into(),
                SpecialOrder::MakeSmoke => "made smoke".into(),
                SpecialOrder::Tow(other) => format!("took {} in tow", self.name_of(other)),
                SpecialOrder::JuryRig(part) => format!(
                    "set about a jury rig: {}",
                    self.class.model().part_name(part, &self.info())
                ),
                SpecialOrder::AimFor(_) => "picked its mark".into(),
                SpecialOrder::Brace => "braced".into(),
                SpecialOrder::Board(other) => {
                    format!("called away boarders for {}", self.name_of(other))
                }
            }),
            WindVeered(from) => plain(format!("felt the wind veer, to blow from {from}")),
            LaunchedTorpedoes { weapon, target } => {
                plain(format!("loosed its {} toward {}", self.weapon(weapon), self.name_of(target)))
            }
            Torpedoed { from, weapon, odds, ref shots } => {
                let (hits, launcher) =
                    (shots.iter().filter(|shot| shot.hit).count(), self.other(from));
                let whose = format!(
                    "{}'s {}",
                    self.name_of(from),
                    launcher.map_or("torpedoes", |it| it.weapon(weapon))
                );
                let text = if hits == 0 {
                    format!("saw {whose} run past")
                } else {
                    format!("was struck {} by {whose}", times(hits))
                };
                Line { text, ..deeds::fired("", None, odds, shots) }
            }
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
                harm::flooding(self, leaks, bailers, was, water)
            }
            Became { status, cause } => plain(harm::became(status, cause)),
        }
    }
}
