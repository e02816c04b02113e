//! The user's folder, and what has been read from it.

use bevy::prelude::*;
use ironwake_content::{Home, Library};

#[derive(Resource, Deref)]
pub(crate) struct UserFolder(pub(crate) Home);

/// The built-in classes and scenarios, and the user's.
#[derive(Resource, Deref)]
pub(crate) struct Content(pub(crate) Library);
