//! The firing range: one hit at a time, with the game's dice or those of a real table.

mod shot;
mod state;

pub(super) use shot::Shot;

use std::{collections::BTreeMap, sync::Arc};

use bevy_egui::egui::{DragValue, RichText, ScrollArea, TextEdit, Ui};
use ironwake_content::{Drill, DrillRound, Library, limits};
use ironwake_rules::{DamageTable, Hit, Purpose, Script, Ship, Weapon};
use ironwake_sim::analysis::FiringRange;

use super::{
    Draft, Intent,
    widgets::{self, capitalized},
};
use crate::{
    platform::fresh_seed,
    ui::theme::{self, palette::*},
};

pub(super) struct Range {
    pub(super) shot: Shot,
    target: FiringRange,
    own_dice: bool,
    typed: BTreeMap<Purpose, String>,
    bailers: u32,
    stabilize: bool,
    /// Why the last round was not played.
    refusal: Option<String>,
    /// When the last hit landed, by egui's clock.
    pub(super) hit_at: f64,
}

/// The dice that a model can call for, and what each is called.
fn dice_of(table: DamageTable) -> &'static [(Purpose, &'static str)] {
    use Purpose::*;
    match table {
        DamageTable::Failures(_) => {
            &[(FailureType, "Failure types, d20"), (CrewHit, "Crew hit"), (Dcn, "Saves on DCN")]
        }
        DamageTable::Vehicle(_) => &[
            (FailureType, "Failure type, d20"),
            (Occupant, "Occupants, d100"),
            (Dcn, "Saves on DCN"),
            (Mnv, "Crash landing, d12"),
        ],
        DamageTable::Wounds(_) => &[(Vital, "Vital wounds, d10")],
        DamageTable::Deterioration(_) => {
            &[(Deterioration, "Systems lost, d6"), (Stabilize, "Stabilize, 2d10")]
        }
        DamageTable::Locations(_) => &[
            (Wound, "To wound, d6"),
            (Location, "Location, d6"),
            (LocationDetail, "Detail, d6"),
            (Reliability, "Reliability, d6"),
            (Hand, "Which hand"),
        ],
    }
}

impl Range {
    pub(super) fn new(draft: &Draft) -> Self {
        Self {
            shot: Shot::first_for(&draft.base().class),
            target: FiringRange::new(draft.class(), draft.design().rules),
            own_dice: false,
            typed: BTreeMap::new(),
            bailers: 0,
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
        let design = draft.design();
        if (&self.drill().ship, self.drill().rules) != (&design.class, design.rules) {
            self.target.refit(&design.class, design.rules);
        }
    }

    /// The row of buttons under the ship. Returns whether it was fired at.
    pub(super) fn show_trigger(&mut self, ui: &mut Ui, draft: &Draft, library: &Library) -> bool {
        self.shot.pick(ui, draft, library);
        let fire = ui.add_enabled(!self.ship().status().is_out(), theme::primary("Fire one"));
        let fired = fire
            .on_disabled_hover_text("It is out of the fight. Repair it to start again.")
            .clicked();
        if fired && self.play(vec![self.shot.hit]) {
            self.hit_at = ui.input(|input| input.time);
        }
        if ui.add_enabled(!self.drill().rounds.is_empty(), theme::button("Repair")).clicked() {
            (self.target, self.refusal) =
                (FiringRange::new(draft.class(), draft.design().rules), None);
        }
        fired
    }

    /// Returns whether the round was played.
    fn play(&mut self, hits: Vec<Hit>) -> bool {
        let class = &self.drill().ship;
        let bail = (class.can_leak() && self.bailers != self.ship().harm.crew.bailers)
            .then_some(self.bailers);
        let stabilize = self.stabilize && matches!(class.table, DamageTable::Deterioration(_));
        let played = self.script().and_then(|script| {
            let round =
                DrillRound { hits, bail, stabilize, rolls: Some(Arc::new(script)), expect: None };
            self.target.play(round, fresh_seed()).map_err(|misfire| capitalized(&misfire))
        });
        self.refusal = played.err();
        if self.refusal.is_none() {
            self.typed.clear();
        }
        self.refusal.is_none()
    }

    fn dice(&self) -> impl Iterator<Item = (Purpose, &'static str)> + use<> {
        [(Purpose::Damage, "Damage dice")]
            .into_iter()
            .chain(dice_of(self.drill().ship.table).iter().copied())
    }

    fn script(&self) -> Result<Script, String> {
        let mut script = Script::default();
        for (purpose, _) in self.dice().filter(|_| self.own_dice) {
            let typed = self.typed.get(&purpose).map_or("", String::as_str);
            for face in typed.split([' ', ',', '+']).filter(|face| !face.is_empty()) {
                script[purpose]
                    .push(face.parse().map_err(|_| format!("“{face}” is not a face of a die"))?);
            }
        }
        Ok(script)
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Intent> {
        let (mut intent, has_rounds) = (None, !self.drill().rounds.is_empty());
        state::show(ui, self.ship(), &self.drill().ship);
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
                self.play(Vec::new());
            }
            if ui.add_enabled(has_rounds, theme::button("Take back")).clicked() {
                self.target.take_back();
            }
            let save = ui.add_enabled(has_rounds, theme::button("Save as a drill"));
            intent = save
                .on_hover_text("A file with every hit and die, for `ironwake drill`")
                .clicked()
                .then_some(Intent::SaveDrill);
        });
        ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).show(ui, |ui| self.log(ui));
        intent
    }

    fn orders(&mut self, ui: &mut Ui) {
        let (class, before) = (Arc::clone(&self.drill().ship), self.shot.hit.damage);
        let (label, edit) = widgets::labeled(ui, "Next hit deals".into(), 22.0, |ui| {
            widgets::dice_box(ui, "next hit", &mut self.shot.hit.damage, limits::WEAPON_DAMAGE)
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
                let bailers = DragValue::new(&mut self.bailers)
                    .range(0..=class.crew.engine + class.crew.weapons);
                ui.spacing_mut().button_padding.y = 2.0;
                widgets::labeled(ui, "".into(), 20.0, |ui| ui.add(bailers.suffix(" bailers")));
            } else if matches!(class.table, DamageTable::Deterioration(_)) {
                ui.checkbox(&mut self.stabilize, "Stabilize");
            }
        });
        for (purpose, name) in self.dice().filter(|_| self.own_dice) {
            let faces =
                TextEdit::singleline(self.typed.entry(purpose).or_default()).char_limit(400);
            let (label, edit) = widgets::labeled(ui, theme::small(name), 20.0, |ui| {
                ui.add(faces.hint_text("rolled for you").desired_width(160.0))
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
