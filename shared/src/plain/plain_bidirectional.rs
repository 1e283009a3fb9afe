//! Bidirectional BFS on hashed states: the fewest moves and their path, a whole layer at a time.

use std::{collections::HashMap, hash::Hash, iter::successors};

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
    let mut parents = [&start, &goal].map(|end| HashMap::from([(end.clone(), None)]));
    let mut meeting = (start == goal).then(|| start.clone());
    let mut layers = [vec![start], vec![goal]];
    while meeting.is_none() && layers.iter().all(|layer| !layer.is_empty()) {
        // Sides that took turns state by state could meet on a path that is one move too long.
        let side = usize::from(layers[1].len() < layers[0].len());
        'layer: for state in std::mem::take(&mut layers[side]) {
            for next in if side == 0 { forward(&state) } else { backward(&state) } {
                if !parents[side].contains_key(&next) {
                    parents[side].insert(next.clone(), Some(state.clone()));
                    if parents[1 - side].contains_key(&next) {
                        meeting = Some(next);
                        break 'layer;
                    }
                    layers[side].push(next);
                }
            }
        }
    }
    let meeting = meeting?;
    let [to_start, to_goal] = parents.map(|parent| {
        successors(Some(meeting.clone()), |state| parent[state].clone()).collect::<Vec<S>>()
    });
    let path: Vec<S> = to_start.into_iter().skip(1).rev().chain(to_goal).collect();
    Some((path.len() as u64 - 1, path))
}
