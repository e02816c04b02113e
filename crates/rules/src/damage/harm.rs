//! All that a ship has suffered. This is the one place that lists the damage models.

use bevy_ecs::{prelude::*, query::QueryData};
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{
    Crew, Deterioration, FailureDegrees, HitLocations, Leaks, Model, VehicleFailures, VitalWounds,
};
use crate::{Class, Damage, DamageTable, Track};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DamageTotal(pub Damage);

impl DamageTotal {
    /// How many multiples of the failure factor `damage` more would meet or pass.
    pub(super) fn degrees_from(self, damage: Damage, factor: u32) -> u64 {
        (self.0 + damage).0 / u64::from(factor) - self.0.0 / u64::from(factor)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harm {
    pub total: DamageTotal,
    pub crew: Crew,
    pub leaks: Option<Leaks>,
    pub model: ModelState,
}

impl Harm {
    pub fn fresh(class: &Class) -> Self {
        Self {
            total: DamageTotal::default(),
            crew: Crew::fit(&class.crew),
            leaks: class.can_leak().then(Leaks::default),
            model: ModelState::fresh(class),
        }
    }

    /// Whether a ship of this class could have suffered it. Only a damaged file holds any other.
    pub fn fits(&self, class: &Class) -> bool {
        let within = |degrees: &EnumMap<Track, u32>| {
            degrees.iter().all(|(track, &degree)| degree <= track.max_degree())
        };
        self.leaks.is_some() == class.can_leak()
            && match (&self.model, class.table) {
                (ModelState::Failures(it), DamageTable::Failures(_)) => {
                    it.table.factor > 0 && within(&it.degrees)
                }
                (ModelState::Vehicle(it), DamageTable::Vehicle(_)) => {
                    it.table.factor > 0 && within(&it.degrees)
                }
                (ModelState::Wounds(it), DamageTable::Wounds(_)) => it.table.hp > 0,
                (ModelState::Deterioration(_), DamageTable::Deterioration(_)) => true,
                (ModelState::Locations(it), DamageTable::Locations(_)) => {
                    it.stats.iter().all(|(stat, &now)| now <= it.original[stat])
                }
                _ => false,
            }
    }
}

#[derive(QueryData)]
pub(crate) struct HarmParts {
    total: &'static DamageTotal,
    pub(super) crew: &'static Crew,
    pub(super) leaks: Option<&'static Leaks>,
    pub(super) models: ModelsReadOnly,
}

impl HarmPartsItem<'_, '_> {
    pub(crate) fn copy(&self) -> Harm {
        let model = self.models.copy().expect("`Harm::spawn` gives every ship a damage model");
        Harm { total: *self.total, crew: *self.crew, leaks: self.leaks.copied(), model }
    }
}

/// Each line pairs a class's damage table with the component that follows its rules.
macro_rules! models {
    ($($field:ident: $table:ident => $component:ident,)*) => {
        /// A copy of whichever damage model a ship carries.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum ModelState {
            $($table($component),)*
        }

        impl ModelState {
            fn fresh(class: &Class) -> Self {
                match class.table {
                    $(DamageTable::$table(table) => Self::$table($component::fresh(table, class)),)*
                }
            }

            pub(crate) fn rules(&self) -> &dyn Model {
                match self {
                    $(Self::$table(model) => model,)*
                }
            }
        }

        impl Harm {
            pub(crate) fn spawn(self, world: &mut World, rest: impl Bundle) -> Entity {
                let rest = (rest, self.total, self.crew);
                match (self.model, self.leaks) {
                    $((ModelState::$table(model), None) => world.spawn((rest, model)).id(),)*
                    $((ModelState::$table(model), Some(leaks)) => {
                        world.spawn((rest, model, leaks)).id()
                    })*
                }
            }
        }

        #[derive(QueryData)]
        #[query_data(mutable)]
        pub(crate) struct Models {
            $($field: Option<&'static mut $component>,)*
        }

        impl ModelsItem<'_, '_> {
            pub(super) fn get_mut(&mut self) -> Option<&mut dyn Model> {
                None$(.or(self.$field.as_deref_mut().map(|model| model as &mut dyn Model)))*
            }
        }

        impl ModelsReadOnlyItem<'_, '_> {
            pub(super) fn get(&self) -> Option<&dyn Model> {
                None$(.or(self.$field.map(|model| model as &dyn Model)))*
            }

            fn copy(&self) -> Option<ModelState> {
                None$(.or_else(|| self.$field.cloned().map(ModelState::$table)))*
            }
        }

        pub(super) type HarmChanged = Or<(Changed<Crew>, Changed<Leaks>, $(Changed<$component>,)*)>;
    };
}

models! {
    failures: Failures => FailureDegrees,
    vehicle: Vehicle => VehicleFailures,
    wounds: Wounds => VitalWounds,
    deterioration: Deterioration => Deterioration,
    locations: Locations => HitLocations,
}
