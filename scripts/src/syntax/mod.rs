//! Reads, edits and prints Rust source as tokens. Nothing here knows of snippets.

pub mod cfg;
pub mod code;
pub mod edit;
pub mod imports;
pub mod items;
pub mod lexer;
pub mod load;
mod macros;
pub mod reach;
pub mod render;
pub mod tokens;
