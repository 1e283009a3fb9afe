//! Only an impl, for one of the library's types.

impl super::graph::Graph<u32> {
    pub fn loop_count(&self) -> usize {
        let loops_at = |vertex| self.neighbours(vertex).filter(|&to| to == vertex).count();
        (0..self.vertex_count()).map(loops_at).sum()
    }
}
