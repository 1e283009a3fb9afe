//! For a user's comparison that includes this path, and does not depend on the crate.
#![allow(unused)]

#[path = "src/lib.rs"]
mod library;

pub use library::*;
