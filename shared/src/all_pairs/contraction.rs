//! A sparse graph with no negative cost, made ready for a search from each of its vertices.
//!
//! A vertex with few edges is taken out, and shortcuts keep the distances of the rest. A search
//! then takes one pass over the edges taken out, and a Dijkstra only on the core that remains.
//!
//! To build it takes some dozens of sorts of the edges, and O(V + E) memory.
//!
//! ```
//! use shared::{contraction::Contraction, graph::Graph};
//!
//! let graph = Graph::directed(3, [(0, 1, 4_u64), (1, 2, 1), (2, 0, 2)]);
//! assert_eq!(Contraction::new(&graph).distances(1), [3, 0, 1]);
//! ```

use super::cost::Sum;
use super::graph::Graph;
use super::shortest_paths::shortest_paths_with_start_costs;

/// Taking out a vertex may add this many edges, which cost a search about what its turn in the
/// queue would.
const MOST_ADDED: usize = 40;
/// The edges may grow to this many times their number, and that of the vertices.
const GROWTH: usize = 8;

type Edge<S> = (usize, usize, S);

/// A graph that is ready for many searches.
pub struct Contraction<S> {
    // From each vertex taken out to those that outlasted it, and from those to it. First out first.
    leaving: Vec<(u32, u32, S)>,
    entering: Vec<(u32, u32, S)>,
    core: Graph<S>,
    core_vertices: Vec<usize>,
}

impl<S: Sum> Contraction<S> {
    /// Takes out vertices for as long as that adds few edges.
    pub fn new(graph: &Graph<S>) -> Self {
        let size = graph.vertex_count();
        let mut edges: Vec<_> = graph.arcs().map(|(from, to, cost, _)| (from, to, cost)).collect();
        let (mut leaving, mut entering) = (Vec::new(), Vec::new());
        let mut core_vertices: Vec<_> = (0..size).collect();
        let room = GROWTH * (size + edges.len());
        loop {
            keep_cheapest(size, &mut edges);
            let core = Graph::directed(size, &edges);
            let back = core.reversed();
            let is_taken = choose(&core, &back, &core_vertices);
            let taken: Vec<_> = core_vertices.iter().copied().filter(|&v| is_taken[v]).collect();
            let is_full = leaving.len() + entering.len() + edges.len() > room;
            if is_full || 50 * taken.len() <= core_vertices.len() {
                return Self { leaving, entering, core, core_vertices };
            }
            core_vertices.retain(|&v| !is_taken[v]);
            edges.retain(|edge| !is_taken[edge.0] && !is_taken[edge.1]);
            for v in taken {
                leaving.extend(core.heads_of(v).iter().map(|&(to, _, cost)| (v as u32, to, cost)));
                for (from, near) in back.labelled(v) {
                    entering.push((from as u32, v as u32, near));
                    edges.extend(core.labelled(v).map(|(to, far)| (from, to, near.plus(far))));
                }
            }
        }
    }

    /// To each vertex, with `Sum::NONE` for no way.
    pub fn distances(&self, source: usize) -> Vec<S> {
        let mut distances = vec![S::NONE; self.core.vertex_count()];
        distances[source] = S::ZERO;
        sweep(&mut distances, self.leaving.iter());
        let starts = self.core_vertices.iter().map(|&v| (v, distances[v]));
        let tree = shortest_paths_with_start_costs(&self.core, starts);
        self.core_vertices.iter().for_each(|&v| distances[v] = tree.nodes[v].distance);
        sweep(&mut distances, self.entering.iter().rev());
        distances
    }
}

// Drops loops, and each edge that a parallel one or a way of two edges beats. Without the ways of
// two edges, the core of a random graph is far denser.
fn keep_cheapest<S: Sum>(size: usize, edges: &mut Vec<Edge<S>>) {
    edges.retain(|edge| edge.0 != edge.1);
    edges.sort_unstable_by_key(|&(from, to, cost)| (from, to, cost.key()));
    edges.dedup_by_key(|edge| (edge.0, edge.1));
    let (graph, mut best) = (Graph::directed(size, &*edges), vec![S::NONE; size]);
    edges.clear();
    for from in 0..size {
        graph.labelled(from).for_each(|(to, cost)| best[to] = cost);
        for (via, near) in graph.labelled(from) {
            // To look through all of a hub's edges would be quadratic.
            for (to, far) in graph.labelled(via).take(MOST_ADDED) {
                best[to] = if near.plus(far) < best[to] { near.plus(far) } else { best[to] };
            }
        }
        let unbeaten = graph.labelled(from).filter(|&(to, cost)| cost == best[to]);
        edges.extend(unbeaten.map(|(to, cost)| (from, to, cost)));
    }
}

// Vertices that add few edges, and no more than their neighbours would. No two are neighbours.
fn choose<S: Sum>(core: &Graph<S>, back: &Graph<S>, vertices: &[usize]) -> Vec<bool> {
    let added = |v: usize| {
        let (ways_out, ways_in) = (core.heads_of(v).len(), back.heads_of(v).len());
        (ways_out * ways_in).saturating_sub(ways_out + ways_in)
    };
    let mut is_taken = vec![false; core.vertex_count()];
    for &v in vertices.iter().filter(|&&v| added(v) <= MOST_ADDED) {
        let mut around = core.neighbours(v).chain(back.neighbours(v));
        is_taken[v] = around.all(|other| !is_taken[other] && added(other) >= added(v));
    }
    is_taken
}

fn sweep<'a, S: Sum + 'a>(distances: &mut [S], edges: impl Iterator<Item = &'a (u32, u32, S)>) {
    for &(from, to, cost) in edges {
        let (through, best) = (distances[from as usize].plus(cost), &mut distances[to as usize]);
        *best = if through < *best { through } else { *best };
    }
}
