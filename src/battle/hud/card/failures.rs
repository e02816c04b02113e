//! The failure tracks of a ship or a vehicle.

use bevy_egui::egui::{Rect, Sense, Ui, vec2};
use ironwake_report::narration::track_name;
use ironwake_rules::{
    Class, Damage, Department, FailureDegrees, Kind, Layer, Odds, Peril, Ship, Track,
    VehicleFailures,
};

use super::parts::{box_at, gauge, line, paint_box, section};
use crate::ui::theme::{self, palette};

/// The damage bar shows this many failures' worth at a time.
const MARKS: u64 = 6;
const SHIP_TRACKS: [Track; 4] = [Track::Hull, Track::Mobility, Track::Engineering, Track::Weaponry];

pub(super) fn of_ship(ui: &mut Ui, class: &Class, ship: &Ship, state: &FailureDegrees) {
    damage_bar(ui, ship.harm.total.0, state.table.factor);
    for track in SHIP_TRACKS {
        track_row(ui, class, ship, track, state.degrees[track], state.table.dcn);
    }
    section(ui, if class.can_leak() { "Crew and water" } else { "Crew" });
    let crew = &ship.harm.crew;
    for (department, name, rule) in [
        (
            Department::Engine,
            "Engine",
            "Mobility and Engineering failures from outside fire hit the engine crew.",
        ),
        (
            Department::Weapons,
            "Weapons",
            "Weaponry failures hit the gun crews. Each full quarter that is hit, bailing or patching is 1 Hindrance.",
        ),
    ] {
        if crew.mustered[department] > 0 {
            gauge(ui, name, crew.still_fit(department), crew.mustered[department], palette::GOOD)
                .on_hover_text(rule);
        }
    }
}

pub(super) fn of_vehicle(ui: &mut Ui, class: &Class, ship: &Ship, state: &VehicleFailures) {
    damage_bar(ui, ship.harm.total.0, state.table.factor);
    let control = (class.kind != Kind::Automount).then_some(Track::Control);
    for track in SHIP_TRACKS.into_iter().chain(control) {
        track_row(ui, class, ship, track, state.degrees[track], state.table.dcn);
    }
    ui.add_space(5.0);
    if state.table.occupants > 0 {
        gauge(ui, "Occupants", state.standing() as u32, state.table.occupants, palette::GOOD)
            .on_hover_text("A Control failure has an even chance of hurting each, for a quarter of the hit. With none standing it is disabled.");
    }
    if class.kind == Kind::Aircraft {
        gauge(ui, "Glide", state.energy, state.table.energy, palette::BLUE).on_hover_text(
            "Once immobilized it glides, at 5 a round. At 0 it rolls on MNV to land, or crashes.",
        );
    }
}

fn damage_bar(ui: &mut Ui, Damage(total): Damage, factor: u32) {
    let factor = u64::from(factor);
    let rule = format!(
        "Each {factor} damage is a degree of failure. Its effect bites at the end of the round."
    );
    ui.add_space(3.0);
    let next = theme::small(format!("{} more to the next failure", factor - total % factor));
    theme::row(ui, theme::bold(format!("Damage {total}")), next).on_hover_text(&rule);
    let (bar, response) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    response.on_hover_text(rule);
    let scrolled_off = (total / factor).saturating_sub(MARKS - 1) * factor;
    let (shown, width) =
        ((total - scrolled_off) as f32 / factor as f32, (bar.width() + 3.0) / MARKS as f32);
    for mark in (0..MARKS).map(|mark| mark as f32) {
        let segment =
            Rect::from_min_size(bar.min + vec2(mark * width, 0.0), vec2(width - 3.0, bar.height()));
        theme::meter(ui.painter(), segment, shown - mark, palette::BAD);
    }
    ui.add_space(3.0);
}

fn track_row(ui: &mut Ui, class: &Class, ship: &Ship, track: Track, degree: u32, dcn: u32) {
    let (now, name) = (&ship.condition, track_name(class.kind, track));
    let effect = match track {
        _ if degree == 0 => String::new(),
        Track::Hull if class.kind.is_vehicle() => String::new(),
        // A new degree bites only as the round ends.
        Track::Hull | Track::Control if now.mnv_hindrance.0 == 0 => String::new(),
        Track::Hull | Track::Control => format!("MNV −{}", now.mnv_hindrance),
        Track::Mobility | Track::Engineering => format!("Speed {}", now.speed),
        Track::Weaponry if degree == track.max_degree() => "Silenced".to_owned(),
        Track::Weaponry => format!("Attacks −{degree}"),
    };
    let peril = |degree| Peril::of(class.kind, ship.position.layer == Layer::Air, track, degree);
    let last = (1..track.max_degree())
        .find(|&it| peril(it) == Some(Peril::Destruction))
        .unwrap_or(track.max_degree());
    let (middle, response) = line(ui, name, &effect, palette::MUTED);
    for it in 1..=last {
        let sign = match peril(it) {
            None => "",
            Some(Peril::Save(_)) => "!",
            Some(Peril::Destruction) => "×",
        };
        paint_box(ui, box_at(middle, it - 1), it <= degree, sign);
    }
    response.on_hover_ui(|ui| {
        ui.label(theme::bold(format!("{name} {degree}")));
        ui.label(rule(class, track));
        for (it, peril) in (1..=last).filter_map(|it| Some((it, peril(it)?))) {
            ui.label(theme::small(match peril {
                Peril::Save(sides) => format!(
                    "! At {it}: destroyed unless a d{sides} rolls {dcn} or less ({}%)",
                    Odds::unhindered(sides, dcn).percent()
                ),
                Peril::Destruction => format!("× At {it}: destroyed"),
            }));
        }
        if let (Track::Hull, Some(leaks)) = (track, class.leaks) {
            ui.label(theme::small(format!(
                "Each degree from {} opens a leak.",
                leaks.from_hull_degree
            )));
        }
    });
}

fn rule(class: &Class, track: Track) -> &'static str {
    match track {
        Track::Hull if class.kind.is_vehicle() => {
            "No effect until it gives way. Failures past the end of another track come here."
        }
        Track::Hull => {
            "Hinders evading, dodging and crossing shoals. Failures past the end of another track come here."
        }
        Track::Mobility => {
            "Three quarters of its speed, then half, then none. With an engine failure as well, it stops."
        }
        Track::Engineering => {
            "Three quarters of its speed, then half, then disabled. With a Mobility failure as well, it stops."
        }
        Track::Weaponry => "Each degree is 1 Hindrance on its attacks. At 4 it cannot fire.",
        Track::Control => "Each degree is 1 Hindrance on MNV and attacks. At 3 it is disabled.",
    }
}
