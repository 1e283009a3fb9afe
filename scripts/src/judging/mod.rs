//! Decides whether a run is right. It prints nothing.

mod difference;
pub mod judge;
