//! A path as its moves: the name of the move that makes each step.
//!
//! Pick it when the answer is a string of moves, and a search has given you states. The path of
//! `bfs` is the first of equal ones in the order of the moves, so its moves are too. `dijkstra`
//! promises no such order, so with costs take the first path from `all_paths(..).next()`.
//!
//! Needs the moves that the search was given, each with a name of any type.
//!
//! It lists the moves of each state on the path once, and costs the search nothing.
//!
//! ```
//! use shared::{bfs::bfs, hashed::hashed, path_moves::path_moves};
//!
//! let moves = |&n: &i64| [n + 1, 2 * n];
//! let path = bfs(hashed(), [1], moves, |&n| n == 10).path().unwrap();
//! let names = path_moves(&path, |n| "+*".chars().zip(moves(n)));
//! assert_eq!(String::from_iter(names), "+*+*");
//! ```

/// What a move leads to: a state as for `bfs`, or `(state, cost)` as for `dijkstra`.
pub trait Step<S> {
    /// The state, and the cost of the move.
    fn state_and_cost(self) -> (S, u64);
}

impl<S> Step<S> for S {
    fn state_and_cost(self) -> (S, u64) {
        (self, 1)
    }
}

impl<S> Step<S> for (S, u64) {
    fn state_and_cost(self) -> (S, u64) {
        self
    }
}

/// The name of each move along `path`. `named_moves` gives `(name, next)` or `(name, (next, cost))`
/// for each move out of a state. Where several moves make one step, it names the first of the
/// cheapest. It panics where no move makes a step.
#[track_caller]
pub fn path_moves<'a, S: PartialEq, M, N: Step<S>, I: IntoIterator<Item = (M, N)>>(
    path: &'a [S],
    mut named_moves: impl FnMut(&'a S) -> I,
) -> Vec<M> {
    let mut names = Vec::new();
    for step in path.windows(2) {
        let mut cheapest = None;
        let mut least_cost = u64::MAX;
        for (name, next) in named_moves(&step[0]) {
            let (state, cost) = next.state_and_cost();
            if state == step[1] && (cheapest.is_none() || cost < least_cost) {
                cheapest = Some(name);
                least_cost = cost;
            }
        }
        names.push(cheapest.expect("no move makes a step of the path"));
    }
    names
}
