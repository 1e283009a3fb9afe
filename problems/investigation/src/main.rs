//! CSES 1202, Investigation: <https://cses.fi/problemset/task/1202>
//!
//! Dijkstra that sums up each city's cheapest routes: a cheaper arrival starts the summary again,
//! and an equal one joins it. Every price is above 0, so a summary is whole when its city pops.

use shared::frontier::Frontier;
use shared::graph::Graph;
use shared::input::Input;
use shared::table::flat;
use std::cmp::Ordering;

const MAX_CITIES: usize = 1_000_000;
const MAX_FLIGHTS: usize = 2_000_000;
const MAX_PRICE: u32 = 1_000_000_000;
const MODULUS: u32 = 1_000_000_007;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_FLIGHTS));
    let graph = Graph::directed(n, input.edges_with_costs(n, m, 1..=MAX_PRICE));
    input.end();

    let mut summaries = vec![(1, 0_u32, 0_u32); n];
    let mut frontier = Frontier::new(flat(n), [(0, 0)]);
    while let Some((city, price)) = frontier.pop() {
        let (count, fewest, most) = summaries[city];
        if city == n - 1 {
            return println!("{} {} {} {}", price, count, fewest, most);
        }
        for (to, fare) in graph.edges(city) {
            let old = &mut summaries[to];
            *old = match frontier.reach(to, price + fare) {
                Ordering::Less => (count, fewest + 1, most + 1),
                Ordering::Equal => {
                    ((old.0 + count) % MODULUS, old.1.min(fewest + 1), old.2.max(most + 1))
                }
                Ordering::Greater => continue,
            };
        }
    }
    input.fail("no route leads from the first city to the last");
}
