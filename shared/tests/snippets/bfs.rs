use crate::{brute::simple_paths, case::Case, seeds::for_seeds};
use shared::{bfs::bfs, bfs::bfs_within, hashed::hashed, table::flat};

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

#[test]
fn a_limit_leaves_out_just_what_lies_past_it() {
    for_seeds(1000, |random| {
        let (case, limit) = (Case::random(random, 30, &[1]), random.int(0..=5));
        let within = |distance: Option<u64>| distance.filter(|&distance| distance <= limit);
        let search = bfs_within(hashed(), case.sources(), case.neighbours(), case.is_goal(), limit);
        assert_eq!(search.distance(), within(case.shortest()));
        let search = bfs_within(hashed(), case.sources(), case.neighbours(), |_| false, limit);
        for (v, distance) in case.distances().into_iter().enumerate() {
            assert_eq!(search.distance_to(&v), within(distance));
            assert_eq!(search.parent(&v), search.back_from(&v).nth(1));
        }
    });
}

#[test]
fn of_equal_paths_the_first_in_the_order_of_the_neighbours() {
    for_seeds(1000, |random| {
        let mut case = Case::random(random, 8, &[1]);
        case.edges.sort_unstable();
        case.sources.sort_unstable();
        let paths = case.sources.iter().flat_map(|&source| simple_paths(&case.edges, source));
        let ending = paths.filter(|path| case.goals.iter().any(|&goal| path.0.ends_with(&[goal])));
        let first = ending.map(|(path, length)| (length, path)).min().map(|first| first.1);
        assert_eq!(bfs(hashed(), case.sources(), case.neighbours(), case.is_goal()).path(), first);
    });
}
