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

use super::cost::{refuse_negative, Cost, Sum};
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
    if let [_, .., root] = terminals[..] {
        let all = table.rows.len() - 1;
        let cost = table.rows[all].get(root)?.found()?;
        return Some(SteinerTree { cost, edges: table.edges(all, root) });
    }
    Some(SteinerTree { cost: Sum::ZERO, edges: vec![] })
}

/// For each vertex, the cost of the cheapest tree that joins it and `terminals`. Panics as
/// `steiner_tree` does, and that vertex counts as a terminal toward the limits.
#[track_caller]
pub fn steiner_costs<C: Cost>(
    graph: &Graph<C>,
    terminals: impl IntoIterator<Item = impl Borrow<usize>>,
) -> Vec<Option<C::Sum>> {
    let terminals = distinct(terminals);
    let row = Subtrees::new(graph, &terminals, terminals.len()).rows.pop().unwrap_or_default();
    let cost = |v: usize| if terminals.is_empty() { Some(Sum::ZERO) } else { row.get(v)?.found() };
    (0..graph.vertex_count()).map(cost).collect()
}

fn distinct(terminals: impl IntoIterator<Item = impl Borrow<usize>>) -> Vec<usize> {
    terminals.into_iter().map(|v| *v.borrow()).collect::<BTreeSet<_>>().into_iter().collect()
}

struct Subtrees<'a, C: Cost> {
    graph: &'a Graph<C>,
    terminals: &'a [usize],
    // From each terminal to each.
    apart: Vec<Vec<C::Sum>>,
    // For each set of terminals and each vertex, the cost of a tree that joins them.
    rows: Vec<Vec<C::Sum>>,
    // For each set, the cost of some way to attach its terminals to the others. No best tree holds
    // a costlier part for that set, so most sets get an empty row.
    bounds: Vec<C::Sum>,
}

impl<'a, D: Sum, C: Cost<Sum = D>> Subtrees<'a, C> {
    // With a row for each set of the first `count` terminals.
    #[track_caller]
    fn new(graph: &'a Graph<C>, terminals: &'a [usize], count: usize) -> Self {
        let (size, all) = (graph.vertex_count(), count + 1);
        assert!(!graph.is_directed, "a Steiner tree needs an undirected graph");
        assert!(all <= MOST_TERMINALS, "{} terminals are past the limit of 16", all);
        let is_small = size << count <= MOST_ENTRIES;
        assert!(is_small, "{} terminals are too many for {} vertices", all, size);
        refuse_negative(graph.all_edges().map(|edge| edge.2));
        let apart = terminals.iter().map(|from| {
            let tree = shortest_paths(graph, [from]);
            terminals.iter().map(|&to| tree.distance(to).unwrap_or(D::NONE)).collect()
        });
        let (apart, rows, bounds) = (apart.collect(), vec![vec![]], vec![D::ZERO]);
        let mut table = Self { graph, terminals, apart, rows, bounds };
        for set in 1..1 << count {
            let (row, bound) = table.row(set, |_, _| ());
            table.rows.push(row);
            table.bounds.push(bound);
        }
        table
    }

    // A tree either forks at its vertex, or reaches that by an edge, of which `note` is told.
    fn row(&self, set: usize, mut note: impl FnMut(usize, (usize, usize))) -> (Vec<D>, D) {
        let mut row = vec![D::NONE; self.graph.vertex_count()];
        if set.is_power_of_two() {
            row[self.terminals[set.trailing_zeros() as usize]] = D::ZERO;
        }
        with_vectors(
            #[inline(always)]
            || splits(set).for_each(|(a, b)| fork(&mut row, &self.rows[a], &self.rows[b])),
        );
        let mut bound = self.first_bound(set);
        if !row.iter().any(|&cost| is_within(cost, bound)) {
            return (vec![], bound);
        }
        let mut queue = QuickHeap::default();
        for (v, &cost) in row.iter().enumerate().filter(|&(_, &cost)| is_within(cost, bound)) {
            queue.push(cost, v);
        }
        while let Some((cost, from)) = queue.pop() {
            if cost > row[from] {
                continue;
            }
            let terminal = self.terminals.iter().position(|&terminal| terminal == from);
            if cost < bound && terminal.map_or(false, |at| set >> at & 1 == 0) {
                bound = cost;
            }
            for (edge, to, length) in self.graph.numbered_edges(from) {
                let through = cost.plus(length.as_sum());
                // One branch that is seldom taken is faster than two that are hard to predict.
                if is_within(through, bound) & (through < row[to]) {
                    row[to] = through;
                    note(to, (from, edge));
                    queue.push(through, to);
                }
            }
        }
        (row, bound)
    }

    // One terminal goes straight to some other, and the rest attach as they did without it.
    fn first_bound(&self, set: usize) -> D {
        let members = |set: usize| (0..self.terminals.len()).filter(move |at| set >> at & 1 == 1);
        let by_way_of = |one: usize| {
            members(!set).map(move |other| self.apart[one][other].plus(self.bounds[set ^ 1 << one]))
        };
        members(set).flat_map(by_way_of).min_by_key(|cost| cost.key()).unwrap_or(D::NONE)
    }

    fn edges(&self, all: usize, root: usize) -> Vec<usize> {
        let (mut grown, mut joined) = (vec![], BTreeSet::from([root]));
        let mut parts = vec![(all, root)];
        while let Some((set, mut vertex)) = parts.pop() {
            let mut came_by = vec![None; self.graph.vertex_count()];
            let (row, _) = self.row(set, |to, way| came_by[to] = Some(way));
            while let Some((from, edge)) = came_by[vertex] {
                // Parts may share edges of cost 0, or close a cycle of them.
                grown.extend(joined.insert(from).then_some((vertex, from, edge)));
                vertex = from;
            }
            let cost = |set: usize| self.rows[set].get(vertex).copied().unwrap_or(D::NONE);
            let fork = splits(set).find(|&(a, b)| cost(a).plus(cost(b)) == row[vertex]);
            parts.extend(fork.into_iter().flat_map(|(a, b)| [(a, vertex), (b, vertex)]));
        }
        // Where a part ran into another, it left a branch of cost 0 that leads to no terminal.
        let (mut edges, mut needed): (_, BTreeSet<_>) = (vec![], self.terminals.iter().collect());
        for (parent, child, edge) in grown.iter().rev() {
            if needed.contains(child) {
                needed.insert(parent);
                edges.push(*edge);
            }
        }
        edges.sort_unstable();
        edges
    }
}

// With a little slack, as floats that add up in another order may differ.
fn is_within<D: Sum>(cost: D, bound: D) -> bool {
    cost != D::NONE && cost.key() - (cost.key() >> 32) <= bound.key()
}

#[inline(always)]
fn fork<D: Sum>(row: &mut [D], left: &[D], right: &[D]) {
    for (best, (&left, &right)) in row.iter_mut().zip(left.iter().zip(right)) {
        *best = if left.plus(right) < *best { left.plus(right) } else { *best };
    }
}

// Each way to cut a set in two, once.
#[inline(always)]
fn splits(set: usize) -> impl Iterator<Item = (usize, usize)> {
    let rest = set & (set - 1);
    let parts = std::iter::successors(Some(rest), move |part| Some(part.checked_sub(1)? & rest));
    parts.filter(|&part| part > 0).map(move |part| (part, set ^ part))
}
