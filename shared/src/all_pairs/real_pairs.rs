//! Floyd-Warshall on floats: the distances and paths between all pairs.
//!
//! Pick it as you would `floyd_warshall`. A distance is `INFINITY` where there is no way, and
//! `NEG_INFINITY` where a negative cycle lies on the way.
//!
//! Needs a tolerance for the errors that the costs came with, such as 1e-9. It allows for its own
//! rounding, however large the costs are. Of equal paths it promises none.
//!
//! O(V^3) time, half of it if undirected, and O(V^2) memory. Once a cycle gains, if only by
//! rounding, it starts again with sums that track their rounding, which are far slower.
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
use super::graph::Graph;
use super::matrix::Matrix;
use super::min_plus::Entry;
use super::pairs::{Exact, Pairs};
use super::{distance::Total, real_sum::RealSum};

pub struct RealPairs {
    pairs: Pairs<RealSum>,
    tolerance: RealSum,
}

impl RealPairs {
    pub fn new<C: Cost<Sum = f64>>(graph: &Graph<C>, tolerance: f64) -> Self {
        let tolerance = RealSum::of_tolerance(tolerance);
        let charged = |cost: C| RealSum::of_cost(cost.as_sum()) + tolerance;
        let edges = graph.all_edges().map(|(from, to, cost)| (from, to, charged(cost)));
        Self { pairs: Pairs::new(graph.vertex_count(), graph.is_directed, edges), tolerance }
    }

    /// It runs both ways if the others do.
    pub fn add_edge(&mut self, from: usize, to: usize, cost: f64) {
        self.pairs.add_edge(from, to, RealSum::of_cost(cost) + self.tolerance);
    }

    #[inline]
    pub fn distance(&self, from: usize, to: usize) -> f64 {
        self.pairs.sum(from, to).plain
    }

    /// The vertices of a shortest path, both ends included, where the distance is finite.
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.pairs.path(from, to)
    }
}

impl Entry for RealSum {
    const NONE: Self = Self::UNREACHABLE;
}

impl Exact for RealSum {
    #[inline]
    fn to_float(self) -> f64 {
        self.plain
    }

    #[inline]
    fn of_float(sum: f64) -> Self {
        Self::new(sum, 0.0)
    }

    // Only a cycle that gains can turn rounding into more than rounding.
    fn can_trust(floats: &Matrix<f64>, _: f64, _: f64) -> bool {
        (0..floats.rows.len()).all(|v| floats.get(v, v) >= 0.0)
    }
}
