//! A small listed graph, directed or not, which judges paths that come with their edges' numbers.

use crate::brute;
use shared::{graph::Graph, random::Random};

/// Many ties and free cycles; few ties; and no costs.
pub const COSTS: [&[i64]; 3] = [&[0, 0, 1, 2], &[1, 2, 3, 5, 8, 13, 40, 99], &[1]];

#[derive(Debug)]
pub struct Listed {
    pub size: usize,
    pub edges: Vec<(usize, usize, i64)>,
    pub is_directed: bool,
}

impl Listed {
    /// With loops and parallel edges.
    pub fn random(random: &mut Random, most_vertices: usize, costs: &[&[i64]]) -> Self {
        let (size, costs) = (random.int(1..=most_vertices), random.pick(costs));
        let edges = (0..random.int(0..=2 * size))
            .map(|_| (random.below(size), random.below(size), random.pick(costs)));
        Self { size, edges: edges.collect(), is_directed: random.chance(50) }
    }

    pub fn graph<C: Copy + Default>(&self, label: impl Fn(i64) -> C) -> Graph<C> {
        let edges = Vec::from_iter(self.edges.iter().map(|&(a, b, cost)| (a, b, label(cost))));
        match self.is_directed {
            true => Graph::directed(self.size, &edges),
            false => Graph::undirected(self.size, &edges),
        }
    }

    /// Each edge in each of its directions.
    pub fn arcs(&self) -> Vec<(usize, usize, i64)> {
        let back = self.edges.iter().filter(|_| !self.is_directed).map(|&(a, b, c)| (b, a, c));
        self.edges.iter().copied().chain(back).collect()
    }

    pub fn distances(&self, sources: &[usize]) -> Vec<Option<u64>> {
        let arcs = Vec::from_iter(self.arcs().into_iter().map(|(a, b, c)| (a, b, c as u64)));
        brute::distances(self.size, &arcs, sources)
    }

    pub fn some_vertices(&self, random: &mut Random, most: usize) -> Vec<usize> {
        (0..random.int(0..=most)).map(|_| random.below(self.size)).collect()
    }

    /// The edges must join the vertices in turn.
    #[track_caller]
    pub fn cost_along(&self, vertices: &[usize], edges: &[usize]) -> i64 {
        assert_eq!(vertices.len(), edges.len() + 1, "{vertices:?} by {edges:?} in {self:?}");
        let cost = |(step, &edge): (&[usize], &usize)| {
            let (a, b, cost) = self.edges[edge];
            let joins = [a, b] == step || [b, a] == step && !self.is_directed;
            assert!(joins, "{vertices:?} by {edges:?} in {self:?}");
            cost
        };
        vertices.windows(2).zip(edges).map(cost).sum()
    }
}

/// Exact in a float, and so are the sums.
pub fn quarters(cost: i64) -> f64 {
    cost as f64 / 4.0
}

/// Rounded in a float.
pub fn tenths(cost: i64) -> f64 {
    cost as f64 / 10.0
}

pub fn are_distinct(items: &[usize]) -> bool {
    (0..items.len()).all(|at| !items[..at].contains(&items[at]))
}

/// In `tenths` these round, and the last swallows the small ones whole.
pub const ROUNDING: [&[i64]; 3] =
    [&[1, 2, 3], &[0, 1, 2, 3, 7, 1_000_000_001], &[0, 1, 3, 7, 20_000_000_000_000_001]];

/// `found` must be so many tenths, but for the rounding of a few dozen additions.
#[track_caller]
pub fn assert_near(found: Option<f64>, exact: Option<i64>) {
    let pair = found.zip(exact.map(tenths));
    let is_near = pair.map(|(found, exact)| (found - exact).abs() <= 1e-14 * exact);
    assert!(is_near.unwrap_or(found.is_some() == exact.is_some()), "{found:?} for {exact:?}");
}
