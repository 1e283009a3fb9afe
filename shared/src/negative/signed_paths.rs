//! Bellman-Ford on a listed graph, in one call: paths and a negative cycle, with edges' numbers.
//!
//! Pick it in place of `shortest_paths` where a cost may be negative. To find a negative cycle
//! anywhere, give all vertices as sources. An undirected negative edge is such a cycle. If the
//! graph can have no cycle, `dag` is faster.
//!
//! Needs, on floats, a tolerance for the errors that the costs came with, such as 1e-9. The search
//! allows for its own rounding, however large the costs are.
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

use super::cost::{Cost, Whole};
pub use super::distance::Distance;
use super::distance::Total;
use super::graph::{Graph, Head};
use super::signed_search::signed_search;
use super::signed_tree::{Edge, SignedTree};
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
    tree: SignedTree<T>,
}

/// The shortest paths from the nearest of the sources, on whole costs.
pub fn signed_paths<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
) -> SignedPaths<i128>
where
    C::Sum: Whole,
{
    SignedPaths { tree: search(graph, sources, |cost| cost.as_sum().wide(), 0) }
}

/// As `signed_paths`, on floats. A cycle that gains no more than `tolerance` never counts. One that
/// gains more than that for each of its edges always does, unless the gain lies in the last digits
/// of its own costs. A tolerance of 0 takes the costs as exact, to their last digit. A cost of
/// `INFINITY` is no edge.
///
/// A distance is the sum of its `path_edges`. It may lie above the shortest by `tolerance` for each
/// edge of the shortest path, and by those last digits.
///
/// Panics if a source reaches an edge whose cost is NaN or below -1e290, and at a tolerance that is
/// negative or not finite.
///
/// The least mean cycle is the least amount that makes a cycle negative when each edge loses it:
///
/// ```
/// use shared::{graph::Graph, signed_paths::real_signed_paths};
///
/// let edges = [(0, 1, -4482205.0), (1, 0, 8718777.0), (1, 1, 3e6)];
/// let (mut low, mut high) = (-1e7, 1e7);
/// for _ in 0..60 {
///     let mean = (low + high) / 2.0;
///     let lowered = Graph::directed(2, edges.map(|(from, to, cost)| (from, to, cost - mean)));
///     match real_signed_paths(&lowered, 0..2, 0.0).negative_cycle() {
///         Some(_) => high = mean,
///         None => low = mean,
///     }
/// }
/// assert_eq!(format!("{:.8}", low), "2118286.00000000");
/// ```
pub fn real_signed_paths<C: Cost<Sum = f64>>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
    tolerance: f64,
) -> SignedPaths<f64> {
    // Named here, so that a bundle brings it only along with this function.
    use super::real_sum::RealSum;
    let tolerance = RealSum::of_tolerance(tolerance);
    let total = |cost: C| RealSum::of_cost(cost.as_sum(), tolerance);
    let SignedTree { sums, links, cycle } = search(graph, sources, total, tolerance);
    let sums = sums.iter().map(|sum| sum.plain).collect();
    SignedPaths { tree: SignedTree { sums, links, cycle } }
}

impl SignedPaths<i128> {
    /// The length of a shortest path to `vertex`. Panics if that lies below `i64::MIN`.
    pub fn distance(&self, vertex: usize) -> Distance {
        Distance::of_sum(self.tree.sums[vertex])
    }

    /// The distance of each vertex in turn, from vertex 0 up.
    pub fn distances(&self) -> impl Iterator<Item = Distance> + '_ {
        self.tree.sums.iter().map(|&sum| Distance::of_sum(sum))
    }
}

impl SignedPaths<f64> {
    /// The length of a shortest path to `vertex`. It is `INFINITY` where there is no way, and
    /// `NEG_INFINITY` where a negative cycle lies on the way.
    pub fn distance(&self, vertex: usize) -> f64 {
        self.tree.sums[vertex]
    }

    /// The distance of each vertex in turn, from vertex 0 up.
    pub fn distances(&self) -> impl Iterator<Item = f64> + '_ {
        self.tree.sums.iter().copied()
    }
}

impl<T: Total> SignedPaths<T> {
    /// The vertex before `vertex` on its path. The vertex at which a path starts has none.
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        self.tree.last_link(vertex).map(|link| link.parent as usize)
    }

    /// The number of the last edge of the path to `vertex`.
    pub fn edge(&self, vertex: usize) -> Option<usize> {
        self.tree.last_link(vertex).map(|link| link.edge as usize)
    }

    /// The source at which the path to `vertex` starts.
    pub fn source(&self, vertex: usize) -> Option<usize> {
        if !self.tree.sums[vertex].is_finite() {
            return None;
        }
        Some(self.tree.links[vertex].source as usize)
    }

    /// The vertices whose distance is finite, each after its parent. They are not in the order of
    /// their distances. Each call sorts them.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        let mut order: Vec<_> =
            (0..self.tree.sums.len()).filter(|&v| self.tree.sums[v].is_finite()).collect();
        order.sort_by_key(|&vertex| self.tree.links[vertex].depth);
        order.into_iter()
    }

    /// The vertices from a source to `vertex`, both included.
    pub fn path(&self, vertex: usize) -> Option<Vec<usize>> {
        self.tree.path(vertex)
    }

    /// The numbers of the edges along the path to `vertex`.
    pub fn path_edges(&self, vertex: usize) -> Option<Vec<usize>> {
        let path = self.path(vertex)?;
        Some(path[1..].iter().map(|&v| self.tree.links[v].edge as usize).collect())
    }

    /// A negative cycle that a source reaches.
    pub fn negative_cycle(&self) -> Option<NegativeCycle> {
        let steps = self.tree.cycle.as_ref()?;
        let edges = steps[1..].iter().map(|step| step.edge as usize).collect();
        Some(NegativeCycle { vertices: self.tree.cycle_vertices()?, edges })
    }
}

/// Searches `graph`, with each cost turned into a `total`.
fn search<C: Cost, T: Total>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
    total: impl Fn(C) -> T + Copy,
    tolerance: T,
) -> SignedTree<T> {
    let sources = sources.into_iter().map(|source| *source.borrow());
    let edge = move |head: &Head<C>| Edge {
        to: head.to as usize,
        cost: total(head.label),
        number: head.number,
    };
    let edges = |from| graph.heads_of(from).iter().map(edge);
    signed_search(graph.vertex_count(), sources, edges, tolerance)
}
