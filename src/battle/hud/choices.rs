//! Everywhere that the selected ship can end its move, at sea or in orbit, as one list.

use ironwake_rules::{
    Burn, Course, Destination, Facing, Finish, Helm, Hex, Hit, Kind, Layer, Order, Phase, Pose,
    Reach, Refusal, Ship, SpecialOrder, View, longest_burn,
};

/// What a move is for, besides getting somewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Manner {
    #[default]
    Plain,
    Dive,
    Surface,
    Ram,
    Recover,
    Jump,
}

impl Manner {
    /// Those that the ship might choose now.
    pub(super) fn open_to(view: &View, ship: &Ship) -> impl Iterator<Item = Self> + use<> {
        let (kind, layer) = (view.class(ship.id).kind, ship.position.layer);
        let has_carrier = view.fleet(ship.side).any(|other| view.class(other.id).hangar > 0);
        let can_ram = ship.condition.speed > 0 && ram_target(view, ship).is_some();
        let all = [
            (kind == Kind::Submarine && layer == Layer::Surface, Self::Dive),
            (layer == Layer::Submerged, Self::Surface),
            (can_ram, Self::Ram),
            (kind == Kind::Aircraft && has_carrier, Self::Recover),
            (ship.outlook.can_jump, Self::Jump),
        ];
        all.into_iter().filter_map(|(is_open, manner)| is_open.then_some(manner))
    }

    /// Its name, gain, price and rule, for this ship now.
    pub(super) fn words(self, view: &View, ship: &Ship) -> [String; 4] {
        let class = view.class(ship.id);
        let speed_on =
            |layer| Helm::new(view.map(), view.wind(), class, &ship.condition, layer, None).range();
        let (name, gain, price, rule) = match self {
            Self::Plain => ("Move", String::new(), String::new(), ""),
            Self::Dive => (
                "Dive",
                "safe from guns".into(),
                format!("speed {}, air for {}", speed_on(Layer::Submerged), ship.activity.air),
                "It submerges at the end of this move, and must come up when its air runs out.",
            ),
            Self::Surface => (
                "Surface",
                format!("speed {}, and air", speed_on(Layer::Surface)),
                "in plain sight".into(),
                "It comes up at the end of the plotted move.",
            ),
            Self::Ram => {
                let target = ram_target(view, ship).unwrap_or(ship);
                let run = ship.position.range_to(&target.position).saturating_sub(1).max(1);
                let (dealt, taken) = Hit::ram_damage(class, view.class(target.id), run);
                (
                    "Ram",
                    format!("deals {dealt}"),
                    format!("takes {taken}"),
                    "End facing an adjacent enemy. Unless it dodges, both hulls are hurt. The dice are for the nearest.",
                )
            }
            Self::Recover => (
                "Land",
                "rearms".into(),
                "out of the fight".into(),
                "End over a friendly carrier, to rearm.",
            ),
            Self::Jump => (
                "Jump",
                "leaves at once".into(),
                "counts half lost".into(),
                "It leaves the battle before this round's fire.",
            ),
        };
        [name.into(), gain, price, rule.into()]
    }
}

/// The nearest enemy that a ship might reach with its bow.
fn ram_target<'a>(view: &'a View, ship: &Ship) -> Option<&'a Ship> {
    let longest_run = view.helm(ship, Some(SpecialOrder::FlankSpeed)).range();
    let range = |enemy: &&Ship| ship.position.range_to(&enemy.position);
    let afloat =
        view.fleet(ship.side.enemy()).filter(|it| view.draws_water(it) && view.draws_water(ship));
    afloat.min_by_key(range).filter(|enemy| range(enemy) <= longest_run + 1)
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) pose: Pose,
    pub(super) way: Way,
}

#[derive(Clone, Copy)]
pub(super) enum Way {
    Sail(Destination, Finish),
    Burn(Burn),
}

pub(super) struct Choices<'a> {
    view: &'a View,
    pub(super) ship: &'a Ship,
    reach: &'a Reach,
    pub(super) all: Vec<Choice>,
}

/// Where a burn would take a ship if nothing were in the way.
pub(super) fn burn_hex(view: &View, ship: &Ship, thrust: Hex) -> Hex {
    ship.position.hex + view.flight(ship, thrust).velocity
}

impl<'a> Choices<'a> {
    pub(super) fn new(
        view: &'a View,
        ship: &'a Ship,
        manner: Manner,
        special: Option<SpecialOrder>,
        reach: &'a mut Reach,
    ) -> Self {
        let all = if view.map().is_orbit() {
            let facings = Facing::ALL
                .into_iter()
                .filter(|&it| ship.position.facing.turns_to(it) <= ship.condition.turns_in_orbit());
            let burns = Hex::ZERO.range(longest_burn(ship, special)).flat_map(|thrust| {
                facings.clone().map(move |facing| Burn {
                    thrust,
                    facing,
                    special,
                    jump: manner == Manner::Jump,
                })
            });
            let pose =
                |burn: Burn| Pose { hex: burn_hex(view, ship, burn.thrust), facing: burn.facing };
            // A tow is passed only where the flight ends alongside.
            let is_towing = matches!(special, Some(SpecialOrder::Tow(_)));
            let is_allowed =
                |burn| view.check(ship.side, &Order::Burn { ship: ship.id, burn }).is_ok();
            let burns = burns.filter(|&burn| !is_towing || is_allowed(burn));
            burns.map(|burn| Choice { pose: pose(burn), way: Way::Burn(burn) }).collect()
        } else {
            let choice = |to: Destination| {
                let surface_ship = |hex| view.occupant(hex, Layer::Surface).map(|other| other.id);
                let finish = match manner {
                    Manner::Plain | Manner::Jump => Finish::Stay,
                    Manner::Dive => Finish::Dive,
                    Manner::Surface => Finish::Surface,
                    Manner::Ram => Finish::Ram(surface_ship(to.pose.hex + to.pose.facing.ahead())?),
                    Manner::Recover => Finish::Recover(surface_ship(to.pose.hex)?),
                };
                view.check_finish(ship, to.pose, to.hexes, finish).ok()?;
                Some(Choice { pose: to.pose, way: Way::Sail(to, finish) })
            };
            reach.search(view, ship, special).destinations().filter_map(choice).collect()
        };
        Self { view, ship, reach, all }
    }

    pub(super) fn at(&self, hex: Hex) -> impl Iterator<Item = Choice> + Clone {
        self.all.iter().copied().filter(move |choice| choice.pose.hex == hex)
    }

    /// The choice in a hex with this facing, or else the most natural one.
    pub(super) fn best_at(&self, hex: Hex, facing: Option<Facing>) -> Option<Choice> {
        self.at(hex).min_by_key(|&choice| {
            let effort = match choice.way {
                Way::Sail(to, _) => (to.shoals, self.reach.course(to).steps.len() as u32),
                Way::Burn(burn) => (0, burn.facing.turns_to(self.ship.position.facing)),
            };
            (Some(choice.pose.facing) != facing, effort)
        })
    }

    pub(super) fn course(&self, to: Destination, finish: Finish) -> Course {
        Course { finish, ..self.reach.course(to) }
    }

    pub(super) fn order(&self, choice: Choice) -> Order {
        let ship = self.ship.id;
        match (choice.way, self.view.turn().phase) {
            (Way::Burn(burn), _) => Order::Burn { ship, burn },
            (Way::Sail(to, finish), Phase::Move) => {
                Order::Move { ship, course: self.course(to, finish) }
            }
            (Way::Sail(to, finish), _) => {
                Order::Plot { ship, course: Some(self.course(to, finish)) }
            }
        }
    }

    /// Why there is no choice in a hex.
    pub(super) fn refusal(
        &self,
        hex: Hex,
        manner: Manner,
        special: Option<SpecialOrder>,
    ) -> String {
        let (view, ship) = (self.view, self.ship);
        let helm = view.helm(ship, special);
        let refusal = match manner {
            _ if view.map().is_orbit() && matches!(special, Some(SpecialOrder::Tow(_))) => {
                return "To pass a tow, its flight must end within a hex of that ship".into();
            }
            _ if view.map().is_orbit() => Refusal::BurnTooLong,
            _ if ship.position.hex.unsigned_distance_to(hex) > helm.range() => Refusal::TooFar,
            Manner::Ram => Refusal::CannotRam,
            Manner::Recover => Refusal::NoDeckThere,
            _ => {
                let pose = Pose { hex, facing: ship.position.facing };
                let finish = if manner == Manner::Dive { Finish::Dive } else { Finish::Stay };
                match helm.may_enter(hex).and(view.check_finish(ship, pose, 1, finish)) {
                    Err(refusal) => refusal,
                    Ok(()) if view.class(ship.id).is_under_sail() => return "It cannot make that hex in one move with the wind as it is".into(),
                    Ok(()) => return "It cannot get round to that hex in one move: each turn needs a hex ahead first".into(),
                }
            }
        };
        refusal.to_string()
    }
}
