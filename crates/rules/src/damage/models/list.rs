//! Turns the list of models into the types that can hold any one of them.

/// Those after the semicolon take their rules from a file, so they have no usual table.
macro_rules! models {
    ($($(#[$only:meta])* $field:ident: $variant:ident => $model:ty,)*; $($written:tt)*) => {
        list::models!(@types $($(#[$only])* $field: $variant => $model,)* $($written)*);

        impl DamageTable {
            /// One of each built-in model, with its defaults, and middling values for the keys
            /// that have none.
            pub const ALL: &[Self] = &[$($(#[$only])* Self::$variant(<TableOf<$model>>::USUAL),)*];

            /// For a class whose damage does not matter, or is yet to be read.
            pub fn stand_in() -> Self {
                Self::ALL[0].clone()
            }
        }
    };
    (@types $($(#[$only:meta])* $field:ident: $variant:ident => $model:ty,)*) => {
        use std::ops::{Deref, DerefMut};

        use bevy_ecs::{prelude::*, query::QueryData};
        use serde::{Deserialize, Serialize};

        use $crate::damage::{DamageModel, ModelSpec, ShipInfo, TableStat};

        type TableOf<M> = <M as DamageModel>::Table;

        /// A class's damage model, with its numbers.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum DamageTable {
            $($(#[$only])* $variant(TableOf<$model>),)*
        }

        impl DamageTable {
            /// The table's name in a class file.
            pub fn name(&self) -> &'static str {
                match self { $($(#[$only])* Self::$variant(table) => table.name(),)* }
            }

            pub fn spec(&self) -> ModelSpec {
                match self { $($(#[$only])* Self::$variant(table) => <$model>::spec_for(table),)* }
            }

            pub fn suits(&self, kind: $crate::terms::Kind) -> bool {
                match self { $($(#[$only])* Self::$variant(table) => <$model>::suits(table, kind),)* }
            }

            pub fn stats(&self) -> &[TableStat] {
                match self { $($(#[$only])* Self::$variant(table) => table.stats(),)* }
            }

            /// `None` unless the key is that of one of its `stats`.
            pub fn get(&self, key: &str) -> Option<i64> {
                match self { $($(#[$only])* Self::$variant(table) => table.get(key),)* }
            }

            pub fn set(&mut self, key: &str, value: i64) {
                match self { $($(#[$only])* Self::$variant(table) => table.set(key, value),)* }
            }

            pub fn fresh(&self, ship: &ShipInfo) -> ModelState {
                match self.clone() {
                    $($(#[$only])* Self::$variant(table) => {
                        ModelState::$variant(<$model>::fresh(table, ship))
                    })*
                }
            }
        }

        /// A copy of whichever damage model a ship carries.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum ModelState {
            $($(#[$only])* $variant($model),)*
        }

        impl Deref for ModelState {
            type Target = dyn DamageModel;

            fn deref(&self) -> &Self::Target {
                match self { $($(#[$only])* Self::$variant(model) => model,)* }
            }
        }

        impl DerefMut for ModelState {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $($(#[$only])* Self::$variant(model) => model,)* }
            }
        }

        impl ModelState {
            pub(crate) fn fits(&self, table: &DamageTable) -> bool {
                match (self, table.clone()) {
                    $($(#[$only])* (Self::$variant(model), DamageTable::$variant(table)) => {
                        model.fits(table)
                    })*
                    _ => false,
                }
            }

            /// As a save has it, with only what its class does not say.
            pub fn without_table(mut self) -> Self {
                match &mut self { $($(#[$only])* Self::$variant(model) => model.set_table(None),)* }
                self
            }

            pub fn with_table(mut self, table: &DamageTable) -> Self {
                match (&mut self, table.clone()) {
                    $($(#[$only])* (Self::$variant(model), DamageTable::$variant(table)) => {
                        model.set_table(Some(table));
                    })*
                    _ => {}
                }
                self
            }

            /// Spawns its model as a component of its own type.
            pub(crate) fn spawn(self, world: &mut World, rest: impl Bundle) -> Entity {
                match self { $($(#[$only])* Self::$variant(model) => world.spawn((rest, model)).id(),)* }
            }
        }

        /// Finds the one model that a ship has.
        #[derive(QueryData)]
        #[query_data(mutable)]
        pub(crate) struct Models {
            $($(#[$only])* $field: Option<&'static mut $model>,)*
        }

        impl ModelsItem<'_, '_> {
            pub(crate) fn get_mut(&mut self) -> &mut dyn DamageModel {
                $($(#[$only])* if let Some(model) = &mut self.$field {
                    return &mut **model;
                })*
                unreachable!("`ModelState::spawn` gives every ship a model")
            }
        }

        impl ModelsReadOnlyItem<'_, '_> {
            pub(crate) fn get(&self) -> &dyn DamageModel {
                $($(#[$only])* if let Some(model) = self.$field {
                    return model;
                })*
                unreachable!("`ModelState::spawn` gives every ship a model")
            }

            pub(crate) fn copy(&self) -> ModelState {
                $($(#[$only])* if let Some(model) = self.$field {
                    return ModelState::$variant(model.clone());
                })*
                unreachable!("`ModelState::spawn` gives every ship a model")
            }

            pub(crate) fn equals(&self, state: &ModelState) -> bool {
                match state {
                    $($(#[$only])* ModelState::$variant(model) => self.$field == Some(model),)*
                }
            }
        }
    };
}

pub(super) use models;
