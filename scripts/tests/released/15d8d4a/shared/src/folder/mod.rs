//! A user's own snippet, in a folder.

mod count;

pub use count::edge_count;
