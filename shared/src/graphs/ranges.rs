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
    pub(super) edges: Vec<RangeEdge<C>>,
}

/// An edge from each vertex of `from` to each of `to`.
pub(super) struct RangeEdge<C> {
    pub from: Range<u32>,
    pub to: Range<u32>,
    pub cost: C,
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
        let edge = RangeEdge { from: self.checked(from.span()), to: self.checked(to.span()), cost };
        self.edges.push(edge);
    }

    /// A plain graph with the same distances. The vertices and the edges keep their numbers. Extra
    /// vertices and edges follow them, and the extra edges cost 0.
    pub fn to_graph(&self) -> Graph<C::Sum> {
        let mut trees = Trees::new(self.vertex_count);
        let mut edges = Vec::new();
        for edge in &self.edges {
            let from = trees.vertex_for(&edge.from, Direction::Up);
            let to = trees.vertex_for(&edge.to, Direction::Down);
            edges.push((from, to, edge.cost.as_sum()));
        }
        let free_edges = trees.free_edges.into_iter().map(|(from, to)| (from, to, Sum::ZERO));
        Graph::directed(trees.vertex_count, edges.into_iter().chain(free_edges))
    }

    #[track_caller]
    fn checked(&self, span: Range<usize>) -> Range<u32> {
        if span.is_empty() {
            return 0..0;
        }
        assert!(span.end <= self.vertex_count, "an edge leaves the graph");
        span.start as u32..span.end as u32
    }
}

/// The way that the edges of a segment tree lead: up from its leaves, or down to them.
#[derive(Clone, Copy)]
enum Direction {
    Up,
    Down,
}

/// A segment tree of extra vertices for each direction. The leaves of both are the real vertices.
/// Node 1 is a tree's root, and the children of node `i` are `2 i` and `2 i + 1`.
struct Trees {
    leaves: usize,
    vertex_count: usize,
    free_edges: Vec<(usize, usize)>,
}

impl Trees {
    fn new(leaves: usize) -> Self {
        let mut trees = Self { leaves, vertex_count: 3 * leaves, free_edges: Vec::new() };
        for node in 2..2 * leaves {
            for direction in [Direction::Up, Direction::Down] {
                trees.link(node, trees.vertex_of(node / 2, direction), direction);
            }
        }
        trees
    }

    /// One vertex that all of `span` leads up to, or that leads down to all of it.
    fn vertex_for(&mut self, span: &Range<u32>, direction: Direction) -> usize {
        let nodes = self.cover(span);
        if let [node] = nodes[..] {
            return self.vertex_of(node, direction);
        }
        let hub = self.vertex_count;
        self.vertex_count += 1;
        for node in nodes {
            self.link(node, hub, direction);
        }
        hub
    }

    /// Adds a free edge between a tree's node and a vertex above it.
    fn link(&mut self, node: usize, above: usize, direction: Direction) {
        let below = self.vertex_of(node, direction);
        self.free_edges.push(match direction {
            Direction::Up => (below, above),
            Direction::Down => (above, below),
        });
    }

    fn vertex_of(&self, node: usize, direction: Direction) -> usize {
        if node >= self.leaves {
            return node - self.leaves;
        }
        match direction {
            Direction::Up => self.leaves + node,
            Direction::Down => 2 * self.leaves + node,
        }
    }

    /// The nodes whose leaves are just the vertices of `span`.
    fn cover(&self, span: &Range<u32>) -> Vec<usize> {
        let mut low = self.leaves + span.start as usize;
        let mut high = self.leaves + span.end as usize;
        let mut nodes = Vec::new();
        while low < high {
            if low % 2 == 1 {
                nodes.push(low);
            }
            if high % 2 == 1 {
                nodes.push(high - 1);
            }
            low = (low + 1) / 2;
            high /= 2;
        }
        nodes
    }
}
