//! AtCoder ABC192 E, Train: <https://atcoder.jp/contests/abc192/tasks/abc192_e>
//!
//! Dijkstra on the time of arrival. One may wait at a city, so to be there earlier never hurts.

use shared::frontier::Frontier;
use shared::graph::Graph;
use shared::input::Input;
use shared::table::numbered;

const MAX_CITIES: usize = 1_000_000;
const MAX_RAILWAYS: usize = 1_000_000;
const MAX_TIME: u32 = 1_000_000_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_CITIES), input.int(0..=MAX_RAILWAYS));
    let (start, goal) = (input.index(n), input.index(n));
    let railway = |_| {
        let (a, b) = (input.index(n), input.index(n));
        let (ride, period) = (input.int(1..=MAX_TIME), input.int(1..=MAX_TIME));
        (a, b, (ride, period))
    };
    let graph = Graph::undirected(n, (0..m).map(railway));
    input.end();

    let mut frontier = Frontier::new(numbered(n), [(start, 0)]);
    while let Some((city, time)) = frontier.pop() {
        if city == goal {
            println!("{}", time);
            return;
        }
        for (to, (ride, period)) in graph.labelled(city) {
            let (ride, period) = (u64::from(ride), u64::from(period));
            // Trains leave at the multiples of `period`.
            let departure = (time + period - 1) / period * period;
            frontier.reach(to, departure + ride);
        }
    }
    println!("-1");
}
