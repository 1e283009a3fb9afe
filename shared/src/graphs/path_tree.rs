//! The result of `shortest_paths` and the related calls: each vertex's distance, parent, edge and
//! source.
//!
//! ```
//! use shared::{graph::Graph, shortest_paths::shortest_paths};
//!
//! let tree = shortest_paths(&Graph::undirected(5, [(0, 1), (3, 2), (2, 4)]), [0, 3]);
//! assert_eq!((tree.parent(4), tree.edge(4), tree.source(4)), (Some(2), Some(2), Some(3)));
//! assert_eq!(tree.order().collect::<Vec<_>>(), [0, 3, 1, 2, 4]);
//! ```

use super::cost::Sum;

/// Stands for no vertex and for no edge.
pub(super) const NOTHING: u32 = u32::MAX;

/// A tree of best paths from the sources, with distances of type `D`. Each answer is `None` for a
/// vertex that was not reached. A path takes time in step with its length, and any other answer
/// O(1).
pub struct PathTree<D> {
    pub(super) nodes: Vec<Node<D>>,
    pub(super) order: Vec<u32>,
    /// Each vertex's source. It is empty where all paths start at one vertex.
    sources: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Node<D> {
    pub distance: D,
    pub parent: u32,
    pub edge: u32,
}

impl<D> Node<D> {
    /// The node of a source, or with `Sum::NONE` of a vertex that was not reached.
    pub fn at(distance: D) -> Self {
        Self { distance, parent: NOTHING, edge: NOTHING }
    }
}

impl<D: Sum> PathTree<D> {
    /// `order` has each vertex of the tree after its parent.
    pub(super) fn new(nodes: Vec<Node<D>>, order: Vec<u32>, has_one_source: bool) -> Self {
        let mut sources = Vec::new();
        if !has_one_source {
            sources.resize(nodes.len(), NOTHING);
            for &vertex in &order {
                sources[vertex as usize] = match known(nodes[vertex as usize].parent) {
                    Some(parent) => sources[parent],
                    None => vertex,
                };
            }
        }
        Self { nodes, order, sources }
    }

    /// The length of the path to `vertex`.
    pub fn distance(&self, vertex: usize) -> Option<D> {
        self.nodes[vertex].distance.found()
    }

    /// The distance of each vertex in turn, from vertex 0 up.
    pub fn distances(&self) -> impl Iterator<Item = Option<D>> + '_ {
        self.nodes.iter().map(|node| node.distance.found())
    }

    /// The vertex before `vertex` on its path. The vertex at which a path starts has none.
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        known(self.reached_node(vertex)?.parent)
    }

    /// The number of the last edge of the path to `vertex`. A path of one vertex has none.
    pub fn edge(&self, vertex: usize) -> Option<usize> {
        known(self.reached_node(vertex)?.edge)
    }

    /// The source at which the path to `vertex` starts.
    pub fn source(&self, vertex: usize) -> Option<usize> {
        self.reached_node(vertex)?;
        if self.sources.is_empty() {
            known(self.order[0])
        } else {
            known(self.sources[vertex])
        }
    }

    /// The vertices reached, in the order in which they settled. Each comes after its parent.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.order.iter().map(|&vertex| vertex as usize)
    }

    /// The vertices from a source to `vertex`, both included.
    pub fn path(&self, vertex: usize) -> Option<Vec<usize>> {
        let mut node = self.reached_node(vertex)?;
        let mut path = vec![vertex];
        // With negative costs, a path may pass a vertex that is itself too far to have a distance.
        while let Some(parent) = known(node.parent) {
            path.push(parent);
            node = &self.nodes[parent];
        }
        path.reverse();
        Some(path)
    }

    /// The numbers of the edges along the path to `vertex`.
    pub fn path_edges(&self, vertex: usize) -> Option<Vec<usize>> {
        let path = self.path(vertex)?;
        Some(path[1..].iter().map(|&v| self.nodes[v].edge as usize).collect())
    }

    fn reached_node(&self, vertex: usize) -> Option<&Node<D>> {
        let node = &self.nodes[vertex];
        if node.distance == D::NONE {
            return None;
        }
        Some(node)
    }
}

fn known(number: u32) -> Option<usize> {
    match number {
        NOTHING => None,
        _ => Some(number as usize),
    }
}
