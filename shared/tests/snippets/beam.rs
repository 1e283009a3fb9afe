use crate::{case::Case, endless::unless_endless, seeds::for_seeds};
use shared::beam::{beam, Budget, Offers};
use std::cmp::Reverse;
use std::rc::Rc;

/// The end and the sum of a walk from 0.
type Walk = (usize, u64);

/// Where the beam's walk ends and how many edges it has, once those have been followed.
fn walk_by_beam<P: Copy + PartialOrd>(
    case: &Case,
    budget: Budget,
    layers: usize,
    score: impl Fn(u64) -> P,
) -> (Walk, usize) {
    let moves = |&(at, sum): &Walk, offers: &mut Offers<_, P>| {
        for edge in case.edges.iter().filter(|edge| edge.0 == at) {
            offers.push(*edge, score(sum + edge.2), edge.1 as u64);
        }
    };
    let follow = |walk: &mut Walk, (from, to, cost)| {
        assert_eq!(walk.0, from);
        *walk = (to, walk.1 + cost);
    };
    let (end, edges) = beam(budget, (0, 0), moves, follow, |w| case.goals.contains(&w.0), layers);
    let mut walk = (0, 0);
    edges.iter().for_each(|&edge| follow(&mut walk, edge));
    assert_eq!(walk, end);
    (end, edges.len())
}

/// The walks that may be the answer and their length, where `keep` thins out each layer.
fn last_layer(case: &Case, layers: usize, keep: impl Fn(&mut Vec<Walk>)) -> (Vec<Walk>, usize) {
    let (mut walks, mut depth) = (vec![(0, 0)], 0);
    loop {
        let goals = Vec::from_iter(walks.iter().copied().filter(|w| case.goals.contains(&w.0)));
        let onward =
            |&(at, sum): &Walk| case.edges()(&at).into_iter().map(move |e| (e.0, sum + e.1));
        let mut next = Vec::from_iter(walks.iter().flat_map(onward));
        if !goals.is_empty() {
            return (goals, depth);
        } else if next.is_empty() || depth == layers {
            return (walks, depth);
        }
        keep(&mut next);
        (walks, depth) = (next, depth + 1);
    }
}

#[test]
fn a_width_that_holds_every_state_finds_the_best_of_all_walks() {
    for_seeds(1000, |random| {
        let mut case = Case::random(random, 7, &[0, 1, 2, 3, 50]);
        case.goals.truncate(random.below(3));
        let layers = random.int(0..=5);
        let (walks, depth) = last_layer(&case, layers, |_| ());
        let sums = || walks.iter().map(|walk| walk.1);
        let budgets = [Budget::Width(case.size), Budget::Width(usize::MAX), Budget::Seconds(1e9)];
        let budget = random.pick(&budgets);
        let highest = walk_by_beam(&case, budget, layers, |sum| sum);
        let lowest = walk_by_beam(&case, budget, layers, |sum| Reverse(sum as f64 / 10.0));
        for ((walk, length), best) in [(highest, sums().max()), (lowest, sums().min())] {
            assert!(walks.contains(&walk), "{case:?}");
            assert_eq!((Some(walk.1), length), (best, depth), "{budget:?} {layers} {case:?}");
        }
    });
}

#[test]
fn a_narrow_beam_keeps_what_a_full_sort_keeps() {
    for_seeds(300, |random| {
        let mut case = Case::random(random, 40, &[0]);
        // Walks with the same edges in another order tie, but those that end apart never do.
        case.edges
            .iter_mut()
            .for_each(|e| e.2 = 64 * random.int(1..=1 << 40) + e.1 as u64 - e.0 as u64);
        case.goals.truncate(random.below(2));
        let (width, layers) = (random.int(1..=6), random.int(0..=40));
        let (walks, depth) = last_layer(&case, layers, |walks| {
            walks.sort_by_key(|walk| (walk.0, Reverse(walk.1)));
            walks.dedup_by_key(|walk| walk.0);
            walks.sort_by_key(|walk| Reverse(walk.1));
            walks.truncate(width);
        });
        let best = walks.into_iter().max_by_key(|walk| walk.1).unwrap();
        let found = walk_by_beam(&case, Budget::Width(width), layers, |sum| sum);
        assert_eq!(found, (best, depth), "{width} {layers} {case:?}");
    });
}

#[test]
fn of_equal_scores_the_earliest_offers_survive() {
    let mut made = Vec::new();
    let moves = |_: &(), offers: &mut Offers<_, _>| (0..99).for_each(|n| offers.push(n, 0, n / 2));
    let (_, taken) = beam(Budget::Width(3), (), moves, |_, n| made.push(n), |_| false, 1);
    assert_eq!((made, taken), (vec![0, 2, 4], vec![0]));
}

/// The places of the `(score, hash)` offers that survive, best first.
fn survivors(width: usize, listed: &[(u8, u64)]) -> Vec<usize> {
    let mut made = Vec::new();
    let moves = |_: &(), offers: &mut Offers<_, _>| {
        for (place, &(score, hash)) in listed.iter().enumerate() {
            offers.push(place, score, hash);
        }
    };
    beam(Budget::Width(width), (), moves, |_, place| made.push(place), |_| false, 1);
    made
}

#[test]
fn an_offer_that_replaces_its_twin_does_not_take_its_turn_among_ties() {
    assert_eq!(survivors(2, &[(1, 0), (5, 1), (9, 2), (5, 0)]), [2, 1]);
    for_seeds(2000, |random| {
        let listed = Vec::from_iter((0..30).map(|_| (random.int(0..=4), random.int(0..=9))));
        let width = random.int(1..=8);
        let mut expected = Vec::from_iter(0..listed.len());
        expected.sort_by_key(|&place| Reverse(listed[place].0));
        let mut hashes = std::collections::BTreeSet::new();
        expected.retain(|&place| hashes.insert(listed[place].1));
        expected.truncate(width);
        assert_eq!(survivors(width, &listed), expected, "{width} of {listed:?}");
    });
}

#[test]
fn makes_only_the_survivors_and_frees_dead_states_and_paths() {
    let (width, layers) = (20, 2000);
    let (states, steps) = (Rc::new(()), Rc::new(()));
    let (mut made, mut most_states, mut most_steps) = (0, 0, 0);
    let scramble = |n: u64, by: u64| (n ^ n >> 29 ^ by).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let (_, taken) = beam(
        Budget::Width(width),
        (1, states.clone()),
        |&(n, _), offers| {
            (0..4).map(|by| scramble(n, by)).for_each(|n| offers.push((n, steps.clone()), n, n))
        },
        |state, (n, _)| {
            (state.0, made) = (n, made + 1);
            most_states = most_states.max(Rc::strong_count(&states));
            most_steps = most_steps.max(Rc::strong_count(&steps));
        },
        |_| false,
        layers,
    );
    assert_eq!(taken.len(), layers);
    assert!(made <= width * layers && most_states <= width + 2, "{made} {most_states}");
    assert!(most_steps < width * layers / 4, "{most_steps}");
}

/// The first edge that gains more leads to the smaller sum.
fn trap() -> Case {
    Case::new(&[(0, 1, 2), (0, 2, 1), (1, 3, 1), (2, 3, 9)], 0, 3)
}

#[test]
fn a_spent_budget_gives_the_greedy_answer() {
    for seconds in [0.0, -1.0, f64::NAN] {
        assert_eq!(walk_by_beam(&trap(), Budget::Seconds(seconds), 9, |sum| sum), ((3, 3), 2));
    }
    let endless = Budget::Seconds(f64::INFINITY);
    assert_eq!(walk_by_beam(&trap(), endless, 9, |sum| sum), ((3, 10), 2));
}

#[test]
fn skipping_what_cannot_beat_the_rest_changes_no_answer() {
    for_seeds(200, |random| {
        let gains = Vec::from_iter((0..1000).map(|_| random.int(0..=30_u64)));
        let width = random.int(1..=8);
        let run = |skips: bool| {
            let mut pushed = 0;
            let moves = |&(at, sum): &Walk, offers: &mut Offers<Walk, u64>| {
                for to in (0..50).map(|by| (50 * at + by) % 997) {
                    if !skips || Some(sum + gains[to]) > offers.to_beat() {
                        offers.push((to, sum + gains[to]), sum + gains[to], to as u64);
                        pushed += 1;
                    }
                }
            };
            (beam(Budget::Width(width), (0, 0), moves, |w, to| *w = to, |_| false, 6), pushed)
        };
        let ((plain, all), (skipping, some)) = (run(false), run(true));
        assert_eq!(plain, skipping);
        assert!(2 * some < all, "{some} of {all}");
    });
}

#[test]
fn a_start_with_no_moves_or_at_a_goal_is_the_answer() {
    let none = |_: &char, _: &mut Offers<(), u8>| ();
    let one = |_: &char, offers: &mut Offers<(), u8>| offers.push((), 0, 0);
    let (budget, change) = (Budget::Width(5), |state: &mut char, ()| *state = 'b');
    let found = unless_endless(move || beam(budget, 'a', none, change, |_| false, usize::MAX));
    assert_eq!(found, ('a', vec![]));
    assert_eq!(beam(budget, 'a', one, change, |_| true, usize::MAX), ('a', vec![]));
    assert_eq!(beam(budget, 'a', one, change, |_| false, 0), ('a', vec![]));
}

#[test]
#[should_panic(expected = "a width of at least 1")]
fn refuses_a_width_of_0() {
    walk_by_beam(&trap(), Budget::Width(0), 9, |sum| sum);
}

#[test]
#[should_panic(expected = "score is NaN")]
fn refuses_a_score_of_nan_that_would_not_survive() {
    walk_by_beam(&trap(), Budget::Width(1), 9, |sum| (sum, if sum == 1 { f64::NAN } else { 0.0 }));
}

#[test]
#[should_panic(expected = "set a limit")]
fn refuses_to_share_its_time_among_endless_layers() {
    walk_by_beam(&trap(), Budget::Seconds(1.0), usize::MAX, |sum| sum);
}

#[test]
#[cfg(target_os = "linux")]
fn a_timed_beam_sees_what_its_states_own_on_the_heap() {
    crate::child::assert_peak_megabytes(900, || {
        // The kernel cuts a long name after 15 bytes, even inside a character.
        std::fs::write("/proc/self/comm", &"пирамида".as_bytes()[..15]).unwrap();
        let moves =
            |_: &_, offers: &mut Offers<_, _>| (0..1200).for_each(|n| offers.push((), n, n));
        beam(Budget::Seconds(1e9), vec![1_u8; 1 << 20], moves, |_, ()| (), |_| false, 1);
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_timed_layer_of_small_states_keeps_to_256_megabytes_with_its_offers() {
    crate::child::assert_peak_megabytes(256, || {
        let scramble = |n: u64| (n ^ n >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let moves = |&state: &u64, offers: &mut Offers<u32, u64>| {
            for by in 0..if state == 1 { 2_000_000 } else { 3 } {
                let next = scramble(state.wrapping_add(by.into()));
                offers.push(by, next, next);
            }
        };
        let apply = |state: &mut u64, by: u32| *state = scramble(state.wrapping_add(by.into()));
        beam(Budget::Seconds(1e9), 1, moves, apply, |_| false, 3);
    });
}

#[test]
fn a_generous_limit_on_the_layers_does_not_narrow_a_timed_beam() {
    // Only the start that looks worst of 2,000 pays in the end.
    let moves = |&(depth, start): &(u32, u64), offers: &mut Offers<u64, u64>| match depth {
        0 => (0..2000).for_each(|start| offers.push(start, start, start)),
        1 => offers.push(start, if start == 0 { 9999 } else { start }, start),
        _ => {}
    };
    let apply = |state: &mut (u32, u64), start| *state = (state.0 + 1, start);
    assert_eq!(beam(Budget::Seconds(20.0), (0, 0), moves, apply, |_| false, 10_000_000).0, (2, 0));
}
