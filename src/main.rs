//! Ironwake: a turn-based tactical naval game where ships have no health bar.

mod app;
mod campaign;
mod cli;
mod display;
mod effects;
mod frame_times;
mod hud;
mod idle;
mod map;
mod notices;
#[cfg(test)]
mod playtests;
mod render;
mod screens;
mod session;
mod settings;
mod shipyard;
mod skirmish;
mod sound;
mod theme;

fn main() -> std::process::ExitCode {
    cli::run()
}
