//! The shortest walks of exactly k edges, or of at most k, by powers of the (min, +) matrix.
//!
//! Pick it for a huge k on up to about 200 vertices. For a small k, put the count into the state.
//!
//! Needs k up to 2^62 on whole costs, whose lengths come as `i128` so that none wraps. Costs may be
//! negative, and may be floats.
//!
//! O(V^3 log k) time and O(V^2) memory. It adds in 64 bits while it can.
//! It starts again in `i128` only if k times the spread of the costs reaches 2^61, and some length
//! is that large or missing.
//!
//! ```
//! use shared::{graph::Graph, k_edges::{at_most_k_edges, exactly_k_edges}};
//!
//! let graph = Graph::directed(2, [(0, 1, 5_i64), (1, 0, -2)]);
//! assert_eq!(exactly_k_edges(&graph, [0], 3), [[None, Some(8)]]);
//! assert_eq!(at_most_k_edges(&graph, 0..2, 3), [[Some(0), Some(5)], [Some(-2), Some(0)]]);
//! ```

use super::cost::{Cost, Sum, Whole};
use super::graph::Graph;
use super::min_plus::{lower, Entry};
use std::array::from_fn;
use std::borrow::Borrow;

/// For each start a row, with the length of the shortest walk to each vertex, or `None` if there is
/// no walk. A length is an `i128` on whole costs, and an `f64` on floats.
pub type Lengths<S> = Vec<Vec<Option<<S as Power>::Length>>>;

/// The shortest walks of exactly `k` edges from each of the starts. Panics at a cost of NaN, and on
/// whole costs at a `k` past 2^62.
pub fn exactly_k_edges<C: Cost>(
    graph: &Graph<C>,
    starts: impl IntoIterator<Item = impl Borrow<usize>>,
    k: u64,
) -> Lengths<C::Sum>
where
    C::Sum: Power,
{
    let starts: Vec<usize> = starts.into_iter().map(|start| *start.borrow()).collect();
    Power::power(&single_steps(graph, None), &starts, k)
}

/// As `exactly_k_edges`, for walks of at most `k` edges.
pub fn at_most_k_edges<C: Cost>(
    graph: &Graph<C>,
    starts: impl IntoIterator<Item = impl Borrow<usize>>,
    k: u64,
) -> Lengths<C::Sum>
where
    C::Sum: Power,
{
    let starts: Vec<usize> = starts.into_iter().map(|start| *start.borrow()).collect();
    // A shorter walk fills up its k steps by staying where it is.
    Power::power(&single_steps(graph, Some(Sum::ZERO)), &starts, k)
}

/// The matrix of the cheapest edges, in which a step may also stay put at the cost `to_stay`.
fn single_steps<C: Cost>(graph: &Graph<C>, to_stay: Option<C::Sum>) -> Vec<Vec<Option<C::Sum>>> {
    let size = graph.vertex_count();
    let mut steps = vec![vec![None; size]; size];
    for (from, row) in steps.iter_mut().enumerate() {
        row[from] = to_stay;
        for (to, cost) in graph.labelled(from) {
            let cost = cost.as_sum();
            assert!(cost.partial_cmp(&cost).is_some(), "a cost is NaN");
            if row[to].map_or(true, |cheapest| cost <= cheapest) {
                row[to] = Some(cost);
            }
        }
    }
    steps
}

/// Picks the type of a matrix's entries for each type of sums.
#[doc(hidden)]
pub trait Power: Sized {
    /// The type of a walk's length.
    type Length;
    /// The rows `starts` of the k-th power of `steps`.
    fn power(steps: &[Vec<Option<Self>>], starts: &[usize], k: u64) -> Lengths<Self>;
}

impl Power for f64 {
    type Length = f64;

    fn power(steps: &[Vec<Option<f64>>], starts: &[usize], k: u64) -> Lengths<f64> {
        power_by(steps, starts, k, |cost| cost, |sum| sum)
    }
}

impl<S: Whole> Power for S {
    type Length = i128;

    fn power(steps: &[Vec<Option<S>>], starts: &[usize], k: u64) -> Lengths<S> {
        assert!(k <= 1 << 62, "k is past the limit of 2^62");
        let costs = || steps.iter().flatten().flatten().map(|cost| cost.wide());
        let least = costs().min().unwrap_or(0);
        let most = costs().max().unwrap_or(0);
        // Every walk has k steps, so taking the least cost off each step keeps the order of the
        // walks, and leaves no step negative.
        let lowered = |cost: S| cost.wide() - least;
        let restored = |sum: i128| sum + least * i128::from(k);

        let none = i128::from(<u64 as Entry>::NONE);
        let narrow = |cost| lowered(cost).min(none) as u64;
        let lengths = power_by(steps, starts, k, narrow, |sum| restored(sum.into()));
        // In 64 bits, a sum that grows too large looks like no way.
        let may_be_too_large = (most - least) * i128::from(k) >= none;
        if may_be_too_large && lengths.iter().flatten().any(Option::is_none) {
            return power_by(steps, starts, k, lowered, restored);
        }
        lengths
    }
}

/// Raises `steps` to the power `k` by squaring. It turns each cost into an `entry` first, and each
/// sum into a `length` afterwards.
fn power_by<S: Copy, T: Entry, L>(
    steps: &[Vec<Option<S>>],
    starts: &[usize],
    mut k: u64,
    entry: impl Fn(S) -> T,
    length: impl Fn(T) -> L,
) -> Vec<Vec<Option<L>>> {
    let mut square = map_matrix(steps, |cost| cost.map_or(T::NONE, &entry));
    let mut rows = vec![vec![T::NONE; steps.len()]; starts.len()];
    for (row, &start) in rows.iter_mut().zip(starts) {
        row[start] = T::default();
    }
    while k > 0 {
        if k % 2 == 1 {
            rows = product(&rows, &square);
        }
        k /= 2;
        if k > 0 {
            square = product(&square, &square);
        }
    }
    map_matrix(&rows, |sum| if sum == T::NONE { None } else { Some(length(sum)) })
}

fn map_matrix<A: Copy, B>(matrix: &[Vec<A>], change: impl Fn(A) -> B) -> Vec<Vec<B>> {
    matrix.iter().map(|row| row.iter().map(|&entry| change(entry)).collect()).collect()
}

/// The (min, +) product of two matrices.
fn product<T: Entry>(left: &[Vec<T>], right: &[Vec<T>]) -> Vec<Vec<T>> {
    const WAYS: usize = 8;
    let mut rows = vec![vec![T::NONE; right.len()]; left.len()];
    for first in (0..right.len()).step_by(WAYS) {
        // The last batch repeats its last way, which does no harm.
        let ways: [usize; WAYS] = from_fn(|at| (first + at).min(right.len() - 1));
        let far = ways.map(|way| &right[way][..]);
        for (row, near) in rows.iter_mut().zip(left) {
            lower(row, ways.map(|way| near[way]), far);
        }
    }
    rows
}
