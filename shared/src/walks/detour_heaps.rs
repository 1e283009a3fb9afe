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
    rank: u32,
}

/// The heaps that were asked for.
pub struct DetourHeaps<D = u64> {
    /// Node 0 is the empty heap, with an extra cost of `Sum::NONE`.
    pub nodes: Vec<HeapNode<D>>,
    tops: Vec<Option<u32>>,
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
        let tops = &self.tops;
        self.unbuilt.extend(detours.route(vertex).take_while(|&v| tops[v].is_none()));
        while let Some(v) = self.unbuilt.pop() {
            let later = detours.next[v].and_then(|next| self.tops[next as usize]).unwrap_or(0);
            self.tops[v] = match detours.least_extra(v).found() {
                Some(extra) => Some(self.insert(later, extra, v as u32)),
                None => Some(later),
            };
        }
        self.tops[vertex].unwrap_or(0)
    }

    // Recurses down the right spine only, which is O(log V) long.
    fn insert(&mut self, heap: u32, extra: D, vertex: u32) -> u32 {
        let mut node = self.nodes[heap as usize];
        if extra <= node.extra {
            node = HeapNode { extra, vertex, children: [heap, 0], rank: 1 };
        } else {
            node.children[1] = self.insert(node.children[1], extra, vertex);
            let [left, right] = node.children.map(|child| self.nodes[child as usize].rank);
            if left < right {
                node.children.reverse();
            }
            node.rank = left.min(right) + 1;
        }
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }
}
