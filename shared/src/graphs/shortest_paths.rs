//! The whole tree of shortest paths in a listed graph, in one call: BFS or Dijkstra.
//!
//! Pick it whenever the input lists the edges. The costs may be integers, floats or absent.
//!
//! Needs costs that are not negative. With costs, it does not promise which of several equal paths
//! it returns. With no costs, it returns the first in the order of the sources and the edges.
//!
//! O(V + E log C) time, where C is the largest distance, and O(V + E) with no costs.
//!
//! ```
//! use shared::{graph::Graph, shortest_paths::shortest_paths};
//!
//! let graph = Graph::directed(4, [(0, 1, 7_u32), (0, 2, 4), (0, 2, 2), (2, 1, 3)]);
//! let tree = shortest_paths(&graph, [0]);
//! assert_eq!((tree.distance(1), tree.distance(3)), (Some(5), None));
//! assert_eq!((tree.path(1), tree.path_edges(1)), (Some(vec![0, 2, 1]), Some(vec![2, 3])));
//! ```

use super::cost::{refuse_negative, Cost, Sum};
use super::graph::Graph;
pub use super::path_tree::PathTree;
use super::path_tree::{edges_from_parents, Node, NOTHING};
use super::radix_heap::RadixHeap;
use std::borrow::Borrow;

/// The shortest path to each vertex from the nearest of `sources`. Vertices settle nearest first.
/// It panics at a cost that is negative or NaN.  Unsigned costs add up in `u64`, but `usize` in
/// `usize`. Signed costs add up in `i64`, and floats in `f64`. A sum that reaches its type's
/// largest value counts as no way.
#[track_caller]
pub fn shortest_paths<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
) -> PathTree<C::Sum> {
    refuse_negative(graph.all_edges().map(|edge| edge.2));
    let (mut nodes, mut order) = (vec![Node::UNSEEN; graph.vertex_count()], Vec::new());
    for source in sources.into_iter().map(|source| *source.borrow()) {
        if nodes[source].source == NOTHING {
            nodes[source] = Node { distance: Sum::ZERO, parent: NOTHING, source: source as u32 };
            order.push(source as u32);
        }
    }
    match C::IS_STEP {
        true => settle_by_steps(graph, &mut nodes, &mut order),
        false => settle_by_costs(graph, &mut nodes, &mut order),
    }
    PathTree { edges: edges_from_parents(graph, |v| nodes[v].parent), nodes, order }
}

fn settle_by_steps<C: Cost>(graph: &Graph<C>, nodes: &mut [Node<C::Sum>], order: &mut Vec<u32>) {
    let mut at = 0;
    while let Some(&parent) = order.get(at) {
        let Node { distance, source, .. } = nodes[parent as usize];
        for (to, step) in graph.labelled(parent as usize) {
            if nodes[to].source == NOTHING {
                nodes[to] = Node { distance: distance.plus(step.as_sum()), parent, source };
                order.push(to as u32);
            }
        }
        at += 1;
    }
}

fn settle_by_costs<C: Cost>(graph: &Graph<C>, nodes: &mut [Node<C::Sum>], order: &mut Vec<u32>) {
    let mut queue = RadixHeap::default();
    order.drain(..).for_each(|source| queue.push(0, source));
    while let Some((key, parent)) = queue.pop() {
        let Node { distance, source, .. } = nodes[parent as usize];
        // An entry that a cheaper one overtook. Expanding it again would make the search quadratic.
        if key > distance.key() {
            continue;
        }
        order.push(parent);
        for (to, cost) in graph.labelled(parent as usize) {
            let through = distance.plus(cost.as_sum());
            if through < nodes[to].distance {
                nodes[to] = Node { distance: through, parent, source };
                queue.push(through.key(), to as u32);
            }
        }
    }
}
