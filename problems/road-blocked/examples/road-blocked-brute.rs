//! Takes the queries in their order, and answers each by rounds over the roads still open.

use shared::input::Input;

const NO_WAY: i64 = i64::MAX / 2;

fn main() {
    let mut input = Input::stdin();
    let (n, m, q): (usize, usize, usize) = input.read();
    let mut open: Vec<Option<(usize, usize, i64)>> = input.vec(m).into_iter().map(Some).collect();

    for _ in 0..q {
        if input.int(1..=2) == 1 {
            open[input.index(m)] = None;
            continue;
        }
        let (from, to): (usize, usize) = input.read();
        let mut distance = vec![NO_WAY; n + 1];
        distance[from] = 0;
        for _ in 0..n {
            for &(a, b, length) in open.iter().flatten() {
                distance[a] = distance[a].min(distance[b] + length);
                distance[b] = distance[b].min(distance[a] + length);
            }
        }
        println!("{}", if distance[to] == NO_WAY { -1 } else { distance[to] });
    }
}
