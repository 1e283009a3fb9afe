//! What a search that takes a goal test has found.

use super::table::{Table, Visited, INFINITE};

const CURE: &str = "to ask about every state, run bfs or dijkstra with the goal test |_| false";

/// A finished search: its goal, and the ways to other states.
///
/// It answers only for a state whose distance is final, and panics at any other question. To be
/// able to ask about every state, pass `|_| false` as the goal test.
///
/// | Search | Final after a stop, besides the sources and the goal | Final where no goal was found |
/// |---|---|---|
/// | `bfs`, `dijkstra`, `zero_one_bfs` | The states seen that are no farther than the goal | All states |
/// | `astar` | The states on the path to the goal | All states |
/// | `weighted_astar` | None | All states |
/// | `greedy` | None | The states that it did not reach |
/// | `bidirectional_bfs` | The path, and the states that its forward side saw | The goals, and the states that its forward side saw |
pub struct Search<S, T> {
    /// The table as the search left it. It also holds distances that are not final.
    pub table: T,
    /// The goal that ended the search, and its distance.
    pub goal: Option<(S, u64)>,
    pub(super) finals: Finals<S, T>,
}

/// The states whose distance is final.
pub(super) enum Finals<S, T> {
    All,
    /// Those in the table, which are all that lie no farther than the goal.
    Seen,
    /// Those in the table, and the sources of the backward table where no goal was found.
    Forward(Option<T>),
    /// Those that pass a test, which is handed the list. It is a pointer because it needs distances
    /// and `==`, which the questions don't ask of a table or a state.
    Passing(fn(&Search<S, T>, &[S], &S) -> bool, Vec<S>),
}

impl<S, T: Visited<S>> Search<S, T> {
    /// The result of a search of your own. It takes every entry of the table as final.
    pub fn new(table: T, goal: Option<(S, u64)>) -> Self {
        Self { table, goal, finals: Finals::All }
    }

    /// The distance to the goal, or `None` if the search found none.
    pub fn distance(&self) -> Option<u64> {
        self.goal.as_ref().map(|goal| goal.1)
    }

    /// Whether the search reached `state`. Unlike `distance_to`, this can be asked of a grid's
    /// trail.
    #[track_caller]
    pub fn has_reached(&self, state: &S) -> bool {
        self.table_for(state).contains(state)
    }

    /// The state before `state` on its path. `None` for a source, and if it was not reached.
    #[track_caller]
    pub fn parent(&self, state: &S) -> Option<S> {
        self.has_reached(state).then(|| self.table.parent(state))?
    }

    #[inline(always)]
    #[track_caller]
    fn table_for(&self, state: &S) -> &T {
        let is_final = match &self.finals {
            Finals::All => true,
            Finals::Passing(test, list) => test(self, list, state),
            Finals::Forward(Some(back)) if back.contains(state) => back.parent(state).is_none(),
            _ => self.table.contains(state),
        };
        assert!(is_final, "the distance of this state is not final: {}", CURE);
        &self.table
    }
}

impl<S: Clone, T: Visited<S>> Search<S, T> {
    /// The states from a source to the goal, both included.
    pub fn path(&self) -> Option<Vec<S>> {
        self.path_to(&self.goal.as_ref()?.0)
    }

    /// The states from a source to `state`, both included, or `None` if it was not reached.
    #[track_caller]
    pub fn path_to(&self, state: &S) -> Option<Vec<S>> {
        forwards(self.back_from(state))
    }

    /// The path to `state` backwards, without allocating. Empty if `state` was not reached.
    #[track_caller]
    pub fn back_from<'a>(&'a self, state: &S) -> impl Iterator<Item = S> + 'a {
        let last = self.has_reached(state).then(|| state.clone());
        std::iter::successors(last, move |state| self.table.parent(state))
    }
}

impl<S, T: Table<S>> Search<S, T> {
    /// The distance to `state`, or `None` if it was not reached.
    #[inline(always)]
    #[track_caller]
    pub fn distance_to(&self, state: &S) -> Option<u64> {
        Some(self.table_for(state).distance(state)).filter(|&distance| distance != INFINITE)
    }

    /// Each state reached, with its distance, in no set order. After a `bfs` that stopped at a goal,
    /// these are all the states that are no farther. It panics after any other search that stopped,
    /// after `greedy` and `bidirectional_bfs`, and on `distances_by`, which keeps no states.
    #[track_caller]
    pub fn reached(&self) -> impl Iterator<Item = (S, u64)> + '_ {
        let is_whole = matches!(self.finals, Finals::All | Finals::Seen);
        assert!(is_whole, "this search has not reached all that it could list: {}", CURE);
        let measured = move |state| (self.table.distance(&state), state);
        self.table.states().into_iter().map(measured).map(|(distance, state)| (state, distance))
    }

    /// For a search that settles the nearest state first.
    pub(super) fn nearest_first(table: T, goal: (S, u64)) -> Self {
        let is_near =
            |it: &Self, _: &[S], state: &S| Some(it.table.distance(state)) <= it.distance();
        Self { table, goal: Some(goal), finals: Finals::Passing(is_near, vec![]) }
    }
}

pub(super) fn forwards<S>(backwards: impl Iterator<Item = S>) -> Option<Vec<S>> {
    let mut path: Vec<S> = backwards.collect();
    path.reverse();
    Some(path).filter(|path| !path.is_empty())
}
