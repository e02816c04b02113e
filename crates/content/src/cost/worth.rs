//! A battle in outline: how many rounds a ship lasts, and what it does in them by gun, ram and
//! boarding party.

use ironwake_rules::{Defense, Layer};

use super::{
    profile::{CostProfile, Frame, Gun},
    weights::{CostTerm as Term, CostWeights, bend, rise},
};

/// The edges of the bands of range, in hexes. The first band is its own hex.
const RANGES: [f64; 10] = [-1.0, 0.0, 1.0, 2.0, 4.0, 6.0, 8.0, 10.0, 16.0, 32.0];
/// The chance that a battle goes on for another round.
const GOES_ON: f64 = 0.95;

struct Outline<'a, 'w> {
    ship: &'a CostProfile,
    weights: &'a CostWeights<'w>,
}

impl CostProfile {
    /// In points, before rounding.
    pub fn worth(&self, weights: &CostWeights) -> f64 {
        let outline = Outline { ship: self, weights };
        let (lasting, mobility) = (outline.lasting(), outline.mobility());
        let life = weights[Term::Life][0] * lasting;
        // The chance that it is still there in the next round.
        let survives = GOES_ON * life / (1.0 + life);
        let guns: f64 = self
            .guns
            .iter()
            .map(|gun| outline.salvo(gun, mobility) * outline.salvos(gun, survives))
            .sum();
        let alongside = outline.alongside(mobility) * survives / (1.0 - survives);
        let harm = guns * outline.of_frame(Term::FrameFires).exp()
            + alongside
            + weights[Term::Decoy][0] * lasting.sqrt();
        let log = bend(weights[Term::Harm], &[-2.0, -0.8, 0.6, 2.0], (harm / 4.0).ln())
            + bend(weights[Term::Lasting], &[-0.8, 0.5, 1.5, 2.5], lasting.ln())
            + outline.of_frame(Term::Frame)
            + weights[Term::Premium][0] * self.premium;
        weights[Term::Scale][0] * (log.exp() + weights[Term::Hull][0])
    }
}

impl Outline<'_, '_> {
    fn each<const N: usize>(&self, term: Term) -> [f64; N] {
        self.weights[term].try_into().expect("as many weights as the term has")
    }

    fn of_frame(&self, term: Term) -> f64 {
        self.ship.frame.map_or(0.0, |frame| self.weights[term][frame as usize])
    }

    /// How long it lasts under fire. A steam cruiser has about 1.
    fn lasting(&self) -> f64 {
        let Self { ship, weights } = self;
        let bailing = |teams: f64| {
            let curve = weights[Term::Bailing];
            curve[0] + rise(&curve[1..], &[0.0, 1.4, 2.0, 3.0, 6.0], teams.ln_1p())
        };
        let [strength, saturation, hard_power] = self.each(Term::Hardness);
        let is_gravnet = usize::from(ship.frame == Some(Frame::Gravnet));
        let reliability = bend(weights[Term::Reliability], &[0.0], ship.damage_control - 0.5);
        let shields = ship.condition.shields.unwrap_or(0).into();
        let (shielding, power) = match self.each(Term::Tried) {
            [constant, armor, power] if ship.is_tried => {
                (constant + armor * f64::min(shields / 10.0, 5.0), power)
            }
            _ => (
                rise(weights[Term::Shields], &[0.0, 13.0, 18.0, 24.0, 32.0, 50.0], shields),
                if ship.weighs_strength { hard_power } else { 1.0 },
            ),
        };
        let log = rise(weights[Term::Agility], &[0.0, 4.0, 7.0, 11.0], ship.condition.mnv.into())
            + weights[Term::DamageControl][if ship.lacks_engines { 0 } else { is_gravnet }]
                * (ship.damage_control - 2.0 / 3.0)
            + weights[Term::NoEngines][is_gravnet] * f64::from(ship.lacks_engines)
            - bend(weights[Term::Defenses], &[-0.3, 0.0], ship.exposure.ln())
                * (1.0 - ship.teams.map_or(0.0, |_| weights[Term::Soaking][0]))
            + weights[Term::Morale][usize::from(ship.teams.is_some())] * ship.morale
            + self.of_frame(Term::FrameLasts)
            + ship.teams.map_or(0.0, bailing)
            - weights[Term::Leaks][0] * ship.leakiness
            + (strength + reliability) * f64::from(ship.weighs_strength)
            + saturation * f64::from(ship.saturates)
            + shielding;
        ship.staying_power.powf(power) * log.exp()
            + weights[Term::Overkill][usize::from(ship.teams.is_some())]
    }

    /// From 0 for a hulk toward 1 for a ship that always fights at the range that it likes.
    fn mobility(&self) -> f64 {
        let (condition, pace) = (&self.ship.condition, self.weights[Term::Pace]);
        let pace = if self.ship.is_in_orbit() {
            rise(pace, &[0.0, 1.0, 2.0, 3.0, 4.0, 16.0], condition.thrust().into())
        } else {
            let [turns, sails] = self.each(Term::Unhandiness);
            rise(pace, &[0.0, 1.0, 3.0, 6.0, 12.0, 48.0], condition.speed.into())
                * (1.0 - turns * f64::from(condition.turn_cost.min(4)) / 4.0)
                * (1.0 - sails * f64::from(self.ship.frame == Some(Frame::Sail)))
        };
        1.0 - (-2.0 * pace).exp()
    }

    /// How many it lives to fire. It comes to the battle loaded.
    fn salvos(&self, gun: &Gun, survives: f64) -> f64 {
        let again = survives.powf(1.0 + self.weights[Term::Reload][0] * gun.reload);
        (1.0 - gun.ammo.map_or(0.0, |ammo| again.powf(ammo))) / (1.0 - again)
    }

    fn salvo(&self, gun: &Gun, mobility: f64) -> f64 {
        let Self { ship, weights } = self;
        let [short, all] = self.cover(gun, mobility);
        let hits = |stat: f64| {
            let chance = |hindrance: f64| {
                (stat - weights[Term::Hindrance][0] - hindrance).clamp(1.0, 11.0) / 12.0
            };
            let far = chance(ship.long_range);
            short * chance(0.0) + (all - short) * far * weights[Term::LongRange][0]
        };
        let [shots_power, damage_power] = self.each(Term::Salvo);
        let shot = if ship.is_in_orbit() {
            let hit = weights[Term::Hit];
            hits(ship.mbl) * (gun.penetration + bend(&hit[..2], &[3.0], gun.damage) + hit[2])
        } else {
            let ([surface, air, depths], [aloft, below, vehicles]) =
                (gun.reaches, self.each(Term::Targets));
            gun.damage.powf(damage_power)
                * (hits(ship.mbl) * (surface + aloft * air + below * depths)
                    + hits(ship.pdl) * vehicles * (surface + air))
        };
        let ([narrow, slow, astern], [torpedo, submerged]) =
            (self.each(Term::Arc), self.each(Term::Torpedo));
        let [fortitude, reflex, mental] = self.each(Term::Against);
        let log = f64::from(gun.is_torpedo)
            * (torpedo + submerged * f64::from(ship.frame == Some(Frame::Submarine)))
            - (narrow + slow * (1.0 - mobility)) * gun.blind
            + weights[Term::Energy][0] * f64::from(gun.is_energy)
            - astern * f64::from(!gun.bears_forward)
            + match gun.against {
                Defense::Armor => 0.0,
                Defense::Fortitude => fortitude,
                Defense::Reflex => reflex,
                Defense::Mental => mental,
            };
        gun.shots.powf(shots_power) * shot * log.exp()
    }

    /// What the water within its short range is worth, and that within its long range.
    fn cover(&self, gun: &Gun, mobility: f64) -> [f64; 2] {
        let [torpedo, ashore, aloft] = self.each(Term::FarFire);
        let vantage = match self.ship.kind {
            kind if kind.is_ashore() => ashore.exp(),
            kind if kind.layer() == Layer::Air => aloft.exp(),
            _ => 1.0,
        };
        let bands: [_; RANGES.len() - 1] = std::array::from_fn(|band| {
            let from = RANGES[band];
            (self.weights[Term::RangeAtRest][band]
                + mobility * self.weights[Term::RangeUnderWay][band])
                * if gun.is_torpedo && from >= 2.0 { torpedo } else { 1.0 }
                * if from >= 4.0 { vantage } else { 1.0 }
        });
        gun.ranges.map(|range| rise(&bands, &RANGES, range))
    }

    /// What it does in a round by ramming and boarding.
    fn alongside(&self, mobility: f64) -> f64 {
        if !self.ship.kind.floats() {
            return 0.0;
        }
        let ([ram, power], party) = (self.each(Term::Ram), self.weights[Term::Boarding]);
        let boarding =
            party[0] + rise(&party[1..], &[0.0, 3.5, 4.5, 5.3, 6.2, 8.0], self.ship.crew.ln_1p());
        (ram * self.ship.ram.powf(power) + boarding.exp())
            * mobility.powf(self.weights[Term::Closing][0])
    }
}
