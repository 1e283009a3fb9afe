//! AtCoder AHC021 A, Pyramid Sorting: <https://atcoder.jp/contests/ahc021/tasks/ahc021_a>
//!
//! The balls climb in rising order, each until only smaller ones lie on it. A layer of the beam
//! settles one ball, by its cheapest route to any such cell. A route costs its swaps, and a guess
//! at those to come: it pays to push a large ball down, and to settle near the pyramid's sides.
//! The weights are in thousandths of a swap, and were fitted on random pyramids.

use shared::beam::{beam, Budget, Offers};
use shared::{input::Input, output::Output, random::Random};
use std::{array::from_fn, cmp::Reverse, iter::successors, mem::replace};

/// Sideways and up, each with its cost. Ball (x, y) is in cell 32 (x + 1) + y + 1.
const STEPS: [(isize, i32); 4] = [(-1, 1400), (1, 1400), (-33, 1000), (-32, 1000)];
/// The balls from 1 in a border of 0, the next to climb, the cost, and the settled cells' hash.
type Pyramid = ([u16; 1024], u16, i32, u64);
/// The cost after it, its first cell, and its steps in two bits each after a leading 3.
type Route = (i32, usize, u128);

fn swaps((_, from, steps): Route) -> impl Iterator<Item = (usize, usize)> {
    (0..126 - steps.leading_zeros()).step_by(2).rev().scan(from, move |at, shift| {
        let to = (*at as isize + STEPS[(steps >> shift) as usize % 4].0) as usize;
        Some((replace(at, to), to))
    })
}

fn main() {
    let (mut input, mut balls) = (Input::stdin(), [0; 1024]);
    for at in (1..=30).flat_map(|row| 32 * row + 1..=33 * row) {
        balls[at] = 1 + input.int(0..465_u16);
        if balls[..at].contains(&balls[at]) {
            input.fail(format!("ball {} is repeated", balls[at] - 1));
        }
    }
    input.end();

    // A ball must climb about as far as it lies below the row for its size.
    let climb = |size: f64, row: f64| 2750.0 * ((row + 0.4 - 30.0 * size) / 3.0).exp().ln_1p();
    let guess = |size: f64, row: f64| (climb(size, row) - 1400.0 * size * row) as i32;
    let burden: [[_; 32]; 466] = from_fn(|b| from_fn(|row| guess(b as f64 / 465.0, row as f64)));
    let filling = |row: i32, column: i32| 140 * row - 230 * (2 * column - row - 1).pow(2) / row;
    let (mut random, mut best) = (Random::new(1), [(0, 0); 1024]);
    let keys: [u64; 1024] = from_fn(|_| random.int(0..=u64::MAX));

    let offer_routes = |(balls, climber, cost, hash): &Pyramid, offers: &mut Offers<Route, _>| {
        let from = balls.iter().rposition(|ball| ball == climber).expect("no ball is missing");
        // For each row, a bit for each column that has a route in `best`.
        let (mut reached, mut row) = ([0_u32; 32], from / 32);
        reached[row] = 1 << (from % 32);
        best[from] = (cost - burden[usize::from(*climber)][row], 3);
        // At most one step sideways in each row keeps the swaps under 10,000.
        while reached[row] != 0 {
            for kinds in [[0, 1], [2, 3]] {
                let sets = successors(Some(reached[row]), |s| Some(s & (s - 1)).filter(|&s| s > 0));
                for at in sets.map(|set| 32 * row + set.trailing_zeros() as usize) {
                    let (cost, steps) = best[at];
                    for kind in kinds {
                        let to = (at as isize + STEPS[kind].0) as usize;
                        let (pushed, bit) = (&burden[usize::from(balls[to])], 1 << (to % 32));
                        let cost = cost + STEPS[kind].1 + pushed[row] - pushed[to / 32];
                        let is_better = reached[to / 32] & bit == 0 || cost < best[to].0;
                        if balls[to] > *climber && (kind > 1 || steps & 2 > 0) && is_better {
                            best[to] = (cost, steps << 2 | kind as u128);
                            reached[to / 32] |= bit;
                        }
                    }
                    if kinds == [2, 3] && balls[at - 33].max(balls[at - 32]) < *climber {
                        let cost = cost + filling(row as i32, at as i32 % 32);
                        offers.push((cost, from, steps), Reverse(cost), hash ^ keys[at]);
                    }
                }
            }
            row -= 1;
        }
    };
    let settle = |(balls, climber, cost, hash): &mut Pyramid, route: Route| {
        swaps(route).for_each(|(from, to)| balls.swap(from, to));
        let end = swaps(route).last().map_or(route.1, |swap| swap.1);
        (*climber, *cost, *hash) = (*climber + 1, route.0, *hash ^ keys[end]);
    };
    let budget = Budget::Seconds(1.8);
    let (_, routes) = beam(budget, (balls, 1, 0, 0), offer_routes, settle, |_| false, 465);

    let (mut output, place) = (Output::stdout(), |cell: usize| (cell / 32 - 1, cell % 32 - 1));
    output.line(routes.iter().copied().flat_map(swaps).count());
    routes.into_iter().flat_map(swaps).for_each(|(a, b)| output.line((place(a), place(b))));
}
