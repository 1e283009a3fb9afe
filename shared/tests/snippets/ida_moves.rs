use crate::{case::Case, seeds::for_seeds};
use shared::ida_moves::ida_moves;

/// Each list of edges from 0 that repeats no vertex and ends at its first goal, with its cost.
pub fn solutions(
    case: &Case,
    vertices: &[usize],
    edges: &[usize],
    cost: u64,
) -> Vec<(u64, Vec<usize>)> {
    let last = vertices[vertices.len() - 1];
    if case.goals.contains(&last) {
        return vec![(cost, edges.to_vec())];
    }
    let onward =
        case.edges.iter().enumerate().filter(|(_, e)| e.0 == last && !vertices.contains(&e.1));
    let longer = |(at, edge): (usize, &(usize, usize, u64))| {
        solutions(case, &[vertices, &[edge.1]].concat(), &[edges, &[at]].concat(), cost + edge.2)
    };
    onward.flat_map(longer).collect()
}

#[test]
fn returns_the_first_cheapest_solution_within_the_limit() {
    for_seeds(5000, |random| {
        let costs = random.pick(&[&[1][..], &[0, 1, 2, 3], &[0], &[1 << 50, 3 << 50]]);
        let case = Case::random(random, 9, costs);
        let (estimates, limit) =
            (case.random_estimates(random), random.int(0..=4) * costs[0].max(1));
        let moves = |&v: &usize, last: Option<usize>| {
            assert_eq!(last.map_or(0, |edge| case.edges[edge].1), v);
            Vec::from_iter((0..case.edges.len()).filter(|&edge| case.edges[edge].0 == v))
        };
        let apply = |_: &usize, edge: usize| (case.edges[edge].1, case.edges[edge].2);
        let found = ida_moves(0, moves, apply, |&v| estimates[v], case.is_goal(), limit);
        let first = solutions(&case, &[0], &[], 0).into_iter().min();
        assert_eq!(found, first.filter(|first| first.0 <= limit), "{limit} on {case:?}");
    });
}

#[test]
fn ends_without_a_limit_where_every_move_is_free() {
    let found =
        ida_moves(0, |_, _| [1, 4], |v, step| ((v + step) % 5, 0), |_| 0, |_| false, u64::MAX);
    assert_eq!(found, None);
}
