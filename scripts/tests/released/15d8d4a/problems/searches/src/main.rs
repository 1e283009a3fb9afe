//! Every search and table, with tables of the user's own, and code that leans on inference.

use shared::astar::{astar, greedy, weighted_astar};
use shared::detours::{Detour, Detours};
use shared::hashed::{hashed, FastHasher, FastMap, FastSet};
use shared::table::*;
use shared::{bfs::bfs, bidirectional::bidirectional_bfs, dijkstra::dijkstra, graph::Graph};
use shared::{kth_walk::kth_walk, radix_heap::RadixHeap, shortest_walks::ShortestWalks};
use shared::{stack::with_stack, zero_one_bfs::zero_one_bfs};
use std::collections::*;

struct Own(BTreeMap<usize, (u64, usize)>);

impl Visited<usize> for Own {
    fn contains(&self, state: &usize) -> bool {
        self.0.contains_key(state)
    }
    fn record(&mut self, state: &usize, distance: u64, parent: &usize) {
        self.0.insert(*state, (distance, *parent));
    }
    fn parent(&self, state: &usize) -> Option<usize> {
        Some(self.0[state].1).filter(|parent| parent != state)
    }
}

impl Table<usize> for Own {
    fn distance(&self, state: &usize) -> u64 {
        self.0.get(state).map_or(INFINITE, |entry| entry.0)
    }
}

/// Keeps only distances, and never owns up to a state.
struct Forgetful(Vec<u64>);

impl Visited<usize> for Forgetful {
    fn contains(&self, _: &usize) -> bool {
        false
    }
    fn record(&mut self, state: &usize, distance: u64, _: &usize) {
        self.0[*state] = distance;
    }
    fn parent(&self, _: &usize) -> Option<usize> {
        None
    }
}

impl Table<usize> for Forgetful {
    fn distance(&self, state: &usize) -> u64 {
        self.0[*state]
    }
}

fn degree<C: Copy + Default + Into<u64>>(graph: &Graph<C>, vertex: usize) -> usize {
    graph.edges(vertex).count()
}

fn diamond() -> Graph {
    Graph::new(4, [(0, 1, 1), (1, 3, 5), (0, 2, 2), (2, 3, 2)])
}

fn with_costs<T: Table<usize>>(table: impl Fn() -> T) -> [Search<usize, T>; 3] {
    let graph = diamond();
    let (edges, is_goal) = (|&v: &usize| graph.edges(v), |&v: &usize| v == 3);
    let remaining = |&v: &usize| [4, 5, 2, 0][v];
    let all = [
        dijkstra(table(), [0], edges, is_goal),
        astar(table(), [0], edges, remaining, is_goal),
        weighted_astar(table(), [0], edges, remaining, 1.0, is_goal),
    ];
    assert!(greedy(table(), [0], edges, remaining, is_goal).goal.is_some());
    let ends_free = |&v: &usize| graph.edges(v).map(|(to, cost)| (to, u64::from(cost != 2)));
    assert_eq!(zero_one_bfs(table(), [0], ends_free, is_goal).distance(), Some(0));
    all
}

fn searches() {
    for search in with_costs(|| Own(BTreeMap::new())) {
        assert_eq!((search.distance(), search.path()), (Some(4), Some(vec![0, 2, 3])));
        assert_eq!((search.distance_to(&2), search.path_to(&2)), (Some(2), Some(vec![0, 2])));
        assert!(search.back_from(&3).eq([3, 2, 0]));
    }
    let [by_dijkstra, by_astar, _] = with_costs(|| Forgetful(vec![INFINITE; 4]));
    assert_eq!([by_dijkstra.distance(), by_astar.distance()], [Some(4); 2]);
    assert_eq!(with_costs(|| flat(4))[0].goal, Some((3, 4)));
    assert_eq!(with_costs(|| flat_by(8, |&v: &usize| 2 * v))[1].goal, Some((3, 4)));
    assert_eq!(with_costs(hashed)[2].goal, Some((3, 4)));

    let (next, back) = (|&v: &usize| [(v + 1) % 9], |&v: &usize| [(v + 8) % 9]);
    assert_eq!(bfs(Own(BTreeMap::new()), [0], next, |&v| v == 5).distance(), Some(5));
    assert_eq!(bfs(Forgetful(vec![0; 9]), [0], next, |&v| v == 5).distance(), Some(5));
    let both = bidirectional_bfs(|| Own(BTreeMap::new()), [7], [1], next, back);
    assert_eq!(both.path(), Some(vec![7, 8, 0, 1]));
}

fn inference() {
    let wide = Search { table: flat(1), goal: Some((0_usize, 1 << 31)) };
    assert_eq!(format!("{:?}", wide.goal), "Some((0, 2147483648))");
    let Search { mut table, goal } = Search { table: flat(1), goal: None::<(usize, _)> };
    assert!(goal.is_none() && table.visit(&0, 1 << 40, &0) && !table.visit(&0, 0, &0));
    let far = dijkstra(flat(2), [0], |_| [(1, 1 << 31)], |&v| v == 1);
    assert_eq!(format!("{:?}", far.distance()), "Some(2147483648)");
    assert_eq!(Graph::<u64>::new(0, []).vertex_count(), 0);
    assert_eq!(degree(&Graph::new(2, [(0, 1, true)]).reversed(), 1), 1);
}

fn walks() {
    let graph = diamond();
    assert_eq!([1, 2, 3].map(|k| kth_walk(&graph, 0, 3, k)), [Some(4), Some(6), None]);
    let mut walks: ShortestWalks<'_, u64> = ShortestWalks::new(&graph, 0, 3);
    assert_eq!((walks.nth(1), walks.last_walk()), (Some(6), vec![0, 1, 3]));
    let mut detours = Detours::new(&graph, 3);
    let cheapest = detours.cheapest(0);
    let Detour { extra, from, to } = detours.list[cheapest];
    assert_eq!((extra, from, to), (2_u64, 0_u32, 1_u32));
    assert_eq!((detours.distance[0], detours.next[0]), (4_u64, Some(2_u32)));
    assert!(detours.route(0).eq([0, 2, 3]));
}

fn containers() {
    let mut heap = RadixHeap::default();
    [(5, 'a'), (2, 'b'), (5, 'c')].iter().for_each(|&(key, item)| heap.push(key, item));
    assert_eq!([heap.pop(), heap.pop()], [Some((2, 'b')), Some((5, 'c'))]);
    let (mut map, mut set) = (FastMap::default(), FastSet::default());
    assert!(map.insert("one", 1).is_none() && set.insert(1));
    let same: HashMap<_, _, FastHasher> = map.clone();
    assert_eq!(same["one"], 1);
}

fn main() {
    searches();
    inference();
    walks();
    containers();
    let doubled = with_stack(16, || shared::twice!(shared::mine::shortest(&diamond(), 3)));
    println!("{} {}", doubled, shared::folder::edge_count(&diamond()));
}
