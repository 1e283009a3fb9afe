//! A small graph with negative edges, and its distances by trying every simple path.

use crate::{brute::simple_paths, listed::Listed};
use shared::distance::Distance::{self, Finite, Unbounded, Unreachable};
use shared::random::Random;

/// Free cycles; seldom a negative cycle; often one; at the edge of what a float holds; past it;
/// and sums that leave `i64` on the way.
pub const COSTS: [&[i64]; 6] = [
    &[-1, 0, 0, 1, 1, 2],
    &[-7, 3, 5, 8, 13, 40, 99],
    &[-9, -2, 0, 4, 30],
    &[-(1 << 49) - 1, 1, (1 << 49) + 1, (1 << 49) + 2],
    &[-(1 << 53) - 1, -1, (1 << 53) + 1, (1 << 53) + 3],
    &[-(1 << 60), 1, 1 << 62, i64::MAX - 1, i64::MAX],
];

pub const SMALL_COSTS: [&[i64]; 3] = [&[-3, 1, 2, 2, 7], COSTS[0], COSTS[1]];

#[derive(Debug)]
pub struct Signed {
    pub size: usize,
    pub edges: Vec<(usize, usize, i64)>,
}

impl Signed {
    pub fn random(random: &mut Random, costs: &[&[i64]]) -> Self {
        let (size, costs) = (random.int(1..=7), random.pick(costs));
        let edges = (0..random.int(0..=2 * size))
            .map(|_| (random.below(size), random.below(size), random.pick(costs)));
        Self { size, edges: edges.collect() }
    }

    pub fn of(case: &Listed) -> Self {
        Self { size: case.size, edges: case.arcs() }
    }

    pub fn edges(&self) -> impl Fn(&usize) -> Vec<(usize, i64)> + '_ {
        |&v| self.edges.iter().filter(|edge| edge.0 == v).map(|edge| (edge.1, edge.2)).collect()
    }

    /// From each vertex to each.
    pub fn distances(&self) -> Vec<Vec<Distance>> {
        let mut least = vec![vec![None; self.size]; self.size];
        for (path, sum) in (0..self.size).flat_map(|from| simple_paths(&self.edges, from)) {
            let known = &mut least[path[0]][path[path.len() - 1]];
            *known = Some(known.unwrap_or(sum).min(sum));
        }
        let closes = |&&(a, b, cost): &&(usize, usize, i64)| matches!(least[b][a], Some(back) if back < -i128::from(cost));
        let distance = |from: usize, to: usize| {
            let mut cycles = self.edges.iter().filter(closes);
            match cycles.any(|edge| least[from][edge.0].and(least[edge.0][to]).is_some()) {
                true => Unbounded,
                false => {
                    least[from][to].and_then(|sum| sum.try_into().ok()).map_or(Unreachable, Finite)
                }
            }
        };
        Vec::from_iter(
            (0..self.size).map(|from| (0..self.size).map(|to| distance(from, to)).collect()),
        )
    }

    pub fn sum_along(&self, path: &[usize]) -> i128 {
        let cheapest = |step: &[usize]| {
            let parallel = self.edges.iter().filter(|edge| [edge.0, edge.1] == step);
            parallel.map(|edge| edge.2).min().unwrap_or_else(|| panic!("{step:?} in {self:?}"))
        };
        path.windows(2).map(cheapest).map(i128::from).sum()
    }

    /// There is a path just where the distance is finite, and it has that sum.
    pub fn assert_path(
        &self,
        path: Option<Vec<usize>>,
        from: &[usize],
        to: usize,
        distance: Distance,
    ) {
        let sum = path.as_ref().map(|path| self.sum_along(path));
        assert_eq!(sum, distance.finite().map(i128::from), "{path:?} in {self:?}");
        assert!(path.iter().all(|path| from.contains(&path[0]) && path.ends_with(&[to])));
    }
}

/// Costs that are the rounded differences of potentials up to `largest`, so each cycle breaks even.
pub fn fair_edges(random: &mut Random, largest: f64) -> (Vec<(usize, usize, f64)>, Vec<f64>) {
    let potential = |_| f64::from(random.int(0..=999_999_937)) / 999_999_937.0 * largest;
    let potentials = Vec::from_iter((0..40).map(potential));
    let ends = (0..300).map(|_| (random.below(40), random.below(40)));
    (ends.map(|(a, b)| (a, b, potentials[b] - potentials[a])).collect(), potentials)
}
