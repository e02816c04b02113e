//! The screen, driven by its labels.

mod designing;
mod keeping;
mod screen;
mod typing;
