//! Graphs with no loops or parallel edges. The small ones are thin, so that walks must turn back.

use shared::{generator::generate, output::Output, random::Random};
use std::collections::BTreeSet;

const KINDS: usize = 100_000;
const REQUIRED: usize = 17;

fn main() {
    generate(
        small,
        &[
            ("random", |r, o| large(r, o, KINDS / 2, |r, to| vec![r.below(to), r.below(to)])),
            ("tree", |r, o| large(r, o, KINDS, |r, to| vec![r.below(to)])),
            ("chain", |r, o| large(r, o, KINDS, |_, to| vec![to - 1])),
            ("star", |r, o| large(r, o, KINDS, |_, _| vec![0])),
            ("lattice", |r, o| large(r, o, KINDS / 2, |_, to| vec![to - 1, to.max(223) - 223])),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let n = random.int(1..=12);
    let mut pairs = Vec::new();
    for to in 1..n {
        let count = random.pick(&[1, 1, 1, 1, 1, 1, 2, 2, 2, 0]);
        pairs.extend((0..count).map(|_| (random.below(to), to)));
    }
    let k = random.int(1..=n.min(7));
    print(random, output, n, k, pairs);
}

/// `earlier` gives the lesser kinds that a kind may stand next to.
fn large(
    random: &mut Random,
    output: &mut Output,
    n: usize,
    earlier: fn(&mut Random, usize) -> Vec<usize>,
) {
    let pairs = (1..n).flat_map(|to| earlier(random, to).into_iter().map(move |from| (from, to)));
    let pairs = pairs.collect();
    print(random, output, n, REQUIRED, pairs);
}

/// Renames the kinds, and requires any `k` of them.
fn print(random: &mut Random, output: &mut Output, n: usize, k: usize, pairs: Vec<(usize, usize)>) {
    let mut names: Vec<usize> = (1..=n).collect();
    random.shuffle(&mut names);
    let renamed = |&(a, b): &(usize, usize)| (names[a].min(names[b]), names[a].max(names[b]));
    let mut pairs: Vec<_> =
        pairs.iter().map(renamed).collect::<BTreeSet<_>>().into_iter().collect();
    random.shuffle(&mut pairs);
    output.line((n, pairs.len()));
    pairs.iter().for_each(|pair| output.line(pair));
    random.shuffle(&mut names);
    names[..k].sort_unstable();
    output.line(k);
    output.line(&names[..k]);
}
