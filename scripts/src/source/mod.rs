//! Reads, edits and prints Rust source as tokens, for snippets and bundles.

pub mod bundle;
mod imports;
mod items;
pub mod leetcode;
mod lexer;
pub mod library;
mod load;
mod local;
mod paths;
mod prune;
mod reach;
mod render;
