//! The ship as it would stand after a move, with what it would deal and take there.

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Shape, Stroke, vec2};
use ironwake_rules::{
    Expected, Finish, Hit, Modifier, Phase, PointOfSail, Pose, STEERAGE_WAY, Ship, ShipId, Threat,
    View, Weighs,
    wording::{count, listed},
};

use super::{
    reach,
    tags::{Leash, Tags},
    tracks,
};
use crate::{
    battle::{
        hud::{
            choices::{Choice, Choices, Way},
            prospect::{self, Prospect},
        },
        world::Pen,
    },
    ui::{
        grid,
        theme::{self, Veil, palette},
    },
};

/// In a fleet action, more lines and tags than this would say less.
const MOST_SHOWN: usize = 4;
/// Between a card's edge and its words.
const PADDING: bevy_egui::egui::Vec2 = vec2(11.0, 7.0);
const WIDEST_WORDS: f32 = 250.0;

/// A line of a card: what it is about, and what there is to say.
type CardLine = (&'static str, String, Color32);

pub(super) fn paint(
    pen: &Pen,
    tags: &mut Tags,
    view: &View,
    choices: &Choices,
    choice: Choice,
    prospect: &Prospect,
) {
    let (ship, at) = (choices.ship, grid::center(choice.pose.hex));
    prospect.field.paint(pen, view, palette::MUTED, 0.05);
    pen.tint(prospect.smoke.iter().map(|&hex| (hex, palette::TEXT.veiled(0.3))));
    let note = paint_way(pen, tags, view, choices, choice);
    paint_threat(pen, tags, view, at, &prospect.threat);
    if let Some((target, ..)) = prospect.salvos.first() {
        let line = between(at, grid::center(view.ship(*target).position.hex));
        pen.line(line, Stroke::new(1.8, palette::BRASS));
        tags.spare_line(line);
    }
    prospect.towed.into_iter().for_each(|(towed, pose)| paint_ghost(pen, view, towed, pose, 0.5));
    paint_ghost(pen, view, ship.id, choice.pose, 0.85);
    tags.keep_clear(tags.square(at, 1.5));

    let mut rows = Vec::new();
    if let Some(after) = &prospect.ship {
        rows.extend(view.class(ship.id).is_armed().then(|| dealt(view, prospect)));
        rows.extend(taken(view, after, &prospect.threat));
        rows.extend(
            prospect.is_in_next_leg.then(|| {
                ("Torpedoes", "run through here the round after".to_owned(), palette::BRASS)
            }),
        );
        let mut attacks = prospect.salvos.iter().flat_map(|(_, attacks, _)| attacks);
        if attacks.any(|attack| attack.modifiers[Modifier::NoWay].0 > 0) {
            let words = format!("It rolls, and aims badly, unless it sails {STEERAGE_WAY} hexes");
            rows.push(("", words, palette::BRASS));
        }
        if after.activity.hidden_since.is_some() {
            rows.push(("", "Unseen, as the enemy stands now".to_owned(), palette::GOOD));
        }
    }
    rows.extend(note.map(|(words, color)| ("", words, color)));
    card(pen, tags, at, rows);

    for (enemy, attacks, _) in prospect.salvos.iter().take(MOST_SHOWN) {
        let enemy = view.ship(*enemy);
        let mut words = prospect::tag(attacks) + if will_move(view, enemy) { " ?" } else { "" };
        let is_beside = |it: &Ship| it.id != enemy.id && it.position.range_to(&enemy.position) <= 1;
        if view.fleet(enemy.side).any(is_beside) {
            words = format!("{}: {words}", view.name(enemy.id));
        }
        tags.tag([grid::center(enemy.position.hex)], Leash::LONG, words, palette::BRASS);
    }
    if let Some(after) = prospect.ship.as_ref().filter(|_| reach::has_submarine_foe(view, ship)) {
        reach::paint_lookout(pen, tags, view, after);
    }
}

/// In the Fire phase: who could fire on a ship, which is what it would brace against.
pub(super) fn paint_exposure(
    pen: &Pen,
    tags: &mut Tags,
    view: &View,
    ship: &Ship,
    threat: &Threat,
) {
    let (at, expected) = (grid::center(ship.position.hex), threat.settled());
    paint_threat(pen, tags, view, at, threat);
    if !expected.is_nothing() {
        let raked = if expected.raking { ", raked" } else { "" };
        let words = format!("Could take {}{raked}", amount(view, ship.id, expected));
        tags.tag([at], Leash::LONG, words, palette::BAD);
    }
}

fn paint_ghost(pen: &Pen, view: &View, id: ShipId, pose: Pose, opacity: f32) {
    let (center, angle) = (pen.camera.project_hex(pose.hex), -grid::heading(pose.facing));
    let (side, tint) = (view.ship(id).side, Color32::WHITE.veiled(opacity));
    theme::paint_ship(pen.painter, view.class(id), side, center, pen.camera.zoom(), angle, tint);
}

/// A course that is plotted in the Fire phase is run before any enemy's next move.
fn will_move(view: &View, enemy: &Ship) -> bool {
    enemy.awaits_move() || (view.turn().phase == Phase::Fire && enemy.condition.speed > 0)
}

/// Off to one side, so that fire and its reply make two lines.
fn between(from: Vec2, to: Vec2) -> [Vec2; 2] {
    let heading = (to - from).normalize_or_zero();
    [from + 0.5 * heading, to - 0.5 * heading].map(|end| end + 0.07 * heading.perp())
}

fn paint_threat(pen: &Pen, tags: &mut Tags, view: &View, at: Vec2, threat: &Threat) {
    for salvo in threat.salvos.iter().take(MOST_SHOWN) {
        let (now, then) = (view.ship(salvo.from).position.hex, salvo.pose.hex);
        let color = palette::BAD.veiled(if salvo.is_pending { 0.6 } else { 1.0 });
        let [from, to] = between(grid::center(then), at);
        pen.dashes([from, to], Stroke::new(if salvo.is_pending { 1.2 } else { 1.8 }, color));
        tags.spare_line([from, to]);
        pen.arrowhead(to, (to - from).normalize_or_zero(), 0.1, color);
        if now != then {
            // A shadow of the enemy, where it would do the most harm.
            paint_ghost(pen, view, salvo.from, salvo.pose, 0.3);
            pen.broken_border([then].into_iter(), |_| false, 3, Stroke::new(1.2, color));
            tags.keep_clear(tags.square(grid::center(then), 0.9));
        }
    }
}

/// In damage, unless its model goes by hits alone.
fn amount(view: &View, target: ShipId, expected: Expected) -> String {
    let tenths = (expected.hundredths_of_hits().saturating_add(5) / 10).max(1);
    match view.class(target).table.spec().weighs {
        Weighs::Damage => format!("about {} damage", expected.damage().0.max(1)),
        _ => format!("about {}.{} hits", tenths / 10, tenths % 10),
    }
}

fn dealt(view: &View, prospect: &Prospect) -> CardLine {
    let Some(&(target, ref attacks, expected)) = prospect.salvos.first() else {
        return ("You deal", "nothing".to_owned(), palette::MUTED);
    };
    let name = view.name(target);
    let mut words = match expected.is_nothing() {
        true => format!("torpedoes at {name}, for next round"),
        false => format!("{} to {name}", amount(view, target, expected)),
    };
    let asides = [
        (expected.raking, ", raking"),
        (!expected.is_nothing() && attacks.iter().any(|it| it.runs), ", and torpedoes"),
        (will_move(view, view.ship(target)), ", if it stays"),
    ];
    words.extend(asides.into_iter().filter_map(|(is_so, aside)| is_so.then_some(aside)));
    ("You deal", words, palette::BRASS)
}

fn taken(view: &View, ship: &Ship, threat: &Threat) -> Vec<CardLine> {
    let harm = |expected: Expected| {
        let raked = match expected.raking {
            true => ", raked",
            false if view.draws_water(ship) => ", not raked",
            false => "",
        };
        format!("{}{raked}", amount(view, ship.id, expected))
    };
    let pending = threat.salvos.iter().filter(|salvo| salvo.is_pending);
    let mut movers: Vec<String> = pending.map(|it| view.name(it.from).to_owned()).collect();
    if movers.len() > 3 {
        let more = movers.split_off(2).len();
        movers.push(count(more, "other", "others"));
    }
    let mut rows = vec![match (threat.settled().is_nothing(), movers.is_empty()) {
        (true, true) => ("You take", "nothing".to_owned(), palette::GOOD),
        (true, false) => ("You take", "nothing so far".to_owned(), palette::MUTED),
        (false, _) => ("You take", harm(threat.settled()), palette::BAD),
    }];
    if !threat.torpedoes.is_nothing() {
        let words = match threat.torpedoes == threat.settled() {
            true => "all of that".to_owned(),
            false => format!("{} of that", amount(view, ship.id, threat.torpedoes)),
        };
        rows.push(("Torpedoes", words, palette::BAD));
    }
    if !movers.is_empty() {
        rows.push(("If caught", harm(threat.at_worst()), palette::BAD));
        let verb = if movers.len() == 1 { "has" } else { "have" };
        rows.push(("", format!("{} {verb} yet to move", listed(&movers)), palette::MUTED));
    }
    if view.fleet(ship.side.enemy()).any(|enemy| view.is_unseen(enemy)) {
        rows.push(("", "An unseen submarine is not counted".to_owned(), palette::MUTED));
    }
    rows
}

fn card(pen: &Pen, tags: &mut Tags, subject: Vec2, rows: Vec<CardLine>) {
    let set = |(topic, words, color): CardLine| {
        let (font, widest) = match topic {
            "" => (theme::sans(12.0), 1.3 * WIDEST_WORDS),
            _ => (theme::semibold(12.5), WIDEST_WORDS),
        };
        let topic = Some(topic).filter(|it| !it.is_empty()).map(|it| tags.set(it, palette::MUTED));
        (topic, pen.painter.layout(words, font, color, widest))
    };
    let rows: Vec<_> = rows.into_iter().map(set).collect();
    let topics = rows.iter().filter_map(|(topic, _)| topic.as_ref());
    let indent = topics.map(|topic| topic.size().x + 10.0).fold(0.0, f32::max);
    let (mut size, mut texts) = (vec2(0.0, 0.0), Vec::new());
    for (topic, words) in rows {
        let at = vec2(if topic.is_some() { indent } else { 0.0 }, size.y);
        size = size.max(at + words.size() + vec2(0.0, 2.0));
        texts.extend(topic.map(|it| (vec2(0.0, at.y), it)).into_iter().chain([(at, words)]));
    }
    let leash = Leash { least: 0.8, most: 0.8 + 300.0 / pen.camera.zoom() };
    let room = tags.find_room(subject, size + 2.0 * PADDING, leash);
    if let Some(rect) = room.filter(|_| !texts.is_empty()) {
        let text = |(at, galley)| Shape::galley(rect.min + PADDING + at, galley, palette::TEXT);
        tags.put(subject, rect, palette::LINE, texts.into_iter().map(text).collect());
    }
}

/// Paints the way there, and gives anything else that there is to say about it.
fn paint_way(
    pen: &Pen,
    tags: &mut Tags,
    view: &View,
    choices: &Choices,
    choice: Choice,
) -> Option<(String, Color32)> {
    let (ship, class) = (choices.ship, view.class(choices.ship.id));
    let (to, finish) = match choice.way {
        Way::Burn(burn) => {
            let flight = view.flight(ship, burn.thrust);
            tracks::paint_track(pen, tags, view.map(), ship.position.hex, flight);
            return Some(tracks::verdict(view.map(), flight));
        }
        Way::Sail(to, finish) => (to, finish),
    };
    let poses = view.trace(ship, &choices.course(to, finish));
    let mut path: Vec<Vec2> = poses.iter().map(|pose| grid::center(pose.hex)).collect();
    path.dedup();
    pen.dashes(path, Stroke::new(2.5, palette::BRASS));
    let is_in_irons = |wind| PointOfSail::of(choice.pose.facing, wind) == PointOfSail::InIrons;
    let (wind, coming) = (view.wind(), view.map_state().coming_wind);
    Some(match finish {
        _ if !view.map().contains(choice.pose.hex) => {
            let is_last = view.fleet(ship.side).all(|it| it.id == ship.id || !it.is_in_play());
            let cost = if is_last { "it is your last ship" } else { "it counts as half lost" };
            (format!("Leaves the battle for good: {cost}"), palette::BAD)
        }
        Finish::Ram(target) => {
            let (dealt, taken) = Hit::ram_damage(class, view.class(target), to.hexes);
            (format!("Rams for {dealt} and takes {taken}"), palette::BAD)
        }
        _ if to.shoals > 0 => {
            let risk = 100 - ship.condition.mnv_odds().percent();
            let shoals = count(to.shoals, "hex", "hexes");
            (format!("{shoals} of shoal: {risk}% to ground on each"), palette::BRASS)
        }
        // Its next move is made in next round's wind.
        _ if class.is_under_sail() && coming.or(wind).is_some_and(is_in_irons) => {
            let wind = if coming.is_some() { "the coming wind" } else { "wind" };
            (format!("Head to {wind}: its next move can only turn"), palette::BRASS)
        }
        _ => return None,
    })
}
