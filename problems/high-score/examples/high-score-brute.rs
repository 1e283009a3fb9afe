//! The best walks of up to n tunnels from every room. One that comes back with a gain repeats.

use shared::input::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = input.read();
    let tunnels: Vec<(usize, usize, i64)> = input.vec(m);

    let mut best = vec![vec![None; n + 1]; n + 1];
    for (start, scores) in best.iter_mut().enumerate() {
        scores[start] = Some(0);
        for _ in 0..n {
            let before = scores.clone();
            for &(from, to, gain) in &tunnels {
                scores[to] = scores[to].max(before[from].map(|score| score + gain));
            }
        }
    }
    let repeats = |v: usize| best[1][v].is_some() && best[v][v] > Some(0) && best[v][n].is_some();
    println!("{}", if (1..=n).any(repeats) { -1 } else { best[1][n].unwrap() });
}
