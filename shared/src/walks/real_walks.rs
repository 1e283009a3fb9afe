//! The lengths of the shortest walks between two vertices on floats, in order and on demand.
//!
//! Pick it for real costs. It gives no walks, and so has room for millions of lengths.
//!
//! Needs costs that are not negative, and a `take` or another stop. Walks of equal length count
//! apart, and the empty walk counts where the source is the target.
//!
//! Two Dijkstras and O(E log E + V log V), then O(log k) a walk. Each walk takes up to 8 bytes,
//! and each detour up to 32 for each vertex whose walks have come to it.
//!
//! ```
//! use shared::{graph::Graph, real_walks::real_walks};
//!
//! let graph = Graph::directed(2, [(0, 1, 0.5), (1, 0, 0.25)]);
//! assert_eq!(real_walks(&graph, 0, 1).take(3).collect::<Vec<_>>(), [0.5, 1.25, 2.0]);
//! ```

use super::cost::Cost;
use super::detour_heaps::{DetourHeaps, HeapNode};
use super::detours::{Detour, Detours};
use super::graph::Graph;
use super::radix_heap::RadixHeap;
use super::shortest_paths::shortest_paths;
use super::table::INFINITE;

/// An iterator over the lengths.
pub struct RealWalks {
    // An extra cost is the bits of a float, which sort as the float does.
    detours: Vec<Detour>,
    nodes: Vec<HeapNode>,
    stops: Vec<Stop>,
    queue: RadixHeap<Cursor>,
}

struct Stop {
    heap: u32,
    // Of the walks whose last detour leads here. They came in order, so they are sorted.
    lengths: Vec<f64>,
    waiting: Vec<Cursor>,
}

// One detour, added to each walk of a stop in turn. It stands in `node`, or behind that in its run.
// Only one of these sums is queued at a time, where Eppstein's method would queue them all.
#[derive(Clone, Copy, Default)]
struct Cursor {
    stop: u32,
    walk: u32,
    detour: u32,
    node: u32,
}

#[track_caller]
pub fn real_walks<C: Cost<Sum = f64>>(graph: &Graph<C>, source: usize, target: usize) -> RealWalks {
    let (size, tree) = (graph.vertex_count(), shortest_paths(&graph.reversed(), [target]));
    let extra = |(from, to, (_, cost)): (usize, usize, (usize, C))| {
        let extra = tree.distance(to)? + cost.as_sum() - tree.distance(from)?;
        extra.is_finite().then(|| (from, to, extra.to_bits()))
    };
    // Here each vertex lies at distance 0, so `Detours` adds nothing to those bits.
    let extras = Graph::directed(size, graph.arcs().filter_map(extra));
    let (mut detours, mut heaps) = (Detours::new(&extras, target), DetourHeaps::new(size));
    let stop = |v| Stop { heap: heaps.top(&mut detours, v), lengths: vec![], waiting: vec![] };
    let (stops, mut queue) = ((0..size).map(stop).collect(), RadixHeap::default());
    // No detour has the place 0, so that can lead the shortest walk to the source.
    detours.list[0].to = source as u32;
    if let Some(length) = tree.distance(source) {
        queue.push(length.to_bits(), Cursor::default());
    }
    RealWalks { detours: detours.list, nodes: heaps.nodes, stops, queue }
}

impl RealWalks {
    #[inline]
    fn offer(&mut self, cursor: Cursor) {
        let (extra, stop) =
            (self.detours[cursor.detour as usize].extra, &mut self.stops[cursor.stop as usize]);
        match stop.lengths.get(cursor.walk as usize) {
            _ if extra == INFINITE => {}
            Some(length) => self.queue.push((length + f64::from_bits(extra)).to_bits(), cursor),
            None => stop.waiting.push(cursor),
        }
    }

    fn start(&mut self, stop: u32, node: u32) {
        self.offer(Cursor { stop, walk: 0, detour: self.nodes[node as usize].detour, node });
    }
}

impl Iterator for RealWalks {
    type Item = f64;

    fn next(&mut self) -> Option<f64> {
        let (bits, cursor) = self.queue.pop()?;
        let (length, to) = (f64::from_bits(bits), self.detours[cursor.detour as usize].to);
        if cursor.walk == 0 && cursor.detour > 0 {
            self.offer(Cursor { detour: cursor.detour + 1, node: 0, ..cursor });
            for child in self.nodes[cursor.node as usize].children {
                self.start(cursor.stop, child);
            }
        }
        self.offer(Cursor { walk: cursor.walk + 1, ..cursor });
        let stop = &mut self.stops[to as usize];
        if stop.heap > 0 {
            stop.lengths.push(length);
            if let (1, heap) = (stop.lengths.len(), stop.heap) {
                self.start(to, heap);
            }
            while let Some(cursor) = self.stops[to as usize].waiting.pop() {
                self.offer(cursor);
            }
        }
        Some(length)
    }
}
