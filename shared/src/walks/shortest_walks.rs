//! The shortest walks between two vertices, in order and on demand, by Eppstein's method.
//!
//! Pick it for many walks, or for their vertices. The costs may be integers or floats, or the
//! graph may have none. A walk may repeat vertices. If it must not, pick `simple_paths`.
//!
//! Needs costs that are not negative, and a `take` or another stop: with a cycle on the way, walks
//! never run out. Walks of equal length each come on their own, in no set order. The empty walk
//! counts where the source is the target.
//!
//! One Dijkstra and O(E log E + V log V), then amortised O(log C) for a walk of length C, however
//! many edges it has. O(E + V log V + k) memory after k walks.
//!
//! ```
//! use shared::{graph::Graph, shortest_walks::ShortestWalks};
//!
//! let graph = Graph::directed(2, [(0, 1, 5_u32), (1, 0, 4)]);
//! let mut walks = ShortestWalks::new(&graph, 0, 1);
//! assert_eq!(walks.by_ref().take(2).collect::<Vec<_>>(), [5, 14]);
//! assert_eq!(walks.last_walk(), [0, 1, 0, 1]);
//! ```
//!
//! For the strictly second shortest walk, don't skip the ties, which may be exponentially many.
//! That walk takes one edge that lies on no shortest walk, and goes straight to it and from it:
//!
//! ```
//! use shared::{graph::Graph, shortest_paths::shortest_paths};
//!
//! let graph = Graph::undirected(4, [(0, 1, 1_u32), (1, 3, 2), (0, 2, 2), (2, 3, 1)]);
//! let from_start = shortest_paths(&graph, [0]);
//! let to_goal = shortest_paths(&graph.reversed(), [3]);
//! let mut lengths = Vec::new();
//! for from in 0..4 {
//!     for (to, cost) in graph.edges(from) {
//!         if let (Some(before), Some(after)) = (from_start.distance(from), to_goal.distance(to)) {
//!             lengths.push(before + cost + after);
//!         }
//!     }
//! }
//! let longer = lengths.into_iter().filter(|&length| Some(length) > to_goal.distance(0));
//! assert_eq!(longer.min(), Some(5));
//! ```

use super::cost::{Cost, Sum};
use super::detour_heaps::{DetourHeaps, HeapNode, EMPTY};
use super::detours::{Detours, START};
use super::graph::Graph;
use super::radix_heap::RadixHeap;
use super::shortest_paths::{shortest_paths, PathTree};

/// An iterator over the lengths, shortest first.
///
/// A walk follows the tree of shortest paths to the target, except at its detours. The detours out
/// of a vertex form a sorted run in one list. A heap holds the cheapest detour of each vertex on a
/// route to the target.
pub struct ShortestWalks<'a, C: Cost> {
    detours: Detours<'a, C>,
    heaps: DetourHeaps<C::Sum>,
    queue: RadixHeap<Candidate>,
    found: Vec<Walk<C::Sum>>,
}

/// The found walk numbered `prefix`, with one more detour.
struct Candidate {
    prefix: u32,
    /// A place in the list of detours, or with the bit `IN_HEAP` a node of the heaps. An enum would
    /// make the queue half as large again.
    place: u32,
}

const IN_HEAP: u32 = 1 << 31;

impl Candidate {
    fn in_list(prefix: u32, detour: u32) -> Self {
        Self { prefix, place: detour }
    }

    fn in_heap(prefix: u32, node: u32) -> Self {
        Self { prefix, place: IN_HEAP + node }
    }
}

/// A candidate that has come out of the queue, with the place of its last detour in the list.
#[derive(Clone, Copy)]
struct Walk<D> {
    length: D,
    prefix: u32,
    detour: u32,
}

impl<'a, C: Cost> ShortestWalks<'a, C> {
    /// The walks from `source` to `target`. Panics at a cost that is negative or NaN.
    #[track_caller]
    pub fn new(graph: &'a Graph<C>, source: usize, target: usize) -> Self {
        Self::guided_by(graph, source, &shortest_paths(&graph.reversed(), [target]))
    }

    /// As `new`, with its Dijkstra done already: `to_target` must be
    /// `shortest_paths(&graph.reversed(), [target])`. One such tree serves any number of sources,
    /// each of which still takes O(V), and up to O(E log E + V log V) as its walks are read.
    pub fn guided_by(graph: &'a Graph<C>, source: usize, to_target: &PathTree<C::Sum>) -> Self {
        let mut detours = Detours::along(graph, to_target);
        let heaps = DetourHeaps::new(graph.vertex_count());
        // The first walk is its own prefix.
        let queue = detours.start(source, Candidate::in_list(0, START));
        Self { detours, heaps, queue, found: Vec::new() }
    }

    /// The vertices of the walk whose length came last. Panics before the first.
    pub fn last_walk(&self) -> Vec<usize> {
        let mut walk = self.found.last().expect("no walk has come yet");
        let mut detours_reversed = Vec::new();
        while walk.detour != START {
            detours_reversed.push(self.detours.list[walk.detour as usize]);
            walk = &self.found[walk.prefix as usize];
        }

        // The walk follows the tree up to each detour, and after the last one to the target.
        let mut vertices = Vec::new();
        let mut vertex = self.detours.list[START as usize].to as usize;
        for detour in detours_reversed.iter().rev() {
            let turn = detour.from as usize;
            vertices.extend(self.detours.route(vertex).take_while(|&v| v != turn));
            vertices.push(turn);
            vertex = detour.to as usize;
        }
        vertices.extend(self.detours.route(vertex));
        vertices
    }

    /// The detour at a candidate's `place`, and the two heaps below it. It may have to sort a run.
    fn look_up(&mut self, place: u32) -> (usize, [u32; 2]) {
        if place < IN_HEAP {
            return (place as usize, [EMPTY, EMPTY]);
        }
        let HeapNode { vertex, children, .. } = self.heaps.nodes[(place - IN_HEAP) as usize];
        (self.detours.cheapest(vertex as usize), children)
    }
}

impl<C: Cost> Iterator for ShortestWalks<'_, C> {
    type Item = C::Sum;

    fn next(&mut self) -> Option<C::Sum> {
        let (key, Candidate { prefix, place }) = self.queue.pop()?;
        let length = Sum::from_key(key);
        let (detour, [left, right]) = self.look_up(place);
        let number = self.found.len() as u32;
        self.found.push(Walk { length, prefix, detour: detour as u32 });
        let top = self.heaps.top(&self.detours, self.detours.list[detour].to as usize);

        // Each walk but the first has exactly one parent, whose length is at most its own. It swaps
        // its parent's last detour for the next in the run or for one below in the heap, or it adds
        // a detour. All four are read before any is queued, so that their cache misses overlap.
        let prefix_length = self.found[prefix as usize].length;
        let next_extra = self.detours.list[detour + 1].extra;
        let extra_of = |node: u32| self.heaps.nodes[node as usize].extra;
        let successors = [
            (prefix_length.plus(next_extra), Candidate::in_list(prefix, detour as u32 + 1)),
            (prefix_length.plus(extra_of(left)), Candidate::in_heap(prefix, left)),
            (prefix_length.plus(extra_of(right)), Candidate::in_heap(prefix, right)),
            (length.plus(extra_of(top)), Candidate::in_heap(number, top)),
        ];
        for (longer, candidate) in successors {
            // The end of a run and the empty heap cost `NONE`, and so drop out here.
            if longer != Sum::NONE {
                self.queue.push(longer.key(), candidate);
            }
        }
        Some(length)
    }
}
