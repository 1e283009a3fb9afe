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
//!     graph.neighbours(from).for_each(|to| ways[to] += ways[from]);
//! }
//! assert_eq!(ways, [1, 1, 2]);
//! assert_eq!(topological_order(&Graph::directed(2, [(0, 1), (1, 1)])).unwrap_err().edges, [1]);
//! ```

use super::cost::{Cost, Sum};
use super::graph::Graph;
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
    Ok(in_order(graph, |_, _| ())?.into_iter().map(|vertex| vertex as usize).collect())
}

/// The shortest path to each vertex from any of the sources. It panics at a cost of NaN, and at a
/// length that leaves the type of its sum. Only where no cost is negative, a path that is too long
/// counts as none. A cost of `INFINITY` is no edge.
pub fn dag_shortest_paths<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
) -> Result<PathTree<C::Sum>, BlockingCycle> {
    best_paths(graph, sources, |a, b| a < b)
}

/// The longest path to each vertex from any of the sources. Give all vertices as sources for the
/// longest path anywhere. It panics at a cost of NaN, and at a length that leaves the type of its
/// sum. Only where no cost is positive, a path that is too low counts as none.
pub fn dag_longest_paths<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
) -> Result<PathTree<C::Sum>, BlockingCycle> {
    best_paths(graph, sources, |a, b| a > b)
}

fn best_paths<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
    is_better: impl Fn(C::Sum, C::Sum) -> bool,
) -> Result<PathTree<C::Sum>, BlockingCycle> {
    let (zero, none) = (C::Sum::ZERO, C::Sum::NONE);
    let mut nodes = vec![Node::at(none); graph.vertex_count()];
    let count = sources.into_iter().map(|source| nodes[*source.borrow()].distance = zero).count();
    let can_mend = graph.all_edges().any(|edge| is_better(edge.2.as_sum(), zero));
    let mut order = in_order(graph, |parent, (to, edge, cost)| {
        let so_far = nodes[parent as usize].distance;
        let (distance, old) = (so_far.plus(cost.as_sum()), &mut nodes[to as usize]);
        if so_far != none && distance.fits() {
            let is_taken = (old.distance == none) | is_better(distance, old.distance);
            *old = [*old, Node { distance, parent, edge }][usize::from(is_taken)];
        } else if so_far != none {
            // A path that is too bad for the type is none, unless later edges could mend it.
            let is_no_edge = !C::Sum::IS_WHOLE && !cost.as_sum().fits();
            let is_lost = is_better(zero, distance) && (is_no_edge || !can_mend);
            assert!(is_lost, "a cost is NaN, or a length leaves its type");
        }
    })?;
    order.retain(|&vertex| nodes[vertex as usize].distance != none);
    Ok(PathTree::new(nodes, order, count == 1))
}

// Kahn's method: a vertex is ready once all edges into it have been passed. Each vertex is written
// past the end of the order, and kept if it is ready, as a branch would often be guessed wrong.
// `pass` is handed each edge as `(from, (to, number, label))`, after all the edges into `from`.
fn in_order<C: Copy + Default>(
    graph: &Graph<C>,
    mut pass: impl FnMut(u32, (u32, u32, C)),
) -> Result<Vec<u32>, BlockingCycle> {
    let mut waits = vec![0_u32; graph.vertex_count()];
    graph.heads.iter().for_each(|head| waits[head.0 as usize] += 1);
    let (mut order, mut at, mut count) = (vec![u32::MAX; waits.len() + 1], 0, 0);
    for (vertex, &wait) in (0..).zip(&waits) {
        order[count] = vertex;
        count += usize::from(wait == 0);
    }
    while let Some(&from) = order[..count].get(at) {
        for &(to, edge, label) in graph.heads_of(from as usize) {
            pass(from, (to, edge, label));
            waits[to as usize] -= 1;
            order[count] = to;
            count += usize::from(waits[to as usize] == 0);
        }
        at += 1;
    }
    order.truncate(count);
    let stuck = waits.iter().position(|&wait| wait > 0);
    stuck.map_or(Ok(order), |stuck| Err(cycle(graph, &waits, stuck)))
}

// Each vertex that still waits does so for another, so a long walk back ends up on a cycle.
fn cycle<C: Copy + Default>(graph: &Graph<C>, waits: &[u32], mut first: usize) -> BlockingCycle {
    let mut back = vec![(0, 0); waits.len()];
    for (from, to, _, number) in graph.arcs().filter(|arc| waits[arc.0] > 0) {
        back[to] = (from, number);
    }
    (0..waits.len()).for_each(|_| first = back[first].0);
    let before = |&v: &usize| Some(back[v].0).filter(|&before| before != first);
    let mut vertices: Vec<_> = std::iter::successors(Some(first), before).chain([first]).collect();
    vertices.reverse();
    BlockingCycle { edges: vertices[1..].iter().map(|&v| back[v].1).collect(), vertices }
}
