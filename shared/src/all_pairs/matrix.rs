//! A matrix of edges that becomes one of distances: the method of Floyd and Warshall itself.
//!
//! It takes O(V^3) to close and O(V^2) to add an edge, and half of each if undirected. Each pass
//! over the matrix serves eight pivots. A pass skips the rows that can't gain, which on a sparse
//! graph are many.
//!
//! ```
//! use shared::matrix::Matrix;
//!
//! let mut matrix = Matrix::filled(3, false, f64::INFINITY);
//! *matrix.entry(0, 1) = 2.0;
//! matrix.close();
//! matrix.add_edge(2, 1, 3.0);
//! assert_eq!(matrix.get(0, 2), 5.0);
//! ```

use super::cost::lower_to;
use super::distance::Total;
use super::min_plus::{lower, Entry};
use std::array::from_fn;

const PIVOTS: usize = 8;

/// An entry for each pair of vertices.
pub struct Matrix<T> {
    /// An undirected graph's rows end at the diagonal.
    pub(super) rows: Vec<Vec<T>>,
    pub(super) is_directed: bool,
}

impl<T: Copy> Matrix<T> {
    /// A matrix for `size` vertices, with `value` in each entry.
    pub fn filled(size: usize, is_directed: bool, value: T) -> Self {
        let row = |from: usize| vec![value; if is_directed { size } else { from + 1 }];
        Self { rows: (0..size).map(row).collect(), is_directed }
    }

    /// The entry of a pair.
    pub fn get(&self, from: usize, to: usize) -> T {
        let (row, column) = self.place(from, to);
        self.rows[row][column]
    }

    /// The entry of a pair, to change it.
    pub fn entry(&mut self, from: usize, to: usize) -> &mut T {
        let (row, column) = self.place(from, to);
        &mut self.rows[row][column]
    }

    fn place(&self, from: usize, to: usize) -> (usize, usize) {
        if self.is_directed {
            (from, to)
        } else {
            (from.max(to), from.min(to))
        }
    }

    /// The distances that these edges give, with each cost turned into an `entry`.
    pub fn closed<S: Entry + Total>(&self, entry: impl Fn(T) -> S) -> Matrix<S> {
        let rows = self.rows.iter().map(|row| row.iter().map(|&cost| entry(cost)).collect());
        let mut sums = Matrix { rows: rows.collect(), is_directed: self.is_directed };
        sums.close();
        sums
    }

    /// A copy of the entries from one vertex to all, also past the diagonal.
    fn row(&self, from: usize) -> Vec<T> {
        let stored = &self.rows[from];
        let mirrored = self.rows[stored.len()..].iter().map(|row| row[from]);
        stored.iter().copied().chain(mirrored).collect()
    }
}

impl<T: Entry + Total> Matrix<T> {
    /// Turns edges into distances.
    pub fn close(&mut self) {
        let size = self.rows.len();
        for v in 0..size {
            lower_to(&mut self.rows[v][v], T::default());
        }
        // With the busiest vertices last, more rows can be skipped for longer.
        let mut order: Vec<usize> = (0..size).collect();
        order.sort_by_cached_key(|&v| (0..size).filter(|&a| self.get(a, v) != T::NONE).count());
        for chunk in order.chunks(PIVOTS) {
            // The last chunk repeats its pivots, which does no harm.
            let pivots: [usize; PIVOTS] = from_fn(|at| chunk[at % chunk.len()]);
            let onward = closed_over_pivots(pivots, pivots.map(|pivot| self.row(pivot)));
            self.pass(pivots, &onward, |near| near != [T::NONE; PIVOTS]);
        }
    }

    /// Keeps a closed matrix closed. Returns whether any distance has changed.
    pub fn add_edge(&mut self, from: usize, to: usize, cost: T) -> bool {
        if cost >= self.get(from, to) {
            return false;
        }
        let mut from_row = self.row(from);
        let mut to_row = self.row(to);
        from_row[to] = cost;
        if !self.is_directed {
            to_row[from] = cost;
        }
        let onward = closed_over_pivots([from, to], [from_row, to_row]);
        let (forwards, backwards) = (onward[0][to], onward[1][from]);
        // A vertex gains only if the edge brings it nearer to one of the edge's own ends.
        let gains = |[to_start, to_end]: [T; 2]| {
            to_end.or_via(to_start, forwards) < to_end
                || to_start.or_via(to_end, backwards) < to_start
        };
        self.pass([from, to], &onward, gains);
        true
    }

    /// Lowers each row by way of the pivots, whose own rows are `onward`. It skips a row unless
    /// `may_gain` holds for its entries at the pivots.
    fn pass<const N: usize>(
        &mut self,
        pivots: [usize; N],
        onward: &[Vec<T>; N],
        may_gain: impl Fn([T; N]) -> bool,
    ) {
        // The rows must go in rising order. If undirected, the entry for a later pivot is stored in
        // that pivot's row, and `may_gain` must see it before it is lowered.
        for from in 0..self.rows.len() {
            let near = from_fn(|at| self.get(from, pivots[at]));
            if may_gain(near) {
                lower(&mut self.rows[from], near, from_fn(|at| &onward[at][..]));
            }
        }
    }
}

/// The pivots' own rows, once a way may pass any of the pivots.
fn closed_over_pivots<T: Entry + Total, const N: usize>(
    pivots: [usize; N],
    mut rows: [Vec<T>; N],
) -> [Vec<T>; N] {
    for (at, &pivot) in pivots.iter().enumerate() {
        let mut pivot_row = rows[at].clone();
        if pivot_row[pivot] < T::default() {
            // The pivot lies on a negative cycle, so all that it reaches is unbounded.
            for sum in &mut pivot_row {
                *sum = sum.or_via(T::UNBOUNDED, *sum);
            }
        }
        for row in &mut rows {
            let near = row[pivot];
            lower(row, [near], [&pivot_row]);
        }
    }
    rows
}
