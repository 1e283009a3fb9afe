//! The scripts and the problems' binaries, run as a user runs them.

mod bundle;
mod check;
mod compare;
mod golden;
mod inputs;
mod layout;
mod new;
mod released;
mod sample;
mod sandbox;
mod snippet;
mod stress;
