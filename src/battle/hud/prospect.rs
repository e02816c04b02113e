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
    tiles: Option<((Manner, Option<SpecialOrder>), Vec<Tile>)>,
    last: Option<(Order, Prospect)>,
    unmoved: Option<Threat>,
}

/// A hex that the ship can move to, with the move that pointing at it shows.
#[derive(Clone, Copy)]
pub(super) struct Tile {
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
    ) -> &[Tile] {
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

fn unrated(choices: &Choices) -> Vec<Tile> {
    let mut hexes: Vec<Hex> = choices.all.iter().map(|choice| choice.pose.hex).collect();
    hexes.sort_by_key(|hex| (hex.distance_to(choices.ship.position.hex), hex.to_array()));
    hexes.dedup();
    let tile = |hex| Some(Tile { choice: choices.best_at(hex, None)?, danger: None });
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
mod tests {
    use ironwake_content::{Library, document::Source};
    use ironwake_rules::{Course, Event, Finish, Round, ShipEvent, Side, Step};

    use super::*;

    const SAMPLES: u64 = 1500;
    const SHIP: ShipId = ShipId(0);
    const TARGET: ShipId = ShipId(1);

    /// Blue is to move, and the enemy has moved or will stay where it is.
    fn about_to_move(class: &str, at: [i32; 2]) -> Battle {
        let text = format!(
            r#"name = "Range"
            map = {{ kind = "sea", width = 31, height = 15 }}
            blue.ships = [{{ name = "Ship", class = "{class}", at = [0, 0], facing = "SE" }}]
            orange.goals = [{{ kind = "hold_out" }}]
            orange.ships = [{{ name = "Target", class = "packhorse", at = {at:?}, facing = "N" }}]"#
        );
        let scenario = Library::builtin().read_scenario(&Source::new("range.toml", &text));
        let mut battle = Battle::new(&scenario.into_result().unwrap().setup.into(), 1);
        hold_the_target(&mut battle);
        battle
    }

    fn hold_the_target(battle: &mut Battle) {
        _ = battle.submit(Side::Orange, Order::Move { ship: TARGET, course: Course::default() });
    }

    /// The number of shots and of hits that a tag promises.
    fn promised(tag: &str) -> (u32, f64) {
        let groups = tag.split(" + ").filter_map(|group| {
            let (count, rest) = group.split_once(" × ")?;
            Some((count.parse::<u32>().ok()?, rest.split_once('%')?.0.parse::<f64>().ok()?))
        });
        groups.fold((0, 0.0), |(shots, hits), (count, percent)| {
            (shots + count, hits + f64::from(count) * percent / 100.0)
        })
    }

    /// Plays the move and fires everything, and gives the shots and the hits.
    fn play(battle: &mut Battle, order: &Order) -> (u32, u32) {
        battle.submit(Side::Blue, order.clone()).unwrap();
        hold_the_target(battle);
        while let (Some(side), Phase::Fire) = (battle.turn().to_act, battle.turn().phase)
            && battle.turn().round == Round(1)
        {
            for weapon in 0..battle.view(side).class(SHIP).weapons.len() {
                _ = battle.submit(side, Order::Aim { ship: SHIP, weapon, target: Some(TARGET) });
            }
            battle.submit(side, Order::Commit).unwrap();
        }
        let shots = battle.take_entries().into_iter().flat_map(|entry| match entry.event {
            Event::Happened(SHIP, ShipEvent::Fired { shots, .. }) => shots.to_vec(),
            _ => Vec::new(),
        });
        shots.fold((0, 0), |(shots, hits), shot| (shots + 1, hits + u32::from(shot.hit)))
    }

    /// Checks the tag for one hex ahead against the real round, and gives it.
    fn checked_tag(class: &str, at: [i32; 2], evade: bool, finish: Finish) -> String {
        let mut battle = about_to_move(class, at);
        let view = battle.view(Side::Blue).clone();
        let course = Course {
            steps: [Step::Ahead][..].into(),
            special: evade.then_some(ironwake_rules::SpecialOrder::Evade),
            finish,
        };
        let (order, mut prospects) = (Order::Move { ship: SHIP, course }, Prospects::default());
        let salvos = &prospects.after(&view, view.ship(SHIP), order.clone()).salvos;
        let tag = salvos.first().map_or(String::new(), |(_, attacks, _)| tag(attacks));
        let ((shots, hits), mut sampled) = (promised(&tag), 0);
        battle.set_narrating(true);
        for seed in 0..SAMPLES {
            battle.restart(view.setup(), seed);
            hold_the_target(&mut battle);
            let (fired, hit) = play(&mut battle, &order);
            assert_eq!(fired, shots, "{class} at {at:?}: {tag}");
            sampled += hit;
        }
        // Four standard errors, and the rounding of the percentages.
        let slack = 2.0 * (f64::from(shots) / SAMPLES as f64).sqrt() + 0.005 * f64::from(shots);
        let mean = f64::from(sampled) / SAMPLES as f64;
        assert!((mean - hits).abs() <= slack, "{class} at {at:?}: {mean} hits for {tag}");
        tag
    }

    #[test]
    fn each_shot_is_tagged_with_its_own_chance() {
        let tags: Vec<_> =
            (1..7).map(|it| checked_tag("vigilant", [1, it], false, Finish::Stay)).collect();
        assert!(tags.iter().any(|tag| tag.contains(" + ")), "{tags:?}");
    }

    #[test]
    fn the_tag_counts_the_price_of_evading_and_of_diving() {
        let [steady, evading] =
            [false, true].map(|it| checked_tag("vigilant", [1, 3], it, Finish::Stay));
        assert!(promised(&evading).1 < promised(&steady).1, "{evading} and {steady}");
        let [up, down] =
            [Finish::Stay, Finish::Dive].map(|it| checked_tag("eel", [3, 0], false, it));
        assert!((1..promised(&up).0).contains(&promised(&down).0), "{down} and {up}");
    }

    #[test]
    fn a_plotted_course_is_tagged_with_what_it_leaves_for_the_next_round() {
        let course = |finish| Course { steps: [Step::Ahead][..].into(), special: None, finish };
        let shots = [Finish::Stay, Finish::Surface].map(|finish| {
            let mut battle = about_to_move("eel", [4, 0]);
            battle
                .submit(Side::Blue, Order::Move { ship: SHIP, course: course(Finish::Dive) })
                .unwrap();
            hold_the_target(&mut battle);
            _ = battle.submit(Side::Orange, Order::Commit);
            let (view, mut prospects) = (battle.view(Side::Blue).clone(), Prospects::default());
            let plot = Order::Plot { ship: SHIP, course: Some(course(finish)) };
            let tagged = prospects.after(&view, view.ship(SHIP), plot.clone()).salvos[0].1.clone();
            battle.submit(Side::Blue, plot).unwrap();
            while battle.turn().round == view.turn().round {
                battle.submit(battle.turn().to_act.unwrap(), Order::Commit).unwrap();
            }
            let next = battle.view(Side::Blue);
            let weapons = 0..next.class(SHIP).weapons.len();
            let real =
                weapons.filter_map(|it| next.attack(next.ship(SHIP), it, next.ship(TARGET)).ok());
            assert_eq!(tagged, real.collect::<Vec<_>>());
            tagged.len()
        });
        assert!(shots[0] < shots[1], "only on the surface does the deck gun count");
    }
}
