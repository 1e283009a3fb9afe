//! Bellman-Ford on a listed graph, in one call: paths and a negative cycle, with edges' numbers.
//!
//! Pick it in place of `shortest_paths` where a cost may be negative. To find a negative cycle
//! anywhere, give all vertices as sources. An undirected negative edge is such a cycle. If the
//! graph can have no cycle, `dag` is faster.
//!
//! Needs, on floats, a tolerance for the errors that the costs came with, such as 1e-9. The search
//! allows for its own rounding, however large the costs are. It does not promise which of several
//! equal paths it returns.
//!
//! It takes the time of `bellman_ford`: O(V + E) where there is no cycle, and O(V E) at worst.
//!
//! ```
//! use shared::graph::Graph;
//! use shared::signed_paths::{real_signed_paths, signed_paths, Distance::*};
//!
//! let graph = Graph::directed(4, [(0, 1, 5), (0, 1, -3), (1, 2, 0), (2, 3, 1), (3, 2, -2)]);
//! let paths = signed_paths(&graph, [0]);
//! assert_eq!((paths.distance(1), paths.path_edges(1)), (Finite(-3), Some(vec![1])));
//! assert_eq!((paths.distance(3), paths.negative_cycle().unwrap().edges), (Unbounded, vec![3, 4]));
//!
//! let even = Graph::directed(3, [(0, 1, 0.3), (1, 2, -0.1), (2, 0, -0.2)]);
//! assert_eq!(real_signed_paths(&even, 0..3, 1e-9).negative_cycle(), None);
//! ```

use super::bellman_ford::BellmanFord;
use super::cost::{Cost, Sum, Whole};
pub use super::distance::Distance;
use super::distance::Total;
use super::graph::Graph;
use super::path_tree::{edges_from_parents, Node, PathTree, NOTHING};
use std::borrow::Borrow;

/// A cycle whose costs add up to less than 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NegativeCycle {
    /// Its vertices in order, with the first again at the end.
    pub vertices: Vec<usize>,
    /// The numbers of the edges between those vertices.
    pub edges: Vec<usize>,
}

/// The result of `signed_paths`, where `T` is `i128`, and of `real_signed_paths`, where it is `f64`.
/// It answers as a `PathTree` does. A vertex whose distance is not finite has no path, parent, edge
/// or source.
pub struct SignedPaths<T> {
    sums: Vec<T>,
    // Its distances only tell which of the sums are finite.
    tree: PathTree<u64>,
    cycle: Option<NegativeCycle>,
}

/// The shortest paths from the nearest of the sources, on whole costs.
pub fn signed_paths<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
) -> SignedPaths<i128>
where
    C::Sum: Whole,
{
    search(graph, sources, |cost| cost.as_sum().wide(), 0, |sum| sum)
}

/// As `signed_paths`, on floats. A cycle that gains no more than `tolerance` never counts. One that
/// gains more than that for each of its edges always does, unless the gain lies in the last digits
/// of its own costs. A cost of `INFINITY` is no edge.
///
/// Panics at a cost that is NaN or below -1e290, and at a tolerance that is negative or not finite.
pub fn real_signed_paths<C: Cost<Sum = f64>>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
    tolerance: f64,
) -> SignedPaths<f64> {
    use super::real_sum::RealSum;
    let total = |cost: C| RealSum::of_cost(cost.as_sum());
    search(graph, sources, total, RealSum::of_tolerance(tolerance), |sum| sum.plain)
}

impl SignedPaths<i128> {
    /// The length of a shortest path to `vertex`. Panics if that lies below `i64::MIN`.
    pub fn distance(&self, vertex: usize) -> Distance {
        Distance::of_sum(self.sums[vertex])
    }

    /// The distance of each vertex in turn, from vertex 0 up.
    pub fn distances(&self) -> impl Iterator<Item = Distance> + '_ {
        self.sums.iter().map(|&sum| Distance::of_sum(sum))
    }
}

impl SignedPaths<f64> {
    /// The length of a shortest path to `vertex`. It is `INFINITY` where there is no way, and
    /// `NEG_INFINITY` where a negative cycle lies on the way.
    pub fn distance(&self, vertex: usize) -> f64 {
        self.sums[vertex]
    }

    /// The distance of each vertex in turn, from vertex 0 up.
    pub fn distances(&self) -> impl Iterator<Item = f64> + '_ {
        self.sums.iter().copied()
    }
}

impl<T> SignedPaths<T> {
    /// The vertex before `vertex` on its path. The vertex at which a path starts has none.
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        self.tree.distance(vertex).and(self.tree.parent(vertex))
    }

    /// The number of the last edge of the path to `vertex`.
    pub fn edge(&self, vertex: usize) -> Option<usize> {
        self.tree.distance(vertex).and(self.tree.edge(vertex))
    }

    /// The source at which the path to `vertex` starts.
    pub fn source(&self, vertex: usize) -> Option<usize> {
        self.tree.distance(vertex).and(self.tree.source(vertex))
    }

    /// The vertices whose distance is finite, each after its parent. They are not in the order of
    /// their distances.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.tree.order()
    }

    /// The vertices from a source to `vertex`, both included.
    pub fn path(&self, vertex: usize) -> Option<Vec<usize>> {
        self.tree.path(vertex)
    }

    /// The numbers of the edges along the path to `vertex`.
    pub fn path_edges(&self, vertex: usize) -> Option<Vec<usize>> {
        self.tree.path_edges(vertex)
    }

    /// A negative cycle that a source reaches.
    pub fn negative_cycle(&self) -> Option<NegativeCycle> {
        self.cycle.clone()
    }
}

fn search<C: Cost, S: Total, T>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
    total: impl Fn(C) -> S + Copy,
    tolerance: S,
    shown: impl Fn(S) -> T,
) -> SignedPaths<T> {
    let (size, sources) = (graph.vertex_count(), sources.into_iter().map(|s| *s.borrow()));
    let edges = |&v: &usize| graph.labelled(v).map(move |(to, cost)| (to, total(cost)));
    let BellmanFord { vertices, cycle } = BellmanFord::search(size, sources, edges, tolerance);
    let (mut nodes, mut order) = (vec![Node::UNSEEN; size], Vec::new());
    let preorder = std::iter::successors(Some(size), |&v| Some(vertices[v].after as usize));
    for v in preorder.skip(1).take_while(|&v| v != size) {
        let (is_finite, above) = (vertices[v].sum.is_finite(), vertices[v].parent);
        let (parent, source) =
            nodes.get(above as usize).map_or((NOTHING, v as u32), |node| (above, node.source));
        nodes[v] = Node { distance: if is_finite { 0 } else { Sum::NONE }, parent, source };
        order.extend(is_finite.then_some(v as u32));
    }
    let cycle = cycle.map(|vertices| {
        let mut parents = vec![NOTHING; size];
        vertices.windows(2).for_each(|step| parents[step[1]] = step[0] as u32);
        let edges = edges_from_parents(graph, |v| parents[v]);
        NegativeCycle {
            edges: vertices[1..].iter().map(|&v| edges[v] as usize).collect(),
            vertices,
        }
    });
    let tree = PathTree { edges: edges_from_parents(graph, |v| nodes[v].parent), nodes, order };
    SignedPaths { sums: vertices[..size].iter().map(|v| shown(v.sum)).collect(), tree, cycle }
}
