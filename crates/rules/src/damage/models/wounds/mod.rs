//! Vital wounds, from Rise.

pub mod effects;

use std::iter::{once, repeat};

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use self::effects::{PENALTY, WoundEffect, absorbed_news, wound_news};

use crate::{
    basics::{
        Damage, Hindrance, Odds, Purpose, Share,
        wording::{capitalized, count},
    },
    damage::{
        AimPoint, DamageModel, Fact, Facts, Gauge, MILLION, ModelSpec, Reading, RepairId,
        RepairJob, Scars, SheetRow, ShipInfo, Victim, damage_table, gain_of_aiming,
    },
    terms::{Condition, Hit, Kind, Outlook, Track},
};

damage_table! {
    WoundsTable, "wounds";
    hp: u32 = 25, required "Hit points" 1..=10 * MILLION, 5..=120,
        "Below 0 it takes a vital wound, and another for each multiple of this.";
    dr: u32 = 20, required "Damage resistance" 0..=10 * MILLION, 0..=120,
        "Damage comes off this before hit points.";
}

/// About this many wounds let in more water than a crew can bail.
const WOUNDS_TO_STOP: u32 = 8;
const DAYS_A_WOUND: u32 = 2;

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VitalWounds {
    pub table: WoundsTable,
    /// Below 0 only until the end of the round.
    pub hp: i64,
    pub dr: u32,
    /// Each wound's modified roll, in order.
    pub wounds: SmallVec<[i32; 10]>,
    /// What this round's last aimed hit was aimed for.
    #[serde(default)]
    aimed: Option<Track>,
}

/// Wounds with the same effect are one job.
fn job_of(roll: i32) -> RepairId {
    RepairId(roll.clamp(0, 10).cast_unsigned())
}

impl VitalWounds {
    pub fn effects(&self) -> impl Iterator<Item = WoundEffect> {
        self.wounds.iter().map(|&roll| WoundEffect::of(roll))
    }

    /// From the sixth wound on every roll is a leak, so only the first five can be anything else.
    fn other_effects(&self) -> impl Iterator<Item = WoundEffect> {
        self.effects().take(5)
    }

    fn count(&self, effect: WoundEffect) -> u32 {
        self.other_effects().filter(|&it| it == effect).count() as u32
    }

    /// What comes off the next vital roll.
    pub fn penalty(&self) -> i32 {
        let earlier = self.wounds.len() + self.count(WoundEffect::WorseRolls) as usize;
        i32::try_from(earlier).unwrap_or(i32::MAX).saturating_mul(PENALTY)
    }

    /// The damage resistance that it will start its next battle with.
    pub fn max_dr(&self) -> u32 {
        self.table.dr >> self.count(WoundEffect::Resistance)
    }

    /// Whether this face would make the next wound one to this part.
    fn shows(&self, face: u32, part: Track) -> bool {
        WoundEffect::of(face.cast_signed() - self.penalty()).part() == Some(part)
    }

    /// The wounds that the end of this round will bring.
    fn wounds_due(&self) -> i64 {
        if self.hp < 0 { 1 + -self.hp / i64::from(self.table.hp) } else { 0 }
    }
}

impl DamageModel for VitalWounds {
    type Table = WoundsTable;

    fn spec() -> &'static ModelSpec {
        &ModelSpec {
            title: "Vital wounds",
            suits: Kind::floats,
            always_leaks: true,
            dice: &[(Purpose::Vital, "Vital wounds, d10")],
            mark: "Vital wound",
            ..ModelSpec::PLAIN
        }
    }

    fn fresh(table: WoundsTable, _: &ShipInfo) -> Self {
        Self { table, hp: table.hp.into(), dr: table.dr, wounds: SmallVec::new(), aimed: None }
    }

    fn fits(&self, table: WoundsTable) -> bool {
        let most_due = -10 * MILLION * i64::from(table.hp);
        self.table == table
            && self.dr <= table.dr
            && (most_due..=table.hp.into()).contains(&self.hp)
    }

    fn take_hit(&mut self, hit: &Hit, damage: Damage, ship: &mut Victim) {
        self.aimed = hit.aimed.or(self.aimed);
        let resisted = u32::try_from(damage.0).unwrap_or(u32::MAX).min(self.dr);
        self.dr -= resisted;
        self.hp -= (damage.0 - u64::from(resisted)).cast_signed();
        ship.report(|_| absorbed_news(self.dr, self.hp));
    }

    fn end_round(&mut self, ship: &mut Victim) {
        let aimed = self.aimed.take();
        for _ in 0..self.wounds_due() {
            let face =
                ship.face_on_table(Purpose::Vital, 10, aimed, |face, part| self.shows(face, part));
            let modified = face.cast_signed() - self.penalty();
            self.wounds.push(modified);
            WoundEffect::of(modified)
                .part()
                .into_iter()
                .for_each(|part| ship.crew.rigs.remove(part));
            ship.report(|_| wound_news(face, modified));
            if WoundEffect::of(modified) == WoundEffect::Leak {
                ship.spring_leak();
            }
        }
        self.hp = self.hp.max(0);
    }

    /// Only a ship's first wound cannot be a leak.
    fn leaks_due(&self, _: &ShipInfo) -> u32 {
        u32::try_from(self.wounds_due())
            .unwrap_or(u32::MAX)
            .saturating_sub(self.wounds.is_empty().into())
    }

    fn assess(&self, ship: &ShipInfo, condition: &mut Condition, outlook: &mut Outlook) {
        let penalty = &mut condition.defense_penalty;
        let mut rigs = ship.rigs;
        for effect in self.other_effects() {
            if let Some(part) = effect.part().filter(|&part| rigs.has(part)) {
                rigs.remove(part);
                continue;
            }
            match effect {
                WoundEffect::Accuracy => condition.offense_hindrance += Hindrance(1),
                WoundEffect::Speed => condition.speed = condition.speed.saturating_sub(1),
                WoundEffect::TurnCost => condition.turn_cost += 1,
                WoundEffect::AllDefenses => penalty.values_mut().for_each(|penalty| *penalty += 1),
                WoundEffect::Defense(defense) => penalty[defense] += 2,
                _ => {}
            }
        }
        let whole = self.table.hp + self.table.dr;
        let left = self.dr + u32::try_from(self.hp).unwrap_or(0);
        let wounds = self.wounds.len().min(WOUNDS_TO_STOP as usize) as u32;
        outlook.wear = 20 * whole.saturating_sub(left) / whole + 80 * wounds / WOUNDS_TO_STOP;
        outlook.on_the_brink = self.penalty() >= 8;
    }

    fn aim_points(&self, ship: &ShipInfo) -> Vec<AimPoint> {
        let point = |part| {
            let needs = (1..=10).filter(|&face| self.shows(face, part)).count() as u32;
            AimPoint { part, name: self.part_name(part, ship), odds: Odds { needs, sides: 10 } }
        };
        let points = [Track::Hull, Track::Mobility, Track::Weaponry].map(point);
        points.into_iter().filter(|it| (1..10).contains(&it.odds.needs)).collect()
    }

    fn part_name(&self, part: Track, _: &ShipInfo) -> &'static str {
        match part {
            Track::Hull => "Waterline",
            Track::Weaponry => "Guns",
            _ => "Rigging",
        }
    }

    fn gauges(&self, _: &ShipInfo, _: Damage, _: &Condition) -> Vec<Gauge> {
        let (WoundsTable { hp, dr }, penalty) = (self.table, self.penalty());
        let mut gauges = vec![
            Gauge::bar("Resistance", self.dr, dr).rule("Damage wears this away first."),
            Gauge::bar("Timbers", u32::try_from(self.hp).unwrap_or(0), hp).rule(format!(
                "Its hit points. A round that ends below 0 deals a vital wound, and another for each full {hp} below."
            )),
            Gauge::new(count(self.wounds.len(), "vital wound", "vital wounds"), Reading::Line)
                .value(format!("Next is a leak: {}%", 10 * penalty.min(10)))
                .bad_if(!self.wounds.is_empty())
                .rule(format!("A wound is a d10, less {penalty} for those that it has. 0 or less is a leak.")),
        ];
        let lasting = self
            .other_effects()
            .filter(|it| !matches!(it, WoundEffect::Leak | WoundEffect::Nothing));
        gauges.extend(
            lasting.map(|it| Gauge::new(format!("• {}", it.words()), Reading::Note).bad_if(true)),
        );
        gauges
    }

    fn scars(&self) -> Scars {
        Scars {
            hull: (self.wounds.len() as u32).div_ceil(3),
            propulsion: self.count(WoundEffect::Speed) + self.count(WoundEffect::TurnCost),
            guns: self.count(WoundEffect::Accuracy),
            ..Scars::default()
        }
    }

    fn marks(&self) -> u64 {
        self.wounds.len() as u64
    }

    fn sheet(&self, _: &ShipInfo) -> Vec<SheetRow> {
        let WoundsTable { hp, dr } = self.table;
        let pool = |name, full: u32| {
            SheetRow::labeled(
                name,
                SheetRow::WIDE,
                once(full.to_string()).chain(repeat(String::new())),
            )
        };
        let rolls =
            once("d10".into()).chain((1..).map(|earlier| format!("d10−{}", PENALTY * earlier)));
        let result = |roll| {
            format!(
                "{}{roll}: {}",
                if roll == 0 { "≤ " } else { "" },
                WoundEffect::of(roll).words()
            )
        };
        vec![
            SheetRow::Section("Vital wounds"),
            pool("Resistance", dr),
            pool("Hit points", hp),
            SheetRow::note(format!(
                "Below 0 at the end of a round: one wound, and another for each full {hp} below. Hit points then return to 0."
            )),
            SheetRow::labeled("Wounds taken", SheetRow::NARROW, rolls),
            SheetRow::List((0..=10).map(result).collect()),
        ]
    }

    fn facts(&self, _: &ShipInfo, _: Damage, now: &Condition, facts: &mut Facts) {
        facts.extend([
            ("hp", Fact::Number(self.hp)),
            ("dr", Fact::number(self.dr)),
            ("max_dr", Fact::number(self.max_dr())),
            ("wounds", Fact::List(self.wounds.iter().map(|&roll| Fact::number(roll)).collect())),
            ("turn_cost", Fact::number(now.turn_cost)),
            ("offense_hindrance", Fact::number(now.offense_hindrance.0)),
            ("defense_penalty", Fact::numbers(now.defense_penalty)),
        ]);
    }

    fn toll(&self, hit: &Hit, _: &ShipInfo) -> Share {
        let timbers = u64::from(WOUNDS_TO_STOP - 1) * u64::from(self.table.hp);
        // Only leaks stop it.
        let row = |face| {
            (
                hit.aimed.is_some_and(|part| self.shows(face, part)),
                1,
                if self.shows(face, Track::Hull) { 2 } else { 4 },
            )
        };
        let gain = hit.aimed.map_or(100, |_| gain_of_aiming((1..=10).map(row)));
        Share::of(hit.quadruple_mean() * gain, 400 * (u64::from(self.table.dr) + timbers))
    }

    fn staying_power(&self, _: &ShipInfo) -> f64 {
        (WOUNDS_TO_STOP * self.table.hp + self.table.dr).into()
    }

    fn rolls_for(&self, damage: Damage) -> u64 {
        damage.0 / u64::from(self.table.hp.max(1))
    }

    fn carry_over(&mut self, total: &mut Damage) -> Option<&'static str> {
        self.aimed = None;
        (self.hp, self.dr, *total) = (self.table.hp.into(), self.max_dr(), Damage(0));
        None
    }

    fn lasting_leaks(&self, _: &ShipInfo) -> u32 {
        self.effects().filter(|&effect| effect == WoundEffect::Leak).count() as u32
    }

    fn jobs(&self) -> Vec<RepairJob> {
        let job = |roll| RepairJob {
            id: job_of(roll),
            name: capitalized(WoundEffect::of(roll).words()),
            units: self.wounds.iter().filter(|&&it| job_of(it) == job_of(roll)).count() as u32,
            damage_each: self.table.hp,
            days_each: DAYS_A_WOUND,
        };
        (0..=10).map(job).filter(|job| job.units > 0).collect()
    }

    fn mend(&mut self, job: RepairId, mut units: u32, _: &mut Damage) {
        self.wounds.retain(|&mut roll| {
            let is_mended = units > 0 && job_of(roll) == job;
            units -= u32::from(is_mended);
            !is_mended
        });
        self.dr = self.max_dr();
    }
}
