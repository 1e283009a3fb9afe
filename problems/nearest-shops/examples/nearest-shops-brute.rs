//! Finds the distance of every pair, and looks at every other shop from each city.

use shared::{input::Input, output::Output};

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, m, k): (usize, usize, usize) = input.read();
    let shops: Vec<usize> = input.vec(k);

    let far = n as i64;
    let mut distance = vec![vec![far; n + 1]; n + 1];
    for (a, b) in input.vec::<(usize, usize)>(m) {
        (distance[a][b], distance[b][a]) = (1, 1);
    }
    for via in 1..=n {
        for (a, b) in (1..=n).flat_map(|a| (1..=n).map(move |b| (a, b))) {
            distance[a][b] = distance[a][b].min(distance[a][via] + distance[via][b]);
        }
    }
    output.words((1..=n).map(|city| {
        let others = shops.iter().filter(|&&shop| shop != city);
        others.map(|&shop| distance[city][shop]).filter(|&roads| roads < far).min().unwrap_or(-1)
    }));
}
