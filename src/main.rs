//! Ironwake: a turn-based tactical naval game where ships have no health bar.

mod app;
mod battle;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod examine;
mod platform;
#[cfg(test)]
mod playtests;
mod screens;
mod settings;
mod state;
mod ui;

fn main() -> std::process::ExitCode {
    cfg_select! {
        target_family = "wasm" => browser::run(),
        _ => cli::run(),
    }
}
