//! The result of `shortest_paths` and its kin: each vertex's distance, parent, edge and source.
//!
//! ```
//! use shared::{graph::Graph, shortest_paths::shortest_paths};
//!
//! let tree = shortest_paths(&Graph::undirected(5, [(0, 1), (3, 2), (2, 4)]), [0, 3]);
//! assert_eq!((tree.parent(4), tree.edge(4), tree.source(4)), (Some(2), Some(2), Some(3)));
//! assert_eq!(tree.order().collect::<Vec<_>>(), [0, 3, 1, 2, 4]);
//! ```

use super::cost::{Cost, Sum};
use super::graph::Graph;

pub(super) const NOTHING: u32 = u32::MAX;

/// A tree of best paths from the sources, with distances of type `D`. Each answer is `None` for a
/// vertex that was not reached. A path takes time in step with its length, and any other answer
/// O(1).
pub struct PathTree<D> {
    pub(super) nodes: Vec<Node<D>>,
    pub(super) edges: Vec<u32>,
    pub(super) order: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Node<D> {
    pub distance: D,
    pub parent: u32,
    pub source: u32,
}

impl<D: Sum> Node<D> {
    /// The node of a vertex that was not reached.
    pub const UNSEEN: Self = Self { distance: D::NONE, parent: NOTHING, source: NOTHING };
}

impl<D: Sum> PathTree<D> {
    /// The length of the path to `vertex`.
    pub fn distance(&self, vertex: usize) -> Option<D> {
        self.nodes[vertex].distance.found()
    }

    /// The distance of each vertex in turn, from vertex 0 up.
    pub fn distances(&self) -> impl Iterator<Item = Option<D>> + '_ {
        self.nodes.iter().map(|node| node.distance.found())
    }

    /// The vertex before `vertex` on its path. A source has none.
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        known(self.nodes[vertex].parent)
    }

    /// The number of the last edge of the path to `vertex`. A source has none.
    pub fn edge(&self, vertex: usize) -> Option<usize> {
        known(self.edges[vertex])
    }

    /// The source at which the path to `vertex` starts.
    pub fn source(&self, vertex: usize) -> Option<usize> {
        known(self.nodes[vertex].source)
    }

    /// The vertices reached, in the order in which they settled. Each comes after its parent.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.order.iter().map(|&vertex| vertex as usize)
    }

    /// The vertices from a source to `vertex`, both included.
    pub fn path(&self, vertex: usize) -> Option<Vec<usize>> {
        self.distance(vertex)?;
        let mut path: Vec<_> = std::iter::successors(Some(vertex), |&v| self.parent(v)).collect();
        path.reverse();
        Some(path)
    }

    /// The numbers of the edges along the path to `vertex`.
    pub fn path_edges(&self, vertex: usize) -> Option<Vec<usize>> {
        Some(self.path(vertex)?.into_iter().filter_map(|v| self.edge(v)).collect())
    }
}

#[inline]
fn known(number: u32) -> Option<usize> {
    (number != NOTHING).then_some(number as usize)
}

/// For each vertex, the first of the cheapest edges from its parent. One pass over the list costs
/// less than to carry the numbers through a search.
pub(super) fn edges_from_parents<C: Cost>(
    graph: &Graph<C>,
    parent: impl Fn(usize) -> u32,
) -> Vec<u32> {
    let parents: Vec<u32> = (0..graph.vertex_count()).map(parent).collect();
    let mut edges = vec![NOTHING; parents.len()];
    for (number, (from, to, cost)) in graph.all_edges().enumerate() {
        let mut offer = |from: usize, to: usize| {
            let is_cheaper = |other| cost < graph.edge(other).2;
            if parents[to] == from as u32 && known(edges[to]).map_or(true, is_cheaper) {
                edges[to] = number as u32;
            }
        };
        offer(from, to);
        if !graph.is_directed {
            offer(to, from);
        }
    }
    edges
}
