//! Graphs with no loops or parallel edges. The small ones are thin, so that their cycles are long.

use shared::{generator::generate, output::Output, random::Random};
use std::collections::HashSet;

const SIDE: usize = 50;
const NODES: usize = SIDE * SIDE;

fn main() {
    generate(small, &[("bipartite", bipartite), ("ring", ring), ("tree", tree), ("torus", torus)]);
}

fn small(random: &mut Random, output: &mut Output) {
    let n = random.int(2..=14);
    let mut edges = vec![(0, 1)];
    for to in 2..n {
        let from = if random.chance(20) { random.below(to) } else { to - 1 };
        edges.extend(random.chance(95).then_some((from, to)));
    }
    for _ in 0..random.int(1..=4) {
        let from = random.below(n / 2);
        edges.push((from, random.int(from + n / 2..=n - 1)));
    }
    renamed(random, output, n, edges);
}

/// No triangle ends a search early.
fn bipartite(random: &mut Random, output: &mut Output) {
    let edge = |_| (random.below(NODES / 2), NODES / 2 + random.below(NODES / 2));
    let edges = (0..2 * NODES).map(edge).collect();
    renamed(random, output, NODES, edges);
}

fn ring(random: &mut Random, output: &mut Output) {
    renamed(random, output, NODES, (0..NODES).map(|from| (from, (from + 1) % NODES)).collect());
}

fn tree(random: &mut Random, output: &mut Output) {
    let edges = (1..NODES).map(|to| (random.below(to), to)).collect();
    renamed(random, output, NODES, edges);
}

fn torus(random: &mut Random, output: &mut Output) {
    let edges = (0..NODES).flat_map(|from| [1, SIDE].map(|step| (from, (from + step) % NODES)));
    renamed(random, output, NODES, edges.collect());
}

fn renamed(random: &mut Random, output: &mut Output, n: usize, mut edges: Vec<(usize, usize)>) {
    let (mut names, mut joined): (Vec<usize>, _) = ((1..=n).collect(), HashSet::new());
    edges.retain(|&(a, b)| joined.insert((a.min(b), a.max(b))));
    random.shuffle(&mut names);
    random.shuffle(&mut edges);
    output.line((n, edges.len()));
    edges.iter().for_each(|&(a, b)| output.line((names[a], names[b])));
}
