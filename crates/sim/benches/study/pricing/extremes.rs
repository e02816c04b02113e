//! Every stat of a class, and the values at its ends. A weapon's stat changes on all its weapons.

use std::ops::RangeInclusive;

use ironwake_content::ClassStat;
use ironwake_rules::Class;

/// A far value is so many times the top of the slider.
const FAR: i64 = 4;

pub(super) struct Stat {
    pub(super) key: String,
    /// The least that it can be and the top of its slider, or else the words worth trying.
    pub(super) ends: Vec<String>,
    /// Well past the slider, and then at the limit.
    pub(super) beyond: Vec<String>,
    pub(super) slider: Option<RangeInclusive<i64>>,
}

const CHOICES: [(&str, &str); 17] = [
    ("size", "medium titan"),
    ("kind", "ship submarine liftgas gravnet spaceship land aircraft"),
    ("powered", "true false"),
    ("leaks", "false"),
    ("weapons", "1 4"),
    ("weapons.damage", "1"),
    ("weapons.range", "1 10"),
    ("weapons.ammo", "0 1 unlimited"),
    ("weapons.arc", "all bow stern"),
    ("weapons.against", "fortitude mental"),
    ("weapons.nature", "energy"),
    ("weapons.reaches", "all surface"),
    ("weapons.turret", "false"),
    ("weapons.area", "true"),
    ("weapons.melee", "true"),
    ("weapons.torpedo", "true false"),
    ("weapons.indirect", "true"),
];

pub(super) fn stats(class: &Class) -> Vec<Stat> {
    let numbers = ClassStat::all(class).into_iter().filter(|it| it.weapon().unwrap_or(0) == 0);
    let numbers = numbers.filter(|it| !it.key.ends_with(".ammo")).map(|stat| {
        let ((least, most), (low, top)) =
            (stat.limits.into_inner(), stat.usual.clone().into_inner());
        let least = if least < 0 { low } else { least };
        let mut beyond = vec![most.min(FAR * top), most];
        beyond.dedup();
        Stat {
            key: stat.key.replace(".1.", "."),
            ends: [least, top].map(|it| it.to_string()).into(),
            beyond: beyond.iter().filter(|&&it| it > top).map(i64::to_string).collect(),
            slider: Some(stat.usual),
        }
    });
    let choices = CHOICES.map(|(key, words)| Stat {
        key: key.into(),
        ends: words.split(' ').map(String::from).collect(),
        beyond: if key == "weapons" { vec!["16".into()] } else { Vec::new() },
        slider: None,
    });
    numbers.chain(choices).collect()
}
