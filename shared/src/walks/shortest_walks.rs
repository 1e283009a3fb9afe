//! The shortest walks between two vertices, in order and on demand, by Eppstein's method.
//!
//! Pick it for many walks, or for their vertices. The costs may be integers, floats or absent. A
//! walk may repeat vertices. If it must not, pick `simple_paths`.
//!
//! Needs costs that are not negative, and a `take` or another stop: with a cycle on the way, walks
//! never run out. Walks of equal length count apart, in no set order. The empty walk counts where
//! the source is the target.
//!
//! One Dijkstra and O(E log E + V log V), then O(log k) for the k-th walk, however many edges it
//! has. O(E + V log V + k) memory after k walks.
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
//! let (from_start, to_goal) = (shortest_paths(&graph, [0]), shortest_paths(&graph.reversed(), [3]));
//! let by_way_of = |from, (to, cost)| Some(from_start.distance(from)? + cost + to_goal.distance(to)?);
//! let lengths = (0..4).flat_map(|v| graph.edges(v).filter_map(move |edge| by_way_of(v, edge)));
//! assert_eq!(lengths.filter(|&length| Some(length) > to_goal.distance(0)).min(), Some(5));
//! ```

use super::cost::{Cost, Sum};
use super::detour_heaps::{DetourHeaps, HeapNode};
use super::detours::Detours;
use super::graph::Graph;
use super::radix_heap::RadixHeap;
use super::shortest_paths::{shortest_paths, PathTree};

/// An iterator over the lengths, shortest first.
pub struct ShortestWalks<'a, C: Cost> {
    detours: Detours<'a, C>,
    heaps: DetourHeaps<C::Sum>,
    // A candidate is the number of a walk that was found, and one more detour.
    queue: RadixHeap<(u32, Place)>,
    found: Vec<Walk<C::Sum>>,
}

// A place in the list of detours, or with the bit `IN_HEAP` a node of the heaps. An enum would make
// the queue half as large again.
type Place = u32;
const IN_HEAP: Place = 1 << 31;

// The walk numbered `prefix`, with one more detour.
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
    /// each of which still takes O(V + E) at worst.
    pub fn guided_by(graph: &'a Graph<C>, source: usize, to_target: &PathTree<C::Sum>) -> Self {
        let mut detours = Detours::along(graph, to_target);
        let heaps = DetourHeaps::new(graph.vertex_count());
        Self { queue: detours.start(source), detours, heaps, found: vec![] }
    }

    /// The vertices of the walk whose length came last. Panics before the first.
    pub fn last_walk(&self) -> Vec<usize> {
        let before = |walk: &&Walk<_>| (walk.detour > 0).then(|| &self.found[walk.prefix as usize]);
        let last = self.found.last().expect("no walk has come yet");
        let walks = std::iter::successors(Some(last), before);
        let mut taken: Vec<_> = walks.map(|walk| self.detours.list[walk.detour as usize]).collect();
        let mut vertices = vec![];
        while let Some(detour) = taken.pop() {
            let turn = taken.last().map(|next| next.from as usize);
            let route = self.detours.route(detour.to as usize);
            vertices.extend(route.take_while(|&v| Some(v) != turn).chain(turn));
        }
        vertices
    }
}

impl<C: Cost> Iterator for ShortestWalks<'_, C> {
    type Item = C::Sum;

    fn next(&mut self) -> Option<C::Sum> {
        let (key, (prefix, place)) = self.queue.pop()?;
        let (length, number) = (Sum::from_key(key), self.found.len() as u32);
        let (detour, [left, right]) = match place.checked_sub(IN_HEAP) {
            Some(node) => {
                let HeapNode { vertex, children, .. } = self.heaps.nodes[node as usize];
                (self.detours.cheapest(vertex as usize), children)
            }
            None => (place as usize, [0, 0]),
        };
        self.found.push(Walk { length, prefix, detour: detour as u32 });
        let top = self.heaps.top(&self.detours, self.detours.list[detour].to as usize);
        // Each walk follows from just one that is no longer: swap its last detour, or add one.
        // All four are read before any is queued, so that their cache misses overlap.
        let (base, nodes) = (self.found[prefix as usize].length, &self.heaps.nodes);
        for (length, prefix, place) in [
            (base.plus(self.detours.list[detour + 1].extra), prefix, detour as u32 + 1),
            (base.plus(nodes[left as usize].extra), prefix, IN_HEAP + left),
            (base.plus(nodes[right as usize].extra), prefix, IN_HEAP + right),
            (length.plus(nodes[top as usize].extra), number, IN_HEAP + top),
        ] {
            if length != Sum::NONE {
                self.queue.push(length.key(), (prefix, place));
            }
        }
        Some(length)
    }
}
