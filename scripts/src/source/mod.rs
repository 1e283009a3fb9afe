//! Reads, edits and prints Rust source as tokens, for snippets and bundles.

pub mod bundle;
mod entry;
mod imports;
pub mod into;
mod items;
pub mod leetcode;
mod lexer;
pub mod library;
mod load;
mod local;
mod macros;
mod paths;
mod prune;
mod reach;
mod render;
mod state;
