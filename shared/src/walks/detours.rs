//! The tree of shortest paths to a target, and what each edge off that tree adds to a walk.
//!
//! `shortest_walks` and `real_walks` stand on this: a walk is a list of detours, and its length is
//! the shortest distance plus their extra costs. An edge that can't reach the target is no detour,
//! so no walk strays there.
//!
//! One Dijkstra on the reversed graph. A vertex's detours are listed and sorted only once a walk
//! turns off there, which most vertices never see.
//!
//! ```
//! use shared::{detours::Detours, graph::Graph};
//!
//! let graph = Graph::directed(3, [(0, 1, 1_u32), (1, 2, 1), (0, 2, 5)]);
//! let mut detours = Detours::new(&graph, 2);
//! assert_eq!((detours.distance[0], detours.next[0]), (2, Some(1)));
//! let cheapest = detours.cheapest(0);
//! assert_eq!(detours.list[cheapest].extra, 3);
//! ```

use super::cost::{Cost, Sum};
use super::graph::Graph;
use super::radix_heap::RadixHeap;
use super::shortest_paths::{shortest_paths, PathTree};

/// An edge off the tree.
#[derive(Clone, Copy)]
pub struct Detour<D = u64> {
    /// How much longer it makes a walk.
    pub extra: D,
    /// The vertex at which it leaves the tree.
    pub from: u32,
    /// The vertex from which the walk goes on.
    pub to: u32,
}

/// The place in the list of a made-up detour to the source, with which each walk starts. An empty
/// run follows it.
pub(super) const START: u32 = 0;

/// The tree, and the detours of the vertices that were asked for.
pub struct Detours<'a, C: Cost> {
    /// From each vertex to the target, or `Sum::NONE`.
    pub distance: Vec<C::Sum>,
    /// Each vertex's successor on the tree.
    pub next: Vec<Option<u32>>,
    /// A run for each vertex asked for: cheapest first, and closed by an extra cost of `Sum::NONE`.
    pub list: Vec<Detour<C::Sum>>,
    /// Where each vertex's run starts, or 0 until it is asked for.
    runs: Vec<u32>,
    graph: &'a Graph<C>,
}

impl<'a, C: Cost> Detours<'a, C> {
    const END_OF_RUN: Detour<C::Sum> = Detour { extra: Sum::NONE, from: 0, to: 0 };

    /// Finds the tree. Panics at a cost that is negative or NaN.
    #[track_caller]
    pub fn new(graph: &'a Graph<C>, target: usize) -> Self {
        Self::along(graph, &shortest_paths(&graph.reversed(), [target]))
    }

    /// As `new`, with the tree of the reversed graph given.
    pub(super) fn along(graph: &'a Graph<C>, tree: &PathTree<C::Sum>) -> Self {
        let size = graph.vertex_count();
        Self {
            distance: tree.distances().map(|distance| distance.unwrap_or(Sum::NONE)).collect(),
            next: (0..size).map(|v| tree.parent(v).map(|next| next as u32)).collect(),
            // One for `START`, and one for the empty run after it.
            list: vec![Self::END_OF_RUN; 2],
            runs: vec![0; size],
            graph,
        }
    }

    /// Points the detour `START` at `source`. Returns a queue that holds `shortest_walk` under its
    /// length, if there is a walk.
    pub(super) fn start<T>(&mut self, source: usize, shortest_walk: T) -> RadixHeap<T> {
        self.list[START as usize].to = source as u32;
        let mut queue = RadixHeap::default();
        if let Some(length) = self.distance[source].found() {
            queue.push(length.key(), shortest_walk);
        }
        queue
    }

    /// The vertices from `vertex` to the target, along the tree.
    pub fn route(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(vertex), move |&v| self.next[v].map(|v| v as usize))
    }

    /// The extra cost of the cheapest detour of `vertex`, or `Sum::NONE`. It makes no run.
    pub fn least_extra(&self, vertex: usize) -> C::Sum {
        let least_key = self.leaving(vertex).map(|detour| detour.extra.key()).min();
        least_key.map_or(Sum::NONE, Sum::from_key)
    }

    /// Where in `list` the run of `vertex` starts.
    pub fn cheapest(&mut self, vertex: usize) -> usize {
        if self.runs[vertex] == 0 {
            // The list is taken out, as `leaving` borrows all of `self`.
            let mut list = std::mem::take(&mut self.list);
            let start = list.len();
            list.extend(self.leaving(vertex));
            list.push(Self::END_OF_RUN);
            list[start..].sort_unstable_by_key(|detour| detour.extra.key());
            self.list = list;
            self.runs[vertex] = start as u32;
        }
        self.runs[vertex] as usize
    }

    /// The detours that leave `vertex`, in the order of its edges.
    fn leaving(&self, vertex: usize) -> impl Iterator<Item = Detour<C::Sum>> + '_ {
        let here = self.distance[vertex];
        let mut tree_edge = self.next[vertex];
        self.graph.labelled(vertex).filter_map(move |(to, cost)| {
            let through = self.distance[to].plus(cost.as_sum()).found()?;
            let extra = through - here;
            // Only one of several equal parallel edges belongs to the tree.
            if extra == Sum::ZERO && tree_edge == Some(to as u32) {
                tree_edge = None;
                return None;
            }
            Some(Detour { extra, from: vertex as u32, to: to as u32 })
        })
    }
}
