//! Bellman-Ford on a listed graph, in one call: paths and a negative cycle, with edges' numbers.
//!
//! Pick it in place of `shortest_paths` where a cost may be negative. To find a negative cycle
//! anywhere, give all vertices as sources. An undirected negative edge is such a cycle.
//!
//! Needs, on floats, a tolerance for the errors that the costs came with, such as 1e-9. The search
//! allows for its own rounding, however large the costs are. Of equal paths it promises none.
//!
//! As `bellman_ford`: O(V + E) time where there is no cycle, and O(V E) at worst.
//!
//! ```
//! use shared::{distance::Distance::*, graph::Graph, signed_paths::*};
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
use super::cost::{Cost, Whole};
use super::distance::{Distance, Total};
use super::graph::Graph;
use super::path_tree::{edges_from_parents, NOTHING};
use super::real_sum::RealSum;
use std::borrow::Borrow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NegativeCycle {
    /// In order, with the first again at the end.
    pub vertices: Vec<usize>,
    pub edges: Vec<usize>,
}

pub struct SignedPaths<T> {
    tree: BellmanFord<T>,
    edges: Vec<u32>,
    cycle: Option<NegativeCycle>,
}

pub fn signed_paths<C: Cost>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
) -> SignedPaths<i128>
where
    C::Sum: Whole,
{
    SignedPaths::new(graph, sources, |cost| cost.as_sum().wide(), 0)
}

pub fn real_signed_paths<C: Cost<Sum = f64>>(
    graph: &Graph<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
    tolerance: f64,
) -> SignedPaths<RealSum> {
    let total = |cost: C| RealSum::of_cost(cost.as_sum());
    SignedPaths::new(graph, sources, total, RealSum::of_tolerance(tolerance))
}

impl SignedPaths<i128> {
    pub fn distance(&self, vertex: usize) -> Distance {
        self.tree.distance_to(&vertex)
    }
}

impl SignedPaths<RealSum> {
    /// `INFINITY` where there is no way, and `NEG_INFINITY` past a negative cycle.
    pub fn distance(&self, vertex: usize) -> f64 {
        self.tree.sum(vertex).plain
    }
}

impl<T: Total> SignedPaths<T> {
    /// The vertices from a source to `vertex`, both included, where its distance is finite.
    pub fn path(&self, vertex: usize) -> Option<Vec<usize>> {
        self.tree.path_to(&vertex)
    }

    /// The numbers of the edges along that path.
    pub fn path_edges(&self, vertex: usize) -> Option<Vec<usize>> {
        Some(numbers(&self.edges, &self.path(vertex)?))
    }

    /// One that a source reaches.
    pub fn negative_cycle(&self) -> Option<NegativeCycle> {
        self.cycle.clone()
    }

    fn new<C: Cost>(
        graph: &Graph<C>,
        sources: impl IntoIterator<Item = impl Borrow<usize>>,
        total: impl Fn(C) -> T + Copy,
        tolerance: T,
    ) -> Self {
        let (size, sources) = (graph.vertex_count(), sources.into_iter().map(|s| *s.borrow()));
        let edges = |&v: &usize| graph.labelled(v).map(move |(to, cost)| (to, total(cost)));
        let tree = BellmanFord::search(size, sources, edges, tolerance);
        let cycle = tree.negative_cycle().map(|vertices| {
            let mut parents = vec![NOTHING; size];
            vertices.windows(2).for_each(|step| parents[step[1]] = step[0] as u32);
            let edges = numbers(&edges_from_parents(graph, |v| parents[v]), &vertices);
            NegativeCycle { vertices, edges }
        });
        Self { edges: edges_from_parents(graph, |v| tree.parent(v)), tree, cycle }
    }
}

fn numbers(edges: &[u32], path: &[usize]) -> Vec<usize> {
    path[1..].iter().map(|&v| edges[v] as usize).collect()
}
