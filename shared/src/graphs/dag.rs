//! Graphs with no cycle: a topological order, and the shortest or longest paths in one pass.
//!
//! Pick it for tasks that depend on each other, or for a longest path. To count paths, or for any
//! other sum over them, loop over the order, as in the example.
//!
//! Needs a directed graph with no cycle, and returns a cycle as the error. Costs may be negative.
//!
//! O(V + E) time.
//!
//! ```
//! use shared::dag::{dag_longest_paths, topological_order};
//! use shared::graph::Graph;
//!
//! let graph = Graph::directed(3, [(0, 2, 4_i64), (1, 2, -1), (0, 1, 7)]);
//! let tree = dag_longest_paths(&graph, [0]).unwrap();
//! assert_eq!((tree.distance(2), tree.path(2)), (Some(6), Some(vec![0, 1, 2])));
//!
//! let mut ways = [1, 0, 0];
//! for from in topological_order(&graph).unwrap() {
//!     for to in graph.neighbours(from) {
//!         ways[to] += ways[from];
//!     }
//! }
//! assert_eq!(ways, [1, 1, 2]);
//! assert_eq!(topological_order(&Graph::directed(2, [(0, 1), (1, 1)])).unwrap_err().edges, [1]);
//! ```

use super::cost::{Cost, Sum};
use super::graph::{Graph, Head};
use super::path_tree::Node;
pub use super::path_tree::PathTree;
use std::borrow::Borrow;

/// A cycle that prevents a topological order. An undirected edge is one, there and back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockingCycle {
    /// Its vertices in order, with the first again at the end.
    pub vertices: Vec<usize>,
    /// The numbers of the edges between those vertices.
    pub edges: Vec<usize>,
}

/// All vertices, in an order in which each edge leads forwards.
pub fn topological_order<C: Copy + Default>(graph: &Graph<C>) -> Result<Vec<usize>, BlockingCycle> {
    let order = pass_edges_in_order(graph, |_, _| ())?;
    Ok(order.into_iter().map(|vertex| vertex as usize).collect())
}

/// The shortest path to each vertex from any of the sources. A cost of `INFINITY` is no edge.
///
/// It panics if a source reaches a cost of NaN, or if a length leaves the type of its sum. But if
/// no cost is negative, a path that is too long for that type just counts as no path.
pub fn dag_shortest_paths<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
) -> Result<PathTree<C::Sum>, BlockingCycle> {
    best_paths(graph, sources, |a, b| a < b)
}

/// The longest path to each vertex from any of the sources. Give all vertices as sources for the
/// longest path anywhere. A cost of `NEG_INFINITY` is no edge.
///
/// It panics if a source reaches a cost of NaN or `INFINITY`, or if a length leaves the type of its
/// sum. But if no cost is positive, a path that is too low for that type just counts as no path.
pub fn dag_longest_paths<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
) -> Result<PathTree<C::Sum>, BlockingCycle> {
    best_paths(graph, sources, |a, b| a > b)
}

/// The paths that no other `is_better` than.
fn best_paths<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
    is_better: impl Fn(C::Sum, C::Sum) -> bool,
) -> Result<PathTree<C::Sum>, BlockingCycle> {
    // A branch on whether a path is better would often be guessed wrong. So a worse one is written
    // too, to a spare place at the end of the list.
    let spare = graph.vertex_count();
    let mut nodes = vec![Node::at(C::Sum::NONE); spare + 1];
    let mut source_count = 0;
    for source in sources {
        nodes[..spare][*source.borrow()].distance = Sum::ZERO;
        source_count += 1;
    }
    let some_edge_gains = graph.labels().any(|cost| is_better(cost.as_sum(), Sum::ZERO));

    let mut order = pass_edges_in_order(graph, |parent, head| {
        let so_far = nodes[parent as usize].distance;
        if so_far == Sum::NONE {
            return;
        }
        let cost = head.label.as_sum();
        let distance = so_far.plus(cost);
        if !distance.fits() {
            let is_too_bad = is_better(Sum::ZERO, distance);
            assert_is_no_path(cost, is_too_bad, some_edge_gains);
            return;
        }
        let to = head.to as usize;
        let is_taken = (nodes[to].distance == Sum::NONE) | is_better(distance, nodes[to].distance);
        let place = if is_taken { to } else { spare };
        nodes[place] = Node { distance, parent, edge: head.number };
    })?;
    nodes.pop();
    order.retain(|&vertex| nodes[vertex as usize].distance != Sum::NONE);
    Ok(PathTree::new(nodes, order, source_count == 1))
}

/// Takes the last `cost` of a path whose length has left its type. That counts as no path if it
/// left on the bad side, and no later edge could bring it back.
#[cold]
fn assert_is_no_path<D: Sum>(cost: D, is_too_bad: bool, some_edge_gains: bool) {
    let is_infinite_edge = !D::IS_WHOLE && !cost.fits();
    let stays_too_bad = is_too_bad && (is_infinite_edge || !some_edge_gains);
    assert!(stays_too_bad, "a cost is NaN, or a length leaves its type");
}

/// Kahn's method: a vertex is ready once all edges into it have been passed. It hands `pass` each
/// edge with the vertex that it leaves, and returns the vertices as they became ready.
fn pass_edges_in_order<C: Copy + Default>(
    graph: &Graph<C>,
    mut pass: impl FnMut(u32, Head<C>),
) -> Result<Vec<u32>, BlockingCycle> {
    let mut edges_to_wait_for = vec![0_u32; graph.vertex_count()];
    for head in &graph.heads {
        edges_to_wait_for[head.to as usize] += 1;
    }

    // A branch on whether a vertex is ready would often be guessed wrong. So each vertex is written
    // just past the ready ones, and is counted among them if it is ready.
    let mut order = vec![u32::MAX; graph.vertex_count() + 1];
    let mut ready = 0;
    for (vertex, &count) in (0..).zip(&edges_to_wait_for) {
        order[ready] = vertex;
        ready += usize::from(count == 0);
    }
    let mut done = 0;
    while let Some(&from) = order[..ready].get(done) {
        for &head in graph.heads_of(from as usize) {
            pass(from, head);
            edges_to_wait_for[head.to as usize] -= 1;
            order[ready] = head.to;
            ready += usize::from(edges_to_wait_for[head.to as usize] == 0);
        }
        done += 1;
    }

    if ready < graph.vertex_count() {
        let stuck: Vec<usize> =
            (0..graph.vertex_count()).filter(|&v| edges_to_wait_for[v] > 0).collect();
        return Err(cycle_among(graph, &stuck));
    }
    order.truncate(ready);
    Ok(order)
}

/// A cycle among the vertices that never became ready. Each of them waits for another.
fn cycle_among<C: Copy + Default>(graph: &Graph<C>, stuck: &[usize]) -> BlockingCycle {
    let mut waits_for = vec![0; graph.vertex_count()];
    let mut edge_into = vec![0; graph.vertex_count()];
    for &from in stuck {
        for (edge, to, _) in graph.numbered_edges(from) {
            waits_for[to] = from;
            edge_into[to] = edge;
        }
    }

    // A walk back of this many steps must end on a cycle.
    let mut first = stuck[0];
    for _ in 0..graph.vertex_count() {
        first = waits_for[first];
    }
    let mut vertices = vec![first];
    let mut vertex = waits_for[first];
    while vertex != first {
        vertices.push(vertex);
        vertex = waits_for[vertex];
    }
    vertices.push(first);
    vertices.reverse();
    let edges = vertices[1..].iter().map(|&v| edge_into[v]).collect();
    BlockingCycle { vertices, edges }
}
