//! The Steiner tree: the cheapest edges that join some terminals, by Dreyfus and Wagner's method.
//!
//! Pick it for up to 16 terminals. If every vertex is a terminal, you want a spanning tree.
//! `steiner_costs` tries each vertex as one more terminal, all in one run.
//!
//! Needs an undirected graph whose costs are not negative. Every leaf of the tree is a terminal.
//!
//! At worst O(3^k V + 2^k E log V) time for k terminals, and 2^(k - 1) V entries of 8 bytes. It
//! drops each part of a tree that costs more than some other way to attach its terminals.
//!
//! ```
//! use shared::{graph::Graph, steiner_tree::{steiner_costs, steiner_tree}};
//!
//! let graph = Graph::undirected(4, [(0, 1, 5_u32), (1, 2, 5), (0, 3, 3), (1, 3, 3), (2, 3, 3)]);
//! let tree = steiner_tree(&graph, [0, 1, 2]).unwrap();
//! assert_eq!((tree.cost, tree.edges), (9, vec![2, 3, 4]));
//! assert_eq!(steiner_costs(&graph, [0, 1]), [5, 5, 9, 6].map(Some));
//! ```

use super::bit_members::members;
use super::cost::{lower_to, refuse_negative, Cost, Sum};
use super::graph::Graph;
use super::quick_heap::QuickHeap;
use super::shortest_paths::shortest_paths;
use super::vectors::with_vectors;
use std::borrow::Borrow;
use std::collections::BTreeSet;

/// The most terminals that a tree may have.
pub const MOST_TERMINALS: usize = 16;
/// The limit on 2^(k - 1) V for k terminals and V vertices, which keeps the table within 512 MB.
pub const MOST_ENTRIES: usize = 1 << 26;

/// A cheapest tree that joins the terminals.
#[derive(Clone, Debug, PartialEq)]
pub struct SteinerTree<D> {
    /// The sum of its edges' costs.
    pub cost: D,
    /// The numbers of its edges, in rising order.
    pub edges: Vec<usize>,
}

/// The cheapest tree that joins `terminals`, or `None` if no tree does. Panics at a directed graph,
/// at a cost that is negative or NaN, and past `MOST_TERMINALS` or `MOST_ENTRIES`.
#[track_caller]
pub fn steiner_tree<C: Cost>(
    graph: &Graph<C>,
    terminals: impl IntoIterator<Item = impl Borrow<usize>>,
) -> Option<SteinerTree<C::Sum>> {
    let terminals = distinct(terminals);
    // The last terminal is the root, and stands in no set.
    let table = Subtrees::new(graph, &terminals, terminals.len().saturating_sub(1));
    if terminals.len() < 2 {
        return Some(SteinerTree { cost: Sum::ZERO, edges: Vec::new() });
    }
    let root = terminals[terminals.len() - 1];
    let cost = table.cost(table.all(), root).found()?;
    Some(SteinerTree { cost, edges: table.edges(root) })
}

/// For each vertex, the cost of the cheapest tree that joins it and `terminals`. Panics as
/// `steiner_tree` does, and that vertex counts as a terminal toward the limits.
#[track_caller]
pub fn steiner_costs<C: Cost>(
    graph: &Graph<C>,
    terminals: impl IntoIterator<Item = impl Borrow<usize>>,
) -> Vec<Option<C::Sum>> {
    let terminals = distinct(terminals);
    let table = Subtrees::new(graph, &terminals, terminals.len());
    if terminals.is_empty() {
        return vec![Some(Sum::ZERO); graph.vertex_count()];
    }
    (0..graph.vertex_count()).map(|vertex| table.cost(table.all(), vertex).found()).collect()
}

fn distinct(terminals: impl IntoIterator<Item = impl Borrow<usize>>) -> Vec<usize> {
    let set: BTreeSet<usize> = terminals.into_iter().map(|vertex| *vertex.borrow()).collect();
    set.into_iter().collect()
}

/// The cheapest trees for sets of terminals. A set has a bit for each place in `terminals`.
struct Subtrees<'a, C: Cost> {
    graph: &'a Graph<C>,
    terminals: &'a [usize],
    /// The distance from each terminal to each.
    apart: Vec<Vec<C::Sum>>,
    /// A row for each set.
    rows: Vec<Row<C::Sum>>,
}

/// The trees for one set of terminals.
struct Row<D> {
    /// For each vertex, the cost of a tree that joins it and the set. It is empty if all cost more
    /// than `bound`, as they do for most sets.
    costs: Vec<D>,
    /// The cost of some way to attach the set's terminals to the others. No best tree holds a
    /// costlier part for this set.
    bound: D,
}

/// An edge of a tree, from a vertex that is nearer to the root to one that is further.
#[derive(Clone, Copy)]
struct Branch {
    inner: usize,
    outer: usize,
    edge: usize,
}

impl<'a, D: Sum, C: Cost<Sum = D>> Subtrees<'a, C> {
    /// Works out a row for each set of the first `count` terminals.
    #[track_caller]
    fn new(graph: &'a Graph<C>, terminals: &'a [usize], count: usize) -> Self {
        let size = graph.vertex_count();
        let with_root = count + 1;
        assert!(!graph.is_directed, "a Steiner tree needs an undirected graph");
        let limit = MOST_TERMINALS;
        assert!(with_root <= limit, "{} terminals are past the limit of {}", with_root, limit);
        let is_small = size << count <= MOST_ENTRIES;
        assert!(is_small, "{} terminals are too many for {} vertices", with_root, size);
        refuse_negative(graph.labels());

        let mut apart = Vec::new();
        for from in terminals {
            let tree = shortest_paths(graph, [from]);
            apart.push(terminals.iter().map(|&to| tree.distance(to).unwrap_or(D::NONE)).collect());
        }
        let empty_set = Row { costs: Vec::new(), bound: D::ZERO };
        let mut table = Self { graph, terminals, apart, rows: vec![empty_set] };
        for set in 1..1 << count {
            let row = table.compute_row(set, |_| ());
            table.rows.push(row);
        }
        table
    }

    /// The largest set.
    fn all(&self) -> usize {
        self.rows.len() - 1
    }

    fn cost(&self, set: usize, vertex: usize) -> D {
        self.rows[set].costs.get(vertex).copied().unwrap_or(D::NONE)
    }

    /// Works out a row from those of the smaller sets. A tree either forks at its vertex, or
    /// reaches that vertex by a last edge. `note` is told of each such edge that lowers a cost.
    fn compute_row(&self, set: usize, note: impl FnMut(Branch)) -> Row<D> {
        let mut row = Row { costs: self.costs_of_forks(set), bound: self.first_bound(set) };
        if row.costs.iter().any(|&cost| is_within(cost, row.bound)) {
            self.spread_along_edges(set, &mut row, note);
        } else {
            row.costs = Vec::new();
        }
        row
    }

    /// For each vertex, the cheapest tree for `set` that is two smaller ones which meet there.
    fn costs_of_forks(&self, set: usize) -> Vec<D> {
        let mut costs = vec![D::NONE; self.graph.vertex_count()];
        if set.is_power_of_two() {
            costs[self.terminals[set.trailing_zeros() as usize]] = D::ZERO;
        }
        with_vectors(
            #[inline(always)]
            || {
                for (left, right) in splits(set) {
                    let parts = self.rows[left].costs.iter().zip(&self.rows[right].costs);
                    for (best, (&left, &right)) in costs.iter_mut().zip(parts) {
                        lower_to(best, left.plus(right));
                    }
                }
            },
        );
        costs
    }

    /// Dijkstra from all vertices of the row at once, as far as its bound.
    fn spread_along_edges(&self, set: usize, row: &mut Row<D>, mut note: impl FnMut(Branch)) {
        let mut queue = QuickHeap::default();
        for (vertex, &cost) in row.costs.iter().enumerate() {
            if is_within(cost, row.bound) {
                queue.push(cost, vertex);
            }
        }
        while let Some((cost, from)) = queue.pop() {
            if cost > row.costs[from] {
                continue;
            }
            if cost < row.bound && self.is_terminal_outside(set, from) {
                row.bound = cost;
            }
            for (edge, to, length) in self.graph.numbered_edges(from) {
                let through = cost.plus(length.as_sum());
                // One branch that is seldom taken is faster than two that are hard to predict.
                if is_within(through, row.bound) & (through < row.costs[to]) {
                    row.costs[to] = through;
                    note(Branch { inner: to, outer: from, edge });
                    queue.push(through, to);
                }
            }
        }
    }

    fn is_terminal_outside(&self, set: usize, vertex: usize) -> bool {
        match self.terminals.iter().position(|&terminal| terminal == vertex) {
            Some(place) => set & (1 << place) == 0,
            None => false,
        }
    }

    /// A first value for the row's bound. It takes the best terminal of `set` to join straight to a
    /// terminal outside, and adds the bound of `set` without it.
    fn first_bound(&self, set: usize) -> D {
        let outside = ((1 << self.terminals.len()) - 1) ^ set;
        let mut bound = D::NONE;
        for one in members(set) {
            let rest = self.rows[set ^ (1 << one)].bound;
            for other in members(outside) {
                lower_to(&mut bound, self.apart[one][other].plus(rest));
            }
        }
        bound
    }

    /// The numbers of the edges of the cheapest tree that joins `root` and the largest set.
    fn edges(&self, root: usize) -> Vec<usize> {
        // Where a part ran into another, it left a branch of cost 0 that leads to no terminal.
        let mut needed: BTreeSet<usize> = self.terminals.iter().copied().collect();
        let mut edges = Vec::new();
        for branch in self.branches(root).iter().rev() {
            if needed.contains(&branch.outer) {
                needed.insert(branch.inner);
                edges.push(branch.edge);
            }
        }
        edges.sort_unstable();
        edges
    }

    /// Retraces that tree from its root outwards, by working out again the rows that it uses.
    fn branches(&self, root: usize) -> Vec<Branch> {
        let mut branches = Vec::new();
        let mut joined = BTreeSet::from([root]);
        let mut parts = vec![(self.all(), root)];
        while let Some((set, mut vertex)) = parts.pop() {
            let mut last_branch = vec![None; self.graph.vertex_count()];
            let row = self.compute_row(set, |branch| last_branch[branch.inner] = Some(branch));
            while let Some(branch) = last_branch[vertex] {
                // Parts may share edges of cost 0, or close a cycle of them.
                if joined.insert(branch.outer) {
                    branches.push(branch);
                }
                vertex = branch.outer;
            }
            for (left, right) in splits(set) {
                if self.cost(left, vertex).plus(self.cost(right, vertex)) == row.costs[vertex] {
                    parts.push((left, vertex));
                    parts.push((right, vertex));
                    break;
                }
            }
        }
        branches
    }
}

/// Whether `cost` is at most `bound`. There is a little slack, as floats that add up in another
/// order may differ.
fn is_within<D: Sum>(cost: D, bound: D) -> bool {
    // On floats, that is about 2e-7 of the cost. More slack only prunes less.
    let slack = cost.key() >> 32;
    cost != D::NONE && cost.key() - slack <= bound.key()
}

/// Each way to cut a set in two, once.
#[inline(always)]
fn splits(set: usize) -> impl Iterator<Item = (usize, usize)> {
    // The lowest member always goes to the second part.
    let others = set & (set - 1);
    let mut next = others;
    std::iter::from_fn(move || {
        if next == 0 {
            return None;
        }
        let part = next;
        next = (part - 1) & others;
        Some((part, set ^ part))
    })
}
