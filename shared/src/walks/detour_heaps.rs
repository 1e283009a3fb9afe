//! For each vertex, a heap of the cheapest detour of every vertex on its route to the target.
//!
//! `shortest_walks` and `real_walks` stand on this. The heaps are leftist and share their nodes, so
//! each is that of the next vertex with one more detour.
//!
//! O(log V) time and memory a vertex, when its heap is first asked for.
//!
//! ```
//! use shared::{detour_heaps::DetourHeaps, detours::Detours, graph::Graph};
//!
//! let graph = Graph::directed(3, [(0, 1, 1_u32), (0, 1, 9), (1, 2, 1), (1, 2, 4)]);
//! let mut heaps = DetourHeaps::new(3);
//! let top = heaps.top(&Detours::new(&graph, 2), 0);
//! assert_eq!(heaps.nodes[top as usize].extra, 3);
//! ```

use super::cost::{Cost, Sum};
use super::detours::Detours;

/// The top of a heap.
#[derive(Clone, Copy, Default)]
pub struct HeapNode<D = u64> {
    /// The least extra cost in this heap.
    pub extra: D,
    /// The vertex whose cheapest detour that is.
    pub vertex: u32,
    /// The two heaps below this node.
    pub children: [u32; 2],
    /// The length of the way down along right children.
    rank: u32,
}

/// The place of the empty heap.
pub(super) const EMPTY: u32 = 0;

/// The heaps that were asked for.
pub struct DetourHeaps<D = u64> {
    /// Node 0 is the empty heap, with an extra cost of `Sum::NONE`.
    pub nodes: Vec<HeapNode<D>>,
    /// The heap of each vertex, once it is built.
    tops: Vec<Option<u32>>,
    /// Empty between calls of `top`, and kept for its room.
    unbuilt: Vec<usize>,
}

impl<D: Sum> DetourHeaps<D> {
    /// No heap is built yet.
    pub fn new(vertex_count: usize) -> Self {
        let nodes = vec![HeapNode { extra: D::NONE, ..HeapNode::default() }];
        Self { nodes, tops: vec![None; vertex_count], unbuilt: vec![] }
    }

    /// The place in `nodes` of the heap of `vertex`. Needs the same `Detours` at each call.
    pub fn top<C: Cost<Sum = D>>(&mut self, detours: &Detours<C>, vertex: usize) -> u32 {
        // Most calls end here, and `route` would cost them a cache miss.
        if let Some(top) = self.tops[vertex] {
            return top;
        }
        let mut top = EMPTY;
        for later in detours.route(vertex) {
            if let Some(built) = self.tops[later] {
                top = built;
                break;
            }
            self.unbuilt.push(later);
        }
        while let Some(earlier) = self.unbuilt.pop() {
            if let Some(extra) = detours.least_extra(earlier).found() {
                top = self.insert(top, extra, earlier as u32);
            }
            self.tops[earlier] = Some(top);
        }
        top
    }

    /// A new heap with one more detour. It copies only the right spine, which is O(log V) long.
    fn insert(&mut self, heap: u32, extra: D, vertex: u32) -> u32 {
        let mut node = self.nodes[heap as usize];
        if extra <= node.extra {
            node = HeapNode { extra, vertex, children: [heap, EMPTY], rank: 1 };
        } else {
            let [mut left, mut right] = node.children;
            right = self.insert(right, extra, vertex);
            if self.nodes[left as usize].rank < self.nodes[right as usize].rank {
                std::mem::swap(&mut left, &mut right);
            }
            node.children = [left, right];
            node.rank = self.nodes[right as usize].rank + 1;
        }
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }
}
