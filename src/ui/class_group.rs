//! The headings under which classes are listed.

use ironwake_content::ClassEntry;
use ironwake_rules::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
pub(crate) enum ClassGroup {
    /// A scenario carries it, and the library does not have it.
    #[strum(to_string = "In this scenario")]
    Carried,
    #[strum(to_string = "Your own")]
    Own,
    Steamers,
    #[strum(to_string = "Under sail")]
    Sail,
    Submarines,
    #[strum(to_string = "In the air")]
    Air,
    Ashore,
    Spaceships,
}

impl ClassGroup {
    pub(crate) fn of(entry: &ClassEntry) -> Self {
        match entry.class.kind {
            _ if entry.path.is_some() => Self::Own,
            Kind::Ship if entry.class.powered => Self::Steamers,
            Kind::Ship => Self::Sail,
            Kind::Submarine => Self::Submarines,
            Kind::Liftgas | Kind::Gravnet | Kind::Aircraft => Self::Air,
            Kind::Land | Kind::Automount => Self::Ashore,
            Kind::Spaceship => Self::Spaceships,
        }
    }
}
