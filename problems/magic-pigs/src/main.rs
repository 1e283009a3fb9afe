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
/// A sum that passes the budget by this share of it is taken to meet it, but for rounding.
const ROUNDING: f64 = 5e-14;

fn read_energy(input: &mut Input) -> f64 {
    let energy = input.float();
    if !(1.0..=MAX_ENERGY).contains(&energy) {
        input.fail(format!("{:?} is out of range 1..={}", energy, MAX_ENERGY));
    }
    energy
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
    // The walks need the graph no longer, and will need its memory.
    drop(graph);
    // Millions of roundings would add up, so the whole parts are summed apart, and exactly.
    let mut whole = 0.0;
    let mut fraction = 0.0;
    let mut count = 0;
    for length in walks {
        fraction += length;
        let carried = fraction as u64 as f64;
        whole += carried;
        fraction -= carried;
        if whole + fraction > budget {
            break;
        }
        count += 1;
    }
    println!("{}", count);
}
