//! Finds the snippets that code names, and pastes them.

pub mod into;
pub mod library;
pub mod paste;
pub mod paths;
