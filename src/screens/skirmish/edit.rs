//! Every change that the panels can ask for.

use std::sync::Arc;

use ironwake_content::{GoalKind, MapDisc, MapRecipe, Start};
use ironwake_rules::{
    Body, Class, Facing, Goal, Hex, Points, Round, RuleSet, ShipId, Side, Terrain, Zone,
};

use crate::ui::history::HistoryStep;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    Select(Option<ShipId>),
    /// Picks out a goal, a zone or a planet.
    Pick(Option<MapDisc>),
    /// Which side the catalog adds ships to.
    AddTo(Side),
    Step(HistoryStep),

    Add(Arc<Class>),
    Remove(ShipId),
    Place(ShipId, Hex),
    /// By sixths of a circle, to starboard.
    Turn(ShipId, i32),
    NameShip(ShipId, String),
    Start(ShipId, Start),
    Class(Vec<ShipId>, Arc<Class>),
    Fill(Side, u64),
    Mirror(Side),
    Clear(Side),

    /// Another random map, or the same with more islands.
    Generate(MapRecipe),
    /// That of the scenario with this id.
    TakeMap(String),
    Paint(Vec<Hex>, Terrain),
    /// To a width and a height.
    Resize(u32, u32),
    Wind(Facing),
    Veer(u32),
    /// A squall at sea, and a planet in orbit.
    AddFeature,
    Body(usize, Body),
    Zone(MapDisc, Zone),
    Erase(MapDisc),

    AddGoal(Side, GoalKind),
    Goal(Side, usize, Goal),
    HoldTheMiddle,
    Objective(Side, String),
    NameSide(Side, String),

    Name(String),
    Briefing(String),
    Budget(Points),
    Rules(Arc<RuleSet>),
    RoundLimit(Round),
    Order(i32),
    Lesson(bool),
}

impl Edit {
    /// Ships go by their place in the roster, so an edit that shifts it ends a selection.
    pub(super) fn shifts_the_roster(&self) -> bool {
        matches!(
            self,
            Self::Remove(_)
                | Self::Fill(..)
                | Self::Mirror(_)
                | Self::Clear(_)
                | Self::Generate(_)
                | Self::TakeMap(_)
        )
    }
}
