//! Decides whether a run is right. It prints nothing.

pub mod dialogue;
mod difference;
pub mod judge;
mod one_process;
mod pairing;
mod side_by_side;
