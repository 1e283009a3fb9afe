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

#[derive(Clone, Copy)]
struct Visit<D> {
    distance: D,
    parent: usize,
    edge: usize,
    // The search that wrote this, which saves clearing between searches.
    root: usize,
}

/// A shortest cycle, or `None` if there is no cycle. Panics at a cost that is negative or NaN.
#[track_caller]
pub fn shortest_cycle<C: Cost>(graph: &Graph<C>) -> Option<Cycle<C::Sum>> {
    refuse_negative(graph.all_edges().map(|edge| edge.2));
    let (size, none) = (graph.vertex_count(), usize::MAX);
    let (roots, mut component) = roots_and_components(graph);
    let mut visits =
        vec![Visit { distance: Sum::ZERO, parent: none, edge: none, root: none }; size];
    let (mut best, mut shortest, mut queue) = (C::Sum::NONE, None, QuickHeap::default());
    for root in roots {
        visits[root] = Visit { distance: Sum::ZERO, parent: root, edge: none, root };
        queue.push(C::Sum::ZERO, root);
        let mut closing = None;
        while let Some((distance, from)) = queue.pop() {
            // An undirected cycle is met from both sides, at half its length.
            let least = if graph.is_directed { distance } else { distance.plus(distance) };
            if distance > visits[from].distance || least >= best {
                continue;
            }
            let edges = graph.numbered_edges(from);
            for (edge, to, cost) in edges.filter(|edge| component[edge.1] == component[root]) {
                let (through, known) = (distance.plus(cost.as_sum()), visits[to]);
                if known.root != root || through < known.distance {
                    visits[to] = Visit { distance: through, parent: from, edge, root };
                    queue.push(through, to);
                } else if through.plus(known.distance) < best {
                    let is_final = known.distance <= distance && edge != visits[from].edge;
                    if to == root && graph.is_directed || is_final && !graph.is_directed {
                        (best, closing) = (through.plus(known.distance), Some((from, to, edge)));
                    }
                }
            }
        }
        shortest = closing.map(|closing| closed(&visits, closing, best)).or(shortest);
        // No shorter cycle passes through this root, so the later searches leave it out.
        component[root] = UNREACHED;
    }
    shortest
}

// Each cycle passes through one of the roots, and stays within one component.
fn roots_and_components<C: Cost>(graph: &Graph<C>) -> (Vec<usize>, Vec<u32>) {
    // The search takes an undirected edge one way only, so that only bridges join two components.
    let (size, taken) = (graph.vertex_count(), &vec![Cell::new(None); graph.edge_count()]);
    let Components { order, component } = components(size, 0..size, |from| {
        let untaken = graph.numbered_edges(from).filter(move |edge| taken[edge.0].get().is_none());
        untaken.inspect(move |edge| taken[edge.0].set(Some((from, edge.1)))).map(|edge| edge.1)
    });
    let mut place = vec![0_usize; size];
    order.iter().enumerate().for_each(|(at, &vertex)| place[vertex as usize] = at);
    let mut degree = vec![0; size];
    graph.all_edges().flat_map(|edge| [edge.0, edge.1]).for_each(|end| degree[end] += 1);
    // Each cycle has an edge that points backwards, and either end of that will do. Hubs go first,
    // as each search that passes one pays for all its edges. Reversed bits then take the middle of
    // a chain before its quarters, so that the roots that are done cut it into halves.
    let rank = |vertex: usize| (Reverse(degree[vertex]), place[vertex].reverse_bits());
    let backward = taken.iter().filter_map(Cell::get).filter(|&(a, b)| place[b] <= place[a]);
    let mut roots: Vec<_> = backward.map(|(a, b)| rank(a).min(rank(b))).collect();
    roots.sort_unstable();
    roots.dedup();
    (roots.iter().map(|root| order[root.1.reverse_bits()] as usize).collect(), component)
}

// The tree's ways to the two ends of an edge, from where they part.
fn closed<D>(visits: &[Visit<D>], (from, to, edge): (usize, usize, usize), length: D) -> Cycle<D> {
    let parent = |&v: &usize| Some(visits[v].parent).filter(|&parent| parent != v);
    let [mut out, mut back] =
        [from, to].map(|v| std::iter::successors(Some(v), parent).collect::<Vec<_>>());
    let mut fork = from;
    while !out.is_empty() && out.last() == back.last() {
        fork = out.pop().and(back.pop()).unwrap_or(fork);
    }
    out.reverse();
    let edge_to = |&v: &usize| visits[v].edge;
    let edges = out.iter().map(edge_to).chain([edge]).chain(back.iter().map(edge_to)).collect();
    Cycle { length, vertices: [&[fork], &out[..], &back[..], &[fork]].concat(), edges }
}
