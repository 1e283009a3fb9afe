//! The shortest paths that repeat no vertex, in order and on demand, by Yen's method.
//!
//! Pick it for the k-th simple path. If vertices may repeat, `shortest_walks` is far faster.
//!
//! Needs costs that are not negative. Paths of equal `length` come in the order of their vertices,
//! as lists of numbers, unless a cycle of float costs is so cheap that it vanishes in the rounding
//! of that length. Of parallel edges a path takes the first of the cheapest, and the others add no
//! paths.
//!
//! One Dijkstra for the first path. Each later one takes a Dijkstra and O(V) memory for each vertex
//! at which the path before it could have turned off.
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
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::Range;

/// A path that repeats no vertex.
#[derive(Clone, Debug, PartialEq)]
pub struct SimplePath<D> {
    /// The sum of its edges' costs. Floats are added from the last edge to the first.
    pub length: D,
    /// Its vertices, from the source to the target.
    pub vertices: Vec<usize>,
    /// The numbers of its edges, in the same order.
    pub edges: Vec<usize>,
}

/// An iterator over the paths, shortest first.
pub struct SimplePaths<D> {
    // Its arcs are sorted by their ends, so lists of arcs compare as the paths' vertices do.
    ahead: Graph<D>,
    behind: Graph<D>,
    // For each arc, the number of the caller's edge.
    edges: Vec<usize>,
    source: usize,
    target: usize,
    candidates: BinaryHeap<Reverse<Candidate>>,
    // Its alternatives are sought only once the next path is asked for.
    last: Option<Candidate>,
}

// The best of the paths that share its first `shared` arcs, and then take none of `banned`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    length_key: u64,
    arcs: Vec<usize>,
    shared: usize,
    banned: BTreeSet<usize>,
}

/// The paths from `source` to `target`. Panics at a cost that is negative or NaN.
#[track_caller]
pub fn simple_paths<C: Cost>(
    graph: &Graph<C>,
    source: usize,
    target: usize,
) -> SimplePaths<C::Sum> {
    refuse_negative(graph.all_edges().map(|edge| edge.2));
    // Adding zero turns -0.0, whose key would sort last, into 0.0.
    let keyed = |(a, b, cost, edge): (_, _, C, _)| (a, b, cost.as_sum().plus(Sum::ZERO), edge);
    let mut arcs: Vec<(_, _, C::Sum, _)> = graph.arcs().map(keyed).collect();
    arcs.sort_unstable_by_key(|&(from, to, cost, edge)| (from, to, cost.key(), edge));
    arcs.dedup_by_key(|arc| (arc.0, arc.1));
    let ahead = Graph::directed(graph.vertex_count(), arcs.iter().map(|arc| (arc.0, arc.1, arc.2)));
    let (behind, edges) = (ahead.reversed(), arcs.iter().map(|arc| arc.3).collect());
    let candidates = BinaryHeap::new();
    let mut paths = SimplePaths { ahead, behind, edges, source, target, candidates, last: None };
    paths.branch(&[], 0..1, BTreeSet::new());
    paths
}

impl<D: Sum> SimplePaths<D> {
    // Adds the best path that leaves `arcs` after each of these numbers of shared arcs.
    fn branch(&mut self, arcs: &[usize], forks: Range<usize>, mut banned: BTreeSet<usize>) {
        let mut is_used = vec![false; self.ahead.vertex_count()];
        for (shared, fork) in self.vertices(arcs).into_iter().enumerate() {
            is_used[fork] = true;
            if forks.contains(&shared) {
                banned.extend(arcs.get(shared));
                let best = self.best(&arcs[..shared], fork, std::mem::take(&mut banned), &is_used);
                self.candidates.extend(best.map(Reverse));
            }
        }
    }

    fn best(
        &self,
        start: &[usize],
        fork: usize,
        banned: BTreeSet<usize>,
        is_used: &[bool],
    ) -> Option<Candidate> {
        let is_open = |arc, from: usize, to: usize| match from == fork {
            true => !is_used[to] && !banned.contains(&arc),
            false => !is_used[to] && !is_used[from],
        };
        // On a chain or a ring, this saves a search at each vertex.
        let mut exits = self.ahead.numbered_edges(fork);
        if fork != self.target && !exits.any(|(arc, to, _)| is_open(arc, fork, to)) {
            return None;
        }
        let costs = || start.iter().map(|&arc| self.ahead.edge(arc).2);
        let (mut left, mut queue) = (vec![D::NONE; is_used.len()], RadixHeap::default());
        let (mut length, mut room) = (D::NONE, u64::MAX);
        left[self.target] = D::ZERO;
        queue.push(0, self.target);
        while let Some((key, to)) = queue.pop().filter(|entry| entry.0 <= room) {
            if key > left[to].key() {
                continue;
            } else if to == fork {
                length = costs().rfold(left[fork], D::plus).found()?;
                room = costs().fold(length.key(), room_after);
            }
            for (arc, from, cost) in self.behind.numbered_edges(to) {
                if left[to].plus(cost) < left[from] && is_open(arc, from, to) {
                    left[from] = left[to].plus(cost);
                    queue.push(left[from].key(), from);
                }
            }
        }
        // Depth first along the arcs that lose nothing. Only a cycle that adds nothing makes it
        // turn back, and a dead end is worth another try only with more room. A few tries must do,
        // as costs that vanish in the rounding can leave each of endless ways a little more room.
        let (length_key, mut arcs) = (length.found()?.key(), start.to_vec());
        let (mut rooms, mut tries) = (vec![None; is_used.len()], vec![0_u8; is_used.len()]);
        let mut path = vec![(fork, room, self.ahead.numbered_edges(fork))];
        while let Some((from, room, untried)) = path.last_mut().filter(|at| at.0 != self.target) {
            let step = untried.find(|&(arc, to, cost)| {
                let fits = left[to].plus(cost).key() <= *room && is_open(arc, *from, to);
                fits && tries[to] < 8 && rooms[to] < Some(room_after(*room, cost))
            });
            if let Some((arc, to, cost)) = step {
                let room = *rooms[to].insert(room_after(*room, cost));
                path.push((to, room, self.ahead.numbered_edges(to)));
                arcs.push(arc);
                tries[to] += 1;
            } else {
                path.pop();
                arcs.pop();
            }
        }
        Some(Candidate { length_key, arcs, shared: start.len(), banned })
    }

    fn vertices(&self, arcs: &[usize]) -> Vec<usize> {
        std::iter::once(self.source).chain(arcs.iter().map(|&arc| self.ahead.edge(arc).1)).collect()
    }
}

// The key of the longest rest of a path that, with `cost` added, stays within the key `room`. On
// floats several rests round to the same length, so the difference is only a first guess. To try it
// before the binary search saves time on long paths.
fn room_after<D: Sum>(room: u64, cost: D) -> u64 {
    let fits = |rest| rest <= room && D::from_key(rest).plus(cost).key() <= room;
    match (D::from_key(room) - cost).key() {
        guess if fits(guess) && !fits(guess + 1) => guess,
        _ => (0..64).rev().fold(0, |rest, bit| rest | u64::from(fits(rest | 1 << bit)) << bit),
    }
}

impl<D: Sum> Iterator for SimplePaths<D> {
    type Item = SimplePath<D>;

    fn next(&mut self) -> Option<SimplePath<D>> {
        if let Some(last) = self.last.take() {
            self.branch(&last.arcs, last.shared..last.arcs.len(), last.banned);
        }
        let Reverse(best) = self.candidates.pop()?;
        let (length, vertices) = (D::from_key(best.length_key), self.vertices(&best.arcs));
        let edges = best.arcs.iter().map(|&arc| self.edges[arc]).collect();
        self.last = Some(best);
        Some(SimplePath { length, vertices, edges })
    }
}
