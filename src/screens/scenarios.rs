//! Choosing a scenario and who plays it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align, Align2, Color32, Layout, Response, RichText, ScrollArea, Sense, Ui, vec2},
};
use ironwake_content::{Library, Problem, Progress, ScenarioEntry, Shared};
use ironwake_host::Game;
use ironwake_report::narration::count;
use ironwake_rules::{Player, Points, RuleSet, Setup, Side};

use crate::{
    battle::{
        lineup::{Lineup, SOLO, ToEdit, ToInviteTo},
        session::{Origin, StartBattle},
    },
    platform::{Content, UserFolder, fresh_seed},
    state::{Dialog, Screen},
    ui::{
        rule_sets, share,
        theme::{self, GAP, palette},
    },
};

const DETAIL_WIDTH: f32 = 430.0;
const CARD_WIDTH: f32 = 185.0;
const LESSON_WIDTH: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lineup>()
        .init_resource::<PickedRules>()
        .add_systems(OnEnter(Screen::Scenarios), read_record)
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Scenarios)));
}

#[derive(Resource)]
struct Wins {
    progress: Progress,
    /// Why the player's file could not be read.
    problem: Option<Problem>,
    /// The chosen battle has been scrolled into sight.
    has_scrolled: bool,
}

/// The rule set that is picked, and the last scenario that was read under it.
#[derive(Resource, Default)]
struct PickedRules {
    rules: Arc<RuleSet>,
    read: Option<(Arc<Setup>, Result<Arc<Setup>, Vec<Problem>>)>,
}

impl PickedRules {
    fn setup_of(
        &mut self,
        entry: &ScenarioEntry,
        library: &Library,
    ) -> Result<Arc<Setup>, Vec<Problem>> {
        self.read.take_if(|(usual, _)| !Arc::ptr_eq(usual, &entry.setup));
        let read =
            || (Arc::clone(&entry.setup), library.clone().under(&self.rules).setup_of(entry));
        self.read.get_or_insert_with(read).1.clone()
    }

    /// Takes up an edit to the picked one's file, or its deletion.
    fn follow(&mut self, library: &Library) {
        let named = || {
            library.rule_sets().iter().map(|it| &it.rules).filter(|it| it.name == self.rules.name)
        };
        if named().all(|it| *it != self.rules) {
            *self = Self {
                rules: Arc::clone(named().next().unwrap_or(RuleSet::standard())),
                read: None,
            };
        }
    }
}

enum Intent {
    Go(Screen),
    Start(Box<Game>),
    Edit(ToEdit),
    Invite(Arc<Setup>),
}

fn read_record(mut commands: Commands, home: Res<UserFolder>) {
    let read = Progress::read(&home);
    let (progress, problem) = (read.clone().unwrap_or_default(), read.err());
    commands.insert_resource(Wins { progress, problem, has_scrolled: false });
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut lineup: ResMut<Lineup>,
    mut record: ResMut<Wins>,
    mut picked: ResMut<PickedRules>,
    mut next_dialog: ResMut<NextState<Dialog>>,
    dialog: Res<State<Dialog>>,
    content: Res<Content>,
) -> Result {
    picked.follow(&content);
    let ui = &mut theme::root(contexts.ctx_mut()?);
    match scenarios(ui, &content, &record, &mut lineup, &mut picked)
        .filter(|_| *dialog == Dialog::None)
    {
        Some(Intent::Go(next)) => screen.set(next),
        Some(Intent::Start(game)) => commands.queue(StartBattle::new(*game, Origin::Skirmish)),
        Some(Intent::Edit(wanted)) => {
            commands.insert_resource(wanted);
            screen.set(Screen::Skirmish);
        }
        Some(Intent::Invite(setup)) => {
            commands.insert_resource(ToInviteTo(setup));
            next_dialog.set(Dialog::Invite);
        }
        None => {}
    }
    record.has_scrolled = true;
    Ok(())
}

fn scenarios(
    ui: &mut Ui,
    library: &Library,
    record: &Wins,
    lineup: &mut Lineup,
    picked: &mut PickedRules,
) -> Option<Intent> {
    let mut intent = None;
    let room = theme::bar(ui, "Choose a battle", |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(theme::button("Back")).clicked()
                || ui.input(|input| input.key_pressed(egui::Key::Escape))
            {
                intent = Some(Intent::Go(Screen::Title));
            }
            if ui.add(theme::button("Build your own")).clicked() {
                intent = Some(Intent::Go(Screen::Skirmish));
            }
        });
    });
    let chosen = (lineup.scenario.as_deref().and_then(|id| library.scenario(id)))
        .or(record.progress.next(library, false))
        .or(library.scenarios().iter().find(|entry| !entry.tutorial))?;
    let (list, detail) = room.split_left_right_at_x(room.right() - DETAIL_WIDTH);
    theme::card(ui, "scenarios", list.with_max_x(list.right() - GAP), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if let Some(id) = shelves(ui, library, record, &chosen.id) {
                lineup.scenario = Some(id);
            }
        });
    });
    let (about, foot) = detail.split_top_bottom_at_y(detail.bottom() - 58.0);
    // A lesson is written for Blue, against an enemy that does little.
    let is_lesson = chosen.tutorial && chosen.path.is_none();
    let setup =
        if is_lesson { Ok(Arc::clone(&chosen.setup)) } else { picked.setup_of(chosen, library) };
    theme::card(ui, "briefing", about.with_max_y(about.bottom() - GAP), |ui| {
        if is_lesson {
            ScrollArea::vertical().show(ui, |ui| briefing(ui, &chosen.setup, None));
            return;
        }
        let ui = &mut theme::footer(ui, 26.0, |ui| {
            let label =
                if chosen.setup.rules.is_standard() { "Rules" } else { "Its own rules, over" };
            theme::labeled(ui, label.into(), 26.0, |ui| {
                if let Some(rules) = rule_sets::picker(ui, library, &picked.rules, 260.0) {
                    *picked = PickedRules { rules, read: None };
                }
            });
        });
        ScrollArea::vertical().show(ui, |ui| match &setup {
            Ok(setup) => briefing(ui, setup, Some(&mut lineup.players)),
            Err(problems) => {
                ui.label(theme::bold(format!(
                    "{} cannot be played under these rules.",
                    chosen.setup.name
                )));
                problems.iter().for_each(|it| _ = ui.colored_label(palette::BAD, &it.cause));
            }
        });
    });
    let Ok(setup) = setup else { return intent };
    theme::card(ui, "start", foot, |ui| {
        let (label, players) = match lineup.players {
            _ if is_lesson => ("Start the lesson", SOLO),
            players if players.contains(&Player::Human) => ("Start the battle", players),
            players => ("Watch the battle", players),
        };
        let height = ui.available_height();
        ui.horizontal(|ui| {
            let edit = ui.add_sized([64.0, height], theme::button("Edit"));
            if edit.on_hover_text("Opens it in the skirmish builder.").clicked() {
                let (id, rules) = (chosen.id.clone(), Arc::clone(&setup.rules));
                intent = Some(Intent::Edit(ToEdit { id, rules }));
            }
            if !is_lesson {
                share::button(ui, "this battle, and its rules", || {
                    vec![Shared::Scenario(Arc::clone(&setup))]
                });
                let invite = ui.add_sized([64.0, height], theme::button("Invite"));
                if invite.on_hover_text("Play a friend anywhere, by a link.").clicked() {
                    intent = Some(Intent::Invite(Arc::clone(&setup)));
                }
            }
            if ui.add_sized([ui.available_width(), height], theme::primary(label)).clicked() {
                let game = Game::new(setup, fresh_seed(), players);
                intent = Some(Intent::Start(game.into()));
            }
        });
    });
    intent
}

/// Returns the id of a scenario that is clicked.
fn shelves(ui: &mut Ui, library: &Library, record: &Wins, chosen: &str) -> Option<String> {
    if let Some(problem) = &record.problem {
        let words = format!("⚠ Your record of wins cannot be shown. {problem}");
        ui.label(RichText::new(words).color(palette::BAD));
    }
    let all = library.scenarios().iter();
    let (own, built_in): (Vec<_>, Vec<_>) = all.partition(|entry| entry.path.is_some());
    let (lessons, battles): (Vec<_>, Vec<_>) = built_in.into_iter().partition(|it| it.tutorial);
    let shelves = [
        ("Lessons", lessons, LESSON_WIDTH),
        ("Your own", own, CARD_WIDTH),
        ("Battles, in a suggested order", battles, CARD_WIDTH),
    ];
    let mut clicked = None;
    for (name, entries, width) in shelves.into_iter().filter(|(_, it, _)| !it.is_empty()) {
        theme::heading(ui, name);
        // The lessons fill their row.
        let most = if width == LESSON_WIDTH { entries.len() } else { usize::MAX };
        let across = ((ui.available_width() / width) as usize).clamp(1, most);
        for row in (1..).zip(entries).collect::<Vec<_>>().chunks(across) {
            ui.columns(across, |columns| {
                for (ui, &(number, entry)) in columns.iter_mut().zip(row) {
                    let (best, is_chosen) = (record.progress.best(&entry.id), entry.id == chosen);
                    let card = match (entry.path.is_some(), entry.tutorial) {
                        (false, true) => lesson_card(ui, number, entry, best.is_some(), is_chosen),
                        (is_own, _) => {
                            battle_card(ui, (!is_own).then_some(number), entry, best, is_chosen)
                        }
                    };
                    if is_chosen && !record.has_scrolled {
                        card.scroll_to_me(None);
                    }
                    clicked = card.clicked().then(|| entry.id.clone()).or(clicked.take());
                }
            });
            ui.add_space(3.0);
        }
    }
    for problem in library.problems() {
        ui.label(RichText::new(format!("⚠ Skipped: {problem}")).monospace().color(palette::BAD));
    }
    clicked
}

fn lesson_card(
    ui: &mut Ui,
    number: u32,
    entry: &ScenarioEntry,
    is_passed: bool,
    is_chosen: bool,
) -> Response {
    theme::tile(ui, &entry.setup.name, 62.0, is_chosen, |ui| {
        ui.label(match is_passed {
            true => theme::small(format!("{number}  ✓ Passed")).color(palette::GOOD),
            false => theme::small(number.to_string()),
        });
        ui.add(egui::Label::new(theme::bold(&entry.setup.name).size(12.5)).wrap());
    })
}

fn battle_card(
    ui: &mut Ui,
    number: Option<u32>,
    entry: &ScenarioEntry,
    best: Option<Player>,
    is_chosen: bool,
) -> Response {
    let setup = &entry.setup;
    theme::tile(ui, &setup.name, 142.0, is_chosen, |ui| {
        ui.add_space(3.0);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 90.0), Sense::hover());
        theme::map_preview(ui.painter(), rect, setup);
        if let Some(number) = number {
            tag(ui, rect, Align2::LEFT_TOP, number.to_string(), palette::TEXT);
        }
        if let Some(level) = best {
            tag(ui, rect, Align2::RIGHT_TOP, format!("✓ Beat the {level}"), palette::GOOD);
        }
        ui.add_space(3.0);
        ui.label(theme::bold(&setup.name));
        let [blue, orange] =
            Side::BOTH.map(|side| setup.units.iter().filter(|unit| unit.side == side).count());
        let rounds = count(setup.round_limit.0, "round", "rounds");
        ui.label(theme::small(format!("{blue} against {orange} · {rounds}")));
    })
}

/// A few words in a corner of a map.
fn tag(ui: &Ui, map: egui::Rect, corner: Align2, words: String, color: Color32) {
    let galley = ui.painter().layout_no_wrap(words, theme::semibold(11.5), color);
    let rect = corner.align_size_within_rect(galley.size() + vec2(10.0, 4.0), map.shrink(3.0));
    ui.painter().rect_filled(rect, 4, palette::PANEL);
    ui.painter().galley(rect.min + vec2(5.0, 2.0), galley, color);
}

fn briefing(ui: &mut Ui, setup: &Setup, mut players: Option<&mut [Player; 2]>) {
    ui.label(theme::title(&setup.name, 30.0));
    ui.label(&setup.briefing);
    for side in Side::BOTH {
        let fleet: Vec<_> = setup.units.iter().filter(|unit| unit.side == side).collect();
        ui.add_space(6.0);
        ui.separator();
        ui.horizontal(|ui| {
            theme::side_mark(ui, side);
            let points: Points = fleet.iter().map(|unit| unit.points).sum();
            theme::row(
                ui,
                theme::bold(&setup.sides[side].name),
                theme::small(format!("{points} points")),
            );
        });
        ui.label(RichText::new(&setup.sides[side].objective).color(palette::BRASS));
        ui.horizontal_wrapped(|ui| {
            for (index, unit) in fleet.iter().enumerate() {
                let is_alike = |other: &&&ironwake_rules::Unit| other.class == unit.class;
                if fleet[..index].iter().any(|other| is_alike(&other)) {
                    continue;
                }
                let (rect, hover) = ui.allocate_exact_size(vec2(94.0, 50.0), Sense::hover());
                theme::portrait(
                    ui.painter(),
                    rect.with_max_y(rect.bottom() - 16.0).shrink2(vec2(6.0, 1.0)),
                    &unit.class,
                    side,
                    Color32::WHITE,
                );
                let count = fleet.iter().filter(is_alike).count();
                let label = if count > 1 {
                    format!("{count} × {}", unit.class.name)
                } else {
                    unit.class.name.clone()
                };
                ui.painter_at(rect).text(
                    rect.center_bottom(),
                    Align2::CENTER_BOTTOM,
                    label,
                    theme::sans(11.5),
                    palette::MUTED,
                );
                hover.on_hover_text(format!("{}. {}", unit.class.role, unit.class.description));
            }
        });
        if let Some(players) = &mut players {
            ui.push_id(side as u8, |ui| theme::player_choice(ui, &mut players[side as usize]));
        }
    }
    if players.is_some_and(|players| *players == [Player::Human; 2]) {
        ui.label(theme::small("Hot-seat: you take turns at this screen."));
    }
    rule_sets::in_force(ui, &setup.rules);
}
