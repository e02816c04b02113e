//! The detail that the player has asked to see.

#[derive(Default)]
pub(super) struct Opened {
    pub(super) drawer: Option<Drawer>,
    pub(super) submenu: Option<Submenu>,
    /// The ship's sheet prints each rule, for a player who cannot point at things.
    pub(super) rules: bool,
    /// The fleet list shows the other side.
    pub(super) enemy_fleet: bool,
}

/// What the panel at the window's right edge holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Drawer {
    Ship,
    Log,
    Goals,
}

/// A row of choices above the order bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Submenu {
    JuryRig,
    AimFor,
    Tow,
    Board,
    Guns,
    Inflict,
    Launch,
    Pumps,
    More,
}

impl Opened {
    pub(super) fn toggle_drawer(&mut self, drawer: Drawer) {
        self.drawer = Some(drawer).filter(|_| self.drawer != Some(drawer));
    }

    pub(super) fn toggle_submenu(&mut self, submenu: Submenu) {
        self.submenu = Some(submenu).filter(|_| self.submenu != Some(submenu));
    }
}
