//! Deterioration, from d20 FuturePath.

pub mod news;

use arrayvec::ArrayVec;
use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::VariantArray;

use self::news::{
    battle_damage_news, crippled_news, deteriorating_news, shields_news, stabilize_news,
    system_news,
};

use crate::{
    basics::{Damage, DiceExpr, Hindrance, Odds, Purpose, Round, Share},
    damage::{
        AimPoint, Attempt, Crew, DamageModel, Deteriorates, Fact, Facts, Gauge, MILLION, ModelSpec,
        Reading, RepairId, RepairJob, Scars, SheetRow, ShipInfo, Sign, Victim, Weighs,
        damage_table,
    },
    rule_set::RuleChapter,
    terms::{Cause, Condition, Hit, Kind, Outlook, ShipSystem, Status, Track},
};

damage_table! {
    DeteriorationTable, "deterioration";
    capacity: u32 = 4, required "Damage capacity" 0..=MILLION, 1..=12,
        "Hits past the shields that it takes to cripple it.";
    shields: u32 = 0, optional "Shields" 0..=1000 * MILLION, 0..=32,
        "A hit counts only if its damage is above this.";
    engineer: i32 = 0, optional "Engineer" -1000..=1000, -3..=10,
        "Added to the roll that stabilizes it.";
}

/// About this many hits past its capacity stop it.
const HITS_TO_FINISH: u32 = 4;
/// The systems that can be aimed for.
const PARTS: [(Track, ShipSystem); 4] = [
    (Track::Weaponry, ShipSystem::Weapons),
    (Track::Hull, ShipSystem::Shields),
    (Track::Control, ShipSystem::Sensors),
    (Track::Engineering, ShipSystem::Engines),
];
const USUAL_SHIELDS: u32 = 15;
const SHELL_VARIANCE: f64 = 25.0;
/// What a dock counts a point of Battle Damage as.
const DAMAGE_A_POINT: u32 = 30;

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[require(Deteriorates)]
pub struct Deterioration {
    pub table: DeteriorationTable,
    pub battle_damage: u32,
    pub crippled: bool,
    pub points: u32,
    /// In the order lost.
    pub systems_lost: ArrayVec<ShipSystem, 6>,
    /// The round in which it began Deteriorating.
    pub since: Option<Round>,
    /// The enemy deals at most 1 Deterioration a round.
    last_dealt: Option<Round>,
    pub stabilized_in: Option<Round>,
}

impl Deterioration {
    fn new(table: DeteriorationTable, battle_damage: u32) -> Self {
        let (crippled, points, systems_lost, since, last_dealt, stabilized_in) = Default::default();
        Self {
            table,
            battle_damage,
            crippled,
            points,
            systems_lost,
            since,
            last_dealt,
            stabilized_in,
        }
    }

    fn has(&self, system: ShipSystem) -> bool {
        !self.systems_lost.contains(&system)
    }

    fn shields(&self) -> u32 {
        if self.has(ShipSystem::Shields) { self.table.shields } else { 0 }
    }

    fn stabilize_dc(&self, ship: &ShipInfo, points: u32) -> i32 {
        (ship.rules.deterioration.difficulty + self.table.capacity).cast_signed()
            - points.cast_signed()
    }

    /// The round at whose end it is wrecked, whatever is done.
    fn last_round(&self, ship: &ShipInfo) -> Option<Round> {
        Some(self.since?.after(ship.rules.wreck_after_rounds.checked_sub(1)?))
    }

    fn worsen(&mut self, ftl_is_safe: bool, aimed: Option<Track>, ship: &mut Victim) {
        self.points += 1;
        let mut faces = SmallVec::<[u32; 4]>::new();
        let face = loop {
            let face = ship.face_on_table(Purpose::Deterioration, 6, aimed, |face, part| {
                PARTS.contains(&(part, ShipSystem::VARIANTS[face as usize - 1]))
            });
            faces.push(face);
            if !(ftl_is_safe && face == 6) {
                break face;
            }
        };
        let upward = ShipSystem::VARIANTS.iter().cycle().skip(face as usize - 1).take(6);
        let mut exposed = upward.filter(|&&system| !(ftl_is_safe && system == ShipSystem::Ftl));
        if let Some(&system) = exposed.find(|&&system| self.has(system)) {
            self.lose(system, &faces, ship);
        }
    }

    fn lose(&mut self, system: ShipSystem, faces: &[u32], ship: &mut Victim) {
        self.systems_lost.push(system);
        ship.report(|_| system_news(faces, system));
        if self.systems_lost.is_full() {
            ship.declare(Status::Wrecked, Cause::Deterioration);
        }
    }
}

/// What losing a system does, and that in words.
fn loss_of(system: ShipSystem) -> (fn(&mut Condition), &'static str) {
    match system {
        ShipSystem::Weapons => (|it| it.can_fire = false, "Without them it cannot fire."),
        ShipSystem::Bays => (
            |it| {
                (it.can_launch, it.offense_hindrance) = (false, it.offense_hindrance + Hindrance(1))
            },
            "Without them it cannot launch, and its crew fights in suits, at 1 Hindrance.",
        ),
        ShipSystem::Shields => (|_| (), "Without them every hit tells."),
        ShipSystem::Sensors => (
            |it| it.offense_hindrance += Hindrance(3),
            "Without them its attacks have 3 Hindrance.",
        ),
        ShipSystem::Engines => (|it| it.speed = 0, "Without them it can only coast."),
        ShipSystem::Ftl => (|_| (), "While this works it can jump out of the battle."),
    }
}

/// About how often the dice beat shields, on a smooth curve.
#[expect(clippy::float_arithmetic, reason = "a price, which no battle depends on")]
fn share_above(dice: DiceExpr, variance: f64, shields: u32) -> f64 {
    let short_by = f64::from(shields) + 0.5 - f64::from(dice.twice_mean()) / 2.0;
    1.0 / (1.0 + (1.7 * short_by / variance.max(0.1).sqrt()).exp())
}

impl DamageModel for Deterioration {
    type Table = DeteriorationTable;

    fn spec() -> &'static ModelSpec {
        &ModelSpec {
            title: "Deterioration",
            chapter: Some(RuleChapter::Deterioration),
            suits: |kind| kind == Kind::Spaceship,
            weighs: Weighs::Threshold,
            stabilizes: true,
            ..ModelSpec::PLAIN
        }
    }

    fn fresh(table: DeteriorationTable, _: &ShipInfo) -> Self {
        Self::new(table, 0)
    }

    fn fits(&self, table: DeteriorationTable) -> bool {
        let lost = ShipSystem::VARIANTS.iter().filter(|&&it| !self.has(it)).count();
        self.table == table
            && self.battle_damage <= table.capacity
            && lost == self.systems_lost.len()
    }

    fn deteriorate(&mut self, ship: &mut Victim) {
        if !self.crippled && self.battle_damage == self.table.capacity {
            self.crippled = true;
            ship.report(crippled_news);
        }
        let steadied = self.stabilized_in.is_some_and(|round| round.after(1) == ship.round);
        if let Some(began) = self.since.filter(|_| !steadied) {
            self.worsen(began.after(1) == ship.round, None, ship);
        }
    }

    fn take_hit(&mut self, hit: &Hit, damage: Damage, ship: &mut Victim) {
        if damage.0 <= self.shields().into() {
            ship.report(|_| shields_news(self.shields()));
        } else if self.battle_damage < self.table.capacity {
            self.battle_damage += 1;
            ship.report(|_| battle_damage_news(self.battle_damage));
        } else if self.crippled && self.last_dealt != Some(ship.round) {
            self.last_dealt = Some(ship.round);
            let began = *self.since.get_or_insert_with(|| {
                ship.report(deteriorating_news);
                ship.round
            });
            self.worsen(began == ship.round, hit.aimed, ship);
        }
    }

    fn stabilize(&mut self, ship: &mut Victim) {
        if self.points == 0 {
            return;
        }
        let throw = ship.throw(Purpose::Stabilize, ship.info.rules.deterioration.stabilize);
        let (bonus, dc) = (self.table.engineer, self.stabilize_dc(&ship.info, self.points));
        let passed = throw.total + bonus >= dc;
        ship.report(|_| stabilize_news(&throw, bonus, dc, passed));
        if passed {
            self.points -= 1;
            self.stabilized_in = Some(ship.round);
        }
    }

    /// "Within 6 rounds, no matter what."
    fn end_round(&mut self, ship: &mut Victim) {
        if self.last_round(&ship.info).is_some_and(|last| ship.round >= last) {
            for &system in ShipSystem::VARIANTS {
                if self.has(system) {
                    self.lose(system, &[], ship);
                }
            }
        }
    }

    fn assess(&self, ship: &ShipInfo, condition: &mut Condition, outlook: &mut Outlook) {
        self.systems_lost.iter().for_each(|&system| loss_of(system).0(condition));
        condition.shields = Some(self.shields());
        let filled = (50 * self.battle_damage).checked_div(self.table.capacity).unwrap_or(0);
        outlook.wear = filled + 50 * self.systems_lost.len() as u32 / 6;
        outlook.on_the_brink = self.crippled;
        outlook.fading = self.since.is_some();
        outlook.can_stabilize = self.points > 0;
        outlook.can_jump = self.has(ShipSystem::Ftl);
        outlook.doomed = ship.rules.wreck_after_rounds > 0 && !self.has(ShipSystem::Weapons);
    }

    /// Only on a Crippled ship does a hit roll for a system.
    fn aim_points(&self, _: &ShipInfo) -> Vec<AimPoint> {
        let working = PARTS.iter().filter(|(_, system)| self.crippled && self.has(*system));
        working
            .map(|&(part, system)| AimPoint {
                part,
                name: system.name(),
                odds: Odds { needs: 1, sides: 6 },
            })
            .collect()
    }

    /// It gets past the shields.
    fn strain(&self) -> Hit {
        let damage = DiceExpr::fixed(self.table.shields + 1);
        Hit { damage: damage.unwrap_or(Hit::STRAIN.damage), ..Hit::STRAIN }
    }

    fn gauges(&self, ship: &ShipInfo, _: Damage, _: &Condition) -> Vec<Gauge> {
        let (filled, of) = (self.battle_damage, self.table.capacity);
        let mut gauges = vec![
            Gauge::new("Shields", Reading::Line).value(self.shields()).rule("A hit has to deal more than this to matter."),
            Gauge::new("Damage", Reading::Boxes { filled, of, signs: vec![(of, Sign::Danger)] })
                .value(if self.crippled { "Crippled".into() } else { format!("{filled} / {of}") })
                .bad_if(self.crippled)
                .rule("Each hit that beats the shields is one Battle Damage. Full, it is Crippled from the next round, and another hit starts it Deteriorating."),
            Gauge::new("Systems", Reading::Heading),
        ];
        gauges.extend(ShipSystem::VARIANTS.iter().map(|&system| {
            let is_lit = self.has(system);
            Gauge::new(system.name(), Reading::Lamp { is_lit })
                .bad_if(!is_lit)
                .rule(loss_of(system).1)
        }));
        if self.since.is_some() && !self.systems_lost.is_full() {
            let end =
                self.last_round(ship).map(|round| format!(" Wrecked by the end of round {round}."));
            let note = format!(
                "Deterioration {}: a system a round.{}",
                self.points,
                end.unwrap_or_default()
            );
            gauges.push(Gauge::new(note, Reading::Note).bad_if(true));
        }
        gauges
    }

    fn scars(&self, _: &ShipInfo) -> Scars {
        let lost = |system| 2 * u32::from(!self.has(system));
        Scars {
            hull: self.battle_damage.min(1) + u32::from(self.crippled),
            propulsion: 0,
            engines: lost(ShipSystem::Engines),
            guns: lost(ShipSystem::Weapons),
            dark: self.systems_lost.iter().map(|&system| 1 << system as u8).sum(),
        }
    }

    fn plating(&self) -> Option<u32> {
        None
    }

    fn marks(&self) -> u64 {
        u64::from(self.battle_damage) + self.systems_lost.len() as u64
    }

    fn hurdle(&self, _: &ShipInfo, hit: &Hit) -> Option<[String; 2]> {
        Some([format!("{} has to beat shields of", hit.damage), self.shields().to_string()])
    }

    fn stabilizing(&self, ship: &ShipInfo) -> Option<Attempt> {
        let (dc, bonus) = (self.stabilize_dc(ship, self.points), self.table.engineer);
        let dice = ship.rules.deterioration.stabilize;
        self.since.map(|_| Attempt {
            label: format!("Stabilize: DC {dc}"),
            odds: dice.odds_of(|total| total + bonus >= dc),
            rule: format!("{dice:#}{bonus:+} each round. Making the DC takes off a point, and spares the next system."),
        })
    }

    fn sheet(&self, ship: &ShipInfo, _: Damage, _: &Crew) -> Vec<SheetRow> {
        let DeteriorationTable { capacity, shields, engineer } = self.table;
        let dcs = (1..=6)
            .map(|points| [points.to_string(), format!("DC {}", self.stabilize_dc(ship, points))]);
        let systems =
            (1..).zip(ShipSystem::VARIANTS).map(|(face, it)| [format!("{face}"), it.name().into()]);
        let mut sheet = vec![
            SheetRow::Section("Deterioration"),
            SheetRow::note(format!(
                "A hit above {shields} adds 1 Battle Damage. With {capacity}, the ship is Crippled as the next round starts."
            )),
            SheetRow::labeled("Battle Damage", SheetRow::NARROW, 1..=capacity)
                .ticked(|index| index < self.battle_damage as usize)
                .or_ledger(0, self.battle_damage),
            SheetRow::note(
                "The first such hit of a round on a Crippled ship deals 1 Deterioration. Each later round adds 1, unless it was stabilized.",
            ),
            SheetRow::boxes("Deterioration", SheetRow::WIDE, dcs)
                .ticked(|index| index < self.points as usize),
            SheetRow::note(format!(
                "Stabilize: {:#}{engineer:+} against that DC removes 1 Deterioration, and restores nothing.",
                ship.rules.deterioration.stabilize
            )),
            SheetRow::boxes("Systems lost", SheetRow::WIDE, systems)
                .ticked(|index| !self.has(ShipSystem::VARIANTS[index])),
            SheetRow::note(
                "Each Deterioration rolls a d6. A system already lost passes the loss to the next. FTL is safe until it has had a chance to jump.",
            ),
        ];
        let rounds = ship.rules.wreck_after_rounds;
        sheet.extend((rounds > 0).then(|| {
            SheetRow::labeled("Rounds left", SheetRow::NARROW, (1..=rounds).rev())
                .or_ledger(rounds, rounds)
        }));
        sheet
    }

    fn facts(&self, _: &ShipInfo, _: Damage, _: &Condition, facts: &mut Facts) {
        facts.extend([
            ("battle_damage", Fact::number(self.battle_damage)),
            ("crippled", Fact::Flag(self.crippled)),
            ("deterioration", Fact::number(self.points)),
            ("systems_lost", Fact::List(self.systems_lost.iter().map(Fact::word).collect())),
        ]);
    }

    fn toll(&self, hit: &Hit, _: &ShipInfo) -> Share {
        let hits = u64::from(self.table.capacity + HITS_TO_FINISH);
        // Once it is crippled, losing its weapons is what stops it.
        let gain = if hit.aimed == Some(Track::Weaponry) { 160 } else { 100 };
        Share::of(hit.damage.percent_above(self.shields()) * gain, 10_000 * hits)
    }

    /// Hits past its capacity do nothing, and a Crippled ship feels only one a round.
    fn saturation(&self) -> Option<Share> {
        let hits = self.table.capacity.saturating_sub(self.battle_damage).max(1);
        Some(Share::of(hits.into(), (self.table.capacity + HITS_TO_FINISH).into()))
    }

    #[expect(clippy::float_arithmetic, reason = "a price, which no battle depends on")]
    fn staying_power(&self, _: &ShipInfo) -> f64 {
        let shell = Hit::SHELL.damage;
        let through = 0.15 + 0.85 * share_above(shell, SHELL_VARIANCE, self.table.shields);
        f64::from(shell.twice_mean()) / 2.0 * f64::from(self.table.capacity + HITS_TO_FINISH)
            / through
    }

    #[expect(clippy::float_arithmetic, reason = "a price, which no battle depends on")]
    fn penetration(&self, _: &ShipInfo, hit: &Hit) -> Option<f64> {
        let variance = hit.damage.twelve_variances() as f64 / 12.0;
        Some(
            share_above(hit.damage, variance, USUAL_SHIELDS)
                / share_above(Hit::SHELL.damage, SHELL_VARIANCE, USUAL_SHIELDS),
        )
    }

    fn carry_over(&mut self, _: &ShipInfo, total: &mut Damage) -> Option<&'static str> {
        let news = (!self.systems_lost.is_empty()).then_some("Its lost systems are restored");
        (*self, *total) = (Self::new(self.table, self.battle_damage), Damage(0));
        news
    }

    fn jobs(&self, ship: &ShipInfo) -> Vec<RepairJob> {
        Vec::from_iter((self.battle_damage > 0).then(|| RepairJob {
            id: RepairId(0),
            name: "Battle Damage".into(),
            units: self.battle_damage,
            damage_each: DAMAGE_A_POINT,
            days_each: ship.rules.after.days_per_degree,
        }))
    }

    fn mend(&mut self, _: &ShipInfo, _: RepairId, units: u32, _: &mut Damage) {
        self.battle_damage -= units;
    }
}
