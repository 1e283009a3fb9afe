//! Takes the cheapest spanning tree of every set of vertices that holds the terminals.

use shared::{input::Input, output::Output};

type Edge = (usize, usize, u64);

/// Grows from `root` by the cheapest edge to a vertex still `missing`, a set of bits.
fn spanning_tree(edges: &[Edge], root: usize, mut missing: u64) -> Option<(u64, Vec<usize>)> {
    let (mut joined, mut cost, mut taken) = (1 << root, 0, Vec::new());
    missing &= !joined;
    while missing != 0 {
        let ends = |number: usize| (1 << edges[number].0) | (1 << edges[number].1);
        let leaving =
            (0..edges.len()).filter(|&at| ends(at) & joined != 0 && ends(at) & missing != 0);
        let cheapest = leaving.min_by_key(|&at| edges[at].2)?;
        joined |= ends(cheapest);
        missing &= !joined;
        cost += edges[cheapest].2;
        taken.push(cheapest);
    }
    Some((cost, taken))
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, m): (usize, usize) = input.read();
    let edges: Vec<Edge> = input.vec(m);
    let k = input.read();
    let terminals: Vec<usize> = input.vec(k);

    let sets = (0..1 << n).filter(|set| terminals.iter().all(|vertex| (set >> vertex) & 1 == 1));
    let (cost, taken) =
        sets.filter_map(|set| spanning_tree(&edges, terminals[0], set)).min().unwrap();
    output.line((cost, taken.len()));
    output.line(taken);
}
