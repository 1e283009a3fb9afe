//! The order in which Bellman-Ford scans the vertices, and a count of the work that this takes.

use super::components::Components;
use std::collections::VecDeque;

/// The vertices that wait to have their edges tried.
pub(super) struct ScanQueue {
    /// The vertices that wait for their first turn, with the next at the end.
    first_turns: Vec<u32>,
    later_turns: VecDeque<u32>,
    component: Vec<u32>,
    is_waiting: Vec<bool>,
}

impl ScanQueue {
    /// Starts with `sources`, and takes the whole graph for one component.
    pub fn of_sources(size: usize, sources: &[u32]) -> Self {
        Self::of_components(Components { order: sources.to_vec(), component: vec![0; size] })
    }

    /// Gives each vertex a turn in the order of the components.
    pub fn of_components(components: Components) -> Self {
        let Components { mut order, component } = components;
        let mut is_waiting = vec![false; component.len()];
        for &vertex in &order {
            is_waiting[vertex as usize] = true;
        }
        order.reverse();
        Self { first_turns: order, later_turns: VecDeque::new(), component, is_waiting }
    }

    pub fn is_waiting(&self, vertex: usize) -> bool {
        self.is_waiting[vertex]
    }

    /// Gives `vertex` another turn, unless it waits for one already.
    #[inline(always)]
    pub fn push(&mut self, vertex: usize) {
        if !self.is_waiting[vertex] {
            self.is_waiting[vertex] = true;
            self.later_turns.push_back(vertex as u32);
        }
    }

    /// The next vertex to scan. A component is finished before the next one starts.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let takes_first_turn = match (self.first_turns.last(), self.later_turns.front()) {
            (Some(&first), Some(&later)) => {
                self.component[first as usize] == self.component[later as usize]
            }
            (Some(_), None) => true,
            (None, _) => false,
        };
        let next =
            if takes_first_turn { self.first_turns.pop() } else { self.later_turns.pop_front() };
        let vertex = next? as usize;
        self.is_waiting[vertex] = false;
        Some(vertex)
    }
}

/// Tells when a search has done more work than an easy graph takes.
pub(super) struct Effort {
    was_scanned: Vec<bool>,
    tries: usize,
    different_edges: usize,
}

impl Effort {
    pub fn new(size: usize) -> Self {
        Self { was_scanned: vec![false; size], tries: 0, different_edges: 0 }
    }

    /// Counts a scan of `vertex` that has tried so many edges.
    #[inline(always)]
    pub fn count_scan(&mut self, vertex: usize, tries: usize) {
        self.tries += tries;
        if !self.was_scanned[vertex] {
            self.was_scanned[vertex] = true;
            self.different_edges += tries;
        }
    }

    /// Whether the search has made at least two rounds over the edges seen, and more than
    /// log2(edges / vertices) rounds. A random graph needs fewer.
    #[inline(always)]
    pub fn is_too_high(&self) -> bool {
        let size = self.was_scanned.len();
        let one_round = self.different_edges.max(size);
        if self.tries < 2 * one_round {
            return false;
        }
        let rounds = (self.tries / one_round) as u32;
        self.different_edges.checked_shr(rounds).unwrap_or(0) < size
    }
}
