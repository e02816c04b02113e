//! The one list of damage models. Each is a folder here, and a line below.

pub mod deterioration;
pub mod failures;
mod list;
pub mod locations;
pub mod system;
#[cfg(feature = "toy-model")]
mod toy;
pub mod tracks;
pub mod vehicle;
pub mod wounds;

list::models! {
    failures: Failures => failures::FailureDegrees,
    vehicle: Vehicle => vehicle::VehicleFailures,
    wounds: Wounds => wounds::VitalWounds,
    deterioration: Deterioration => deterioration::Deterioration,
    locations: Locations => locations::HitLocations,
    #[cfg(feature = "toy-model")]
    toy: Toy => toy::Planks,
    ;
    system: System => system::SystemDamage,
}
