//! What the desk has to tell the rest of the game.

use ironwake_report::print::Paper;

#[derive(Debug, PartialEq)]
pub(super) enum DeskEvent {
    Told(String),
    Failed(String),
    ToPrint(Paper),
    Left,
}
