use crate::{case::Case, seeds::for_seeds};
use shared::{bfs::bfs, hashed::hashed, table::flat};

#[test]
fn finds_the_nearest_goal() {
    for_seeds(2000, |random| {
        let case = Case::random(random, 30, &[1]);
        case.assert_shortest(&bfs(
            flat(case.size),
            case.sources(),
            case.neighbours(),
            case.is_goal(),
        ));
        case.assert_shortest(&bfs(hashed(), case.sources(), case.neighbours(), case.is_goal()));
    });
}

#[test]
fn reaches_every_state_and_expands_each_once() {
    for_seeds(1000, |random| {
        let (case, mut expanded) = (Case::random(random, 30, &[1]), 0);
        let neighbours = |v: &usize| {
            expanded += 1;
            case.neighbours()(v)
        };
        case.assert_shortest_to_all(&bfs(flat(case.size), case.sources(), neighbours, |_| false));
        assert_eq!(expanded, case.distances().iter().flatten().count());
    });
}

#[test]
fn stops_at_the_goal_of_an_endless_graph() {
    let neighbours = |&n: &i64| {
        assert!(n.abs() <= 50, "the search went past the goal");
        [n - 1, n + 1]
    };
    assert_eq!(bfs(hashed(), [0], neighbours, |&n| n == -50).distance(), Some(50));
}
