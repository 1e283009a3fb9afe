//! The tree of shortest paths to a target, and what each edge off that tree adds to a walk.
//!
//! Pick `kth_walk` or `shortest_walks`, which stand on this: a walk is a list of detours, and its
//! length is the shortest distance plus their extra costs.
//!
//! Needs nothing: edges that can't reach the target are no detours, so no walk strays there.
//!
//! One Dijkstra on the reversed graph. A vertex's detours are sorted when first asked for.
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

use super::dijkstra::dijkstra;
use super::graph::Graph;
use super::table::{flat, Table, Visited, INFINITE};
use std::convert::TryInto;

#[derive(Clone, Copy)]
pub struct Detour {
    pub extra: u64,
    pub from: u32,
    pub to: u32,
}

const END: Detour = Detour { extra: INFINITE, from: 0, to: 0 };

pub struct Detours<'a, C> {
    /// From each vertex to the target, or `INFINITE`.
    pub distance: Vec<u64>,
    /// Each vertex's successor on the tree.
    pub next: Vec<Option<u32>>,
    /// A run for each vertex asked for: cheapest first, and closed by an `INFINITE` extra cost.
    pub list: Vec<Detour>,
    runs: Vec<u32>,
    graph: &'a Graph<C>,
}

impl<'a, C: Copy + Default + TryInto<u64>> Detours<'a, C> {
    pub fn new(graph: &'a Graph<C>, target: usize) -> Self {
        let (size, reversed) = (graph.vertex_count(), graph.reversed());
        let tree = dijkstra(flat(size), [target], |&v| reversed.edges(v), |_| false).table;
        let next = |v| tree.contains(&v).then(|| tree.parent(&v))?.map(|v| v as u32);
        Self {
            distance: (0..size).map(|v| tree.distance(&v)).collect(),
            next: (0..size).map(next).collect(),
            list: vec![END],
            runs: vec![0; size],
            graph,
        }
    }

    /// The vertices from `vertex` to the target, along the tree.
    pub fn route(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(vertex), move |&v| self.next[v].map(|v| v as usize))
    }

    /// The extra cost of the cheapest detour of `vertex`, or `INFINITE`. It makes no run.
    pub fn least_extra(&self, vertex: usize) -> u64 {
        self.leaving(vertex).map(|detour| detour.extra).min().unwrap_or(INFINITE)
    }

    /// Where in `list` the run of `vertex` starts.
    pub fn cheapest(&mut self, vertex: usize) -> usize {
        if self.runs[vertex] == 0 {
            let mut list = std::mem::take(&mut self.list);
            let start = list.len();
            list.extend(self.leaving(vertex));
            list[start..].sort_unstable_by_key(|detour| detour.extra);
            list.push(END);
            (self.list, self.runs[vertex]) = (list, start as u32);
        }
        self.runs[vertex] as usize
    }

    fn leaving(&self, vertex: usize) -> impl Iterator<Item = Detour> + '_ {
        let (distance, mut tree_edge) = (&self.distance, self.next[vertex]);
        self.graph.edges(vertex).filter_map(move |(to, cost)| {
            let through = cost.saturating_add(distance[to]);
            let (extra, from, to) = (through - distance[vertex], vertex as u32, to as u32);
            // Only one of several equal parallel edges belongs to the tree.
            if extra == 0 && tree_edge == Some(to) {
                tree_edge = None;
                return None;
            }
            (through != INFINITE).then_some(Detour { extra, from, to })
        })
    }
}
