//! The tree of a Bellman-Ford search, from which a whole subtree can be cut in the time that it took
//! to hang it there (Tarjan's subtree disassembly).

/// The last step to a vertex. A source is its own parent at depth 1. Off the tree, the depth is 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub parent: u32,
    pub edge: u32,
    pub source: u32,
    pub depth: u32,
}

/// The tree as a ring in preorder, so that a subtree is a run of greater depths. It holds the
/// neighbours before and after each vertex, and last those of a root above the sources.
pub(super) struct Ring(Vec<[u32; 2]>);

impl Ring {
    pub fn new(size: usize) -> Self {
        Self(vec![[size as u32; 2]; size + 1])
    }

    pub fn hang(&mut self, vertex: usize, parent: usize) {
        let after = std::mem::replace(&mut self.0[parent][1], vertex as u32);
        self.0[vertex] = [parent as u32, after];
        self.0[after as usize][0] = vertex as u32;
    }

    /// Takes a vertex and all below it off the tree.
    pub fn cut(&mut self, top: usize, links: &mut [Link]) {
        let ([before, mut after], depth) = (self.0[top], std::mem::take(&mut links[top].depth));
        if depth > 0 {
            while let Some(link) = links.get_mut(after as usize).filter(|link| link.depth > depth) {
                link.depth = 0;
                after = self.0[after as usize][1];
            }
            self.0[before as usize][1] = after;
            self.0[after as usize][0] = before;
        }
    }
}
