//! The cheapest walk that visits up to 22 key vertices, and the order of its visits (Held-Karp).
//!
//! Pick it to collect all the items, or for a travelling salesman. `tour` walks on a `Graph`, which
//! a grid makes in one line, and may pass any vertex again. `tour_by` takes the distances from a
//! closure, for a matrix or for points, and goes straight from each key to the next.
//!
//! Needs costs that are not negative in a graph, but `tour_by` takes negative legs too. `start` and
//! `end` are each a vertex, or `None` to leave them free. For a round trip, give the same vertex as
//! both, or any key if the problem names no start. Of equal tours on whole costs, it returns the
//! one that always goes on to the key given first.
//!
//! One search from each of k keys, then O(2^k k^2) time and 2^(k - 1) k entries of 8 bytes, which
//! is 84 MB for 20 keys.
//!
//! ```
//! use shared::{graph::Graph, tour::{tour, tour_by}};
//!
//! let graph = Graph::undirected(4, [(0, 1, 5_u32), (1, 2, 1), (1, 3, 2)]);
//! let best = tour(&graph, [3, 2], Some(0), None).unwrap();
//! assert_eq!(best.path(&graph), [0, 1, 2, 1, 3]);
//! assert_eq!((best.length, best.order), (9, vec![0, 2, 3]));
//!
//! let fares = [[0, 7, 1], [1, 0, 7], [7, 1, 0_u32]];
//! let round_trip = tour_by(0..3, Some(0), Some(0), |from, to| Some(fares[from][to])).unwrap();
//! assert_eq!((round_trip.length, round_trip.order), (3, vec![0, 2, 1, 0]));
//! ```

use super::cost::{Cost, Sum};
use super::graph::Graph;
use super::shortest_paths::shortest_paths;
use super::vectors::with_vectors;
use std::borrow::Borrow;

/// The most keys that a tour takes, not counting its start and its end.
pub const MOST_KEYS: usize = 22;
// The keys and the start, rounded up to whole vectors.
const LANES: usize = 24;

/// A cheapest tour.
#[derive(Clone, Debug, PartialEq)]
pub struct Tour<D> {
    /// The sum of the distances along `order`.
    pub length: D,
    /// The start if it is fixed, each other key once, and the end if it is fixed. A round trip that
    /// has no other key is its start alone.
    pub order: Vec<usize>,
}

/// The cheapest walk in `graph` that visits all of `keys`, or `None` if no walk does. Panics past
/// `MOST_KEYS`, and at a cost that is negative or NaN.
///
/// ```
/// use shared::{graph::Graph, grid::Grid, tour::tour};
///
/// let grid = &Grid::new(["S.o", ".#.", "o.."]);
/// let steps = grid.cells().flat_map(|cell| grid.neighbours4(cell).map(move |to| (cell, to)));
/// let (graph, start) = (Graph::directed(grid.size(), steps), grid.find(b'S').next());
/// assert_eq!(tour(&graph, grid.find(b'o'), start, start).unwrap().length, 8);
/// ```
#[track_caller]
pub fn tour<C: Cost>(
    graph: &Graph<C>,
    keys: impl IntoIterator<Item = impl Borrow<usize>>,
    start: Option<usize>,
    end: Option<usize>,
) -> Option<Tour<C::Sum>> {
    let keys = other_keys(keys, start, end);
    let stops: Vec<_> = keys.iter().copied().chain(start).chain(end).collect();
    let distances_from = |from: &usize| {
        let tree = shortest_paths(graph, [from]);
        stops.iter().map(|&to| tree.distance(to)).collect()
    };
    let apart: Vec<Vec<_>> = match C::IS_STEP {
        true => steps_apart(graph, &stops),
        false => stops.iter().map(distances_from).collect(),
    };
    let place = |vertex| stops.iter().position(|&stop| stop == vertex);
    tour_by(&keys, start, end, |from, to| apart[place(from)?][place(to)?])
}

/// The cheapest order of `keys`, where `distance(from, to)` gives the cost of one leg, or `None` if
/// that leg is impossible. It is `None` if every order has such a leg. Panics past `MOST_KEYS` and
/// at a NaN. Where a leg is negative, it also panics if 24 times some leg leaves the type of the sum.
///
/// ```
/// use shared::{floyd_warshall::AllPairs, tour::tour_by};
///
/// // The cheapest walk through all vertices, over negative edges.
/// let pairs = AllPairs::directed(3, [(0, 1, 5), (1, 0, -3), (1, 2, -4), (2, 0, 100)]);
/// let best = tour_by(0..3, None, None, |from, to| pairs.distance(from, to).finite()).unwrap();
/// assert_eq!((best.length, best.order), (-2, vec![1, 0, 2]));
/// ```
#[track_caller]
pub fn tour_by<C: Cost>(
    keys: impl IntoIterator<Item = impl Borrow<usize>>,
    start: Option<usize>,
    end: Option<usize>,
    mut distance: impl FnMut(usize, usize) -> Option<C>,
) -> Option<Tour<C::Sum>> {
    let keys = other_keys(keys, start, end);
    // `into[to][from]`, where the place after the keys stands for both the start and the end.
    let (count, mut into) = (keys.len(), vec![[C::Sum::ZERO; LANES]; keys.len() + 1]);
    for (from, to) in (0..=count).flat_map(|from| (0..=count).map(move |to| (from, to))) {
        let ends = keys.get(from).copied().or(start).zip(keys.get(to).copied().or(end));
        if let Some((a, b)) = ends.filter(|(a, b)| a != b) {
            into[to][from] = distance(a, b).map_or(Sum::NONE, C::as_sum);
        }
    }
    let (zero, none) = (C::Sum::ZERO, C::Sum::NONE);
    let legs = || into.iter().flatten().copied().filter(|&leg| leg != none);
    let least = legs().fold(zero, |least, leg| if leg < least { leg } else { least });
    // Beside a negative leg, a sum that has stopped at the end of its type could come back.
    let is_safe =
        |leg| least == zero && leg >= zero || (0..LANES).fold(zero, |a, _| a.plus(leg)).fits();
    assert!(legs().all(is_safe), "a leg is NaN, or too large");
    // Small whole distances are twice as many to a vector, and their sums need no check. All orders
    // have as many legs, so the least leg may be taken off each.
    const FAR: u32 = u32::MAX / 2;
    let above = |leg: C::Sum| leg.key().wrapping_sub(least.key());
    let places = if legs().all(|leg| above(leg) < u64::from(FAR) / LANES as u64) {
        let narrow = |leg: C::Sum| if leg == none { FAR } else { above(leg) as u32 };
        let into: Vec<_> = into.iter().map(|legs| legs.map(narrow)).collect();
        best_order(&into, FAR, |a, b| a + b)
    } else if C::Sum::IS_WHOLE && least < zero {
        // Only here could a negative leg bring the sum with a missing one back into range.
        best_order(&into, none, |a, b| if a == none || b == none { none } else { a.plus(b) })
    } else {
        best_order(&into, none, Sum::plus)
    };
    let (from, to) = ([&[count], &places[..]].concat(), [&places[..], &[count]].concat());
    let add = |sum: C::Sum, (&a, &b): (&usize, &usize)| sum.plus(into[b][a].found()?).found();
    let length = from.iter().zip(&to).try_rfold(zero, add)?;
    let mut order: Vec<_> =
        start.into_iter().chain(places.iter().map(|&at| keys[at])).chain(end).collect();
    order.dedup();
    Some(Tour { length, order })
}

impl<D> Tour<D> {
    /// Every vertex of the walk. Needs the graph that `tour` was given, and searches it again from
    /// each key.
    pub fn path<C: Cost>(&self, graph: &Graph<C>) -> Vec<usize> {
        let mut path: Vec<_> = self.order.iter().copied().take(1).collect();
        for (from, to, _) in self.path_edges(graph).into_iter().map(|edge| graph.edge(edge)) {
            path.push(if path.last() == Some(&from) { to } else { from });
        }
        path
    }

    /// The numbers of the edges along `path`. It takes the same searches.
    pub fn path_edges<C: Cost>(&self, graph: &Graph<C>) -> Vec<usize> {
        let leg = |ends: &[usize]| shortest_paths(graph, &ends[..1]).path_edges(ends[1]);
        self.order.windows(2).flat_map(|ends| leg(ends).expect("no way in this graph")).collect()
    }
}

#[track_caller]
fn other_keys(
    keys: impl IntoIterator<Item = impl Borrow<usize>>,
    start: Option<usize>,
    end: Option<usize>,
) -> Vec<usize> {
    let mut others = vec![];
    for key in keys.into_iter().map(|key| *key.borrow()) {
        if ![start, end].contains(&Some(key)) && !others.contains(&key) {
            others.push(key);
            assert!(others.len() <= MOST_KEYS, "a tour takes at most {} keys", MOST_KEYS);
        }
    }
    others
}

// A BFS from all the stops at once, with a bit for each. Searches that reach a vertex in the same
// step share the pass over its edges.
fn steps_apart<C: Cost>(graph: &Graph<C>, stops: &[usize]) -> Vec<Vec<Option<C::Sum>>> {
    let mut apart = vec![vec![None; stops.len()]; stops.len()];
    // For each vertex, the searches that have reached it, and those that have gone on from it.
    let mut marks = vec![(0_u32, 0_u32); graph.vertex_count()];
    let (mut next, mut layer) = (vec![0; marks.len() + stops.len()], vec![]);
    for (at, &stop) in stops.iter().enumerate() {
        (next[at], marks[stop].0) = (stop as u32, marks[stop].0 | 1 << at);
    }
    let (mut steps, mut count) = (0, stops.len());
    while count > 0 {
        for (to, &stop) in stops.iter().enumerate() {
            let arrived = members((marks[stop].0 ^ marks[stop].1) as usize);
            arrived.for_each(|from| apart[from][to] = Some(Sum::from_key(steps)));
        }
        layer.extend(next[..std::mem::take(&mut count)].iter().map(|&vertex| {
            let (reached, done) = &mut marks[vertex as usize];
            *done = *reached;
            (vertex, *reached)
        }));
        for (from, searches) in layer.drain(..) {
            for to in graph.neighbours(from as usize) {
                // No branch here, as the processor could not predict it.
                let (reached, done) = marks[to];
                (next[count], marks[to].0) = (to as u32, reached | searches);
                count += usize::from((reached == done) & (searches & !done != 0));
            }
        }
        steps += 1;
    }
    apart
}

// The places of the keys, in the order of the visits. It has a gap only if every order has one.
fn best_order<T: Copy + PartialOrd>(
    into: &[[T; LANES]],
    none: T,
    plus: impl Fn(T, T) -> T,
) -> Vec<usize> {
    let (count, all) = (into.len() - 1, (1 << (into.len() - 1)) - 1);
    // From a key, through a set of the others, to the end. The key's own bit is cut out of the set.
    let mut rest = vec![none; count << count >> 1];
    let at = |key: usize, set: usize| {
        key << (count - 1) | set >> (key + 1) << key | set & ((1 << key) - 1)
    };
    with_vectors(
        #[inline(always)]
        || {
            for set in 0..all {
                let mut row = if set == 0 { into[count] } else { [none; LANES] };
                for next in members(set) {
                    let after = rest[at(next, set)];
                    for (best, &leg) in row.iter_mut().zip(&into[next]) {
                        *best = if plus(leg, after) < *best { plus(leg, after) } else { *best };
                    }
                }
                members(all ^ set).for_each(|key| rest[at(key, set)] = row[key]);
            }
        },
    );
    let (mut order, mut from, mut set) = (vec![], count, all);
    while set != 0 {
        let by_way_of = |next: usize| plus(into[next][from], rest[at(next, set)]);
        let first = set.trailing_zeros() as usize;
        from = members(set).fold(first, |a, b| if by_way_of(b) < by_way_of(a) { b } else { a });
        order.push(from);
        set ^= 1 << from;
    }
    order
}

#[inline(always)]
fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}
