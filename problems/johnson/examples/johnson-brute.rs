//! Extends the walks from each vertex by one edge at a time, with no potentials.

use shared::input::Input;

const NO_WAY: i64 = 1_000_000_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = input.read();
    let edges: Vec<(usize, usize, i64)> = input.vec(m);

    let mut sums = Vec::new();
    for source in 1..=n {
        let mut best: Vec<Option<i64>> = vec![None; n + 1];
        best[source] = Some(0);
        for _ in 0..n {
            for &(from, to, length) in &edges {
                best[to] = best[from].map(|sum| sum + length).into_iter().chain(best[to]).min();
            }
        }
        // Each negative cycle shows when the source lies on it.
        if best[source] != Some(0) {
            return println!("-1");
        }
        sums.push((1..=n).map(|to| to as i64 * best[to].unwrap_or(NO_WAY)).sum::<i64>());
    }
    sums.iter().for_each(|sum| println!("{}", sum));
}
