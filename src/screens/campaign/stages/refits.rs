//! In port: which ship, if any, has each of the refits on offer.

use bevy_egui::egui::{Ui, WidgetInfo, WidgetType, vec2};
use ironwake_campaign::{REFIT_DAYS, Refit, Voyage, Work};

use crate::{
    screens::campaign::parts,
    ui::theme::{self, palette},
};

pub(super) fn show(ui: &mut Ui, voyage: &Voyage, orders: &mut [Work]) {
    let refits = voyage.refits_on_offer();
    theme::section(ui, &format!("{} refits, each for one ship", refits.len()));
    let days = parts::days(REFIT_DAYS);
    ui.label(theme::small(format!("Each costs the coins shown, and {days}.")));
    for refit in refits {
        offer(ui, voyage, refit, orders);
    }
}

fn offer(ui: &mut Ui, voyage: &Voyage, refit: Refit, orders: &mut [Work]) {
    let in_orbit = voyage.chapters_ahead().first().is_some_and(|next| next.setup.map.is_orbit());
    let takers: Vec<_> = voyage.serving().filter(|(_, vessel)| vessel.can_have(refit)).collect();
    ui.horizontal_wrapped(|ui| {
        ui.label(theme::bold(refit.name()));
        ui.label(theme::small(refit.gain(in_orbit)));
    });
    ui.add_space(-3.0);
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (vec2(4.0, 4.0), 7.0);
        if takers.is_empty() {
            ui.label(theme::small("No ship can use it").color(palette::BRASS));
        }
        for (ship, vessel) in takers {
            let is_ordered = orders[ship].refits.contains(&refit);
            let caption = format!("{} {}", vessel.name, vessel.refit_price(refit));
            let button = ui.add(theme::toggle(caption, is_ordered));
            button.widget_info(|| {
                let name = format!("{} for {}", refit.name(), vessel.name);
                WidgetInfo::selected(WidgetType::Button, true, is_ordered, name)
            });
            if button.clicked() {
                orders.iter_mut().for_each(|work| work.refits.retain(|&it| it != refit));
                orders[ship].refits.extend((!is_ordered).then_some(refit));
            }
        }
    });
}
