//! Johnson's method: all pairs in a sparse graph where edges may be negative, a row at a time.
//!
//! Pick it for thousands of vertices with few edges each, or for many sources. One Bellman-Ford
//! gives each vertex a potential, which leaves no edge negative, so Dijkstra does the rest.
//!
//! Needs no negative cycle, and returns one as the error. Whole distances come as `i64`, and a
//! path that costs `i64::MAX` or more counts as none.
//!
//! It takes one Bellman-Ford, then at most about one Dijkstra a row, and O(V + E) memory.
//!
//! ```
//! use shared::{graph::Graph, johnson::Johnson};
//!
//! let johnson = Johnson::new(&Graph::directed(3, [(0, 1, 5), (1, 2, -2), (0, 2, 4)])).unwrap();
//! assert_eq!(johnson.rows().nth(1), Some(vec![None, Some(0), Some(-2)]));
//! assert_eq!(johnson.paths_from(0).path(2), Some(vec![0, 1, 2]));
//! assert_eq!(johnson.potentials(), [0, 0, -2]);
//! let cycle = Johnson::new(&Graph::undirected(2, [(0, 1, -1)])).err().unwrap();
//! assert_eq!(cycle.edges, [0, 0]);
//! ```

use super::contraction::Contraction;
use super::cost::{Cost, Sum, Whole};
use super::graph::Graph;
use super::path_tree::Node;
use super::shortest_paths::shortest_paths;
use super::signed_paths::signed_paths;
pub use super::{path_tree::PathTree, signed_paths::NegativeCycle};

/// A graph that is ready for a search from any vertex. Its distances are of type `D`: `i64` or `f64`.
pub struct Johnson<D: Potential> {
    potentials: Vec<D>,
    reduced: Graph<D::Reduced>,
    /// Kept only on floats, where a reduced cost may be off by the tolerance.
    true_costs: Vec<D>,
}

impl Johnson<i64> {
    /// Works out the potentials on whole costs, or finds a negative cycle. Panics if a distance lies
    /// below `i64::MIN`.
    pub fn new<C: Cost>(graph: &Graph<C>) -> Result<Self, NegativeCycle>
    where
        C::Sum: Whole,
    {
        let paths = signed_paths(graph, 0..graph.vertex_count());
        if let Some(cycle) = paths.negative_cycle() {
            return Err(cycle);
        }
        let potentials = paths.distances().filter_map(|sum| sum.finite()).collect();
        Ok(Self::reduce(graph, potentials, |cost, from, to| {
            // At most `i64::MAX - i64::MIN`, or else an unsigned cost with potentials of 0.
            (cost.wide() + from.wide() - to.wide()) as u64
        }))
    }
}

impl Johnson<f64> {
    /// As `new`, on floats, with the tolerance and the panics of `real_signed_paths`.
    ///
    /// A distance rounds at the size of the potentials on its path. So it also panics where those
    /// would change a cost by more than a millionth of it and more than the tolerance, as a distance of
    /// -1e18 does to a cost of 0.5 beside it. A distance in `paths_from` is the sum of its edges.
    /// That, and a distance in `rows`, may be off the shortest by `tolerance` for each edge of a path.
    pub fn real<C: Cost<Sum = f64>>(
        graph: &Graph<C>,
        tolerance: f64,
    ) -> Result<Self, NegativeCycle> {
        // Named here, so that a bundle brings it only along with this function.
        use super::signed_paths::real_signed_paths;
        let paths = real_signed_paths(graph, 0..graph.vertex_count(), tolerance);
        if let Some(cycle) = paths.negative_cycle() {
            return Err(cycle);
        }
        let reduced = |cost, from, to| reduced_real_cost(cost, from, to, tolerance);
        let mut johnson = Self::reduce(graph, paths.distances().collect(), reduced);
        johnson.true_costs = graph.labels().map(C::as_sum).collect();
        Ok(johnson)
    }
}

/// The cost of an edge once the potentials of its ends have made it not negative.
fn reduced_real_cost(cost: f64, from_potential: f64, to_potential: f64, tolerance: f64) -> f64 {
    if cost.is_finite() {
        // What remains of the cost once it has been added to a sum as large as the potential.
        let lowest = from_potential.min(to_potential);
        let rounded = (cost + lowest) - lowest;
        let is_kept = (rounded - cost).abs() <= tolerance.max(1e-6 * cost.abs());
        assert!(is_kept, "a huge negative cost swamps a small one: pick real_signed_paths");
    }
    // Rounding and the tolerance may leave a little below 0.
    (cost + (from_potential - to_potential)).max(0.0)
}

impl<D: Potential> Johnson<D> {
    /// For each vertex, the least distance to it from any vertex. These are the largest numbers up
    /// to 0 with `potential[to] <= potential[from] + cost` on each edge.
    pub fn potentials(&self) -> &[D] {
        &self.potentials
    }

    /// The distances from each vertex in turn, with `None` for no way. On a random graph with two
    /// edges a vertex, that is about 1.5 times as fast as `paths_from` on each, and with five it is
    /// no faster. Each call first takes the time of some dozens of Dijkstras, and a row that is
    /// skipped takes none.
    pub fn rows(&self) -> impl Iterator<Item = Vec<Option<D>>> + '_ {
        let contraction = Contraction::new(&self.reduced);
        let row_from = move |source: usize| {
            let from = self.potentials[source];
            let ends = contraction.distances(source).into_iter().zip(&self.potentials);
            ends.map(|(reduced, &to)| D::restore(reduced, from, to).found()).collect()
        };
        Rows { sources: 0..self.potentials.len(), row_from }
    }

    /// The distances and the paths from one vertex, in one Dijkstra. The tree's `order` has each
    /// vertex after its parent, but is not the order of the distances.
    pub fn paths_from(&self, source: usize) -> PathTree<D> {
        let tree = shortest_paths(&self.reduced, [source]);
        let mut nodes = vec![Node::at(D::NONE); tree.nodes.len()];
        for v in tree.order() {
            let Node { distance, parent, edge } = tree.nodes[v];
            // On floats the true costs are added up, as the reduced ones may be off.
            let distance = if D::IS_WHOLE || v == source {
                D::restore(distance, self.potentials[source], self.potentials[v])
            } else {
                nodes[parent as usize].distance.plus(self.true_costs[edge as usize])
            };
            nodes[v] = Node { distance, parent, edge };
        }
        let mut order = tree.order;
        order.retain(|&v| nodes[v as usize].distance != D::NONE);
        PathTree::new(nodes, order, true)
    }

    /// Gives each edge the cost `reduced(cost, potential of its start, potential of its end)`.
    fn reduce<C: Cost>(
        graph: &Graph<C>,
        potentials: Vec<D>,
        reduced: impl Fn(C::Sum, D, D) -> D::Reduced,
    ) -> Self {
        let edges = graph.all_edges().map(|(from, to, cost)| {
            (from, to, reduced(cost.as_sum(), potentials[from], potentials[to]))
        });
        // An undirected graph that gets here has no edge that gains more than the tolerance. So its
        // potentials are all 0, and both directions of an edge keep one cost.
        let reduced = Graph::build(potentials.len(), edges, graph.is_directed);
        Self { potentials, reduced, true_costs: vec![] }
    }
}

/// As `sources.map(row_from)`, which would work out each row that it skips.
struct Rows<F> {
    sources: std::ops::Range<usize>,
    row_from: F,
}

impl<R, F: Fn(usize) -> R> Iterator for Rows<F> {
    type Item = R;

    fn next(&mut self) -> Option<R> {
        self.sources.next().map(&self.row_from)
    }

    fn nth(&mut self, skipped: usize) -> Option<R> {
        self.sources.nth(skipped).map(&self.row_from)
    }

    fn last(mut self) -> Option<R> {
        self.sources.next_back().map(self.row_from)
    }
}

/// The types of `Johnson`'s distances: `i64` and `f64`.
#[doc(hidden)]
pub trait Potential: Sum {
    /// The type of the costs once the potentials have made none negative.
    type Reduced: Sum;
    /// The true length of a path, from its reduced one and the potentials of its ends.
    fn restore(reduced: Self::Reduced, from: Self, to: Self) -> Self;
}

impl Potential for i64 {
    type Reduced = u64;

    #[inline]
    fn restore(reduced: u64, from: i64, to: i64) -> i64 {
        if reduced == Sum::NONE {
            return Sum::NONE;
        }
        let length = reduced.wide() - from.wide() + to.wide();
        length.min(i64::MAX.into()) as i64
    }
}

impl Potential for f64 {
    type Reduced = f64;

    #[inline]
    fn restore(reduced: f64, from: f64, to: f64) -> f64 {
        reduced + (to - from)
    }
}
