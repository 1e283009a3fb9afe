//! What the user sees, pastes and copies.

pub mod clipboard;
pub mod report;
