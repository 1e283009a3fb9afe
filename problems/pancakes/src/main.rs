//! Luogu P2534, pancake sorting: <https://www.luogu.com.cn/problem/P2534>
//!
//! Two plates that touch have a gap if they are not neighbours in size, and the table counts as the
//! largest plate. A flip parts one pair, so the gaps are a lower bound for IDA*. The state carries
//! their count, and each flip updates it from that pair alone.

use shared::{ida_moves::ida_moves, input::Input};
use std::array::from_fn;

#[derive(Clone, Copy, PartialEq)]
struct Stack {
    /// The plates from the top down and then the table, each as its place in the order of sizes.
    ranks: [u8; 17],
    gaps: u64,
}

fn gap(rank: u8, other: u8) -> u64 {
    u64::from(rank.wrapping_sub(other).wrapping_add(1) > 2)
}

/// Turns over the plates down to the one at `depth`, which costs 1.
fn flip(stack: &Stack, depth: usize) -> (Stack, u64) {
    let (ranks, depth) = (&stack.ranks, depth % 16);
    let gaps = stack.gaps + gap(ranks[0], ranks[depth + 1]) - gap(ranks[depth], ranks[depth + 1]);
    // Unlike `reverse`, this has no loop, so the compiler skips it for a flip that IDA* rejects.
    let mut ranks = *ranks;
    let [plates @ .., _table] = &mut ranks;
    let bytes = u128::from_le_bytes(*plates);
    let staying = bytes & (u128::MAX << 8 << (8 * depth));
    *plates = (staying | bytes.swap_bytes() >> (120 - 8 * depth)).to_le_bytes();
    (Stack { ranks, gaps }, 1)
}

fn main() {
    let mut input = Input::stdin();
    let n: usize = input.int(1..=16);
    let mut radii: Vec<u8> = Vec::new();
    for _ in 0..n {
        let radius = input.int(1..=100);
        if radii.contains(&radius) {
            input.fail(format!("radius {} is repeated", radius));
        }
        radii.push(radius);
    }
    input.end();

    let rank = |radius: &u8| radii.iter().filter(|&other| other < radius).count();
    let ranks = from_fn(|at| radii.get(at).map_or(n, rank) as u8);
    let gaps = ranks.windows(2).map(|pair| gap(pair[0], pair[1])).sum();
    // The last flip would undo itself. Counting past it is faster than a `filter`'s branch.
    let flips = |_: &Stack, last: Option<usize>| {
        let (count, last) = last.map_or((n, n), |last| (n - 1, last));
        (1..count).map(move |depth| depth + usize::from(depth >= last))
    };
    let start = Stack { ranks, gaps };
    let found = ida_moves(start, flips, flip, |s| s.gaps, |s| s.gaps == 0, u64::MAX);
    println!("{}", found.expect("every stack can be sorted").0);
}
