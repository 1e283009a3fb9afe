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

pub use super::distance::Distance;
use super::distance::{UNBOUNDED, UNREACHABLE};
use std::array::from_fn;

/// Each pass over the matrix serves this many, which saves most of its loads and stores.
const PIVOTS: usize = 4;

pub struct AllPairs {
    edges: Edges,
    sums: Sums,
}

enum Sums {
    Floats(Matrix<f64>),
    Integers(Matrix<i128>),
}

impl AllPairs {
    /// Takes `(from, to, cost)` edges.
    pub fn directed(size: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Self {
        Self::solve(Edges::new(&vec![size; size], edges))
    }

    pub fn undirected(size: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Self {
        Self::solve(Edges::new(&(1..=size).collect::<Vec<_>>(), edges))
    }

    #[inline]
    pub fn distance(&self, from: usize, to: usize) -> Distance {
        Distance::of_sum(self.sum(from, to))
    }

    /// The vertices of a shortest path, both ends included, where the distance is finite.
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.distance(from, to).finite()?;
        let (mut path, mut is_seen) = (vec![from], vec![false; self.edges.costs.0.len()]);
        // Depth first along the edges that lose nothing. Only a cycle of cost 0 makes it turn back.
        while let Some(&last) = path.last().filter(|&&last| last != to) {
            is_seen[last] = true;
            let loses_nothing = |&next: &usize| {
                let left = self.edges.cost(last, next).map(|c| self.sum(last, to) - i128::from(c));
                !is_seen[next] && left == Some(self.sum(next, to))
            };
            match (0..is_seen.len()).find(loses_nothing) {
                Some(next) => path.push(next),
                None => drop(path.pop()),
            }
        }
        Some(path)
    }

    fn solve(edges: Edges) -> Self {
        let sums = match edges.largest.saturating_mul(edges.costs.0.len() as u64) < 1 << 52 {
            true => Sums::Floats(closure(&edges)),
            false => Sums::Integers(closure(&edges)),
        };
        Self { edges, sums }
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

// Two matrices in place of one of options, so that entering an edge takes no branch.
struct Edges {
    costs: Matrix<i64>,
    exists: Matrix<bool>,
    largest: u64,
}

impl Edges {
    fn new(widths: &[usize], edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Self {
        let mut costs = Matrix(widths.iter().map(|&width| vec![i64::MAX; width]).collect());
        let mut exists = Matrix(widths.iter().map(|&width| vec![false; width]).collect());
        let mut largest = 0;
        (0..widths.len()).map(|v| (v, v, 0)).chain(edges).for_each(|(from, to, cost)| {
            assert!(from.max(to) < widths.len(), "an edge leaves the graph");
            let (row, column) = costs.place(from, to);
            costs.0[row][column] = costs.0[row][column].min(cost);
            exists.0[row][column] = true;
            largest = largest.max(cost.unsigned_abs());
        });
        Self { costs, exists, largest }
    }

    #[inline]
    fn cost(&self, from: usize, to: usize) -> Option<i64> {
        self.exists.get(from, to).then(|| self.costs.get(from, to))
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

fn closure<T: Sum>(Edges { costs, exists, .. }: &Edges) -> Matrix<T> {
    let sum = |(&cost, &exists)| [T::NONE, T::of(cost)][usize::from(exists)];
    let rows =
        costs.0.iter().zip(&exists.0).map(|rows| rows.0.iter().zip(rows.1).map(sum).collect());
    let (mut sums, size) = (Matrix(rows.collect()), costs.0.len());
    // With the busiest vertices last, more rows can be skipped for longer.
    let mut order: Vec<usize> = (0..size).collect();
    order.sort_by_cached_key(|&v| (0..size).filter(|&from| exists.get(from, v)).count());
    for chunk in order.chunks(PIVOTS) {
        let pivots: [usize; PIVOTS] = from_fn(|at| chunk[at % chunk.len()]);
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
            let near: [T; PIVOTS] = from_fn(|at| sums.get(from, pivots[at]));
            if near != [T::NONE; PIVOTS] {
                relax_fastest(&mut sums.0[from], near, &onward);
            }
        }
    }
    sums
}

#[inline]
#[allow(unsafe_code)]
fn relax_fastest<T: Sum>(row: &mut [T], near: [T; PIVOTS], onward: &[Vec<T>; PIVOTS]) {
    #[cfg(target_arch = "x86_64")]
    if std::is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn wide<T: Sum>(row: &mut [T], near: [T; PIVOTS], onward: &[Vec<T>; PIVOTS]) {
            relax(row, near, onward);
        }
        // SAFETY: the processor has just said that it has these instructions.
        return unsafe { wide(row, near, onward) };
    }
    relax(row, near, onward);
}

#[inline(always)]
fn relax<T: Sum>(row: &mut [T], near: [T; PIVOTS], onward: &[Vec<T>; PIVOTS]) {
    let far: [&[T]; PIVOTS] = from_fn(|at| &onward[at][..row.len()]);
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
