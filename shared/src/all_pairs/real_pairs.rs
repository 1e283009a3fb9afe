//! Floyd-Warshall on floats: the distances and paths between all pairs.
//!
//! Pick it as you would `floyd_warshall`. A distance is `INFINITY` where there is no way, and
//! `NEG_INFINITY` where a negative cycle lies on the way.
//!
//! Needs a tolerance, such as 1e-9, as rounding may make a cycle gain that breaks even. Where any
//! cycle gains, edges cost that much more. Of equal paths it promises none.
//!
//! O(V^3) time, half of it if undirected, and O(V^2) memory. A distance takes O(1), a new edge
//! O(V^2), and a path O(V) for each of its vertices, but O(V^2) around cycles of cost 0.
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
use super::matrix::{trace, Matrix};

pub struct RealPairs {
    costs: Matrix<f64>,
    sums: Matrix<f64>,
    tolerance: f64,
    least: f64,
}

impl RealPairs {
    pub fn new<C: Cost<Sum = f64>>(graph: &Graph<C>, tolerance: f64) -> Self {
        let size = graph.vertex_count();
        let costs = Matrix::filled(size, graph.is_directed, f64::INFINITY);
        let sums = Matrix::filled(0, graph.is_directed, 0.0);
        let mut pairs = Self { costs, sums, tolerance, least: 0.0 };
        graph.all_edges().for_each(|(from, to, cost)| pairs.enter(from, to, cost.as_sum()));
        pairs.solve();
        if (0..size).any(|v| pairs.distance(v, v) < 0.0) {
            pairs.costs.rows.iter_mut().flatten().for_each(|cost| *cost += tolerance);
            pairs.solve();
        }
        pairs
    }

    /// It runs both ways if the others do.
    pub fn add_edge(&mut self, from: usize, to: usize, cost: f64) {
        let breaks_even =
            cost + self.distance(to, from) < self.tolerance && self.least.min(cost) < 0.0;
        let cost = if breaks_even { cost + self.tolerance } else { cost };
        self.enter(from, to, cost);
        self.sums.add_edge(from, to, cost);
    }

    #[inline]
    pub fn distance(&self, from: usize, to: usize) -> f64 {
        self.sums.get(from, to)
    }

    /// The vertices of a shortest path, both ends included, where the distance is finite.
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        let whole = Some(self.distance(from, to)).filter(|distance| distance.is_finite())?;
        // The same edges add up differently in another order, by this at most.
        let size = self.costs.rows.len();
        let rounding = 2.0 * size as f64 * f64::EPSILON * (whole.abs() - size as f64 * self.least);
        Some(trace(size, (from, to), |last, next| {
            self.costs.get(last, next) + self.distance(next, to)
                <= self.distance(last, to) + rounding
        }))
    }

    fn enter(&mut self, from: usize, to: usize, cost: f64) {
        assert!(!cost.is_nan(), "a cost is NaN");
        let cheapest = self.costs.entry(from, to);
        (*cheapest, self.least) = (cost.min(*cheapest), cost.min(self.least));
    }

    fn solve(&mut self) {
        self.sums.clone_from(&self.costs);
        self.sums.close();
    }
}
