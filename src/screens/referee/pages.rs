//! What takes the place of the cards: lists to pick from, and how to use the line.

use bevy_egui::egui::{Align, Color32, Grid, Layout, RichText, ScrollArea, Sense, Ui, vec2};
use ironwake_content::{ClassEntry, Library, one_line};
use ironwake_report::narration::{count, kind_name};
use ironwake_rules::Side;
use ironwake_sim::referee::Command;

use super::{
    desk::Desk,
    exports::Export,
    request::{DeskRequest, Page, stem},
};
use crate::ui::theme::{self, palette::*};

const ROW_HEIGHT: f32 = 46.0;

const HOW_TO: [(&str, &str); 18] = [
    ("valiant 45", "A hit. The start of a name will do, or the number on the card: “1 45”."),
    (
        "val 3d10+2 raking",
        "Also melee, area, internal, frag, energy, strength 5, or a type: hull, mobility…",
    ),
    ("val bail 20", "Stands until changed. With no number, enough to hold the water."),
    ("val stabilize", "For this round."),
    ("e", "End round: failures bite, saves are rolled, and the water rises."),
    ("7 3 10", "The faces that are asked for. Enter alone rolls one."),
    ("Shift+Enter", "Enters the line and rolls every die that is missing. So does “all”."),
    (
        "↑ ↓, Tab, or “fix 12”",
        "Picks an entry or a die to correct. Type over it, or “strike”, or “roll”.",
    ),
    ("round 2 val 30", "A hit or an order that was forgotten."),
    ("undo, redo", "Or the usual keys."),
    ("finish, resume", "Ends the fight, for its casualties and the dock's bill; goes on with it."),
    ("val repair 2 6", "Afterward: two watches at sea, with a party of six."),
    (
        "add vigilant orange Regent",
        "Another ship. Also “val rename Valor”, “val orange” and “val remove”.",
    ),
    ("scenario duel", "A new fight with a scenario's ships and rules."),
    ("rules", "Another rule set, for the whole fight."),
    ("name Cape Wrath", "Names the fight and its file."),
    ("open, new", "Another fight. This one is kept."),
    ("export", "The log, drills, or sheets with the damage ticked."),
];

/// With no page, it is for a fight that has no ships yet.
pub(super) fn show(ui: &mut Ui, page: Option<Page>, desk: &mut Desk, library: &Library) {
    let typed = Page::of(&desk.line).map_or("", |(_, rest)| rest);
    let wanted = typed.split_whitespace().next().unwrap_or_default().to_lowercase();
    let fits = |id: &str| id.to_lowercase().contains(&wanted);
    let chosen = match page {
        None => {
            ui.label(theme::title("A fight on your table", 26.0));
            ui.label(theme::small(
                "You move the ships and roll to hit. The referee keeps their damage, and asks for each die when the rules call for it.",
            ));
            ui.add_space(6.0);
            let (mut scenario, mut ship) = (None, None);
            theme::columns::<2>(ui, 16.0, |[left, right]| {
                scenario = scenarios(left, library, fits);
                ship = classes(right, library, fits, desk);
            });
            // One ship is seldom all, so the list stays up.
            ship.is_some().then(|| desk.start_line(Page::Add.line()));
            scenario.or(ship)
        }
        Some(Page::Add) => classes(ui, library, fits, desk),
        Some(Page::Scenario) => scenarios(ui, library, fits),
        Some(Page::Rules) => {
            let rows = library.rule_sets().iter().filter(|it| fits(&it.id)).map(|entry| {
                let about = format!("rules {} · {}", entry.id, entry.rules.description);
                let command = Command::Rules(entry.rules.clone());
                (entry.rules.title().into(), one_line(&about), DeskRequest::Obey(command))
            });
            list(ui, "Rule sets", rows.collect())
        }
        Some(Page::Open) => {
            let kept = desk.fights.iter().filter(|path| fits(&stem(path))).map(|path| {
                (stem(path), path.display().to_string(), DeskRequest::Open(path.clone()))
            });
            let about = "From a scenario, or with ships picked by hand. This one is kept.";
            let new = ("New fight".into(), about.into(), DeskRequest::New);
            list(ui, "Fights, the latest first", [new].into_iter().chain(kept).collect())
        }
        Some(Page::Export) => {
            let rows = Export::ALL.into_iter().filter(|it| fits(it.word())).map(|export| {
                let (name, about) = export.about();
                (
                    name.into(),
                    format!("{about} · export {}", export.word()),
                    DeskRequest::Export(export),
                )
            });
            list(ui, "Export", rows.collect())
        }
        Some(Page::Help) => return how_to(ui),
    };
    if let Some(request) = chosen {
        if Page::of(&desk.line).is_some_and(|(page, _)| page != Page::Add) {
            desk.start_line("");
        }
        desk.ask(request, library);
    }
}

/// Each row is a name, a line about it, and what a click asks for.
fn list(
    ui: &mut Ui,
    heading: &str,
    rows: Vec<(String, String, DeskRequest)>,
) -> Option<DeskRequest> {
    theme::heading(ui, heading);
    let mut chosen = None;
    let area = ScrollArea::vertical().id_salt(heading).auto_shrink(false);
    area.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, shown| {
        for (name, about, request) in &rows[shown] {
            let tile = theme::tile(ui, name, ROW_HEIGHT, false, |ui| {
                ui.label(theme::bold(name));
                ui.label(theme::small(about));
            });
            chosen = chosen.take().or(tile.clicked().then(|| request.clone()));
        }
    });
    chosen
}

fn scenarios(ui: &mut Ui, library: &Library, fits: impl Fn(&str) -> bool) -> Option<DeskRequest> {
    let mut entries: Vec<_> = library.scenarios().iter().filter(|it| fits(&it.id)).collect();
    entries.sort_by_key(|entry| entry.tutorial);
    let rows = entries.into_iter().map(|entry| {
        let ships = count(entry.setup.units.len(), "ship", "ships");
        let about = format!("{ships} · scenario {}", entry.id);
        (entry.setup.name.clone(), about, DeskRequest::Scenario(entry.setup.clone()))
    });
    list(ui, "From a scenario", rows.collect())
}

fn classes(
    ui: &mut Ui,
    library: &Library,
    fits: impl Fn(&str) -> bool,
    desk: &Desk,
) -> Option<DeskRequest> {
    theme::heading(ui, "Pick ships by hand");
    let entries: Vec<_> = library.classes().iter().filter(|it| fits(&it.id)).collect();
    let mut chosen = None;
    let area = ScrollArea::vertical().id_salt("classes").auto_shrink(false);
    area.show_rows(ui, ROW_HEIGHT, entries.len(), |ui, shown| {
        for entry in &entries[shown] {
            let side = ui.push_id(&entry.id, |ui| class_row(ui, entry)).inner;
            let line = side.map(|side| format!("add {} {side}", entry.id));
            chosen =
                chosen.take().or(line.and_then(|it| desk.referee.read(&it, None, library).ok()));
        }
    });
    chosen.map(DeskRequest::Obey)
}

fn class_row(ui: &mut Ui, ClassEntry { id, class, .. }: &ClassEntry) -> Option<Side> {
    let (size, mut chosen) = (vec2(ui.available_width(), ROW_HEIGHT), None);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_height(ROW_HEIGHT);
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 8.0);
        for side in Side::BOTH.into_iter().rev() {
            let button = theme::button(RichText::new(format!("+ {side}")).color(self::side(side)));
            chosen = chosen.or(ui.add(button).clicked().then_some(side));
        }
        let (rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        let (frame, text) = rect.split_left_right_at_x(rect.left() + 72.0);
        theme::portrait(
            ui.painter(),
            frame.shrink2(vec2(4.0, 8.0)),
            class,
            Side::Blue,
            Color32::WHITE,
        );
        let role = if class.role.is_empty() { kind_name(class.kind) } else { &class.role };
        let name = theme::line(ui, &class.name, theme::semibold(13.5), TEXT, text.width() - 8.0);
        let about = format!("{role} · add {id}");
        let about = theme::line(ui, about, theme::sans(12.0), MUTED, text.width() - 8.0);
        ui.painter().galley(text.min + vec2(6.0, 6.0), name, TEXT);
        ui.painter().galley(text.min + vec2(6.0, 24.0), about, MUTED);
    });
    chosen
}

fn how_to(ui: &mut Ui) {
    theme::heading(ui, "All that can be typed");
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Grid::new("how to").spacing([18.0, 8.0]).show(ui, |ui| {
            for (line, meaning) in HOW_TO {
                ui.label(theme::bold(line).size(13.0).color(BRASS));
                ui.label(RichText::new(meaning).size(13.0));
                ui.end_row();
            }
        });
    });
}
