//! The lengths of the shortest walks between two vertices on floats, in order and on demand.
//!
//! Pick it over `shortest_walks` for millions of lengths, as it takes far less memory. It can't
//! give the walks themselves.
//!
//! Needs costs that are not negative, and a `take` or another stop. Walks of equal length count
//! apart, and the empty walk counts where the source is the target.
//!
//! One Dijkstra and O(E log E + V log V), then O(log k) a walk. Memory is up to 8 bytes a walk,
//! and at worst 32 bytes for each pair of a vertex and an edge.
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

/// An iterator over the lengths, shortest first.
pub struct RealWalks {
    detours: Vec<Detour<f64>>,
    nodes: Vec<HeapNode<f64>>,
    stops: Vec<Stop>,
    queue: RadixHeap<Cursor>,
}

// A vertex, as the place where a walk's last detour ends.
struct Stop {
    heap: u32,
    // The place of this vertex's cheapest detour.
    cheapest: u32,
    // Of the walks whose last detour leads here. They came in order, so they are sorted.
    lengths: Vec<f64>,
    waiting: Vec<Cursor>,
}

// One detour, added to each walk of a stop in turn. It stands in `node`, or behind that in its run.
// Only one of these sums is queued at a time, where `shortest_walks` would queue them all. That
// saves the memory, but is slower where the walks are spread over many stops.
#[derive(Clone, Copy, Default)]
struct Cursor {
    stop: u32,
    walk: u32,
    detour: u32,
    node: u32,
}

/// The lengths of the walks from `source` to `target`. Panics at a cost that is negative or NaN.
#[track_caller]
pub fn real_walks<C: Cost<Sum = f64>>(graph: &Graph<C>, source: usize, target: usize) -> RealWalks {
    let mut detours = Detours::new(graph, target);
    let (queue, mut heaps) = (detours.start(source), DetourHeaps::new(graph.vertex_count()));
    let stop = |v| {
        let (heap, cheapest) = (heaps.top(&detours, v), detours.cheapest(v) as u32);
        Stop { heap, cheapest, lengths: vec![], waiting: vec![] }
    };
    let stops = (0..graph.vertex_count()).map(stop).collect();
    RealWalks { detours: detours.list, nodes: heaps.nodes, stops, queue }
}

impl RealWalks {
    fn offer(&mut self, cursor: Cursor) {
        let (extra, stop) =
            (self.detours[cursor.detour as usize].extra, &mut self.stops[cursor.stop as usize]);
        match stop.lengths.get(cursor.walk as usize).map(|length| length + extra) {
            Some(sum) if sum.is_finite() => self.queue.push(sum.to_bits(), cursor),
            None if extra.is_finite() => stop.waiting.push(cursor),
            _ => {}
        }
    }

    fn start(&mut self, stop: u32, node: u32) {
        if node > 0 {
            let detour = self.stops[self.nodes[node as usize].vertex as usize].cheapest;
            self.offer(Cursor { stop, walk: 0, detour, node });
        }
    }
}

impl Iterator for RealWalks {
    type Item = f64;

    fn next(&mut self) -> Option<f64> {
        let (bits, cursor) = self.queue.pop()?;
        let (length, to) = (f64::from_bits(bits), self.detours[cursor.detour as usize].to);
        if cursor.walk == 0 {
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
