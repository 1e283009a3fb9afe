//! Edges from a vertex or a range of vertices to a vertex or a range.
//!
//! Pick it where one edge stands for very many, and hand it to `range_paths`. For any other search,
//! `to_graph` spells the ranges out through two trees of extra vertices.
//!
//! Needs ranges within `0..vertex_count`, which may be empty. Edges are numbered as they come.
//!
//! O(1) an edge. As a `Graph`, each edge becomes O(log V) edges and up to two extra vertices,
//! and each vertex brings two extra vertices.
//!
//! ```
//! use shared::{ranges::Ranges, shortest_paths::shortest_paths};
//!
//! let mut ranges = Ranges::new(6);
//! ranges.add(0, 1..=3, 5_u32);
//! ranges.add(2..4, 4..6, 2);
//! let tree = shortest_paths(&ranges.to_graph(), [0]);
//! assert!(tree.distances().take(6).flatten().eq([0, 5, 5, 5, 7, 7]));
//! ```

use super::cost::{Cost, Sum};
use super::graph::Graph;
use std::ops::{Range, RangeInclusive};

/// A directed graph whose edges join ranges of vertices, at costs of type `C`.
pub struct Ranges<C> {
    pub(super) vertex_count: usize,
    pub(super) edges: Vec<(Range<u32>, Range<u32>, C)>,
}

/// A vertex, `a..b` or `a..=b`.
pub trait Span {
    /// The same vertices as `a..b`.
    fn span(self) -> Range<usize>;
}

impl Span for usize {
    fn span(self) -> Range<usize> {
        self..self + 1
    }
}

impl Span for Range<usize> {
    fn span(self) -> Self {
        self
    }
}

impl Span for RangeInclusive<usize> {
    fn span(self) -> Range<usize> {
        *self.start()..self.end() + 1
    }
}

impl<C: Cost> Ranges<C> {
    /// A graph on the vertices `0..vertex_count`, with no edges yet.
    pub fn new(vertex_count: usize) -> Self {
        Self { vertex_count, edges: vec![] }
    }

    /// Adds one edge that leads from each vertex of `from` to each of `to`. The cost `()` counts 1.
    /// Panics at a vertex that is not below `vertex_count`.
    #[track_caller]
    pub fn add(&mut self, from: impl Span, to: impl Span, cost: C) {
        let [from, to] =
            [from.span(), to.span()].map(|span| if span.is_empty() { 0..0 } else { span });
        assert!(from.end.max(to.end) <= self.vertex_count, "an edge leaves the graph");
        self.edges.push((from.start as u32..from.end as u32, to.start as u32..to.end as u32, cost));
    }

    /// A plain graph with the same distances. The vertices and the edges keep their numbers. Extra
    /// vertices and edges follow them, and the extra edges cost 0.
    pub fn to_graph(&self) -> Graph<C::Sum> {
        let size = self.vertex_count;
        // Two trees share their leaves: in the first the edges lead up, and in the second down.
        let node = |tree: usize, at: usize| if at >= size { at - size } else { tree * size + at };
        let (mut edges, mut free, mut count) = (Vec::new(), Vec::new(), 3 * size);
        for at in 2..2 * size {
            free.extend([(node(1, at), node(1, at / 2)), (node(2, at / 2), node(2, at))]);
        }
        for (from, to, cost) in &self.edges {
            let [from, to] = [(1, from), (2, to)].map(|(tree, span)| match cover(size, span)[..] {
                [at] => node(tree, at),
                ref nodes => {
                    let link = |&at: &usize| [(node(1, at), count), (count, node(2, at))][tree - 1];
                    free.extend(nodes.iter().map(link));
                    count += 1;
                    count - 1
                }
            });
            edges.push((from, to, cost.as_sum()));
        }
        let free = free.into_iter().map(|(from, to)| (from, to, Sum::ZERO));
        Graph::directed(count, edges.into_iter().chain(free))
    }
}

// The nodes of a tree whose leaves are just these vertices.
fn cover(size: usize, span: &Range<u32>) -> Vec<usize> {
    let (mut low, mut high, mut nodes) =
        (size + span.start as usize, size + span.end as usize, vec![]);
    while low < high {
        nodes.extend((low % 2 == 1).then_some(low));
        nodes.extend((high % 2 == 1).then_some(high - 1));
        (low, high) = ((low + 1) / 2, high / 2);
    }
    nodes
}
