//! Connected graphs with loops and parallel edges. The small ones abound in ties.

use shared::{generator::generate, output::Output, random::Random};

type Edge = (usize, usize, usize);

const NODES: usize = 100;
const EDGES: usize = 1_000;
const TERMINALS: usize = 12;
const MOST_COST: usize = 1_000_000_000;

fn main() {
    generate(
        small,
        &[
            ("random", |r, o| large(r, o, EDGES, |r| r.int(1..=MOST_COST))),
            ("ties", |r, o| large(r, o, EDGES, |_| MOST_COST)),
            ("tree", |r, o| large(r, o, NODES - 1, |_| MOST_COST)),
            ("many-improvements", many_improvements),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (unit, least, most) =
        random.pick(&[(1, 1, 1), (1, 2, 3), (1, 1, 9), (MOST_COST / 5, 3, 5)]);
    let n = random.int(1..=10);
    let m = random.int(n - 1..=2 * n);
    let edges = connected(random, n, m, |random| unit * random.int(least..=most));
    // One terminal needs no edge, so that is kept rare.
    let k = random.int(1..=n).max(random.int(1..=n.min(4)));
    print(random, output, n, k, edges);
}

fn large(random: &mut Random, output: &mut Output, m: usize, weight: fn(&mut Random) -> usize) {
    let edges = connected(random, NODES, m, weight);
    print(random, output, NODES, TERMINALS, edges);
}

/// Long steps along a line are costly, so a way improves each time it takes more and shorter ones.
fn many_improvements(random: &mut Random, output: &mut Output) {
    let steps =
        (1..NODES).flat_map(|step| (step..NODES).map(move |to| (to - step, to, step * step)));
    print(random, output, NODES, TERMINALS, steps.take(EDGES).collect());
}

fn connected(
    random: &mut Random,
    n: usize,
    m: usize,
    weight: impl Fn(&mut Random) -> usize,
) -> Vec<Edge> {
    let mut edges: Vec<_> = (1..n).map(|to| (random.below(to), to, weight(random))).collect();
    edges.extend((n - 1..m).map(|_| (random.below(n), random.below(n), weight(random))));
    edges
}

/// Renames the vertices, and makes any `k` of them the terminals.
fn print(random: &mut Random, output: &mut Output, n: usize, k: usize, mut edges: Vec<Edge>) {
    let mut names: Vec<usize> = (0..n).collect();
    random.shuffle(&mut names);
    random.shuffle(&mut edges);
    output.line((n, edges.len()));
    edges.iter().for_each(|&(a, b, weight)| output.line((names[a], names[b], weight)));
    random.shuffle(&mut names);
    output.line(k);
    output.line(&names[..k]);
}
