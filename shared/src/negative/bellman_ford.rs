//! Bellman-Ford: distances from any source where edges may be negative, and a negative cycle.
//!
//! Pick it for negative costs where a closure gives the edges. To find a negative cycle anywhere,
//! give all vertices as sources. On listed edges, `signed_paths` is this in one call: it also takes
//! floats, and gives the numbers of the edges.
//!
//! Needs the vertices `0..size`, and costs in `i64`.
//!
//! O(V + E) time where there is no cycle, as it takes the strongly connected components in
//! topological order. A component takes O(V E) of its own vertices and edges at worst. Chains, rings
//! and grids are far from that, because a vertex whose ancestor has improved stops spreading its
//! outdated distance (Tarjan's subtree disassembly).
//!
//! ```
//! use shared::{bellman_ford::bellman_ford, distance::Distance::*, graph::Graph};
//!
//! let graph = Graph::directed(5, [(0, 1, -4), (1, 2, 1), (2, 3, 1), (3, 2, -2)]);
//! let paths = bellman_ford(5, [0], |&v| graph.labelled(v));
//! assert_eq!([1, 3, 4].map(|v| paths.distance_to(&v)), [Finite(-4), Unbounded, Unreachable]);
//! assert_eq!(paths.path_to(&1), Some(vec![0, 1]));
//! assert_eq!(paths.negative_cycle(), Some(vec![2, 3, 2]));
//! ```

pub use super::distance::Distance;
use super::signed_search::signed_search;
use super::signed_tree::{Edge, SignedTree};

/// The result of `bellman_ford`. It answers as a `Search` does, but with a `Distance`.
pub struct BellmanFord {
    tree: SignedTree<i128>,
}

/// The shortest paths from the nearest of the sources. `edges` gives the `(to, cost)` pairs out of
/// a vertex, and must give the same each time that it is asked.
pub fn bellman_ford<I: IntoIterator<Item = (usize, i64)>>(
    size: usize,
    sources: impl IntoIterator<Item = usize>,
    mut edges: impl FnMut(&usize) -> I,
) -> BellmanFord {
    let widened = |(to, cost)| Edge { to, cost: i128::from(cost), number: 0 };
    let edges = |from: usize| edges(&from).into_iter().map(widened);
    BellmanFord { tree: signed_search(size, sources, edges, 0) }
}

impl BellmanFord {
    /// The length of a shortest path to `vertex`. Panics if that lies below `i64::MIN`.
    pub fn distance_to(&self, &vertex: &usize) -> Distance {
        Distance::of_sum(self.tree.sums[vertex])
    }

    /// Whether the distance of `vertex` is not `Unreachable`. It panics where `distance_to` does.
    pub fn has_reached(&self, vertex: &usize) -> bool {
        self.distance_to(vertex) != Distance::Unreachable
    }

    /// Each vertex that a source has a way to, with its distance, from vertex 0 up.
    pub fn reached(&self) -> impl Iterator<Item = (usize, Distance)> + '_ {
        let reached = (0..self.tree.sums.len()).filter(move |vertex| self.has_reached(vertex));
        reached.map(move |vertex| (vertex, self.distance_to(&vertex)))
    }

    /// The path to `vertex` backwards, without allocating. Empty unless its distance is finite.
    pub fn back_from<'a>(&'a self, vertex: &usize) -> impl Iterator<Item = usize> + 'a {
        let is_finite = self.distance_to(vertex).finite().is_some();
        self.tree.way_back(if is_finite { Some(*vertex) } else { None })
    }

    /// The vertex before `vertex` on its path, where its distance is finite. A source has none,
    /// unless a path of negative length leads to it.
    pub fn parent(&self, vertex: &usize) -> Option<usize> {
        self.tree.last_link(*vertex).map(|link| link.parent as usize)
    }

    /// The vertices from a source to `vertex`, both included, where its distance is finite.
    pub fn path_to(&self, vertex: &usize) -> Option<Vec<usize>> {
        self.tree.path(*vertex)
    }

    /// A negative cycle that a source reaches: its vertices in order, and the first again at the end.
    pub fn negative_cycle(&self) -> Option<Vec<usize>> {
        self.tree.cycle_vertices()
    }
}
