//! The whole tree of shortest paths over edges to and from ranges, with no extra vertices.
//!
//! Pick it as you would `shortest_paths`, for edges that were added to a `Ranges`. It queues edges,
//! not vertices: an edge starts from the first of its sources to settle, and then settles all of
//! its remaining targets at once.
//!
//! Needs costs that are not negative.
//!
//! O((V + E) log(V + E)) time and O(V + E) memory, however long the ranges are.
//!
//! ```
//! use shared::{range_paths::range_paths, ranges::Ranges};
//!
//! let mut ranges = Ranges::new(6);
//! ranges.add(0, 1..=3, 5_u32);
//! ranges.add(3..5, 5, 2);
//! let tree = range_paths(&ranges, [0]);
//! assert_eq!((tree.distance(4), tree.distance(5)), (None, Some(7)));
//! assert_eq!((tree.path(5), tree.path_edges(5)), (Some(vec![0, 3, 5]), Some(vec![0, 1])));
//! ```

use super::cost::{refuse_negative, Cost, Sum};
pub use super::path_tree::PathTree;
use super::path_tree::{Node, NOTHING};
use super::radix_heap::RadixHeap;
use super::ranges::Ranges;
use std::borrow::Borrow;

/// The shortest paths from the nearest of `sources` to every vertex. Panics at a cost that is
/// negative or NaN.
#[track_caller]
pub fn range_paths<C: Cost>(
    ranges: &Ranges<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
) -> PathTree<C::Sum> {
    refuse_negative(ranges.edges.iter().map(|edge| edge.2));
    let size = ranges.vertex_count;
    let (mut nodes, mut order) = (vec![Node::at(C::Sum::NONE); size], vec![]);
    // From each vertex toward the next that has not settled.
    let mut skips: Vec<u32> = (0..=size as u32).collect();
    for source in sources.into_iter().map(|source| *source.borrow()) {
        if std::mem::replace(&mut nodes[source].distance, Sum::ZERO) == Sum::NONE {
            order.push(source as u32);
            skips[source] += 1;
        }
    }
    let has_one_source = order.len() == 1;
    let (mut unused, mut queue, mut expanded) = (Unused::new(ranges), RadixHeap::default(), 0);
    loop {
        for &from in &order[std::mem::replace(&mut expanded, order.len())..] {
            let distance = nodes[from as usize].distance;
            unused.take_from(from, |edge| {
                let through = distance.plus(ranges.edges[edge as usize].2.as_sum());
                if through != Sum::NONE {
                    queue.push(through.key(), (from, edge));
                }
            });
        }
        let (key, (parent, edge)) = match queue.pop().filter(|_| expanded < size) {
            Some(entry) => entry,
            None => return PathTree::new(nodes, order, has_one_source),
        };
        let targets = &ranges.edges[edge as usize].1;
        let mut to = targets.start as usize;
        while to < targets.end as usize {
            if skips[to] as usize == to {
                nodes[to] = Node { distance: Sum::from_key(key), parent, edge };
                order.push(to as u32);
                skips[to] += 1;
            }
            skips[to] = skips[skips[to] as usize];
            to = skips[to] as usize;
        }
    }
}

// The edges that have not started yet, by where their ranges begin. Each is listed once: to list it
// at each node of a segment tree that covers its range is slower.
struct Unused {
    // For each vertex, the first edge that begins there. The rest follow by falling ends.
    firsts: Vec<u32>,
    links: Vec<(u32, u32)>,
    // A tree over the vertices of the furthest end. It has a power of two of leaves.
    ends: Vec<u32>,
}

impl Unused {
    fn new<C>(ranges: &Ranges<C>) -> Self {
        let leaves = (ranges.vertex_count + 1).next_power_of_two();
        let (mut firsts, mut ends) = (vec![NOTHING; leaves], vec![0; 2 * leaves]);
        let mut links = vec![(NOTHING, 0); ranges.edges.len()];
        let mut by_end: Vec<_> =
            ranges.edges.iter().zip(0..).map(|(e, at)| (e.0.end, e.0.start, at)).collect();
        by_end.sort_unstable_by_key(|edge| edge.0);
        for (end, start, edge) in by_end {
            links[edge as usize] = (firsts[start as usize], ends[leaves + start as usize]);
            (firsts[start as usize], ends[leaves + start as usize]) = (edge, end);
        }
        (1..leaves).rev().for_each(|at| ends[at] = ends[2 * at].max(ends[2 * at + 1]));
        Self { firsts, links, ends }
    }

    fn take_from(&mut self, vertex: u32, mut start: impl FnMut(u32)) {
        // The left siblings above the next leaf hold all that begins up to the vertex.
        let mut at = self.firsts.len() + vertex as usize + 1;
        while at > 1 {
            at >>= at.trailing_zeros();
            if at > 1 {
                self.take_below(at - 1, vertex, &mut start);
            }
            at -= 1;
        }
    }

    fn take_below(&mut self, top: usize, vertex: u32, start: &mut impl FnMut(u32)) {
        let leaves = self.firsts.len();
        while self.ends[top] > vertex {
            let mut at = top;
            while at < leaves {
                at = 2 * at + usize::from(self.ends[2 * at] <= vertex);
            }
            let edge = self.firsts[at - leaves];
            start(edge);
            (self.firsts[at - leaves], self.ends[at]) = self.links[edge as usize];
            while at > 1 && self.ends[at / 2] > self.ends[at].max(self.ends[at ^ 1]) {
                self.ends[at / 2] = self.ends[at].max(self.ends[at ^ 1]);
                at /= 2;
            }
        }
    }
}
