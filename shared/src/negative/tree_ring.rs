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

impl Link {
    pub fn is_on_tree(self) -> bool {
        self.depth > 0
    }

    /// The link of a vertex that `edge` leads to from `parent`, whose link this is.
    pub fn followed_by(self, parent: usize, edge: u32) -> Self {
        Self { parent: parent as u32, edge, source: self.source, depth: self.depth + 1 }
    }
}

/// The tree as a ring in preorder, so that a subtree is a run of greater depths.
pub(super) struct Ring {
    /// A place for each vertex, and last that of a root above the sources.
    places: Vec<Place>,
}

/// A vertex's neighbours on the ring.
#[derive(Clone, Copy)]
struct Place {
    before: u32,
    after: u32,
}

impl Ring {
    /// A tree for `size` vertices that holds only these different `sources`.
    pub fn new(size: usize, sources: &[u32]) -> Self {
        let root = size as u32;
        let mut ring = Self { places: vec![Place { before: root, after: root }; size + 1] };
        for &source in sources {
            ring.hang(source as usize, size);
        }
        ring
    }

    /// Puts a vertex that is off the tree below `parent`.
    pub fn hang(&mut self, vertex: usize, parent: usize) {
        let after = self.places[parent].after;
        self.places[vertex] = Place { before: parent as u32, after };
        self.places[parent].after = vertex as u32;
        self.places[after as usize].before = vertex as u32;
    }

    /// Takes a vertex and all below it off the tree.
    pub fn cut(&mut self, top: usize, links: &mut [Link]) {
        if !links[top].is_on_tree() {
            return;
        }
        let depth = links[top].depth;
        links[top].depth = 0;
        let Place { before, mut after } = self.places[top];
        let root = links.len();
        while (after as usize) < root && links[after as usize].depth > depth {
            links[after as usize].depth = 0;
            after = self.places[after as usize].after;
        }
        self.places[before as usize].after = after;
        self.places[after as usize].before = before;
    }
}
