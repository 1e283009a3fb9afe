//! A small graph with sources and goals, which judges the result of a search over it.

use crate::brute::{self, Edge};
use shared::graph::Graph;
use shared::random::Random;
use shared::table::{Search, Table, Visited};

/// Many ties and free cycles; few ties; and sums that pass 32 and then 64 bits.
pub const COSTS: [&[u64]; 3] = [
    &[0, 1, 2],
    &[1, 2, 3, 5, 8, 13, 40, 99],
    &[0, 1, 1 << 32, 1 << 62, 1 << 63, u64::MAX - 1, u64::MAX],
];

#[derive(Debug)]
pub struct Case {
    pub size: usize,
    pub edges: Vec<Edge>,
    pub sources: Vec<usize>,
    pub goals: Vec<usize>,
}

impl Case {
    pub fn new(edges: &[Edge], source: usize, goal: usize) -> Self {
        let size = 1 + edges.iter().fold(source.max(goal), |most, e| most.max(e.0).max(e.1));
        Self { size, edges: edges.to_vec(), sources: vec![source], goals: vec![goal] }
    }

    /// Directed, with loops and parallel edges. Sources and goals may repeat or be missing.
    pub fn random(random: &mut Random, most_vertices: usize, costs: &[u64]) -> Self {
        let size = random.int(1..=most_vertices);
        let edges = (0..random.int(size - 1..=3 * size))
            .map(|_| (random.below(size), random.below(size), random.pick(costs)))
            .collect();
        let [sources, goals] = [(); 2].map(|_| {
            let count = random.pick(&[0, 1, 1, 1, 1, 1, 2, 2, 3]);
            (0..count).map(|_| random.below(size)).collect()
        });
        Self { size, edges, sources, goals }
    }

    pub fn with_any_costs(random: &mut Random, most_vertices: usize) -> Self {
        let costs = random.pick(&COSTS);
        Self::random(random, most_vertices, costs)
    }

    pub fn reversed(&self) -> Self {
        let edges = self.edges.iter().map(|&(from, to, cost)| (to, from, cost)).collect();
        Self { size: self.size, edges, sources: self.goals.clone(), goals: self.sources.clone() }
    }

    pub fn graph(&self) -> Graph {
        Graph::directed(self.size, self.edges.clone())
    }

    pub fn sources(&self) -> Vec<usize> {
        self.sources.clone()
    }

    pub fn is_goal(&self) -> impl Fn(&usize) -> bool + '_ {
        |v| self.goals.contains(v)
    }

    pub fn edges(&self) -> impl Fn(&usize) -> Vec<(usize, u64)> + '_ {
        |&v| self.edges.iter().filter(|edge| edge.0 == v).map(|edge| (edge.1, edge.2)).collect()
    }

    pub fn neighbours(&self) -> impl Fn(&usize) -> Vec<usize> + '_ {
        |v| self.edges()(v).into_iter().map(|edge| edge.0).collect()
    }

    pub fn distances(&self) -> Vec<Option<u64>> {
        brute::distances(self.size, &self.edges, &self.sources)
    }

    pub fn shortest(&self) -> Option<u64> {
        let distances = self.distances();
        self.goals.iter().filter_map(|&goal| distances[goal]).min()
    }

    /// Admissible, and seldom consistent: exact and blind vertices lie side by side.
    pub fn random_estimates(&self, random: &mut Random) -> Vec<u64> {
        let estimate = |remaining: Option<u64>| {
            let exact = remaining.unwrap_or(u64::MAX);
            let between = random.int(0..=exact);
            random.pick(&[0, between, exact])
        };
        self.reversed().distances().into_iter().map(estimate).collect()
    }

    /// If the search claims a goal, its path leads there at the cost that it reports.
    pub fn assert_valid(&self, search: &Search<usize, impl Visited<usize>>) {
        match search.goal {
            Some((goal, distance)) => {
                assert!(self.goals.contains(&goal), "{goal} is no goal in {self:?}");
                assert_eq!(self.path_cost(search, goal), distance, "{self:?}");
                assert_eq!(search.path(), search.path_to(&goal));
            }
            None => assert_eq!(search.path(), None),
        }
    }

    pub fn assert_shortest(&self, search: &Search<usize, impl Visited<usize>>) {
        assert_eq!(search.distance(), self.shortest(), "{self:?}");
        self.assert_valid(search);
    }

    pub fn assert_shortest_to_all(&self, search: &Search<usize, impl Table<usize>>) {
        assert_eq!(search.goal, None);
        for (v, distance) in self.distances().into_iter().enumerate() {
            assert_eq!(search.distance_to(&v), distance, "to {v} in {self:?}");
            match distance {
                Some(distance) => assert_eq!(self.path_cost(search, v), distance, "{self:?}"),
                None => assert_eq!(search.path_to(&v), None),
            }
        }
    }

    fn path_cost(&self, search: &Search<usize, impl Visited<usize>>, end: usize) -> u64 {
        // Asked first, as `path_to` would fill the memory.
        assert_eq!(search.back_from(&end).nth(self.size), None, "parents loop in {self:?}");
        self.cost_along(&search.path_to(&end).unwrap(), end)
    }

    /// The path must lead from a source to `end`.
    pub fn cost_along(&self, path: &[usize], end: usize) -> u64 {
        assert!(self.sources.contains(&path[0]) && path.ends_with(&[end]), "{path:?} in {self:?}");
        let cheapest = |step: &[usize]| {
            let parallel = self.edges.iter().filter(|edge| [edge.0, edge.1] == step);
            parallel.map(|edge| edge.2).min().unwrap_or_else(|| panic!("{step:?} in {self:?}"))
        };
        path.windows(2).map(cheapest).sum()
    }
}
