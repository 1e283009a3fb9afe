//! AcWing 178, K-th Shortest Path: <https://www.acwing.com/problem/content/180/>
//!
//! Dijkstra from the target on the reversed graph gives each vertex its exact distance to go.
//! Guided by that, Eppstein's method meets the walks in order of length. It queues a walk as its
//! detours from the shortest paths, so each walk adds at most four candidates, however long it is.
//!
//! The textbook's second step is A*, which is slower and simpler. The template `plain_kth_walk`,
//! in `shared/src/plain`, spells out the reverse Dijkstra and that A*.

use shared::graph::Graph;
use shared::input::Input;
use shared::output::Output;
use shared::shortest_paths::shortest_paths;
use shared::shortest_walks::ShortestWalks;

const MAX_VERTICES: usize = 10_000;
const MAX_EDGES: usize = 1_000_000;
const MAX_LENGTH: u32 = 1_000_000_000;
const MAX_K: usize = 10_000;

/// The graph, the source, the target and K.
pub fn read_input() -> (Graph<u32>, usize, usize, usize) {
    let mut input = Input::stdin();
    let (n, m) = (input.int(1..=MAX_VERTICES), input.int(0..=MAX_EDGES));
    let graph = Graph::directed(n, input.edges_with_costs(n, m, 0..=MAX_LENGTH));
    let (source, target) = (input.index(n), input.index(n));
    let k = input.int(1..=MAX_K);
    input.end();
    (graph, source, target, k)
}

fn main() {
    let (graph, source, target, k) = read_input();

    let to_target = shortest_paths(&graph.reversed(), [target]);
    let walks = ShortestWalks::guided_by(&graph, source, &to_target);

    // The search counts the empty walk, and this judge does not.
    let empty_walks = usize::from(source == target);
    Output::stdout().line(walks.skip(empty_walks).nth(k - 1));
}
