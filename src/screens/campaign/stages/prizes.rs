//! In a debrief: whether each prize is sold or joins the fleet.

use bevy_egui::egui::Ui;
use ironwake_campaign::{TOW_DAYS, Vessel, Voyage};

use crate::{
    screens::campaign::{Decision, Intent, condition, fleet, parts},
    ui::theme::{self, palette},
};

pub(super) fn card(ui: &mut Ui, voyage: &Voyage, index: usize) -> Option<Intent> {
    let (prize, mut foot) = (&voyage.prizes()[index], parts::foot(ui, 26.0));
    fleet::banner(ui, &prize.vessel);
    parts::scrolling(ui, |ui| {
        if voyage.ending().is_none() {
            upkeep(ui, voyage, &prize.vessel);
        }
        condition::show(ui, &prize.vessel);
    });
    let mut is_kept = prize.is_kept;
    if voyage.ending().is_some() {
        foot.label(parts::brass(format!("Sold for {}", parts::coins(prize.price()))));
        return None;
    }
    let sell = format!("Sell for {}", parts::coins(prize.price()));
    theme::choice(&mut foot, &mut is_kept, [(false, sell), (true, "Keep it".into())])
        .then_some(Intent::Decide(Decision::KeepPrize(index, is_kept)))
}

/// What keeping it would cost.
fn upkeep(ui: &mut Ui, voyage: &Voyage, vessel: &Vessel) {
    let bill = vessel.quote(&vessel.overhaul());
    let (coins, days) = (parts::coins(bill.coins), parts::days(bill.days));
    ui.label(theme::small(format!("To mend and man: {coins}, {days}")).color(palette::TEXT));
    if vessel.needs_a_tow() && voyage.chapter().port.is_some() {
        let tow = format!("Unless it is mended at sea, a tow takes {}", parts::days(TOW_DAYS));
        ui.label(theme::small(tow).color(palette::BAD));
    }
}

pub(super) fn summary(ui: &mut Ui, voyage: &Voyage) {
    if voyage.prizes().is_empty() {
        return;
    }
    theme::section(ui, "Prizes");
    if voyage.ending().is_none() {
        ui.label(theme::small("One that you keep sails with its damage and half a crew."));
    }
    for prize in voyage.prizes() {
        let fate = match prize.is_kept {
            true => "joins the fleet".to_owned(),
            false => format!("to be sold for {}", parts::coins(prize.price())),
        };
        let name = format!("{}, {} points", prize.vessel.name, prize.vessel.points);
        theme::row(ui, name, parts::brass(fate));
    }
}
