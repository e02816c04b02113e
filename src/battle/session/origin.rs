//! Where a battle came from, which is where leaving it goes back to.

use crate::state::Screen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Skirmish,
    Shipyard,
    Builder,
    /// The campaign keeps the battle in its voyage's file.
    Campaign,
    Replay,
    /// A server has the battle.
    Remote,
    /// Plays itself behind the menus.
    Backdrop,
}

impl Origin {
    pub(crate) fn screen(self) -> Screen {
        match self {
            Self::Skirmish | Self::Remote | Self::Backdrop => Screen::Title,
            Self::Shipyard => Screen::Shipyard,
            Self::Builder => Screen::Skirmish,
            Self::Campaign => Screen::Campaign,
            Self::Replay => Screen::Load,
        }
    }
}
