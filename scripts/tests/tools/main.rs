//! The scripts and the problems' binaries, run as a user runs them.
#![allow(clippy::too_many_lines, reason = "a test is as long as its table of cases")]

mod bundle;
mod check;
mod checkers;
mod compare;
mod golden;
mod heuristic;
mod inputs;
mod interactive;
mod layout;
mod listen;
mod new;
mod released;
mod run;
mod sample;
mod sandbox;
mod scores;
mod snippet;
mod stress;
