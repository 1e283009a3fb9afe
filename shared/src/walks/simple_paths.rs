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
    /// An arc is one direction of an edge. The arcs are numbered in the order of `(from, to)`, so
    /// lists of arcs compare as the paths' vertices do.
    ahead: Graph<D>,
    behind: Graph<D>,
    edge_of_arc: Vec<usize>,
    source: usize,
    target: usize,
    candidates: BinaryHeap<Reverse<Candidate>>,
    /// The path that came last. Its alternatives are sought only once the next is asked for.
    last: Option<Candidate>,
}

/// The best of the paths that share its first `shared` arcs, and then take none of `banned`. The
/// order of the fields is the order of the paths: by length, and then by arcs.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    length_key: u64,
    arcs: Vec<usize>,
    shared: usize,
    banned: BTreeSet<usize>,
}

/// The place where a path turns off: after the `shared_arcs` it is at `vertex`, and must go on by
/// an arc that is not `banned`.
struct Fork<'a> {
    shared_arcs: &'a [usize],
    vertex: usize,
    banned: BTreeSet<usize>,
    /// Marks the vertices of those arcs, with the fork's own.
    is_used: &'a [bool],
}

impl Fork<'_> {
    /// Whether the rest of the path may take this arc.
    fn allows(&self, arc: usize, from: usize, to: usize) -> bool {
        if self.is_used[to] {
            return false;
        }
        if from == self.vertex {
            !self.banned.contains(&arc)
        } else {
            !self.is_used[from]
        }
    }
}

/// What a search back from the target has found out about the best paths through a fork.
struct Guide<D> {
    /// The distance from each vertex to the target, as far as those paths need it.
    to_target: Vec<D>,
    length: D,
    /// The key of the longest way from the fork to the target that still gives that length.
    room: u64,
}

/// A vertex on the path of a depth-first search, with the key of the longest rest that may follow.
struct Step<I> {
    vertex: usize,
    room: u64,
    untried: I,
}

/// How often the depth-first search has entered a vertex.
#[derive(Clone, Copy, Default)]
struct Tries {
    count: u8,
    last_room: u64,
}

impl Tries {
    /// On floats, exponentially many ways may each arrive with slightly more room.
    const MOST: u8 = 8;

    /// A dead end is worth another try only with more room. Room never grows along a path, so this
    /// also keeps the search off the vertices of its own path.
    fn is_worth_another(self, room: u64) -> bool {
        self.count == 0 || (self.count < Self::MOST && room > self.last_room)
    }
}

/// The paths from `source` to `target`. Panics at a cost that is negative or NaN.
#[track_caller]
pub fn simple_paths<C: Cost>(
    graph: &Graph<C>,
    source: usize,
    target: usize,
) -> SimplePaths<C::Sum> {
    refuse_negative(graph.labels());
    let mut arcs = Vec::new();
    let mut edge_of_arc = Vec::new();
    for from in 0..graph.vertex_count() {
        for (edge, to, cost) in cheapest_edges(graph, from) {
            arcs.push((from, to, cost));
            edge_of_arc.push(edge);
        }
    }
    let ahead = Graph::directed(graph.vertex_count(), arcs);
    let mut paths = SimplePaths {
        behind: ahead.reversed(),
        ahead,
        edge_of_arc,
        source,
        target,
        candidates: BinaryHeap::new(),
        last: None,
    };
    paths.add_candidates(&[], 0..1, BTreeSet::new());
    paths
}

/// The `(number, to, cost)` of the first cheapest edge from `from` to each neighbour, in order.
fn cheapest_edges<C: Cost>(graph: &Graph<C>, from: usize) -> Vec<(usize, usize, C::Sum)> {
    let mut edges = Vec::new();
    for (edge, to, cost) in graph.numbered_edges(from) {
        // Adding zero turns -0.0, whose key would sort last, into 0.0.
        edges.push((edge, to, cost.as_sum().plus(Sum::ZERO)));
    }
    edges.sort_unstable_by_key(|&(edge, to, cost)| (to, cost.key(), edge));
    edges.dedup_by_key(|&mut (_, to, _)| to);
    edges
}

impl<D: Sum> SimplePaths<D> {
    /// Adds the best path that leaves `arcs` after each of these numbers of shared arcs. The arcs
    /// in `banned` are closed at the first of those forks.
    fn add_candidates(&mut self, arcs: &[usize], forks: Range<usize>, mut banned: BTreeSet<usize>) {
        let mut is_used = vec![false; self.ahead.vertex_count()];
        for (shared, vertex) in self.vertices(arcs).into_iter().enumerate() {
            is_used[vertex] = true;
            if !forks.contains(&shared) {
                continue;
            }
            if let Some(&arc) = arcs.get(shared) {
                banned.insert(arc);
            }
            let fork = Fork { shared_arcs: &arcs[..shared], vertex, banned, is_used: &is_used };
            if let Some(candidate) = self.best_through(fork) {
                self.candidates.push(Reverse(candidate));
            }
            banned = BTreeSet::new();
        }
    }

    fn best_through(&self, fork: Fork) -> Option<Candidate> {
        // On a chain or a ring, this saves a search at each vertex.
        let mut exits = self.ahead.numbered_edges(fork.vertex);
        let has_exit = exits.any(|(arc, to, _)| fork.allows(arc, fork.vertex, to));
        if !has_exit && fork.vertex != self.target {
            return None;
        }
        let guide = self.search_back(&fork)?;
        let arcs = self.first_best_path(&fork, &guide);
        let length_key = guide.length.key();
        Some(Candidate { length_key, arcs, shared: fork.shared_arcs.len(), banned: fork.banned })
    }

    /// Dijkstra from the target. It goes on past the fork for as long as a vertex could tie.
    fn search_back(&self, fork: &Fork) -> Option<Guide<D>> {
        let start_costs = || fork.shared_arcs.iter().map(|&arc| self.cost_of(arc));
        let mut to_target = vec![D::NONE; self.ahead.vertex_count()];
        let mut length = D::NONE;
        let mut room = u64::MAX;
        let mut queue = RadixHeap::default();
        to_target[self.target] = D::ZERO;
        queue.push(0, self.target);
        while let Some((key, to)) = queue.pop() {
            if key > room {
                break;
            }
            if key > to_target[to].key() {
                continue;
            }
            if to == fork.vertex {
                length = start_costs().rfold(to_target[to], D::plus).found()?;
                room = start_costs().fold(length.key(), room_after);
            }
            for (arc, from, cost) in self.behind.numbered_edges(to) {
                let through = to_target[to].plus(cost);
                if through < to_target[from] && fork.allows(arc, from, to) {
                    to_target[from] = through;
                    queue.push(through.key(), from);
                }
            }
        }
        Some(Guide { to_target, length: length.found()?, room })
    }

    /// The arcs of the first path that has the guide's length, by a depth-first search along the
    /// arcs that lose nothing. Only a cycle that adds nothing makes that turn back.
    fn first_best_path(&self, fork: &Fork, guide: &Guide<D>) -> Vec<usize> {
        let mut tries = vec![Tries::default(); self.ahead.vertex_count()];
        let step_at =
            |vertex, room| Step { vertex, room, untried: self.ahead.numbered_edges(vertex) };
        let mut path = vec![step_at(fork.vertex, guide.room)];
        let mut arcs = fork.shared_arcs.to_vec();
        loop {
            let step = path.last_mut().expect("the path that the guide found fits");
            if step.vertex == self.target {
                return arcs;
            }
            let (arc, to, cost) = match step.untried.next() {
                Some(next) => next,
                None => {
                    path.pop();
                    arcs.pop();
                    continue;
                }
            };
            let loses = guide.to_target[to].plus(cost).key() > step.room;
            if loses || !fork.allows(arc, step.vertex, to) {
                continue;
            }
            let room = room_after(step.room, cost);
            if tries[to].is_worth_another(room) {
                tries[to] = Tries { count: tries[to].count + 1, last_room: room };
                path.push(step_at(to, room));
                arcs.push(arc);
            }
        }
    }

    fn cost_of(&self, arc: usize) -> D {
        let (_, _, cost) = self.ahead.edge(arc);
        cost
    }

    fn vertices(&self, arcs: &[usize]) -> Vec<usize> {
        let mut vertices = vec![self.source];
        for &arc in arcs {
            let (_, to, _) = self.ahead.edge(arc);
            vertices.push(to);
        }
        vertices
    }
}

/// The key of the longest rest of a path that, with `cost` added, stays within the key `room`.
fn room_after<D: Sum>(room: u64, cost: D) -> u64 {
    let fits = |rest| rest <= room && D::from_key(rest).plus(cost).key() <= room;
    // On floats several rests round to the same length, so the difference is only a first guess.
    // To try it before the binary search saves time on long paths.
    let guess = (D::from_key(room) - cost).key();
    if fits(guess) && !fits(guess + 1) {
        return guess;
    }
    let mut rest = 0;
    for bit in (0..64).rev() {
        if fits(rest | 1 << bit) {
            rest |= 1 << bit;
        }
    }
    rest
}

impl<D: Sum> Iterator for SimplePaths<D> {
    type Item = SimplePath<D>;

    fn next(&mut self) -> Option<SimplePath<D>> {
        if let Some(last) = self.last.take() {
            self.add_candidates(&last.arcs, last.shared..last.arcs.len(), last.banned);
        }
        let Reverse(best) = self.candidates.pop()?;
        let path = SimplePath {
            length: D::from_key(best.length_key),
            vertices: self.vertices(&best.arcs),
            edges: best.arcs.iter().map(|&arc| self.edge_of_arc[arc]).collect(),
        };
        self.last = Some(best);
        Some(path)
    }
}
