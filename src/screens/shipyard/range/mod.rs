//! The firing range: one hit at a time, with the game's dice or those of a real table.

mod shot;
mod state;

pub(super) use shot::Shot;

use std::sync::Arc;

use bevy_egui::egui::{RichText, ScrollArea, Ui};
use ironwake_content::{Drill, DrillRound, Library};
use ironwake_rules::{Hit, Purpose, Script, Ship, Weapon};
use ironwake_sim::analysis::{FiringRange, Misfire};

use super::{
    draft::Draft,
    widgets::{self, capitalized},
};
use crate::{
    platform::fresh_seed,
    ui::{
        field::{Field, NumberField},
        theme::{self, palette::*},
    },
};

pub(super) struct RangePanel {
    pub(super) shot: Shot,
    /// The draft's record, as the target has been put through it.
    record: Drill,
    target: FiringRange,
    own_dice: bool,
    typed: Script,
    bailers: u32,
    stabilize: bool,
    /// Why the last round was not played.
    refusal: Option<String>,
    /// When the last hit landed, by egui's clock.
    pub(super) hit_at: f64,
}

fn read_faces(text: &str) -> Result<Vec<u32>, String> {
    let faces = text.split([' ', ',', '+']).filter(|face| !face.is_empty());
    faces.map(|face| face.parse().map_err(|_| format!("“{face}” is not a face of a die"))).collect()
}

impl RangePanel {
    pub(super) fn new(draft: &Draft) -> Self {
        let target = FiringRange::new(draft.record());
        Self {
            shot: Shot::first_for(draft.base()),
            record: draft.record().clone(),
            bailers: target.ship().harm.crew.bailers,
            target,
            own_dice: false,
            typed: Script::default(),
            stabilize: true,
            refusal: None,
            hit_at: f64::NEG_INFINITY,
        }
    }

    pub(super) fn drill(&self) -> &Drill {
        self.target.drill()
    }

    pub(super) fn ship(&self) -> &Ship {
        self.target.ship()
    }

    /// An edited design takes the same hits again, so a slider shows what it would have changed.
    pub(super) fn keep_up(&mut self, draft: &Draft) {
        if self.record != *draft.record() {
            self.record.clone_from(draft.record());
            (self.target, self.refusal) = (FiringRange::new(&self.record), None);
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
        if fired && self.play(vec![self.shot.hit], draft) {
            self.hit_at = ui.input(|input| input.time);
        }
        let repair = ui.add_enabled(!self.record.rounds.is_empty(), theme::button("Repair"));
        if repair.on_hover_text("Start a new record. Undo brings this one back.").clicked() {
            draft.rounds_mut().clear();
        }
        fired
    }

    /// Returns whether the round was played.
    fn play(&mut self, hits: Vec<Hit>, draft: &mut Draft) -> bool {
        let class = &self.drill().ship;
        let bail = (class.can_leak() && self.bailers != self.ship().harm.crew.bailers)
            .then_some(self.bailers);
        let stabilize = self.stabilize && class.table.spec().stabilizes;
        let round = DrillRound {
            hits,
            bail,
            stabilize,
            rolls: Some(Arc::new(self.script())),
            expect: None,
        };
        // A design that could not be put through its record cannot add to it.
        let played = match self.drill().rounds.len() == self.record.rounds.len() {
            true => self.target.play(round, fresh_seed()),
            false => Err(Misfire::TooHeavy),
        };
        self.refusal = played.err().map(|misfire| capitalized(&misfire));
        if self.refusal.is_none() {
            self.typed = Script::default();
            draft.rounds_mut().extend(self.drill().rounds.last().cloned());
        }
        self.refusal.is_none()
    }

    fn dice(&self) -> impl Iterator<Item = (Purpose, &'static str)> + use<> {
        [(Purpose::Damage, "Damage dice")]
            .into_iter()
            .chain(self.drill().ship.table.spec().dice.iter().copied())
    }

    fn script(&self) -> Script {
        let mut script = Script::default();
        for (purpose, _) in self.dice().filter(|_| self.own_dice) {
            script[purpose].clone_from(&self.typed[purpose]);
        }
        script
    }

    /// Returns whether the player wants it saved as a drill.
    pub(super) fn show(&mut self, ui: &mut Ui, draft: &mut Draft) -> bool {
        let (mut to_save, has_rounds) = (false, !self.record.rounds.is_empty());
        state::show(ui, self.ship(), &self.drill().ship, &self.drill().rules);
        ui.separator();
        self.orders(ui);
        if let Some(refusal) = &self.refusal {
            ui.colored_label(BAD, format!("⚠ {refusal}."));
        }
        ui.separator();
        let ui = &mut widgets::footer(ui, 30.0, |ui| {
            ui.spacing_mut().button_padding.x = 9.0;
            if ui
                .add(theme::button("Wait a round"))
                .on_hover_text("A round with no hit: leaks fill, and ships go down")
                .clicked()
            {
                self.play(Vec::new(), draft);
            }
            if ui.add_enabled(has_rounds, theme::button("Take back")).clicked() {
                draft.rounds_mut().pop();
            }
            let save = ui.add_enabled(has_rounds, theme::button("Save as a drill"));
            to_save =
                save.on_hover_text("A file with every hit and die, for `ironwake drill`").clicked();
        });
        ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).show(ui, |ui| self.log(ui));
        to_save
    }

    fn orders(&mut self, ui: &mut Ui) {
        let (class, before) = (Arc::clone(&self.drill().ship), self.shot.hit.damage);
        let (label, edit) = widgets::labeled(ui, "Next hit deals".into(), 22.0, |ui| {
            ui.add(Field::damage(&mut self.shot.hit.damage))
        });
        edit.labelled_by(label.id)
            .on_hover_text("Dice, or the total that was rolled at your table");
        if self.shot.hit.damage != before {
            (self.shot.name, self.shot.hit.strength) =
                ("Custom gun".into(), Weapon::strength_of(self.shot.hit.damage));
        }
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.own_dice, "Type in my own dice");
            if class.can_leak() {
                let hands = class.crew.engine + class.crew.weapons;
                let bailers = NumberField::new(&mut self.bailers, 0..=hands, 0.25);
                ui.spacing_mut().button_padding.y = 2.0;
                widgets::labeled(ui, "".into(), 20.0, |ui| ui.add(bailers.suffix(" bailers")));
            } else if class.table.spec().stabilizes {
                ui.checkbox(&mut self.stabilize, "Stabilize");
            }
        });
        for (purpose, name) in self.dice().filter(|_| self.own_dice) {
            let written: Vec<_> = self.typed[purpose].iter().map(u32::to_string).collect();
            let faces = Field::new(&mut self.typed[purpose], written.join(" "), read_faces);
            let (label, edit) = widgets::labeled(ui, theme::small(name), 20.0, |ui| {
                ui.add(faces.hint("rolled for you").width(160.0))
            });
            edit.labelled_by(label.id).on_hover_text(
                "Each face in order, such as 7 3 10. Any that you leave out are rolled for you.",
            );
        }
    }

    fn log(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 2.0;
        if self.target.story().is_empty() {
            ui.label(theme::small(
                "Press “Fire one” under the ship. Each hit is a round, and every die shows here.",
            ));
        }
        for (lines, round) in self.target.story().iter().zip(1..) {
            theme::heading(ui, &format!("Round {round}"));
            if lines.is_empty() {
                ui.label(theme::small("Nothing happens."));
            }
            for line in lines {
                ui.label(RichText::new(&line.text).size(12.5));
                line.dice.iter().for_each(|dice| _ = ui.label(theme::small(dice).size(11.0)));
            }
            ui.add_space(5.0);
        }
    }
}
