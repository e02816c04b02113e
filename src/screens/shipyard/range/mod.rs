//! The firing range: the design takes one hit a round, in a fight whose dice the game rolls.

mod shot;

pub(super) use shot::Shot;

use bevy_egui::egui::Ui;
use ironwake_content::{Drill, DrillRound, DrillStep, Fight, Library};
use ironwake_rules::{Ship, Weapon};
use ironwake_sim::referee::Referee;

use super::draft::Draft;
use crate::{
    platform::fresh_seed,
    ui::{
        field::Field,
        fight_log::FightLog,
        ship_card,
        theme::{self, palette::*},
    },
};

pub(super) struct RangePanel {
    pub(super) shot: Shot,
    /// The draft's record, as the target has been put through it.
    record: Drill,
    target: Referee,
    /// The record with just the dice that this design called for.
    drill: Drill,
    log: FightLog,
    /// Why the record, or the last shot, was not played.
    refusal: Option<String>,
    /// When the last hit landed, by egui's clock.
    pub(super) hit_at: f64,
}

/// A design that cannot be put through the record takes none of it, and says why.
fn put_through(record: &Drill) -> (Referee, Option<String>) {
    match Referee::of_drill(record, 0) {
        Ok(target) => (target, None),
        Err(why) => {
            let mut fight = Fight::of_drill(record);
            fight.rounds = vec![Default::default()];
            (Referee::new(fight), Some(why))
        }
    }
}

impl RangePanel {
    pub(super) fn new(draft: &Draft) -> Self {
        let (target, refusal) = put_through(draft.record());
        let mut log = FightLog::default();
        log.follow();
        Self {
            shot: Shot::first_for(draft.base()),
            record: draft.record().clone(),
            drill: target.drill(0),
            target,
            log,
            refusal,
            hit_at: f64::NEG_INFINITY,
        }
    }

    pub(super) fn drill(&self) -> &Drill {
        &self.drill
    }

    pub(super) fn fight(&self) -> &Fight {
        self.target.fight()
    }

    pub(super) fn ship(&self) -> &Ship {
        &self.target.ships()[0].ship
    }

    /// An edited design takes the same hits again, so a slider shows what it would have changed.
    pub(super) fn keep_up(&mut self, draft: &Draft) {
        if self.record != *draft.record() {
            self.record.clone_from(draft.record());
            (self.target, self.refusal) = put_through(&self.record);
            self.drill = self.target.drill(0);
            self.log.follow();
        }
    }

    /// The row of buttons under the ship. Returns whether it was fired at.
    pub(super) fn show_trigger(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        library: &Library,
    ) -> bool {
        self.shot.pick(ui, draft, library);
        let fire = ui.add_enabled(!self.ship().status().is_out(), theme::primary("Fire one"));
        let fired = fire
            .on_disabled_hover_text("It is out of the fight. Repair it to start again.")
            .clicked();
        if fired {
            match self.fire() {
                Ok(round) => {
                    draft.rounds_mut().extend(round);
                    self.hit_at = ui.input(|input| input.time);
                }
                Err(why) => self.refusal = Some(why),
            }
        }
        let repair = ui.add_enabled(!self.record.rounds.is_empty(), theme::button("Repair"));
        if repair.on_hover_text("Start a new record. Undo brings this one back.").clicked() {
            draft.rounds_mut().clear();
        }
        fired
    }

    /// The next round of the record, with its dice.
    fn fire(&self) -> Result<Option<DrillRound>, String> {
        // Earlier rounds keep the dice that they are shown with.
        let mut drill = Referee::of_drill(&self.record, 0)?.drill(0);
        let (hits, stabilize) = (vec![self.shot.hit], drill.ship.table.spec().stabilizes);
        drill.rounds.push(DrillRound { hits, stabilize, ..DrillRound::default() });
        Ok(Referee::of_drill(&drill, fresh_seed())?.drill(0).rounds.pop())
    }

    /// Returns whether the player wants to go on with it in the referee.
    pub(super) fn show(&mut self, ui: &mut Ui, draft: &mut Draft) -> bool {
        let (mut to_referee, rounds) = (false, self.record.rounds.len());
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ship_card::show(ui, self.ship(), &self.drill.ship, &self.drill.rules);
        });
        ui.separator();
        self.next_hit(ui);
        if let Some(refusal) = &self.refusal {
            ui.colored_label(BAD, format!("⚠ {}.", theme::capitalized(refusal)));
        }
        ui.separator();
        let ui = &mut theme::footer(ui, 30.0, |ui| {
            if ui.add_enabled(rounds > 0, theme::button("Take back")).clicked() {
                draft.rounds_mut().pop();
            }
            let about = "For your own dice, corrections, bailing, more ships and exports";
            to_referee =
                ui.add(theme::button("Go on in the referee")).on_hover_text(about).clicked();
        });
        if rounds == 0 {
            ui.label(theme::small(
                "Press “Fire one” under the ship. Each hit is a round, and every die shows here.",
            ));
        }
        // The referee has gone on to the start of the next round.
        let log = self.target.log();
        let played = log.partition_point(|passage| passage.spot.step < DrillStep::Round(rounds));
        self.log.show(ui, &self.target, &log[..played], None);
        to_referee
    }

    fn next_hit(&mut self, ui: &mut Ui) {
        let before = self.shot.hit.damage;
        let (label, edit) = theme::labeled(ui, "Next hit deals".into(), 22.0, |ui| {
            ui.add(Field::damage(&mut self.shot.hit.damage))
        });
        edit.labelled_by(label.id).on_hover_text("Dice, or a fixed amount");
        if self.shot.hit.damage != before {
            (self.shot.name, self.shot.hit.strength) =
                ("Custom gun".into(), Weapon::strength_of(self.shot.hit.damage));
        }
    }
}
