//! A graph from its listed edges, with any label on them or none.
//!
//! Pick it when the input lists the edges, and hand it to `shortest_paths` or a related call. For the
//! searches that take a closure, `edges` gives whole costs, `neighbours` no costs, and `labelled`
//! the labels as they came: signed costs, floats or tuples.
//!
//! Needs vertices in `0..vertex_count`, and fewer than 2^31 vertices and edges. A cost read from
//! the input needs its type, as in `input.int(0_u32..)`. Edges are numbered from 0 as they come.
//!
//! O(V + E) to build. An edge takes 8 bytes and its label, and so does each of its directions.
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
    // The edges out of `v` are `heads[starts[v]..starts[v + 1]]`, each as `(to, number, label)`.
    starts: Vec<u32>,
    pub(super) heads: Vec<(u32, u32, C)>,
    // The sort that makes the heads needs this list anyway, and `edge` and `reversed` read it.
    listed: Vec<(u32, u32, C)>,
    pub(super) is_directed: bool,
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
        (self.0, self.1, ())
    }
}

impl GraphEdge<()> for &(usize, usize) {
    fn parts(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
    }
}

impl<C: Copy + Default> Graph<C> {
    /// A graph whose edges lead one way. It panics at a vertex that is not below `vertex_count`.
    pub fn directed(
        vertex_count: usize,
        edges: impl IntoIterator<Item = impl GraphEdge<C>>,
    ) -> Self {
        Self::of(vertex_count, edges, true)
    }

    /// A graph whose edges lead both ways, so that a loop leaves its vertex twice. It panics at a
    /// vertex that is not below `vertex_count`.
    pub fn undirected(
        vertex_count: usize,
        edges: impl IntoIterator<Item = impl GraphEdge<C>>,
    ) -> Self {
        Self::of(vertex_count, edges, false)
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
        let (from, to, label) = self.listed[number];
        (from as usize, to as usize, label)
    }

    /// Each edge once, in the order of their numbers.
    pub fn all_edges(&self) -> impl Iterator<Item = (usize, usize, C)> + '_ {
        self.listed.iter().map(|&(from, to, label)| (from as usize, to as usize, label))
    }

    /// The `(to, cost)` of each edge out of `from`, as the searches take them: `|&v|
    /// graph.edges(v)`. It panics at a negative cost.
    pub fn edges(&self, from: usize) -> impl ExactSizeIterator<Item = (usize, u64)> + '_
    where
        C: std::convert::TryInto<u64>,
    {
        let refuse =
            |_| panic!("a cost is negative or past 64 bits: pick labelled in place of edges");
        self.labelled(from).map(move |(to, cost)| (to, cost.try_into().unwrap_or_else(refuse)))
    }

    /// The `(number, to, label)` of each edge out of `from`, with the label in its own type. The
    /// number lets a search leave out one edge or change its cost. Both directions of an undirected
    /// edge have the same number.
    pub fn numbered_edges(
        &self,
        from: usize,
    ) -> impl ExactSizeIterator<Item = (usize, usize, C)> + '_ {
        self.heads_of(from).iter().map(|&(to, number, label)| (number as usize, to as usize, label))
    }

    /// The `(to, label)` of each edge out of `from`.
    pub fn labelled(&self, from: usize) -> impl ExactSizeIterator<Item = (usize, C)> + '_ {
        self.numbered_edges(from).map(|(_, to, label)| (to, label))
    }

    /// The vertex that each edge out of `from` leads to.
    pub fn neighbours(&self, from: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.labelled(from).map(|edge| edge.0)
    }

    /// The graph with every edge turned round, in O(V + E). Each edge keeps its number.
    pub fn reversed(&self) -> Self {
        let turned = self.all_edges().map(|(from, to, label)| (to, from, label));
        Self::of(self.vertex_count(), turned, self.is_directed)
    }

    // A counting sort. Counts sit two places up, so that filling leaves each start in its place.
    pub(super) fn of(
        size: usize,
        edges: impl IntoIterator<Item = impl GraphEdge<C>>,
        is_directed: bool,
    ) -> Self {
        let (edges, mut starts) = (edges.into_iter(), vec![0; size + 2]);
        // Room saves copying as the list grows, but only so much: the input may just claim the count.
        let mut listed = Vec::with_capacity(edges.size_hint().0.min(1 << 20));
        edges.map(GraphEdge::parts).for_each(|(from, to, label)| {
            assert!(from.max(to) < size, "an edge leaves the graph");
            listed.push((from as u32, to as u32, label));
            starts[from + 2] += 1;
            if !is_directed {
                starts[to + 2] += 1;
            }
        });
        (1..starts.len()).for_each(|v| starts[v] += starts[v - 1]);
        // A filler of zeros would call `calloc`, which is slow for many tiny graphs.
        let mut heads = vec![(!0, !0, C::default()); starts[size + 1] as usize];
        for (&(from, to, label), number) in listed.iter().zip(0..) {
            let mut enter = |from: u32, to: u32| {
                let free = &mut starts[from as usize + 1];
                heads[*free as usize] = (to, number, label);
                *free += 1;
            };
            enter(from, to);
            if !is_directed {
                enter(to, from);
            }
        }
        starts.pop();
        Self { starts, heads, listed, is_directed }
    }

    /// `(from, to, label, number)` for each direction that an edge can be taken in.
    pub(super) fn arcs(&self) -> impl Iterator<Item = (usize, usize, C, usize)> + '_ {
        let out =
            move |v| self.numbered_edges(v).map(move |(edge, to, label)| (v, to, label, edge));
        (0..self.vertex_count()).flat_map(out)
    }

    pub(super) fn heads_of(&self, from: usize) -> &[(u32, u32, C)] {
        &self.heads[self.starts[from] as usize..self.starts[from + 1] as usize]
    }
}
