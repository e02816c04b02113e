//! What would come of a move. The rules make it, in an imagined battle.

use std::sync::Arc;

use ironwake_rules::{
    Attack, Battle, Evasion, Expected, Foes, Hex, MapObject, Order, Phase, Pose, Share, Ship,
    ShipId, Snapshot, SpecialOrder, Threat, View,
};

use super::{
    choices::{Choice, Choices, Manner},
    field_of_fire::FieldOfFire,
};

/// How much of a frame may go to rating hexes, in the units of `Threat::work`.
const WORK_A_FRAME: usize = 12_000;
/// Imagining a move costs about this much for each ship in the battle.
const WORK_A_SHIP: usize = 30;

/// Keeps its battle, and its answers for as long as the view and the ship stay the same.
#[derive(Default)]
pub(super) struct Prospects {
    battle: Option<Battle>,
    study: Option<Study>,
}

struct Study {
    view: View,
    ship: ShipId,
    start: Snapshot,
    foes: Foes,
    /// For a move of this manner, with this order.
    tiles: Option<((Manner, Option<SpecialOrder>), Vec<MoveHex>)>,
    last: Option<(Order, Prospect)>,
    unmoved: Option<Threat>,
}

/// A hex that the ship can move to, with the move that pointing at it shows.
#[derive(Clone, Copy)]
pub(super) struct MoveHex {
    pub(super) choice: Choice,
    /// `None` until it has been worked out.
    pub(super) danger: Option<Danger>,
}

/// Each from 0, for no fire at all, to `MOST`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Danger {
    pub(super) settled: u32,
    pub(super) at_worst: u32,
}

impl Danger {
    /// The tolls at which the second and each later level begins.
    const LEVELS: [Share; 3] = [Share(1_500), Share(3_500), Share(7_000)];
    pub(super) const MOST: u32 = 1 + Self::LEVELS.len() as u32;

    fn of(threat: &Threat) -> Self {
        let level = |expected: Expected| {
            let passed = Self::LEVELS.iter().filter(|&&level| expected.toll() >= level).count();
            u32::from(!expected.is_nothing()) + passed as u32
        };
        Self { settled: level(threat.settled()), at_worst: level(threat.at_worst()) }
    }
}

#[derive(Default)]
pub(super) struct Prospect {
    /// As it would stand, if it would still be in the battle.
    pub(super) ship: Option<Ship>,
    /// Where the ship that it tows would lie.
    pub(super) towed: Option<(ShipId, Pose)>,
    pub(super) field: FieldOfFire,
    /// On each enemy where it stands now, the most telling first.
    pub(super) salvos: Vec<(ShipId, Vec<Attack>, Expected)>,
    pub(super) threat: Threat,
    /// The hexes that it would fill with smoke.
    pub(super) smoke: Vec<Hex>,
    /// Torpedoes will run through its hex in the round after.
    pub(super) is_in_next_leg: bool,
}

impl Prospects {
    fn study(&mut self, view: &View, ship: &Ship) -> (&mut Study, &mut Battle) {
        self.study.take_if(|study| study.ship != ship.id || study.view != *view);
        let study = self.study.get_or_insert_with(|| Study {
            view: view.clone(),
            ship: ship.id,
            start: Snapshot::imagined(view, 0),
            foes: match view.turn().phase {
                Phase::Fire => Foes::next_round(view, ship),
                _ => Foes::this_round(view, ship),
            },
            tiles: None,
            last: None,
            unmoved: None,
        });
        self.battle.take_if(|battle| !Arc::ptr_eq(battle.setup(), view.setup()));
        let battle =
            self.battle.get_or_insert_with(|| Battle::restored(view.setup(), &study.start));
        (study, battle)
    }

    /// `order` is a move, a burn or a plot for `ship`.
    pub(super) fn after(&mut self, view: &View, ship: &Ship, order: Order) -> &Prospect {
        let (study, battle) = self.study(view, ship);
        let last = study.last.take().filter(|(given, _)| *given == order);
        let last = last.unwrap_or_else(|| {
            let prospect = study.imagine(battle, &order).map(|after| study.appraise(after));
            (order, prospect.unwrap_or_default())
        });
        &study.last.insert(last).1
    }

    /// The threat to a ship once every move has been made.
    pub(super) fn as_it_stands(&mut self, view: &View, ship: &Ship) -> &Threat {
        let threat = || view.threat(ship, &Foes::this_round(view, ship));
        self.study(view, ship).0.unmoved.get_or_insert_with(threat)
    }

    /// Rates a few more of the hexes in each frame, the nearest first.
    pub(super) fn tiles(
        &mut self,
        view: &View,
        choices: &Choices,
        manner: Manner,
        special: Option<SpecialOrder>,
    ) -> &[MoveHex] {
        let (study, battle) = self.study(view, choices.ship);
        let known = study.tiles.take().filter(|(kind, _)| *kind == (manner, special));
        let mut tiles = known.map_or_else(|| unrated(choices), |(_, tiles)| tiles);
        let mut work = 0;
        for tile in tiles.iter_mut().filter(|tile| tile.danger.is_none()) {
            let after = study.imagine(battle, &choices.order(tile.choice));
            let threat = after.map(|it| it.threat(it.ship(study.ship), &study.foes));
            let threat = threat.unwrap_or_default();
            tile.danger = Some(Danger::of(&threat));
            work += threat.work + WORK_A_SHIP * view.ships().len();
            if work >= WORK_A_FRAME {
                break;
            }
        }
        &study.tiles.insert(((manner, special), tiles)).1
    }

    /// The hexes that were last lit for a ship.
    pub(super) fn lit(&self, ship: &Ship) -> impl Iterator<Item = Hex> {
        let study = self.study.iter().filter(|study| study.ship == ship.id);
        let tiles = study.flat_map(|study| &study.tiles).flat_map(|(_, tiles)| tiles);
        tiles.map(|tile| tile.choice.pose.hex)
    }
}

fn unrated(choices: &Choices) -> Vec<MoveHex> {
    let mut hexes: Vec<Hex> = choices.all.iter().map(|choice| choice.pose.hex).collect();
    hexes.sort_by_key(|hex| (hex.distance_to(choices.ship.position.hex), hex.to_array()));
    hexes.dedup();
    let tile = |hex| Some(MoveHex { choice: choices.best_at(hex, None)?, danger: None });
    hexes.into_iter().filter_map(tile).collect()
}

impl Study {
    fn is_plot(&self) -> bool {
        self.view.turn().phase == Phase::Fire
    }

    /// The side's view once the move is made.
    fn imagine<'a>(&self, battle: &'a mut Battle, order: &Order) -> Option<&'a View> {
        // A jump is made only once every ship has moved.
        if matches!(order, Order::Burn { burn, .. } if burn.jump) {
            return None;
        }
        let side = self.view.ship(self.ship).side;
        battle.restore(&self.start);
        battle.submit(side, order.clone()).ok()?;
        // A plotted course is run as the next round opens.
        while self.is_plot() && battle.turn().round == self.view.turn().round {
            battle.submit(battle.turn().to_act?, Order::Commit).ok()?;
        }
        Some(battle.view(side)).filter(|after| after.ship(self.ship).is_in_play())
    }

    fn appraise(&self, after: &View) -> Prospect {
        let (view, ship) = (&self.view, after.ship(self.ship));
        let weapons = 0..view.class(ship.id).weapons.len();
        let salvo = |enemy: &Ship| {
            // The imagined dice must not decide what is left of it.
            let mut target = if self.is_plot() { enemy } else { after.ship(enemy.id) }.clone();
            if self.is_plot() {
                target.activity.evasion = Evasion::Steady;
                target.activity.hidden_since = after.ship(enemy.id).activity.hidden_since;
            }
            let attacks = weapons.clone().filter_map(|it| after.attack(ship, it, &target).ok());
            let attacks: Vec<_> = attacks.collect();
            let expected: Expected = attacks.iter().map(|it| after.expected(it, &target)).sum();
            (!attacks.is_empty()).then_some((enemy.id, attacks, expected))
        };
        let in_sight = view.fleet(ship.side.enemy()).filter(|enemy| !view.is_unseen(enemy));
        let mut salvos: Vec<_> = in_sight.filter_map(salvo).collect();
        salvos.sort_by_key(|(enemy, _, expected)| {
            (view.ship(*enemy).outlook.doomed, std::cmp::Reverse(expected.toll()))
        });
        let smoke = match after.map_state().objects.last() {
            Some(MapObject::Smoke { hexes, .. })
                if ship.activity.special == Some(SpecialOrder::MakeSmoke) =>
            {
                hexes.clone()
            }
            _ => Vec::new(),
        };
        let mut next_legs = after.map_state().torpedoes().filter_map(|run| run.legs.get(1));
        Prospect {
            ship: Some(ship.clone()),
            towed: (ship.activity.special.and_then(SpecialOrder::other))
                .map(|it| (it, after.ship(it).position.pose())),
            field: FieldOfFire::of(after, ship, weapons.clone()),
            salvos,
            threat: after.threat(ship, &self.foes),
            smoke,
            is_in_next_leg: after.draws_water(ship)
                && next_legs.any(|leg| leg.contains(&ship.position.hex)),
        }
    }
}

/// Such as "2 × 75% raking + 2 × 58%", the best chance first.
pub(super) fn tag(attacks: &[Attack]) -> String {
    let (torpedoes, guns): (Vec<&Attack>, Vec<_>) = attacks.iter().partition(|it| it.runs);
    let mut shots: Vec<_> =
        guns.iter().map(|it| ((it.chance().percent(), it.hit.raking), it.shots)).collect();
    shots.sort_by(|a, b| b.cmp(a));
    let group = |alike: &[((u32, bool), u32)]| {
        let ((percent, raking), _) = alike[0];
        let count: u32 = alike.iter().map(|(_, shots)| shots).sum();
        format!("{count} × {percent}%{}", if raking { " raking" } else { "" })
    };
    // Those that run have no chance to give: it hangs on where the target goes.
    let torpedoes = (!torpedoes.is_empty()).then(|| "torpedoes".to_owned());
    let groups = shots.chunk_by(|a, b| a.0 == b.0).map(group).chain(torpedoes);
    groups.collect::<Vec<_>>().join(" + ")
}

#[cfg(test)]
mod tests;
