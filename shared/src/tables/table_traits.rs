//! What a search asks of its table. The snippet `table` offers these names.

/// The distance of a state not reached. Sums of costs stop here: such a path counts as none.
pub const INFINITE: u64 = u64::MAX;

pub(super) const NO_STATES: &str =
    "this table keeps no states, so it can't list them: pick flat or hashed";
pub(super) const NO_PARENTS: &str = "this table keeps no parents, and so no paths: pick flat";

/// A table as BFS needs it: which states were seen, and from where.
pub trait Visited<S> {
    /// Whether a way to `state` is recorded.
    fn contains(&self, state: &S) -> bool;
    /// Notes a way to `state` from a recorded `parent`, in place of any other way. A source is
    /// given as its own parent.
    fn record(&mut self, state: &S, distance: u64, parent: &S);
    /// The state before a recorded `state`, or `None` for a source.
    fn parent(&self, state: &S) -> Option<S>;

    /// Whether `parent` may be called. A search that needs it refuses any other table on entry.
    fn keeps_parents(&self) -> bool {
        true
    }

    /// Records `state` if it is new, and says whether it was.
    #[inline(always)]
    fn visit(&mut self, state: &S, distance: u64, parent: &S) -> bool {
        let is_new = !self.contains(state);
        if is_new {
            self.record(state, distance, parent);
        }
        is_new
    }
}

/// A table that also holds distances, as the searches with costs need it.
pub trait Table<S>: Visited<S> {
    /// The distance last recorded, or `INFINITE`.
    fn distance(&self, state: &S) -> u64;

    /// The states recorded, in no set order. It panics for a table that can't name them.
    fn states(&self) -> Vec<S> {
        panic!("{}", NO_STATES)
    }

    /// A number that few other states share, such as an index or a hash. By it, the result of
    /// `astar` looks a state up on its path. The default is slow only along many edges of cost 0.
    fn fingerprint(&self, state: &S) -> u64 {
        self.distance(state)
    }
}

#[track_caller]
pub(super) fn require_parents<S>(table: &impl Visited<S>) {
    assert!(table.keeps_parents(), "{}", NO_PARENTS);
}
