//! Plays a fight from its start, a ship at a time, since with no map none can affect another.

use std::sync::Arc;

use ironwake_content::{
    DrillRound, DrillStep, Fight, FightAction, RoundPart, Spot, Thrown, USUAL_TOUGHNESS,
};
use ironwake_report::narration::{Line, describe_alone};
use ironwake_rules::{Call, Class, RuleSet, Ship, Status, TrialRound, Trials};

use super::{
    log::{NamedDie, Passage, PassageState, UsedDie},
    reckoning::FightCosts,
};
use crate::drill::after::AfterBattle;

/// What is done about a die that the fight lacks.
#[derive(Clone, Copy)]
pub(super) enum Missing<'a> {
    Asked,
    Rolled,
    /// In these rounds it is taken from their `rolls`, or else rolled.
    Scripted(&'a [DrillRound]),
}

/// A ship, as far as the fight's dice have taken it.
#[derive(Clone, Debug)]
pub struct RefereedShip {
    pub ship: Ship,
    /// It stands as it did before the first die that it lacks.
    pub is_waiting: bool,
    /// Once the fight is over and its casualties are rolled.
    pub reckoning: Option<FightCosts>,
}

/// Each die that it rolls is added to the fight.
pub(super) fn replay(
    fight: &mut Fight,
    missing: Missing,
    seed: u64,
) -> (Vec<RefereedShip>, Vec<Passage>) {
    let (mut trials, mut ships, mut log) = (Trials::default(), Vec::new(), Vec::new());
    trials.set_narrating(true);
    for (ship, spots) in spots_of(fight).into_iter().enumerate() {
        let mut course = ShipReplay::start(fight, ship, &mut trials, seed);
        let passages = spots.into_iter().map(|spot| course.pass(fight, spot, missing));
        log.extend(passages.filter(is_worth_telling));
        course.standing.ship.side = fight.ships[ship].side;
        ships.push(course.standing);
    }
    log.sort_by_key(|passage| passage.spot);
    (ships, log)
}

/// By ship, in the order of play.
fn spots_of(fight: &Fight) -> Vec<Vec<Spot>> {
    let rounds = if fight.is_over { fight.rounds_fought() } else { &fight.rounds };
    let rounds = rounds.iter().enumerate().map(|(index, round)| (DrillStep::Round(index), round));
    let mut spots = vec![Vec::new(); fight.ships.len()];
    for (step, stage) in rounds.chain(fight.is_over.then_some((DrillStep::After, &fight.after))) {
        let ships = 0..fight.ships.len();
        let ending = ships.clone().filter(|_| fight.is_over || step != fight.present());
        let entries = stage.entries.iter().enumerate();
        let moments = (ships.map(|ship| (ship, RoundPart::Opening { ship })))
            .chain(entries.map(|(index, entry)| (entry.ship, RoundPart::Entry(index))))
            .chain(ending.map(|ship| (ship, RoundPart::Closing { ship })));
        moments.for_each(|(ship, moment)| spots[ship].push(Spot { step, moment }));
    }
    spots
}

fn is_worth_telling(passage: &Passage) -> bool {
    matches!(passage.spot.moment, RoundPart::Entry(_))
        || matches!(passage.progress, PassageState::Asking(_))
        || !passage.dice.is_empty()
        || !passage.lines.is_empty()
}

/// One ship on its way through the fight.
struct ShipReplay<'a> {
    index: usize,
    /// Under the ship's own name.
    class: Arc<Class>,
    rules: Arc<RuleSet>,
    trials: &'a mut Trials,
    standing: RefereedShip,
}

impl<'a> ShipReplay<'a> {
    fn start(fight: &Fight, index: usize, trials: &'a mut Trials, seed: u64) -> Self {
        let (ship, run) = (&fight.ships[index], index as u64);
        let class = Arc::new(Class { name: ship.name.clone(), ..Class::clone(&ship.class) });
        trials.start_harmed(ship.start.as_ref(), &class, &fight.rules, seed, run..run + 1);
        let standing = RefereedShip { ship: only_ship(trials), is_waiting: false, reckoning: None };
        Self { index, class, rules: Arc::clone(&fight.rules), trials, standing }
    }

    /// The rules get a face for a die that is missing, and then all that came of it is dropped.
    fn pass(&mut self, fight: &mut Fight, spot: Spot, missing: Missing) -> Passage {
        let (dice, lines) = (Vec::new(), Vec::new());
        let mut passage =
            Passage { spot, ship: self.index, dice, lines, progress: PassageState::Waiting };
        if self.standing.is_waiting {
            return passage;
        }
        let may_roll = self.hand_out_dice(fight, spot, missing);
        let (standing, lines) = match spot.step {
            DrillStep::Round(_) => self.fight_on(fight, spot),
            DrillStep::After => self.come_home(fight, spot),
        };
        for Call { die, table, face, dealt } in self.trials.dice().take_calls() {
            let named = NamedDie { die, table };
            // There is no use in asking for a die with one side.
            if dealt.is_none() && !may_roll && die.sides > 1 {
                self.standing.is_waiting = true;
                return Passage { progress: PassageState::Asking(named), ..passage };
            }
            let Some(thrown) = fight.dice_mut(spot) else { continue };
            let place = dealt.unwrap_or(thrown.len());
            thrown.extend(dealt.is_none().then_some(Thrown { die, face, is_typed: false }));
            passage.dice.push(UsedDie { place, named, face, is_typed: thrown[place].is_typed });
        }
        self.standing = standing;
        Passage { lines, progress: PassageState::Played, ..passage }
    }

    /// Returns whether any that are missing may be rolled.
    fn hand_out_dice(&mut self, fight: &Fight, spot: Spot, missing: Missing) -> bool {
        let dice = self.trials.dice();
        if let (Missing::Scripted(rounds), DrillStep::Round(index)) = (missing, spot.step)
            && let Some(round) = rounds.get(index)
        {
            if matches!(spot.moment, RoundPart::Opening { .. }) {
                dice.follow(Some(&round.rolls.clone().unwrap_or_default()));
            }
            return true;
        }
        dice.deal(fight.dice(spot).iter().map(|throw| (throw.die, throw.face)));
        matches!(missing, Missing::Rolled)
    }

    fn fight_on(&mut self, fight: &Fight, spot: Spot) -> (RefereedShip, Vec<Line>) {
        let mut lines = Vec::new();
        match (spot.moment, fight.entry(spot).map(|entry| entry.deed)) {
            (RoundPart::Opening { .. }, _) => self.trials.begin_round(),
            (RoundPart::Closing { ship }, _) => {
                let round = fight.stage(spot.step).map(|stage| stage.round_of(ship));
                let DrillRound { bail, stabilize, .. } = round.unwrap_or_default();
                self.trials.finish_round(TrialRound { bail, stabilize, ..TrialRound::default() });
            }
            _ if self.standing.ship.status().is_out() => lines.push(self.is_out()),
            (_, Some(FightAction::Hit(hit))) => self.trials.land(hit),
            // Orders are carried out as the round ends.
            _ => {}
        }
        lines.extend(
            self.trials.take_events().map(|(_, it)| describe_alone(&self.class, &self.rules, &it)),
        );
        (RefereedShip { ship: only_ship(self.trials), is_waiting: false, reckoning: None }, lines)
    }

    fn come_home(&mut self, fight: &Fight, spot: Spot) -> (RefereedShip, Vec<Line>) {
        let (mut standing, mut lines) = (self.standing.clone(), Vec::new());
        let RefereedShip { ship, reckoning, .. } = &mut standing;
        let (class, dice) = (&*self.class, self.trials.dice());
        let mut home =
            AfterBattle { class, rules: &fight.rules, ship, dice, story: Some(&mut lines) };
        match (spot.moment, fight.entry(spot).map(|entry| entry.deed)) {
            (RoundPart::Opening { .. }, _) => {
                let (crew, hands) = (home.count_casualties(), home.treat_hands(USUAL_TOUGHNESS));
                let counted = reckoning.insert(FightCosts::new(crew, hands));
                lines.extend(counted.casualty_words().into_iter().map(plain));
            }
            (RoundPart::Entry(_), Some(FightAction::Repair(repair))) if home.repair(repair) => {
                if ship.status() == Status::Disabled
                    && ship.harm.model.disabled_by(&class.info(&fight.rules)).is_none()
                {
                    ship.fate = Default::default();
                }
                ship.assess(class, &fight.rules);
            }
            (RoundPart::Entry(_), _) => lines.push(self.is_out()),
            (RoundPart::Closing { .. }, _) => {
                let reckoning = reckoning.get_or_insert_default();
                reckoning.go_to_dock(ship, &class.info(&fight.rules));
                lines.extend(reckoning.dock_words().into_iter().map(plain));
            }
        }
        (standing, lines)
    }

    fn is_out(&self) -> Line {
        plain(format!("{} is out of the fight, so this does nothing", self.class.name))
    }
}

fn plain(text: String) -> Line {
    Line { text, dice: None }
}

fn only_ship(trials: &Trials) -> Ship {
    trials.ships().next().expect("the trials were started with one run")
}
