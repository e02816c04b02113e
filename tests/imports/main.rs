//! Imports run one way: no sibling modules form a circle, at any level of any crate.
//!
//! A name counts against the module that defines it, however it is re-exported. Tests are exempt.

mod circles;
mod modules;

use std::{fs, path::Path};

use modules::Crate;

fn faults(root: &Path) -> Vec<String> {
    let krate = Crate::read(root);
    let mut faults = krate.glob_exports.clone();
    faults.extend(circles::among_siblings(&krate.imports()));
    faults
}

#[test]
fn imports_run_one_way() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = fs::read_dir(workspace.join("crates")).unwrap();
    let libraries = crates.map(|it| it.unwrap().path().join("src/lib.rs")).filter(|it| it.exists());
    let mut report = String::new();
    for root in libraries.chain([workspace.join("src/main.rs")]) {
        for fault in faults(&root) {
            report += &format!("{}: {fault}\n", root.strip_prefix(workspace).unwrap().display());
        }
    }
    assert!(report.is_empty(), "\n{report}");
}

/// Each imports only from those before it. The other modules of `src` come after them all.
const LAYERS: [&str; 7] = ["state", "examine", "platform", "ui", "settings", "battle", "screens"];

#[test]
fn the_game_is_in_layers_and_no_screen_imports_another() {
    let game = Crate::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/main.rs"));
    let layer = |module: &[String]| {
        let place = LAYERS.iter().position(|it| module.first().is_some_and(|top| top == it));
        place.unwrap_or(LAYERS.len())
    };
    for import in game.imports() {
        assert!(layer(&import.to) <= layer(&import.from), "{import}");
        if let ([top, one, ..], [also, other, ..]) = (&import.from[..], &import.to[..]) {
            assert!(top != "screens" || also != "screens" || one == other, "{import}");
        }
    }
}

fn faults_in(source: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("lib.rs");
    fs::write(&root, source).unwrap();
    faults(&root)
}

#[test]
fn a_planted_circle_is_found_however_it_is_written() {
    let with = |b: &str| {
        faults_in(&format!(
            "pub use outer::Hull as Renamed;
             mod outer {{
                 pub use a::Hull;
                 mod a {{ pub struct Hull(super::b::Keel); }}
                 mod b {{ pub struct Keel; {b} }}
             }}"
        ))
    };
    for planted in [
        "use super::a::Hull;",
        "use super::{a::{self as other}};",
        "use super::Hull;",
        "use crate::Renamed;",
        "use super::*; fn f(_: Hull) {}",
        "use super::a::*;",
        "fn f() { crate::Renamed::new(); }",
        "fn f() { use crate::outer::Hull; }",
        "fn f() { vec![(super::Hull::new(), 1)]; }",
        "mod deep { impl super::super::Hull {} }",
    ] {
        let faults = with(planted);
        assert!(faults.len() == 1 && faults[0].contains("outer::b"), "{planted}: {faults:?}");
    }
    for harmless in ["", "use super::*;", "use std::a::Hull;", "#[cfg(test)] use super::Hull;"] {
        assert_eq!(with(harmless), [""; 0], "{harmless}");
    }
}

#[test]
fn a_long_circle_and_a_glob_re_export_are_found() {
    let three = "mod a { use crate::b; } mod b { use crate::c; } mod c { use crate::a; }";
    assert_eq!(faults_in(three).len(), 1);
    assert_eq!(faults_in("mod a {} pub(crate) use a::*;"), ["crate re-exports a::*"]);
}
