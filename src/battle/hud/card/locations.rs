//! The stats that hits wear down, and the named hands.

use bevy_egui::egui::{RichText, Stroke, Ui, vec2};
use ironwake_report::narration::{hand_name, injury_name, location_name, stat_name};
use ironwake_rules::{HitLocations, Location, Post, Stat};

use super::parts::{GAUGE_MIDDLE, gauge, line, section};
use crate::ui::theme::{self, palette};

pub(super) fn show(ui: &mut Ui, ship_name: &str, state: &HitLocations) {
    ui.add_space(3.0);
    for (stat, _) in Stat::VITAL {
        let (now, original) = (state.stats[stat], state.original[stat]);
        let color =
            if 2 * now <= original + 2 && now < original { palette::BAD } else { palette::GOOD };
        let response = gauge(ui, stat_name(stat), now, original, color);
        let half = response.rect.left_center() + vec2(GAUGE_MIDDLE, 0.0);
        ui.painter().vline(half.x, half.y - 7.0..=half.y + 7.0, Stroke::new(1.5, palette::TEXT));
        response.on_hover_text(format!(
            "{} At {} or less it is dead in the water.",
            rule(stat),
            original / 2
        ));
    }
    let others = [
        Stat::Batteries,
        Stat::Armor,
        Stat::Reliability,
        Stat::Sensors,
        Stat::Comms,
        Stat::Security,
    ];
    for pair in others.chunks(2) {
        theme::columns::<2>(ui, 22.0, |columns| {
            for (ui, &stat) in columns.iter_mut().zip(pair) {
                let (now, original) = (state.stats[stat], state.original[stat]);
                let (value, color) = if now < original {
                    (format!("{now} of {original}"), palette::BAD)
                } else {
                    (now.to_string(), palette::MUTED)
                };
                line(ui, stat_name(stat), &value, color).1.on_hover_text(rule(stat));
            }
        });
    }
    let struck = |(location, &hits): (Location, &u32)| {
        (hits > 0).then(|| format!("{} {hits}", location_name(location)))
    };
    let struck: Vec<String> = state.hits.iter().filter_map(struck).collect();
    if !struck.is_empty() {
        ui.label(theme::small(format!("Hits: {}", struck.join(", "))).color(palette::BRASS))
            .on_hover_text(
                "The second hit on a location takes 2 off a stat, the third 3, and so on.",
            );
    }
    if state.hands > 0 {
        section(ui, "Hands");
        hands(ui, ship_name, state);
    }
}

fn hands(ui: &mut Ui, ship_name: &str, state: &HitLocations) {
    ui.spacing_mut().interact_size.y = 14.0;
    for hand in 0..state.hands {
        let (post, injury) = (Post::of(hand), state.injury(hand));
        let bonus = match post {
            Post::Gunner => "+1 to hit",
            Post::Pilot => "+1 MNV",
            Post::Engineer => "+1 speed",
            Post::Marine => "+1 security",
        };
        let value = injury.map_or(theme::small(bonus), |injury| {
            theme::small(injury_name(injury)).color(palette::BAD)
        });
        theme::row(ui, RichText::new(hand_name(ship_name, hand)).size(12.0), value).on_hover_text(
            format!("{bonus} while any {} is fit.", post.to_string().to_lowercase()),
        );
    }
}

fn rule(stat: Stat) -> &'static str {
    match stat {
        Stat::Speed => "A third of this, rounded up, is its longest burn.",
        Stat::Mnv => "It evades on this, and turns 60° for each 3.",
        Stat::Offense => "The strength of its shots.",
        Stat::Batteries => "How many shots it fires.",
        Stat::Armor => "A shot wounds on a d6 of 4 or more, plus this, less its strength.",
        Stat::Reliability => {
            "A d6 at or under this saves a location from all but a critical's harm."
        }
        Stat::Sensors => "Each 3 take 1 off the Hindrance of long range.",
        Stat::Comms => "Two ships with 3 or more hit one target 1 more easily.",
        Stat::Security => "A d6 at or under this repels boarders.",
    }
}
