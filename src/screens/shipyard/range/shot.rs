//! The hit that the firing range and the damage charts use.

use bevy_egui::egui::{Button, Popup, ScrollArea, Ui, WidgetInfo, WidgetType};
use ironwake_content::Library;
use ironwake_rules::{Class, DiceExpr, Hit, Weapon};

use crate::{screens::shipyard::draft::Draft, ui::theme};

#[derive(Clone, PartialEq)]
pub(in crate::screens::shipyard) struct Shot {
    pub(super) name: String,
    pub(in crate::screens::shipyard) hit: Hit,
}

impl Shot {
    fn of(class: &Class, weapon: &Weapon) -> Self {
        let strength = class.condition().strength.unwrap_or(weapon.strength);
        Self { name: weapon.name.clone(), hit: Hit { strength, ..Hit::of(weapon) } }
    }

    /// A taste of its own main gun.
    pub(super) fn first_for(class: &Class) -> Self {
        let stand_in = Weapon::new("Gun", DiceExpr::new(3, 10, 2).unwrap_or_default());
        Self::of(class, class.weapons.first().unwrap_or(&stand_in))
    }

    pub(in crate::screens::shipyard) fn label(&self) -> String {
        format!("{}, {}", self.name, self.hit.damage)
    }

    /// Offers the design's own weapons, then those of every class that it could meet.
    pub(super) fn pick(&mut self, ui: &mut Ui, draft: &Draft, library: &Library) {
        let button =
            ui.add_sized([200.0, 30.0], theme::button(self.label()).right_text("⏷").truncate());
        button
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, "Weapon to fire at it"));
        Popup::menu(&button).width(280.0).show(|ui| {
            let others = library
                .classes()
                .iter()
                .map(|entry| &entry.class)
                .filter(|class| draft.shares_a_map_with(class));
            let mut shots: Vec<Self> = Vec::new();
            for class in std::iter::once(draft.class()).chain(others) {
                for shot in class.weapons.iter().map(|weapon| Self::of(class, weapon)) {
                    shots.extend((!shots.contains(&shot)).then_some(shot));
                }
            }
            shots.sort_by_key(|shot| shot.hit.damage.twice_mean());
            ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
                for shot in shots {
                    let figures = theme::small(format!(
                        "{} · strength {}  ",
                        shot.hit.damage, shot.hit.strength
                    ));
                    if ui
                        .add(
                            Button::selectable(shot == *self, &shot.name)
                                .right_text(figures)
                                .truncate(),
                        )
                        .clicked()
                    {
                        *self = shot;
                    }
                }
            });
        });
    }
}
