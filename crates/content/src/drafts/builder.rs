//! The skirmish builder's file.

use std::path::PathBuf;

use ironwake_rules::{Player, Points};
use strum::VariantArray;
use toml_edit::{Array, value};

use super::file;
use crate::{
    class::ClassScope,
    document::{Table, Value},
    library::Library,
    limits,
    problem::Problem,
    scenario::{read_unchecked_setup, setup_table},
    skirmish::{MapRecipe, Skirmish},
    storage::Home,
};

#[derive(Clone, Debug, PartialEq)]
pub struct BuilderDraft {
    pub in_orbit: bool,
    pub players: [Player; 2],
    /// At sea, then in orbit.
    pub skirmishes: [SkirmishDraft; 2],
}

/// It need not be fit to fight.
#[derive(Clone, Debug, PartialEq)]
pub struct SkirmishDraft {
    pub skirmish: Skirmish,
    pub budget: Points,
    pub recipe: MapRecipe,
    /// The id of the scenario whose map it has in place of the recipe's.
    pub map_from: Option<String>,
}

impl BuilderDraft {
    /// Ships get the stats that their classes have in `library` now.
    pub fn read(home: &Home, library: &Library) -> Result<Option<Self>, Problem> {
        file::read(home, &Self::path(home), |table, scope| {
            let in_orbit = table.optional("in_orbit", Value::flag).unwrap_or(false);
            let [blue, orange] = ["blue", "orange"]
                .map(|side| table.require(side).and_then(|it| it.choice(Player::VARIANTS)));
            let [sea, orbit] = ["sea", "orbit"].map(|key| {
                table
                    .require(key)?
                    .read_table(|it| SkirmishDraft::read(it, scope, key == "orbit", library))
            });
            Some(Self { in_orbit, players: [blue?, orange?], skirmishes: [sea?, orbit?] })
        })
    }

    pub fn write(&self, home: &Home, library: &Library) -> Result<(), Problem> {
        let mut document = file::new_document();
        document["in_orbit"] = value(self.in_orbit);
        document["blue"] = value(self.players[0].to_string());
        document["orange"] = value(self.players[1].to_string());
        document["sea"] = self.skirmishes[0].to_table(library).into();
        document["orbit"] = self.skirmishes[1].to_table(library).into();
        home.write(&Self::path(home), document.to_string())
    }

    fn path(home: &Home) -> PathBuf {
        home.drafts().join("skirmish.toml")
    }
}

impl SkirmishDraft {
    fn read(table: &Table, scope: &ClassScope, in_orbit: bool, library: &Library) -> Option<Self> {
        let budget = table.require("budget").and_then(|it| it.number(0..=u32::MAX));
        let width = table.require("width").and_then(|it| it.number(MapRecipe::WIDTHS));
        let features = table.require("features").and_then(|it| it.number(MapRecipe::FEATURES));
        let seed = table.require("seed").and_then(Value::integer).map(i64::cast_unsigned);
        let map_from = table.optional("map_from", Value::prose);
        let class_ids = table.list("class_ids", 2 * limits::SHIPS_A_SIDE).into_iter();
        let class_ids: Vec<_> =
            class_ids.map(|id| id.prose().filter(|it| !it.is_empty())).collect();
        let setup = table.require("scenario")?.read_table(|it| read_unchecked_setup(it, scope))?;
        let mut skirmish = Skirmish::from_setup(&setup);
        skirmish.follow_classes(&class_ids, library);
        let recipe = MapRecipe { in_orbit, width: width?, features: features?, seed: seed? };
        Some(Self { skirmish, budget: Points(budget?), recipe, map_from })
    }

    fn to_table(&self, library: &Library) -> toml_edit::Table {
        let MapRecipe { width, features, seed, .. } = self.recipe;
        let mut table = toml_edit::Table::new();
        let numbers = [("budget", self.budget.0), ("width", width), ("features", features)];
        table.extend(numbers.map(|(key, number)| (key, i64::from(number))));
        table["seed"] = value(seed.cast_signed());
        table.extend(self.map_from.as_ref().map(|id| ("map_from", id)));
        let class_ids = self.skirmish.class_ids(library).into_iter();
        table["class_ids"] = value(class_ids.map(Option::unwrap_or_default).collect::<Array>());
        table["scenario"] =
            setup_table(&self.skirmish.setup(), Library::builtin().classes()).into();
        table
    }
}
