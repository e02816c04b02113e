//! Picking a rule set, and saying how it differs from the standard.

use std::sync::Arc;

use bevy_egui::egui::{Align, ComboBox, Label, Layout, RichText, Ui, WidgetInfo, WidgetType, vec2};
use ironwake_content::Library;
use ironwake_report::{narration::count, rule_tables::house_rules};
use ironwake_rules::RuleSet;

use super::theme::{self, palette::BRASS};

/// Lines of a tooltip.
const MOST_LISTED: usize = 16;

/// Returns the one that was picked.
pub(crate) fn picker(
    ui: &mut Ui,
    library: &Library,
    now: &RuleSet,
    width: f32,
) -> Option<Arc<RuleSet>> {
    let is_listed = library.rule_sets().iter().any(|entry| *entry.rules == *now);
    let has_namesake = library.rule_sets().iter().any(|entry| entry.rules.name == now.title());
    let name =
        format!("{}{}", now.title(), if has_namesake && !is_listed { ", changed" } else { "" });
    let combo = ComboBox::from_id_salt("rule set")
        .width(width)
        .height(320.0)
        .truncate()
        .selected_text(name);
    let mut picked = None;
    let options = |ui: &mut Ui| {
        for rules in library.rule_sets().iter().map(|entry| &entry.rules) {
            let option =
                theme::option(ui, **rules == *now, &rules.name).on_hover_ui(|ui| about(ui, rules));
            picked = picked.take().or(option.clicked().then(|| Arc::clone(rules)));
        }
    };
    let top_down = Layout::top_down(Align::Min);
    let shown = ui
        .allocate_ui_with_layout(vec2(width, 26.0), top_down, |ui| combo.show_ui(ui, options))
        .inner
        .response;
    shown.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, "Rule set"));
    shown.on_hover_ui(|ui| about(ui, now));
    picked
}

/// Its description, and the first of its differences.
pub(crate) fn about(ui: &mut Ui, rules: &RuleSet) {
    ui.set_max_width(460.0);
    ui.label(theme::bold(rules.title()));
    if rules.name == rules.title() && !rules.description.is_empty() {
        ui.label(&rules.description);
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    differences(ui, rules, MOST_LISTED);
}

pub(crate) fn differences(ui: &mut Ui, rules: &RuleSet, most: usize) {
    let lines = house_rules(rules);
    for line in lines.iter().take(most) {
        ui.add(Label::new(theme::small(format!("• {line}"))).wrap());
    }
    if lines.len() > most {
        ui.label(
            RichText::new(format!(
                "and {}",
                count(lines.len() - most, "more change", "more changes")
            ))
            .color(BRASS),
        );
    }
}

/// A battle's house rules, if it has any.
pub(crate) fn in_force(ui: &mut Ui, rules: &RuleSet) {
    if !rules.is_standard() {
        ui.add_space(6.0);
        ui.label(theme::bold(format!("Played under: {}", rules.title())).color(BRASS));
        ui.spacing_mut().item_spacing.y = 2.0;
        differences(ui, rules, usize::MAX);
    }
}
