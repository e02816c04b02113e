//! A weapon's chance to hit at each range.

use ironwake_report::narration::count;
use std::sync::Arc;

use bevy_egui::egui::{ComboBox, RichText, Ui};
use ironwake_rules::{Class, Weapon};
use ironwake_sim::analysis::Gunnery;

use super::plot::{Axes, Curve, Sample, legend};
use crate::{
    screens::shipyard::{
        comparison::Comparison,
        draft::{Design, Draft},
        widgets::{self, percent},
    },
    ui::{class_editor::counterpart, theme},
};

/// By range, from the next hex to the last that it reaches.
type Chances = Vec<f64>;

#[derive(Default)]
pub(super) struct HitChances(Comparison<Option<Design>, Chances>);

impl HitChances {
    pub(super) fn show(&mut self, ui: &mut Ui, draft: &Draft, picked: &mut usize) {
        let class = draft.class();
        if !class.is_armed() {
            return widgets::sentence(ui, "It is unarmed. Add a weapon under Guns.");
        }
        *picked = (*picked).min(class.weapons.len() - 1);
        let [before, after] = draft.compared();
        let pairs = [
            (counterpart(class, *picked, &before.class).cloned(), before),
            (class.weapons.get(*picked).cloned(), after),
        ];
        let armed_with_it = pairs.map(|(weapon, Design { class, rules })| {
            Some(Design {
                class: Arc::new(Class { weapons: vec![weapon?], ..Class::clone(&class) }),
                rules,
            })
        });
        let mut answers = self.0.ask(draft.baseline(), armed_with_it, |design| {
            [design.map_or(Vec::new(), |it| Gunnery::of(&it.class, &it.rules).chances(0))]
        });
        let own = answers.last().map(|(_, chances)| finding(chances));
        answers.retain(|(_, chances)| !chances.is_empty());

        theme::labeled(ui, RichText::new(own.unwrap_or_default()).size(14.0), 24.0, |ui| {
            ui.spacing_mut().button_padding.y = 3.0;
            let combo = ComboBox::from_id_salt("charted weapon").width(140.0).truncate();
            ui.allocate_ui([140.0, 22.0].into(), |ui| {
                let name = |it: &Weapon| theme::small(&it.name).color(theme::palette::TEXT);
                let names = class.weapons.iter().map(name).enumerate();
                let combo = combo.selected_text(name(&class.weapons[*picked]));
                combo.show_ui(ui, |ui| theme::options(ui, picked, names))
            });
        });
        let curve = |&(series, chances): &(_, &Chances)| {
            let samples = chances
                .iter()
                .chain([&0.0])
                .zip(1..)
                .map(|(&chance, range)| Sample::exact(f64::from(range), chance));
            Curve { series, samples: samples.collect() }
        };
        let curves: Vec<_> = answers.iter().map(curve).collect();
        let ui =
            &mut legend(ui, answers.iter().map(|it| it.0), "Exact, on a ship with no defenses");
        let axes = Axes::around(&curves, "Range in hexes".into(), true);
        Axes { x: 1.0..=*axes.x.end(), dots: true, ..axes }.plot(ui, &curves, |_| {});
    }
}

fn finding(chances: &[f64]) -> String {
    let (Some(&near), Some(&far)) = (chances.first(), chances.last()) else {
        return "It has no range.".into();
    };
    let out_to = |hexes| count(hexes, "hex", "hexes");
    match chances.iter().take_while(|&&chance| chance == near).count() {
        close if close == chances.len() => {
            format!("A shot hits {} out to {}.", percent(near), out_to(close))
        }
        close => format!(
            "A shot hits {} out to {}, then {} to {}.",
            percent(near),
            out_to(close),
            percent(far),
            chances.len()
        ),
    }
}
