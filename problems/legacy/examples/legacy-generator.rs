//! Plans of all three kinds, over ranges from one planet to all.

use shared::{generator::generate, output::Output, random::Random};

/// Of the planets and the plans alike.
const LIMIT: usize = 100_000;
const MOST_COST: usize = 1_000_000_000;

fn main() {
    generate(
        small,
        &[
            ("random", |r, o| uniform(r, o, LIMIT, LIMIT, LIMIT, |r| r.int(1..=MOST_COST))),
            ("wide", wide),
            ("chain", chain),
            ("many-improvements", many_improvements),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    let (unit, most) = random.pick(&[(1, 2), (1, 9), (MOST_COST / 3, 3)]);
    let n = random.int(1..=18);
    let (q, widest) = (random.int(n..=3 * n), random.pick(&[3, n]));
    uniform(random, output, n, q, widest, |random| unit * random.int(1..=most));
}

fn uniform(
    random: &mut Random,
    output: &mut Output,
    n: usize,
    q: usize,
    widest: usize,
    cost: impl Fn(&mut Random) -> usize,
) {
    output.line((n, q, random.int(1..=n)));
    for _ in 0..q {
        let (kind, planet, low) = (random.int(1..=3), random.int(1..=n), random.int(1..=n));
        let high = random.int(low..=n.min(low + widest - 1));
        match kind {
            1 => output.line((kind, planet, low, cost(random))),
            _ => output.line((kind, planet, low, high, cost(random))),
        }
    }
}

/// Each range falls into nearly the most nodes of a segment tree.
fn wide(random: &mut Random, output: &mut Output) {
    output.line((LIMIT, LIMIT, LIMIT / 2));
    for _ in 0..LIMIT {
        let (low, high) = (random.int(2..=9), 3 * (1 << 15) - random.int(1..=8));
        output.line((
            random.int(2..=3),
            random.int(1..=LIMIT),
            low,
            high,
            random.int(1..=MOST_COST),
        ));
    }
}

/// Each planet reaches all before it and one more, so the distances are the longest.
fn chain(_: &mut Random, output: &mut Output) {
    output.line((LIMIT, LIMIT - 1, 1));
    (1..LIMIT).for_each(|planet| output.line((2, planet, 1, planet + 1, MOST_COST)));
}

/// Each planet of a chain finds a cheaper way to all the planets beyond the chain.
fn many_improvements(_: &mut Random, output: &mut Output) {
    output.line((LIMIT, LIMIT, 1));
    for planet in 1..=LIMIT / 2 {
        output.line((1, planet, planet + 1, 1));
        output.line((2, planet, LIMIT / 2 + 2, LIMIT - 1, MOST_COST - 2 * planet));
    }
}
