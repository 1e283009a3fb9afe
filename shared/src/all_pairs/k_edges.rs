//! The shortest walks of exactly k edges, or of at most k, by powers of the (min, +) matrix.
//!
//! Pick it for a huge k on up to about 200 vertices. For a small k, put the count into the state.
//!
//! Needs k up to 2^62. Costs may be negative. Whole lengths come as `i128`, so none wraps.
//!
//! O(V^3 log k) time and O(V^2) memory. Where k times the spread of the costs reaches 2^61, and a
//! length is that large or missing, it starts again in `i128`, which is far slower.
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

/// For each start a row, with the length to each vertex.
pub type Lengths<S> = Vec<Vec<Option<<S as Power>::Length>>>;

pub fn exactly_k_edges<C: Cost>(
    graph: &Graph<C>,
    starts: impl IntoIterator<Item = usize>,
    k: u64,
) -> Lengths<C::Sum>
where
    C::Sum: Power,
{
    Power::power(steps(graph, None), starts.into_iter().collect(), k)
}

pub fn at_most_k_edges<C: Cost>(
    graph: &Graph<C>,
    starts: impl IntoIterator<Item = usize>,
    k: u64,
) -> Lengths<C::Sum>
where
    C::Sum: Power,
{
    Power::power(steps(graph, Some(Sum::ZERO)), starts.into_iter().collect(), k)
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
pub trait Power: Sized {
    type Length;
    fn power(steps: Vec<Vec<Option<Self>>>, starts: Vec<usize>, k: u64) -> Lengths<Self>;
}

impl Power for f64 {
    type Length = f64;

    fn power(steps: Vec<Vec<Option<f64>>>, starts: Vec<usize>, k: u64) -> Lengths<f64> {
        power(&steps, &starts, k, product, |cost| cost, |sum| sum)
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
        let lengths = power(&steps, &starts, k, narrowed_product, capped, length);
        // A sum that grows too large looks like no way.
        if (most - least) * i128::from(k) >= none && lengths.iter().flatten().any(Option::is_none) {
            return power(&steps, &starts, k, product, above, |sum| sum + base);
        }
        lengths
    }
}

fn power<S: Copy, T: Entry, L>(
    steps: &[Vec<Option<S>>],
    starts: &[usize],
    mut k: u64,
    product: impl Fn(&[Vec<T>], &[Vec<T>]) -> Vec<Vec<T>>,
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

// Long walks go round the same cheapest cycle, so their lengths lie close together however large
// they are. Twice as many such differences fit a vector.
fn narrowed_product(left: &[Vec<u64>], right: &[Vec<u64>]) -> Vec<Vec<u64>> {
    let narrow = |rows: &[Vec<u64>]| {
        // No way is the largest entry, and its remainder is 0.
        let spread = |(least, most): (u64, u64), &sum: &u64| {
            (least.min(sum), most.max(sum % <u64 as Entry>::NONE))
        };
        let (least, most) = rows.iter().flatten().fold((u64::MAX, 0), spread);
        (most.checked_sub(least)? < 1 << 30)
            .then(|| (converted(rows, |s| (s - least) as u32), least))
    };
    match narrow(left).and_then(|left| Some((left, narrow(right)?))) {
        None => product(left, right),
        Some(((left, left_least), (right, right_least))) => {
            let widened = |sum| (u64::from(sum) + left_least + right_least).min(Entry::NONE);
            converted(&product(&left, &right), widened)
        }
    }
}

fn converted<A: Entry, B: Entry>(rows: &[Vec<A>], convert: impl Fn(A) -> B) -> Vec<Vec<B>> {
    let entry = |&sum: &A| if sum == A::NONE { B::NONE } else { convert(sum) };
    rows.iter().map(|row| row.iter().map(entry).collect()).collect()
}
