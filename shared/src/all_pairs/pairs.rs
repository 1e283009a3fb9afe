//! The distances and paths between all pairs, kept in plain floats for as long as those are right.
//!
//! Vector instructions take floats, and not the exact sums. So floats go first, and where their
//! result can't be trusted, it is worked out again in the exact type.

use super::cost::lower_to;
use super::distance::Total;
use super::matrix::Matrix;
use super::min_plus::Entry;
use std::sync::Mutex;

/// A type of sums that is right where plain floats are not.
pub(super) trait Exact: Total + Entry {
    fn to_float(self) -> f64;
    fn of_float(sum: f64) -> Self;
    /// Whether these distances are right, given the least and the largest cost of an edge.
    /// `most` is `None` if no distance has grown since the last call, which saves a look at each.
    fn can_trust(floats: &Matrix<f64>, least: Self, most: Option<Self>) -> bool;
}

/// The edges and the distances of a graph whose exact sums are of type `T`.
pub(super) struct Pairs<T> {
    edges: Matrix<T>,
    /// No edge costs less than `least` or more than `most`.
    least: T,
    most: T,
    sums: Sums<T>,
    /// For each source, the parents in its tree of paths. Empty until a path is asked for.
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
        let mut pairs = Self {
            edges: Matrix::filled(size, is_directed, T::NONE),
            least: T::default(),
            most: T::default(),
            sums: Sums::Floats(Matrix::filled(0, is_directed, 0.0)),
            trees: Mutex::default(),
        };
        // For speed, it reads a batch of edges and then writes them to the matrix. With no parsing
        // between the writes, their cache misses overlap.
        let mut list = list.into_iter().peekable();
        let mut batch = Vec::new();
        while list.peek().is_some() {
            batch.extend(list.by_ref().take(256));
            for (from, to, cost) in batch.drain(..) {
                pairs.enter(from, to, cost.into());
            }
        }
        pairs.sums = Sums::Floats(pairs.edges.closed(T::to_float));
        pairs.make_exact_if_needed(Some(pairs.most));
        pairs
    }

    /// Adds an edge and updates all distances, in O(V^2).
    pub fn add_edge(&mut self, from: usize, to: usize, cost: T) {
        self.enter(from, to, cost);
        // A large cost can make a distance large only where there was no way before.
        let most = if self.sum(from, to) == T::NONE { Some(self.most) } else { None };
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
        if !self.sum(from, to).is_finite() {
            return None;
        }
        let mut trees = self.trees.lock().unwrap();
        trees.resize(self.edges.rows.len(), Vec::new());
        if trees[from].is_empty() {
            trees[from] = self.parents(from);
        }
        let mut path = vec![to];
        let mut vertex = to;
        while vertex != from {
            vertex = trees[from][vertex];
            path.push(vertex);
        }
        path.reverse();
        Some(path)
    }

    /// Notes an edge, and leaves the distances as they are.
    fn enter(&mut self, from: usize, to: usize, cost: T) {
        assert!(from.max(to) < self.edges.rows.len(), "an edge leaves the graph");
        lower_to(self.edges.entry(from, to), cost);
        lower_to(&mut self.least, cost);
        if cost > self.most {
            self.most = cost;
        }
    }

    fn make_exact_if_needed(&mut self, most: Option<T>) {
        if let Sums::Floats(floats) = &self.sums {
            if !T::can_trust(floats, self.least, most) {
                self.sums = Sums::Exact(self.edges.closed(|cost| cost));
            }
        }
    }

    /// The parents in a tree of shortest paths from `source`. The loss of an edge is
    /// `distance[from] + cost - distance[to]`, which is 0 on a shortest path. On floats it is only
    /// near 0, so the tree grows by the least loss, as in Prim's method.
    fn parents(&self, source: usize) -> Vec<usize> {
        let size = self.edges.rows.len();
        let sums: Vec<T> = (0..size).map(|v| self.sum(source, v)).collect();
        let has_path = |v: usize| sums[v] != T::NONE && sums[v] != T::UNBOUNDED;
        let mut outside: Vec<usize> = (0..size).filter(|&v| v != source && has_path(v)).collect();
        let mut losses = vec![T::NONE; size];
        let mut parents = vec![source; size];
        let mut newest = source;
        while !outside.is_empty() {
            let mut best_place = 0;
            let mut least_loss = T::NONE;
            for (place, &v) in outside.iter().enumerate() {
                let cost = self.edges.get(newest, v);
                if cost != T::NONE {
                    let loss = sums[newest] + cost - sums[v];
                    if loss < losses[v] {
                        losses[v] = loss;
                        parents[v] = newest;
                    }
                }
                if losses[v] < least_loss {
                    least_loss = losses[v];
                    best_place = place;
                }
            }
            newest = outside.swap_remove(best_place);
        }
        parents
    }
}
