use crate::{case::Case, seeds::for_seeds};
use shared::ida_moves::{ida_moves, ida_moves_updating};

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

        let update = |&v: &usize, estimate, edge: usize| {
            assert_eq!(estimate, estimates[v]);
            (estimates[case.edges[edge].1], case.edges[edge].2)
        };
        let apply = |v: &mut usize, edge: usize| {
            *v = case.edges[edge].1;
            assert!(estimates[*v] <= limit, "a move past the bound was made");
        };
        let start = (0, estimates[0]);
        assert_eq!(ida_moves_updating(start, moves, update, apply, case.is_goal(), limit), found);
    });
}

#[test]
fn ends_without_a_limit_where_every_move_is_free() {
    let found =
        ida_moves(0, |_, _| [1, 4], |v, step| ((v + step) % 5, 0), |_| 0, |_| false, u64::MAX);
    assert_eq!(found, None);
}

#[test]
fn the_cost_is_that_of_the_moves_whatever_the_estimate() {
    for_seeds(2000, |random| {
        let case = Case::random(random, 7, &[0, 1, 2, 3]);
        let estimates = Vec::from_iter((0..case.size).map(|_| random.int(0..=6)));
        let moves = |&v: &usize, _| case.edges.iter().filter(move |edge| edge.0 == v);
        let found = ida_moves(0, moves, |_, e| (e.1, e.2), |&v| estimates[v], case.is_goal(), 6);
        if let Some((cost, taken)) = found {
            assert_eq!(cost, taken.iter().map(|edge| edge.2).sum::<u64>(), "{case:?}");
        }
    });
}

#[test]
fn an_estimate_that_is_too_high_does_not_become_the_cost() {
    let (estimate, is_goal) = (|&left: &u64| 5 * left, |&left: &u64| left == 0);
    let found = ida_moves(3, |_, _| [1], |left, step| (left - step, 1), estimate, is_goal, 99);
    assert_eq!(found, Some((3, vec![1; 3])));
    let found = shared::plain_ida_star::ida_star(&3, |left| vec![left - 1], estimate, is_goal, 99);
    assert_eq!(found, Some(3));
    let (step, estimate) = (|left: &u64, by, _: &[u64]| Some(left - by), |&n: &u64| 5 * n as usize);
    let found = shared::plain_ida_moves::ida_moves(&3, &[1], step, estimate, is_goal, 99);
    assert_eq!(found, Some(vec![1; 3]));
}

#[test]
fn a_sum_past_64_bits_is_no_cheap_way() {
    let edges = [(0, 1, 2), (1, 2, u64::MAX), (0, 2, 5)];
    let moves = |&v: &usize, _| edges.iter().filter(move |edge| edge.0 == v);
    let found = ida_moves(0, moves, |_, e| (e.1, e.2), |_| 0, |&v| v == 2, u64::MAX);
    assert_eq!(found, Some((5, vec![&edges[2]])));
}
