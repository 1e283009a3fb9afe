//! The searches side by side, each from 0000.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use contest_compare::{run_all, show_table, Ends, Heuristic};
use shared::table::flat;
use solution::{apart, code, marked, read_arguments, turns, CODES};

fn main() {
    let (deadends, target) = read_arguments();
    let (dead, target) = (marked(&deadends), code(&target));
    let alive = |code: usize| (!dead[code]).then_some(code);
    let ends = Ends { start: alive(0), goal: alive(target) };
    let wheels = Heuristic { name: "wheel distance", estimate: &|&code| apart(code, target) };
    let runs = run_all(|| flat(CODES), ends, |&code| turns(code, &dead), &[wheels]);
    show_table(&runs, |codes| codes - 1);
}
