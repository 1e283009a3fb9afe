//! Graphs with no cycle: a topological order, and the shortest or longest paths in one pass.
//!
//! Pick it for tasks that depend on each other, or for a longest path. To count paths, or for any
//! other sum over them, loop over the order, as in the example.
//!
//! Needs a directed graph with no cycle, and returns a cycle as the error. Costs may be negative.
//! It does not promise which of several orders, or of several equal paths, it returns.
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
pub use super::path_tree::PathTree;
use super::path_tree::{Node, NOTHING};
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
    let mut order = Vec::with_capacity(graph.vertex_count());
    in_order(graph, |vertex| order.push(vertex)).map(|()| order)
}

/// The shortest path to each vertex from any of the sources. It panics at a cost of NaN, and at a
/// length that leaves the type of its sum. Only where no cost is negative, a path that is too long
/// counts as none.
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
    let (size, zero, none) = (graph.vertex_count(), C::Sum::ZERO, C::Sum::NONE);
    let (mut nodes, mut order) = (vec![Node::UNSEEN; size], Vec::with_capacity(size));
    for source in sources.into_iter().map(|source| *source.borrow()) {
        nodes[source] = Node { distance: zero, parent: NOTHING, source: source as u32 };
    }
    let fits = |sum: C::Sum| if sum < zero { sum > zero - none } else { sum < none };
    let can_mend = graph.all_edges().any(|edge| is_better(edge.2.as_sum(), zero));
    in_order(graph, |from| {
        let Node { distance, source, .. } = nodes[from];
        if source == NOTHING {
            return;
        }
        order.push(from as u32);
        for (to, cost) in graph.labelled(from) {
            let through = distance.plus(cost.as_sum());
            if !fits(through) {
                // A path that is too bad for the type is none, unless later edges could mend it.
                let is_lost = is_better(zero, through) && !(fits(cost.as_sum()) && can_mend);
                assert!(is_lost, "a cost is NaN, or a length leaves its type");
            } else if nodes[to].source == NOTHING || is_better(through, nodes[to].distance) {
                nodes[to] = Node { distance: through, parent: from as u32, source };
            }
        }
    })?;
    Ok(PathTree { edges: last_edges(graph, &nodes), nodes, order })
}

// One pass over the list costs less than to carry the numbers through the search. An entry holds
// the complement of the parent until the edge from there turns up, so the pass stays in the cache.
// It takes no branch, as the processor could not guess which edges are in the tree.
fn last_edges<C: Cost>(graph: &Graph<C>, nodes: &[Node<C::Sum>]) -> Vec<u32> {
    let entry = |node: &Node<_>| if node.parent == NOTHING { NOTHING } else { !node.parent - 1 };
    let mut edges: Vec<u32> = nodes.iter().map(entry).collect();
    for (number, (from, to, cost)) in graph.all_edges().enumerate() {
        let is_tight = C::IS_STEP || nodes[from].distance.plus(cost.as_sum()) == nodes[to].distance;
        let is_taken = is_tight & (edges[to] == !(from as u32) - 1);
        edges[to] = edges[to].min(number as u32 | u32::from(is_taken).wrapping_sub(1));
    }
    edges
}

// Kahn's method: a vertex is visited once all edges into it have been passed.
fn in_order<C: Copy + Default>(
    graph: &Graph<C>,
    mut visit: impl FnMut(usize),
) -> Result<(), BlockingCycle> {
    let mut waits = vec![0_u32; graph.vertex_count()];
    graph.arcs().for_each(|(_, to, _)| waits[to] += 1);
    let with_heads = |vertex| (vertex, graph.heads_of(vertex));
    let mut ready: Vec<_> = (0..waits.len()).filter(|&v| waits[v] == 0).map(with_heads).collect();
    while let Some((from, heads)) = ready.pop() {
        for &(to, _) in heads {
            // Looked up before it is known to be needed, so that two cache misses overlap.
            let next = with_heads(to as usize);
            waits[next.0] -= 1;
            if waits[next.0] == 0 {
                ready.push(next);
            }
        }
        visit(from);
    }
    waits
        .iter()
        .position(|&count| count > 0)
        .map_or(Ok(()), |stuck| Err(cycle(graph, &waits, stuck)))
}

// Each vertex that still waits does so for another, so a long walk back ends up on a cycle.
fn cycle<C: Copy + Default>(graph: &Graph<C>, waits: &[u32], mut first: usize) -> BlockingCycle {
    let mut back = vec![(0, 0); waits.len()];
    for (from, to, (number, _)) in graph.arcs().filter(|arc| waits[arc.0] > 0) {
        back[to] = (from, number);
    }
    (0..waits.len()).for_each(|_| first = back[first].0);
    let before = |&v: &usize| Some(back[v].0).filter(|&before| before != first);
    let mut vertices: Vec<_> = std::iter::successors(Some(first), before).chain([first]).collect();
    vertices.reverse();
    BlockingCycle { edges: vertices[1..].iter().map(|&v| back[v].1).collect(), vertices }
}
