//! The shortest walks between two vertices, in order and on demand, by Eppstein's method.
//!
//! Pick it for many walks, long walks, or a number not known beforehand. On floats, pick
//! `real_walks`.
//!
//! Needs a `take` or another stop: with a cycle on the way, walks never run out. Walks of equal
//! length count apart, in no set order. The empty walk counts where the source is the target.
//!
//! One Dijkstra and O(E log E + V log V), then O(log C) a walk for lengths up to C.
//! O(E + V log V + k) memory after k walks.
//!
//! ```
//! use shared::{graph::Graph, shortest_walks::ShortestWalks};
//!
//! let graph = Graph::directed(2, [(0, 1, 5_u32), (1, 0, 4)]);
//! let mut walks = ShortestWalks::new(&graph, 0, 1);
//! assert_eq!(walks.by_ref().take(2).collect::<Vec<_>>(), [5, 14]);
//! assert_eq!(walks.last_walk(), [0, 1, 0, 1]);
//! ```

use super::detour_heaps::{DetourHeaps, HeapNode};
use super::detours::Detours;
use super::graph::Graph;
use super::radix_heap::RadixHeap;
use super::table::INFINITE;
use std::convert::TryInto;

// The walk numbered `prefix` with one more detour, which stands in `node` or behind it in its run.
#[derive(Clone, Copy, Default)]
struct Walk {
    prefix: u32,
    detour: u32,
    node: u32,
}

/// An iterator over the lengths.
pub struct ShortestWalks<'a, C> {
    source: usize,
    detours: Detours<'a, C>,
    heaps: DetourHeaps,
    queue: RadixHeap<Walk>,
    found: Vec<Walk>,
}

impl<'a, C: Copy + Default + TryInto<u64>> ShortestWalks<'a, C> {
    pub fn new(graph: &'a Graph<C>, source: usize, target: usize) -> Self {
        let mut walks = Self {
            source,
            detours: Detours::new(graph, target),
            heaps: DetourHeaps::new(graph.vertex_count()),
            queue: RadixHeap::default(),
            found: Vec::new(),
        };
        walks.offer(0, walks.detours.distance[source], Walk::default());
        walks
    }

    /// The vertices of the walk whose length came last.
    pub fn last_walk(&self) -> Vec<usize> {
        let (mut taken, mut walk, mut vertex) = (Vec::new(), Vec::new(), self.source);
        let mut number = self.found.len().checked_sub(1).expect("no walk yet");
        while number > 0 {
            taken.push(self.detours.list[self.found[number].detour as usize]);
            number = self.found[number].prefix as usize;
        }
        for detour in taken.iter().rev() {
            let from = detour.from as usize;
            walk.extend(self.detours.route(vertex).take_while(|&v| v != from));
            walk.push(from);
            vertex = detour.to as usize;
        }
        walk.extend(self.detours.route(vertex));
        walk
    }

    fn offer(&mut self, base: u64, extra: u64, walk: Walk) {
        if base.saturating_add(extra) != INFINITE {
            self.queue.push(base + extra, walk);
        }
    }

    fn offer_node(&mut self, base: u64, prefix: u32, node: u32) {
        let HeapNode { extra, detour, .. } = self.heaps.nodes[node as usize];
        self.offer(base, extra, Walk { prefix, detour, node });
    }
}

impl<C: Copy + Default + TryInto<u64>> Iterator for ShortestWalks<'_, C> {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        let (length, walk) = self.queue.pop()?;
        let (number, mut vertex) = (self.found.len() as u32, self.source);
        self.found.push(walk);
        // Each walk follows from just one that is no longer: swap its last detour, or add one.
        if number > 0 {
            let [taken, sibling] = [0, 1].map(|i| self.detours.list[walk.detour as usize + i]);
            let (base, detour) = (length - taken.extra, walk.detour + 1);
            self.offer(base, sibling.extra, Walk { detour, node: 0, ..walk });
            for child in self.heaps.nodes[walk.node as usize].children {
                self.offer_node(base, walk.prefix, child);
            }
            vertex = taken.to as usize;
        }
        let heap = self.heaps.top(&mut self.detours, vertex);
        self.offer_node(length, number, heap);
        Some(length)
    }
}
