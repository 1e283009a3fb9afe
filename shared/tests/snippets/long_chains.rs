//! Nothing may recurse along a path, neither to search nor to read or drop the result.

use shared::astar::{astar, greedy, weighted_astar};
use shared::table::{flat, Search, Visited};
use shared::{all_paths::all_paths, bellman_ford::bellman_ford};
use shared::{bfs::bfs, bidirectional::bidirectional_bfs, dijkstra::dijkstra};
use shared::{graph::Graph, hashed::hashed, zero_one_bfs::zero_one_bfs};
use shared::{kth_walk::kth_walk, shortest_walks::ShortestWalks};

const END: usize = 300_000;

fn on_a_small_stack(test: fn()) {
    std::thread::Builder::new().stack_size(128 << 10).spawn(test).unwrap().join().unwrap();
}

fn assert_whole_chain(search: Search<usize, impl Visited<usize>>) {
    assert_eq!(search.distance(), Some(END as u64));
    assert!(search.path().unwrap().into_iter().eq(0..=END));
}

#[test]
fn searches() {
    on_a_small_stack(|| {
        let (next, before) =
            (|&v: &usize| (v < END).then_some(v + 1), |v: &usize| v.checked_sub(1));
        let edges = |v: &usize| next(v).map(|to| (to, 1));
        let (remaining, is_goal) = (|&v: &usize| (END - v) as u64, |&v: &usize| v == END);
        let table = || flat(END + 1);
        assert_whole_chain(bfs(table(), [0], next, is_goal));
        assert_whole_chain(bfs(hashed(), [0], next, is_goal));
        assert_whole_chain(bidirectional_bfs(table, [0], [END], next, before));
        assert_whole_chain(zero_one_bfs(table(), [0], edges, is_goal));
        assert_whole_chain(dijkstra(table(), [0], edges, is_goal));
        assert_whole_chain(astar(table(), [0], edges, remaining, is_goal));
        assert_whole_chain(weighted_astar(table(), [0], edges, remaining, 2.0, is_goal));
        assert_whole_chain(greedy(table(), [0], edges, remaining, is_goal));
        let chain = Vec::from_iter(0..=END);
        let free = |v: &usize| next(v).map(|to| (to, 0));
        assert!(all_paths(table(), [0], free, is_goal).eq([chain.clone()]));
        let falling = bellman_ford(END + 1, [0], |v| next(v).map(|to| (to, -1)));
        assert_eq!(falling.path_to(&END), Some(chain));
    });
}

#[test]
fn walks_past_a_detour_at_every_vertex() {
    on_a_small_stack(|| {
        // Rising and falling costs each turn an unbalanced heap into a list.
        for extra in [|v| v + 1, |v| END - v] {
            let edges = (0..END).flat_map(|v| [(v, v + 1, 1), (v, v + 1, 1 + extra(v) as u32)]);
            let graph = Graph::directed(END + 1, edges);
            let sums_of_distinct_extras = [0, 1, 2, 3, 3, 4, 4, 5];
            let lengths = sums_of_distinct_extras.map(|sum| END as u64 + sum);
            assert_eq!(kth_walk(&graph, 0, END, 8), Some(lengths[7]));
            let mut walks = ShortestWalks::new(&graph, 0, END);
            assert_eq!(Vec::from_iter(walks.by_ref().take(8)), lengths);
            assert!(walks.last_walk().into_iter().eq(0..=END));
        }
    });
}

#[test]
fn a_walk_made_only_of_detours() {
    on_a_small_stack(|| {
        let graph = Graph::directed(1, [(0, 0, 1_u32)]);
        assert_eq!(kth_walk(&graph, 0, 0, END + 1), Some(END as u64));
        let mut walks = ShortestWalks::new(&graph, 0, 0);
        assert_eq!(walks.nth(END), Some(END as u64));
        assert_eq!(walks.last_walk().len(), END + 1);
    });
}
