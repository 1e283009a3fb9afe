//! The whole tree of shortest paths over edges to and from ranges, with no extra vertices.
//!
//! Pick it as you would `shortest_paths`, for edges that were added to a `Ranges`. It queues edges,
//! not vertices: an edge starts from the first of its sources to settle, and then settles all of
//! its remaining targets at once.
//!
//! Needs costs that are not negative.
//!
//! O((V + E) log(V + E) + E log C) time for distances up to C, and O(V + E) memory, however long
//! the ranges are.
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
use std::ops::Range;

/// The shortest paths from the nearest of `sources` to every vertex. Panics at a cost that is
/// negative or NaN.
#[track_caller]
pub fn range_paths<C: Cost>(
    ranges: &Ranges<C>,
    sources: impl IntoIterator<Item = impl Borrow<usize>>,
) -> PathTree<C::Sum> {
    refuse_negative(ranges.edges.iter().map(|edge| edge.cost));
    let mut tree = Settled::new(ranges.vertex_count);
    for source in sources {
        let source = *source.borrow();
        if tree.nodes[source].distance == Sum::NONE {
            tree.settle(source, Node::at(Sum::ZERO));
        }
    }
    let has_one_source = tree.order.len() == 1;

    let mut unused = UnusedEdges::new(ranges);
    let mut queue = RadixHeap::default();
    let mut expanded = 0;
    while tree.order.len() < ranges.vertex_count {
        for &from in &tree.order[expanded..] {
            let distance: C::Sum = tree.nodes[from as usize].distance;
            unused.take_all_from(from, |edge| {
                let through = distance.plus(ranges.edges[edge as usize].cost.as_sum());
                if through != Sum::NONE {
                    queue.push(through.key(), (from, edge));
                }
            });
        }
        expanded = tree.order.len();
        let (key, (parent, edge)) = match queue.pop() {
            Some(entry) => entry,
            None => break,
        };
        let node = Node { distance: Sum::from_key(key), parent, edge };
        tree.settle_rest_of(&ranges.edges[edge as usize].to, node);
    }
    PathTree::new(tree.nodes, tree.order, has_one_source)
}

/// The vertices whose distance is final.
struct Settled<D> {
    nodes: Vec<Node<D>>,
    order: Vec<u32>,
    /// A union-find for skipping settled vertices. An unsettled vertex points to itself. A settled
    /// one points to a later vertex, with only settled ones between.
    skips: Vec<u32>,
}

impl<D: Sum> Settled<D> {
    fn new(size: usize) -> Self {
        let nodes = vec![Node::at(D::NONE); size];
        Self { nodes, order: Vec::new(), skips: (0..=size as u32).collect() }
    }

    fn settle(&mut self, vertex: usize, node: Node<D>) {
        self.nodes[vertex] = node;
        self.order.push(vertex as u32);
        self.skips[vertex] += 1;
    }

    /// Gives `node` to each of `targets` that has not settled yet.
    fn settle_rest_of(&mut self, targets: &Range<u32>, node: Node<D>) {
        let mut to = targets.start as usize;
        while to < targets.end as usize {
            if self.skips[to] as usize == to {
                self.settle(to, node);
            }
            // Halving the chain of skips keeps later walks along it short.
            self.skips[to] = self.skips[self.skips[to] as usize];
            to = self.skips[to] as usize;
        }
    }
}

/// The edges that have not started yet, by the vertex at which their range of sources begins. Each
/// is listed once: to list it at each node of a segment tree that covers its range is slower.
struct UnusedEdges {
    /// For each vertex, the edge that begins there and ends last.
    firsts: Vec<u32>,
    /// For each edge, the one that begins at the same vertex and ends next before it.
    successors: Vec<Successor>,
    /// A segment tree of the furthest end. It has a leaf for each entry of `firsts`.
    ends: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Successor {
    edge: u32,
    end: u32,
}

impl UnusedEdges {
    fn new<C>(ranges: &Ranges<C>) -> Self {
        let leaves = (ranges.vertex_count + 1).next_power_of_two();
        let mut firsts = vec![NOTHING; leaves];
        let mut successors = vec![Successor { edge: NOTHING, end: 0 }; ranges.edges.len()];
        let mut ends = vec![0; 2 * leaves];

        let spans = ranges.edges.iter().map(|edge| edge.from.clone());
        let mut by_end: Vec<(Range<u32>, u32)> = spans.zip(0..).collect();
        by_end.sort_unstable_by_key(|(span, _)| span.end);
        for (span, edge) in by_end {
            let start = span.start as usize;
            successors[edge as usize] =
                Successor { edge: firsts[start], end: ends[leaves + start] };
            firsts[start] = edge;
            ends[leaves + start] = span.end;
        }
        for node in (1..leaves).rev() {
            ends[node] = ends[2 * node].max(ends[2 * node + 1]);
        }
        Self { firsts, successors, ends }
    }

    /// Takes out each edge that has `vertex` among its sources, and hands it to `start`.
    fn take_all_from(&mut self, vertex: u32, mut start: impl FnMut(u32)) {
        // Visits the nodes that cover the leaves `0..=vertex`: the left sibling of each right child
        // on the way up from the leaf `vertex + 1`. An edge there has `vertex` if it ends after it.
        let mut node = self.firsts.len() + vertex as usize + 1;
        loop {
            // This climbs to the nearest right child, or to the root.
            node >>= node.trailing_zeros();
            if node == 1 {
                return;
            }
            node -= 1;
            while self.ends[node] > vertex {
                start(self.take_one_below(node, vertex));
            }
        }
    }

    /// Takes out an edge below the node `top` that ends after `vertex`. There must be one.
    fn take_one_below(&mut self, top: usize, vertex: u32) -> u32 {
        let leaves = self.firsts.len();
        let mut node = top;
        while node < leaves {
            let left = 2 * node;
            node = if self.ends[left] > vertex { left } else { left + 1 };
        }
        let edge = self.firsts[node - leaves];
        let successor = self.successors[edge as usize];
        self.firsts[node - leaves] = successor.edge;
        self.ends[node] = successor.end;

        while node > 1 {
            let furthest = self.ends[node].max(self.ends[node ^ 1]);
            node /= 2;
            if self.ends[node] == furthest {
                break;
            }
            self.ends[node] = furthest;
        }
        edge
    }
}
