//! The line: what is wanted of it, what it would do, and buttons that type in it.

use bevy_egui::egui::{
    Align, Id, Label, Layout, Margin, RichText, TextEdit, Ui, WidgetInfo,
    text::{CCursor, CCursorRange},
    vec2,
};
use ironwake_content::{FightAction, Library, limits};
use ironwake_rules::{Class, Hit, NamedFailures, Nature, Track, Weighs, wording::capitalized};
use ironwake_sim::referee::{Command, LogCursor, hit_words, step_name};
use strum::VariantArray;

use super::{
    desk::{Desk, Rewritten},
    request::DeskRequest,
};
use crate::ui::{
    field::unsent,
    theme::{self, palette::*},
};

const LINE_HEIGHT: f32 = 36.0;
const BUTTON_WIDTH: f32 = 124.0;
/// Room for a ship's name, and another to give it.
const LONGEST_LINE: usize = 3 * limits::NAME_LENGTH;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, library: &Library) {
    ui.spacing_mut().item_spacing.y = 7.0;
    let (prompt, keys, hint) = prompt(desk);
    let color = if desk.mark.is_some() || desk.referee.question().is_some() { BRASS } else { TEXT };
    theme::labeled(ui, theme::bold(prompt).size(17.0).color(color), 24.0, |ui| {
        ui.label(theme::small(keys))
    });
    let room = vec2(ui.available_width(), LINE_HEIGHT);
    ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Center), |ui| {
        buttons(ui, desk, library);
        line(ui, desk, &hint);
    });
    let request = desk.preview(library);
    let preview = match (&desk.refusal, &request) {
        (Some(why), _) => RichText::new(format!("⚠ {}", capitalized(why))).color(BAD),
        _ if desk.line.trim().is_empty() => RichText::new(""),
        (_, Ok(request)) => RichText::new(request.words(&desk.referee)).color(GOOD),
        (_, Err(why)) => RichText::new(capitalized(why)).color(MUTED),
    };
    let room = vec2(ui.available_width(), 26.0);
    ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Center), |ui| {
        ui.scope(|ui| words(ui, desk, request.ok()));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(preview).truncate())
        });
    });
}

/// What is wanted, the keys for it, and an example.
fn prompt(desk: &Desk) -> (String, &'static str, String) {
    let (referee, fight) = (&desk.referee, desk.fight());
    let marked = desk.mark.and_then(|mark| {
        Some((mark, referee.log().iter().find(|passage| passage.spot == mark.spot)?))
    });
    match (marked, referee.question()) {
        (Some((LogCursor { spot, die }, passage)), _) => {
            let used = passage.dice.iter().find(|used| Some(used.place) == die);
            let what = used.map_or_else(|| referee.title(passage), |it| it.named.to_string());
            let prompt =
                format!("Correct {}: {}, {what}", spot.step, fight.ships[passage.ship].name);
            (prompt, "↑ ↓ entries  ·  Tab their dice  ·  Esc leaves it as it is", String::new())
        }
        _ if let Some(page) = desk.page() => {
            let (prompt, keys) = page.prompt();
            (prompt.into(), keys, String::new())
        }
        (_, Some(asked)) => {
            let earlier = (asked.spot.step < fight.present()).then(|| step_name(asked.spot.step));
            let when = earlier.map(|step| format!("   ({step})")).unwrap_or_default();
            (
                format!("{}{when}", referee.question_words(asked)),
                "Enter rolls it  ·  Shift+Enter rolls all that are missing  ·  ↑ corrects",
                format!(
                    "The face, 1 to {}. For several dice, each face: “3 1”",
                    asked.named.die.sides
                ),
            )
        }
        _ if fight.ships.is_empty() => (
            "Which ships fight?".into(),
            "? shows all that can be typed",
            "“scenario duel”, or “add vigilant blue Valiant”".into(),
        ),
        _ if fight.is_over => (
            "After the battle".into(),
            "↑ corrects  ·  ? shows all that can be typed",
            format!("“{} repair 2” for two watches at sea, or “export log”", referee.handle(0)),
        ),
        _ => (
            "Which ship is hit, and how hard?".into(),
            "“e” ends the round  ·  ↑ corrects  ·  ? shows all that can be typed",
            format!("“{} 45 raking”, or by its number, “1 3d10+2”", referee.handle(0)),
        ),
    }
}

/// It never gives up the keyboard.
fn line(ui: &mut Ui, desk: &mut Desk, hint: &str) {
    let id = Id::new("the referee's line");
    if !ui.memory(|memory| memory.has_focus(id)) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    if let Some(rewritten) = desk.rewritten.take() {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        let end = CCursor::new(desk.line.chars().count());
        let start = if rewritten == Rewritten::ToReplace { CCursor::new(0) } else { end };
        state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
        state.store(ui.ctx(), id);
    }
    // Without its mark, a correction would come back as a new entry.
    if desk.mark.is_none() {
        unsent::keep(ui, "referee", &mut desk.line);
    }
    let edit = TextEdit::singleline(&mut desk.line).id(id).lock_focus(true).font(theme::sans(16.0));
    let edit = edit.char_limit(LONGEST_LINE).margin(Margin::symmetric(10, 8));
    let hint = RichText::new(hint).font(theme::sans(16.0)).color(MUTED.gamma_multiply(0.7));
    let response = ui.add(edit.hint_text(hint).desired_width(f32::INFINITY));
    response.widget_info(|| WidgetInfo::text_edit(true, "", &desk.line, "Entry"));
    if response.changed() {
        desk.refusal = None;
    }
}

/// From the right. The first is brass.
fn buttons(ui: &mut Ui, desk: &mut Desk, library: &Library) {
    let obey = |command| Some(DeskRequest::Obey(command));
    // With no request, a button enters the line.
    let buttons = match (desk.mark, desk.referee.question()) {
        (Some(LogCursor { spot, die }), _) => {
            let other = match die {
                Some(die) => ("Roll it again", obey(Command::Reface { spot, die, face: None })),
                None => ("Strike it out", obey(Command::Strike(spot))),
            };
            [("Correct it", None), other]
        }
        _ if desk.page().is_some() => [("Enter", None), ("Done", Some(DeskRequest::Nothing))],
        _ if !desk.line.trim().is_empty() => {
            [("Enter", None), ("Clear", Some(DeskRequest::Nothing))]
        }
        (_, Some(_)) => {
            [("Roll it", obey(Command::Roll)), ("Roll them all", obey(Command::RollAll))]
        }
        _ if desk.fight().ships.is_empty() => return,
        _ if desk.fight().is_over => {
            [("New fight", Some(DeskRequest::New)), ("Fight on", obey(Command::Resume))]
        }
        _ => [("End round", obey(Command::EndRound)), ("End the fight", obey(Command::Finish))],
    };
    for ((name, request), is_first) in buttons.into_iter().zip([true, false]) {
        let button = if is_first { theme::primary(name) } else { theme::button(name) };
        match (ui.add_sized([BUTTON_WIDTH, LINE_HEIGHT], button).clicked(), request) {
            (false, _) => {}
            (true, None) => desk.submit(false, library),
            (true, Some(request)) => {
                desk.start_line("");
                desk.ask(request, library);
            }
        }
    }
}

/// The words that count for the ship in the line, from the right. Each adds or drops itself.
fn words(ui: &mut Ui, desk: &mut Desk, request: Option<DeskRequest>) {
    let is_of_a_die = desk.mark.map_or(desk.referee.question().is_some(), |it| it.die.is_some());
    let named = desk.referee.ship_named(&desk.line).ok();
    let named = named.filter(|_| !is_of_a_die && desk.page().is_none());
    let Some((ship, is_bare)) = named.map(|(ship, rest)| (ship, rest.is_empty())) else { return };
    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 8.0);
    let (class, is_over) = (desk.fight().ships[ship].class.clone(), desk.fight().is_over);
    let spec = class.table.spec();
    match request {
        Some(DeskRequest::Obey(
            Command::Enter { deed: FightAction::Hit(hit), .. }
            | Command::Correct { deed: FightAction::Hit(hit), .. },
        )) if spec.weighs != Weighs::Strength => {
            let has = hit_words(&hit, class.kind);
            for (word, other) in variations(hit, &class).into_iter().rev() {
                if ui.add(theme::toggle(&word, has.contains(&word))).clicked() {
                    desk.type_in(desk.referee.line_for(ship, FightAction::Hit(other)));
                }
            }
        }
        _ if is_bare => {
            let orders = [
                ("rename", desk.mark.is_none()),
                ("repair", is_over),
                ("stabilize", spec.stabilizes && !is_over),
                ("bail", class.can_leak() && !is_over),
            ];
            for (word, _) in orders.into_iter().filter(|&(_, applies)| applies) {
                if ui.add(theme::toggle(word, false)).clicked() {
                    desk.type_in(format!("{} {word} ", desk.referee.handle(ship)));
                }
            }
        }
        _ => {}
    }
}

/// Each word, and the hit with that word added or dropped.
fn variations(hit: Hit, class: &Class) -> Vec<(String, Hit)> {
    let flags = [
        ("raking".into(), Hit { raking: !hit.raking, ..hit }),
        ("melee".into(), Hit { melee: !hit.melee, ..hit }),
        ("area".into(), Hit { area: !hit.area, ..hit }),
        ("internal".into(), Hit { internal: !hit.internal, ..hit }),
    ];
    let has_tracks = class.table.spec().named_failures != NamedFailures::Never;
    let is_its =
        |&track: &Track| has_tracks && (track != Track::Control || class.kind.is_vehicle());
    let tracks = Track::VARIANTS.iter().copied().filter(is_its).map(|it| {
        (
            it.key(class.kind).into(),
            Hit { track: Some(it).filter(|_| hit.track != Some(it)), ..hit },
        )
    });
    let natures = [Nature::Frag, Nature::Energy].map(|it| {
        (it.to_string(), Hit { nature: if hit.nature == it { Nature::Kinetic } else { it }, ..hit })
    });
    flags.into_iter().chain(tracks).chain(natures).collect()
}
