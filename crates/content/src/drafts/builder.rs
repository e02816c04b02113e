//! The skirmish builder's files: the two battles that it has open, and other unsaved ones.

use std::path::{Path, PathBuf};

use ironwake_rules::{Player, Points, Side};
use strum::VariantArray;
use toml_edit::{Array, value};

use super::file;
use crate::{
    class::ClassScope,
    document::{Table, Value},
    library::Library,
    limits,
    problem::Problem,
    scenario::{Scenario, scenario_table},
    scenario_file::ScenarioFile,
    skirmish::{MapRecipe, Skirmish},
    storage::Home,
};

const FIRST_BUDGET: Points = Points(800);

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
    /// What it was opened from, or last saved as.
    pub file: Option<ScenarioFile>,
}

impl BuilderDraft {
    /// Ships get the stats that their classes have in `library` now.
    pub fn read(home: &Home, library: &Library) -> Result<Option<Self>, Problem> {
        file::read(home, &Self::path(home), |table, scope| {
            let in_orbit = table.optional("in_orbit", Value::flag).unwrap_or(false);
            let [blue, orange] = ["blue", "orange"]
                .map(|side| table.require(side).and_then(|it| it.choice(Player::VARIANTS)));
            let [sea, orbit] = ["sea", "orbit"].map(|key| {
                table.require(key)?.read_table(|it| SkirmishDraft::read(it, scope, home, library))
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
    /// A map and two equal fleets, ready to fight.
    pub fn random(in_orbit: bool, library: &Library, seed: u64) -> Self {
        let recipe = first_recipe(in_orbit, seed);
        let mut skirmish = Skirmish::new(recipe.map());
        // Opposite fleets are not alike under sail, since one of them is to windward.
        let classes = library.classes().iter().map(|it| &it.class).filter(|it| !it.is_under_sail());
        skirmish.fill_from(Side::Blue, FIRST_BUDGET, classes, seed);
        _ = skirmish.mirror(Side::Orange);
        Self { skirmish, budget: FIRST_BUDGET, recipe, map_from: None, file: None }
    }

    /// Open water or empty space, and no ships.
    pub fn blank(in_orbit: bool) -> Self {
        let recipe = MapRecipe { features: 0, ..first_recipe(in_orbit, 0) };
        let skirmish = Skirmish::new(recipe.map());
        Self { skirmish, budget: FIRST_BUDGET, recipe, map_from: None, file: None }
    }

    pub fn open(file: ScenarioFile, library: &Library) -> Result<Self, Problem> {
        let skirmish = Skirmish::from_scenario(file.read(library)?);
        let budget = skirmish.spent(Side::Blue).max(skirmish.spent(Side::Orange));
        let recipe = first_recipe(skirmish.map().is_orbit(), 0);
        Ok(Self { skirmish, budget, recipe, map_from: None, file: Some(file) })
    }

    /// Whether it holds work that is in no scenario's file.
    pub fn has_unsaved_work(&self, library: &Library) -> bool {
        let (now, MapRecipe { in_orbit, seed, .. }) = (self.skirmish.scenario(), self.recipe);
        match &self.file {
            Some(file) => !file.read(library).is_ok_and(|saved| saved == now),
            None => [Self::random(in_orbit, library, seed), Self::blank(in_orbit)]
                .iter()
                .all(|untouched| untouched.skirmish.scenario() != now),
        }
    }

    /// Keeps it in a file of its own, to make room for another.
    pub fn keep_unsaved(&self, home: &Home, library: &Library) -> Result<PathBuf, Problem> {
        let mut document = file::new_document();
        document["skirmish"] = self.to_table(library).into();
        let name = self.skirmish.setup().name;
        home.write_new(&home.skirmish_drafts(), &name, "toml", document.to_string())
    }

    /// The files of the unsaved ones that are not open, the newest first.
    pub fn all_unsaved(home: &Home) -> Vec<PathBuf> {
        home.list_newest_first(&home.skirmish_drafts(), "toml").into_iter().map(|it| it.0).collect()
    }

    pub fn read_unsaved(home: &Home, path: &Path, library: &Library) -> Result<Self, Problem> {
        let draft = file::read(home, path, |table, scope| {
            table.require("skirmish")?.read_table(|it| Self::read(it, scope, home, library))
        });
        draft?.ok_or_else(|| Problem::new(path, "it is gone"))
    }

    fn read(table: &Table, scope: &ClassScope, home: &Home, library: &Library) -> Option<Self> {
        let budget = table.require("budget").and_then(|it| it.number(0..=u32::MAX));
        let width = table.require("width").and_then(|it| it.number(MapRecipe::WIDTHS));
        let features = table.require("features").and_then(|it| it.number(MapRecipe::FEATURES));
        let seed = table.require("seed").and_then(Value::integer).map(i64::cast_unsigned);
        let map_from = table.optional("map_from", Value::prose);
        let class_ids = table.list("class_ids", 2 * limits::SHIPS_A_SIDE).into_iter();
        let class_ids: Vec<_> =
            class_ids.map(|id| id.prose().filter(|it| !it.is_empty())).collect();
        let file = table.optional("file", |it| it.read_table(|it| read_file(it, home)));
        let scenario = table.require("scenario")?;
        let scenario = scenario.read_table(|it| Scenario::read_unchecked(it, scope))?;
        let in_orbit = scenario.setup.map.is_orbit();
        let mut skirmish = Skirmish::from_scenario(scenario);
        skirmish.follow_classes(&class_ids, library);
        let recipe = MapRecipe { in_orbit, width: width?, features: features?, seed: seed? };
        Some(Self { skirmish, budget: Points(budget?), recipe, map_from, file })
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
        table.extend(self.file.as_ref().map(|file| ("file", file_table(file))));
        table["scenario"] =
            scenario_table(&self.skirmish.scenario(), Library::builtin().classes()).into();
        table
    }
}

fn first_recipe(in_orbit: bool, seed: u64) -> MapRecipe {
    MapRecipe { in_orbit, width: 25, features: 2, seed }
}

/// A user's scenario goes by its name alone, so that the user folder can be moved.
fn file_table(file: &ScenarioFile) -> toml_edit::Table {
    let name = file.path.as_deref().and_then(Path::file_name).map(|it| it.to_string_lossy());
    let name = name.as_deref().map(|name| ("name", name));
    name.into_iter().chain([("text", &*file.text)]).collect()
}

fn read_file(table: &Table, home: &Home) -> Option<ScenarioFile> {
    let name = table.optional("name", Value::prose);
    let path = name.and_then(|name| Some(home.scenarios().join(Path::new(&name).file_name()?)));
    let text = table.require("text")?;
    Some(ScenarioFile { path, text: text.as_str().or_else(|| text.must_be("text"))?.into() })
}
