//! Floyd-Warshall: the distances and paths between all pairs, where edges may be negative.
//!
//! Pick it for many questions on up to about 1,000 vertices, also while edges are added. For a
//! larger, sparse graph pick `johnson`, and for floats `real_pairs`.
//!
//! Needs whole costs. In an undirected graph each edge runs both ways, so a negative one is a
//! negative cycle.
//!
//! O(V^3) time, half of it if undirected, and O(V^2) memory. It adds in floats while those are
//! exact. Once a distance reaches 2^52, or V times the lowest cost reaches -2^50, it starts again in
//! `i128`, which is about ten times slower. A huge cost that no shortest path needs does no harm.
//!
//! ```
//! use shared::floyd_warshall::{AllPairs, Distance::*};
//! use shared::graph::Graph;
//!
//! let mut pairs = AllPairs::new(&Graph::directed(4, [(0, 1, 5), (1, 2, -2), (0, 2, 4)]));
//! assert_eq!((pairs.distance(0, 2), pairs.path(0, 2)), (Finite(3), Some(vec![0, 1, 2])));
//! pairs.add_edge(2, 1, 1);
//! assert_eq!([pairs.distance(2, 0), pairs.distance(0, 2)], [Unreachable, Unbounded]);
//! assert_eq!(AllPairs::undirected(2, [(0, 1, 7)]).distance(1, 0).finite(), Some(7));
//! ```

use super::cost::{Cost, Whole};
pub use super::distance::Distance;
use super::distance::{UNBOUNDED, UNREACHABLE};
use super::graph::Graph;
use super::matrix::Matrix;
use super::pairs::{Exact, Pairs};

/// The distances and paths between all pairs of vertices, on whole costs.
pub struct AllPairs {
    pairs: Pairs<i128>,
}

impl AllPairs {
    /// Works out all distances in `graph`. An edge that costs more than `i64::MAX` counts as none.
    pub fn new<C: Cost>(graph: &Graph<C>) -> Self
    where
        C::Sum: Whole,
    {
        let edges = graph.all_edges().map(|(from, to, cost)| (from, to, cost.as_sum().wide()));
        let edges = edges.filter(|&(_, _, cost)| cost <= i64::MAX.into());
        Self { pairs: Pairs::new(graph.vertex_count(), graph.is_directed, edges) }
    }

    /// As `new`, straight from `(from, to, cost)` edges, which saves building a `Graph`.
    pub fn directed(size: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Self {
        Self { pairs: Pairs::new(size, true, edges) }
    }

    /// As `directed`, where each edge runs both ways.
    pub fn undirected(size: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Self {
        Self { pairs: Pairs::new(size, false, edges) }
    }

    /// Adds an edge and updates all distances, in O(V^2). It runs both ways if the others do.
    pub fn add_edge(&mut self, from: usize, to: usize, cost: i64) {
        self.pairs.add_edge(from, to, cost.into());
    }

    /// The length of a shortest path, in O(1). Panics if that lies below `i64::MIN`.
    #[inline]
    pub fn distance(&self, from: usize, to: usize) -> Distance {
        Distance::of_sum(self.pairs.sum(from, to))
    }

    /// The vertices of a shortest path, both ends included, where the distance is finite. The first
    /// path from a vertex takes O(V^2). Until an edge is added, the others take only their length.
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.pairs.path(from, to)
    }
}

impl Exact for i128 {
    fn to_float(self) -> f64 {
        // Each cost fits `i64`, which converts far faster.
        let cost = self as i64 as f64;
        if self == UNREACHABLE {
            f64::INFINITY
        } else {
            cost
        }
    }

    fn of_float(sum: f64) -> Self {
        match sum as i64 {
            i64::MIN => UNBOUNDED,
            i64::MAX => UNREACHABLE,
            sum => sum.into(),
        }
    }

    // Floats round only past 2^53, and small negative costs can't bring such a sum below 2^52.
    fn can_trust(floats: &Matrix<f64>, least: Self, most: Option<Self>) -> bool {
        let size = floats.rows.len() as i128;
        if size * least <= -1 << 50 {
            return false;
        }
        if most.map_or(true, |most| size * most < 1 << 52) {
            return true;
        }
        let huge = (1_u64 << 52) as f64..f64::INFINITY;
        !floats.rows.iter().flatten().any(|sum| huge.contains(sum))
    }
}
