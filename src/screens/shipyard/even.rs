//! "Make it even": one stat over a range of values, and the one nearest a 50% win rate.

use std::{ops::RangeInclusive, sync::Arc};

use bevy_egui::egui::{ComboBox, RichText, Sense, Ui, vec2};
use egui_plot::{HLine, LineStyle, MarkerShape, Points, VLine};
use ironwake_content::ClassStat;
use ironwake_rules::{Class, Player};
use ironwake_sim::analysis::{
    Findings, Score, Sweep, SweepPoint, SweptStat, affordable_duels, nearest_even,
};

use super::{
    charts::{Axes, Curve, Sample},
    comparison::{SEED, Series},
    draft::Draft,
    level,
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
    /// With the sweep that they are of, since the last answer stands until there is a new one.
    findings: LatestAnswer<Sweep, (Sweep, Result<Findings, String>)>,
}

fn stat_name(stat: &ClassStat, class: &Class) -> String {
    match stat.weapon() {
        Some(index) => format!("{}: {}", class.weapons[index].name, stat.label.to_lowercase()),
        None => stat.label.into(),
    }
}

impl EvenSearch {
    pub(super) fn rest(&mut self) {
        self.findings.rest();
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        level: &mut Player,
        opponents: Vec<Arc<Class>>,
    ) {
        let (stat, [from, to]) = self.choose(ui, draft.class());
        theme::labeled(ui, "Commanded by".into(), 28.0, |ui| level::pick(ui, level, 190.0));
        // Whatever the stat is now makes no difference, so taking the answer starts no new sweep.
        let mut class = Class::clone(draft.class());
        stat.set(&mut class, from);
        let (class, rules, player) = (Arc::new(class), Arc::clone(draft.rules()), *level);
        let sweep = Sweep {
            class,
            stat: SweptStat::Class(stat.clone()),
            values: from..=to,
            step: None,
            opponents,
            rules,
            player,
            runs: affordable_duels(player, DUELS),
            seed: SEED,
        };
        let work = |sweep: Sweep| {
            sweep.clone().sharpening().map(move |step| step.map(|it| (sweep.clone(), it)))
        };
        let latest = self.findings.ask(sweep.clone(), work).filter(|(asked, _)| *asked == sweep);
        let found = latest.map_or(Ok(Findings::default()), |(_, found)| found.clone());
        ui.add_space(6.0);
        match found {
            Ok(found) => findings(ui, draft, (&sweep, &stat), &found, self.findings.is_working()),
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
        theme::labeled(ui, "By changing".into(), 28.0, |ui| {
            let combo = ComboBox::from_id_salt("stat to sweep").width(190.0).truncate();
            ui.allocate_ui(vec2(190.0, 26.0), |ui| {
                let names = stats.iter().map(|stat| stat_name(stat, class)).enumerate();
                let combo = combo.selected_text(stat_name(&stats[index], class));
                combo.show_ui(ui, |ui| theme::options(ui, &mut index, names))
            });
        });
        let stat = stats[index].clone();
        let now = stat.get(class).unwrap_or_default();
        let usual = [now.min(*stat.usual.start()), now.max(*stat.usual.end())];
        let [mut from, mut to] =
            kept.filter(|_| before == Some(index)).map_or(usual, |(_, range)| range);
        theme::labeled(ui, "Between".into(), 28.0, |ui| {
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

fn findings(
    ui: &mut Ui,
    draft: &mut Draft,
    (sweep, stat): (&Sweep, &ClassStat),
    found: &Findings,
    is_working: bool,
) {
    let now = stat.get(draft.class()).unwrap_or_default();
    let (name, curve) = (stat_name(stat, draft.class()), &found.curve);
    let best = nearest_even(curve);
    ui.allocate_ui(vec2(ui.available_width(), 54.0), |ui| {
        ui.set_min_height(54.0);
        widgets::sentence(ui, verdict(sweep, &name, found));
    });
    ui.allocate_ui(vec2(ui.available_width(), 44.0), |ui| {
        ui.set_min_height(44.0);
        if is_working && found.other_levels.is_empty() {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
            let done = found.played as f32 / sweep.most_duels() as f32;
            theme::meter(ui.painter(), rect, done.min(1.0), BRASS);
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 18.0;
        for &(level, score) in &found.other_levels {
            let words = format!("Between {}", level::plural(level));
            let duels = format!("{} duels", thousands(score.played()));
            theme::row(
                ui,
                RichText::new(words).color(MUTED),
                format!("{} · {duels}", share(score)),
            );
        }
    });
    let ui = &mut theme::footer(ui, 32.0, |ui| {
        let label = best.map_or("Use it".into(), |best| format!("Use {}", best.value));
        ui.add_enabled_ui(best.is_some_and(|best| best.value != now), |ui| {
            if let (true, Some(best)) =
                (ui.add_sized(ui.available_size(), theme::primary(label)).clicked(), best)
            {
                draft.edit(|class| stat.set(class, best.value));
            }
        });
    });
    let ui = &mut theme::footer(ui, 16.0, |ui| {
        ui.label(theme::small(format!(
            "{} duels at each value · 95% band · dotted: now",
            thousands(found.runs)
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

/// Such as "52% (49% to 55%)".
fn share(score: Score) -> String {
    let rate = score.win_rate();
    match score.decided() {
        0 => "none decided".into(),
        _ => format!("{} ({} to {})", percent(rate.share), percent(rate.low), percent(rate.high)),
    }
}

fn verdict(sweep: &Sweep, name: &str, found: &Findings) -> String {
    let (enemy, level) = (fleet_name(&sweep.opponents), level::plural(sweep.player));
    let is_final = found.runs == sweep.runs;
    let Some(SweepPoint { value, score }) = nearest_even(&found.curve) else {
        return match is_final {
            true => {
                format!("Between {level}, no duel with {enemy} is decided at any of these values.")
            }
            false => format!("Fighting duels between {level}: {} so far.", thousands(found.played)),
        };
    };
    let (rate, wins) = (score.win_rate(), share(score));
    if !is_final {
        format!("So far {value} is nearest to even with {enemy}, between {level}: {wins}.")
    } else if (rate.low..=rate.high).contains(&0.5) {
        format!("{name} {value} makes it even with {enemy}, between {level}: it wins {wins}.")
    } else {
        format!(
            "No value here is quite even with {enemy}, between {level}. At {value}, the nearest, it wins {wins}."
        )
    }
}
