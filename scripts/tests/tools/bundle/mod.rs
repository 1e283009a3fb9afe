//! `bundle.sh`

mod command;
mod crates;
mod errors;
mod impls;
mod leetcode;
mod nodes;
mod pruning;
mod refusals;
mod sources;
pub mod support;
