//! "Make it even": one stat over a range of values, and the one nearest a 50% win rate.

use std::{ops::RangeInclusive, sync::Arc};

use bevy_egui::egui::{ComboBox, Sense, Ui, vec2};
use egui_plot::{HLine, LineStyle, MarkerShape, Points, VLine};
use ironwake_content::ClassStat;
use ironwake_rules::{Class, Player};
use ironwake_sim::analysis::{Sweep, SweepPoint, nearest_even};

use super::{
    charts::{Axes, Curve, Sample},
    comparison::{SEED, Series},
    draft::Draft,
    rival::fleet_name,
    widgets::{self, percent, thousands},
};
use crate::{
    platform::LatestAnswer,
    ui::{
        field::NumberField,
        theme::{self, palette::*},
    },
};

const DUELS: u64 = 1000;

#[derive(Default)]
pub(super) struct EvenSearch {
    /// A stat's key, and the values to try.
    choice: Option<(String, [i64; 2])>,
    curve: LatestAnswer<Sweep, Result<Vec<SweepPoint>, String>>,
}

fn stat_name(stat: &ClassStat, class: &Class) -> String {
    match stat.weapon() {
        Some(index) => format!("{}: {}", class.weapons[index].name, stat.label.to_lowercase()),
        None => stat.label.into(),
    }
}

impl EvenSearch {
    pub(super) fn rest(&mut self) {
        self.curve.rest();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, draft: &mut Draft, opponents: Vec<Arc<Class>>) {
        let (stat, [from, to]) = self.choose(ui, draft.class());
        // Whatever the stat is now makes no difference, so taking the answer starts no new sweep.
        let mut class = Class::clone(draft.class());
        stat.set(&mut class, from);
        let (class, rules, player) = (Arc::new(class), draft.rules(), Player::Ensign);
        let sweep = Sweep {
            class,
            stat,
            values: from..=to,
            step: None,
            opponents,
            rules,
            player,
            runs: DUELS,
            seed: SEED,
        };
        let curve = self.curve.ask(sweep.clone(), Sweep::curves).cloned().unwrap_or(Ok(Vec::new()));
        ui.add_space(6.0);
        match curve {
            Ok(curve) => findings(ui, draft, &sweep, &curve, !self.curve.is_working()),
            Err(cause) => {
                _ = ui.colored_label(BAD, format!("⚠ They cannot duel at every value: {cause}."))
            }
        }
    }

    /// The stat, which at first is the damage model's main one, and its range.
    fn choose(&mut self, ui: &mut Ui, class: &Class) -> (ClassStat, [i64; 2]) {
        let stats = ClassStat::all(class);
        let kept = self
            .choice
            .take()
            .and_then(|(key, range)| Some((stats.iter().position(|it| it.key == key)?, range)));
        let before = kept.map(|(index, _)| index);
        let mut index = before
            .or(stats.iter().position(|it| it.key.starts_with(class.table.name())))
            .unwrap_or(0);
        widgets::labeled(ui, "By changing".into(), 28.0, |ui| {
            let combo = ComboBox::from_id_salt("stat to sweep").width(190.0).truncate();
            ui.allocate_ui(vec2(190.0, 26.0), |ui| {
                combo.show_index(ui, &mut index, stats.len(), |index| {
                    stat_name(&stats[index], class)
                })
            });
        });
        let stat = stats[index].clone();
        let now = stat.get(class).unwrap_or_default();
        let usual = [now.min(*stat.usual.start()), now.max(*stat.usual.end())];
        let [mut from, mut to] =
            kept.filter(|_| before == Some(index)).map_or(usual, |(_, range)| range);
        widgets::labeled(ui, "Between".into(), 28.0, |ui| {
            bound(ui, "Highest value", &mut to, from..=*stat.limits.end());
            ui.label("and");
            bound(ui, "Lowest value", &mut from, *stat.limits.start()..=to);
        });
        self.choice = Some((stat.key.clone(), [from, to]));
        (stat, [from, to])
    }
}

fn bound(ui: &mut Ui, name: &str, value: &mut i64, limits: RangeInclusive<i64>) {
    let response = ui.add(NumberField::new(value, limits, 0.2));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
}

fn findings(ui: &mut Ui, draft: &mut Draft, sweep: &Sweep, curve: &[SweepPoint], is_done: bool) {
    let (stat, now) = (&sweep.stat, sweep.stat.get(draft.class()).unwrap_or_default());
    let (name, played) =
        (stat_name(stat, draft.class()), curve.iter().map(|it| it.score.played()).sum::<u64>());
    let best = nearest_even(curve).filter(|_| is_done);
    ui.allocate_ui(vec2(ui.available_width(), 54.0), |ui| {
        ui.set_min_height(54.0);
        if is_done {
            return widgets::sentence(ui, verdict(sweep, &name, curve));
        }
        widgets::sentence(ui, format!("Fighting duels: {} so far.", thousands(played)));
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
        theme::meter(ui.painter(), rect, played as f32 / sweep.most_duels() as f32, BRASS);
    });
    let ui = &mut widgets::footer(ui, 32.0, |ui| {
        let label = best.map_or("Use it".into(), |best| format!("Use {}", best.value));
        ui.add_enabled_ui(best.is_some_and(|best| best.value != now), |ui| {
            if let (true, Some(best)) =
                (ui.add_sized(ui.available_size(), theme::primary(label)).clicked(), best)
            {
                draft.edit(|class| stat.set(class, best.value));
            }
        });
    });
    let ui = &mut widgets::footer(ui, 16.0, |ui| {
        ui.label(theme::small(format!(
            "{} duels at each value · 95% band · dotted: now",
            thousands(DUELS)
        )));
    });
    let decided = curve.iter().filter(|point| point.score.decided() > 0);
    let samples =
        decided.map(|point| Sample::share(point.value as f64, point.score.win_rate())).collect();
    let axes = Axes {
        x_label: name,
        x: *sweep.values.start() as f64..=*sweep.values.end() as f64,
        top: None,
        dots: true,
    };
    axes.plot(ui, &[Curve { series: Series::Design, samples }], |plot| {
        plot.hline(HLine::new("", 0.5).color(MUTED).style(LineStyle::dashed_dense()));
        plot.vline(VLine::new("", now as f64).color(TEXT).style(LineStyle::dotted_dense()));
        if let Some(best) = best {
            let at = [best.value as f64, best.score.win_rate().share];
            plot.points(Points::new("", at).shape(MarkerShape::Diamond).radius(8.0).color(GOOD));
        }
    });
}

fn verdict(sweep: &Sweep, name: &str, curve: &[SweepPoint]) -> String {
    let enemy = fleet_name(&sweep.opponents);
    let Some(SweepPoint { value, score }) = nearest_even(curve) else {
        return format!("No duel with {enemy} is decided at any of these values.");
    };
    let rate = score.win_rate();
    let wins = format!(
        "it wins {} ({} to {})",
        percent(rate.share),
        percent(rate.low),
        percent(rate.high)
    );
    if (rate.low..=rate.high).contains(&0.5) {
        format!("{name} {value} makes it even with {enemy}: {wins}.")
    } else {
        format!("No value here is quite even with {enemy}. The nearest is {value}, where {wins}.")
    }
}
