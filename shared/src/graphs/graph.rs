//! A graph from its listed edges, with any label on them or none.
//!
//! Pick it when the input lists the edges, and hand it to `shortest_paths` or a related call. For the
//! searches that take a closure, `edges` gives whole costs, `neighbours` no costs, and `labelled`
//! the labels as they came: signed costs, floats or tuples.
//!
//! Needs vertices in `0..vertex_count`, and fewer than 2^31 vertices and edges. A cost read from
//! the input needs its type, as in `input.int(0_u32..)`. Edges are numbered from 0 as they come.
//!
//! O(V + E) to build. A vertex takes 4 bytes. A directed edge is stored twice, and an undirected
//! one three times. Each copy takes 8 bytes and the label, with padding.
//!
//! ```
//! use shared::graph::Graph;
//!
//! let roads = vec![(0, 1, 5_u32), (2, 1, 9), (0, 2, 4)];
//! let graph = Graph::directed(3, &roads);
//! assert_eq!(graph.edges(0).collect::<Vec<_>>(), [(1, 5), (2, 4)]);
//! assert_eq!(graph.reversed().edge(1), (1, 2, 9));
//! assert_eq!(Graph::undirected(2, [(0, 1, 0.5)]).labelled(1).next(), Some((0, 0.5)));
//! assert_eq!(Graph::undirected(3, [(0, 1), (1, 2)]).neighbours(1).collect::<Vec<_>>(), [0, 2]);
//! ```

/// A directed or undirected graph whose edges carry labels of type `C`. The edges out of a vertex
/// keep the order in which they were listed.
#[derive(Clone)]
pub struct Graph<C = u64> {
    /// The edges out of `v` are `heads[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    pub(super) heads: Vec<Head<C>>,
    /// The sort that makes the heads needs this list anyway, and `edge` and `reversed` read it.
    listed: Vec<Listed<C>>,
    pub(super) is_directed: bool,
}

/// An edge as it is seen from the vertex that it leaves.
#[derive(Clone, Copy)]
pub(super) struct Head<C> {
    pub to: u32,
    pub number: u32,
    pub label: C,
}

/// An edge as it was given.
#[derive(Clone, Copy)]
struct Listed<C> {
    from: u32,
    to: u32,
    label: C,
}

/// `(from, to, label)`, or `(from, to)` with the label `()`, or a reference to either.
pub trait GraphEdge<C> {
    /// The edge as `(from, to, label)`.
    fn parts(self) -> (usize, usize, C);
}

impl<C> GraphEdge<C> for (usize, usize, C) {
    fn parts(self) -> Self {
        self
    }
}

impl<C: Copy> GraphEdge<C> for &(usize, usize, C) {
    fn parts(self) -> (usize, usize, C) {
        *self
    }
}

impl GraphEdge<()> for (usize, usize) {
    fn parts(self) -> (usize, usize, ()) {
        let (from, to) = self;
        (from, to, ())
    }
}

impl GraphEdge<()> for &(usize, usize) {
    fn parts(self) -> (usize, usize, ()) {
        (*self).parts()
    }
}

impl<C: Copy + Default> Graph<C> {
    /// A graph whose edges lead one way. It panics at a vertex that is not below `vertex_count`.
    pub fn directed(
        vertex_count: usize,
        edges: impl IntoIterator<Item = impl GraphEdge<C>>,
    ) -> Self {
        Self::build(vertex_count, edges, true)
    }

    /// A graph whose edges lead both ways, so that a loop leaves its vertex twice. It panics at a
    /// vertex that is not below `vertex_count`.
    pub fn undirected(
        vertex_count: usize,
        edges: impl IntoIterator<Item = impl GraphEdge<C>>,
    ) -> Self {
        Self::build(vertex_count, edges, false)
    }

    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of edges. An undirected edge counts once.
    pub fn edge_count(&self) -> usize {
        self.listed.len()
    }

    /// The `(from, to, label)` of the edge that has this number.
    pub fn edge(&self, number: usize) -> (usize, usize, C) {
        let Listed { from, to, label } = self.listed[number];
        (from as usize, to as usize, label)
    }

    /// Each edge once, in the order of their numbers.
    pub fn all_edges(&self) -> impl Iterator<Item = (usize, usize, C)> + '_ {
        self.listed.iter().map(|edge| (edge.from as usize, edge.to as usize, edge.label))
    }

    /// The `(to, cost)` of each edge out of `from`, as the searches take them:
    /// `|&v| graph.edges(v)`. It panics at a negative cost.
    pub fn edges(&self, from: usize) -> impl ExactSizeIterator<Item = (usize, u64)> + '_
    where
        C: std::convert::TryInto<u64>,
    {
        self.labelled(from).map(|(to, cost)| match cost.try_into() {
            Ok(cost) => (to, cost),
            Err(_) => panic!("a cost is negative or past 64 bits: pick labelled in place of edges"),
        })
    }

    /// The `(number, to, label)` of each edge out of `from`, with the label in its own type. The
    /// number lets a search leave out one edge or change its cost. Both directions of an undirected
    /// edge have the same number.
    pub fn numbered_edges(
        &self,
        from: usize,
    ) -> impl ExactSizeIterator<Item = (usize, usize, C)> + '_ {
        self.heads_of(from).iter().map(|head| (head.number as usize, head.to as usize, head.label))
    }

    /// The `(to, label)` of each edge out of `from`.
    pub fn labelled(&self, from: usize) -> impl ExactSizeIterator<Item = (usize, C)> + '_ {
        self.numbered_edges(from).map(|(_, to, label)| (to, label))
    }

    /// The vertex that each edge out of `from` leads to.
    pub fn neighbours(&self, from: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.labelled(from).map(|(to, _)| to)
    }

    /// The graph with every edge turned round, in O(V + E). Each edge keeps its number.
    pub fn reversed(&self) -> Self {
        let turned = self.all_edges().map(|(from, to, label)| (to, from, label));
        Self::build(self.vertex_count(), turned, self.is_directed)
    }

    /// Sorts the edges by the vertex that they leave, with a counting sort.
    pub(super) fn build(
        size: usize,
        edges: impl IntoIterator<Item = impl GraphEdge<C>>,
        is_directed: bool,
    ) -> Self {
        let edges = edges.into_iter();
        // Reserving saves copying. It is capped, as the count may come from faulty input.
        let (claimed, _) = edges.size_hint();
        let mut listed = Vec::with_capacity(claimed.min(1 << 20));
        // The count of `v` stands at `v + 2`. Summed up, `starts[v + 1]` is then the first free
        // place of `v`, and once the heads are filled in, it is the start of `v + 1`.
        let mut starts = vec![0; size + 2];
        for edge in edges {
            let (from, to, label) = edge.parts();
            assert!(from.max(to) < size, "an edge leaves the graph");
            listed.push(Listed { from: from as u32, to: to as u32, label });
            starts[from + 2] += 1;
            if !is_directed {
                starts[to + 2] += 1;
            }
        }
        for v in 1..starts.len() {
            starts[v] += starts[v - 1];
        }

        // A filler of zeros would call `calloc`, which is slow for many tiny graphs.
        let filler = Head { to: u32::MAX, number: u32::MAX, label: C::default() };
        let mut heads = vec![filler; starts[size + 1] as usize];
        let mut add_head = |from: u32, head: Head<C>| {
            let free = &mut starts[from as usize + 1];
            heads[*free as usize] = head;
            *free += 1;
        };
        for (number, &Listed { from, to, label }) in (0..).zip(&listed) {
            add_head(from, Head { to, number, label });
            if !is_directed {
                add_head(to, Head { to: from, number, label });
            }
        }
        starts.pop();
        Self { starts, heads, listed, is_directed }
    }

    /// The label of each edge, in the order of their numbers.
    pub(super) fn labels(&self) -> impl Iterator<Item = C> + '_ {
        self.listed.iter().map(|edge| edge.label)
    }

    pub(super) fn heads_of(&self, from: usize) -> &[Head<C>] {
        &self.heads[self.starts[from] as usize..self.starts[from + 1] as usize]
    }
}
