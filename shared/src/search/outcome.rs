//! What a search that takes a goal test has found.

use super::table::{Table, Visited, INFINITE};
use std::sync::Mutex;

const CURE: &str = "to ask about every state, run bfs or dijkstra with the goal test |_| false";

/// A finished search: its goal, and the ways to other states.
///
/// It answers for a state only where the answer is sure, and panics at any other question. To be
/// able to ask about every state, pass `|_| false` as the goal test.
///
/// | Search | Sure after a stop, besides the sources and the goal | Sure where no goal was found |
/// |---|---|---|
/// | `bfs`, `dijkstra`, `zero_one_bfs` | The states seen that are no farther than the goal | All states |
/// | `astar` | The states on the path to the goal | All states |
/// | `weighted_astar` | None | All states |
/// | `greedy` | None | The states that it did not reach |
/// | `bidirectional_bfs` | The path, and the states that its forward side saw | Those that its forward side saw |
pub struct Search<S, T> {
    /// The table as the search left it. It also holds distances that are not sure.
    pub table: T,
    /// The goal that ended the search, and its distance.
    pub goal: Option<(S, u64)>,
    // Asked only with each question, so that the search itself keeps no record of what is sure.
    // `None` where every answer is, which spares a table of distances the call.
    pub(super) is_sure: Option<fn(&Self, &S) -> bool>,
    // False where so few answers are sure that a list of them would mislead.
    pub(super) can_list: bool,
    // The path backwards, once `is_sure` has needed it.
    pub(super) way_back: Mutex<Vec<S>>,
}

impl<S, T: Visited<S>> Search<S, T> {
    /// The result of a search of your own. It takes every entry of the table for sure.
    pub fn new(table: T, goal: Option<(S, u64)>) -> Self {
        Self { table, goal, is_sure: None, can_list: true, way_back: Mutex::default() }
    }

    /// For a search whose first way to a state is a shortest one.
    pub(super) fn sure_of_seen(table: T, goal: Option<(S, u64)>) -> Self {
        let is_sure = |search: &Self, state: &S| search.table.contains(state);
        Self { is_sure: Some(is_sure), ..Self::new(table, goal) }
    }

    /// The distance to the goal, or `None` if the search found none.
    pub fn distance(&self) -> Option<u64> {
        self.goal.as_ref().map(|goal| goal.1)
    }

    /// Whether the search reached `state`. Unlike `distance_to`, this can be asked of a grid's
    /// trail.
    #[track_caller]
    pub fn has_reached(&self, state: &S) -> bool {
        self.sure_about(state).contains(state)
    }

    /// The state before `state` on its path. `None` for a source, and if it was not reached.
    #[track_caller]
    pub fn parent(&self, state: &S) -> Option<S> {
        self.has_reached(state).then(|| self.table.parent(state))?
    }

    #[inline]
    #[track_caller]
    fn sure_about(&self, state: &S) -> &T {
        assert!(self.can_answer(state), "the search stopped unsure of this state: {}", CURE);
        &self.table
    }

    #[inline]
    fn can_answer(&self, state: &S) -> bool {
        self.is_sure.map_or(true, |is_sure| is_sure(self, state))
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
    #[inline]
    #[track_caller]
    pub fn distance_to(&self, state: &S) -> Option<u64> {
        Some(self.sure_about(state).distance(state)).filter(|&distance| distance != INFINITE)
    }

    /// Each state reached, with its distance, in no set order. After a stop at a goal, it leaves
    /// out those that are farther. It panics after `greedy`, after an A* that stopped at a goal,
    /// and on `distances_by`, which keeps no states.
    #[track_caller]
    pub fn reached(&self) -> impl Iterator<Item = (S, u64)> + '_ {
        assert!(self.can_list, "this search is unsure of most states: {}", CURE);
        let sure = self.table.states().into_iter().filter(move |state| self.can_answer(state));
        sure.map(move |state| (self.table.distance(&state), state)).map(|pair| (pair.1, pair.0))
    }

    /// For a search that settles the nearest state first.
    pub(super) fn nearest_first(table: T, goal: (S, u64)) -> Self {
        let is_sure =
            |search: &Self, state: &S| Some(search.table.distance(state)) <= search.distance();
        Self { is_sure: Some(is_sure), ..Self::new(table, Some(goal)) }
    }
}

pub(super) fn forwards<S>(backwards: impl Iterator<Item = S>) -> Option<Vec<S>> {
    let mut path: Vec<S> = backwards.collect();
    path.reverse();
    Some(path).filter(|path| !path.is_empty())
}
