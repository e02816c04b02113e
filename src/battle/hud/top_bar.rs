//! Along the top: the round and who moves last, each side's goals, the wind, and the menu.

use bevy_egui::egui::{Align2, Key, Rect, Sense, TextFormat, Ui, pos2, text::LayoutJob, vec2};
use ironwake_rules::{Facing, Phase, Side, View, Viewer};

use super::{
    goals,
    intent::Intent,
    opened::{Drawer, Opened},
    places::JOINT,
    scene::Scene,
};
use crate::{
    state::Dialog,
    ui::{
        grid, rule_sets,
        theme::{self, GAP, palette},
    },
};

const HEIGHT: f32 = 42.0;
const MARGIN: f32 = 11.0;
/// From a panel's top to the middle of each of its two lines.
const LINES: [f32; 2] = [13.0, 29.0];
const WIDEST_NAME: f32 = 220.0;
const ROUND_WIDTH: f32 = 196.0;
const WIND_WIDTH: f32 = 116.0;
const MENU_WIDTH: f32 = 60.0;

/// Returns the room below it.
pub(super) fn show(ui: &Ui, scene: &Scene, opened: &mut Opened, intents: &mut Vec<Intent>) -> Rect {
    let (view, room) = (scene.view, ui.max_rect().shrink(GAP));
    let title = title(ui, room, view);

    let menu = Align2::RIGHT_TOP.align_size_within_rect(vec2(MENU_WIDTH, HEIGHT), room);
    let wind = view.wind().map(|from| {
        (from, menu.with_max_x(menu.left() - JOINT).with_min_x(menu.left() - JOINT - WIND_WIDTH))
    });
    let right = wind.map_or(menu, |(_, place)| place).left() - JOINT;
    let between = menu.with_min_x(title.right() + GAP).with_max_x(right);
    let goals = goals::show(ui, between, view, opened.drawer == Some(Drawer::Goals));
    if goals.clicked() || scene.tapped(ui.ctx(), Key::G) {
        opened.toggle_drawer(Drawer::Goals);
    }
    if let Some((from, place)) = wind {
        show_wind(ui, place, from, view.map_state().coming_wind);
    }
    if theme::plate_button(ui, "Menu", menu, false).clicked() {
        intents.push(Intent::Open(Dialog::Menu));
    }
    ui.painter().text(
        menu.center(),
        Align2::CENTER_CENTER,
        "Menu",
        theme::sans(13.5),
        palette::TEXT,
    );
    room.with_min_y(goals.rect.bottom() + JOINT)
}

fn title(ui: &Ui, room: Rect, view: &View) -> Rect {
    let (painter, turn) = (ui.painter(), view.turn());
    let house_rules = (!view.rules().is_standard()).then(|| {
        theme::line(ui, view.rules().title(), theme::semibold(10.5), palette::BRASS, WIDEST_NAME)
    });
    let font = theme::serif(if house_rules.is_some() { 17.0 } else { 22.0 });
    let name = theme::line(ui, &view.setup().name, font, palette::TEXT, WIDEST_NAME);
    let under = house_rules.as_ref().map_or(vec2(0.0, 0.0), |line| line.size());
    let round = painter.layout_job(round_and_phase(view));
    let left = room.left() + name.size().x.max(under.x) + 2.5 * MARGIN;
    let right = left + round.size().x.max(ROUND_WIDTH - MARGIN) + MARGIN;
    let plate = Rect::from_min_max(room.min, pos2(right, room.top() + HEIGHT));
    theme::plate(ui, "title", plate);
    let corner = plate.left_center() + vec2(MARGIN, -(name.size().y + under.y) / 2.0);
    if let Some(line) = house_rules {
        let place = Rect::from_min_size(corner + vec2(0.0, name.size().y), under);
        painter.galley(place.min, line, palette::BRASS);
        ui.interact(place, ui.id().with("house rules"), Sense::hover())
            .on_hover_ui(|ui| rule_sets::about(ui, view.rules()));
    }
    painter.galley(corner, name, palette::TEXT);
    let [first, second] = LINES.map(|down| pos2(left, room.top() + down));
    painter.galley(first - vec2(0.0, round.size().y / 2.0), round, palette::TEXT);

    if turn.verdict.is_some() {
        return plate;
    }
    // The initiative alternates, and once the moves are made it is the next round's that matters.
    let is_settled = matches!(turn.phase, Phase::Fire | Phase::DamageControl | Phase::Resolve);
    let last = if is_settled { turn.initiative.enemy() } else { turn.initiative };
    let words =
        format!("{} last{}", who_moves(view, last), if is_settled { " next round" } else { "" });
    theme::paint_side_mark(painter, second + vec2(4.5, 0.0), 3.6, last);
    let words = theme::line(ui, words, theme::sans(12.0), palette::TEXT, right - left - 18.0);
    painter.galley(second + vec2(14.0, -words.size().y / 2.0), words, palette::TEXT);
    plate
}

fn who_moves(view: &View, side: Side) -> String {
    match view.viewer() {
        Viewer::Side(own) if own == side => "You move".into(),
        Viewer::Side(_) => "Enemy moves".into(),
        Viewer::Table | Viewer::Referee => format!("{} moves", view.setup().sides[side].name),
    }
}

/// Such as "Round 4 of 20  Move › Fire", with the phase in brass.
fn round_and_phase(view: &View) -> LayoutJob {
    let (turn, mut job) = (view.turn(), LayoutJob::default());
    let [before, now, after] = match turn.phase {
        Phase::Deploy => ["", "Deploy", " › Move"],
        Phase::Start | Phase::Move => ["", "Move", " › Fire"],
        Phase::Fire => ["Move › ", "Fire", ""],
        Phase::DamageControl => ["", "Damage control", ""],
        Phase::Resolve => ["Fire › ", "Resolve", ""],
        Phase::Over => ["", "Over", ""],
    };
    let muted = TextFormat::simple(theme::sans(12.0), palette::MUTED);
    let round = format!("Round {} of {}   {before}", turn.round.0.max(1), view.setup().round_limit);
    job.append(&round, 0.0, muted.clone());
    job.append(now, 0.0, TextFormat::simple(theme::semibold(12.0), palette::BRASS));
    job.append(after, 0.0, muted);
    job
}

fn show_wind(ui: &Ui, place: Rect, from: Facing, coming: Option<Facing>) {
    theme::plate(ui, "wind", place);
    let (painter, vane) = (ui.painter(), place.left_center() + vec2(16.0, 0.0));
    for (wind, color) in [(coming, palette::BRASS), (Some(from), palette::TEXT)] {
        let Some(way) = wind.map(|it| grid::center(it.ahead())) else { continue };
        painter.arrow(vane + vec2(way.x, -way.y) * 9.0, vec2(-way.x, way.y) * 18.0, (1.5, color));
    }
    let lines = [
        (format!("Wind from {from}"), palette::TEXT),
        coming.map_or(("steady".into(), palette::MUTED), |to| {
            (format!("veers to {to}"), palette::BRASS)
        }),
    ];
    for ((words, color), down) in lines.into_iter().zip(LINES) {
        let at = place.left_top() + vec2(31.0, down);
        painter.text(at, Align2::LEFT_CENTER, words, theme::sans(11.5), color);
    }
}
