//! Ironwake: a turn-based tactical naval game where ships have no health bar.

mod app;
mod battle;
mod cli;
mod platform;
#[cfg(test)]
mod playtests;
mod screens;
mod settings;
mod state;
mod ui;

fn main() -> std::process::ExitCode {
    cli::run()
}
