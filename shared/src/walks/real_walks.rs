//! The lengths of the shortest walks between two vertices on floats, in order and on demand.
//!
//! Pick it over `shortest_walks` for millions of lengths, as it takes far less memory. It can't
//! give the walks themselves.
//!
//! Needs costs that are not negative, and a `take` or another stop. Walks of equal length count
//! apart, and the empty walk counts where the source is the target.
//!
//! One Dijkstra and O(E log E + V log V), then one turn in a radix heap for each walk. Memory is up
//! to 8 bytes a walk, and at worst about 64 bytes for each pair of a vertex and an edge.
//!
//! ```
//! use shared::{graph::Graph, real_walks::real_walks};
//!
//! let graph = Graph::directed(2, [(0, 1, 0.5), (1, 0, 0.25)]);
//! assert_eq!(real_walks(&graph, 0, 1).take(3).collect::<Vec<_>>(), [0.5, 1.25, 2.0]);
//! ```

use super::cost::Cost;
use super::detour_heaps::{DetourHeaps, HeapNode, EMPTY};
use super::detours::{Detour, Detours, START};
use super::graph::Graph;
use super::radix_heap::RadixHeap;

/// An iterator over the lengths, shortest first.
pub struct RealWalks {
    detours: Vec<Detour<f64>>,
    nodes: Vec<HeapNode<f64>>,
    stops: Vec<Stop>,
    queue: RadixHeap<Cursor>,
}

/// A vertex, as the place where a walk's last detour ends.
struct Stop {
    /// The heap of the detours that a walk can take after this stop.
    heap: u32,
    /// The place of this vertex's cheapest detour.
    cheapest: u32,
    /// The lengths of the walks whose last detour leads here. They came in order, so they are sorted.
    lengths: Vec<f64>,
    /// The cursors that have used up those walks.
    waiting: Vec<Cursor>,
}

/// One detour, added to each walk of a stop in turn. Only one of these sums is queued at a time,
/// where `shortest_walks` would queue them all. That saves the memory, but is slower where the
/// walks are spread over many stops.
#[derive(Clone, Copy)]
struct Cursor {
    stop: u32,
    /// The place of the walk among the stop's `lengths`.
    walk: u32,
    detour: u32,
    /// The node of the heaps that holds the detour if it is the first of its run, or else `EMPTY`.
    node: u32,
}

/// The lengths of the walks from `source` to `target`. Panics at a cost that is negative or NaN.
#[track_caller]
pub fn real_walks<C: Cost<Sum = f64>>(graph: &Graph<C>, source: usize, target: usize) -> RealWalks {
    let mut detours = Detours::new(graph, target);
    let queue = detours.start(source, Cursor { stop: 0, walk: 0, detour: START, node: EMPTY });
    let mut heaps = DetourHeaps::new(graph.vertex_count());
    let mut stops = Vec::with_capacity(graph.vertex_count());
    for vertex in 0..graph.vertex_count() {
        let heap = heaps.top(&detours, vertex);
        let cheapest = detours.cheapest(vertex) as u32;
        stops.push(Stop { heap, cheapest, lengths: Vec::new(), waiting: Vec::new() });
    }
    RealWalks { detours: detours.list, nodes: heaps.nodes, stops, queue }
}

impl RealWalks {
    /// Queues the cursor's sum, or lets it wait until its walk has been found.
    fn offer(&mut self, cursor: Cursor) {
        let extra = self.detours[cursor.detour as usize].extra;
        if !extra.is_finite() {
            return;
        }
        let stop = &mut self.stops[cursor.stop as usize];
        if let Some(length) = stop.lengths.get(cursor.walk as usize) {
            let sum = length + extra;
            if sum.is_finite() {
                self.queue.push(sum.to_bits(), cursor);
            }
        } else {
            stop.waiting.push(cursor);
        }
    }

    /// Starts to add the detour of a heap's `node` to the walks of `stop`.
    fn start_cursor(&mut self, stop: u32, node: u32) {
        if node != EMPTY {
            let vertex = self.nodes[node as usize].vertex;
            let detour = self.stops[vertex as usize].cheapest;
            self.offer(Cursor { stop, walk: 0, detour, node });
        }
    }

    /// Notes a walk whose last detour leads to the stop `to`, so that further detours can follow it.
    fn arrive(&mut self, to: u32, length: f64) {
        let stop = &mut self.stops[to as usize];
        let heap = stop.heap;
        if heap == EMPTY {
            return;
        }
        stop.lengths.push(length);
        if stop.lengths.len() == 1 {
            self.start_cursor(to, heap);
        }
        while let Some(cursor) = self.stops[to as usize].waiting.pop() {
            self.offer(cursor);
        }
    }
}

impl Iterator for RealWalks {
    type Item = f64;

    fn next(&mut self) -> Option<f64> {
        let (bits, cursor) = self.queue.pop()?;
        // The next costlier detours need not start before this one has served its first walk.
        if cursor.walk == 0 {
            self.offer(Cursor { detour: cursor.detour + 1, node: EMPTY, ..cursor });
            for child in self.nodes[cursor.node as usize].children {
                self.start_cursor(cursor.stop, child);
            }
        }
        self.offer(Cursor { walk: cursor.walk + 1, ..cursor });
        let length = f64::from_bits(bits);
        self.arrive(self.detours[cursor.detour as usize].to, length);
        Some(length)
    }
}
