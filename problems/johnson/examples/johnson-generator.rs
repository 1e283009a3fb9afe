//! Graphs with many negative edges and cycles of length 0, and now and then a negative one.

use shared::{generator::generate, output::Output, random::Random};

type Edge = (usize, usize, i64);

const NODES: usize = 3_000;
const MOST: i64 = 300_000;

fn main() {
    generate(
        small,
        &[
            ("random", uniform),
            ("grid", grid),
            ("chain", |r, o| ring(r, o, 0)),
            ("long-cycle", |r, o| ring(r, o, 1)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let unit = random.pick(&[1, MOST / 6]);
    let (least, n) = (random.pick(&[0, -1]), random.int(1..=7));
    let edges = (0..random.int(1..=3 * n))
        .map(|_| (random.below(n), random.below(n), unit * random.int(least..=3)))
        .collect();
    let edges = tilted(random, n, edges, |random| unit * random.int(0..=3));
    renamed(random, output, n, edges);
}

/// A ring joins all nodes, so every search sees them all.
fn uniform(random: &mut Random, output: &mut Output) {
    let edges = (0..NODES)
        .flat_map(|from| {
            let ends = [(from + 1) % NODES, random.below(NODES)];
            ends.map(|to| (from, to, random.int(0..=MOST / 2)))
        })
        .collect();
    let edges = tilted(random, NODES, edges, |random| random.int(0..=MOST / 2));
    renamed(random, output, NODES, edges);
}

/// A narrow grid that wraps around, on which a queue-based Bellman-Ford improves each node often.
fn grid(random: &mut Random, output: &mut Output) {
    let (width, mut edges) = (10, Vec::new());
    for from in 0..NODES {
        edges.push((from, from - from % width + (from + 1) % width, random.int(0..=9)));
        edges.push((from, (from + width) % NODES, random.int(0..=MOST / 2)));
    }
    let edges = tilted(random, NODES, edges, |random| random.int(0..=MOST / 2));
    renamed(random, output, NODES, edges);
}

/// Steps of -100 and tempting double steps, and a way back that is `deficit` too cheap.
fn ring(random: &mut Random, output: &mut Output, deficit: i64) {
    let mut edges = vec![(NODES - 1, 0, 100 * (NODES as i64 - 1) - deficit)];
    edges.extend((1..NODES).map(|to| (to - 1, to, -100)));
    edges.extend((2..NODES).map(|to| (to - 2, to, random.int(-199..=-1))));
    renamed(random, output, NODES, edges);
}

/// Gives each node a height, which makes edges negative and changes no cycle's length.
fn tilted(
    random: &mut Random,
    n: usize,
    edges: Vec<Edge>,
    height: impl Fn(&mut Random) -> i64,
) -> Vec<Edge> {
    let heights: Vec<_> = (0..n).map(|_| height(random)).collect();
    edges
        .iter()
        .map(|&(from, to, length)| (from, to, length + heights[to] - heights[from]))
        .collect()
}

fn renamed(random: &mut Random, output: &mut Output, n: usize, mut edges: Vec<Edge>) {
    let mut names: Vec<usize> = (1..=n).collect();
    random.shuffle(&mut names);
    random.shuffle(&mut edges);
    output.line((n, edges.len()));
    edges.iter().for_each(|&(from, to, length)| output.line((names[from], names[to], length)));
}
