//! Floyd-Warshall: the distances and paths between all pairs, where edges may be negative.
//!
//! Pick it for many questions on up to about 1,000 vertices, also while edges are added. For a
//! larger, sparse graph pick `johnson`, and for floats `real_pairs`.
//!
//! Needs whole costs. In an undirected graph each edge runs both ways, an added one too, so a
//! negative one is a negative cycle. Of equal paths it promises none.
//!
//! O(V^3) time, half of it if undirected, and O(V^2) memory. Once a distance reaches 2^52, or V
//! times the lowest cost -2^50, it adds in `i128`, which is far slower. A distance takes O(1), a new edge O(V^2), and a
//! path O(V) for each of its vertices. Only around cycles of cost 0, and where V^2 times the
//! largest cost passes 2^51, may a path take O(V^2).
//!
//! ```
//! use shared::{distance::Distance::*, floyd_warshall::AllPairs, graph::Graph};
//!
//! let mut pairs = AllPairs::new(&Graph::directed(4, [(0, 1, 5), (1, 2, -2), (0, 2, 4)]));
//! assert_eq!((pairs.distance(0, 2), pairs.path(0, 2)), (Finite(3), Some(vec![0, 1, 2])));
//! pairs.add_edge(2, 1, 1);
//! assert_eq!([pairs.distance(2, 0), pairs.distance(0, 2)], [Unreachable, Unbounded]);
//! assert_eq!(AllPairs::undirected(2, [(0, 1, 7)]).distance(1, 0).finite(), Some(7));
//! ```

use super::cost::{Cost, Whole};
pub use super::distance::Distance;
use super::distance::{Total, UNBOUNDED, UNREACHABLE};
use super::graph::Graph;
use super::matrix::{trace, Matrix};
use super::min_plus::Entry;

pub struct AllPairs {
    edges: Edges,
    form: Form,
    sums: Sums,
}

enum Sums {
    Floats(Matrix<f64>),
    Integers(Matrix<i128>),
}

impl AllPairs {
    pub fn new<C: Cost>(graph: &Graph<C>) -> Self
    where
        C::Sum: Whole,
    {
        let edges = graph.all_edges().map(|(from, to, cost)| (from, to, cost.as_sum().wide()));
        // A path that costs more counts as none.
        let edges = edges.filter(|edge| edge.2 <= i64::MAX.into()).map(|e| (e.0, e.1, e.2 as i64));
        Self::solve(Edges::new(graph.vertex_count(), graph.is_directed, edges))
    }

    /// Takes `(from, to, cost)` edges, which saves the `Graph`.
    pub fn directed(size: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Self {
        Self::solve(Edges::new(size, true, edges))
    }

    pub fn undirected(size: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Self {
        Self::solve(Edges::new(size, false, edges))
    }

    /// It runs both ways if the others do. An edge that changes how sums are kept, as the first
    /// one that costs 0 or less does, takes O(V^3). At most four do.
    pub fn add_edge(&mut self, from: usize, to: usize, cost: i64) {
        self.edges.enter(from, to, cost);
        let form = self.form;
        let wanted = self.edges.form(form.fits_floats);
        match &mut self.sums {
            _ if form != wanted => (self.form, self.sums) = (wanted, self.edges.sums(wanted)),
            Sums::Floats(sums) => sums.add_edge(from, to, form.entry(cost) as f64),
            Sums::Integers(sums) => sums.add_edge(from, to, form.entry(cost)),
        }
        self.leave_floats_if_rounded();
    }

    #[inline]
    pub fn distance(&self, from: usize, to: usize) -> Distance {
        Distance::of_sum(match self.sum(from, to) {
            sum @ (UNBOUNDED | UNREACHABLE) => sum,
            sum => sum >> self.form.shift,
        })
    }

    /// The vertices of a shortest path, both ends included, where the distance is finite.
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.distance(from, to).finite()?;
        let Edges { costs, exists, .. } = &self.edges;
        Some(trace(costs.rows.len(), (from, to), |last, next| {
            let left = || self.sum(last, to) - self.form.entry(costs.get(last, next));
            exists.get(last, next) && left() == self.sum(next, to)
        }))
    }

    fn solve(edges: Edges) -> Self {
        let form = edges.form(true);
        let mut pairs = Self { form, sums: edges.sums(form), edges };
        pairs.leave_floats_if_rounded();
        pairs
    }

    // A huge cost may round, which does no harm while no distance is huge.
    fn leave_floats_if_rounded(&mut self) {
        let is_huge = |sum: &f64| (2_f64.powi(52)..f64::INFINITY).contains(sum);
        let may_round =
            self.edges.costs.rows.len() as i128 * i128::from(self.edges.most) >= 1 << 52;
        if matches!(&self.sums, Sums::Floats(s) if may_round && s.rows.iter().flatten().any(is_huge))
        {
            self.form = self.edges.form(false);
            self.sums = self.edges.sums(self.form);
        }
    }

    #[inline]
    fn sum(&self, from: usize, to: usize) -> i128 {
        match &self.sums {
            Sums::Integers(sums) => sums.get(from, to),
            Sums::Floats(sums) => match sums.get(from, to) as i64 {
                i64::MIN => UNBOUNDED,
                i64::MAX => UNREACHABLE,
                sum => sum.into(),
            },
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Form {
    fits_floats: bool,
    // A sum's lowest bits count the edges that cost 0 or less. No cycle is free then.
    shift: u32,
}

impl Form {
    #[inline]
    fn entry(self, cost: i64) -> i128 {
        (i128::from(cost) << self.shift) + i128::from(self.shift > 0 && cost <= 0)
    }
}

// Two matrices in place of one of options, so that entering an edge takes no branch.
struct Edges {
    costs: Matrix<i64>,
    exists: Matrix<bool>,
    least: i64,
    most: i64,
}

impl Edges {
    fn new(
        size: usize,
        is_directed: bool,
        list: impl IntoIterator<Item = (usize, usize, i64)>,
    ) -> Self {
        let costs = Matrix::filled(size, is_directed, i64::MAX);
        let exists = Matrix::filled(size, is_directed, false);
        let mut edges = Self { costs, exists, least: 1, most: 1 };
        list.into_iter().for_each(|(from, to, cost)| edges.enter(from, to, cost));
        edges
    }

    #[inline]
    fn enter(&mut self, from: usize, to: usize, cost: i64) {
        assert!(from.max(to) < self.costs.rows.len(), "an edge leaves the graph");
        let cheapest = self.costs.entry(from, to);
        *cheapest = cost.min(*cheapest);
        *self.exists.entry(from, to) = true;
        (self.least, self.most) = (self.least.min(cost), self.most.max(cost));
    }

    fn form(&self, tries_floats: bool) -> Form {
        let size = self.costs.rows.len() as i128;
        let longest = size * i128::from(self.most).max(-i128::from(self.least));
        let (fits_floats, bits) =
            (tries_floats && size * i128::from(self.least) > -1 << 50, 128 - size.leading_zeros());
        let has_room = (longest + 1) << bits < 1 << 52 || !fits_floats;
        Form { fits_floats, shift: if self.least <= 0 && has_room { bits } else { 0 } }
    }

    fn sums(&self, form: Form) -> Sums {
        match form.fits_floats {
            true => Sums::Floats(self.closed(|cost| form.entry(cost) as i64 as f64)),
            false => Sums::Integers(self.closed(|cost| form.entry(cost))),
        }
    }

    fn closed<T: Entry + Total>(&self, entry: impl Fn(i64) -> T) -> Matrix<T> {
        let entry = |(&cost, &exists)| [T::NONE, entry(cost)][usize::from(exists)];
        let rows = self.costs.rows.iter().zip(&self.exists.rows);
        let rows = rows.map(|(costs, exists)| costs.iter().zip(exists).map(entry).collect());
        let mut sums = Matrix { rows: rows.collect(), is_directed: self.costs.is_directed };
        sums.close();
        sums
    }
}
