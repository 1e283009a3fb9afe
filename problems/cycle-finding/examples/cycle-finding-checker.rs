//! Accepts any closed walk of negative length, and NO only where there is none.

use shared::checker::{check, ensure, parse_words};
use shared::input::Input;
use std::collections::BTreeMap;

type Lengths = BTreeMap<(usize, usize), i64>;

fn main() {
    check(|input, actual, expected| {
        let mut input = Input::from_text(input);
        let ((n, m), mut lengths): ((usize, usize), _) = (input.read(), Lengths::new());
        for (from, to, length) in input.vec(m) {
            let shortest = lengths.entry((from, to)).or_insert(length);
            *shortest = length.min(*shortest);
        }
        let exists = expected.first().map_or_else(|| never_settles(n, &lengths), |&a| a == "YES");
        match actual {
            ["NO"] => ensure(!exists, "there is a negative cycle"),
            ["YES", cycle] => {
                let length = length_around(cycle, &lengths)?;
                assert!(exists || length >= 0, "the expected output misses this cycle");
                ensure(length < 0, format!("the cycle has length {}", length))
            }
            _ => Err("expected NO, or YES and a line of nodes".into()),
        }
    });
}

fn length_around(cycle: &str, lengths: &Lengths) -> Result<i64, String> {
    let nodes: Vec<usize> = parse_words(cycle)?;
    ensure(nodes.first() == nodes.last(), "the cycle must end where it starts")?;
    let length = |step: &[usize]| {
        lengths
            .get(&(step[0], step[1]))
            .ok_or(format!("no edge leads from {} to {}", step[0], step[1]))
    };
    nodes.windows(2).map(length).sum()
}

/// Plain Bellman-Ford: with no negative cycle, round n changes nothing.
fn never_settles(n: usize, lengths: &Lengths) -> bool {
    let mut best = vec![0; n + 1];
    (0..n).all(|_| {
        let before = best.clone();
        lengths.iter().for_each(|(&(a, b), length)| best[b] = best[b].min(before[a] + length));
        best != before
    })
}
