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
    Power::power(steps(graph, None), starts.into_iter().map(|v| *v.borrow()).collect(), k)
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
    let starts = starts.into_iter().map(|v| *v.borrow()).collect();
    Power::power(steps(graph, Some(Sum::ZERO)), starts, k)
}

fn steps<C: Cost>(graph: &Graph<C>, to_stay: Option<C::Sum>) -> Vec<Vec<Option<C::Sum>>> {
    let row = |from| {
        let mut row = vec![None; graph.vertex_count()];
        row[from] = to_stay;
        for (to, cost) in graph.labelled(from).map(|(to, cost)| (to, cost.as_sum())) {
            assert!(cost.partial_cmp(&cost).is_some(), "a cost is NaN");
            row[to] = row[to].filter(|&other| other < cost).or(Some(cost));
        }
        row
    };
    (0..graph.vertex_count()).map(row).collect()
}

/// Picks the entries that hold a kind of sums.
#[doc(hidden)]
pub trait Power: Sized {
    type Length;
    fn power(steps: Vec<Vec<Option<Self>>>, starts: Vec<usize>, k: u64) -> Lengths<Self>;
}

impl Power for f64 {
    type Length = f64;

    fn power(steps: Vec<Vec<Option<f64>>>, starts: Vec<usize>, k: u64) -> Lengths<f64> {
        power(&steps, &starts, k, |cost| cost, |sum| sum)
    }
}

impl<S: Whole> Power for S {
    type Length = i128;

    // Each walk has k steps, so all may be made cheaper by the cheapest, and none is negative then.
    fn power(steps: Vec<Vec<Option<S>>>, starts: Vec<usize>, k: u64) -> Lengths<S> {
        assert!(k <= 1 << 62, "k is past the limit of 2^62");
        let costs = || steps.iter().flatten().flatten().map(|cost| cost.wide());
        let (least, most) = (costs().min().unwrap_or(0), costs().max().unwrap_or(0));
        let (above, base) = (|cost: S| cost.wide() - least, least * i128::from(k));
        let none = i128::from(<u64 as Entry>::NONE);
        let (capped, length) = (|cost| above(cost).min(none) as u64, |sum| i128::from(sum) + base);
        let lengths = power(&steps, &starts, k, capped, length);
        // A sum that grows too large looks like no way.
        if (most - least) * i128::from(k) >= none && lengths.iter().flatten().any(Option::is_none) {
            return power(&steps, &starts, k, above, |sum| sum + base);
        }
        lengths
    }
}

fn power<S: Copy, T: Entry, L>(
    steps: &[Vec<Option<S>>],
    starts: &[usize],
    mut k: u64,
    entry: impl Fn(S) -> T,
    length: impl Fn(T) -> L,
) -> Vec<Vec<Option<L>>> {
    let entries = |row: &Vec<Option<S>>| row.iter().map(|c| c.map_or(T::NONE, &entry)).collect();
    let mut square: Vec<Vec<T>> = steps.iter().map(entries).collect();
    let mut rows = vec![vec![T::NONE; steps.len()]; starts.len()];
    rows.iter_mut().zip(starts).for_each(|(row, &start)| row[start] = T::default());
    while k > 0 {
        if k % 2 == 1 {
            rows = product(&rows, &square);
        }
        k /= 2;
        if k > 0 {
            square = product(&square, &square);
        }
    }
    let lengths = |row: Vec<T>| row.iter().map(|&t| (t != T::NONE).then(|| length(t))).collect();
    rows.into_iter().map(lengths).collect()
}

fn product<T: Entry>(left: &[Vec<T>], right: &[Vec<T>]) -> Vec<Vec<T>> {
    const WAYS: usize = 8;
    let mut rows = vec![vec![T::NONE; right.len()]; left.len()];
    for first in (0..right.len()).step_by(WAYS) {
        let ways: [usize; WAYS] = from_fn(|at| (first + at).min(right.len() - 1));
        let far = ways.map(|way| &right[way][..]);
        rows.iter_mut().zip(left).for_each(|(row, near)| lower(row, ways.map(|w| near[w]), far));
    }
    rows
}
