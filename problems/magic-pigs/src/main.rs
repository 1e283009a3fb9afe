//! Luogu P2483, Magic Pigs: <https://www.luogu.com.cn/problem/P2483>
//!
//! The most walks fit the budget if the shortest are taken first. A walk ends at the last vertex,
//! so the edges out of that are dropped.

use shared::graph::Graph;
use shared::input::Input;
use shared::real_walks::real_walks;

const MAX_VERTICES: usize = 50_000;
const MAX_EDGES: usize = 2_000_000;
/// No edge is shorter than 1, so this also bounds the number of walks.
const MAX_ENERGY: f64 = 1e7;
/// To allow for rounding, a sum may pass the budget by this share of the budget.
const ROUNDING: f64 = 5e-14;

fn read_energy(input: &mut Input) -> f64 {
    let energy = input.float();
    if !(1.0..=MAX_ENERGY).contains(&energy) {
        input.fail(format!("{:?} is out of range 1..={}", energy, MAX_ENERGY));
    }
    energy
}

/// How many of the first `lengths` have a sum within the `budget`.
fn count_within(lengths: impl Iterator<Item = f64>, budget: f64) -> usize {
    // Millions of roundings would add up, so the whole parts are summed apart, and exactly.
    let mut whole = 0.0;
    let mut fraction = 0.0;
    let mut count = 0;
    for length in lengths {
        let sum = fraction + length;
        whole += sum.trunc();
        fraction = sum.fract();
        if whole + fraction > budget {
            break;
        }
        count += 1;
    }
    count
}

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(2..=MAX_VERTICES), input.int(0..=MAX_EDGES));
    let budget = read_energy(&mut input) * (1.0 + ROUNDING);
    let edges = (0..m).map(|_| (input.index(n), input.index(n), read_energy(&mut input)));
    let target = n - 1;
    let graph = Graph::directed(n, edges.filter(|&(from, _, _)| from != target));
    input.end();

    let walks = real_walks(&graph, 0, target);
    // `walks` doesn't borrow the graph, and its queue will need the memory.
    drop(graph);
    println!("{}", count_within(walks, budget));
}
