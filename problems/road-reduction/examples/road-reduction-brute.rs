//! Finds the distances by rounds over all roads, and keeps a road by which each city gets its own.

use shared::{input::Input, output::Output};

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, m): (usize, usize) = input.read();
    let roads: Vec<(usize, usize, u64)> = input.vec(m);

    let (mut distance, mut last_road) = (vec![u64::MAX / 2; n + 1], vec![0; n + 1]);
    distance[1] = 0;
    for _ in 0..n {
        for (&(a, b, length), number) in roads.iter().zip(1..=m) {
            for (from, to) in [(a, b), (b, a)] {
                if distance[from] + length < distance[to] {
                    (distance[to], last_road[to]) = (distance[from] + length, number);
                }
            }
        }
    }
    output.line(&last_road[2..]);
}
