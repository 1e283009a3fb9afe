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

use super::cost::{lower_to, Sum};
use super::graph::Graph;
use super::shortest_paths::shortest_paths_with_start_costs;

/// Taking out a vertex may add this many edges, which cost a search about what its turn in the
/// queue would.
const MOST_ADDED: usize = 40;
/// It stops once it holds more than this many times V + E edges.
const GROWTH: usize = 8;
/// It stops once a round takes out no more than one vertex in this many.
const TOO_FEW: usize = 50;
/// To look through all of a hub's edges for a cheaper way would be quadratic.
const MOST_EDGES_CHECKED: usize = 40;

#[derive(Clone, Copy)]
struct Edge<S> {
    from: u32,
    to: u32,
    cost: S,
}

impl<S> Edge<S> {
    fn new(from: usize, to: usize, cost: S) -> Self {
        Self { from: from as u32, to: to as u32, cost }
    }
}

/// The edges that each vertex had when it was taken out, in the order in which the vertices went.
struct Removed<S> {
    leaving: Vec<Edge<S>>,
    entering: Vec<Edge<S>>,
}

impl<S: Sum> Removed<S> {
    /// Notes the edges of `via`, and adds to `edges` a shortcut for each way through it.
    fn take_out(&mut self, via: usize, core: &Graph<S>, back: &Graph<S>, edges: &mut Vec<Edge<S>>) {
        self.leaving.extend(core.labelled(via).map(|(to, cost)| Edge::new(via, to, cost)));
        for (from, near) in back.labelled(via) {
            self.entering.push(Edge::new(from, via, near));
            for (to, far) in core.labelled(via) {
                edges.push(Edge::new(from, to, near.plus(far)));
            }
        }
    }
}

/// A graph that is ready for many searches.
pub struct Contraction<S> {
    removed: Removed<S>,
    core: Graph<S>,
    core_vertices: Vec<usize>,
}

impl<S: Sum> Contraction<S> {
    /// Takes out vertices for as long as that adds few edges.
    pub fn new(graph: &Graph<S>) -> Self {
        let size = graph.vertex_count();
        let mut edges = Vec::new();
        for from in 0..size {
            edges.extend(graph.labelled(from).map(|(to, cost)| Edge::new(from, to, cost)));
        }
        let room = GROWTH * (size + edges.len());
        let mut removed = Removed { leaving: Vec::new(), entering: Vec::new() };
        let mut core_vertices: Vec<usize> = (0..size).collect();
        loop {
            let simple = cheapest_of_parallel(size, edges);
            edges = unbeaten_edges(&simple);
            let core = graph_of(size, &edges);
            let back = core.reversed();
            let is_taken = choose_to_take_out(&core, &back, &core_vertices);
            let taken: Vec<_> = core_vertices.iter().copied().filter(|&v| is_taken[v]).collect();
            let is_full = removed.leaving.len() + removed.entering.len() + edges.len() > room;
            let has_stalled = TOO_FEW * taken.len() <= core_vertices.len();
            if is_full || has_stalled {
                return Self { removed, core, core_vertices };
            }

            core_vertices.retain(|&v| !is_taken[v]);
            edges.retain(|edge| !is_taken[edge.from as usize] && !is_taken[edge.to as usize]);
            for via in taken {
                removed.take_out(via, &core, &back, &mut edges);
            }
        }
    }

    /// To each vertex, with `Sum::NONE` for no way.
    pub fn distances(&self, source: usize) -> Vec<S> {
        let mut distances = vec![S::NONE; self.core.vertex_count()];
        distances[source] = S::ZERO;
        for edge in &self.removed.leaving {
            relax(&mut distances, edge);
        }
        let starts = self.core_vertices.iter().map(|&v| (v, distances[v]));
        let tree = shortest_paths_with_start_costs(&self.core, starts);
        for &v in &self.core_vertices {
            distances[v] = tree.nodes[v].distance;
        }
        for edge in self.removed.entering.iter().rev() {
            relax(&mut distances, edge);
        }
        distances
    }
}

fn graph_of<S: Sum>(size: usize, edges: &[Edge<S>]) -> Graph<S> {
    Graph::directed(size, edges.iter().map(|e| (e.from as usize, e.to as usize, e.cost)))
}

/// The graph with no loops, and with only the cheapest of parallel edges.
fn cheapest_of_parallel<S: Sum>(size: usize, mut edges: Vec<Edge<S>>) -> Graph<S> {
    edges.retain(|edge| edge.from != edge.to);
    edges.sort_unstable_by_key(|edge| (edge.from, edge.to, edge.cost.key()));
    edges.dedup_by_key(|edge| (edge.from, edge.to));
    graph_of(size, &edges)
}

/// The edges that no way of two edges beats. With the others, the core of a random graph would be
/// far denser.
fn unbeaten_edges<S: Sum>(graph: &Graph<S>) -> Vec<Edge<S>> {
    let mut edges = Vec::new();
    // It needs no clearing, as each entry that is compared below is set first.
    let mut best = vec![S::NONE; graph.vertex_count()];
    for from in 0..graph.vertex_count() {
        for (to, cost) in graph.labelled(from) {
            best[to] = cost;
        }
        for (via, near) in graph.labelled(from) {
            for (to, far) in graph.labelled(via).take(MOST_EDGES_CHECKED) {
                lower_to(&mut best[to], near.plus(far));
            }
        }
        for (to, cost) in graph.labelled(from) {
            if cost == best[to] {
                edges.push(Edge::new(from, to, cost));
            }
        }
    }
    edges
}

/// Marks vertices that add few edges, and no more than their neighbours would. No two of them are
/// neighbours.
fn choose_to_take_out<S: Sum>(core: &Graph<S>, back: &Graph<S>, vertices: &[usize]) -> Vec<bool> {
    let added = |v: usize| {
        let ways_out = core.neighbours(v).len();
        let ways_in = back.neighbours(v).len();
        (ways_out * ways_in).saturating_sub(ways_out + ways_in)
    };
    let mut is_taken = vec![false; core.vertex_count()];
    for &v in vertices {
        if added(v) <= MOST_ADDED {
            let mut around = core.neighbours(v).chain(back.neighbours(v));
            is_taken[v] = around.all(|other| !is_taken[other] && added(other) >= added(v));
        }
    }
    is_taken
}

fn relax<S: Sum>(distances: &mut [S], edge: &Edge<S>) {
    let Edge { from, to, cost } = *edge;
    let through = distances[from as usize].plus(cost);
    lower_to(&mut distances[to as usize], through);
}
