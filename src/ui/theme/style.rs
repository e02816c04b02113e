//! Fonts and egui's style.

use bevy_egui::egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin,
    RichText, Shadow, Stroke, Style, TextStyle, Theme, style::HandleShape, vec2,
};
use fontdb::Database;
use ironwake_report::FONT_FILES;

use super::{borrowed_fonts::BorrowedFonts, palette::*};

const SEMIBOLD: &str = "semibold";
const SERIF: &str = "serif";

pub(crate) fn sans(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn semibold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SEMIBOLD.into()))
}

pub(crate) fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SERIF.into()))
}

pub(crate) fn title(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(serif(size)).color(TEXT)
}

pub(crate) fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).font(semibold(13.5)).color(TEXT)
}

pub(crate) fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).font(sans(12.0)).color(MUTED)
}

pub(crate) fn install(ctx: &Context) {
    let fonts = fonts();
    ctx.add_plugin(BorrowedFonts::beside(&fonts, Database::load_system_fonts));
    ctx.set_fonts(fonts);
    ctx.set_theme(Theme::Dark);
    ctx.style_mut_of(Theme::Dark, restyle);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let faces = [
        ("sans", FontFamily::Proportional),
        (SEMIBOLD, semibold(0.0).family),
        (SERIF, serif(0.0).family),
    ];
    for ((name, family), (_, bytes)) in faces.into_iter().zip(FONT_FILES) {
        let mut face = FontData::from_static(bytes);
        // Garamond rides high in its line.
        face.tweak.y_offset_factor = if name == SERIF { 0.08 } else { 0.0 };
        fonts.font_data.insert(name.to_owned(), face.into());
        let mut stack = fonts.families[&FontFamily::Proportional].clone();
        stack.insert(0, name.to_owned());
        fonts.families.insert(family, stack);
    }
    fonts
}

fn restyle(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Small, sans(11.5)),
        (TextStyle::Body, sans(13.5)),
        (TextStyle::Button, sans(13.5)),
        (TextStyle::Heading, serif(30.0)),
        (TextStyle::Monospace, FontId::monospace(12.5)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 5.0);
    spacing.button_padding = vec2(12.0, 5.0);
    spacing.interact_size.y = 18.0;
    spacing.menu_margin = Margin::same(10);
    spacing.window_margin = Margin::same(14);
    spacing.slider_rail_height = 4.0;
    spacing.tooltip_width = 320.0;
    spacing.combo_height = 380.0;
    spacing.scroll.dormant_handle_opacity = 0.5;
    spacing.scroll.floating_width = 3.0;
    spacing.scroll.floating_allocated_width = 7.0;
    spacing.scroll.bar_width = 7.0;

    let visuals = &mut style.visuals;
    let shadow =
        Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_black_alpha(110) };
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    (visuals.window_fill, visuals.panel_fill) = (PANEL, PANEL);
    (visuals.extreme_bg_color, visuals.faint_bg_color, visuals.code_bg_color) =
        (BACKGROUND, RAISED, RAISED);
    (visuals.warn_fg_color, visuals.error_fg_color, visuals.hyperlink_color) = (BRASS, BAD, BLUE);
    visuals.window_stroke = Stroke::new(1.0, LINE);
    visuals.window_corner_radius = CornerRadius::same(8);
    visuals.menu_corner_radius = CornerRadius::same(6);
    visuals.weak_text_color = Some(MUTED);
    visuals.selection.bg_fill = PANEL.lerp_to_gamma(BRASS, 0.45);
    visuals.selection.stroke = Stroke::new(1.0, TEXT);
    visuals.text_cursor.stroke.color = BRASS;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;
    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, LINE),
        (&mut widgets.inactive, RAISED, LINE),
        (&mut widgets.hovered, HOVERED, MUTED),
        (&mut widgets.active, HOVERED, BRASS),
        (&mut widgets.open, HOVERED, BRASS),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        (state.bg_stroke, state.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.0, TEXT));
        state.corner_radius = CornerRadius::same(5);
        state.expansion = 0.0;
    }
    widgets.inactive.bg_fill = LINE;
}
