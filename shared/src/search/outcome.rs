//! What a search that takes a goal test has found.

use super::table_traits::{Table, Visited, INFINITE};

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
/// | `weighted_astar` | No others | All states |
/// | `greedy` | No others | The states that it did not reach |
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
    /// The states in the table, which are all that lie no farther than the goal.
    Seen,
    /// The states in the table, after a search from both ends that found a path.
    SeenForwards,
    /// The states in the table and the goals, after a search from both ends that found no path.
    /// The goals are the sources of the table `back`.
    SeenForwardsOrGoal {
        back: T,
    },
    /// The states that pass `test`, which is also handed `path`.
    Passing {
        test: Test<S, T>,
        path: Vec<Fingerprinted<S>>,
    },
}

/// Says whether a state is final. That needs `T: Table` and may need `S: PartialEq`. A method such
/// as `path_to` has neither bound, so the search stores the test as a function pointer.
type Test<S, T> = fn(&Search<S, T>, &[Fingerprinted<S>], &S) -> bool;

/// A state, with the fingerprint that its table gives it.
pub(super) struct Fingerprinted<S> {
    pub fingerprint: u64,
    pub state: S,
}

impl<S, T: Visited<S>> Search<S, T> {
    /// The result of a search of your own. It takes every entry of the table as final.
    pub fn new(table: T, goal: Option<(S, u64)>) -> Self {
        Self { table, goal, finals: Finals::All }
    }

    /// The distance to the goal, or `None` if the search found none.
    pub fn distance(&self) -> Option<u64> {
        self.goal.as_ref().map(|&(_, distance)| distance)
    }

    /// Whether the search reached `state`. Unlike `distance_to`, this can be asked of a grid's
    /// trail.
    #[track_caller]
    pub fn has_reached(&self, state: &S) -> bool {
        self.require_final(state);
        self.table.contains(state)
    }

    /// The state before `state` on its path. `None` for a source, and if it was not reached.
    #[track_caller]
    pub fn parent(&self, state: &S) -> Option<S> {
        if !self.has_reached(state) {
            return None;
        }
        self.table.parent(state)
    }

    #[inline(always)]
    #[track_caller]
    fn require_final(&self, state: &S) {
        let is_final = match &self.finals {
            Finals::All => true,
            Finals::Seen | Finals::SeenForwards => self.table.contains(state),
            Finals::SeenForwardsOrGoal { back } => {
                let is_goal = back.contains(state) && back.parent(state).is_none();
                is_goal || self.table.contains(state)
            }
            Finals::Passing { test, path } => test(self, path, state),
        };
        assert!(is_final, "the distance of this state is not final: {}", CURE);
    }
}

impl<S: Clone, T: Visited<S>> Search<S, T> {
    /// The states from a source to the goal, both included.
    pub fn path(&self) -> Option<Vec<S>> {
        let (goal, _) = self.goal.as_ref()?;
        self.path_to(goal)
    }

    /// The states from a source to `state`, both included, or `None` if it was not reached.
    #[track_caller]
    pub fn path_to(&self, state: &S) -> Option<Vec<S>> {
        forwards(self.back_from(state))
    }

    /// The path to `state` backwards, without allocating. Empty if `state` was not reached.
    #[track_caller]
    pub fn back_from<'a>(&'a self, state: &S) -> impl Iterator<Item = S> + 'a {
        let last = if self.has_reached(state) { Some(state.clone()) } else { None };
        std::iter::successors(last, move |state| self.table.parent(state))
    }
}

impl<S, T: Table<S>> Search<S, T> {
    /// The distance to `state`, or `None` if it was not reached.
    #[inline(always)]
    #[track_caller]
    pub fn distance_to(&self, state: &S) -> Option<u64> {
        self.require_final(state);
        match self.table.distance(state) {
            INFINITE => None,
            distance => Some(distance),
        }
    }

    /// Each state reached, with its distance, in no set order. After a `bfs` that stopped at a goal,
    /// these are all the states that are no farther. It panics after any other search that stopped,
    /// after `greedy` and `bidirectional_bfs`, and on `distances_by`, which keeps no states.
    #[track_caller]
    pub fn reached(&self) -> impl Iterator<Item = (S, u64)> + '_ {
        let is_whole = matches!(self.finals, Finals::All | Finals::Seen);
        assert!(is_whole, "this search has not reached all that it could list: {}", CURE);
        self.table.states().into_iter().map(move |state| {
            let distance = self.table.distance(&state);
            (state, distance)
        })
    }

    /// The result of a search that settles the nearest state first, and has stopped at `goal`.
    pub(super) fn nearest_first(table: T, goal: S, distance: u64) -> Self {
        let test: Test<S, T> =
            |search, _, state| Some(search.table.distance(state)) <= search.distance();
        let finals = Finals::Passing { test, path: Vec::new() };
        Self { table, goal: Some((goal, distance)), finals }
    }
}

/// A path from its states in reverse, or `None` if there are none.
pub(super) fn forwards<S>(backwards: impl Iterator<Item = S>) -> Option<Vec<S>> {
    let mut path: Vec<S> = backwards.collect();
    if path.is_empty() {
        return None;
    }
    path.reverse();
    Some(path)
}
