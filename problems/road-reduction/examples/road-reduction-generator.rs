//! Connected roads with no loops or parallel ones. The small ones abound in ties.

use shared::{generator::generate, output::Output, random::Random};
use std::collections::HashSet;

type Road = (usize, usize, usize);

/// Of the cities and the roads alike.
const LIMIT: usize = 200_000;
const LONGEST: usize = 1_000_000_000;

fn main() {
    generate(
        small,
        &[
            ("random", |r, o| connected(r, o, LIMIT / 2, LIMIT, |r| r.int(1..=LONGEST))),
            ("chain", chain),
            ("many-improvements", many_improvements),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (unit, most) = random.pick(&[(1, 2), (1, 4), (1, 20), (LONGEST / 3, 3)]);
    let n = random.int(2..=9);
    let m = random.int(n - 1..=3 * n);
    connected(random, output, n, m, |random| unit * random.int(1..=most));
}

fn connected(
    random: &mut Random,
    output: &mut Output,
    n: usize,
    m: usize,
    length: impl Fn(&mut Random) -> usize,
) {
    let mut roads: Vec<_> =
        (1..n).map(|to| (to - 1 - random.below(to), to, length(random))).collect();
    roads.extend((n - 1..m).map(|_| (random.below(n), random.below(n), length(random))));
    renamed(random, output, n, roads);
}

fn chain(random: &mut Random, output: &mut Output) {
    renamed(random, output, LIMIT, (1..LIMIT).map(|to| (to - 1, to, LONGEST)).collect());
}

/// Each city of a chain finds a shorter way to one hub, which has many roads. A search that expands
/// stale entries turns quadratic.
fn many_improvements(random: &mut Random, output: &mut Output) {
    let hub = LIMIT / 2;
    let chain = (1..hub).map(|to| (to - 1, to, 1));
    let spokes = (0..hub).map(|from| (from, hub, LONGEST - 2 * from));
    renamed(random, output, hub + 1, chain.chain(spokes).collect());
}

/// The first city stays the capital.
fn renamed(random: &mut Random, output: &mut Output, n: usize, mut roads: Vec<Road>) {
    let (mut names, mut joined): (Vec<usize>, _) = ((1..=n).collect(), HashSet::new());
    roads.retain(|&(a, b, _)| a != b && joined.insert((a.min(b), a.max(b))));
    random.shuffle(&mut names[1..]);
    random.shuffle(&mut roads);
    output.line((n, roads.len()));
    for (a, b, length) in roads {
        output.line((names[a].min(names[b]), names[a].max(names[b]), length));
    }
}
