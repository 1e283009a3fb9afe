//! Bellman-Ford anew for each question.

use shared::input::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, m, queries): (usize, usize, usize) = input.read();
    let roads: Vec<(usize, usize, u64)> = input.vec(m);
    for (start, end) in input.vec::<(usize, usize)>(queries) {
        let mut best = vec![u64::MAX; n + 1];
        best[start] = 0;
        for &(a, b, length) in (0..n).flat_map(|_| &roads) {
            best[a] = best[a].min(best[b].saturating_add(length));
            best[b] = best[b].min(best[a].saturating_add(length));
        }
        println!("{}", i64::try_from(best[end]).unwrap_or(-1));
    }
}
