//! A round's log: a paragraph to a ship, with the fire that it took under its name.

use std::{cmp::Reverse, collections::BTreeMap};

use ironwake_rules::{
    Hit, Impact, Setup, ShipEvent, ShipId, Source, SpecialOrder, Status, Test, Weighs,
};

use ironwake_rules::wording::{count, joined, listed};

use super::{Cast, Line, deeds, harm, salvos::Gunfire};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paragraph {
    pub ship: ShipId,
    pub headline: String,
    /// Shorter still: who hit it, for how much, and who missed.
    pub brief: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Quiet,
    /// It was fired on, came to lasting harm, or did something out of the ordinary.
    Notable,
    /// It was stopped, began to die, or had to roll for its life.
    Grave,
}

/// The most sentences in a headline after the one on damage.
const HEADLINE_NEWS: usize = 2;

/// Takes one round's events, or as many as have been played. Paragraphs keep their order as
/// more come. Ordinary moves are left out, since the map shows them.
pub fn summarize(setup: &Setup, events: &[(ShipId, ShipEvent)]) -> Vec<Paragraph> {
    retell(setup, events, 0, Vec::new())
}

/// As [`summarize`], given the `earlier` summary of the first `told` events. Only the
/// paragraphs that the rest touch are written again.
pub fn retell(
    setup: &Setup,
    events: &[(ShipId, ShipEvent)],
    told: usize,
    mut earlier: Vec<Paragraph>,
) -> Vec<Paragraph> {
    for (ship, event) in events.iter().skip(told) {
        let other = match *event {
            ShipEvent::Fired { target, .. } => target,
            ShipEvent::Launched { craft } | ShipEvent::Recovered { craft } => craft,
            _ => *ship,
        };
        earlier.retain(|paragraph| ![*ship, other].contains(&paragraph.ship));
    }
    let (mut subjects, mut stories) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    let mut kept: BTreeMap<_, _> = earlier.into_iter().map(|it| (it.ship, it)).collect();
    for (ship, event) in events {
        let Some(subject) = subject(*ship, event, events) else { continue };
        if !subjects.contains(&subject) {
            subjects.push(subject);
        }
        if !kept.contains_key(&subject) {
            stories.entry(subject).or_default().push((*ship, event));
        }
    }
    let paragraph = |ship| {
        let Some(story) = stories.get(&ship) else { return kept.remove(&ship) };
        let cast = Cast::of(setup, ship)?;
        let tone = story.iter().map(|(_, event)| tone(event)).max()?;
        let headline = headline(&cast, story);
        let brief = brief(&cast, story).unwrap_or_else(|| headline.clone());
        Some(Paragraph { ship, headline, brief, tone })
    };
    subjects.into_iter().filter_map(paragraph).collect()
}

/// The lines under a ship's headline, with every die. Most are never opened, so they are apart.
pub fn details(setup: &Setup, events: &[(ShipId, ShipEvent)], of: ShipId) -> Vec<Line> {
    let Some(cast) = Cast::of(setup, of) else { return Vec::new() };
    let told = events.iter().map(|(ship, event)| (*ship, event));
    let story: Vec<_> = told.filter(|&(ship, it)| subject(ship, it, events) == Some(of)).collect();
    let mut salvos = Salvos::new();
    for &(ship, event) in &story {
        match *event {
            ShipEvent::Fired { weapon, .. } => _ = salvos.insert((ship, weapon), Vec::new()),
            ShipEvent::Hit { hit: Hit { source: Source::Fire { from, weapon }, .. }, .. } => {
                salvos.get_mut(&(from, weapon)).into_iter().for_each(|hits| hits.push(event));
            }
            _ => {}
        }
    }
    story.iter().filter_map(|&told| detail(setup, &cast, told, &salvos)).collect()
}

/// The ship in whose paragraph an event is told, if it is told at all.
fn subject(ship: ShipId, event: &ShipEvent, round: &[(ShipId, ShipEvent)]) -> Option<ShipId> {
    match *event {
        ShipEvent::Moved { cut_short: false, .. }
        | ShipEvent::Flew { .. }
        | ShipEvent::Deployed => None,
        ShipEvent::Became { status: Status::Active | Status::Stowed, .. } => {
            (!carrier_tells_of(ship, round)).then_some(ship)
        }
        ShipEvent::Fired { target, .. } => Some(target),
        _ => Some(ship),
    }
}

fn carrier_tells_of(ship: ShipId, events: &[(ShipId, ShipEvent)]) -> bool {
    use ShipEvent::{Launched, Recovered};
    events
        .iter()
        .any(|(_, it)| matches!(*it, Launched { craft } | Recovered { craft } if craft == ship))
}

/// The hits that each ship's weapon dealt.
type Salvos<'a> = BTreeMap<(ShipId, usize), Vec<&'a ShipEvent>>;
type Story<'a> = [(ShipId, &'a ShipEvent)];

fn tone(event: &ShipEvent) -> Tone {
    use ShipEvent::*;
    match *event {
        Became { status: Status::Active | Status::Stowed, .. } => Tone::Quiet,
        Became { status, .. } if status.has_left() => Tone::Notable,
        Became { .. } | Tested { test: Test::Save { .. }, .. } => Tone::Grave,
        Harmed(ref news) => match news.impact {
            Impact::Doom => Tone::Grave,
            Impact::Degraded | Impact::Wounded | Impact::Casualty | Impact::Loss => Tone::Notable,
            _ => Tone::Quiet,
        },
        Fired { .. } | Hit { .. } | LeakOpened { .. } => Tone::Notable,
        Tested { test: Test::RepelBoarders | Test::DodgeRam | Test::JuryRig, .. }
        | LaunchedTorpedoes { .. } => Tone::Notable,
        Rammed { .. } | Boarded { .. } | Sighted | Surfaced { out_of_air: true } => Tone::Notable,
        Flooding { was, water, .. } if water > was => Tone::Notable,
        _ => Tone::Quiet,
    }
}

/// A salvo and the damage that it dealt make one line.
fn detail(
    setup: &Setup,
    cast: &Cast,
    (ship, event): (ShipId, &ShipEvent),
    salvos: &Salvos,
) -> Option<Line> {
    match *event {
        ShipEvent::Fired { weapon, odds, ref shots, .. } => {
            let shooter = Cast::of(setup, ship)?;
            let mut line = deeds::fired(shooter.weapon(weapon), None, odds, shots);
            let mut dice = Vec::from_iter(line.dice.take());
            let mut amounts = Vec::new();
            for event in salvos.get(&(ship, weapon)).into_iter().flatten() {
                if let ShipEvent::Hit { hit, faces, damage } = event
                    && counts_damage(cast)
                {
                    amounts.push(damage);
                    dice.extend(harm::damage_dice(cast, hit, faces));
                }
            }
            if !amounts.is_empty() {
                line.text = format!("{} for {}", line.text, listed(&amounts));
            }
            line.dice = Some(dice.join(" · "));
            Some(line.said_of(shooter.name))
        }
        ShipEvent::Hit { hit: Hit { source: Source::Fire { from, weapon }, .. }, .. }
            if salvos.contains_key(&(from, weapon)) =>
        {
            None
        }
        _ => Some(cast.predicate(event).said_of("It")),
    }
}

fn counts_damage(cast: &Cast) -> bool {
    cast.class.table.spec().weighs != Weighs::Strength
}

fn headline(cast: &Cast, story: &Story) -> String {
    let ranked = |(place, &(_, told))| Some((rank(told)?, place, told));
    let mut news: Vec<(u32, usize, &ShipEvent)> =
        story.iter().enumerate().filter_map(ranked).collect();
    // The damage's sentence counts several wounds, and the last leak's counts the leaks.
    let is_leak = |told: &ShipEvent| matches!(told, ShipEvent::LeakOpened { .. });
    let last_leak = story.iter().map(|&(_, told)| told).rfind(|told| is_leak(told));
    // Once a ship is lost, its leaks and wounds are no news.
    let is_lost = story
        .iter()
        .any(|(_, told)| matches!(told, ShipEvent::Became { status, .. } if status.is_lost()));
    let wounds = vital_wounds(story);
    news.retain(|&(_, _, told)| match told {
        ShipEvent::Became { .. } | ShipEvent::Rammed { .. } => true,
        _ if is_lost => false,
        _ if is_wound(told) => wounds == 1,
        _ => !is_leak(told) || Some(told) == last_leak,
    });
    let (gunfire, battering) =
        (Gunfire::on(cast, story).map(|it| it.in_full()), battering(cast, story));
    // Small news is worth a headline only when there is nothing else to say.
    let least = u32::from(gunfire.is_some() || battering.is_some());
    // The weightiest, and of equals the latest, in the order that they happened.
    news.retain(|&(rank, ..)| rank >= least);
    news.sort_by_key(|&(rank, place, _)| Reverse((rank, place)));
    news.truncate(HEADLINE_NEWS);
    news.sort_by_key(|&(_, place, _)| place);
    let is_a_blow =
        |told: &ShipEvent| matches!(told, ShipEvent::Fired { .. } | ShipEvent::Hit { .. });
    let first_blow = story.iter().position(|(_, told)| is_a_blow(told)).unwrap_or(0);
    let (earlier, later) = news.split_at(news.partition_point(|&(_, place, _)| place < first_blow));
    let deed = |&(.., told): &(u32, usize, &ShipEvent)| cast.predicate(told).text;
    let (earlier, later) =
        (earlier.iter().map(deed), battering.into_iter().chain(later.iter().map(deed)));
    let sentences = match gunfire {
        Some(gunfire) => [said_of(cast, earlier), vec![gunfire], said_of(cast, later)].concat(),
        None => said_of(cast, earlier.chain(later)),
    };
    match &sentences[..] {
        [] => said_of(cast, story.last().map(|(_, told)| cast.predicate(told).text)).concat(),
        [only] => only.clone(),
        all => all.join(". ") + ".",
    }
}

/// The first sentence names the ship, and the rest say "It".
fn said_of(cast: &Cast, deeds: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut deeds = Vec::from_iter(deeds);
    deeds.dedup();
    let subjects = [cast.name].into_iter().chain(std::iter::repeat("It"));
    subjects.zip(deeds).map(|(subject, deed)| format!("{subject} {deed}")).collect()
}

/// "Regent raked Sovereign: 44 damage. Adder missed.", if gunfire is all that hit it.
fn brief(cast: &Cast, story: &Story) -> Option<String> {
    let Gunfire { deed, missers, .. } = Gunfire::on(cast, story)?;
    let (mut hits, mut total) = (0, 0_u64);
    for (_, event) in story {
        match **event {
            ShipEvent::Hit { hit: Hit { source: Source::Fire { .. }, .. }, damage, .. } => {
                (hits, total) = (hits + 1, total.saturating_add(damage.0));
            }
            ShipEvent::Hit { .. } | ShipEvent::Torpedoed { .. } | ShipEvent::Boarded { .. } => {
                return None;
            }
            _ => {}
        }
    }
    let taken = match cast.class.table.spec().weighs {
        _ if hits == 0 => String::new(),
        Weighs::Strength | Weighs::Threshold => format!(": {}", count(hits, "hit", "hits")),
        _ => format!(": {total} damage"),
    };
    Some(format!("{deed}{taken}.{}", missers.map_or(String::new(), |it| format!(" {it} missed."))))
}

fn vital_wounds(story: &Story) -> usize {
    story.iter().filter(|(_, told)| is_wound(told)).count()
}

fn is_wound(event: &ShipEvent) -> bool {
    matches!(event, ShipEvent::Harmed(news) if news.impact == Impact::Wounded)
}

/// How much an event deserves a sentence of its own in a headline, if it does at all.
fn rank(event: &ShipEvent) -> Option<u32> {
    use ShipEvent::*;
    Some(match *event {
        Became { status: Status::Active | Status::Stowed, .. } => 0,
        Became { .. } => 5,
        Tested { test: Test::Save { .. } | Test::Colors | Test::RepelBoarders, roll } => {
            roll.passed().then_some(4)?
        }
        Harmed(ref news) => match news.impact {
            Impact::Doom => 4,
            Impact::Loss | Impact::Wounded => 3,
            Impact::Casualty => 2,
            Impact::Mended => 1,
            Impact::Aside => 0,
            Impact::Detail | Impact::Deflected | Impact::Shielded | Impact::Degraded => {
                return None;
            }
        },
        Landed => 3,
        LeakOpened { .. } | Rammed { .. } | Boarded { .. } => 2,
        Flooding { .. } | Surfaced { .. } | Sighted => 1,
        Tested { test: Test::DodgeRam, roll } => 2 * u32::from(roll.passed()),
        Tested { test: Test::Patch, roll } => roll.passed().into(),
        Tested { test: Test::JuryRig, .. } | Torpedoed { .. } => 2,
        Tested { test: Test::Strain, roll } => (!roll.passed()).then_some(2)?,
        Ordered(SpecialOrder::MakeSmoke | SpecialOrder::Tow(_))
        | LaunchedTorpedoes { .. }
        | WindVeered(_) => 1,
        Ordered(SpecialOrder::JuryRig(_) | SpecialOrder::Board(_))
        | Tested { test: Test::Reliability, .. } => return None,
        Ordered(_) => 0,
        Tested { .. } | WonInitiative { .. } => 0,
        Moved { .. } | Dived | LostContact | JumpDeclared | Launched { .. } | Recovered { .. } => 0,
        _ => return None,
    })
}

/// "took 44 damage: Hull 3, Engineering 1", if anything hit it.
fn battering(cast: &Cast, story: &Story) -> Option<String> {
    let (mut hits, mut stopped, mut total) = (0, 0, 0_u64);
    let mut levels: Vec<(&str, u32)> = Vec::new();
    for (_, event) in story {
        let mut reach = |name, level| match levels.iter_mut().find(|(of, _)| *of == name) {
            Some((_, latest)) => *latest = level,
            None => levels.push((name, level)),
        };
        match **event {
            ShipEvent::Hit { damage, .. } => {
                (hits, total) = (hits + 1, total.saturating_add(damage.0));
            }
            ShipEvent::Harmed(ref news) => {
                stopped += u32::from(matches!(news.impact, Impact::Deflected | Impact::Shielded));
                news.level.iter().for_each(|(name, level)| reach(name.as_str(), *level));
            }
            _ => {}
        }
    }
    let taken = match cast.class.table.spec().weighs {
        _ if hits == 0 => return None,
        _ if stopped == hits => {
            return Some(format!("shrugged off {}", count(hits, "hit", "hits")));
        }
        Weighs::Strength | Weighs::Threshold => count(hits, "hit", "hits"),
        _ if vital_wounds(story) > 1 => {
            format!("{total} damage and {} vital wounds", vital_wounds(story))
        }
        _ => format!("{total} damage"),
    };
    // Or it would read as the work of the guns that are named before it.
    let is_collision = |event: &ShipEvent| {
        matches!(event, ShipEvent::Hit { hit: Hit { source: Source::Collision { .. }, .. }, .. })
    };
    let taken = match story.iter().filter(|(_, event)| is_collision(event)).count() as u32 {
        0 => taken,
        collisions if collisions == hits => format!("{taken} in a collision"),
        _ => format!("{taken}, partly in a collision"),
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
    use ironwake_rules::{
        Damage, DiceExpr, Odds, Roll, RuleSet, Shot, models::wounds::news::wound_news,
    };

    use ironwake_content::Library;

    use super::*;

    fn told_of_a_sailing_ship(events: Vec<ShipEvent>) -> (Paragraph, Vec<Line>) {
        let library = Library::builtin();
        let hit = ShipEvent::Hit {
            hit: Hit::HARMLESS,
            faces: [].into_iter().collect(),
            damage: Damage(9),
        };
        let story: Vec<_> = [hit].into_iter().chain(events).map(|it| (ShipId(0), it)).collect();
        let setup = &library.scenario("weather-gage").unwrap().setup;
        (summarize(setup, &story).remove(0), details(setup, &story, ShipId(0)))
    }

    #[test]
    fn a_hit_that_breaks_nothing_is_still_news() {
        assert_eq!(told_of_a_sailing_ship(Vec::new()).0.tone, Tone::Notable);
    }

    fn headlines(scenario: &str, events: &[(ShipId, ShipEvent)]) -> Vec<String> {
        let paragraphs = summarize(&Library::builtin().scenario(scenario).unwrap().setup, events);
        paragraphs.into_iter().map(|it| it.headline).collect()
    }

    #[test]
    fn a_headline_tells_things_in_the_order_that_they_happened() {
        let odds = Odds { needs: 6, sides: 12 };
        let tested = |test| ShipEvent::Tested { test, roll: Roll { odds, face: 1 } };
        let shots = [Shot { face: 12, dodge: None, hit: false }].into_iter().collect();
        let fired = ShipEvent::Fired { weapon: 0, target: ShipId(0), odds, shots };
        let story = [(0, tested(Test::JuryRig)), (1, fired), (0, tested(Test::Patch))];
        let told = headlines("duel", &story.map(|(ship, event)| (ShipId(ship), event))).remove(0);
        let places = ["jury rig", "missed", "patched"].map(|words| told.find(words).unwrap());
        assert!(places.is_sorted(), "{told}");
        let told = headlines("duel", &[(ShipId(0), tested(Test::Strain))]).remove(0);
        assert!(told.ends_with("bore the strain"), "{told}");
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
    fn a_lost_ships_headline_ends_with_its_loss() {
        let sunk = ShipEvent::Became { status: Status::Sunk, cause: None };
        let (told, details) =
            told_of_a_sailing_ship(vec![sunk, ShipEvent::LeakOpened { leaks: 3 }]);
        assert!(told.headline.ends_with("took 9 damage. It sank."), "{}", told.headline);
        assert!(details.iter().any(|line| line.text.contains("leak")));
    }

    #[test]
    fn a_headline_counts_wounds_and_leaks_once() {
        let (library, one) = (Library::builtin(), DiceExpr::new(1, 10, 0).unwrap().throw(|_| 1));
        let brig = library.class("corsair").unwrap().class.info(RuleSet::standard());
        let wound = ShipEvent::Harmed(wound_news(&brig, &one, -1).into());
        let story = (1..=3).flat_map(|leaks| [wound.clone(), ShipEvent::LeakOpened { leaks }]);
        let headline = told_of_a_sailing_ship(story.collect()).0.headline;
        let expected = "took 9 damage and 3 vital wounds. It sprang another leak, making 3.";
        assert!(headline.ends_with(expected), "{headline}");
    }
}
