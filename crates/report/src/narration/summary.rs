//! A round's log: a paragraph to a ship, with the fire that it took under its name.

use std::collections::BTreeMap;

use ironwake_rules::{DamageTable, Setup, ShipEvent, ShipId, Source, Status, Test};

use super::{
    Cast, Line, deeds, harm, names,
    wording::{count, joined, listed},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paragraph {
    pub ship: ShipId,
    pub headline: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Quiet,
    /// It came to lasting harm, or did something out of the ordinary.
    Notable,
    /// It was stopped, began to die, or had to roll for its life.
    Grave,
}

/// The most sentences in a headline after the one on damage.
const HEADLINE_NEWS: usize = 2;

/// Takes one round's happenings, or as many as have been played. Paragraphs keep their order as
/// more come. Ordinary moves are left out, since the map shows them.
pub fn summarize(setup: &Setup, happenings: &[(ShipId, ShipEvent)]) -> Vec<Paragraph> {
    retell(setup, happenings, 0, Vec::new())
}

/// As [`summarize`], given the `earlier` summary of the first `told` happenings. Only the
/// paragraphs that the rest touch are written again.
pub fn retell(
    setup: &Setup,
    happenings: &[(ShipId, ShipEvent)],
    told: usize,
    mut earlier: Vec<Paragraph>,
) -> Vec<Paragraph> {
    for (ship, happening) in happenings.iter().skip(told) {
        let other = match *happening {
            ShipEvent::Fired { target, .. } => target,
            ShipEvent::Launched { craft } | ShipEvent::Recovered { craft } => craft,
            _ => *ship,
        };
        earlier.retain(|paragraph| ![*ship, other].contains(&paragraph.ship));
    }
    let (mut subjects, mut stories) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    let mut kept: BTreeMap<_, _> = earlier.into_iter().map(|it| (it.ship, it)).collect();
    for (ship, happening) in happenings {
        let Some(subject) = subject(*ship, happening, happenings) else { continue };
        if !subjects.contains(&subject) {
            subjects.push(subject);
        }
        if !kept.contains_key(&subject) {
            stories.entry(subject).or_default().push((*ship, happening));
        }
    }
    let paragraph = |ship| {
        let Some(story) = stories.get(&ship) else { return kept.remove(&ship) };
        let cast = Cast::of(setup, ship)?;
        let tone = story.iter().map(|(_, happening)| tone(happening)).max()?;
        Some(Paragraph { ship, headline: headline(&cast, story), tone })
    };
    subjects.into_iter().filter_map(paragraph).collect()
}

/// The lines under a ship's headline, with every die. Most are never opened, so they are apart.
pub fn details(setup: &Setup, happenings: &[(ShipId, ShipEvent)], of: ShipId) -> Vec<Line> {
    let Some(cast) = Cast::of(setup, of) else { return Vec::new() };
    let told = happenings.iter().map(|(ship, happening)| (*ship, happening));
    let story: Vec<_> =
        told.filter(|&(ship, it)| subject(ship, it, happenings) == Some(of)).collect();
    story.iter().filter_map(|&told| detail(setup, &cast, told, &story)).collect()
}

/// The ship in whose paragraph a happening is told, if it is told at all.
fn subject(ship: ShipId, happening: &ShipEvent, round: &[(ShipId, ShipEvent)]) -> Option<ShipId> {
    match *happening {
        ShipEvent::Moved { cut_short: false, .. } | ShipEvent::Flew { .. } => None,
        ShipEvent::Became { status: Status::Active | Status::Stowed, .. } => {
            (!carrier_tells_of(ship, round)).then_some(ship)
        }
        ShipEvent::Fired { target, .. } => Some(target),
        _ => Some(ship),
    }
}

fn carrier_tells_of(ship: ShipId, happenings: &[(ShipId, ShipEvent)]) -> bool {
    use ShipEvent::{Launched, Recovered};
    happenings
        .iter()
        .any(|(_, it)| matches!(*it, Launched { craft } | Recovered { craft } if craft == ship))
}

type Story<'a> = [(ShipId, &'a ShipEvent)];

fn tone(happening: &ShipEvent) -> Tone {
    use ShipEvent::*;
    match *happening {
        Became { status: Status::Active | Status::Stowed, .. } => Tone::Quiet,
        Became { status, .. } if status.has_left() => Tone::Notable,
        Became { .. } | Tested { test: Test::Save { .. }, .. } | BeganDeteriorating => Tone::Grave,
        Failure { .. } | VitalWound { .. } | LeakOpened { .. } | Immobilized => Tone::Notable,
        Hit { .. } | BattleDamage { .. } | Crippled | SystemLost { .. } => Tone::Notable,
        StatLost { .. } | HandInjured { .. } | OccupantRoll { down: true, .. } => Tone::Notable,
        Tested { test: Test::RepelBoarders | Test::DodgeRam, .. } => Tone::Notable,
        Rammed { .. } | Boarded { .. } | Sighted | Surfaced { out_of_air: true } => Tone::Notable,
        Flooding { was, water, .. } if water > was => Tone::Notable,
        _ => Tone::Quiet,
    }
}

/// A salvo and the damage that it dealt make one line.
fn detail(
    setup: &Setup,
    cast: &Cast,
    (ship, happening): (ShipId, &ShipEvent),
    story: &Story,
) -> Option<Line> {
    match *happening {
        ShipEvent::Fired { weapon, odds, ref shots, .. } => {
            let shooter = Cast::of(setup, ship)?;
            let mut line = deeds::fired(shooter.weapon(weapon), None, odds, shots);
            let mut amounts = Vec::new();
            for (_, happening) in story {
                if let ShipEvent::Hit { hit, faces, damage } = happening
                    && hit.source == (Source::Fire { from: ship, weapon })
                    && counts_damage(cast)
                {
                    amounts.push(damage);
                    let dice = [line.dice.take(), harm::damage_dice(hit, faces)];
                    line.dice = Some(joined(dice.into_iter().flatten(), " · "));
                }
            }
            if !amounts.is_empty() {
                line.text = format!("{} for {}", line.text, listed(&amounts));
            }
            Some(line.said_of(shooter.name))
        }
        ShipEvent::Hit { hit, .. } if matches!(hit.source, Source::Fire { .. }) => None,
        _ => Some(cast.predicate(happening).said_of("It")),
    }
}

fn counts_damage(cast: &Cast) -> bool {
    !matches!(cast.class.table, DamageTable::Locations(_))
}

fn headline(cast: &Cast, story: &Story) -> String {
    let mut news: Vec<_> = story.iter().filter_map(|(_, told)| Some((rank(told)?, told))).collect();
    // The damage's sentence counts several wounds, and the last leak's counts the leaks.
    let is_leak = |told: &ShipEvent| matches!(told, ShipEvent::LeakOpened { .. });
    let last_leak = story.iter().map(|&(_, told)| told).rfind(|told| is_leak(told));
    // Once a ship is lost, its leaks and wounds are no news.
    let is_lost = story
        .iter()
        .any(|(_, told)| matches!(told, ShipEvent::Became { status, .. } if status.is_lost()));
    news.retain(|&(_, &told)| match told {
        ShipEvent::Became { .. } | ShipEvent::Rammed { .. } => true,
        _ if is_lost => false,
        ShipEvent::VitalWound { .. } => vital_wounds(story) == 1,
        _ => !is_leak(told) || Some(told) == last_leak,
    });
    let mut sentences = Vec::from_iter(battering(cast, story));
    // Small news is worth a headline only when there is nothing else to say.
    let least = if sentences.is_empty() { 0 } else { 1 };
    let mut ranks: Vec<_> = news.iter().map(|&(rank, _)| rank).collect();
    ranks.sort_unstable_by(|a, b| b.cmp(a));
    let cutoff = ranks.iter().take(HEADLINE_NEWS).next_back().map_or(0, |&rank| rank.max(least));
    news.retain(|&(rank, _)| rank >= cutoff);
    while news.len() > HEADLINE_NEWS {
        let earliest_least = news.iter().position(|&(rank, _)| rank == cutoff);
        news.remove(earliest_least.unwrap_or(0));
    }
    sentences.extend(news.iter().map(|(_, happening)| cast.predicate(happening).text));
    sentences.dedup();
    match sentences.as_slice() {
        [] => format!("{} came to no harm", cast.name),
        [only] => format!("{} {only}", cast.name),
        all => format!("{} {}.", cast.name, all.join(". It ")),
    }
}

fn vital_wounds(story: &Story) -> usize {
    story.iter().filter(|(_, told)| matches!(told, ShipEvent::VitalWound { .. })).count()
}

/// How much a happening deserves a sentence of its own in a headline, if it does at all.
fn rank(happening: &ShipEvent) -> Option<u32> {
    use ShipEvent::*;
    Some(match *happening {
        Became { status: Status::Active | Status::Stowed, .. } => 0,
        Became { .. } => 5,
        Tested { test: Test::Save { .. } | Test::Colors | Test::RepelBoarders, roll } => {
            roll.passed().then_some(4)?
        }
        BeganDeteriorating => 4,
        SystemLost { .. } | VitalWound { .. } | Crippled | Immobilized | Landed => 3,
        LeakOpened { .. } | HandInjured { .. } | Rammed { .. } | Boarded { .. } => 2,
        Flooding { .. } | Stabilize { passed: true, .. } | Surfaced { .. } | Sighted => 1,
        Tested { test: Test::DodgeRam, roll } => 2 * u32::from(roll.passed()),
        Tested { test: Test::Patch, roll } => roll.passed().into(),
        Tested { test: Test::Reliability, .. } => return None,
        Tested { .. } | Stabilize { .. } | Glided { .. } | WonInitiative { .. } => 0,
        Moved { .. } | Dived | LostContact | JumpDeclared | Launched { .. } | Recovered { .. } => 0,
        _ => return None,
    })
}

/// "took 44 damage: Hull 3, Engineering 1", if anything was thrown at it.
fn battering(cast: &Cast, story: &Story) -> Option<String> {
    let (mut shots, mut hits, mut stopped, mut total) = (0, 0, 0, 0_u64);
    let mut levels: Vec<(&str, u32)> = Vec::new();
    for (_, happening) in story {
        let mut reach = |name, level| match levels.iter_mut().find(|(of, _)| *of == name) {
            Some((_, latest)) => *latest = level,
            None => levels.push((name, level)),
        };
        match **happening {
            ShipEvent::Fired { shots: ref salvo, .. } => shots += salvo.len(),
            ShipEvent::Hit { damage, .. } => {
                (hits, total) = (hits + 1, total.saturating_add(damage.0));
            }
            ShipEvent::ShieldsHeld { .. } => stopped += 1,
            ShipEvent::WoundRoll { needs, face, .. } if face < needs => stopped += 1,
            ShipEvent::Failure { track, degree, .. } => {
                reach(names::track_name(cast.class.kind, track), degree);
            }
            ShipEvent::BattleDamage { total } => reach("Battle Damage", total),
            ShipEvent::StatLost { stat, now, .. } => reach(names::stat_name(stat), now),
            _ => {}
        }
    }
    let is_on_target = |(_, told): &(_, &ShipEvent)| matches!(told, ShipEvent::Fired { shots, .. } if shots.iter().any(|shot| shot.hit));
    let taken = match cast.class.table {
        _ if hits == 0 && story.iter().any(is_on_target) => return Some("is under fire".into()),
        _ if hits == 0 => {
            return (shots > 0).then(|| format!("was missed by {}", count(shots, "shot", "shots")));
        }
        _ if stopped == hits => {
            return Some(format!("shrugged off {}", count(hits, "hit", "hits")));
        }
        DamageTable::Locations(_) | DamageTable::Deterioration(_) => count(hits, "hit", "hits"),
        _ if vital_wounds(story) > 1 => {
            format!("{total} damage and {} vital wounds", vital_wounds(story))
        }
        _ => format!("{total} damage"),
    };
    let levels = joined(levels.iter().map(|(name, level)| format!("{name} {level}")), ", ");
    Some(if levels.is_empty() {
        format!("took {taken}")
    } else {
        format!("took {taken}: {levels}")
    })
}

#[cfg(test)]
mod tests {
    use ironwake_rules::{Damage, Hit};

    use ironwake_content::Library;

    use super::*;

    fn told_of_a_sailing_ship(happenings: Vec<ShipEvent>) -> (Paragraph, Vec<Line>) {
        let library = Library::builtin();
        let hit = ShipEvent::Hit {
            hit: Hit::HARMLESS,
            faces: [].into_iter().collect(),
            damage: Damage(9),
        };
        let story: Vec<_> = [hit].into_iter().chain(happenings).map(|it| (ShipId(0), it)).collect();
        let setup = &library.scenario("weather-gage").unwrap().setup;
        (summarize(setup, &story).remove(0), details(setup, &story, ShipId(0)))
    }

    #[test]
    fn a_hit_that_breaks_nothing_is_still_news() {
        assert_eq!(told_of_a_sailing_ship(Vec::new()).0.tone, Tone::Notable);
    }

    fn headlines(scenario: &str, happenings: &[(ShipId, ShipEvent)]) -> Vec<String> {
        let paragraphs =
            summarize(&Library::builtin().scenario(scenario).unwrap().setup, happenings);
        paragraphs.into_iter().map(|it| it.headline).collect()
    }

    #[test]
    fn a_launch_is_told_once() {
        let craft = ShipId(1);
        let in_action = (craft, ShipEvent::Became { status: Status::Active, cause: None });
        let told = headlines(
            "air-strike",
            &[(ShipId(0), ShipEvent::Launched { craft }), in_action.clone()],
        );
        assert!(matches!(&told[..], [only] if only.contains("launched")), "{told:?}");
        assert!(headlines("air-strike", &[in_action])[0].ends_with("is in action"));
    }

    #[test]
    fn the_start_of_deterioration_gives_the_time_left() {
        let told = headlines("high-orbit", &[(ShipId(0), ShipEvent::BeganDeteriorating)]);
        assert!(told[0].ends_with("has 6 rounds left, counting this"), "{told:?}");
    }

    #[test]
    fn a_lost_ships_headline_ends_with_its_loss() {
        let sunk = ShipEvent::Became { status: Status::Sunk, cause: None };
        let (told, details) =
            told_of_a_sailing_ship(vec![sunk, ShipEvent::LeakOpened { leaks: 3 }]);
        assert!(told.headline.ends_with("took 9 damage. It sank."), "{}", told.headline);
        assert!(details.iter().any(|line| line.text.contains("leak")));
    }

    #[test]
    fn a_headline_counts_wounds_and_leaks_once() {
        let wound = ShipEvent::VitalWound { face: 1, modified: 0 };
        let story = (1..=3).flat_map(|leaks| [wound.clone(), ShipEvent::LeakOpened { leaks }]);
        let headline = told_of_a_sailing_ship(story.collect()).0.headline;
        let expected = "took 9 damage and 3 vital wounds. It sprang another leak, making 3.";
        assert!(headline.ends_with(expected), "{headline}");
    }
}
