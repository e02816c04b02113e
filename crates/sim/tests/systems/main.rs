//! Damage systems that are written as data, in drills and in battles.

mod battles;
mod parts;
mod random;

use ironwake_content::{Drill, Library, document::Source};
use ironwake_sim::{Detail, DrillRuns};

fn drill(text: &str) -> Drill {
    let checked = Library::builtin().read_drill(&Source::new("drill.toml", text));
    checked.into_result().unwrap_or_else(|problems| panic!("{problems:#?}\n{text}"))
}

/// Its dice must all be used, and all that it expects must hold.
#[track_caller]
fn holds(text: &str) {
    let drill = drill(text);
    let run = DrillRuns::new(&drill, 1, 1, Detail::States).next().unwrap().expect(text);
    assert_eq!(run.misses(&drill).collect::<Vec<_>>(), [], "{text}");
}

/// A ship with speed 8 and three guns, two of them in one arc. It carries `system`, whose
/// headings are written as in a file of its own.
fn ship_under(system: &str) -> String {
    let system = format!("\n{system}").replace("\n[", "\n[ship.systems.own.");
    format!(
        "[ship]\nname = 'Own'\nkind = 'ship'\nspeed = 8\nown = {{}}\n\
         weapons = [{{ arc = 'port' }}, {{ arc = 'bow' }}, {{ arc = 'port' }}]\n\
         [ship.systems.own]{system}\n"
    )
}
