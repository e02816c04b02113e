//! The campaign's screens. Panels return an [`Intent`], and only this file acts on one.

mod choose;
mod condition;
mod expedition;
mod fleet;
mod parts;
mod route;
mod stages;
#[cfg(test)]
mod tests;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use choose::CampaignMenu;
use expedition::{Decision, Expedition};
use ironwake_campaign::{Campaign, SavedVoyage, Voyage};
use ironwake_rules::Player;

use crate::{
    battle::{
        lineup::ToResume,
        session::{CampaignBattleChanged, Origin, StartBattle},
    },
    platform::{Content, UserFolder, fresh_seed},
    state::{BeforeExit, CampaignRules, Dialog, Screen},
    ui::{notices::Notices, theme},
};

pub(crate) fn plugin(app: &mut App) {
    let is_open = resource_exists::<Expedition>;
    app.add_systems(OnEnter(Screen::Campaign), (come_ashore.run_if(is_open), look_at_choices))
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Campaign)))
        .add_systems(Update, check_on_saving.run_if(is_open))
        .add_systems(Last, finish_saving.run_if(is_open).in_set(BeforeExit))
        .add_observer(keep_battle);
}

#[derive(Clone, Debug, PartialEq)]
enum Intent {
    Begin(Arc<Campaign>, Player),
    Resume(PathBuf),
    Decide(Decision),
    Fight,
    Open(Dialog),
    /// From a voyage to the list of them, or from there to the title.
    Back,
}

fn look_at_choices(mut commands: Commands, content: Res<Content>, home: Res<UserFolder>) {
    commands.insert_resource(CampaignMenu::load(&content, &home));
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut next_dialog: ResMut<NextState<Dialog>>,
    mut notices: ResMut<Notices>,
    mut choices: ResMut<CampaignMenu>,
    mut in_force: ResMut<CampaignRules>,
    mut expedition: Option<ResMut<Expedition>>,
    to_resume: Option<Res<ToResume>>,
    dialog: Res<State<Dialog>>,
    content: Res<Content>,
    home: Res<UserFolder>,
) -> Result {
    in_force.0 = expedition.as_ref().map(|it| Arc::clone(&it.saved.voyage.campaign().rules));
    let ui = &mut theme::root(contexts.ctx_mut()?);
    parts::backdrop(ui);
    let intent = match &expedition {
        Some(expedition) => stages::show(ui, &expedition.saved),
        None => choose::show(ui, &mut choices, &content, &home),
    };
    let intent = to_resume.map_or(intent, |it| {
        commands.remove_resource::<ToResume>();
        Some(Intent::Resume(it.0.clone()))
    });
    // Escape belongs to the dialog while one is open.
    let Some(intent) = intent.filter(|_| *dialog == Dialog::None) else { return Ok(()) };
    match (intent, expedition.as_deref_mut()) {
        (Intent::Begin(campaign, enemy), _) => {
            let saved =
                SavedVoyage { voyage: Voyage::new(campaign, enemy, fresh_seed()), battle: None };
            let mut expedition = Expedition::new(&home, saved.new_path(&home), saved);
            expedition.save();
            commands.insert_resource(expedition);
        }
        (Intent::Resume(path), _) => {
            let (saved, problems) = SavedVoyage::recover(&home, &path);
            let instead =
                if saved.is_some() { ". The save before it was opened instead." } else { "" };
            problems.iter().for_each(|problem| notices.warn(format!("{problem}{instead}")));
            saved.into_iter().for_each(|saved| {
                commands.insert_resource(Expedition::new(&home, path.clone(), saved))
            });
        }
        (Intent::Decide(decision), Some(expedition)) => match expedition.decide(decision) {
            Ok(()) => expedition.save(),
            Err(denial) => notices.warn(denial),
        },
        (Intent::Fight, Some(Expedition { saved, .. })) => {
            let game = saved.battle.clone().or_else(|| saved.voyage.open_battle());
            game.into_iter()
                .for_each(|game| commands.queue(StartBattle::new(game, Origin::Campaign)));
        }
        (Intent::Open(opened), _) => next_dialog.set(opened),
        (Intent::Back, Some(expedition)) => {
            expedition.finish_saving(&mut notices);
            commands.remove_resource::<Expedition>();
            commands.run_system_cached(look_at_choices);
        }
        (Intent::Back, None) => screen.set(Screen::Title),
        (Intent::Decide(_) | Intent::Fight, None) => {}
    }
    Ok(())
}

/// The battle is saved inside its voyage, so that the two can never disagree.
fn keep_battle(changed: On<CampaignBattleChanged>, mut expedition: ResMut<Expedition>) {
    expedition.saved.battle = Some(changed.0.clone());
    expedition.save();
}

fn come_ashore(mut expedition: ResMut<Expedition>) {
    expedition.saved.settle();
    expedition.save();
}

fn check_on_saving(mut expedition: ResMut<Expedition>, mut notices: ResMut<Notices>) {
    expedition.check_on_saving(&mut notices);
}

fn finish_saving(mut expedition: ResMut<Expedition>, mut notices: ResMut<Notices>) {
    expedition.finish_saving(&mut notices);
}
