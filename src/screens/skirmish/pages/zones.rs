//! The rows of a goal, a zone of deployment, a squall or a planet.

use bevy_egui::egui::{RichText, Ui};
use ironwake_content::MapDisc;
use ironwake_rules::Zone;

use crate::{
    screens::skirmish::{
        controls::{Controls, Tool},
        draft::Draft,
        edit::Edit,
        fields::number,
    },
    ui::theme,
};

/// Its line in a list. Returns whether it is the one that is picked.
pub(super) fn entry(
    ui: &mut Ui,
    draft: &Draft,
    mark: MapDisc,
    name: &str,
    edits: &mut Vec<Edit>,
) -> bool {
    let (is_picked, mut is_erased) = (draft.picked == Some(mark), false);
    let tile = theme::tile(ui, name, 28.0, is_picked, |ui| {
        let erase = |ui: &mut Ui| theme::icon_button(ui, "×", &format!("Remove {name}")).clicked();
        is_erased = theme::labeled(ui, RichText::new(name), 18.0, erase).1;
    });
    let pick = tile.clicked().then_some(Edit::Pick((!is_picked).then_some(mark)));
    edits.extend(is_erased.then_some(Edit::Erase(mark)).or(pick));
    is_picked
}

/// Its place and its size, if it is picked and has them.
pub(super) fn details(
    ui: &mut Ui,
    draft: &Draft,
    mark: MapDisc,
    controls: &mut Controls,
    edits: &mut Vec<Edit>,
) {
    let Some(zone) = mark.zone(draft.setup()).filter(|_| draft.picked == Some(mark)) else {
        return;
    };
    let center = format!("Center [{}, {}]", zone.center.x, zone.center.y);
    theme::labeled(ui, center.into(), 26.0, |ui| {
        let is_drawing = controls.tool == Tool::DrawZone;
        if ui.add(theme::toggle("Draw it", is_drawing)).clicked() {
            controls.tool = if is_drawing { Tool::Move } else { Tool::DrawZone };
        }
    });
    let about = ("Radius", "In hexes from its center. 0 is one hex.");
    let radius = number(ui, about, zone.radius, 0..=mark.most_radius());
    edits.extend(radius.map(|radius| Edit::Zone(mark, Zone { radius, ..zone })));
    if !matches!(mark, MapDisc::Body(_)) {
        let about =
            ("Inner radius", "Above 0 it is a ring, which leaves out the hexes nearer than this.");
        let inner = number(ui, about, zone.inner, 0..=zone.radius);
        edits.extend(inner.map(|inner| Edit::Zone(mark, Zone { inner, ..zone })));
    }
    ui.add_space(4.0);
}
