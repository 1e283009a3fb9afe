//! What the user sees, pastes and copies.

pub mod clipboard;
pub mod evidence;
pub mod excerpt;
pub mod keyboard;
pub mod report;
pub mod scores;
