//! Files and links: all that comes into the game from outside, and all that goes out.

mod archive;
mod links;
mod list;
mod opening;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align, Key, Layout, Modifiers, TextEdit, Ui, vec2},
};
use ironwake_campaign::CampaignLibrary;
use ironwake_content::{Home, Library, Problem};
use ironwake_report::narration::count;
use ironwake_rules::wording::listed;
use list::Intent;
use opening::Kept;

use crate::{
    platform::{Content, Incoming, UserFolder, machine::TRANSFERS},
    settings,
    state::Screen,
    ui::{
        field::shortcut,
        notices::Notices,
        theme::{self, GAP},
    },
};

const SIDE_WIDTH: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    let relist = |mut list: ResMut<FileList>, home: Res<UserFolder>| list.files = home.all_files();
    let screen = (relist.run_if(resource_changed::<Content>), show).chain();
    app.init_resource::<FileList>()
        .add_systems(OnEnter(Screen::Files), relist)
        .add_systems(Update, take_in.run_if(on_message::<Incoming>))
        .add_systems(EguiPrimaryContextPass, (screen.run_if(in_state(Screen::Files)), links::make));
}

#[derive(Resource, Default)]
struct FileList {
    files: Vec<PathBuf>,
    pasted: String,
}

fn take_in(world: &mut World) {
    let home = world.resource::<UserFolder>().0.clone();
    let incoming: Vec<_> = world.resource_mut::<Messages<Incoming>>().drain().collect();
    for incoming in incoming {
        let had_settings = home.exists(&home.settings());
        let outcomes = match incoming {
            Incoming::Files(files) => opening::open_all(&home, files),
            Incoming::Link(link) => {
                let followed = links::follow(world, &link);
                followed.unwrap_or_else(|problem| world.resource_mut::<Notices>().warn(problem));
                continue;
            }
        };
        world.insert_resource(Content(Library::load(&home)));
        tell(&mut world.resource_mut::<Notices>(), outcomes);
        if !had_settings && home.exists(&home.settings()) {
            _ = world.run_system_cached(settings::load);
        }
        // Menus list their files as they are entered.
        let screen = **world.resource::<State<Screen>>();
        if screen.has_backdrop() || matches!(screen, Screen::Campaign | Screen::Referee) {
            world.resource_mut::<NextState<Screen>>().set(screen);
        }
    }
}

fn tell(notices: &mut Notices, outcomes: Vec<Result<Kept, Problem>>) {
    match outcomes.iter().flatten().collect::<Vec<_>>()[..] {
        [] if outcomes.is_empty() => notices.warn("It holds none of Ironwake's files."),
        [] => {}
        [only] => notices.inform(format!("Kept as {}", only.path.display())),
        ref all => notices.inform(format!("Kept {}.", count(all.len(), "file", "files"))),
    }
    let moved =
        outcomes.iter().flatten().filter(|it| it.was_taken).map(|it| it.path.display().to_string());
    let moved: Vec<_> = moved.collect();
    if !moved.is_empty() {
        notices.warn(format!(
            "You have other files of the same names, which stay in use. The new ones are {}.",
            listed(&moved)
        ));
    }
    outcomes.into_iter().filter_map(Result::err).for_each(|problem| notices.warn(problem));
}

fn show(
    mut contexts: EguiContexts,
    mut screen: ResMut<NextState<Screen>>,
    mut incoming: MessageWriter<Incoming>,
    mut notices: ResMut<Notices>,
    mut content: ResMut<Content>,
    mut list: ResMut<FileList>,
    home: Res<UserFolder>,
) -> Result {
    let ui = &mut theme::root(contexts.ctx_mut()?);
    let room = theme::bar(ui, "Files and links", |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(theme::button("Back")).clicked() || shortcut(ui, Modifiers::NONE, Key::Escape)
            {
                screen.set(Screen::Title);
            }
        });
    });
    let room =
        egui::Rect::from_center_size(room.center(), vec2(room.width().min(1160.0), room.height()));
    let (side, files) = room.split_left_right_at_x(room.left() + SIDE_WIDTH);
    theme::card(ui, "doors", side.with_max_x(side.right() - GAP), |ui| {
        incoming.write_batch(link_field(ui, &mut list.pasted).map(Incoming::Link));
        ui.add_space(16.0);
        file_buttons(ui, &home).unwrap_or_else(|problem| notices.warn(problem));
    });
    let intent = theme::card(ui, "files", files, |ui| {
        theme::heading(ui, "Your files");
        if list.files.is_empty() {
            ui.label(theme::small("Your battles, designs and settings will be listed here."));
        }
        list::show(ui, &list.files, &home, &content)
    });
    if let Some(intent) = intent {
        carry_out(intent, &home, &content).unwrap_or_else(|problem| notices.warn(problem));
        content.0 = Library::load(&home);
    }
    Ok(())
}

fn link_field(ui: &mut Ui, pasted: &mut String) -> Option<String> {
    theme::heading(ui, "Open a link");
    ui.label("An invitation takes you to its battle. A design is added to your files.");
    let field = TextEdit::singleline(pasted).hint_text("Paste a link or a code here");
    let field = ui.add(field.desired_width(f32::INFINITY).margin(vec2(6.0, 8.0)));
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let is_filled = !pasted.trim().is_empty();
    let is_pressed = ui.add_enabled(is_filled, theme::primary("Open the link")).clicked();
    (is_filled && (is_pressed || is_entered)).then(|| std::mem::take(pasted))
}

fn file_buttons(ui: &mut Ui, home: &Home) -> Result<(), Problem> {
    theme::heading(ui, "Open files");
    ui.label("Drop any of Ironwake's files on the game, from a desktop or from a browser.");
    let Some(transfers) = TRANSFERS else {
        ui.label(theme::small(format!("Yours are kept in {}", home.root().display())));
        return Ok(());
    };
    if ui.add(theme::button("Pick files")).clicked() {
        (transfers.pick)();
    }
    ui.add_space(16.0);
    theme::heading(ui, "Keep a copy");
    ui.label(
        "Your files are in this browser, and clearing its data deletes them. Open the ZIP file \
         here or in the desktop game to bring them back.",
    );
    let is_pressed = ui.add(theme::button("Export everything")).clicked();
    if is_pressed { (transfers.download_all)(home) } else { Ok(()) }
}

fn carry_out(intent: Intent, home: &Home, library: &Library) -> Result<(), Problem> {
    match intent {
        Intent::Download(path) => TRANSFERS.map_or(Ok(()), |it| (it.download)(home, &path)),
        Intent::Erase(path) => home.remove(&path),
        Intent::Restore(path) => opening::undelete(home, &path),
        Intent::Delete(path) => {
            let campaigns = |library: &Library| CampaignLibrary::load(library, home).problems;
            match library.classes().iter().find(|it| it.path.as_ref() == Some(&path)) {
                Some(class) => home.delete_class(library, &class.id, campaigns).map(drop),
                None => home.delete_design(&path, campaigns).map(drop),
            }
        }
    }
}
