//! AtCoder ABC190 E, Magical Ornament: <https://atcoder.jp/contests/abc190/tasks/abc190_e>
//!
//! A row of gems is a walk in the graph of the kinds that may be neighbours. Only the distances
//! between the required kinds matter, and a table over their subsets finds the best order.

use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;
use shared::tour::{tour, MOST_KEYS};

const MAX_KINDS: usize = 1_000_000;
const MAX_PAIRS: usize = 1_000_000;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_KINDS), input.int(0..=MAX_PAIRS));
    let graph = Graph::undirected(n, input.edges(n, m));
    let required_count = input.int(1..=MOST_KEYS);
    let required: Vec<_> = (0..required_count).map(|_| input.index(n)).collect();
    input.end();
    // A walk has one more gem than it has steps.
    Output::stdout().line(tour(&graph, &required, None, None).map(|best| best.length + 1));
}
