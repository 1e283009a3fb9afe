//! Floyd-Warshall on floats: the distances and paths between all pairs.
//!
//! Pick it as you would `floyd_warshall`, where the costs are floats.
//!
//! Needs a tolerance for the errors that the costs came with, such as 1e-9. It allows for its own
//! rounding, however large the costs are.
//!
//! O(V^3) time, half of it if undirected, and O(V^2) memory. It is about ten times slower where it
//! needs sums that track their rounding: once a cycle gains, if only by rounding, and where V times
//! a negative cost would round by more than the tolerance.
//!
//! ```
//! use shared::{graph::Graph, real_pairs::RealPairs};
//!
//! let mut pairs = RealPairs::new(&Graph::undirected(4, [(0, 1, 0.5), (1, 2, 0.25)]), 1e-9);
//! assert_eq!((pairs.distance(2, 0), pairs.path(2, 0)), (0.75, Some(vec![2, 1, 0])));
//! pairs.add_edge(0, 2, 0.125);
//! assert_eq!([pairs.distance(0, 1), pairs.distance(0, 3)], [0.375, f64::INFINITY]);
//! ```

use super::cost::Cost;
use super::distance::Total;
use super::graph::Graph;
use super::matrix::Matrix;
use super::min_plus::Entry;
use super::pairs::{Exact, Pairs};
use super::real_sum::RealSum;

/// The distances and paths between all pairs of vertices, on floats.
pub struct RealPairs {
    pairs: Pairs<RealSum>,
    tolerance: RealSum,
}

impl RealPairs {
    /// Works out all distances in `graph`. A cycle counts as negative if it gains more than
    /// `tolerance` for each of its edges, beyond the last digits of its own costs. A tolerance of 0
    /// takes the costs as exact. A cost of `INFINITY` is no edge. A distance may lie above the
    /// shortest by `tolerance` for each edge of the shortest path.
    ///
    /// Panics at a cost that is NaN or below -1e290, and at a tolerance that is negative or not
    /// finite.
    pub fn new<C: Cost<Sum = f64>>(graph: &Graph<C>, tolerance: f64) -> Self {
        let tolerance = RealSum::of_tolerance(tolerance);
        let charged = |cost: C| RealSum::of_cost(cost.as_sum(), tolerance) + tolerance;
        let edges = graph.all_edges().map(|(from, to, cost)| (from, to, charged(cost)));
        Self { pairs: Pairs::new(graph.vertex_count(), graph.is_directed, edges), tolerance }
    }

    /// Adds an edge and updates all distances, in O(V^2). It runs both ways if the others do.
    pub fn add_edge(&mut self, from: usize, to: usize, cost: f64) {
        self.pairs.add_edge(from, to, RealSum::of_cost(cost, self.tolerance) + self.tolerance);
    }

    /// The length of a shortest path, in O(1). It is `INFINITY` where there is no way, and
    /// `NEG_INFINITY` where a negative cycle lies on the way.
    pub fn distance(&self, from: usize, to: usize) -> f64 {
        self.pairs.sum(from, to).plain
    }

    /// The vertices of a shortest path, both ends included, where the distance is finite. The first
    /// path from a vertex takes O(V^2). Until an edge is added, the others take only their length.
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.pairs.path(from, to)
    }
}

impl Entry for RealSum {
    const NONE: Self = Self::UNREACHABLE;
}

impl Exact for RealSum {
    fn to_float(self) -> f64 {
        self.plain
    }

    fn of_float(sum: f64) -> Self {
        Self::new(sum, 0.0)
    }

    fn can_trust(floats: &Matrix<f64>, least: Self, _: Option<Self>) -> bool {
        let size = floats.rows.len();
        // A large negative cost can cancel a sum and leave only its rounding. That must stay below
        // the tolerance, which each cost carries in its `rest`.
        const SPARE_ROUNDINGS: usize = 8;
        let rounding = -least.plain * f64::EPSILON * (size + SPARE_ROUNDINGS) as f64;
        // A negative diagonal is a negative cycle, which may come from rounding alone.
        rounding <= least.rest && (0..size).all(|v| floats.get(v, v) >= 0.0)
    }
}
