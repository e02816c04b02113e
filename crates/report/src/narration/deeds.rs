//! What a ship does: its moves, its fire, and its rolls on a stat.

use ironwake_rules::{Hex, Kind, Odds, Pose, Roll, SaveTotal, Shot, Test};

use ironwake_rules::wording::{count, joined, times};

use super::Line;

pub(super) fn moved(path: &[Pose], cut_short: bool) -> Line {
    let hexes = path.windows(2).filter(|step| step[0].hex != step[1].hex).count();
    let distance = count(hexes, "hex", "hexes");
    let turned_to = path.last().filter(|last| last.facing != path[0].facing);
    Line::plain(match (hexes, turned_to) {
        (0, _) if cut_short => "found its way blocked".into(),
        _ if cut_short => format!("was stopped short after {distance}"),
        (0, Some(end)) => format!("warped round to face {}", end.facing),
        (_, Some(end)) => format!("moved {distance} and came round to {}", end.facing),
        (_, None) => format!("moved {distance}"),
    })
}

pub(super) fn flew(from: Hex, to: Hex, burn: Hex) -> Line {
    let distance = count(from.unsigned_distance_to(to), "hex", "hexes");
    Line::plain(match burn.ulength() {
        0 => format!("coasted {distance}"),
        length => format!("burned {length} and flew {distance}"),
    })
}

/// `target` is left out where the line already stands under that ship's name.
pub(super) fn fired(weapon: &str, target: Option<&str>, odds: Odds, shots: &[Shot]) -> Line {
    let target = target.map_or(String::new(), |name| format!(" {name}"));
    let text = match shots.iter().filter(|shot| shot.hit).count() {
        0 => format!("missed{target} with its {weapon}"),
        1 if shots.len() == 1 => format!("hit{target} with its {weapon}"),
        hits => format!("hit{target} {} with its {weapon}", times(hits)),
    };
    let faces = joined(shots.iter().map(|shot| shot.face), ", ");
    let aimed = format!("d{}: {faces} against {}", odds.sides, odds.needs);
    let dodges = shots.iter().filter_map(|shot| shot.dodge).map(|roll| {
        format!("{}: {}", if roll.passed() { "Dodged" } else { "Not dodged" }, dice_of(roll, "MNV"))
    });
    Line::rolled(text, joined([aimed].into_iter().chain(dodges), " · "))
}

pub(super) fn tested(kind: Kind, test: Test, roll: Roll) -> Line {
    let either = |passed: &'static str, failed| if roll.passed() { passed } else { failed };
    let (text, stat) = match test {
        Test::Save { track, degree, total } => {
            let (outcome, track) = (either("made", "failed"), track.name(kind));
            let text = format!("{outcome} its save at {track} {degree}");
            let dice = total.map_or(dice_of(roll, "DCN"), |SaveTotal { dice, rolled, needs }| {
                format!("DCN roll, {dice:#}: {rolled}, needing {needs} or less")
            });
            return Line::rolled(text, dice);
        }
        Test::Evade => (either("evaded", "tried to evade and failed"), "MNV"),
        Test::DodgeRam => (either("dodged the ram", "could not dodge the ram"), "MNV"),
        Test::Shoal => (either("cleared a shoal", "ran onto a shoal"), "MNV"),
        Test::CrashLanding => (either("made its crash landing", "botched its landing"), "MNV"),
        Test::Strain => (either("bore the strain", "strained its engines"), "Strain"),
        Test::JuryRig => {
            (either("got its jury rig to hold", "could not get its jury rig to hold"), "Jury rig")
        }
        Test::SheerOff => (either("sheered off", "was grappled"), "MNV"),
        Test::Board => {
            (either("got its boarders across", "had its boarders thrown back"), "Boarding")
        }
        Test::Patch => (either("patched a leak", "failed to patch a leak"), "Patch"),
        Test::Colors => (either("kept its colors flying", "lost its nerve"), "Colors"),
        Test::Reliability => {
            (either("made its reliability save", "failed its reliability save"), "Reliability")
        }
        Test::RepelBoarders => (either("held its deck", "could not hold its deck"), "Defense"),
    };
    Line::rolled(text, dice_of(roll, stat))
}

/// What it needs is not always the stat: Hindrance and the size of the die come into it.
fn dice_of(Roll { odds, face }: Roll, stat: &str) -> String {
    format!("{stat} roll, d{}: {face}, needing {} or less", odds.sides, odds.needs)
}
