//! The searches side by side, each from 0000.

#[path = "../../../scripts/compare/mod.rs"]
mod compare;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use compare::{run_all, table, Ends, Heuristic};
use shared::{output::Output, table::flat};
use solution::{apart, code, marked, read_arguments, turns, CODES};

fn main() {
    let (deadends, target) = read_arguments();
    let dead = marked(&Vec::from_iter(deadends.iter().map(|digits| code(digits))));
    let target = code(&target);
    let alive = |code: usize| (!dead[code]).then_some(code);
    let ends = Ends { start: alive(0), goal: alive(target) };
    let wheels = Heuristic { name: "wheel distance", estimate: &|&code| apart(code, target) };
    let runs = run_all(|| flat(CODES), ends, |&code| turns(code, &dead), &[wheels]);
    Output::stdout().line(table(&runs, |codes| codes - 1));
}
