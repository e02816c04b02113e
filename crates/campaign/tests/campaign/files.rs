//! Reading campaign files.

use ironwake_campaign::{Campaign, CampaignLibrary};
use ironwake_content::{FileKind, Home, Library, Problem, document::Source};

use crate::umpire::TRIALS;

fn problems(text: &str) -> Vec<Problem> {
    Campaign::read(&Library::builtin(), &Source::new("mine.toml", text)).problems
}

#[test]
fn the_built_in_campaigns_and_the_manuals_example_are_sound() {
    let offered = CampaignLibrary::builtin(&Library::builtin());
    let shape = |id| {
        let chapters = &offered.find(id).unwrap().campaign.chapters;
        (chapters.len(), chapters.iter().all(|chapter| chapter.setup.map.is_orbit()))
    };
    assert_eq!([shape("amber-coast"), shape("long-burn")], [(5, false), (3, true)]);
    let page = include_str!("../../../../docs/campaign.md");
    let example = page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    for text in offered.campaigns.iter().map(|entry| &*entry.text).chain([example, TRIALS]) {
        assert_eq!(problems(text), []);
        assert_eq!(FileKind::of(&Source::new("mine.toml", text)), Some(FileKind::Campaign));
    }
}

#[test]
fn a_fault_is_told_with_its_file_line_and_cause() {
    let faults = [
        ("version = 1", "version = 2", "newer"),
        ("days = 30", "days = -1", "0 to 10"),
        ("toughness = 3", "toughnes = 3", "`toughness`"),
        (r#"ship = "Iron", crew = "engine""#, r#"ship = "Irn", crew = "engine""#, "`Iron`"),
        (r#"crew = "weapons""#, r#"crew = "galley""#, "\"weapons\""),
        ("ambush_risk = 100", "ambush_risk = 101", "0 to 100"),
        (r#"port = "Depot""#, "port = 7", "text"),
        (r#""Star", class = "cruiser""#, r#""Iron", class = "cruiser""#, "another class"),
        (r#"class = "sailer""#, r#"class = "sailor""#, "`sailer`"),
    ];
    for (good, bad, cause) in faults {
        let line = TRIALS.lines().position(|line| line.contains(good)).map(|index| index + 1);
        let found = problems(&TRIALS.replacen(good, bad, 1));
        let [problem] = &found[..] else { panic!("{bad}: {found:?}") };
        assert_eq!((&*problem.file, problem.line), ("mine.toml", line), "{problem}");
        assert!(problem.cause.contains(cause), "{problem}");
    }
}

#[test]
fn parts_that_do_not_fit_together_are_refused() {
    let (battles, ambush) = TRIALS.split_once("[ambush]").unwrap();
    let stranger = format!("{battles}[ambush]{}", ambush.replace("Oak", "Elm"));
    let faults = [
        (battles, "needs an `[ambush]`"),
        (&stranger, "`Elm` is in the ambush, but in no battle"),
        ("name = 'None'\ndays = 1\nbattle = []", "at least one"),
    ];
    for (text, cause) in faults {
        let found = problems(text);
        assert!(found.iter().any(|it| it.cause.contains(cause) && it.line.is_some()), "{found:?}");
    }
}

#[test]
fn a_file_with_any_line_missing_is_refused_or_can_be_begun() {
    let (library, lines) = (Library::builtin(), TRIALS.lines().collect::<Vec<_>>());
    for missing in 0..lines.len() {
        let text = [&lines[..missing], &lines[missing + 1..]].concat().join("\n");
        match Campaign::read(&library, &Source::new("mine.toml", &text)).into_result() {
            Ok(campaign) => {
                let voyage = ironwake_campaign::Voyage::new(
                    campaign.into(),
                    ironwake_rules::Player::Ensign,
                    1,
                );
                assert!(voyage.open_battle().is_some(), "line {missing}");
            }
            Err(problems) => assert!(!problems.is_empty(), "line {missing}"),
        }
    }
}

#[test]
fn a_users_file_replaces_a_built_in_one_and_a_bad_one_is_listed() {
    let home = Home::in_memory();
    home.write(&home.campaigns().join("long-burn.toml"), TRIALS).unwrap();
    home.write(&home.campaigns().join("broken.toml"), "name = ").unwrap();
    let offered = CampaignLibrary::load(&Library::builtin(), &home);
    let names: Vec<_> = offered.campaigns.iter().map(|entry| &entry.campaign.name).collect();
    assert_eq!(names, ["The Amber Coast", "Sea Trials"]);
    assert!(matches!(&offered.problems[..], [problem] if problem.file.ends_with("broken.toml")));
}
