//! Decides whether a run is right. It prints nothing.

pub mod conversation;
mod dialogue;
mod difference;
pub mod judge;
pub mod judgement;
mod one_process;
pub mod overflow;
mod ruling;
pub mod side_by_side;
pub mod transcript;
pub mod trial;
