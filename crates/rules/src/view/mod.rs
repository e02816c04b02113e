//! A battle as one viewer knows it, and all that can be worked out from that.

mod attack;
mod boarding;
mod check;
mod course;
mod flight;
mod flooding;
mod helm;
mod knowledge;
mod line_of_fire;
mod reach;
mod refusal;
mod score;
mod special_orders;
mod threat;
mod torpedoes;

pub use attack::{Attack, Chance, Modifier, POINT_BLANK, STEERAGE_WAY, Skill, wind_hindrance};
pub use boarding::Boarding;
pub use flight::{Flight, FlightEnd, longest_burn};
pub use flooding::WaterForecast;
pub use helm::{Helm, PointOfSail};
pub use knowledge::View;
pub use reach::{Destination, Reach};
pub use refusal::Refusal;
pub(crate) use score::{goal_progress, score, weapons_left};
pub use threat::{Expected, Foes, MoveEnd, Salvo, Threat};
