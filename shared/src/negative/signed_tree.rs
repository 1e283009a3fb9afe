//! What Bellman-Ford has found: a sum and a last step for each vertex, and a negative cycle.

use super::distance::Total;
use super::tree_ring::Link;

/// An edge out of some vertex.
pub(super) struct Edge<T> {
    pub to: usize,
    pub cost: T,
    pub number: u32,
}

/// A vertex of a cycle, with the number of the edge that leads to it.
#[derive(Clone, Copy)]
pub(super) struct CycleStep {
    pub vertex: usize,
    pub edge: u32,
}

/// A tree of paths whose lengths are of type `T`.
pub(super) struct SignedTree<T> {
    pub sums: Vec<T>,
    pub links: Vec<Link>,
    /// The first negative cycle that was met, with its first step again at the end.
    pub cycle: Option<Vec<CycleStep>>,
}

impl<T: Total> SignedTree<T> {
    /// A tree of the sources alone.
    pub fn new(size: usize, sources: &[u32]) -> Self {
        let mut sums = vec![T::UNREACHABLE; size];
        let mut links = vec![Link::default(); size];
        for &source in sources {
            sums[source as usize] = T::default();
            links[source as usize] = Link { parent: source, edge: 0, source, depth: 1 };
        }
        Self { sums, links, cycle: None }
    }

    /// The last step to `vertex`, if its sum is finite and its path does not start there.
    pub fn last_link(&self, vertex: usize) -> Option<Link> {
        let link = self.links[vertex];
        if !self.sums[vertex].is_finite() || link.depth <= 1 {
            return None;
        }
        Some(link)
    }

    /// The vertices from a source to `vertex`, if its sum is finite.
    pub fn path(&self, vertex: usize) -> Option<Vec<usize>> {
        if !self.sums[vertex].is_finite() {
            return None;
        }
        let mut path: Vec<usize> = self.way_back(Some(vertex)).collect();
        path.reverse();
        Some(path)
    }

    /// The vertices from `last` back to its source.
    pub fn way_back(&self, last: Option<usize>) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(last, move |&vertex| {
            let parent = self.links[vertex].parent as usize;
            if parent == vertex {
                return None;
            }
            Some(parent)
        })
    }

    /// The vertices of the cycle in order, and the first again at the end.
    pub fn cycle_vertices(&self) -> Option<Vec<usize>> {
        let steps = self.cycle.as_ref()?;
        Some(steps.iter().map(|step| step.vertex).collect())
    }

    /// Keeps the cycle that `edge` closes, from `from` to one of its ancestors, if it is the first.
    pub fn note_cycle(&mut self, from: usize, edge: &Edge<T>) {
        if self.cycle.is_some() {
            return;
        }
        let closing = CycleStep { vertex: edge.to, edge: edge.number };
        let mut steps = vec![closing];
        for vertex in self.way_back(Some(from)).take_while(|&vertex| vertex != edge.to) {
            steps.push(CycleStep { vertex, edge: self.links[vertex].edge });
        }
        steps.push(closing);
        steps.reverse();
        self.cycle = Some(steps);
    }

    /// Marks all that a vertex on a negative cycle reaches.
    pub fn mark_unbounded<I: IntoIterator<Item = Edge<T>>>(
        &mut self,
        on_cycle: usize,
        mut edges: impl FnMut(usize) -> I,
    ) {
        let mut reached = vec![on_cycle];
        while let Some(vertex) = reached.pop() {
            if self.sums[vertex] == T::UNBOUNDED {
                continue;
            }
            self.sums[vertex] = T::UNBOUNDED;
            for edge in edges(vertex) {
                if edge.cost != T::UNREACHABLE {
                    reached.push(edge.to);
                }
            }
        }
    }
}
