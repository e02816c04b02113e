//! Plays the real window with real clicks.
