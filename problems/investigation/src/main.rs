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

/// What is known of the cheapest routes to a city.
#[derive(Clone, Copy)]
struct Routes {
    count: u32,
    fewest_flights: u32,
    most_flights: u32,
}

impl Routes {
    fn with_one_more_flight(self) -> Self {
        Self {
            count: self.count,
            fewest_flights: self.fewest_flights + 1,
            most_flights: self.most_flights + 1,
        }
    }

    fn joined_with(self, other: Self) -> Self {
        Self {
            count: (self.count + other.count) % MODULUS,
            fewest_flights: self.fewest_flights.min(other.fewest_flights),
            most_flights: self.most_flights.max(other.most_flights),
        }
    }
}

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_FLIGHTS));
    let graph = Graph::directed(n, input.edges_with_costs(n, m, 1..=MAX_PRICE));
    input.end();

    let mut routes = vec![Routes { count: 1, fewest_flights: 0, most_flights: 0 }; n];
    let mut frontier = Frontier::new(flat(n), [(0, 0)]);
    while let Some((city, price)) = frontier.pop() {
        if city == n - 1 {
            let Routes { count, fewest_flights, most_flights } = routes[city];
            println!("{} {} {} {}", price, count, fewest_flights, most_flights);
            return;
        }
        let onward = routes[city].with_one_more_flight();
        for (to, fare) in graph.edges(city) {
            match frontier.reach(to, price + fare) {
                Ordering::Less => routes[to] = onward,
                Ordering::Equal => routes[to] = routes[to].joined_with(onward),
                Ordering::Greater => {}
            }
        }
    }
    input.fail("no route leads from the first city to the last");
}
