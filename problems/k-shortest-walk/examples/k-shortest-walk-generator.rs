//! Directed graphs with loops, parallel edges and cycles of length 0.

use shared::generator::generate;
use shared::output::Output;
use shared::random::Random;

/// Of the vertices, the edges and K alike.
const LIMIT: usize = 300_000;
const LONGEST: u32 = 10_000_000;

fn main() {
    generate(small, &[("random", uniform), ("cycle", cycle), ("detours", detours), ("ties", ties)]);
}

fn small(random: &mut Random, output: &mut Output) {
    let n = random.int(1..=7);
    let (source, target, k) = (random.below(n), random.below(n), random.int(1..=30));
    let longest = random.pick(&[1, 4, 20, LONGEST]);
    let m = random.int(1..=3 * n);
    output.line((n, m, source, target, k));
    (0..m).for_each(|_| output.line((random.below(n), random.below(n), random.int(0..=longest))));
}

/// Random edges over a cycle, so that every vertex reaches the target.
fn uniform(random: &mut Random, output: &mut Output) {
    let n = LIMIT / 3;
    large(output, n, |at| {
        let to = if at < n { (at + 1) % n } else { random.below(n) };
        (at % n, to, random.int(0..=LONGEST))
    });
}

/// The last walk is nearly 10^18 long.
fn cycle(_: &mut Random, output: &mut Output) {
    large(output, LIMIT, |at| (at, (at + 1) % LIMIT, LONGEST));
}

/// A deep tree of shortest paths, with a way back from every vertex.
fn detours(random: &mut Random, output: &mut Output) {
    let n = LIMIT / 2;
    large(output, n, |at| match at % n {
        from if at < n - 1 => (from, from + 1, random.int(0..=10)),
        from => (from, random.below(from + 1), random.int(0..=LONGEST)),
    });
}

/// Few vertices, and a great many walks of each length.
fn ties(random: &mut Random, output: &mut Output) {
    large(output, 500, |_| (random.below(500), random.below(500), random.int(1..=3)));
}

fn large(output: &mut Output, n: usize, mut edge: impl FnMut(usize) -> (usize, usize, u32)) {
    output.line((n, LIMIT, 0, n - 1, LIMIT));
    (0..LIMIT).for_each(|at| output.line(edge(at)));
}
