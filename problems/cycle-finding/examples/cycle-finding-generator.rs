//! Graphs on either side of having a negative cycle.

use shared::{generator::generate, output::Output, random::Random};

const SIDE: usize = 50;
const NODES: usize = SIDE * SIDE;
const MOST: i64 = 1_000_000_000;

fn main() {
    generate(
        small,
        &[
            ("random", uniform),
            ("chain", |r, o| ring(r, o, 0)),
            ("long-cycle", |r, o| ring(r, o, 1)),
            ("grid", grid),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (least, most) = random.pick(&[(-1, 2), (-3, 9), (-3, 3), (-MOST / 2, MOST)]);
    let n = random.int(1..=7);
    let m = random.int(1..=2 * n);
    output.line((n, m));
    (0..m).for_each(|_| {
        output.line((random.int(1..=n), random.int(1..=n), random.int(least..=most)))
    });
}

fn uniform(random: &mut Random, output: &mut Output) {
    let edge = |_| (random.below(NODES), random.below(NODES), random.int(-MOST / 4..=MOST));
    let edges = (0..2 * NODES).map(edge).collect();
    renamed(random, output, edges);
}

/// Steps of -1,000 and tempting double steps, and a way back that is `deficit` too cheap.
fn ring(random: &mut Random, output: &mut Output, deficit: i64) {
    let mut edges = vec![(NODES - 1, 0, 1_000 * (NODES as i64 - 1) - deficit)];
    edges.extend((1..NODES).map(|to| (to - 1, to, -1_000)));
    edges.extend((2..NODES).map(|to| (to - 2, to, random.int(-1_999..=-1))));
    renamed(random, output, edges);
}

fn grid(random: &mut Random, output: &mut Output) {
    let right = (0..NODES).filter(|to| to % SIDE > 0).map(|to| (to - 1, to));
    let steps = right.chain((SIDE..NODES).map(|to| (to - SIDE, to)));
    let edges = steps.map(|(from, to)| (from, to, random.int(-MOST..=0))).collect();
    renamed(random, output, edges);
}

fn renamed(random: &mut Random, output: &mut Output, edges: Vec<(usize, usize, i64)>) {
    let mut names: Vec<usize> = (1..=NODES).collect();
    random.shuffle(&mut names);
    output.line((NODES, edges.len()));
    edges.iter().for_each(|&(from, to, length)| output.line((names[from], names[to], length)));
}
