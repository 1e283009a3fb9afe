//! Adds a method to a graph, and is named nowhere.

use super::graph::Graph;

impl<C: Copy + Default> Graph<C> {
    pub fn my_degree(&self, vertex: usize) -> usize {
        self.neighbours(vertex).count()
    }
}
