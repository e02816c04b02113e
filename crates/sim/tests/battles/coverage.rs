//! Between them the built-in scenarios bring every rule into play.

use std::collections::BTreeSet;

use ironwake_rules::{
    Battle, Event, Impact, Player, ShipEvent, ShipEventKind, Source, Status, Test,
};
use strum::VariantArray;

use crate::{scenarios, step};

/// No wildcard, so that a new test has to be listed here.
fn test_name(test: Test) -> &'static str {
    match test {
        Test::Save { .. } => "a save",
        Test::Evade => "an evasion",
        Test::DodgeRam => "a dodged ram",
        Test::Shoal => "a shoal",
        Test::CrashLanding => "a crash landing",
        Test::Strain => "a strain",
        Test::JuryRig => "a jury rig",
        Test::SheerOff => "sheering off",
        Test::Board => "boarding",
        Test::Patch => "a patch",
        Test::Colors => "a roll for the colors",
        Test::Reliability => "a reliability save",
        Test::RepelBoarders => "repelling boarders",
    }
}

#[test]
fn every_kind_of_event_happens_when_the_ai_plays() {
    use Test::*;
    let save = Save { track: ironwake_rules::Track::Hull, degree: 5, total: None };
    let tests = [
        save,
        Strain,
        JuryRig,
        SheerOff,
        Board,
        Evade,
        DodgeRam,
        Shoal,
        CrashLanding,
        Patch,
        Colors,
        Reliability,
        RepelBoarders,
    ];
    let mut unseen: BTreeSet<String> =
        (ShipEventKind::VARIANTS.iter().map(|kind| format!("{kind:?}")))
            .chain(Status::VARIANTS.iter().map(|status| format!("becoming {status:?}")))
            .chain(Impact::VARIANTS.iter().map(|impact| format!("{impact:?}")))
            .chain(tests.map(|test| test_name(test).into()))
            .chain(["a crash onto a ship", "a collision", "debris"].map(String::from))
            .collect();
    let small: Vec<_> = scenarios().into_iter().filter(|setup| setup.units.len() < 20).collect();
    for (seed, setup) in (0..2_000).zip(small.iter().cycle()) {
        let mut battle = Battle::narrated(setup, seed).0;
        let levels =
            [Player::Captain, Player::Ensign, Player::Random, Player::Ensign, Player::Ensign];
        let players = [Player::Ensign, levels[seed as usize % 5]];
        while step(&mut battle, players, seed) {}
        for entry in battle.take_entries() {
            let Event::Happened(_, event) = entry.event else { continue };
            unseen.remove(&format!("{:?}", ShipEventKind::from(&event)));
            unseen.remove(&match event {
                ShipEvent::Became { status, .. } => format!("becoming {status:?}"),
                ShipEvent::Harmed(news) => format!("{:?}", news.impact),
                ShipEvent::Tested { test, .. } => test_name(test).into(),
                ShipEvent::Hit { hit, .. } => match hit.source {
                    Source::Wreck { .. } => "a crash onto a ship".into(),
                    Source::Collision { .. } => "a collision".into(),
                    Source::Debris => "debris".into(),
                    _ => continue,
                },
                _ => continue,
            });
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never seen: {unseen:?}");
}
