//! Luogu P2534, pancake sorting: <https://www.luogu.com.cn/problem/P2534>
//!
//! Two plates that touch have a gap if they are not neighbours in size, and the table counts as the
//! largest plate. A flip parts one pair, so the gaps are a lower bound for IDA*, and each flip
//! updates their count from that pair alone.

use shared::ida_moves::ida_moves_updating;
use shared::input::Input;

/// The plates from the top down and then the table, each as its place in the order of sizes.
type Stack = [u8; 17];

fn gap(rank: u8, other: u8) -> u64 {
    u64::from(rank.abs_diff(other) > 1)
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
    let start: Stack = std::array::from_fn(|at| radii.get(at).map_or(n, rank) as u8);
    let gaps = start.windows(2).map(|pair| gap(pair[0], pair[1])).sum();

    // A move is the depth of the lowest plate that it turns over.
    let flips = |_: &Stack, last| (1..n).filter(move |&depth| Some(depth) != last);
    let update = |stack: &Stack, gaps: u64, depth: usize| {
        let below = stack[depth + 1];
        (gaps + gap(stack[0], below) - gap(stack[depth], below), 1)
    };
    let flip = |stack: &mut Stack, depth| stack[..=depth].reverse();
    let found = ida_moves_updating((start, gaps), flips, update, flip, |_| true, u64::MAX);
    let (fewest_flips, _) = found.expect("every stack can be sorted");
    println!("{}", fewest_flips);
}
