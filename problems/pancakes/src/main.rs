//! Luogu P2534, pancake sorting: <https://www.luogu.com.cn/problem/P2534>
//!
//! Two plates that touch have a gap if they are not neighbours in size, and the table counts as the
//! largest plate. A flip parts one pair, so the gaps are a lower bound for IDA*, and each flip
//! updates their count from that pair alone.

use shared::ida_moves::ida_moves_updating;
use shared::input::Input;

const MAX_PLATES: usize = 16;
const MAX_RADIUS: u8 = 100;
const FLIP_COST: u64 = 1;

/// The plates from the top down and then the table, each as its place in the order of sizes.
type Stack = [u8; MAX_PLATES + 1];

fn gap(rank: u8, other: u8) -> u64 {
    u64::from(rank.abs_diff(other) > 1)
}

fn read_radii() -> Vec<u8> {
    let mut input = Input::stdin();
    let n = input.int(1..=MAX_PLATES);
    let mut radii = Vec::new();
    for _ in 0..n {
        let radius = input.int(1..=MAX_RADIUS);
        if radii.contains(&radius) {
            input.fail(format!("radius {} is repeated", radius));
        }
        radii.push(radius);
    }
    input.end();
    radii
}

fn main() {
    let radii = read_radii();
    let n = radii.len();
    // The table, and the unused places below it, rank above every plate.
    let mut start: Stack = [n as u8; MAX_PLATES + 1];
    for (at, radius) in radii.iter().enumerate() {
        start[at] = radii.iter().filter(|&other| other < radius).count() as u8;
    }
    let gaps = start.windows(2).map(|pair| gap(pair[0], pair[1])).sum();

    // A move is the depth of the lowest plate that it turns over.
    let flips = |_: &Stack, last| (1..n).filter(move |&depth| Some(depth) != last);
    let update = |stack: &Stack, gaps: u64, depth: usize| {
        let below = stack[depth + 1];
        let gaps_after = gaps + gap(stack[0], below) - gap(stack[depth], below);
        (gaps_after, FLIP_COST)
    };
    let flip = |stack: &mut Stack, depth| stack[..=depth].reverse();
    // The search asks this only where no gap is left, and such a stack is sorted.
    let is_goal = |_: &Stack| true;
    let found = ida_moves_updating((start, gaps), flips, update, flip, is_goal, u64::MAX);
    let (fewest_flips, _) = found.expect("every stack can be sorted");
    println!("{}", fewest_flips);
}
