//! Bellman-Ford: distances from any source where edges may be negative, and a negative cycle.
//!
//! Pick it for negative costs where a closure gives the edges. To find a negative cycle anywhere,
//! give all vertices as sources. On listed edges, `signed_paths` is this in one call: it also takes
//! floats, and gives the numbers of the edges.
//!
//! Needs the vertices `0..size`, and costs in `i64`.
//!
//! O(V + E) time where there is no cycle, as it takes the strongly connected components in
//! topological order. A component takes O(V E) of its own vertices and edges at worst. Chains, rings
//! and grids are far from that, because a vertex whose ancestor has improved stops spreading its
//! outdated distance (Tarjan's subtree disassembly).
//!
//! ```
//! use shared::{bellman_ford::bellman_ford, distance::Distance::*, graph::Graph};
//!
//! let graph = Graph::directed(5, [(0, 1, -4), (1, 2, 1), (2, 3, 1), (3, 2, -2)]);
//! let paths = bellman_ford(5, [0], |&v| graph.labelled(v));
//! assert_eq!([1, 3, 4].map(|v| paths.distance_to(&v)), [Finite(-4), Unbounded, Unreachable]);
//! assert_eq!(paths.path_to(&1), Some(vec![0, 1]));
//! assert_eq!(paths.negative_cycle(), Some(vec![2, 3, 2]));
//! ```

use super::components::{components, Components};
pub use super::distance::Distance;
use super::distance::Total;
use super::tree_ring::{Link, Ring};
use std::collections::VecDeque;

/// A random graph has no shortest path of this many edges.
const DEEP: u32 = 100;

// A search starts with the pass that costs least for each vertex, and starts again where that fails.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    // A queue alone. It finds no cycle, and is quadratic on deep trees.
    Plain,
    // With the subtree disassembly.
    Ringed,
    // The same, a component at a time. To find the components takes as long as an easy search.
    Ordered,
}

/// The result of `bellman_ford`. It answers as a `Search` does, but with a `Distance`.
pub struct BellmanFord<T = i128> {
    pub(super) sums: Vec<T>,
    pub(super) links: Vec<Link>,
    // Each vertex, with the number of the edge that leads to it.
    pub(super) cycle: Option<Vec<(usize, u32)>>,
}

/// The shortest paths from the nearest of the sources. `edges` gives the `(to, cost)` pairs out of
/// a vertex, and must give the same each time that it is asked.
pub fn bellman_ford<I: IntoIterator<Item = (usize, i64)>>(
    size: usize,
    sources: impl IntoIterator<Item = usize>,
    mut edges: impl FnMut(&usize) -> I,
) -> BellmanFord {
    let edges = |v: &usize| edges(v).into_iter().map(|(to, cost)| (to, i128::from(cost), 0));
    BellmanFord::search(size, sources, edges, 0)
}

impl BellmanFord {
    /// The length of a shortest path to `vertex`. Panics if that lies below `i64::MIN`.
    pub fn distance_to(&self, &vertex: &usize) -> Distance {
        Distance::of_sum(self.sums[vertex])
    }

    /// Whether a source has a way to `vertex`.
    pub fn has_reached(&self, vertex: &usize) -> bool {
        self.distance_to(vertex) != Distance::Unreachable
    }

    /// Each vertex that a source has a way to, with its distance, from vertex 0 up.
    pub fn reached(&self) -> impl Iterator<Item = (usize, Distance)> + '_ {
        let reached = (0..self.sums.len()).filter(move |vertex| self.has_reached(vertex));
        reached.map(move |vertex| (vertex, self.distance_to(&vertex)))
    }

    /// The path to `vertex` backwards, without allocating. Empty unless its distance is finite.
    pub fn back_from<'a>(&'a self, vertex: &usize) -> impl Iterator<Item = usize> + 'a {
        self.way_back(self.distance_to(vertex).finite().map(|_| *vertex))
    }

    /// The vertex before `vertex` on its path, where its distance is finite. A source has none,
    /// unless a path of negative length leads to it.
    pub fn parent(&self, vertex: &usize) -> Option<usize> {
        self.last_link(*vertex).map(|link| link.parent as usize)
    }

    /// The vertices from a source to `vertex`, both included, where its distance is finite.
    pub fn path_to(&self, vertex: &usize) -> Option<Vec<usize>> {
        self.finite_path(*vertex)
    }

    /// A negative cycle that a source reaches: its vertices in order, and the first again at the end.
    pub fn negative_cycle(&self) -> Option<Vec<usize>> {
        Some(self.cycle.as_ref()?.iter().map(|step| step.0).collect())
    }
}

impl<T: Total> BellmanFord<T> {
    // An edge is `(to, cost, number)`.
    pub(super) fn search<I: IntoIterator<Item = (usize, T, u32)>>(
        size: usize,
        sources: impl IntoIterator<Item = usize>,
        mut edges: impl FnMut(&usize) -> I,
        tolerance: T,
    ) -> Self {
        let sources: Vec<_> = sources.into_iter().collect();
        // Only the ring keeps a distance on floats the sum of its edges.
        let mut pass = if T::ROUNDS { Pass::Ringed } else { Pass::Plain };
        loop {
            match Self::spread(size, &sources, &mut edges, tolerance, pass) {
                Ok(paths) => return paths,
                Err(next) => pass = next,
            }
        }
    }

    fn spread<I: IntoIterator<Item = (usize, T, u32)>>(
        size: usize,
        sources: &[usize],
        mut edges: impl FnMut(&usize) -> I,
        tolerance: T,
        pass: Pass,
    ) -> Result<Self, Pass> {
        let firsts = sources.iter().map(|&source| source as u32);
        let Components { order, component } = match pass {
            Pass::Ordered => scanning_order(size, sources, &mut edges),
            _ => Components { order: firsts.collect(), component: vec![0; size] },
        };
        let (sums, links) = (vec![T::UNREACHABLE; size], vec![Link::default(); size]);
        let mut paths = Self { sums, links, cycle: None };
        let mut ring = (pass != Pass::Plain).then(|| Ring::new(size));
        for &source in sources {
            if let (Some(ring), 0) = (&mut ring, paths.links[source].depth) {
                ring.hang(source, size);
            }
            paths.sums[source] = T::default();
            paths.links[source] =
                Link { parent: source as u32, edge: 0, source: source as u32, depth: 1 };
        }
        // A vertex waits for its first turn in `order`, and for any later one in `again`.
        let (mut is_waiting, mut is_scanned) = (vec![false; size], vec![false; size]);
        order.iter().for_each(|&v| is_waiting[v as usize] = true);
        let (mut order, mut again) = (order.into_iter().peekable(), VecDeque::<u32>::new());
        // The edges tried, and the different ones among them.
        let (mut tried, mut seen) = (0, 0);
        loop {
            // A component is finished before the next one starts.
            let is_due = |&v: &u32| {
                again.front().map_or(true, |&w| component[w as usize] == component[v as usize])
            };
            let from = match order.next_if(is_due).or_else(|| again.pop_front()) {
                Some(from) => from as usize,
                None => return Ok(paths),
            };
            is_waiting[from] = false;
            let (sum, Link { parent, source, depth, .. }) = (paths.sums[from], paths.links[from]);
            // A parent that waits has improved, and is about to improve this vertex.
            if depth == 0 || sum == T::UNBOUNDED || ring.is_none() && is_waiting[parent as usize] {
                continue;
            } else if ring.is_none() && depth > DEEP {
                return Err(Pass::Ringed);
            } else if pass != Pass::Ordered && is_over_budget(size, seen, tried) {
                return Err(Pass::Ordered);
            }
            let is_first_scan = !std::mem::replace(&mut is_scanned[from], true);
            for (to, cost, edge) in edges(&from) {
                (tried, seen) = (tried + 1, seen + usize::from(is_first_scan));
                let (through, old) = (sum + cost, paths.sums[to]);
                // It was cut off for a gain of its parent, which rounding has eaten on the way.
                let is_orphan = |it: Link| (it.depth, it.parent, it.edge) == (0, from as u32, edge);
                let gains = through < old - tolerance;
                if !(gains || T::ROUNDS && old.is_finite() && is_orphan(paths.links[to])) {
                    continue;
                }
                if let Some(ring) = &mut ring {
                    ring.cut(to, &mut paths.links);
                    // So `to` has improved by a way through itself.
                    if paths.links[from].depth == 0 {
                        paths.close_cycle(from, (to, edge), &mut edges);
                        break;
                    }
                    ring.hang(to, from);
                }
                paths.sums[to] = through;
                paths.links[to] = Link { parent: from as u32, edge, source, depth: depth + 1 };
                if !std::mem::replace(&mut is_waiting[to], true) {
                    again.push_back(to as u32);
                }
            }
        }
    }

    pub(super) fn last_link(&self, vertex: usize) -> Option<Link> {
        Some(self.links[vertex]).filter(|link| self.sums[vertex].is_finite() && link.depth > 1)
    }

    pub(super) fn finite_path(&self, vertex: usize) -> Option<Vec<usize>> {
        let mut path: Vec<_> =
            self.way_back(self.sums[vertex].is_finite().then_some(vertex)).collect();
        path.reverse();
        Some(path).filter(|path| !path.is_empty())
    }

    fn way_back(&self, last: Option<usize>) -> impl Iterator<Item = usize> + '_ {
        let parent = move |&v: &usize| Some(self.links[v].parent as usize).filter(|&it| it != v);
        std::iter::successors(last, parent)
    }

    // Keeps the first cycle, and marks all that each cycle reaches.
    fn close_cycle<I>(
        &mut self,
        last: usize,
        first: (usize, u32),
        edges: &mut impl FnMut(&usize) -> I,
    ) where
        I: IntoIterator<Item = (usize, T, u32)>,
    {
        if self.cycle.is_none() {
            let between = self.way_back(Some(last)).take_while(|&v| v != first.0);
            let mut steps = vec![first];
            steps.extend(between.map(|v| (v, self.links[v].edge)).chain([first]));
            steps.reverse();
            self.cycle = Some(steps);
        }
        let mut reached = vec![first.0];
        while let Some(vertex) = reached.pop() {
            if std::mem::replace(&mut self.sums[vertex], T::UNBOUNDED) != T::UNBOUNDED {
                let onward = edges(&vertex).into_iter().filter(|edge| edge.1 != T::UNREACHABLE);
                reached.extend(onward.map(|edge| edge.0));
            }
        }
    }
}

// A random graph tries each edge fewer times than one plus the logarithm of its degree.
fn is_over_budget(size: usize, seen: usize, tried: usize) -> bool {
    tried >= 2 * seen.max(size) && seen.checked_shr((tried / seen.max(size)) as u32) < Some(size)
}

// The components in topological order, so that a graph with no cycle takes one pass. Within each,
// the edges that cost 0 or less point forwards, which they can unless a cycle is free or gains.
fn scanning_order<T: Total, I: IntoIterator<Item = (usize, T, u32)>>(
    size: usize,
    sources: &[usize],
    mut edges: impl FnMut(&usize) -> I,
) -> Components {
    let heads = |v| edges(&v).into_iter().map(|edge| edge.0);
    let Components { order, component } = components(size, sources.iter().copied(), heads);
    let falling = |v| edges(&v).into_iter().filter(|e| e.1 <= T::default()).map(|e| e.0);
    // From the last vertex backwards, so that all later components are out of the way.
    let order = components(size, order.iter().rev().map(|&v| v as usize), falling).order;
    Components { order, component }
}
