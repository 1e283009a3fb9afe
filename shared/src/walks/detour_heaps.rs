//! For each vertex, a heap of the cheapest detour of every vertex on its route to the target.
//!
//! Pick `shortest_walks` or `real_walks`, which stand on this. The heaps are leftist and share
//! their nodes, so each is that of the next vertex with one more detour.
//!
//! Needs the same `Detours` at each call.
//!
//! O(log V) time and memory a vertex, when its heap is first asked for.
//!
//! ```
//! use shared::{detour_heaps::DetourHeaps, detours::Detours, graph::Graph};
//!
//! let graph = Graph::directed(3, [(0, 1, 1_u32), (0, 1, 9), (1, 2, 1), (1, 2, 4)]);
//! let mut heaps = DetourHeaps::new(3);
//! let top = heaps.top(&mut Detours::new(&graph, 2), 0);
//! assert_eq!(heaps.nodes[top as usize].extra, 3);
//! ```

use super::detours::Detours;
use super::table::INFINITE;
use std::convert::TryInto;

#[derive(Clone, Copy, Default)]
pub struct HeapNode {
    pub extra: u64,
    /// Its place in the list of `Detours`.
    pub detour: u32,
    pub children: [u32; 2],
    rank: u32,
}

pub struct DetourHeaps {
    /// Node 0 is the empty heap, with an `INFINITE` extra cost.
    pub nodes: Vec<HeapNode>,
    tops: Vec<Option<u32>>,
    unbuilt: Vec<usize>,
}

impl DetourHeaps {
    pub fn new(vertex_count: usize) -> Self {
        let nodes = vec![HeapNode { extra: INFINITE, ..HeapNode::default() }];
        Self { nodes, tops: vec![None; vertex_count], unbuilt: vec![] }
    }

    pub fn top<C: Copy + Default + TryInto<u64>>(
        &mut self,
        detours: &mut Detours<C>,
        vertex: usize,
    ) -> u32 {
        let tops = &self.tops;
        self.unbuilt.extend(detours.route(vertex).take_while(|&v| tops[v].is_none()));
        while let Some(v) = self.unbuilt.pop() {
            let later = detours.next[v].and_then(|next| self.tops[next as usize]).unwrap_or(0);
            let detour = detours.cheapest(v);
            self.tops[v] = match detours.list[detour].extra {
                INFINITE => Some(later),
                extra => Some(self.insert(later, extra, detour as u32)),
            };
        }
        self.tops[vertex].unwrap_or(0)
    }

    // Recurses down the right spine only, which is O(log V) long.
    fn insert(&mut self, heap: u32, extra: u64, detour: u32) -> u32 {
        let mut node = self.nodes[heap as usize];
        if extra <= node.extra {
            node = HeapNode { extra, detour, children: [heap, 0], rank: 1 };
        } else {
            node.children[1] = self.insert(node.children[1], extra, detour);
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
