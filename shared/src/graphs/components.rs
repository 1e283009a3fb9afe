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

pub(super) fn components<I: IntoIterator<Item = usize>>(
    size: usize,
    sources: impl IntoIterator<Item = usize>,
    mut neighbours: impl FnMut(usize) -> I,
) -> Components {
    // An open vertex holds the earliest time of entry that it can get back to. Components are
    // numbered down from the top, so an edge into a finished one lowers no time.
    let (mut low, mut time, mut number) = (vec![UNREACHED; size], 0, u32::MAX);
    let (mut order, mut open, mut path) = (Vec::new(), Vec::new(), Vec::new());
    for source in sources {
        let mut entering = Some(source).filter(|&source| low[source] == UNREACHED);
        loop {
            if let Some(vertex) = entering {
                time += 1;
                low[vertex] = time;
                path.push((vertex, time, open.len(), neighbours(vertex).into_iter()));
            }
            let (vertex, entered, first_open, untried) = match path.last_mut() {
                Some(step) => (step.0, step.1, step.2, &mut step.3),
                None => break,
            };
            entering = untried.find(|&to| {
                if low[to] != UNREACHED {
                    low[vertex] = low[vertex].min(low[to]);
                }
                low[to] == UNREACHED
            });
            if entering.is_none() {
                path.pop();
                open.push(vertex as u32);
                if low[vertex] == entered {
                    open[first_open..].iter().for_each(|&member| low[member as usize] = number);
                    order.extend(open.drain(first_open..));
                    number -= 1;
                } else if let Some(&(parent, ..)) = path.last() {
                    low[parent] = low[parent].min(low[vertex]);
                }
            }
        }
    }
    order.reverse();
    Components { order, component: low }
}
