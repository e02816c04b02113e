//! A hit in words, such as "3d10+2 raking hull".

use ironwake_content::{document::same_name, limits};
use ironwake_rules::{DiceExpr, Hit, Kind, Nature, Track, Weighs};
use strum::VariantArray;

use super::words::{named_first, number, words};

/// What a word does to a hit.
#[derive(Clone, Copy, PartialEq)]
enum HitWord {
    Raking,
    Melee,
    Area,
    Internal,
    Nature(Nature),
    Track(Track),
    Strength,
}

fn qualities() -> Vec<(String, HitWord)> {
    use HitWord::*;
    let flags = [("raking", Raking), ("melee", Melee), ("area", Area), ("internal", Internal)];
    let keys = |&it: &self::Track| [Kind::Ship, Kind::Land].map(|kind| (it.key(kind), Track(it)));
    let words = flags.into_iter().chain(self::Track::VARIANTS.iter().flat_map(keys));
    let words = words.chain([("strength", Strength)]).map(|(word, it)| (word.to_owned(), it));
    words.chain(self::Nature::VARIANTS.iter().map(|&it| (it.to_string(), Nature(it)))).collect()
}

/// The words that give a hit all but its damage, for a ship of this kind.
pub fn hit_words(hit: &Hit, kind: Kind) -> Vec<String> {
    let usual = Hit::HARMLESS;
    let words = [
        hit.raking.then(|| "raking".into()),
        hit.melee.then(|| "melee".into()),
        hit.area.then(|| "area".into()),
        hit.internal.then(|| "internal".into()),
        hit.track.map(|track| track.key(kind).into()),
        (hit.nature != usual.nature).then(|| hit.nature.to_string()),
        (hit.strength != usual.strength).then(|| format!("strength {}", hit.strength)),
    ];
    words.into_iter().flatten().collect()
}

/// Whatever is not a word of the hit's is its damage.
pub(super) fn read_hit(text: &str, weighs: Weighs) -> Result<Hit, String> {
    let (mut hit, mut damage, mut words) = (Hit::HARMLESS, Vec::new(), words(text));
    let (qualities, strength) =
        (qualities(), |it| number(it, "the strength", limits::DRILL_NUMBER));
    while let Some(word) = words.next() {
        if let Some(figure) = word.strip_prefix(['s', 'S']).filter(|it| it.parse::<u64>().is_ok()) {
            hit.strength = strength(figure)?;
        } else if !word.chars().all(char::is_alphabetic) || same_name(word, "x") {
            damage.push(word);
        } else {
            match named_first(word, "kind of hit", &qualities)?.0 {
                HitWord::Raking => hit.raking = true,
                HitWord::Melee => hit.melee = true,
                HitWord::Area => hit.area = true,
                HitWord::Internal => hit.internal = true,
                HitWord::Nature(nature) => hit.nature = nature,
                HitWord::Track(track) => hit.track = Some(track),
                HitWord::Strength => hit.strength = strength(words.next().unwrap_or_default())?,
            }
        }
    }
    let damage = damage.join(" ");
    match (weighs, damage.parse::<DiceExpr>()) {
        (Weighs::Strength, _) if text.is_empty() => {
            Err("give the hit's strength, such as 5".into())
        }
        // Its damage counts for nothing, so a bare number can only be meant as its strength.
        (Weighs::Strength, _) if let Ok(strength) = strength(&damage) => {
            Ok(Hit { strength, ..hit })
        }
        (Weighs::Strength, _) if damage.is_empty() => Ok(hit),
        (Weighs::Strength, _) => Err("only a hit's strength counts on it, such as 5".into()),
        _ if damage.is_empty() => Err("give the damage, such as 45 or 3d10+2".into()),
        (_, Ok(dice)) if dice.max() > limits::WEAPON_DAMAGE => {
            Err(format!("a hit deals at most {}", limits::WEAPON_DAMAGE))
        }
        (_, Ok(damage)) => Ok(Hit { damage, ..hit }),
        (_, Err(error)) => Err(format!("“{damage}”: {error}")),
    }
}
