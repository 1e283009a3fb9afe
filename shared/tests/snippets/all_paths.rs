use crate::endless::unless_endless;
use crate::{case::Case, seeds::for_seeds};
use shared::{all_paths::all_paths, hashed::hashed, table::flat};

/// Depth first in the order of the moves: the simple paths that go on from `path` and cost `left`.
fn extend(case: &Case, path: Vec<usize>, left: u64, found: &mut Vec<Vec<usize>>) {
    let last = path[path.len() - 1];
    if left == 0 && case.is_goal()(&last) && !found.contains(&path) {
        found.push(path.clone());
    }
    for (to, cost) in
        case.edges()(&last).into_iter().filter(|e| e.1 <= left && !path.contains(&e.0))
    {
        extend(case, [&path[..], &[to]].concat(), left - cost, found);
    }
}

#[test]
fn lists_each_shortest_simple_path_once_in_the_order_of_the_moves() {
    for_seeds(8000, |random| {
        let costs = random.pick(&[&[1][..], &[1, 2], &[0, 0, 1], &[0], &[1, 1 << 63, u64::MAX]]);
        let (case, mut expected) = (Case::random(random, 8, costs), vec![]);
        if let Some(shortest) = case.shortest() {
            case.sources.iter().for_each(|&v| extend(&case, vec![v], shortest, &mut expected));
        }
        let paths = all_paths(hashed(), case.sources(), case.edges(), case.is_goal());
        assert_eq!(paths.distance(), case.shortest(), "{case:?}");
        assert_eq!(Vec::from_iter(paths.take(expected.len() + 1)), expected, "{case:?}");
    });
}

/// The states `4..164` in 40 layers of 4, each joined to all of the next: 4^40 ways through.
fn layers(from: usize, to: usize, cost: u64) -> Vec<(usize, usize, u64)> {
    let inner = (4..160).flat_map(|v| (0..4).map(move |at| (v, v / 4 * 4 + 4 + at, cost)));
    inner.chain((0..4).flat_map(|at| [(from, 4 + at, cost), (160 + at, to, cost)])).collect()
}

// A search that walked into these would never end.
#[test]
fn walks_into_no_dead_end() {
    let paths = |edges: &[_]| {
        let case = Case::new(edges, 0, 2);
        Vec::from_iter(all_paths(flat(case.size), [0], case.edges(), case.is_goal()).take(3))
    };
    assert_eq!(paths(&[layers(0, 3, 1), vec![(0, 1, 50), (1, 2, 50)]].concat()), [[0, 1, 2]]);
    // Free steps that lead back to the path are dead ends from either side.
    assert_eq!(paths(&[layers(1, 1, 0), vec![(0, 1, 1), (1, 2, 1)]].concat()), [[0, 1, 2]]);
    assert_eq!(paths(&layers(0, 2, 1)).len(), 3);
}

#[test]
fn stops_at_the_goal_of_an_endless_graph() {
    let steps = |&(x, y): &(u32, u32)| {
        assert!(x + y <= 10, "the search went past the goal");
        [((x + 1, y), 1), ((x, y + 1), 1)]
    };
    // 10 choose 5.
    assert_eq!(all_paths(hashed(), [(0, 0)], steps, |&point| point == (5, 5)).count(), 252);
}

// A search for each step of each path would take 10^10 steps.
#[test]
fn free_cycles_take_time_in_step_with_their_size() {
    const SIZE: usize = 200_000;
    let ring = |&v: &usize| [((v + 1) % SIZE, 0), ((v + SIZE - 1) % SIZE, 0)];
    let paths = move || Vec::from_iter(all_paths(flat(SIZE), [0], ring, |&v| v == SIZE / 2));
    assert!(unless_endless(paths).iter().map(Vec::len).eq([SIZE / 2 + 1; 2]));
    // From each state of the one path, a long way leads back to the source.
    let onward =
        |&v: &usize| [(v.max(SIZE) + 1, 0), (v + 1, 0)].map(|(to, cost)| (to % (2 * SIZE), cost));
    let paths = move || Vec::from_iter(all_paths(flat(2 * SIZE), [0], onward, |&v| v == SIZE));
    assert!(unless_endless(paths) == [Vec::from_iter(0..=SIZE)]);
}
