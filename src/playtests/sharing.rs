//! Links and files, from one desktop to another.

use bevy::prelude::*;
use bevy_egui::{
    EguiOutput,
    egui::{Event, Key, OutputCommand},
};
use ironwake_content::Library;

use super::table::{SISTERS, Table};
use crate::app::Launch;

#[derive(Resource, Default)]
struct Clipboard(String);

pub(super) fn sit_down() -> Table {
    let copy = |output: Single<&EguiOutput>, mut clipboard: ResMut<Clipboard>| {
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                clipboard.0.clone_from(text);
            }
        }
    };
    let mut table = Table::new(Launch::Title);
    table.app.init_resource::<Clipboard>().add_systems(Last, copy);
    table
}

pub(super) fn drop_file(table: &mut Table, name: &str, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path_buf = folder.path().join(name);
    std::fs::write(&path_buf, text).unwrap();
    let dropped = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf };
    table.app.world_mut().write_message(dropped);
    table.wait(3);
}

pub(super) fn share(table: &mut Table) -> String {
    table.click("Share");
    table.app.world().resource::<Clipboard>().0.clone()
}

pub(super) fn paste(link: &str) -> Table {
    let mut table = sit_down();
    table.click("Files and links");
    table.click("Paste a link");
    table.send(Event::Paste(link.into()));
    table.press(Key::Enter);
    table.wait(3);
    table
}

#[test]
fn a_dropped_class_goes_by_a_code_to_another_shipyard_and_on_by_a_link() {
    let mut sender = sit_down();
    sender.click("Files and links");
    drop_file(&mut sender, "quick.toml", "base = 'kestrel'\nname = 'Quick'\nspeed = 13");
    let code = share(&mut sender);
    assert!(code.starts_with("ironwake-1-"), "{code}");

    let mut receiver = paste(&code);
    receiver.expect("Compared with Kestrel");
    assert_eq!(Library::load(&receiver.home).class("quick").unwrap().class.speed, 13);
    receiver.settings().web_address = "https://example.org/play/".into();
    assert_eq!(share(&mut receiver), format!("https://example.org/play/#{code}"));

    let receiver = paste(&code[..code.len() - 9]);
    receiver.expect("cut off");
    assert!(receiver.home.list(&receiver.home.classes(), "toml").is_empty());
}

#[test]
fn a_scenario_arrives_ready_to_play() {
    let mut sender = sit_down();
    drop_file(&mut sender, "sisters.toml", SISTERS);
    sender.click("Files and links");
    let mut receiver = paste(&share(&mut sender));
    receiver.click("Start the battle");
    receiver.wait(3);
    let sent = Library::load(&sender.home).scenario("sisters").unwrap().setup.clone();
    assert_eq!(receiver.session().game().record().setup, sent);
}
