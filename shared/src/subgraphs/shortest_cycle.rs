//! The shortest cycle in a listed graph: its length, its vertices and its edges.
//!
//! Pick it for the girth or the cheapest cycle, in a directed or an undirected graph. The costs may
//! be integers, floats or absent.
//!
//! Needs costs that are not negative. A cycle takes no edge twice, so one undirected edge is not a
//! cycle, but a loop or two parallel edges are.
//!
//! One depth-first search, and then at most one Dijkstra for each vertex, in O(V + E) memory. Only
//! an edge that closes a cycle calls for a Dijkstra, so rings, trees and stars take linear time.
//!
//! ```
//! use shared::{graph::Graph, shortest_cycle::shortest_cycle};
//!
//! let cycle = shortest_cycle(&Graph::undirected(4, [(0, 1), (1, 2), (2, 3), (3, 1)])).unwrap();
//! assert_eq!((cycle.length, cycle.vertices, cycle.edges), (3, vec![1, 3, 2, 1], vec![3, 2, 1]));
//! assert_eq!(shortest_cycle(&Graph::undirected(2, [(0, 1, 0.5)])), None);
//! ```

use super::components::{components, Components, UNREACHED};
use super::cost::{refuse_negative, Cost, Sum};
use super::graph::Graph;
use super::quick_heap::QuickHeap;
use std::{cell::Cell, cmp::Reverse};

/// A cycle that repeats no vertex and no edge.
#[derive(Clone, Debug, PartialEq)]
pub struct Cycle<D> {
    /// The sum of its edges' costs.
    pub length: D,
    /// Its vertices in order, with the first again at the end.
    pub vertices: Vec<usize>,
    /// The numbers of its edges, in the same order.
    pub edges: Vec<usize>,
}

/// A shortest cycle, or `None` if there is no cycle. Panics at a cost that is negative or NaN.
#[track_caller]
pub fn shortest_cycle<C: Cost>(graph: &Graph<C>) -> Option<Cycle<C::Sum>> {
    refuse_negative(graph.labels());
    let (components, taken) = depth_first(graph);
    let roots = roots(graph, &components.order, &taken);
    let mut search = CycleSearch {
        graph,
        component: components.component,
        visits: vec![Visit::of_root(NOTHING); graph.vertex_count()],
        queue: QuickHeap::default(),
        least_length: Sum::NONE,
    };
    let mut shortest = None;
    for root in roots {
        if let Some(closing) = search.shorter_cycle_from(root) {
            shortest = Some(search.cycle_closed_by(closing));
        }
        // No shorter cycle passes through this root, so the later searches leave it out.
        search.component[root] = UNREACHED;
    }
    shortest
}

/// Stands for no vertex and for no edge.
const NOTHING: usize = usize::MAX;

/// An edge, in the direction in which a search took it.
#[derive(Clone, Copy)]
struct Taken {
    from: usize,
    to: usize,
    edge: usize,
}

/// The components, and all edges as the search for them took them. It takes an undirected edge
/// one way only, so that only bridges join two components. A cycle stays within one.
fn depth_first<C: Cost>(graph: &Graph<C>) -> (Components, Vec<Taken>) {
    // Cells, as the edges of all vertices on the search's path are being listed at once.
    let taken = &vec![Cell::new(None); graph.edge_count()];
    let take_edges = |from| {
        graph.numbered_edges(from).filter_map(move |(edge, to, _)| {
            if taken[edge].get().is_some() {
                return None;
            }
            taken[edge].set(Some((from, to)));
            Some(to)
        })
    };
    let components = components(graph.vertex_count(), 0..graph.vertex_count(), take_edges);
    let mut edges = Vec::with_capacity(taken.len());
    for (edge, ends) in taken.iter().enumerate() {
        if let Some((from, to)) = ends.get() {
            edges.push(Taken { from, to, edge });
        }
    }
    (components, edges)
}

/// Vertices of which each cycle passes at least one, in a good order to search from them.
fn roots<C: Cost>(graph: &Graph<C>, order: &[u32], taken: &[Taken]) -> Vec<usize> {
    let mut place = vec![0_usize; graph.vertex_count()];
    for (at, &vertex) in order.iter().enumerate() {
        place[vertex as usize] = at;
    }
    let mut degree = vec![0; graph.vertex_count()];
    for edge in taken {
        degree[edge.from] += 1;
        degree[edge.to] += 1;
    }
    // Hubs go first, as each search that passes one pays for all its edges. Ties go by the place
    // with its bits reversed, which takes a chain's middle, then its quarters, and so on. A finished
    // root is removed, so the later searches stay in ever shorter pieces.
    let ranked = |vertex: usize| (Reverse(degree[vertex]), place[vertex].reverse_bits(), vertex);

    // Each cycle has an edge that points backwards, and either end of that will do.
    let backward = taken.iter().filter(|edge| place[edge.to] <= place[edge.from]);
    let mut roots: Vec<_> = backward.map(|edge| ranked(edge.from).min(ranked(edge.to))).collect();
    roots.sort_unstable();
    roots.dedup();
    roots.into_iter().map(|(_, _, vertex)| vertex).collect()
}

/// How a search has reached a vertex.
#[derive(Clone, Copy)]
struct Visit<D> {
    distance: D,
    parent: usize,
    edge: usize,
    /// The search that wrote this, which saves clearing between searches.
    root: usize,
}

impl<D: Sum> Visit<D> {
    fn of_root(root: usize) -> Self {
        Self { distance: D::ZERO, parent: root, edge: NOTHING, root }
    }
}

/// What the searches from all the roots share.
struct CycleSearch<'a, C: Cost> {
    graph: &'a Graph<C>,
    component: Vec<u32>,
    visits: Vec<Visit<C::Sum>>,
    queue: QuickHeap<C::Sum, usize>,
    least_length: C::Sum,
}

impl<C: Cost> CycleSearch<'_, C> {
    /// Dijkstra from `root`. If it meets a cycle that is shorter than all before, it returns the
    /// edge that closes the shortest.
    fn shorter_cycle_from(&mut self, root: usize) -> Option<Taken> {
        let graph = self.graph;
        let mut closing = None;
        self.visits[root] = Visit::of_root(root);
        self.queue.push(Sum::ZERO, root);
        while let Some((distance, from)) = self.queue.pop() {
            // An undirected cycle is met from both sides, at half its length.
            let at_least = if graph.is_directed { distance } else { distance.plus(distance) };
            if distance > self.visits[from].distance || at_least >= self.least_length {
                continue;
            }
            for (edge, to, cost) in graph.numbered_edges(from) {
                if self.component[to] != self.component[root] {
                    continue;
                }
                let through = distance.plus(cost.as_sum());
                let known = self.visits[to];
                if known.root != root || through < known.distance {
                    self.visits[to] = Visit { distance: through, parent: from, edge, root };
                    self.queue.push(through, to);
                    continue;
                }
                let length = through.plus(known.distance);
                if length < self.least_length && self.closes_cycle(root, Taken { from, to, edge }) {
                    self.least_length = length;
                    closing = Some(Taken { from, to, edge });
                }
            }
        }
        closing
    }

    /// Whether an edge to a vertex that has been reached makes a cycle with the tree's ways.
    fn closes_cycle(&self, root: usize, taken: Taken) -> bool {
        if self.graph.is_directed {
            return taken.to == root;
        }
        let here = self.visits[taken.from];
        let is_final = self.visits[taken.to].distance <= here.distance;
        is_final && taken.edge != here.edge
    }

    /// The tree's ways to the two ends of an edge, from where they part, and that edge.
    fn cycle_closed_by(&self, closing: Taken) -> Cycle<C::Sum> {
        let mut out = self.way_to_root(closing.from);
        let mut back = self.way_to_root(closing.to);
        let mut fork = NOTHING;
        while !out.is_empty() && out.last() == back.last() {
            fork = out[out.len() - 1];
            out.pop();
            back.pop();
        }
        out.reverse();

        let edge_into = |&vertex: &usize| self.visits[vertex].edge;
        let mut edges: Vec<usize> = out.iter().map(edge_into).collect();
        edges.push(closing.edge);
        edges.extend(back.iter().map(edge_into));
        let vertices = [&[fork], &out[..], &back[..], &[fork]].concat();
        // That length also counts the way from the root to the fork and back. Unless that is 0, a
        // later search finds this cycle or a shorter one, and replaces it.
        Cycle { length: self.least_length, vertices, edges }
    }

    fn way_to_root(&self, mut vertex: usize) -> Vec<usize> {
        let mut way = vec![vertex];
        while self.visits[vertex].parent != vertex {
            vertex = self.visits[vertex].parent;
            way.push(vertex);
        }
        way
    }
}
