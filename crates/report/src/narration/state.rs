//! How a ship stands, in a word or two.

use ironwake_rules::{Evasion, Layer, Ship, SpecialOrder, Status, Track, View};
use strum::VariantArray;

use super::{names::status_name, orders::order_words};

/// The worst thing that is wrong with a ship, if that changes what it can do.
pub fn plight(view: &View, ship: &Ship) -> Option<&'static str> {
    let (class, now) = (view.class(ship.id), &ship.condition);
    let is_silenced = class.is_armed() && !now.can_fire;
    // A fort was never meant to move, but a hulk wants a tow.
    let is_stopped = now.speed == 0 && (class.speed > 0 || class.kind.floats());
    Some(match ship.outlook.swamped_in {
        _ if ship.status() != Status::Active => status_name(ship.status()),
        _ if ship.outlook.doomed => "Doomed",
        Some(..=1) => "About to swamp",
        _ if is_stopped && is_silenced => "Cannot move or fire",
        _ if is_stopped && view.map().is_orbit() => "Cannot burn",
        _ if is_stopped => "Cannot move",
        _ if is_silenced && now.out_of_ammo => "Out of ammunition",
        _ if is_silenced => "Cannot fire",
        _ if ship.activity.grappled > 0 => "Grappled",
        Some(_) => "Flooding",
        None if ship.outlook.fading => "Coming apart",
        None => return None,
    })
}

/// Its [`plight`], or else how worn it is.
pub fn state_words(view: &View, ship: &Ship) -> String {
    let (speed, unharmed) = (ship.condition.speed, view.class(ship.id).speed);
    match (plight(view, ship), ship.activity.hidden_since, ship.outlook.wear) {
        (_, Some(round), _) if view.is_unseen(ship) => {
            return format!("Seen in round {}", round.0.max(1));
        }
        (Some(plight), ..) => plight,
        (_, Some(_), _) => "Submerged, unseen",
        _ if ship.position.layer == Layer::Submerged => "Submerged, seen",
        (.., 70..) => "Nearly done for",
        _ if speed < unharmed && !view.map().is_orbit() => {
            return format!("Speed {speed} of {unharmed}");
        }
        (.., 35..) => "Badly hurt",
        (.., 0) if ship.outlook.can_bail => "Leaking",
        (.., 0) if ship.harm.model.marks() == 0 && ship.harm.total.0.0 == 0 => "Unharmed",
        _ => "Lightly hurt",
    }
    .into()
}

/// Its special order this round, as far as the viewer knows, and how that has turned out.
pub fn order_in_hand(view: &View, ship: &Ship) -> Option<String> {
    Some(match view.special(ship)? {
        SpecialOrder::JuryRig(part) if ship.harm.crew.rigs.has(part) => "Jury rig holds".into(),
        SpecialOrder::JuryRig(_) => "Jury rig not holding".into(),
        SpecialOrder::Evade if ship.activity.evasion == Evasion::Failed => "Failed to evade".into(),
        order => order_words(view, ship, order, None).name,
    })
}

/// The names of its parts that are jury-rigged.
pub fn rigged_parts(view: &View, ship: &Ship) -> Vec<&'static str> {
    let rigged = Track::VARIANTS.iter().copied().filter(|&part| ship.harm.crew.rigs.has(part));
    rigged.map(|part| ship.harm.model.part_name(part, &view.info(ship))).collect()
}
