//! The strongly connected components that some sources reach, in topological order (Tarjan).
//!
//! A cycle stays within one component, so a search can take the components one at a time.
//!
//! O(V + E) time, with no recursion.

/// The component of a vertex that was not reached.
pub(super) const UNREACHED: u32 = 0;

pub(super) struct Components {
    /// The vertices reached. Each component stands together, before all that it leads to. Within
    /// one, only the edges that closed a cycle in the depth-first search point backwards.
    pub order: Vec<u32>,
    /// For each vertex, a number that it shares with just the rest of its component.
    pub component: Vec<u32>,
}

/// A vertex on the path of the depth-first search.
struct Step<I> {
    vertex: usize,
    entered_at: u32,
    /// How many vertices were open when the search came here.
    open_before: usize,
    untried: I,
}

/// The depth-first search, whose lists of neighbours are of type `I`.
struct Tarjan<I> {
    /// For an open vertex, the earliest time of entry that it can get back to. For a finished one,
    /// its component. Components are numbered down from `u32::MAX`, above every time, so an edge
    /// into a finished one lowers nothing.
    low: Vec<u32>,
    time: u32,
    next_component: u32,
    path: Vec<Step<I>>,
    /// The vertices that the search has left, and whose component is not finished.
    open: Vec<u32>,
    finished: Vec<u32>,
}

pub(super) fn components<I: IntoIterator<Item = usize>>(
    size: usize,
    sources: impl IntoIterator<Item = usize>,
    mut neighbours: impl FnMut(usize) -> I,
) -> Components {
    let mut search = Tarjan {
        low: vec![UNREACHED; size],
        time: 0,
        next_component: u32::MAX,
        path: Vec::new(),
        open: Vec::new(),
        finished: Vec::new(),
    };
    for source in sources {
        if search.low[source] == UNREACHED {
            search.enter(source, neighbours(source).into_iter());
        }
        while !search.path.is_empty() {
            match search.next_unreached() {
                Some(vertex) => search.enter(vertex, neighbours(vertex).into_iter()),
                None => search.leave(),
            }
        }
    }
    search.finished.reverse();
    Components { order: search.finished, component: search.low }
}

impl<I: Iterator<Item = usize>> Tarjan<I> {
    fn enter(&mut self, vertex: usize, untried: I) {
        self.time += 1;
        self.low[vertex] = self.time;
        self.path.push(Step {
            vertex,
            entered_at: self.time,
            open_before: self.open.len(),
            untried,
        });
    }

    /// Tries the last vertex's edges until one leads to a vertex that was not reached yet.
    fn next_unreached(&mut self) -> Option<usize> {
        let step = self.path.last_mut()?;
        for to in &mut step.untried {
            if self.low[to] == UNREACHED {
                return Some(to);
            }
            self.low[step.vertex] = self.low[step.vertex].min(self.low[to]);
        }
        None
    }

    /// Steps back from the last vertex. If it can get back to no earlier one, that ends a component.
    fn leave(&mut self) {
        let step = self.path.pop().expect("the path has a vertex");
        self.open.push(step.vertex as u32);
        if self.low[step.vertex] == step.entered_at {
            for member in self.open.drain(step.open_before..) {
                self.low[member as usize] = self.next_component;
                self.finished.push(member);
            }
            self.next_component -= 1;
        } else if let Some(parent) = self.path.last() {
            self.low[parent.vertex] = self.low[parent.vertex].min(self.low[step.vertex]);
        }
    }
}
