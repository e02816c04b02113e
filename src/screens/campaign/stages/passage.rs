//! Repair at sea: who works, on what, and for how many watches.

use bevy_egui::egui::Ui;
use ironwake_campaign::{TOW_DAYS, Vessel, Voyage};
use ironwake_rules::AMBUSH_ROUNDS;

use super::{Places, headline, news, onward_words};
use crate::{
    screens::campaign::{Decision, Intent, condition, fleet, parts},
    ui::theme::{self, palette},
};

pub(super) fn show(ui: &mut Ui, places: Places, voyage: &Voyage) -> Option<Intent> {
    let mut decision = None;
    fleet::grid(ui, places.fleet, voyage.serving(), |ui, ship, vessel| {
        let has_a_choice = vessel.is_repairing() && vessel.mendable_at_sea().len() > 1;
        let mut foot = parts::foot(ui, if has_a_choice { 55.0 } else { 26.0 });
        fleet::banner(ui, vessel);
        parts::scrolling(ui, |ui| condition::show(ui, vessel));
        foot.spacing_mut().item_spacing.y = 3.0;
        if has_a_choice {
            decision = decision.take().or(mend_first(&mut foot, ship, vessel));
        }
        decision = decision.take().or(duty(&mut foot, ship, vessel));
    });
    theme::card(ui, "passage", places.panel, |ui| {
        let mut foot = parts::foot(ui, 2.0 * parts::BUTTON_HEIGHT + 5.0);
        parts::scrolling(ui, |ui| prospects(ui, voyage));
        decision = decision.take().or(buttons(&mut foot, voyage));
    });
    decision.map(Intent::Decide)
}

fn mend_first(ui: &mut Ui, ship: usize, vessel: &Vessel) -> Option<Decision> {
    let tracks: Vec<_> = vessel.mendable_at_sea().into_iter().map(|(track, _)| track).collect();
    let mut first =
        vessel.mend_first.filter(|track| tracks.contains(track)).unwrap_or(*tracks.first()?);
    let options = tracks.iter().map(|&track| (track, track.name(vessel.class.kind)));
    let row = ui.scope(|ui| theme::choice(ui, &mut first, options));
    row.response.on_hover_text("Which degree comes off first");
    row.inner.then_some(Decision::MendFirst(ship, first))
}

fn duty(ui: &mut Ui, ship: usize, vessel: &Vessel) -> Option<Decision> {
    let mut under_repair = vessel.under_repair;
    if vessel.damage_mendable_at_sea() == 0 {
        ui.horizontal_centered(|ui| ui.label(theme::small("On guard: its crew can mend nothing")));
        return None;
    }
    let changed =
        theme::choice(ui, &mut under_repair, [(true, "Repairs"), (false, "Stands guard")]);
    changed.then_some(Decision::Repair(ship, under_repair))
}

fn prospects(ui: &mut Ui, voyage: &Voyage) {
    headline(ui, "Between battles", "Repairs at sea");
    ui.label("A crew can clear damage short of a degree, and the worst degree of Mobility, Engineering or Weaponry. The rest needs a dock.");
    ui.add_space(4.0);
    let risk = voyage.ambush_risk();
    let shown = if risk > 0 {
        theme::bold(format!("{risk}%")).color(palette::BAD)
    } else {
        theme::bold("None")
    };
    theme::row(ui, "Risk of an ambush in each watch", shown).on_hover_text(format!(
        "An ambush catches each ship under repair {AMBUSH_ROUNDS} rounds from ready. It comes at most once on a passage."
    ));
    match &voyage.chapter().port {
        Some(port) if voyage.needs_a_tow() => ui.label(parts::brass(format!(
            "A ship that cannot move must be towed to {port}, which takes {TOW_DAYS} days."
        ))),
        Some(port) => {
            ui.label(theme::small(format!("The dock at {port} does this work free, in a day.")))
        }
        None => ui.label(parts::brass("There is no port before the next battle.")),
    };
    for (_, vessel) in voyage.serving().filter(|(_, vessel)| vessel.is_repairing()) {
        work(ui, vessel);
    }
    news(ui, voyage);
}

fn work(ui: &mut Ui, vessel: &Vessel) {
    let Some(odds) = vessel.harm.crew_repairs(&vessel.info()).map(|it| it.odds) else { return };
    let (party, a_hand) = (vessel.repair_party(), vessel.info().rules.after.repair_per_hand);
    let tracks = vessel.mendable_at_sea().into_iter();
    let degrees: Vec<_> =
        tracks.map(|(it, degree)| format!("{} {degree}", it.name(vessel.class.kind))).collect();
    let gain =
        if degrees.is_empty() { String::new() } else { format!(", and {}", degrees.join(" and ")) };
    let hope = if vessel.needs_a_tow() && !vessel.could_get_under_way() {
        " It will still be unable to move."
    } else {
        ""
    };
    ui.add_space(3.0);
    theme::row(
        ui,
        theme::bold(&vessel.name),
        theme::small(format!("{}% a watch to clear {}", odds.percent(), u64::from(a_hand) * u64::from(party))),
    )
    .on_hover_text(format!(
        "A d12 on DCN {}. A success removes {a_hand} damage for each of the {party} in its repair party.",
        odds.needs
    ));
    ui.add_space(-4.0);
    ui.label(theme::small(format!(
        "{} damage can come off{gain}.{hope}",
        vessel.damage_mendable_at_sea()
    )));
}

fn buttons(ui: &mut Ui, voyage: &Voyage) -> Option<Decision> {
    let (denial, size) = (voyage.check_watch().err(), [ui.available_width(), parts::BUTTON_HEIGHT]);
    let watch = ui.add_enabled_ui(denial.is_none(), |ui| {
        ui.add_sized(size, theme::button("Repair for a watch of four hours"))
    });
    let watches = watch
        .inner
        .on_disabled_hover_text(denial.map(|it| it.to_string()).unwrap_or_default())
        .clicked();
    let sails = parts::onward(ui, &onward_words(voyage)).clicked();
    watches.then_some(Decision::StandAWatch).or(sails.then_some(Decision::SailOn))
}
