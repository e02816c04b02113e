//! A box of text that stands for a value.

use bevy_egui::egui::{
    Align, FontId, Id, Margin, PopupAnchor, Response, TextEdit, Tooltip, Ui, Widget,
    text::{CCursor, CCursorRange},
};
use ironwake_content::limits;
use ironwake_rules::DiceExpr;

use super::typing::{End, Focused, Typing};
use crate::ui::theme::palette::BAD;

pub(crate) struct Field<'a, T> {
    value: &'a mut T,
    /// The value as text.
    written: String,
    /// The value of some text, or why it has none.
    read: Box<dyn Fn(&str) -> Result<T, String> + 'a>,
    takes: Takes,
    is_figure: bool,
    rows: usize,
    width: f32,
    hint: &'a str,
    font: Option<FontId>,
    margin: Margin,
}

/// When what is typed becomes the value.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    /// For a number or dice, which are something else while half typed.
    OnLeaving,
    /// So that none is lost with the game. Escape, or a refusal, puts the old value back.
    EachKeyUntilCancelled,
    EachKey,
}

impl<'a> Field<'a, String> {
    /// A short label, which may be blank.
    pub(crate) fn label(value: &'a mut String) -> Self {
        let written = value.clone();
        let field = Self::new(value, written, |text| within(text.trim(), limits::NAME_LENGTH));
        Self { takes: Takes::EachKeyUntilCancelled, ..field }
    }

    pub(crate) fn name(value: &'a mut String) -> Self {
        let written = value.clone();
        let field = Self::new(value, written, |text| match text.trim() {
            "" => Err("a name cannot be blank".into()),
            name => within(name, limits::NAME_LENGTH),
        });
        Self { takes: Takes::EachKeyUntilCancelled, ..field }
    }

    pub(crate) fn free_text(value: &'a mut String, rows: usize, most: usize) -> Self {
        let written = value.clone();
        let field = Self::new(value, written, move |text| within(text, most));
        Self { takes: Takes::EachKey, rows, ..field }
    }
}

fn within(text: &str, most: usize) -> Result<String, String> {
    if text.chars().count() > most {
        return Err(format!("this is over the limit of {most} characters"));
    }
    Ok(text.into())
}

impl<'a> Field<'a, DiceExpr> {
    /// The damage of one hit.
    pub(crate) fn damage(value: &'a mut DiceExpr) -> Self {
        let written = value.to_string();
        Self::new(value, written, |text| match text.parse::<DiceExpr>() {
            Ok(dice) if dice.max() > limits::WEAPON_DAMAGE => {
                Err(format!("a hit deals at most {}", limits::WEAPON_DAMAGE))
            }
            read => read.map_err(|error| error.to_string()),
        })
    }
}

impl<'a, T> Field<'a, T> {
    pub(crate) fn new(
        value: &'a mut T,
        written: String,
        read: impl Fn(&str) -> Result<T, String> + 'a,
    ) -> Self {
        Self {
            value,
            written,
            read: Box::new(read),
            takes: Takes::OnLeaving,
            is_figure: false,
            rows: 1,
            width: 96.0,
            hint: "",
            font: None,
            margin: Margin::symmetric(4, 2),
        }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub(crate) fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub(crate) fn font(self, font: FontId) -> Self {
        Self { font: Some(font), ..self }
    }

    pub(crate) fn margin(self, margin: impl Into<Margin>) -> Self {
        Self { margin: margin.into(), ..self }
    }

    /// It grows with its text, which starts out selected.
    pub(super) fn figure(self) -> Self {
        Self { is_figure: true, ..self }
    }

    fn edit(&self, ui: &mut Ui, id: Id, text: &mut String, is_valid: bool) -> Response {
        let mut edit =
            if self.rows > 1 { TextEdit::multiline(text) } else { TextEdit::singleline(text) };
        edit = edit.id(id).desired_rows(self.rows).desired_width(self.width).margin(self.margin);
        edit = edit.hint_text(self.hint).text_color_opt((!is_valid).then_some(BAD));
        if let Some(font) = &self.font {
            edit = edit.font(font.clone());
        }
        if self.is_figure {
            edit = edit.clip_text(false).vertical_align(Align::Center);
            edit = edit.min_size(ui.spacing().interact_size);
        }
        ui.add(edit)
    }
}

impl<T> Widget for Field<'_, T> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (id, typing) = (ui.next_auto_id(), ui.ctx().plugin_or_default::<Typing>());
        let focused = typing.lock().field.take_if(|field| field.id == id);
        let end = typing.lock().end.filter(|_| focused.is_some());
        if self.is_figure && focused.is_none() {
            select_all(ui, id, &self.written);
        }
        let (before, typed) =
            focused.map_or((self.written.clone(), None), |field| (field.before, field.text));
        let is_valid = typed.as_deref().is_none_or(|text| (self.read)(text).is_ok());
        let mut text = typed.clone().unwrap_or_else(|| self.written.clone());
        let response = self.edit(ui, id, &mut text, is_valid);
        let is_typed = (typed.is_some() || response.changed()) && end != Some(End::Cancelled);
        let is_left = end.is_some() || !ui.memory(|memory| memory.has_focus(id));

        let read = is_typed.then(|| (self.read)(&text));
        let is_dropped = end == Some(End::Cancelled) || (is_left && matches!(read, Some(Err(_))));
        if self.takes == Takes::EachKeyUntilCancelled
            && typed.is_some()
            && is_dropped
            && let Ok(value) = (self.read)(&before)
        {
            *self.value = value;
        }
        match read {
            Some(Ok(value)) if is_left || self.takes != Takes::OnLeaving => *self.value = value,
            Some(Err(why)) if is_left => {
                typing.lock().refuse(id, format!("Not changed: {why}."));
                response.surrender_focus();
            }
            Some(Err(why)) => explain(&response, &format!("Not yet valid: {why}.")),
            _ => {}
        }
        if end == Some(End::Left) {
            response.surrender_focus();
        } else if !is_left {
            let (rect, pass) = (response.rect, ui.ctx().cumulative_pass_nr());
            let text = is_typed.then_some(text);
            typing.lock().field = Some(Focused { id, rect, before, text, pass });
        }
        explain_refusal(&response);
        response
    }
}

fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ui.ctx(), id);
}

/// The reason stays under its field until the next click or key.
pub(super) fn explain_refusal(field: &Response) {
    let refusal = field.ctx.with_plugin(|typing: &mut Typing| typing.refusal.clone()).flatten();
    refusal.filter(|(id, _)| *id == field.id).inspect(|(_, why)| explain(field, why));
}

fn explain(field: &Response, why: &str) {
    let anchor = PopupAnchor::ParentRect(field.rect);
    Tooltip::always_open(field.ctx.clone(), field.layer_id, field.id.with("why"), anchor)
        .show(|ui| ui.colored_label(BAD, why));
}
