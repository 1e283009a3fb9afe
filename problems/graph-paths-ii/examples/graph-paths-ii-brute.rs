//! Adds one edge at a time. For a large k, it tries every head, tail and cycle to repeat between.
//!
//! That is enough: of the simple cycles that touch a best walk, take one of least mean, with c
//! edges. Any n × c edges before or after it hold a closed walk of a multiple of c edges, and as
//! many edges in laps cost no more. So some best walk has a head and a tail of under n² edges.

use shared::input::Input;

type Edge = (usize, usize, u64);

/// At `[count][to]`, the least length of a walk from `source` with exactly that many edges.
fn walks(n: usize, edges: &[Edge], source: usize, most: usize) -> Vec<Vec<Option<u64>>> {
    let mut best = vec![vec![None; n + 1]; most + 1];
    best[0][source] = Some(0);
    for count in 1..=most {
        for &(from, to, length) in edges {
            let longer = best[count - 1][from].map(|sum| sum + length);
            best[count][to] = longer.into_iter().chain(best[count][to]).min();
        }
    }
    best
}

fn with_laps(n: usize, edges: &[Edge], k: usize) -> Option<u64> {
    let (from_first, mut lengths) = (walks(n, edges, 1, n * n), Vec::new());
    for turn in 1..=n {
        let from_turn = walks(n, edges, turn, n * n);
        let length = |head: usize, lap: usize, tail: usize| {
            let laps = ((k - head - tail) / lap) as u64;
            Some(from_first[head][turn]? + laps * from_turn[lap][turn]? + from_turn[tail][n]?)
        };
        for (head, tail) in (0..n * n).flat_map(|head| (0..n * n).map(move |tail| (head, tail))) {
            let fitting = (1..=n).filter(|lap| (k - head - tail) % lap == 0);
            lengths.extend(fitting.filter_map(|lap| length(head, lap, tail)).min());
        }
    }
    lengths.into_iter().min()
}

fn main() {
    let mut input = Input::stdin();
    let (n, m, k): (usize, usize, usize) = input.read();
    let edges = input.vec(m);
    match if k <= 2 * n * n { walks(n, &edges, 1, k)[k][n] } else { with_laps(n, &edges, k) } {
        Some(length) => println!("{}", length),
        None => println!("-1"),
    }
}
