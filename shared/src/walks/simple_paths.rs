//! The shortest paths that repeat no vertex, in order and on demand, by Yen's method.
//!
//! Pick it for the k-th simple path. If vertices may repeat, `shortest_walks` is far faster.
//!
//! Needs costs that are not negative. Paths of equal length come in the order of their vertices,
//! as lists of numbers. A path is its vertices, and takes the cheapest of parallel edges.
//!
//! One Dijkstra for each vertex of each path taken, and O(V^2) memory for each at worst.
//!
//! ```
//! use shared::{graph::Graph, simple_paths::simple_paths};
//!
//! let graph = Graph::undirected(4, [(0, 2, 1_u32), (2, 3, 1), (0, 1, 1), (1, 3, 1), (0, 3, 5)]);
//! let paths = simple_paths(&graph, 0, 3).map(|path| (path.length, path.vertices));
//! assert!(paths.eq([(2, vec![0, 1, 3]), (2, vec![0, 2, 3]), (5, vec![0, 3])]));
//! ```

use super::cost::{refuse_negative, Cost, Sum};
use super::graph::Graph;
use super::radix_heap::RadixHeap;
use std::{cmp::Reverse, collections::BinaryHeap};

#[derive(Clone, Debug, PartialEq)]
pub struct SimplePath<D> {
    pub length: D,
    pub vertices: Vec<usize>,
    pub edges: Vec<usize>,
}

/// An iterator over the paths.
pub struct SimplePaths<D> {
    // With the edges' numbers, in the order of the vertices that they lead to.
    ahead: Graph<(usize, D)>,
    behind: Graph<(usize, D)>,
    target: usize,
    candidates: BinaryHeap<Reverse<Candidate>>,
    // Its alternatives are sought only once the next path is asked for.
    last: Option<Candidate>,
}

// The best of the paths that share its first `shared` vertices, and go on to none of `banned`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    length_key: u64,
    vertices: Vec<usize>,
    shared: usize,
    banned: Vec<usize>,
}

#[track_caller]
pub fn simple_paths<C: Cost>(
    graph: &Graph<C>,
    source: usize,
    target: usize,
) -> SimplePaths<C::Sum> {
    refuse_negative(graph.all_edges().map(|edge| edge.2));
    let mut arcs: Vec<_> =
        graph.arcs().map(|(a, b, (edge, cost))| (a, b, (edge, cost.as_sum()))).collect();
    arcs.sort_by_key(|&(from, to, (_, cost))| (from, to, Sum::plus(cost, Sum::ZERO).key()));
    arcs.dedup_by_key(|arc| (arc.0, arc.1));
    let ahead = Graph::directed(graph.vertex_count(), arcs);
    let (behind, candidates) = (ahead.reversed(), BinaryHeap::new());
    let mut paths = SimplePaths { ahead, behind, target, candidates, last: None };
    paths.offer(&[source], vec![]);
    paths
}

impl<D: Sum> SimplePaths<D> {
    fn offer(&mut self, start: &[usize], banned: Vec<usize>) {
        let (shared, fork) = (start.len(), start[start.len() - 1]);
        let mut is_seen = vec![false; self.ahead.vertex_count()];
        start.iter().for_each(|&v| is_seen[v] = true);
        let is_open = |from, to| from != fork || !banned.contains(&to);
        let left =
            self.distances(fork, |from, to| from == fork && is_open(from, to) || !is_seen[from]);
        let mut vertices = start.to_vec();
        // Depth first along the edges that lose nothing. Only a cycle of cost 0 makes it turn back.
        while let Some(&last) = vertices.last().filter(|&&v| v != self.target && left[v] != D::NONE)
        {
            let mut steps =
                self.ahead.labelled(last).filter(|&(to, _)| !is_seen[to] && is_open(last, to));
            match steps.find(|&(to, (_, cost))| left[to].plus(cost) == left[last]) {
                Some((next, _)) => {
                    is_seen[next] = true;
                    vertices.push(next);
                }
                None => drop(vertices.pop()),
            }
        }
        if let Some(length) = left[fork].found().and_then(|_| self.measure(&vertices).0.found()) {
            let length_key = length.key();
            self.candidates.push(Reverse(Candidate { length_key, vertices, shared, banned }));
        }
    }

    // To the target along the edges allowed, and never by way of `fork`. Sure up to `fork`'s own.
    fn distances(&self, fork: usize, is_allowed: impl Fn(usize, usize) -> bool) -> Vec<D> {
        let (mut left, mut queue) =
            (vec![D::NONE; self.ahead.vertex_count()], RadixHeap::default());
        left[self.target] = D::ZERO;
        queue.push(0, self.target);
        while let Some((key, to)) = queue.pop().filter(|entry| entry.0 <= left[fork].key()) {
            if key > left[to].key() || to == fork {
                continue;
            }
            for (from, (_, cost)) in self.behind.labelled(to) {
                if left[to].plus(cost) < left[from] && is_allowed(from, to) {
                    left[from] = left[to].plus(cost);
                    queue.push(left[from].key(), from);
                }
            }
        }
        left
    }

    // From the end, as the distances were added up.
    fn measure(&self, vertices: &[usize]) -> (D, Vec<usize>) {
        let label = |step: &[usize]| self.ahead.labelled(step[0]).find(|edge| edge.0 == step[1]);
        let labels: Vec<_> = vertices.windows(2).filter_map(label).map(|edge| edge.1).collect();
        let length = labels.iter().rfold(D::ZERO, |sum, label| sum.plus(label.1));
        (length, labels.iter().map(|label| label.0).collect())
    }
}

impl<D: Sum> Iterator for SimplePaths<D> {
    type Item = SimplePath<D>;

    fn next(&mut self) -> Option<SimplePath<D>> {
        if let Some(Candidate { vertices, shared, mut banned, .. }) = self.last.take() {
            for at in shared..vertices.len() {
                banned.push(vertices[at]);
                self.offer(&vertices[..at], std::mem::take(&mut banned));
            }
        }
        let vertices = self.last.insert(self.candidates.pop()?.0).vertices.clone();
        let (length, edges) = self.measure(&vertices);
        Some(SimplePath { length, vertices, edges })
    }
}
