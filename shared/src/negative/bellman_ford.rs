//! Bellman-Ford: distances from any source where edges may be negative, and a negative cycle.
//!
//! Pick it for negative costs where a closure gives the edges. To find a negative cycle anywhere,
//! give all vertices as sources. On listed edges, `signed_paths` is this in one call: it also takes
//! floats, and gives the numbers of the edges.
//!
//! Needs the vertices `0..size`, and costs in `i64`. It does not promise which of several equal
//! paths it returns.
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

use super::components::{components, Components};
pub use super::distance::Distance;
use super::distance::Total;
use std::collections::VecDeque;

/// The result of `bellman_ford`. It answers as a `Search` does, but with a `Distance`.
pub struct BellmanFord<T = i128> {
    // One more stands at the end: the root, which is the parent of the sources.
    pub(super) vertices: Vec<Vertex<T>>,
    pub(super) cycle: Option<Vec<usize>>,
}

#[derive(Clone, Copy)]
pub(super) struct Vertex<T> {
    pub sum: T,
    pub parent: u32,
    // The tree is a ring in preorder, so a subtree is a run of greater depths. Off it, depth is 0.
    depth: u32,
    before: u32,
    pub after: u32,
}

/// The shortest paths from the nearest of the sources. `edges` gives the `(to, cost)` pairs out of
/// a vertex, and must give the same each time that it is asked.
pub fn bellman_ford<I: IntoIterator<Item = (usize, i64)>>(
    size: usize,
    sources: impl IntoIterator<Item = usize>,
    mut edges: impl FnMut(&usize) -> I,
) -> BellmanFord {
    let edges = |v: &usize| edges(v).into_iter().map(|(to, cost)| (to, i128::from(cost)));
    BellmanFord::search(size, sources, edges, 0)
}

impl BellmanFord {
    /// The length of a shortest path to `vertex`. Panics if that lies below `i64::MIN`.
    pub fn distance_to(&self, &vertex: &usize) -> Distance {
        Distance::of_sum(self.vertices[..self.root()][vertex].sum)
    }

    /// Whether a source has a way to `vertex`.
    pub fn has_reached(&self, vertex: &usize) -> bool {
        self.distance_to(vertex) != Distance::Unreachable
    }

    /// Each vertex that a source has a way to, with its distance, from vertex 0 up.
    pub fn reached(&self) -> impl Iterator<Item = (usize, Distance)> + '_ {
        let reached = (0..self.root()).filter(move |vertex| self.has_reached(vertex));
        reached.map(move |vertex| (vertex, self.distance_to(&vertex)))
    }

    /// The path to `vertex` backwards, without allocating. Empty unless its distance is finite.
    pub fn back_from<'a>(&'a self, vertex: &usize) -> impl Iterator<Item = usize> + 'a {
        let last = self.distance_to(vertex).finite().map(|_| *vertex);
        std::iter::successors(last, move |vertex| self.parent(vertex))
    }

    /// The vertex before `vertex` on its path, where its distance is finite. A source has none,
    /// unless a path of negative length leads to it.
    pub fn parent(&self, vertex: &usize) -> Option<usize> {
        self.distance_to(vertex).finite()?;
        Some(self.vertices[*vertex].parent as usize).filter(|&parent| parent != self.root())
    }

    /// The vertices from a source to `vertex`, both included, where its distance is finite.
    pub fn path_to(&self, vertex: &usize) -> Option<Vec<usize>> {
        self.distance_to(vertex).finite().map(|_| self.way_down(self.root(), *vertex))
    }

    /// A negative cycle that a source reaches: its vertices in order, and the first again at the end.
    pub fn negative_cycle(&self) -> Option<Vec<usize>> {
        self.cycle.clone()
    }
}

impl<T: Total> BellmanFord<T> {
    pub(super) fn search<I: IntoIterator<Item = (usize, T)>>(
        size: usize,
        sources: impl IntoIterator<Item = usize>,
        mut edges: impl FnMut(&usize) -> I,
        tolerance: T,
    ) -> Self {
        let (root, sources) = (size as u32, sources.into_iter().collect::<Vec<_>>());
        let unseen =
            Vertex { sum: T::UNREACHABLE, parent: root, depth: 0, before: root, after: root };
        let mut tree = Self { vertices: vec![unseen; size + 1], cycle: None };
        for &source in &sources {
            tree.cut(source);
            tree.hang(source, size, T::default());
        }
        // An easy graph is done in less time than it takes to put it in order.
        let order = sources.iter().map(|&source| source as u32).collect();
        let unordered = Components { order, component: vec![0; size] };
        if !tree.spread(unordered, &mut edges, tolerance, 4 * size) {
            let ordered = scanning_order(size, &sources, &mut edges);
            tree.spread(ordered, edges, tolerance, usize::MAX);
        }
        tree
    }

    // Returns whether all was done within a budget of edges.
    fn spread<I: IntoIterator<Item = (usize, T)>>(
        &mut self,
        Components { order, component }: Components,
        mut edges: impl FnMut(&usize) -> I,
        tolerance: T,
        budget: usize,
    ) -> bool {
        // A vertex waits for its first turn in `order`, and for any later one in `again`.
        let mut is_waiting = vec![false; component.len()];
        order.iter().for_each(|&v| is_waiting[v as usize] = true);
        let mut order = order.into_iter().map(|v| v as usize).peekable();
        let (mut again, mut spent) = (VecDeque::<usize>::new(), 0);
        while spent <= budget {
            // A component is finished before the next one starts.
            let is_due = |&v: &usize| again.front().map_or(true, |&w| component[w] == component[v]);
            let from = match order.next_if(is_due).or_else(|| again.pop_front()) {
                Some(from) => from,
                None => return true,
            };
            is_waiting[from] = false;
            let Vertex { sum, depth, .. } = self.vertices[from];
            if depth == 0 || sum == T::UNBOUNDED {
                continue;
            }
            for (to, cost) in edges(&from) {
                spent += 1;
                let (through, old) = (sum + cost, self.vertices[to]);
                if through < old.sum - tolerance {
                    self.cut(to);
                    // So `to` has improved by a way through itself.
                    if self.vertices[from].depth == 0 {
                        self.close_cycle(from, to, &mut edges);
                        break;
                    }
                    self.hang(to, from, through);
                } else if old.depth == 0 && old.parent as usize == from {
                    // It was cut off for a gain of its parent, which rounding has eaten on the way.
                    self.hang(to, from, old.sum);
                } else {
                    continue;
                }
                if !std::mem::replace(&mut is_waiting[to], true) {
                    again.push_back(to);
                }
            }
        }
        false
    }

    fn root(&self) -> usize {
        self.vertices.len() - 1
    }

    // The vertices of the tree after `top`, down to `bottom`.
    fn way_down(&self, top: usize, bottom: usize) -> Vec<usize> {
        let parent = |&v: &usize| Some(self.vertices[v].parent as usize);
        let mut way: Vec<_> =
            std::iter::successors(Some(bottom), parent).take_while(|&v| v != top).collect();
        way.reverse();
        way
    }

    #[inline]
    fn hang(&mut self, vertex: usize, parent: usize, sum: T) {
        let Vertex { depth, after, .. } = self.vertices[parent];
        let before = parent as u32;
        self.vertices[vertex] = Vertex { sum, parent: before, depth: depth + 1, before, after };
        self.vertices[parent].after = vertex as u32;
        self.vertices[after as usize].before = vertex as u32;
    }

    // Takes a vertex and all below it off the tree.
    #[inline]
    fn cut(&mut self, top: usize) {
        let Vertex { depth, before, mut after, .. } = self.vertices[top];
        if std::mem::take(&mut self.vertices[top].depth) > 0 {
            while self.vertices[after as usize].depth > depth {
                self.vertices[after as usize].depth = 0;
                after = self.vertices[after as usize].after;
            }
            self.vertices[before as usize].after = after;
            self.vertices[after as usize].before = before;
        }
    }

    // Keeps the first cycle, and marks all that each cycle reaches.
    fn close_cycle<I>(&mut self, last: usize, first: usize, mut edges: impl FnMut(&usize) -> I)
    where
        I: IntoIterator<Item = (usize, T)>,
    {
        if self.cycle.is_none() {
            self.cycle = Some([&[first], &self.way_down(first, last)[..], &[first]].concat());
        }
        let mut reached = vec![first];
        while let Some(vertex) = reached.pop() {
            if std::mem::replace(&mut self.vertices[vertex].sum, T::UNBOUNDED) != T::UNBOUNDED {
                let onward = edges(&vertex).into_iter().filter(|edge| edge.1 != T::UNREACHABLE);
                reached.extend(onward.map(|edge| edge.0));
            }
        }
    }
}

// The components in topological order, so that a graph with no cycle takes one pass. Within each,
// the edges that cost 0 or less point forwards, which they can unless a cycle is free or gains.
fn scanning_order<T: Total, I: IntoIterator<Item = (usize, T)>>(
    size: usize,
    sources: &[usize],
    mut edges: impl FnMut(&usize) -> I,
) -> Components {
    let heads = |v| edges(&v).into_iter().map(|edge| edge.0);
    let Components { order, component } = components(size, sources.iter().copied(), heads);
    let falling = |v| edges(&v).into_iter().filter(|e| e.1 <= T::default()).map(|e| e.0);
    // From the last vertex backwards, so that all later components are out of the way.
    let order = components(size, order.iter().rev().map(|&v| v as usize), falling).order;
    Components { order, component }
}
