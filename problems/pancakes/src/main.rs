//! Luogu P2534, pancake sorting: <https://www.luogu.com.cn/problem/P2534>
//!
//! Two plates that touch have a gap if they are not neighbours in size, and the table counts as the
//! largest plate. A flip parts one pair, so the gaps are a lower bound for IDA*. Each flip carries
//! the count that it leads to, which follows from that pair alone.

use shared::{ida_moves::ida_moves, input::Input};
use std::array::from_fn;

#[derive(Clone, Copy, PartialEq)]
struct Stack {
    /// The plates from the top down and then the table, each as its place in the order of sizes.
    ranks: [u8; 17],
    gaps: u8,
}

/// The depth of the lowest plate that turns over, and the gaps after that.
type Flip = (usize, u8);

fn gap(rank: u8, other: u8) -> u8 {
    u8::from(rank.wrapping_sub(other).wrapping_add(1) > 2)
}

/// Counts for all depths at once. The flip that undoes the last gets too many gaps to be tried.
#[inline]
fn flips(Stack { ranks, gaps }: Stack, last: Option<Flip>, n: usize) -> impl Iterator<Item = Flip> {
    let undoing = last.map_or(0, |(depth, _)| depth as u8);
    let after: [u8; 16] = from_fn(|at| {
        let gaps = gaps + gap(ranks[0], ranks[at + 1]) - gap(ranks[at], ranks[at + 1]);
        gaps | if at as u8 == undoing { u8::MAX } else { 0 }
    });
    (1..n).map(move |depth| (depth, after[depth % 16]))
}

/// Unlike `reverse`, this has no loop, so the compiler skips it for a flip that IDA* rejects.
fn turn(&Stack { mut ranks, .. }: &Stack, (depth, gaps): Flip) -> (Stack, u64) {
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
    let (start, moves) = (Stack { ranks, gaps }, |&stack: &_, last| flips(stack, last, n));
    let found = ida_moves(start, moves, turn, |s| s.gaps.into(), |s| s.gaps == 0, u64::MAX);
    println!("{}", found.expect("every stack can be sorted").0);
}
