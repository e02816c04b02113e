//! The screen, driven by its labels.

mod designing;
mod keeping;
mod rules;
mod screen;
mod systems;
mod typing;
