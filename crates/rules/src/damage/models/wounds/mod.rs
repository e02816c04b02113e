//! Vital wounds, from Rise.

pub mod news;

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use self::news::{absorbed_news, wound_news};

use crate::{
    basics::{
        Damage, Hindrance, Odds, Purpose, Share,
        wording::{capitalized, count, signed},
    },
    damage::{
        AimPoint, Crew, DamageModel, Fact, Facts, Gauge, MILLION, ModelSpec, Reading, RepairId,
        RepairJob, Scars, SheetRow, ShipInfo, Victim, damage_table, gain_of_aiming,
    },
    rule_set::{RuleChapter, WoundRow},
    terms::{Condition, Effects, Hit, Kind, Outlook, Track},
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
const PARTS: [Track; 3] = [Track::Hull, Track::Mobility, Track::Weaponry];
/// No penalty of a ship's wounds goes past this, however many they are.
const WORST: u32 = 1000;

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

fn row_of<'a>(ship: &ShipInfo<'a>, modified: i32) -> &'a WoundRow {
    &ship.rules.wounds.effects.nearest(modified).1
}

/// Wounds on the same row are one job.
fn job_of(ship: &ShipInfo, modified: i32) -> RepairId {
    let effects = &ship.rules.wounds.effects;
    RepairId(effects.nearest(modified).0.abs_diff(effects.rows()[0].0))
}

/// That a wound rolled with this penalty is one to this part.
fn odds_of(ship: &ShipInfo, penalty: i32, part: Track) -> Odds {
    ship.rules.wounds.roll.odds_of(|total| row_of(ship, total - penalty).harms(part))
}

/// About how many hundredths of a wound stop it.
fn wounds_to_stop(ship: &ShipInfo) -> u32 {
    (WOUNDS_TO_STOP * ship.rules.wound_toughness()).max(200)
}

impl VitalWounds {
    fn rows<'a>(&self, ship: &ShipInfo<'a>) -> impl Iterator<Item = &'a WoundRow> {
        self.wounds.iter().map(|&roll| row_of(ship, roll))
    }

    fn sum(&self, ship: &ShipInfo, of: impl Fn(&WoundRow) -> u32) -> u32 {
        self.rows(ship).fold(0, |sum, row| sum.saturating_add(of(row)))
    }

    /// What comes off the next vital roll.
    fn penalty(&self, ship: &ShipInfo) -> i32 {
        self.sum(ship, |row| ship.rules.wounds.penalty + row.penalty).min(1 << 30).cast_signed()
    }

    /// The damage resistance that it will start its next battle with.
    fn max_dr(&self, ship: &ShipInfo) -> u32 {
        self.table.dr.checked_shr(self.sum(ship, |row| row.halve_dr.into())).unwrap_or(0)
    }

    /// The wounds that the end of this round of this round   will bring.
    fn wounds_due(&self) -> i64 {
        if self.hp < 0 { 1 + -self.hp / i64::from(self.table.hp) } else { 0 }
    }
}

impl DamageModel for VitalWounds {
    type Table = WoundsTable;

    fn spec() -> &'static ModelSpec {
        &ModelSpec {
            title: "Vital wounds",
            chapter: Some(RuleChapter::Wounds),
            suits: Kind::floats,
            always_leaks: true,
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
        let (aimed, info) = (self.aimed.take(), ship.info);
        let mut penalty = if self.hp < 0 { self.penalty(&info) } else { 0 };
        for _ in 0..self.wounds_due() {
            let shows = |total, part| row_of(&info, total - penalty).harms(part);
            let throw = ship.roll_on_table(Purpose::Vital, info.rules.wounds.roll, aimed, shows);
            let modified = throw.total - penalty;
            let row = row_of(&info, modified);
            self.wounds.push(modified);
            penalty =
                (penalty + (info.rules.wounds.penalty + row.penalty).cast_signed()).min(1 << 30);
            PARTS.into_iter().filter(|&it| row.harms(it)).for_each(|it| ship.crew.rigs.remove(it));
            ship.report(|ship| wound_news(ship, &throw, modified));
            (0..row.leaks).for_each(|_| ship.spring_leak());
        }
        self.hp = self.hp.max(0);
    }

    /// The next wound may be unable to leak, as a ship's first is under the standard rules.
    fn leaks_due(&self, ship: &ShipInfo) -> u32 {
        let Some(later) = u32::try_from(self.wounds_due()).unwrap_or(u32::MAX).checked_sub(1)
        else {
            return 0;
        };
        let (rules, penalty) = (&ship.rules.wounds, self.penalty(ship));
        let next =
            rules.roll.outcomes().map(|(total, _)| row_of(ship, total - penalty).leaks).max();
        let worst = rules.effects.rows().iter().map(|(_, row)| row.leaks).max();
        later.saturating_mul(worst.unwrap_or(0)).saturating_add(next.unwrap_or(0))
    }

    fn assess(&self, ship: &ShipInfo, condition: &mut Condition, outlook: &mut Outlook) {
        let mut rigs = ship.rigs;
        for row in self.rows(ship).filter(|row| row.lingers()) {
            // A rig makes up for the first wound to its part.
            let [rigging, guns] = [Track::Mobility, Track::Weaponry].map(|part| {
                let is_rigged = row.harms(part) && rigs.has(part);
                if is_rigged {
                    rigs.remove(part);
                }
                u32::from(!is_rigged)
            });
            let hindrance =
                condition.offense_hindrance + Hindrance::of(guns * row.offense_hindrance);
            condition.offense_hindrance = hindrance.min(Hindrance::of(WORST));
            condition.speed = condition.speed.saturating_sub(rigging * row.speed_loss);
            condition.turn_cost =
                (condition.turn_cost + rigging * row.turn_cost).min(condition.turn_cost.max(WORST));
            for (defense, loss) in row.defenses() {
                let penalty = &mut condition.defense_penalty[defense];
                *penalty = (*penalty + loss).min(WORST);
            }
        }
        let whole = self.table.hp + self.table.dr;
        let left = self.dr + u32::try_from(self.hp).unwrap_or(0);
        let most = wounds_to_stop(ship);
        let wounds = self.wounds.len().saturating_mul(100).min(most as usize) as u32;
        outlook.wear = 20 * whole.saturating_sub(left) / whole + 80 * wounds / most;
        outlook.on_the_brink = !self.wounds.is_empty()
            && odds_of(ship, self.penalty(ship), Track::Hull).percent() >= 80;
    }

    fn aim_points(&self, ship: &ShipInfo) -> Vec<AimPoint> {
        let penalty = self.penalty(ship);
        let point = |part| AimPoint {
            part,
            name: self.part_name(part, ship),
            odds: odds_of(ship, penalty, part),
        };
        PARTS
            .into_iter()
            .map(point)
            .filter(|it| (1..it.odds.sides).contains(&it.odds.needs))
            .collect()
    }

    fn part_name(&self, part: Track, _: &ShipInfo) -> &'static str {
        match part {
            Track::Hull => "Waterline",
            Track::Weaponry => "Guns",
            _ => "Rigging",
        }
    }

    fn gauges(&self, ship: &ShipInfo, _: Damage, _: &Condition) -> Vec<Gauge> {
        let (WoundsTable { hp, dr }, penalty) = (self.table, self.penalty(ship));
        let mut gauges = vec![
            Gauge::bar("Resistance", self.dr, dr).rule("Damage wears this away first."),
            Gauge::bar("Timbers", u32::try_from(self.hp).unwrap_or(0), hp).rule(format!(
                "Its hit points. A round that ends below 0 deals a vital wound, and another for each full {hp} below."
            )),
            Gauge::new(count(self.wounds.len(), "vital wound", "vital wounds"), Reading::Line)
                .value(format!("Next is a leak: {}%", odds_of(ship, penalty, Track::Hull).percent()))
                .bad_if(!self.wounds.is_empty())
                .rule(format!("A wound is {:#}, less {penalty} for those that it has. The lowest results are {}.", ship.rules.wounds.roll, row_of(ship, i32::MIN).words())),
        ];
        let lasting = self.rows(ship).filter(|row| row.lingers()).take(12);
        gauges.extend(
            lasting.map(|it| Gauge::new(format!("• {}", it.words()), Reading::Note).bad_if(true)),
        );
        gauges
    }

    fn scars(&self, ship: &ShipInfo) -> Scars {
        Scars {
            hull: (self.wounds.len() as u32).div_ceil(3),
            propulsion: self.sum(ship, |row| row.harms(Track::Mobility).into()),
            guns: self.sum(ship, |row| row.harms(Track::Weaponry).into()),
            ..Scars::default()
        }
    }

    fn marks(&self) -> u64 {
        self.wounds.len() as u64
    }

    fn sheet(&self, ship: &ShipInfo, _: Damage, _: &Crew) -> Vec<SheetRow> {
        let WoundsTable { hp, dr } = self.table;

        let rules = &ship.rules.wounds;
        let rolls = (0..).map(|earlier| match rules.penalty * earlier {
            0 => format!("{:#}", rules.roll),
            penalty => format!("{:#}−{penalty}", rules.roll),
        });
        let rows = rules.effects.rows();
        let result = |(roll, row): &(i32, WoundRow)| {
            format!(
                "{}{}: {}",
                if *roll == rows[0].0 { "≤ " } else { "" },
                signed(roll),
                row.words()
            )
        };
        vec![
            SheetRow::Section("Vital wounds"),
            SheetRow::ledger("Resistance", dr, self.dr),
            SheetRow::ledger("Hit points", hp.into(), self.hp),
            SheetRow::note(format!(
                "Below 0 at the end of a round: one wound, and another for each full {hp} below. Hit points then return to 0."
            )),
            SheetRow::tally("Wounds taken", self.wounds.len() as u64, rolls)
                .written(|index| self.wounds.get(index).map(signed)),
            SheetRow::List(rows.iter().map(result).collect()),
        ]
    }

    fn facts(&self, ship: &ShipInfo, _: Damage, now: &Condition, facts: &mut Facts) {
        facts.extend([
            ("hp", Fact::Number(self.hp)),
            ("dr", Fact::number(self.dr)),
            ("max_dr", Fact::number(self.max_dr(ship))),
            ("wounds", Fact::List(self.wounds.iter().map(|&roll| Fact::number(roll)).collect())),
            ("turn_cost", Fact::number(now.turn_cost)),
            ("offense_hindrance", Fact::number(now.offense_hindrance.0)),
            ("defense_penalty", Fact::numbers(now.defense_penalty)),
        ]);
    }

    fn toll(&self, hit: &Hit, ship: &ShipInfo) -> Share {
        let timbers = u64::from(wounds_to_stop(ship) - 100) * u64::from(self.table.hp) / 100;
        let gain = hit.aimed.map_or(100, |part| {
            let (dice, penalty) = (ship.rules.wounds.roll, self.penalty(ship));
            let grain = dice.ways().unwrap_or(1).div_ceil(1000);
            gain_of_aiming(dice.outcomes().map(|(total, ways)| {
                let row = row_of(ship, total - penalty);
                // Only leaks stop it.
                (row.harms(part), ways / grain, if row.leaks > 0 { 2 } else { 4 })
            }))
        });
        Share::of(ship.quadruple_mean(hit) * gain, 400 * (u64::from(self.table.dr) + timbers))
    }

    #[expect(clippy::float_arithmetic, reason = "a price, which no battle depends on")]
    fn staying_power(&self, ship: &ShipInfo) -> f64 {
        f64::from(wounds_to_stop(ship)) / 100.0 * f64::from(self.table.hp)
            + f64::from(self.table.dr)
    }

    fn rolls_for(&self, damage: Damage) -> u64 {
        damage.0 / u64::from(self.table.hp.max(1))
    }

    fn carry_over(&mut self, ship: &ShipInfo, total: &mut Damage) -> Option<&'static str> {
        self.aimed = None;
        (self.hp, self.dr, *total) = (self.table.hp.into(), self.max_dr(ship), Damage(0));
        None
    }

    fn lasting_leaks(&self, ship: &ShipInfo) -> u32 {
        self.sum(ship, |row| row.leaks)
    }

    fn jobs(&self, ship: &ShipInfo) -> Vec<RepairJob> {
        let job = |&(roll, row): &(i32, WoundRow)| RepairJob {
            id: job_of(ship, roll),
            name: capitalized(&row.words()),
            units: self.wounds.iter().filter(|&&it| job_of(ship, it) == job_of(ship, roll)).count()
                as u32,
            damage_each: self.table.hp,
            days_each: DAYS_A_WOUND,
        };
        ship.rules.wounds.effects.rows().iter().map(job).filter(|job| job.units > 0).collect()
    }

    fn mend(&mut self, ship: &ShipInfo, job: RepairId, mut units: u32, _: &mut Damage) {
        self.wounds.retain(|&mut roll| {
            let is_mended = units > 0 && job_of(ship, roll) == job;
            units -= u32::from(is_mended);
            !is_mended
        });
        self.dr = self.max_dr(ship);
    }
}
