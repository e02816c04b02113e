//! The end screen: who won, how it went, what became of each ship, and who had the dice.

mod account;
mod record;
mod sequel;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Area, Color32, Context, Id, Label, RichText, ScrollArea, Sense, Ui, vec2},
};
use egui_plot::{Legend, Line, LineStyle, Plot, uniform_grid_spacer};
use ironwake_campaign::BattleCosts;
use ironwake_report::narration::{Luck, fate_words, verdict_words};
use ironwake_rules::{Setup, Ship, Side, Verdict, Viewer};

use self::{
    account::{Account, is_out_of_action},
    record::WinRecord,
};
use super::{chart::is_silenced, intent::Intents};
use crate::{
    battle::session::{BattleOpened, Origin, Playback, Session},
    platform::{Content, UserFolder},
    state::Dialog,
    ui::{
        notices::Notices,
        theme::{self, palette},
    },
};

/// Time to watch the last ship go down.
const PAUSE_SECONDS: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EndScreen>()
        .add_observer(|_: On<BattleOpened>, mut ending: ResMut<EndScreen>| *ending = default());
}

#[derive(Resource, Default)]
pub(super) struct EndScreen {
    seconds_over: f32,
    account: Option<Account>,
    standing: Option<WinRecord>,
    /// The player has put it aside to look at the map.
    dismissed: bool,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    mut ending: ResMut<EndScreen>,
    mut intents: ResMut<Intents>,
    mut notices: ResMut<Notices>,
    content: Res<Content>,
    home: Res<UserFolder>,
    session: Res<Session>,
    playback: Res<Playback>,
    dialog: Res<State<Dialog>>,
    time: Res<Time>,
) -> Result {
    let (view, ending) = (playback.view(), &mut *ending);
    let Some(game) = session.open_game().filter(|it| it.battle().turn().verdict.is_some()) else {
        return Ok(());
    };
    // At once, since the player may leave before the last salvo has been played.
    let standing = &*ending
        .standing
        .get_or_insert_with(|| WinRecord::noted(game, &session, &content, &home, &mut notices));
    let Some(verdict) = view.turn().verdict else {
        (ending.seconds_over, ending.dismissed) = default();
        return Ok(());
    };
    ending.seconds_over += time.delta_secs();
    if ending.seconds_over < PAUSE_SECONDS || *dialog != Dialog::None {
        return Ok(());
    }
    if ending.dismissed {
        ending.dismissed = !way_back(contexts.ctx_mut()?);
        return Ok(());
    }
    let account = ending.account.get_or_insert_with(|| Account::of(game));
    let modal = theme::modal(contexts.ctx_mut()?, "ending", 1020.0, |ui| {
        headline(ui, view.setup(), view.viewer(), &verdict);
        last_word(ui, standing);
        ui.add_space(8.0);
        theme::columns(ui, 30.0, |[left, right]| {
            course(left, view.setup(), account);
            // A campaign rolls its own casualties, in port.
            fates(right, view.setup(), account, session.origin() != Origin::Campaign);
        });
        ui.add_space(10.0);
        let offers = match session.remote().map(|seat| seat.connection.client().company()) {
            Some(company) => sequel::remote_offers(company.has_rematch, view.viewer()),
            None => sequel::offers(game.record(), session.origin(), &content, standing),
        };
        sequel::buttons(ui, session.origin(), offers, &mut intents.0)
    });
    ending.dismissed = modal.inner;
    Ok(())
}

/// Returns whether the player has seen enough of the map.
fn way_back(ctx: &Context) -> bool {
    let area = Area::new(Id::new("way back")).anchor(Align2::CENTER_TOP, vec2(0.0, 64.0));
    let button = theme::primary("Back to the result").min_size(vec2(0.0, theme::FINGER));
    area.show(ctx, |ui| ui.horizontal(|ui| ui.add(button)).inner).inner.clicked()
}

fn headline(ui: &mut Ui, setup: &Setup, viewer: Viewer, verdict: &Verdict) {
    let (words, color) = match (verdict.winner, viewer) {
        (None, _) => ("A draw".to_owned(), palette::TEXT),
        (Some(winner), Viewer::Side(side)) if winner == side => {
            ("Victory".to_owned(), palette::BRASS)
        }
        (Some(_), Viewer::Side(_)) => ("Defeat".to_owned(), palette::BAD),
        (Some(winner), _) => (format!("Victory for {}", setup.sides[winner].name), palette::BRASS),
    };
    ui.label(theme::title(words, 44.0).color(color));
    ui.label(RichText::new(verdict_words(setup, verdict)).size(15.0));
    // The winner can be far behind on points and ships, so say what it was that won.
    if let (Some(winner), ironwake_rules::Ending::Objective) = (verdict.winner, verdict.ending) {
        let objective = format!("The objective: {}", setup.sides[winner].objective);
        ui.add(Label::new(theme::small(objective)).truncate());
    }
}

fn last_word(ui: &mut Ui, standing: &WinRecord) {
    let words = match (standing.lesson, standing.new_best) {
        (Some(lesson), _) => lesson.last_word(!standing.is_lost).to_owned(),
        (None, Some(level)) => format!("You have beaten the {level} here for the first time."),
        (None, None) => return,
    };
    ui.label(RichText::new(words).size(15.0).color(palette::BRASS));
}

fn course(ui: &mut Ui, setup: &Setup, account: &Account) {
    theme::heading(ui, "Fighting strength, round by round");
    let plot = Plot::new("course")
        .height(230.0)
        .include_y(0.0)
        .include_y(100.0)
        .show_background(false)
        .show_grid([false, true]);
    let plot = plot
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_x(false)
        .show_y(false);
    let plot =
        plot.grid_color(palette::LINE).y_axis_formatter(|mark, _| format!("{}%", mark.value));
    let every = |step: f64| uniform_grid_spacer(move |_| [step; 3]);
    let rounds_a_mark = account.course[0].len().div_ceil(5);
    let plot = plot.x_grid_spacer(every(rounds_a_mark as f64)).y_grid_spacer(every(25.0));
    plot.legend(Legend::default().position(egui_plot::Corner::LeftBottom)).show(ui, |plot| {
        for (side, style, how) in [
            (Side::Blue, LineStyle::Solid, "solid"),
            (Side::Orange, LineStyle::dashed_loose(), "dashed"),
        ] {
            let line = Line::new(
                format!("{} ({how})", setup.sides[side].name),
                account.course[side as usize].clone(),
            );
            plot.line(line.color(palette::side(side)).width(2.5).style(style));
        }
    });
    ui.add_space(6.0);
    theme::heading(ui, "The dice: hits and saves");
    for (side, Luck { rolls, expected, got }) in Side::BOTH.into_iter().zip(&account.luck) {
        // In standard deviations, supposing even odds, which makes the spread its widest.
        let surprise = (*got as f32 - expected) / (*rolls as f32 / 4.0).sqrt().max(1.0);
        let word = [(-1.5, "Cursed"), (-0.6, "Unlucky"), (0.6, "Fair"), (1.5, "Lucky")]
            .into_iter()
            .find(|&(below, _)| surprise < below);
        ui.horizontal(|ui| {
            theme::side_mark(ui, side);
            if *rolls == 0 {
                ui.label(theme::small("Had none to roll"));
                return;
            }
            let made =
                format!("Made {got} of {rolls} rolls, where {expected:.1} were to be expected");
            theme::row(ui, made, theme::bold(word.map_or("Charmed", |(_, word)| word)));
        });
    }
}

fn fates(ui: &mut Ui, setup: &Setup, account: &Account, with_bills: bool) {
    ScrollArea::vertical().max_height(335.0).min_scrolled_height(335.0).auto_shrink(false).show(
        ui,
        |ui| {
            for side in Side::BOTH {
                ui.horizontal(|ui| {
                    theme::side_mark(ui, side);
                    let points = account
                        .end
                        .turn()
                        .verdict
                        .map(|verdict| verdict.score[side])
                        .unwrap_or_default();
                    theme::heading(ui, &format!("{} · {points} points", setup.sides[side].name));
                });
                for ship in account.end.ships().iter().filter(|ship| ship.side == side) {
                    let battle_costs =
                        account.reckonings.iter().find(|it| it.ship == ship.id && with_bills);
                    fate(ui, setup, ship, battle_costs);
                }
            }
        },
    );
}

fn fate(ui: &mut Ui, setup: &Setup, ship: &Ship, battle_costs: Option<&BattleCosts>) {
    let (unit, lost) = (setup.unit(ship.id), ship.status().is_lost());
    let casualties = battle_costs.and_then(|it| it.casualties).into_iter();
    let casualties = casualties
        .flat_map(|it| [(it.dead, "dead"), (it.revivable, "revivable"), (it.downed, "downed")])
        .filter(|&(count, _)| count > 0)
        .map(|(count, state)| format!("{count} {state}"));
    let bill = battle_costs
        .and_then(|it| it.bill)
        .filter(|it| it.days > 0)
        .map(|it| format!("repairs: {} coins, {} days", it.coins, it.days));
    let costs: Vec<String> = casualties.chain(bill).collect();
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(56.0, 34.0), Sense::hover());
        theme::portrait(
            ui.painter(),
            rect,
            &unit.class,
            ship.side,
            Color32::WHITE.gamma_multiply(if lost { 0.4 } else { 1.0 }),
        );
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.set_max_width(ui.available_width() - 10.0);
            let words = match is_silenced(&unit.class, ship) {
                true => "Silenced".into(),
                false => fate_words(&ship.fate),
            };
            let color = if lost {
                palette::BAD
            } else if is_out_of_action(&unit.class, ship) {
                palette::BRASS
            } else {
                palette::GOOD
            };
            theme::row(ui, theme::bold(&unit.name), RichText::new(words).size(12.5).color(color));
            ui.label(theme::small(if costs.is_empty() {
                unit.class.role.clone()
            } else {
                costs.join(" · ")
            }));
        });
    });
}
