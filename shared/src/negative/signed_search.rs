//! The search behind `bellman_ford` and `signed_paths`, which has three methods.
//!
//! Each method costs more for a vertex than the one before it, and is fast on more graphs. A method
//! gives up as soon as the graph turns out to be too hard for it, and a later one starts afresh.
//!
//! 1. A queue alone. It finds no cycle, and is quadratic on deep trees.
//! 2. A queue with Tarjan's subtree disassembly, which finds cycles.
//! 3. The same, a component at a time. To find the components takes as long as an easy search.

use super::components::{components, Components};
use super::distance::Total;
use super::scan_queue::{Effort, ScanQueue};
use super::signed_tree::{Edge, SignedTree};
use super::tree_ring::Ring;

/// A random graph has no shortest path of this many edges.
const DEEP: u32 = 100;

/// Why a method has given up.
enum Obstacle {
    DeepTree,
    TooManyTries,
}

/// The shortest paths from `sources`, where a way must gain more than `tolerance` to count.
pub(super) fn signed_search<T: Total, I: IntoIterator<Item = Edge<T>>>(
    size: usize,
    sources: impl IntoIterator<Item = usize>,
    edges: impl FnMut(usize) -> I,
    tolerance: T,
) -> SignedTree<T> {
    let mut search = SignedSearch { size, sources: distinct(size, sources), edges, tolerance };
    // On floats, only the disassembly keeps each distance the sum of its edges.
    if T::ROUNDS {
        return search.by_tree();
    }
    match search.by_queue() {
        Ok(tree) => tree,
        Err(Obstacle::DeepTree) => search.by_tree(),
        // The second method scans in the same order, so it would most likely give up too.
        Err(Obstacle::TooManyTries) => search.by_components(),
    }
}

fn distinct(size: usize, vertices: impl IntoIterator<Item = usize>) -> Vec<u32> {
    let mut is_listed = vec![false; size];
    let mut list = Vec::new();
    for vertex in vertices {
        if !is_listed[vertex] {
            is_listed[vertex] = true;
            list.push(vertex as u32);
        }
    }
    list
}

/// What all three methods are given.
struct SignedSearch<T, F> {
    size: usize,
    sources: Vec<u32>,
    edges: F,
    tolerance: T,
}

impl<T: Total, I: IntoIterator<Item = Edge<T>>, F: FnMut(usize) -> I> SignedSearch<T, F> {
    /// The first method.
    fn by_queue(&mut self) -> Result<SignedTree<T>, Obstacle> {
        let mut tree = SignedTree::new(self.size, &self.sources);
        let mut queue = ScanQueue::of_sources(self.size, &self.sources);
        let mut effort = Effort::new(self.size);
        while let Some(from) = queue.pop() {
            let sum: T = tree.sums[from];
            let link = tree.links[from];
            // A parent that waits has improved, and is about to improve this vertex.
            if queue.is_waiting(link.parent as usize) {
                continue;
            }
            if link.depth > DEEP {
                return Err(Obstacle::DeepTree);
            }
            if effort.is_too_high() {
                return Err(Obstacle::TooManyTries);
            }
            let mut tries = 0;
            for edge in (self.edges)(from) {
                tries += 1;
                let through = sum + edge.cost;
                if through < tree.sums[edge.to] {
                    tree.sums[edge.to] = through;
                    tree.links[edge.to] = link.followed_by(from, edge.number);
                    queue.push(edge.to);
                }
            }
            effort.count_scan(from, tries);
        }
        Ok(tree)
    }

    /// The second method, and the third if that gives up.
    fn by_tree(&mut self) -> SignedTree<T> {
        let queue = ScanQueue::of_sources(self.size, &self.sources);
        match self.by_disassembly(queue, Some(Effort::new(self.size))) {
            Some(tree) => tree,
            None => self.by_components(),
        }
    }

    /// The third method.
    fn by_components(&mut self) -> SignedTree<T> {
        let queue = ScanQueue::of_components(self.scanning_order());
        self.by_disassembly(queue, None).expect("with no limit, the search ends")
    }

    /// The loop of the second and the third method. It gives up only where there is an `effort` to watch.
    fn by_disassembly(
        &mut self,
        mut queue: ScanQueue,
        mut effort: Option<Effort>,
    ) -> Option<SignedTree<T>> {
        let mut tree = SignedTree::new(self.size, &self.sources);
        let mut ring = Ring::new(self.size, &self.sources);
        while let Some(from) = queue.pop() {
            // Off the tree, a vertex is about to be improved, or has not been reached yet.
            if !tree.links[from].is_on_tree() || tree.sums[from] == T::UNBOUNDED {
                continue;
            }
            if effort.as_ref().map_or(false, Effort::is_too_high) {
                return None;
            }
            let tries = self.scan(from, &mut tree, &mut ring, &mut queue);
            if let Some(effort) = &mut effort {
                effort.count_scan(from, tries);
            }
        }
        Some(tree)
    }

    /// Tries the edges out of `from`, and returns how many. A vertex that improves loses its
    /// subtree, whose distances are outdated.
    #[inline(always)]
    fn scan(
        &mut self,
        from: usize,
        tree: &mut SignedTree<T>,
        ring: &mut Ring,
        queue: &mut ScanQueue,
    ) -> usize {
        let sum = tree.sums[from];
        let link = tree.links[from];
        let mut tries = 0;
        for edge in (self.edges)(from) {
            tries += 1;
            let through = sum + edge.cost;
            let gains = through < tree.sums[edge.to] - self.tolerance;
            if !gains && !is_orphan(tree, from, &edge) {
                continue;
            }
            ring.cut(edge.to, &mut tree.links);
            if !tree.links[from].is_on_tree() {
                // `from` was in that subtree, so the vertex has improved by a way through itself.
                tree.note_cycle(from, &edge);
                tree.mark_unbounded(edge.to, &mut self.edges);
                break;
            }
            ring.hang(edge.to, from);
            tree.sums[edge.to] = through;
            tree.links[edge.to] = link.followed_by(from, edge.number);
            queue.push(edge.to);
        }
        tries
    }

    /// The components in topological order, so that a graph with no cycle takes one pass. Within
    /// each, the edges that cost 0 or less point forwards, except where such edges form a cycle.
    fn scanning_order(&mut self) -> Components {
        let edges = &mut self.edges;
        let sources = self.sources.iter().map(|&source| source as usize);
        let neighbours = |from| edges(from).into_iter().map(|edge| edge.to);
        let Components { order, component } = components(self.size, sources, neighbours);

        // From the last vertex backwards, so that all later components are out of the way.
        let backwards = order.iter().rev().map(|&vertex| vertex as usize);
        let no_higher = |from| {
            let falling = edges(from).into_iter().filter(|edge| edge.cost <= T::default());
            falling.map(|edge| edge.to)
        };
        Components { order: components(self.size, backwards, no_higher).order, component }
    }
}

/// Whether the end of `edge` was cut off because its parent `from` had gained. On floats, rounding
/// may eat that gain on the way, and the vertex must get back on the tree all the same.
#[inline(always)]
fn is_orphan<T: Total>(tree: &SignedTree<T>, from: usize, edge: &Edge<T>) -> bool {
    if !T::ROUNDS || !tree.sums[edge.to].is_finite() {
        return false;
    }
    let link = tree.links[edge.to];
    !link.is_on_tree() && link.parent == from as u32 && link.edge == edge.number
}
