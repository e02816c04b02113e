//! Why the database could not do something, for whoever runs the server.

use std::io::{Write, stderr};

use ironwake_remote::protocol::Bye;
use rusqlite::ErrorCode;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct StoreError(pub(super) String);

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => "another Ironwake server is using it".into(),
            _ => error.to_string(),
        })
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self(format!("a row is damaged: {error}"))
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self(error.to_string())
    }
}

/// The cause goes to the server's own log, and a client learns only that it may try again.
impl From<StoreError> for Bye {
    fn from(error: StoreError) -> Self {
        _ = writeln!(stderr(), "error: the database: {error}");
        Self::for_now("The server cannot use its database just now.")
    }
}
