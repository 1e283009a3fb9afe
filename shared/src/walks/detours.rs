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

/// The tree, and the detours of the vertices that were asked for.
pub struct Detours<'a, C: Cost> {
    /// From each vertex to the target, or `Sum::NONE`.
    pub distance: Vec<C::Sum>,
    /// Each vertex's successor on the tree.
    pub next: Vec<Option<u32>>,
    /// A run for each vertex asked for: cheapest first, and closed by an extra cost of `Sum::NONE`.
    pub list: Vec<Detour<C::Sum>>,
    runs: Vec<u32>,
    graph: &'a Graph<C>,
}

impl<'a, C: Cost> Detours<'a, C> {
    /// Finds the tree. Panics at a cost that is negative or NaN.
    #[track_caller]
    pub fn new(graph: &'a Graph<C>, target: usize) -> Self {
        Self::along(graph, &shortest_paths(&graph.reversed(), [target]))
    }

    pub(super) fn along(graph: &'a Graph<C>, tree: &PathTree<C::Sum>) -> Self {
        let size = graph.vertex_count();
        Self {
            distance: tree.distances().map(|distance| distance.unwrap_or(Sum::NONE)).collect(),
            next: (0..size).map(|v| tree.parent(v).map(|next| next as u32)).collect(),
            // An empty run, and before it the place that `start` uses.
            list: vec![Detour { extra: Sum::NONE, from: 0, to: 0 }; 2],
            runs: vec![0; size],
            graph,
        }
    }

    // A queue that holds the shortest walk. Its detour has the place 0, which no real one has, and
    // leads to the source.
    pub(super) fn start<T: Default>(&mut self, source: usize) -> RadixHeap<T> {
        let mut queue = RadixHeap::default();
        self.list[0].to = source as u32;
        if let Some(length) = self.distance[source].found() {
            queue.push(length.key(), T::default());
        }
        queue
    }

    /// The vertices from `vertex` to the target, along the tree.
    pub fn route(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(vertex), move |&v| self.next[v].map(|v| v as usize))
    }

    /// The extra cost of the cheapest detour of `vertex`, or `Sum::NONE`. It makes no run.
    pub fn least_extra(&self, vertex: usize) -> C::Sum {
        self.leaving(vertex).map(|detour| detour.extra.key()).min().map_or(Sum::NONE, Sum::from_key)
    }

    /// Where in `list` the run of `vertex` starts.
    pub fn cheapest(&mut self, vertex: usize) -> usize {
        if self.runs[vertex] == 0 {
            let mut list = std::mem::take(&mut self.list);
            let start = list.len();
            list.extend(self.leaving(vertex).chain([list[1]]));
            list[start..].sort_unstable_by_key(|detour| detour.extra.key());
            (self.list, self.runs[vertex]) = (list, start as u32);
        }
        self.runs[vertex] as usize
    }

    fn leaving(&self, vertex: usize) -> impl Iterator<Item = Detour<C::Sum>> + '_ {
        let (here, mut tree_edge) = (self.distance[vertex], self.next[vertex]);
        self.graph.labelled(vertex).filter_map(move |(to, cost)| {
            let extra = self.distance[to].plus(cost.as_sum()).found()? - here;
            // Only one of several equal parallel edges belongs to the tree.
            if extra == Sum::ZERO && tree_edge == Some(to as u32) {
                tree_edge = None;
                return None;
            }
            Some(Detour { extra, from: vertex as u32, to: to as u32 })
        })
    }
}
