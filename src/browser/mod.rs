//! What the web page can call. It is to the browser what `cli` is to the desktop.

mod hidden_tab;
mod probe;

use std::process::ExitCode;

use ironwake_content::Library;
use ironwake_rules::Player;
use ironwake_sim::BatchPlan;
use wasm_bindgen::prelude::*;

use crate::{
    app::{self, Launch},
    platform::machine,
};

pub(crate) fn run() -> ExitCode {
    let mut app = app::windowed(machine::home(), Launch::Title);
    // It returns at once, and the browser calls for each frame.
    app.add_plugins((hidden_tab::plugin, probe::plugin)).run();
    ExitCode::SUCCESS
}

/// For when the page cannot store its files.
#[wasm_bindgen(js_name = exportEverything)]
#[allow(unreachable_pub)]
pub fn export_everything() -> Result<(), JsError> {
    Ok(machine::download_all(&machine::home())?)
}

/// What `ironwake sim --json` prints for a built-in scenario, with one level on both sides.
#[wasm_bindgen]
#[allow(unreachable_pub)]
pub fn simulate(scenario: &str, runs: u32, seed: u64, level: &str) -> Result<String, JsError> {
    let library = Library::builtin();
    let entry = library.scenario(scenario).ok_or_else(|| JsError::new("no such scenario"))?;
    let level = level.parse::<Player>().ok().filter(|&it| it != Player::Human);
    let level = level.ok_or_else(|| JsError::new("no such level"))?;
    let plan = BatchPlan::new(runs.into(), seed, [level; 2]);
    Ok(serde_json::to_string(&ironwake_sim::simulate(&entry.setup, &plan, &|_| {}))?)
}
