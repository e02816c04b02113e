//! What the panels ask for: a dialog, or what reaches beyond the yard, as files and battles do.

use ironwake_content::ClassEntry;
use ironwake_report::print::Paper;
use ironwake_rules::Player;

use super::draft::Draft;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    Leave,
    Open(ClassEntry),
    /// Over its own file. A built-in class gets one, which replaces it everywhere.
    Save,
    SaveAs(String),
    /// Under this name: over the user's file that has it, or else as a new one.
    SaveRules(String),
    DeleteRules,
    DeleteClass,
    ExportSheet,
    Print(Paper),
    /// Go on with the firing range's record there.
    Referee,
    Fight(Player),
}

#[derive(Clone)]
pub(super) enum YardDialog {
    Open,
    AddRival,
    PickRival { to_fight: bool },
    SaveAs(String),
    NameRules(String),
    DeleteRules,
    DeleteClass,
    Fight(Player),
}

impl YardDialog {
    pub(super) fn fight() -> Self {
        Self::Fight(Player::Ensign)
    }

    pub(super) fn save_as(draft: &Draft) -> Self {
        let name = &draft.class().name;
        Self::SaveAs(if *name == draft.stored().class.name {
            format!("{name} Mk II")
        } else {
            name.clone()
        })
    }
}
