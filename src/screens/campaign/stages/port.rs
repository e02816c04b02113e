//! The dock: what to mend, whom to hire, what to refit, and whether to rush.

use bevy_egui::egui::{
    Align, Align2, Label, Layout, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
use ironwake_campaign::{Job, Vessel, Voyage, Work};
use ironwake_report::narration::count;

use super::{Places, headline, news, next_battle, refits};
use crate::{
    screens::campaign::{Decision, Intent, condition, fleet, parts},
    ui::theme::{
        self,
        palette::{self, Veil},
    },
};

const BOX_SIZE: f32 = 19.0;

pub(super) fn show(ui: &mut Ui, places: Places, voyage: &Voyage) -> Option<Intent> {
    let ordered = voyage.dock_orders();
    let orders = &mut ordered.clone();
    let stay = voyage.quote(orders).days;
    fleet::grid(ui, places.fleet, voyage.serving(), |ui, ship, vessel| {
        let (work, mut foot) = (&mut orders[ship], parts::foot(ui, 26.0));
        let docked = voyage.docked(ship, work);
        fleet::banner(ui, &docked);
        parts::scrolling(ui, |ui| {
            free_work(ui, vessel, voyage.days_left() > 0);
            vessel.jobs().into_iter().for_each(|(job, most)| order(ui, vessel, job, most, work));
            ui.add_space(2.0);
            condition::handicaps(ui, &docked);
            condition::refits(ui, &docked);
        });
        foot.horizontal_centered(|ui| price(ui, vessel, work, stay));
    });
    theme::card(ui, "port", places.panel, |ui| {
        let mut foot = parts::foot(ui, parts::BUTTON_HEIGHT);
        parts::scrolling(ui, |ui| account(ui, voyage, orders));
        let denial = voyage.check_orders(orders).err();
        let label = denial.map_or("Pay and sail".to_owned(), |denial| denial.to_string());
        let sails =
            foot.add_enabled_ui(denial.is_none(), |ui| parts::onward(ui, &label)).inner.clicked();
        let change = (*orders != ordered).then(|| Decision::Order(orders.clone()));
        sails.then_some(Decision::LeavePort).or(change).map(Intent::Decide)
    })
}

fn free_work(ui: &mut Ui, vessel: &Vessel, has_a_day: bool) {
    let tracks = vessel.mendable_at_sea().into_iter().filter(|_| has_a_day);
    let mut free: Vec<_> = tracks
        .map(|(it, degree)| format!("{} {degree} comes off", it.name(vessel.class.kind)))
        .collect();
    let downed: u32 = vessel.unfit.values().map(|unfit| unfit.downed).sum();
    free.extend((downed > 0).then(|| format!("{downed} downed recover")));
    if !free.is_empty() {
        ui.label(theme::small(format!("Free: {}", free.join(", "))).color(palette::GOOD));
    } else if vessel.jobs().is_empty() {
        ui.label(theme::small("There is nothing to mend"));
    }
}

/// A box for each unit of a job, or a slider where there are too many.
fn order(ui: &mut Ui, vessel: &Vessel, job: Job, most: u32, work: &mut Work) {
    let (mut amount, price) = (work.amount(job), vessel.price(job));
    let is_crew = matches!(job, Job::Revive | Job::Hire);
    let size = vec2(ui.available_width() - 4.0, BOX_SIZE);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        if is_crew || most > condition::MOST_BOXES {
            ui.add_sized([54.0, BOX_SIZE], Label::new(theme::small(format!("{amount} of {most}"))));
            ui.allocate_ui(vec2(0.38 * size.x, BOX_SIZE), |ui| {
                theme::slider(ui, &mut amount, 0..=most)
            });
        } else {
            for unit in 1..=most {
                let is_ordered = unit <= amount;
                if check_box(
                    ui,
                    &format!("{}: {} {unit}", vessel.name, vessel.job_name(job)),
                    is_ordered,
                ) {
                    amount = unit - u32::from(is_ordered);
                }
            }
        }
        let name = ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(
                Label::new(theme::small(vessel.job_name(job)).size(12.5).color(palette::TEXT))
                    .truncate(),
            )
        });
        name.inner.on_hover_text(match job {
            Job::Revive => format!(
                "{} each. Any who are not revived here are buried.",
                parts::coins(price.coins)
            ),
            Job::Hire => format!("{} each, for the places of the dead.", parts::coins(price.coins)),
            _ => format!(
                "Each takes {} and about {}.",
                parts::days(price.days),
                parts::coins(price.coins)
            ),
        });
    });
    work.set(job, amount);
}

/// Red while the damage stays, and ticked once it is to be mended. Returns whether it was clicked.
fn check_box(ui: &mut Ui, name: &str, is_ordered: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(BOX_SIZE, BOX_SIZE), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_ordered, name));
    let (fill, edge) = if is_ordered {
        (palette::GOOD.veiled(0.2), palette::GOOD)
    } else {
        (palette::BAD, palette::BAD)
    };
    let edge = if response.hovered() || response.has_focus() { palette::TEXT } else { edge };
    ui.painter().rect(rect, 4, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    if is_ordered {
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            "✓",
            theme::semibold(12.0),
            palette::GOOD,
        );
    }
    response.clicked()
}

/// The days are in brass on each ship that keeps the fleet in port.
fn price(ui: &mut Ui, vessel: &Vessel, work: &mut Work, stay: u32) {
    if vessel.jobs().iter().any(|&(job, _)| vessel.price(job).days > 0) {
        let rush = ui
            .add(theme::toggle("Rush", work.rushed))
            .on_hover_text("Half the days, for twice the coins");
        work.rushed ^= rush.clicked();
    }
    let bill = vessel.quote(work);
    let color = if bill.days >= stay.max(1) { palette::BRASS } else { palette::MUTED };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.label(theme::bold(parts::days(bill.days.min(stay))).color(color));
        ui.label(theme::bold(parts::coins(bill.coins)));
    });
}

fn account(ui: &mut Ui, voyage: &Voyage, orders: &mut Vec<Work>) {
    headline(ui, "In dock", voyage.chapter().port.as_deref().unwrap_or_default());
    ui.label("Tick what to mend, and the red goes with you. The slowest ship sets the stay.");
    ui.add_space(2.0);
    ui.columns_const(|[suggested, everything, nothing]| {
        let button =
            |ui: &mut Ui, name| ui.add_sized([ui.available_width(), 28.0], theme::button(name));
        if button(suggested, "Suggested")
            .on_hover_text("The most pressing work that fits this port's share of the days")
            .clicked()
        {
            *orders = voyage.suggested_orders();
        }
        if button(everything, "All repairs").clicked() {
            for (work, vessel) in orders.iter_mut().zip(voyage.fleet()) {
                let refits = std::mem::take(&mut work.refits);
                *work = vessel.overhaul();
                work.refits = refits;
            }
        }
        if button(nothing, "Nothing").clicked() {
            orders.fill(Work::default());
        }
    });
    let bill = voyage.quote(orders);
    theme::section(ui, "The bill");
    spending(ui, parts::coins(bill.coins), bill.coins, voyage.coins());
    spending(ui, parts::days(bill.days), bill.days.into(), voyage.days_left().into());
    let battles = count(voyage.chapters_ahead().len(), "battle", "battles");
    ui.label(theme::small(match voyage.ports_ahead() {
        0 => format!(
            "This is the last port, with {battles} to come. What you keep is of no more use."
        ),
        ports => format!(
            "What is left must do for {} and {battles}.",
            count(ports, "more port", "more ports")
        ),
    }));
    refits::show(ui, voyage, orders);
    next_battle(ui, voyage);
    news(ui, voyage);
}

fn spending(ui: &mut Ui, words: String, spent: u64, held: u64) {
    let (rest, color) = match held.checked_sub(spent) {
        Some(left) => (format!("of {held}, which leaves {left}"), palette::BRASS),
        None => (format!("⚠ you have only {held}"), palette::BAD),
    };
    theme::row(ui, theme::bold(words).color(color), theme::small(rest));
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    theme::meter(ui.painter(), bar, spent as f32 / held.max(1) as f32, color);
    ui.add_space(2.0);
}
