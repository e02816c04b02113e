//! How the fight against the water stands, in a sentence.

use ironwake_rules::{Phase, Ship, View, Water, WaterForecast, wording::count};

pub fn water_words(view: &View, ship: &Ship, water: &WaterForecast) -> String {
    let (leaks, bailers) = (ship.harm.leaks.unwrap_or_default(), ship.harm.crew.bailers);
    let is_held = bailers.min(water.hands_free) >= water.bailers_to_hold;
    let state = match water.swamped_in {
        // The water may or may not have risen yet, so "this round" would mean nothing.
        Some(_) if matches!(view.turn().phase, Phase::Resolve | Phase::Over) => {
            return "Flooding".into();
        }
        Some(_) if water.hangs_on_patch => {
            format!(
                "Swamped this round unless the patch holds ({}%)",
                view.rules().leaks.patch_odds().percent()
            )
        }
        Some(..=1) => "Swamped this round".into(),
        Some(rounds) if water.leaks_due > 0 => format!("Swamped in {rounds} rounds or fewer"),
        Some(rounds) => format!("Swamped in {rounds} rounds"),
        None => match (leaks.open, leaks.water) {
            (0, _) if bailers == 0 => {
                return "The leaks are stopped, but there is water aboard".into();
            }
            (0, _) => return "The water is going down".into(),
            _ if is_held => return "The bailers are holding it".into(),
            (_, Water(0)) => "It may start to flood next round".into(),
            _ => "The bailers hold it for this round".into(),
        },
    };
    let due = match water.leaks_due {
        0 => String::new(),
        due => format!(", with the {} that its hits may open", count(due, "leak", "leaks")),
    };
    match water.bailers_to_hold.saturating_sub(bailers) {
        _ if water.bailers_to_hold > water.hands_free => {
            format!("{state}; it has too few hands to hold it{due}")
        }
        more => {
            format!("{state}; {} would hold it{due}", count(more, "more bailer", "more bailers"))
        }
    }
}
