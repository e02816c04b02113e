//! Text that counts only once it is entered. If the game ends first, its field gets it back.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Ui},
};
use ironwake_content::UnsentText;

use crate::{
    platform::{SaveQueue, UserFolder},
    ui::notices::Notices,
};

pub(in crate::ui) fn plugin(app: &mut App) {
    app.add_systems(Startup, read).add_systems(EguiPrimaryContextPass, write);
}

/// Call it in each frame, before the field is drawn. The text is forgotten once the field goes.
pub(crate) fn keep(ui: &Ui, field: &str, text: &mut String) {
    ui.ctx().with_plugin(|fields: &mut Fields| {
        if let Some(earlier) = fields.unclaimed.0.remove(field) {
            *text = earlier;
        }
        fields.in_this_pass.0.extend((!text.is_empty()).then(|| (field.into(), text.clone())));
    });
}

#[derive(Default)]
struct Fields {
    /// From before the game was started, for fields that have not been shown since.
    unclaimed: UnsentText,
    in_this_pass: UnsentText,
    /// Both, as the last pass ended.
    all: UnsentText,
}

impl egui::Plugin for Fields {
    fn debug_name(&self) -> &'static str {
        "unsent text"
    }

    fn on_end_pass(&mut self, _: &mut Ui) {
        self.all = std::mem::take(&mut self.in_this_pass);
        self.all.0.extend(self.unclaimed.0.clone());
    }
}

#[derive(Resource)]
struct UnsentFile {
    written: UnsentText,
    queue: SaveQueue,
}

fn read(mut commands: Commands, mut notices: ResMut<Notices>, home: Res<UserFolder>) {
    let written = UnsentText::read(&home).map_err(|it| notices.warn(it)).unwrap_or_default();
    commands.insert_resource(UnsentFile { written, queue: default() });
}

fn write(
    mut contexts: EguiContexts,
    mut file: ResMut<UnsentFile>,
    mut notices: ResMut<Notices>,
    home: Res<UserFolder>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    file.queue.poll().into_iter().for_each(|problem| notices.warn(problem));
    match ctx.with_plugin(|fields: &mut Fields| fields.all.clone()) {
        Some(all) if all != file.written => {
            file.written.clone_from(&all);
            let home = home.0.clone();
            file.queue.push(move || all.write(&home));
        }
        Some(_) => {}
        None => {
            let (unclaimed, all) = (file.written.clone(), file.written.clone());
            ctx.add_plugin(Fields { unclaimed, all, ..default() });
        }
    }
    Ok(())
}
