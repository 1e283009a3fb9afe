//! Bidirectional BFS on hashed states: the fewest moves and their path, a whole layer at a time.

use std::{collections::HashMap, hash::Hash};

/// The search from one end.
struct Side<S> {
    /// For each state seen, the one from which this side came to it.
    parent: HashMap<S, Option<S>>,
    /// The states that are furthest from this side's end.
    layer: Vec<S>,
}

/// The length and the states of a shortest path. `backward` gives the states that lead to a state.
/// ```
/// let (up, down) = (|&n: &i64| vec![n + 1, n + 3], |&n: &i64| vec![n - 1, n - 3]);
/// let found = shared::plain_bidirectional::bidirectional_bfs(0, 9, up, down);
/// assert_eq!(found, Some((3, vec![0, 3, 6, 9])));
/// ```
pub fn bidirectional_bfs<S: Clone + Eq + Hash>(
    start: S,
    goal: S,
    forward: impl Fn(&S) -> Vec<S>,
    backward: impl Fn(&S) -> Vec<S>,
) -> Option<(u64, Vec<S>)> {
    if start == goal {
        return Some((0, vec![start]));
    }
    let mut front = Side { parent: HashMap::from([(start.clone(), None)]), layer: vec![start] };
    let mut back = Side { parent: HashMap::from([(goal.clone(), None)]), layer: vec![goal] };
    // The depths of the two sides added up, which is the length of a path on which they meet.
    let mut length = 0;
    while !front.layer.is_empty() && !back.layer.is_empty() {
        length += 1;
        let meeting = if front.layer.len() <= back.layer.len() {
            expand_layer(&mut front, &back, &forward)
        } else {
            expand_layer(&mut back, &front, &backward)
        };
        if let Some(meeting) = meeting {
            return Some((length, path_through(&meeting, &front, &back)));
        }
    }
    None
}

/// Takes `side` one move further, and stops at the first state that `other` has seen too. Sides
/// that took turns state by state could meet on a path that is one move too long.
fn expand_layer<S: Clone + Eq + Hash>(
    side: &mut Side<S>,
    other: &Side<S>,
    moves: impl Fn(&S) -> Vec<S>,
) -> Option<S> {
    let mut next_layer = Vec::new();
    for state in &side.layer {
        for next in moves(state) {
            if side.parent.contains_key(&next) {
                continue;
            }
            side.parent.insert(next.clone(), Some(state.clone()));
            if other.parent.contains_key(&next) {
                return Some(next);
            }
            next_layer.push(next);
        }
    }
    side.layer = next_layer;
    None
}

/// The states from the start to `meeting`, and on to the goal.
fn path_through<S: Clone + Eq + Hash>(meeting: &S, front: &Side<S>, back: &Side<S>) -> Vec<S> {
    let mut path = vec![meeting.clone()];
    let mut state = meeting;
    while let Some(earlier) = &front.parent[state] {
        path.push(earlier.clone());
        state = earlier;
    }
    path.reverse();

    let mut state = meeting;
    while let Some(later) = &back.parent[state] {
        path.push(later.clone());
        state = later;
    }
    path
}
