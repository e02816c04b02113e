//! What the desk has to tell the rest of the game.

#[derive(Debug, PartialEq)]
pub(super) enum News {
    Told(String),
    Failed(String),
    Left,
}
