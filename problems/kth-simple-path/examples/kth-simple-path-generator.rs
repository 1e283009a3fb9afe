//! Dense graphs with no loops or parallel edges, in which many paths are equally long.

use shared::{generator::generate, output::Output, random::Random};

const NODES: usize = 50;
const RANK: usize = 200;
const LONGEST: usize = 10_000;

fn main() {
    generate(
        small,
        &[
            ("random", |r, o| print(r, o, NODES, RANK, |r, _, _| Some(r.int(1..=LONGEST)))),
            ("ties", |r, o| print(r, o, NODES, RANK, |_, from, to| Some(from.abs_diff(to)))),
            ("long-paths", |r, o| print(r, o, NODES, RANK, long_paths)),
            ("clique-behind-the-source", |r, o| print(r, o, NODES, RANK, clique_behind_the_source)),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (unit, most) = random.pick(&[(1, 1), (1, 2), (1, 5), (LONGEST / 3, 3)]);
    let (density, used) = (random.pick(&[60, 80, 100]), random.int(2..=8));
    // About as many as a graph of that size has paths.
    let k = random.int(1..=[2, 2, 4, 9, 25, 80, RANK][used - 2]);
    print(random, output, used, k, |random, _, _| {
        random.chance(density).then(|| unit * random.int(1..=most))
    });
}

/// Long steps are costly, so the best paths have nearly all nodes to turn off at.
fn long_paths(_: &mut Random, from: usize, to: usize) -> Option<usize> {
    Some(from.abs_diff(to).pow(2))
}

/// There is one path, and no end of short walks that come back to the source.
fn clique_behind_the_source(_: &mut Random, from: usize, to: usize) -> Option<usize> {
    match to == NODES - 1 {
        true => (from == 0).then_some(LONGEST),
        false => Some(1),
    }
}

/// Asks for a path from the first of `used` nodes to the last.
fn print(
    random: &mut Random,
    output: &mut Output,
    used: usize,
    k: usize,
    length: impl Fn(&mut Random, usize, usize) -> Option<usize>,
) {
    // Names of two digits are ordered otherwise as text than as numbers.
    let n = random.pick(&[used, used.max(13)]);
    let (mut names, mut edges): (Vec<usize>, _) = ((1..=n).collect(), Vec::new());
    random.shuffle(&mut names);
    for from in 0..used {
        for to in (0..used).filter(|&to| to != from) {
            edges.extend(length(random, from, to).map(|length| (names[from], names[to], length)));
        }
    }
    random.shuffle(&mut edges);
    output.line((n, edges.len(), k, names[0], names[used - 1]));
    edges.iter().for_each(|edge| output.line(edge));
}
