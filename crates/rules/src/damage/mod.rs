//! The damage models, behind one trait, and the crew and the leaks that they share.

mod casualties;
mod crew;
mod fact;
mod harm;
mod leaks;
mod model;
pub mod models;
mod readouts;
mod repairs;
mod sheet;
mod ship_info;
mod table;
mod victim;

pub use casualties::{Casualties, officer_roll, roll_casualties};
pub use crew::{Crew, Department};
pub use fact::{Fact, Facts};
pub(crate) use harm::HarmParts;
pub use harm::{DamageTotal, Harm};
pub use leaks::Leaks;
pub(crate) use model::Deteriorates;
pub use model::{DamageModel, ModelSpec, NamedFailures, Weighs};
pub use models::{DamageTable, ModelState};
pub(crate) use models::{Models, ModelsReadOnly};
pub(crate) use readouts::gain_of_aiming;
pub use readouts::{AimPoint, Attempt, Gauge, Reading, Scars, Sign};
pub use repairs::{AMBUSH_ROUNDS, CrewRepairs, DockBill, Note, RepairId, RepairJob, SickBay};
pub use sheet::{SheetBox, SheetRow, SheetTable};
pub use ship_info::{LeaksTable, ShipInfo};
pub use table::TableStat;
pub(crate) use table::{MILLION, damage_table};
pub use victim::Victim;
