//! A comparison of the user's own, along a line.

#[path = "../../../scripts/compare/mod.rs"]
mod compare;

use compare::{run_all, table, Ends, Heuristic, Run};

fn main() {
    let left = Heuristic { name: "steps left", estimate: &|&at: &usize| 5 - at as u64 };
    let beside = |&at: &usize| at.saturating_sub(1)..=(at + 1).min(5);
    let ends = Ends { start: Some(0), goal: Some(5) };
    let runs: Vec<Run<usize>> = run_all(|| shared::table::flat(6), ends, beside, &[left]);
    println!("{}", table(&runs, |states| states - 1));
}
