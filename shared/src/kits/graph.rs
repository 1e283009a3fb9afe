//! A directed graph with costs, packed into two arrays, and its reverse.
//!
//! Pick it when the input lists the edges. Give an undirected edge once in each direction.
//!
//! Needs vertices in `0..vertex_count`, and fewer than 2^32 vertices and edges. A cost read from
//! the input needs its type, as in `input.int(0_u32..)`.
//!
//! O(V + E) to build. An edge takes 8 bytes with `u32` costs, and 16 with `u64`.
//!
//! ```
//! use shared::graph::Graph;
//!
//! let graph = Graph::new(3, [(0, 1, 5_u32), (2, 1, 9), (0, 2, 4)]);
//! assert_eq!(graph.edges(0).collect::<Vec<_>>(), [(1, 5), (2, 4)]);
//! assert_eq!(graph.reversed().edges(1).collect::<Vec<_>>(), [(0, 5), (2, 9)]);
//! ```

pub struct Graph<C = u64> {
    // The edges out of `v` are `heads[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    heads: Vec<(u32, C)>,
}

impl<C: Copy + Default + Into<u64>> Graph<C> {
    /// Takes `(from, to, cost)` edges, and keeps the order of those out of one vertex.
    pub fn new(vertex_count: usize, edges: impl IntoIterator<Item = (usize, usize, C)>) -> Self {
        let narrow = |(from, to, cost): (usize, usize, C)| {
            assert!(from.max(to) < vertex_count, "an edge leaves the graph");
            (from as u32, to as u32, cost)
        };
        // `collect` would reserve room for a count that the input only claims.
        let mut listed = Vec::new();
        edges.into_iter().for_each(|edge| listed.push(narrow(edge)));
        Self::grouped(vertex_count, listed.iter().copied())
    }

    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The `(to, cost)` pairs that the searches take: `|&v| graph.edges(v)`.
    pub fn edges(&self, from: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        let heads = self.heads_of(from).iter();
        heads.map(|&(to, cost)| (to as usize, cost.into()))
    }

    pub fn reversed(&self) -> Self {
        let edges = (0..self.vertex_count()).flat_map(|from| {
            let heads = self.heads_of(from).iter();
            heads.map(move |&(to, cost)| (to, from as u32, cost))
        });
        Self::grouped(self.vertex_count(), edges)
    }

    fn heads_of(&self, from: usize) -> &[(u32, C)] {
        &self.heads[self.starts[from] as usize..self.starts[from + 1] as usize]
    }

    // A counting sort. Counts sit two places up, so that filling leaves each start in its place.
    fn grouped(vertex_count: usize, edges: impl Iterator<Item = (u32, u32, C)> + Clone) -> Self {
        let mut starts = vec![0; vertex_count + 2];
        edges.clone().for_each(|edge| starts[edge.0 as usize + 2] += 1);
        (1..starts.len()).for_each(|v| starts[v] += starts[v - 1]);
        let mut heads = vec![(0, C::default()); starts[vertex_count + 1] as usize];
        edges.for_each(|(from, to, cost)| {
            let free = &mut starts[from as usize + 1];
            heads[*free as usize] = (to, cost);
            *free += 1;
        });
        starts.pop();
        Self { starts, heads }
    }
}
