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

use super::bit_members::members;
use super::cost::{Cost, Sum};
use super::graph::Graph;
use super::shortest_paths::shortest_paths;
use super::tour_order::{cheapest_order, LegsInto, LANES};
use std::borrow::Borrow;

/// The most keys that a tour takes, not counting its start and its end.
pub const MOST_KEYS: usize = 22;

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
    let apart = if C::IS_STEP { steps_apart(graph, &stops) } else { costs_apart(graph, &stops) };
    let place = |vertex| stops.iter().position(|&stop| stop == vertex);
    tour_by(&keys, start, end, |from, to| apart[place(from)?][place(to)?])
}

/// The cheapest order of `keys`, where `distance(from, to)` gives the cost of one leg, or `None` if
/// that leg is impossible. It is `None` if every order has such a leg. Panics past `MOST_KEYS` and
/// at a NaN. Where a leg is negative, it also panics if the sum of 24 copies of some leg would
/// leave its type, as a tour has up to about that many legs.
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
    distance: impl FnMut(usize, usize) -> Option<C>,
) -> Option<Tour<C::Sum>> {
    let keys = other_keys(keys, start, end);
    let legs_into = leg_matrix(&keys, start, end, distance);
    let places = cheapest_order(&legs_into);
    let length = tour_length(&legs_into, &places)?;
    let visited = places.iter().map(|&place| keys[place]);
    let mut order: Vec<usize> = start.into_iter().chain(visited).chain(end).collect();
    order.dedup();
    Some(Tour { length, order })
}

/// The legs between the keys and one more place, the depot. That stands for the start where a leg
/// leaves it, and for the end where a leg enters it. A leg costs 0 if that start or end is free.
fn leg_matrix<C: Cost>(
    keys: &[usize],
    start: Option<usize>,
    end: Option<usize>,
    mut distance: impl FnMut(usize, usize) -> Option<C>,
) -> Vec<LegsInto<C::Sum>> {
    let depot = keys.len();
    let mut legs_into = vec![[C::Sum::ZERO; LANES]; depot + 1];
    for from in 0..=depot {
        for (to, legs) in legs_into.iter_mut().enumerate() {
            let leaves = if from == depot { start } else { Some(keys[from]) };
            let enters = if to == depot { end } else { Some(keys[to]) };
            if let (Some(leaves), Some(enters)) = (leaves, enters) {
                if leaves != enters {
                    legs[from] = distance(leaves, enters).map_or(Sum::NONE, C::as_sum);
                }
            }
        }
    }
    legs_into
}

/// The sum of the legs from the depot through the `places` and back, unless a leg is missing.
fn tour_length<D: Sum>(legs_into: &[LegsInto<D>], places: &[usize]) -> Option<D> {
    let depot = legs_into.len() - 1;
    let mut length = D::ZERO;
    // From the last leg to the first, so that floats round as they did in the search.
    let mut to = depot;
    for &from in places.iter().rev().chain([&depot]) {
        let leg = legs_into[to][from].found()?;
        length = length.plus(leg).found()?;
        to = from;
    }
    Some(length)
}

impl<D> Tour<D> {
    /// Every vertex of the walk. Needs the graph that `tour` was given, and searches it again from
    /// each key.
    pub fn path<C: Cost>(&self, graph: &Graph<C>) -> Vec<usize> {
        let mut path: Vec<_> = self.order.iter().copied().take(1).collect();
        for edge in self.path_edges(graph) {
            // An undirected edge may be taken against the order of its ends.
            let (from, to, _) = graph.edge(edge);
            path.push(if path.last() == Some(&from) { to } else { from });
        }
        path
    }

    /// The numbers of the edges along `path`. It takes the same searches.
    pub fn path_edges<C: Cost>(&self, graph: &Graph<C>) -> Vec<usize> {
        let mut edges = Vec::new();
        for leg in self.order.windows(2) {
            let tree = shortest_paths(graph, [leg[0]]);
            edges.extend(tree.path_edges(leg[1]).expect("no way in this graph"));
        }
        edges
    }
}

/// Each key once, without the start and the end.
#[track_caller]
fn other_keys(
    keys: impl IntoIterator<Item = impl Borrow<usize>>,
    start: Option<usize>,
    end: Option<usize>,
) -> Vec<usize> {
    let mut others = Vec::new();
    for key in keys {
        let key = *key.borrow();
        if start != Some(key) && end != Some(key) && !others.contains(&key) {
            others.push(key);
            assert!(others.len() <= MOST_KEYS, "a tour takes at most {} keys", MOST_KEYS);
        }
    }
    others
}

/// The distance from each stop to each, by a Dijkstra from each.
fn costs_apart<C: Cost>(graph: &Graph<C>, stops: &[usize]) -> Vec<Vec<Option<C::Sum>>> {
    let mut apart = Vec::new();
    for from in stops {
        let tree = shortest_paths(graph, [from]);
        apart.push(stops.iter().map(|&to| tree.distance(to)).collect());
    }
    apart
}

/// The searches that have come to a vertex, with a bit for each.
#[derive(Clone, Copy, Default)]
struct Searches {
    arrived: u32,
    /// Those that have also gone on from it.
    gone_on: u32,
}

impl Searches {
    /// Those that have arrived, and have not gone on yet.
    fn newcomers(self) -> u32 {
        self.arrived ^ self.gone_on
    }
}

/// As `costs_apart` where each edge counts 1, by a BFS from all the stops at once.
fn steps_apart<C: Cost>(graph: &Graph<C>, stops: &[usize]) -> Vec<Vec<Option<C::Sum>>> {
    let mut apart = vec![vec![None; stops.len()]; stops.len()];
    let mut floods = Floods::new(graph.vertex_count(), stops);
    let mut steps = C::Sum::ZERO;
    while floods.queued_count > 0 {
        for (to, &stop) in stops.iter().enumerate() {
            for from in members(floods.searches[stop].newcomers() as usize) {
                apart[from][to] = Some(steps);
            }
        }
        floods.take_layer();
        floods.spread(graph);
        steps = steps.plus(C::default().as_sum());
    }
    apart
}

/// Several BFS that advance together. Those that reach a vertex in the same step share the pass over
/// its edges.
struct Floods {
    searches: Vec<Searches>,
    /// Its first `queued_count` entries are the vertices that have newcomers.
    queued: Vec<u32>,
    queued_count: usize,
    /// The vertices to go on from, each with the searches that do so.
    layer: Vec<(u32, u32)>,
}

impl Floods {
    fn new(vertex_count: usize, stops: &[usize]) -> Self {
        let mut searches = vec![Searches::default(); vertex_count];
        let mut queued = vec![0; vertex_count + stops.len()];
        for (place, &stop) in stops.iter().enumerate() {
            queued[place] = stop as u32;
            searches[stop].arrived |= 1 << place;
        }
        Self { searches, queued, queued_count: stops.len(), layer: Vec::new() }
    }

    /// Empties the queue before any search moves, so that none takes two steps in one layer.
    fn take_layer(&mut self) {
        for &vertex in &self.queued[..self.queued_count] {
            let here = &mut self.searches[vertex as usize];
            here.gone_on = here.arrived;
            self.layer.push((vertex, here.arrived));
        }
        self.queued_count = 0;
    }

    /// Takes a step from each vertex of the layer.
    fn spread<C: Cost>(&mut self, graph: &Graph<C>) {
        for (from, going) in self.layer.drain(..) {
            for to in graph.neighbours(from as usize) {
                let there = &mut self.searches[to];
                let is_queued = there.newcomers() != 0;
                let brings_news = (going & !there.gone_on) != 0;
                there.arrived |= going;
                // The vertex is written either way, as a branch would often be guessed wrong.
                self.queued[self.queued_count] = to as u32;
                self.queued_count += usize::from(!is_queued & brings_news);
            }
        }
    }
}
