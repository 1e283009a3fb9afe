//! Collects coins on a ring in four steps from place 3. Their sum is the score.

use shared::beam::{beam, Budget, Offers};
use shared::{input::Input, output::Output};
use std::cmp::Reverse;

#[derive(Clone)]
struct Walk {
    at: usize,
    visited: u64,
    coins: u32,
}

fn to_fifty(budget: Budget) -> (u64, Vec<char>) {
    let after = |n: u64, sign: char| if sign == '+' { n + 3 } else { 2 * n };
    let moves = |&n: &u64, offers: &mut Offers<char, Reverse<u64>>| {
        for sign in ['+', '*'] {
            offers.push(sign, Reverse(after(n, sign).abs_diff(50)), after(n, sign));
        }
    };
    beam(budget, 1, moves, |n, sign| *n = after(*n, sign), |&n| n == 50, 20)
}

fn main() {
    let (end, signs) = to_fifty(Budget::Width(100));
    assert_eq!((end, signs.len()), (50, 6));
    assert!(!to_fifty(Budget::Seconds(0.01)).1.is_empty());

    let coins: [u32; 8] = Input::stdin().read();
    let step = |walk: &Walk, to: usize| {
        let gain = if walk.visited >> to & 1 == 0 { coins[to] } else { 0 };
        Walk { at: to, visited: walk.visited | 1 << to, coins: walk.coins + gain }
    };
    let (_, steps) = beam(
        Budget::Width(100),
        Walk { at: 3, visited: 1 << 3, coins: 0 },
        |walk, offers| {
            for to in [(walk.at + 1) % 8, (walk.at + 7) % 8] {
                let next = step(walk, to);
                offers.push(to, next.coins, next.visited << 3 | to as u64);
            }
        },
        |walk, to| *walk = step(walk, to),
        |_| false,
        4,
    );
    Output::stdout().indices(steps);
}
