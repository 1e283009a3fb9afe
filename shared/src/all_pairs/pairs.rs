//! The distances and paths between all pairs, kept in plain floats for as long as those are right.
//!
//! Vector instructions take floats, and not the exact sums. So floats go first, and where their
//! result can't be trusted, it is worked out again in the exact type.

use super::distance::Total;
use super::matrix::Matrix;
use super::min_plus::Entry;
use std::sync::Mutex;

/// A type of sums that is right where plain floats are not.
pub(super) trait Exact: Total + Entry {
    fn to_float(self) -> f64;
    fn of_float(sum: f64) -> Self;
    /// Whether these distances are right, given the least and the largest cost of an edge.
    fn can_trust(floats: &Matrix<f64>, least: Self, most: Self) -> bool;
}

pub(super) struct Pairs<T> {
    edges: Matrix<T>,
    least: T,
    most: T,
    sums: Sums<T>,
    // For each source, the parents in its tree of paths. Empty until a path is asked for.
    trees: Mutex<Vec<Vec<usize>>>,
}

enum Sums<T> {
    Floats(Matrix<f64>),
    Exact(Matrix<T>),
}

impl<T: Exact> Pairs<T> {
    /// Works out all distances over the listed edges.
    pub fn new(
        size: usize,
        is_directed: bool,
        list: impl IntoIterator<Item = (usize, usize, impl Into<T>)>,
    ) -> Self {
        let edges = Matrix::filled(size, is_directed, T::NONE);
        let sums = Sums::Floats(Matrix::filled(0, is_directed, 0.0));
        let (least, most, trees) = Default::default();
        let mut pairs = Self { edges, least, most, sums, trees };
        let (mut list, mut batch) = (list.into_iter().peekable(), Vec::new());
        // In batches, as the cache misses don't overlap while the list is being read from the input.
        while list.peek().is_some() {
            batch.extend(list.by_ref().take(256));
            batch.drain(..).for_each(|(from, to, cost)| pairs.enter(from, to, cost.into()));
        }
        pairs.sums = Sums::Floats(pairs.edges.closed(T::to_float));
        pairs.make_exact_if_needed(pairs.most);
        pairs
    }

    /// Adds an edge and updates all distances, in O(V^2).
    pub fn add_edge(&mut self, from: usize, to: usize, cost: T) {
        self.enter(from, to, cost);
        // A large cost can make a distance large only where there was no way before.
        let most = if self.sum(from, to) == T::NONE { self.most } else { T::default() };
        let has_changed = match &mut self.sums {
            Sums::Floats(sums) => sums.add_edge(from, to, cost.to_float()),
            Sums::Exact(sums) => sums.add_edge(from, to, cost),
        };
        if has_changed {
            self.trees = Mutex::default();
            self.make_exact_if_needed(most);
        }
    }

    /// The distance from one vertex to another.
    pub fn sum(&self, from: usize, to: usize) -> T {
        match &self.sums {
            Sums::Floats(sums) => T::of_float(sums.get(from, to)),
            Sums::Exact(sums) => sums.get(from, to),
        }
    }

    /// The vertices of a shortest path, where its length is finite.
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.sum(from, to).is_finite().then(|| {
            let mut trees = self.trees.lock().unwrap();
            trees.resize(self.edges.rows.len(), Vec::new());
            if trees[from].is_empty() {
                trees[from] = self.parents(from);
            }
            let parent = |&v: &usize| (v != from).then(|| trees[from][v]);
            let mut path: Vec<_> = std::iter::successors(Some(to), parent).collect();
            path.reverse();
            path
        })
    }

    fn enter(&mut self, from: usize, to: usize, cost: T) {
        assert!(from.max(to) < self.edges.rows.len(), "an edge leaves the graph");
        let cheapest = self.edges.entry(from, to);
        *cheapest = if cost < *cheapest { cost } else { *cheapest };
        self.least = if cost < self.least { cost } else { self.least };
        self.most = if cost > self.most { cost } else { self.most };
    }

    fn make_exact_if_needed(&mut self, most: T) {
        if matches!(&self.sums, Sums::Floats(sums) if !T::can_trust(sums, self.least, most)) {
            self.sums = Sums::Exact(self.edges.closed(|cost| cost));
        }
    }

    // Grows a tree by the edge that loses least against the distances, as in Prim's method. On
    // floats, a test for edges that lose nothing would have to guess at their rounding.
    fn parents(&self, source: usize) -> Vec<usize> {
        let sums: Vec<T> = (0..self.edges.rows.len()).map(|v| self.sum(source, v)).collect();
        let is_open = |&v: &usize| v != source && sums[v] != T::NONE && sums[v] != T::UNBOUNDED;
        let mut open: Vec<_> = (0..sums.len()).filter(is_open).map(|v| (v, T::NONE)).collect();
        let (mut parents, mut last) = (vec![source; sums.len()], source);
        while !open.is_empty() {
            let mut best = (0, T::NONE);
            for (at, (v, loss)) in open.iter_mut().enumerate() {
                let cost = self.edges.get(last, *v);
                if cost != T::NONE && sums[last] + cost - sums[*v] < *loss {
                    (*loss, parents[*v]) = (sums[last] + cost - sums[*v], last);
                }
                best = if *loss < best.1 { (at, *loss) } else { best };
            }
            last = open.swap_remove(best.0).0;
        }
        parents
    }
}
