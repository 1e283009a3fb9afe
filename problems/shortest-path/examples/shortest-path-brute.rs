//! Bellman-Ford, with each vertex holding its whole path.

use shared::input::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = (input.int(1..), input.int(..));
    let (source, target) = (input.int(0..n), input.int(0..n));
    let edges: Vec<(usize, usize, u64)> =
        (0..m).map(|_| (input.int(0..n), input.int(0..n), input.int(..))).collect();

    let mut best = vec![None; n];
    best[source] = Some((0, Vec::new()));
    for &(from, to, cost) in (0..n).flat_map(|_| &edges) {
        if let Some((length, mut path)) = best[from].clone() {
            // Only a strictly shorter way counts, so no path takes a cycle of length 0.
            if best[to].as_ref().map_or(true, |known| length + cost < known.0) {
                path.push((from, to));
                best[to] = Some((length + cost, path));
            }
        }
    }
    match &best[target] {
        Some((length, path)) => {
            println!("{} {}", length, path.len());
            path.iter().for_each(|(from, to)| println!("{} {}", from, to));
        }
        None => println!("-1"),
    }
}
