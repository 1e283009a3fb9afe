//! Finds an input on which a solution fails, and makes it small.

pub mod engine;
pub mod shrink;
