//! The user's folder, and what has been read from it.

use bevy::prelude::*;
use ironwake_content::{Home, Library, Problem};

#[derive(Resource, Deref)]
pub(crate) struct UserFolder(pub(crate) Home);

/// The built-in classes and scenarios, and the user's.
#[derive(Resource, Deref)]
pub(crate) struct Content(pub(crate) Library);

/// An edit has broken one of the user's files, or one from outside cannot be read.
#[derive(Message)]
pub(crate) struct FileProblem(pub(crate) Problem);
