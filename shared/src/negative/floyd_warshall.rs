//! Floyd-Warshall: the distances and paths between all pairs, where edges may be negative.
//!
//! Pick it for many questions on up to about 1,000 vertices.
//!
//! Needs vertices in `0..size`, and costs in `i64`. An undirected negative edge is a negative cycle.
//!
//! O(V^3) time, half of it if undirected, and O(V^2) memory. It adds in `f64` while that is exact,
//! and from `size` times the largest cost of 2^52 in `i128`, which is far slower. A distance then
//! takes O(1), and a path O(V) for each of its vertices.
//!
//! ```
//! use shared::{distance::Distance::*, floyd_warshall::AllPairs};
//!
//! let pairs = AllPairs::directed(4, [(0, 1, 5), (1, 2, -2), (0, 2, 4), (3, 3, -1), (2, 3, 0)]);
//! assert_eq!((pairs.distance(0, 2), pairs.path(0, 2)), (Finite(3), Some(vec![0, 1, 2])));
//! assert_eq!([pairs.distance(2, 0), pairs.distance(0, 3)], [Unreachable, Unbounded]);
//! assert_eq!(AllPairs::undirected(2, [(0, 1, 7)]).distance(1, 0).finite(), Some(7));
//! ```

use super::distance::{Distance, UNBOUNDED, UNREACHABLE};

/// Each pass over the matrix serves this many, which saves most of its loads and stores.
const PIVOTS: usize = 4;

pub struct AllPairs {
    costs: Matrix<Option<i64>>,
    sums: Sums,
}

enum Sums {
    Floats(Matrix<f64>),
    Integers(Matrix<i128>),
}

impl AllPairs {
    /// Takes `(from, to, cost)` edges.
    pub fn directed(size: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Self {
        Self::solve(Matrix(vec![vec![None; size]; size]), edges)
    }

    pub fn undirected(size: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Self {
        Self::solve(Matrix((1..=size).map(|width| vec![None; width]).collect()), edges)
    }

    #[inline]
    pub fn distance(&self, from: usize, to: usize) -> Distance {
        Distance::of_sum(self.sum(from, to))
    }

    /// The vertices of a shortest path, both ends included, where the distance is finite.
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.distance(from, to).finite()?;
        let (mut path, mut is_seen) = (vec![from], vec![false; self.costs.0.len()]);
        // Depth first along the edges that lose nothing. Only a cycle of cost 0 makes it turn back.
        while let Some(&last) = path.last().filter(|&&last| last != to) {
            is_seen[last] = true;
            let loses_nothing = |&next: &usize| {
                let left = self.costs.get(last, next).map(|c| self.sum(last, to) - i128::from(c));
                !is_seen[next] && left == Some(self.sum(next, to))
            };
            match (0..is_seen.len()).find(loses_nothing) {
                Some(next) => path.push(next),
                None => drop(path.pop()),
            }
        }
        Some(path)
    }

    fn solve(
        mut costs: Matrix<Option<i64>>,
        edges: impl IntoIterator<Item = (usize, usize, i64)>,
    ) -> Self {
        let (size, mut largest) = (costs.0.len(), 0);
        for (from, to, cost) in (0..size).map(|v| (v, v, 0)).chain(edges) {
            assert!(from.max(to) < size, "an edge leaves the graph");
            let (row, column) = costs.place(from, to);
            let cheapest = &mut costs.0[row][column];
            *cheapest = Some(cheapest.unwrap_or(i64::MAX).min(cost));
            largest = largest.max(cost.unsigned_abs());
        }
        let sums = match largest.saturating_mul(size as u64) < 1 << 52 {
            true => Sums::Floats(closure(&costs)),
            false => Sums::Integers(closure(&costs)),
        };
        Self { costs, sums }
    }

    #[inline]
    fn sum(&self, from: usize, to: usize) -> i128 {
        match &self.sums {
            Sums::Integers(sums) => sums.get(from, to),
            Sums::Floats(sums) => match sums.get(from, to) as i64 {
                i64::MIN => UNBOUNDED,
                i64::MAX => UNREACHABLE,
                sum => sum.into(),
            },
        }
    }
}

// An undirected graph's rows end at the diagonal.
struct Matrix<T>(Vec<Vec<T>>);

impl<T: Copy> Matrix<T> {
    #[inline]
    fn place(&self, from: usize, to: usize) -> (usize, usize) {
        match self.0[0].len() < self.0.len() {
            true => (from.max(to), from.min(to)),
            false => (from, to),
        }
    }

    #[inline]
    fn get(&self, from: usize, to: usize) -> T {
        let (row, column) = self.place(from, to);
        self.0[row][column]
    }
}

fn closure<T: Sum>(costs: &Matrix<Option<i64>>) -> Matrix<T> {
    let row = |row: &Vec<Option<i64>>| row.iter().map(|cost| cost.map_or(T::NONE, T::of)).collect();
    let (mut sums, size) = (Matrix(costs.0.iter().map(row).collect()), costs.0.len());
    for first in (0..size).step_by(PIVOTS) {
        let pivots: [usize; PIVOTS] = std::array::from_fn(|at| (first + at).min(size - 1));
        let mut onward: [Vec<T>; PIVOTS] =
            pivots.map(|k| (0..size).map(|to| sums.get(k, to)).collect());
        // The pivots' own rows first, so that a way may pass several of them.
        for (at, &pivot) in pivots.iter().enumerate() {
            let mut far = onward[at].clone();
            if far[pivot] < T::of(0) {
                far.iter_mut().for_each(|sum| *sum = sum.or_via(T::ENDLESS, *sum));
            }
            for row in &mut onward {
                let near = row[pivot];
                row.iter_mut().zip(&far).for_each(|(sum, &far)| *sum = sum.or_via(near, far));
            }
        }
        for from in 0..size {
            let near = pivots.map(|pivot| sums.get(from, pivot));
            if near != [T::NONE; PIVOTS] {
                relax(&mut sums.0[from], near, &onward);
            }
        }
    }
    sums
}

#[inline]
fn relax<T: Sum>(row: &mut [T], near: [T; PIVOTS], onward: &[Vec<T>; PIVOTS]) {
    let far: [&[T]; PIVOTS] = std::array::from_fn(|at| &onward[at][..row.len()]);
    for (to, sum) in row.iter_mut().enumerate() {
        *sum = (0..PIVOTS).fold(*sum, |sum, at| sum.or_via(near[at], far[at][to]));
    }
}

trait Sum: Copy + PartialOrd {
    const NONE: Self;
    const ENDLESS: Self;
    fn of(cost: i64) -> Self;
    /// The lesser of `self` and `near + far`.
    fn or_via(self, near: Self, far: Self) -> Self;
}

// Every x86-64 has a vector minimum for floats, and none for 64-bit integers.
impl Sum for f64 {
    const NONE: Self = f64::INFINITY;
    const ENDLESS: Self = f64::NEG_INFINITY;

    #[inline]
    fn of(cost: i64) -> Self {
        cost as f64
    }

    // `NONE + ENDLESS` is NaN, which is less than nothing.
    #[inline]
    fn or_via(self, near: Self, far: Self) -> Self {
        if near + far < self {
            near + far
        } else {
            self
        }
    }
}

impl Sum for i128 {
    const NONE: Self = UNREACHABLE;
    const ENDLESS: Self = UNBOUNDED;

    #[inline]
    fn of(cost: i64) -> Self {
        cost.into()
    }

    #[inline]
    fn or_via(self, near: Self, far: Self) -> Self {
        match (near, far) {
            (UNREACHABLE, _) | (_, UNREACHABLE) => self,
            (UNBOUNDED, _) | (_, UNBOUNDED) => UNBOUNDED,
            _ => self.min(near + far),
        }
    }
}
