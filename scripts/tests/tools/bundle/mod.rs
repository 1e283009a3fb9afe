//! `bundle.sh`

mod command;
mod leetcode;
mod pruning;
mod refusals;
mod sources;
pub mod support;
