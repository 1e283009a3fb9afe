//! The whole tree of shortest paths in a listed graph, in one call: BFS or Dijkstra.
//!
//! Pick it whenever the input lists the edges. The costs may be integers, floats or absent.
//!
//! Needs costs that are not negative. With no costs, it returns the first of equal paths in the
//! order of the sources and the edges.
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
use super::graph::{Graph, Head};
pub use super::path_tree::PathTree;
use super::path_tree::{Node, NOTHING};
use super::radix_rising::RisingHeap;
use std::borrow::Borrow;

/// The shortest path to each vertex from the nearest of `sources`. Vertices settle nearest first.
/// It panics at a cost that is negative or NaN. Unsigned costs add up in `u64`, but `usize` in
/// `usize`. Signed costs add up in `i64`, and floats in `f64`. A sum that reaches its type's
/// largest value counts as no way.
#[track_caller]
pub fn shortest_paths<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
) -> PathTree<C::Sum> {
    let sources = sources.into_iter().map(|source| *source.borrow());
    if C::IS_STEP {
        by_steps(graph, sources)
    } else {
        shortest_paths_with_start_costs(graph, sources.map(|source| (source, Sum::ZERO)))
    }
}

/// As `shortest_paths`, where each source comes as `(vertex, cost to start there)`. A source that
/// is cheaper to reach from another has a parent like any vertex. On signed and float costs, a cost
/// to start may be negative, though no edge's may. So to subtract a reward, read the edges as
/// `0_i64..`. It panics at a cost to start that is NaN.
///
/// ```
/// use shared::{graph::Graph, shortest_paths::shortest_paths_with_start_costs};
///
/// // The least that each city pays for a ticket and the trip to where it is sold.
/// let (graph, prices) = (Graph::undirected(3, [(0, 1, 4_u32), (1, 2, 4)]), [1_u64, 9, 7]);
/// let tree = shortest_paths_with_start_costs(&graph, prices.into_iter().enumerate());
/// assert!(tree.distances().flatten().eq([1, 5, 7]) && tree.source(1) == Some(0));
/// ```
#[track_caller]
pub fn shortest_paths_with_start_costs<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = (usize, C::Sum)>,
) -> PathTree<C::Sum> {
    refuse_negative(graph.labels());
    let mut nodes = vec![Node::at(C::Sum::NONE); graph.vertex_count()];
    let mut order = Vec::with_capacity(nodes.len());
    let mut queue = RisingHeap::default();
    let mut source_count = 0;
    for (source, cost) in sources {
        assert!(cost.partial_cmp(&cost).is_some(), "a cost to start is NaN");
        if cost < nodes[source].distance {
            // Adding zero turns -0.0 into 0.0.
            nodes[source].distance = cost.plus(Sum::ZERO);
            queue.push(signed_key(cost), source as u32);
            source_count += 1;
        }
    }
    while let Some((key, parent)) = queue.pop() {
        // An entry that a cheaper one overtook. Expanding it again would make the search quadratic.
        let so_far = nodes[parent as usize].distance;
        if key > signed_key(so_far) {
            continue;
        }
        order.push(parent);
        for &Head { to, number: edge, label: cost } in graph.heads_of(parent as usize) {
            let distance = so_far.plus(cost.as_sum());
            if distance < nodes[to as usize].distance {
                nodes[to as usize] = Node { distance, parent, edge };
                queue.push(signed_key(distance), to);
            }
        }
    }
    PathTree::new(nodes, order, source_count == 1)
}

/// A key that is in the order of the sums, the negative ones too.
fn signed_key<D: Sum>(sum: D) -> u64 {
    const SIGN: u64 = 1 << 63;
    let is_unsigned = D::NONE.key() >= SIGN;
    if is_unsigned {
        sum.key()
    } else if D::IS_WHOLE {
        sum.key() ^ SIGN
    } else if sum < D::ZERO {
        // The bits of a negative float rise as it falls.
        !sum.key()
    } else {
        sum.key() | SIGN
    }
}

/// BFS, where `order[..count]` is the queue and `order[..expanded]` is done.
fn by_steps<C: Cost>(graph: &Graph<C>, sources: impl Iterator<Item = usize>) -> PathTree<C::Sum> {
    // A branch on whether a vertex is new would often be guessed wrong. So one that is not new is
    // written too, to a spare place at the end of each list.
    let spare = graph.vertex_count();
    let mut nodes = vec![Node::at(C::Sum::NONE); spare + 1];
    let mut order = vec![NOTHING; spare + 1];
    let mut count = 0;
    for source in sources {
        // The slice makes a source that is no vertex panic.
        let node = &mut nodes[..spare][source];
        if node.distance == Sum::NONE {
            node.distance = Sum::ZERO;
            order[count] = source as u32;
            count += 1;
        }
    }
    let has_one_source = count == 1;

    let mut expanded = 0;
    while let Some(&parent) = order[..count].get(expanded) {
        let distance = nodes[parent as usize].distance.plus(C::default().as_sum());
        // With at most two vertices queued, this is probably a chain or a ring. A branch is guessed
        // right there, and is faster than the write to the spare place.
        let is_on_chain = count - expanded < 3;
        for &Head { to, number: edge, .. } in graph.heads_of(parent as usize) {
            let is_new = nodes[to as usize].distance == Sum::NONE;
            if is_new || !is_on_chain {
                let place = if is_new { to as usize } else { spare };
                nodes[place] = Node { distance, parent, edge };
                order[count] = to;
                count += usize::from(is_new);
            }
        }
        expanded += 1;
    }
    nodes.pop();
    order.truncate(count);
    PathTree::new(nodes, order, has_one_source)
}
