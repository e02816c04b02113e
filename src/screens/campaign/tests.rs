//! The campaign's panels, clicked by label.

use std::sync::Arc;

use bevy_egui::egui::vec2;
use egui_kittest::{Harness, kittest::Queryable};
use ironwake_ai::AiPlayer;
use ironwake_campaign::{Campaign, CampaignLibrary, SavedVoyage, Stage, Voyage, Work};
use ironwake_content::{Home, Library};
use ironwake_rules::{Battle, Order, Player, Side, Status};

use super::{CampaignMenu, Expedition, Intent, choose, stages};
use crate::ui::theme;

/// The smallest that the window ever is.
const WINDOW: [f32; 2] = [1200.0, 675.0];

fn harness<S: 'static>(
    state: S,
    mut show: impl FnMut(&mut bevy_egui::egui::Ui, &mut S) + 'static,
) -> Harness<'static, S> {
    let mut is_dressed = false;
    let app = move |ui: &mut bevy_egui::egui::Ui, state: &mut S| {
        // Fonts take effect in the pass after they are set.
        if std::mem::replace(&mut is_dressed, true) {
            show(ui, state)
        } else {
            theme::install(ui.ctx())
        }
    };
    let mut harness =
        Harness::builder().with_size(vec2(WINDOW[0], WINDOW[1])).build_ui_state(app, state);
    harness.run_steps(2);
    harness
}

/// A voyage on screen. The AI fights any battle that is asked for.
fn sailing(campaign: &Arc<Campaign>, seed: u64) -> Harness<'static, Expedition> {
    let saved = SavedVoyage {
        voyage: Voyage::new(Arc::clone(campaign), Player::Ensign, seed),
        battle: None,
    };
    harness(Expedition::new(&Home::in_memory(), "unused".into(), saved), |ui, expedition| {
        match stages::show(ui, &expedition.saved) {
            Some(Intent::Decide(decision)) => expedition.decide(decision).unwrap(),
            Some(Intent::Fight) => fight(&mut expedition.saved),
            _ => {}
        }
    })
}

fn fight(saved: &mut SavedVoyage) {
    let (mut game, mind) = (saved.voyage.open_battle().unwrap(), AiPlayer::new(Player::Ensign, 1));
    while let Some(side) = game.battle().turn().to_act {
        mind.decide(game.battle().view(side))
            .into_iter()
            .for_each(|order| game.submit(side, order).unwrap());
    }
    saved.battle = Some(game);
    saved.settle();
}

fn click<S>(harness: &mut Harness<S>, label: &str) {
    let button = harness.get_all_by_label_contains(label).last().unwrap();
    let corner = button.rect().max;
    assert!(corner.x <= WINDOW[0] && corner.y <= WINDOW[1], "`{label}` is off the screen");
    button.click();
    harness.run_steps(3);
}

fn campaigns() -> Vec<Arc<Campaign>> {
    CampaignLibrary::builtin(&Library::builtin())
        .campaigns
        .iter()
        .map(|entry| Arc::clone(&entry.campaign))
        .collect()
}

/// Presses the stage's brass button.
fn go_on(harness: &mut Harness<Expedition>) {
    let voyage = &harness.state().saved.voyage;
    let label = match voyage.stage() {
        Stage::Briefing | Stage::Ambushed => "To battle",
        Stage::InPort => "Pay and sail",
        _ if voyage.ending().is_some() => "Continue",
        _ if voyage.chapter().port.is_some() => "Make for",
        _ => "Sail on",
    };
    click(harness, label);
}

#[test]
fn each_campaign_can_be_clicked_through_to_its_ending() {
    for campaign in campaigns() {
        let mut harness = sailing(&campaign, 1);
        while !matches!(harness.state().saved.voyage.stage(), Stage::Won | Stage::Lost) {
            let before = harness.state().saved.voyage.clone();
            if before.check_watch().is_ok() {
                click(&mut harness, "Repair for a watch")
            } else {
                go_on(&mut harness)
            }
            assert!(harness.state().saved.voyage != before, "stuck at {:?}", before.stage());
        }
        assert!(harness.query_by_label_contains("The campaign is").is_some());
    }
}

#[test]
fn the_dock_does_what_is_ticked_and_no_more() {
    let in_port = |seed| {
        let mut harness = sailing(&campaigns()[0], seed);
        while harness.state().saved.voyage.stage() != Stage::InPort {
            go_on(&mut harness);
        }
        let is_hurt = harness.query_all_by_label_contains(": Weaponry 1").next().is_some();
        is_hurt.then_some(harness)
    };
    let mut harness = (0..20).find_map(in_port).unwrap();
    click(&mut harness, "Nothing");
    assert!(harness.state().saved.voyage.dock_orders().iter().all(|work| *work == Work::default()));
    click(&mut harness, ": Weaponry 1");
    click(&mut harness, "Pay and sail");
    let stay = harness.state().saved.voyage.news().last().unwrap().text.clone();
    assert!(stay.contains("spent 4 days") || stay.contains("spent 5 days"), "{stay}");
}

/// The first battle, won with two prizes taken.
fn with_prizes() -> Harness<'static, Expedition> {
    let mut harness = sailing(&campaigns()[0], 1);
    let voyage = &mut harness.state_mut().saved.voyage;
    let setup = Arc::new(voyage.next_setup().unwrap());
    let mut snapshot = Battle::new(&setup, 1).snapshot();
    for ship in snapshot.ships.iter_mut().filter(|ship| ship.side == Side::Orange) {
        ship.fate.status = Status::Taken;
    }
    snapshot.turn.to_act = Some(Side::Orange);
    let mut battle = Battle::restored(&setup, &snapshot);
    battle.submit(Side::Orange, Order::Concede).unwrap();
    voyage.conclude(&battle).unwrap();
    harness.run_steps(3);
    harness
}

#[test]
fn one_prize_is_kept_and_refitted_and_the_other_is_sold() {
    let mut harness = with_prizes();
    let before = harness.state().saved.voyage.clone();
    let [sold, kept] = before.prizes() else { panic!("there are two prizes") };
    click(&mut harness, "Keep it");
    go_on(&mut harness);
    assert_eq!(harness.state().saved.voyage.coins(), before.coins() + sold.price());

    let refit = before.refits_on_offer()[0];
    click(&mut harness, "Nothing");
    for ship in [&before.fleet()[0], &kept.vessel] {
        click(&mut harness, &format!("{} for {}", refit.name(), ship.name));
    }
    go_on(&mut harness);
    let fleet = harness.state().saved.voyage.fleet();
    let refitted: Vec<_> = fleet.iter().filter(|it| !it.refits.is_empty()).collect();
    assert_eq!(refitted.len(), 1, "the port has only one");
    assert_eq!((&refitted[0].name, &refitted[0].refits[..]), (&kept.vessel.name, &[refit][..]));
}

#[test]
fn a_ship_put_in_reserve_is_left_out_of_the_battle() {
    let mut harness = sailing(&campaigns()[0], 1);
    let ships = |harness: &Harness<Expedition>| {
        harness.state().saved.voyage.next_setup().unwrap().units.len()
    };
    let all = ships(&harness);
    click(&mut harness, "Stays in reserve");
    assert_eq!(ships(&harness), all - 1);
}

#[test]
fn the_menu_begins_a_campaign_or_continues_a_voyage() {
    let (folder, campaign) = (tempfile::tempdir().unwrap(), campaigns().remove(1));
    let home = Home::at(folder.path());
    let saved =
        SavedVoyage { voyage: Voyage::new(Arc::clone(&campaign), Player::Ensign, 1), battle: None };
    let path = saved.new_path(&home);
    saved.save(&home, &path).unwrap();
    let state = (CampaignMenu::load(&Library::builtin(), &home), Vec::new());
    let mut harness = harness(state, |ui, (choices, intents)| {
        intents.extend(choose::show(ui, choices, &Library::builtin(), &Home::in_memory()))
    });
    harness
        .get_by_role_and_label(bevy_egui::egui::accesskit::Role::Button, "The Long Burn")
        .click();
    for label in ["Captain", "Begin a new voyage", "Continue the-long-burn"] {
        click(&mut harness, label);
    }
    assert!(harness.state().1 == [Intent::Begin(campaign, Player::Captain), Intent::Resume(path)]);
}
