//! Every table under every search that takes it, with a table and a search of the user's own.

use shared::hashed::{hashed, FastHasher, FastMap, FastSet};
use shared::table::{distances_by, flat, flat_by, flat_tuples, numbered, numbered_by};
use shared::table::{Search, Table, Visited, INFINITE};
use shared::{all_paths::all_paths, astar::*, bfs::*, bidirectional::*, dijkstra::dijkstra};
use shared::{frontier::Frontier, layers::Layers, zero_one_bfs::zero_one_bfs};
use std::collections::{BTreeMap, HashSet};

/// It has only the methods that the traits require.
#[derive(Default)]
struct Sorted(BTreeMap<usize, (u64, usize)>);

impl Visited<usize> for Sorted {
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

impl Table<usize> for Sorted {
    fn distance(&self, state: &usize) -> u64 {
        self.0.get(state).map_or(INFINITE, |entry| entry.0)
    }
}

/// It has all the others too.
struct Parentless([u64; 12]);

impl Visited<usize> for Parentless {
    fn contains(&self, &state: &usize) -> bool {
        self.0[state] != INFINITE
    }
    fn record(&mut self, &state: &usize, distance: u64, _: &usize) {
        self.0[state] = distance;
    }
    fn parent(&self, _: &usize) -> Option<usize> {
        unreachable!()
    }
    fn keeps_parents(&self) -> bool {
        false
    }
    fn visit(&mut self, &state: &usize, distance: u64, _: &usize) -> bool {
        let is_new = self.0[state] == INFINITE;
        self.0[state] = if is_new { distance } else { self.0[state] };
        is_new
    }
}

impl Table<usize> for Parentless {
    fn distance(&self, &state: &usize) -> u64 {
        self.0[state]
    }
    fn states(&self) -> Vec<usize> {
        (0..12).filter(|state| self.contains(state)).collect()
    }
}

fn steps(&n: &usize) -> impl Iterator<Item = usize> {
    [n + 1, 2 * n].into_iter().filter(|&to| to <= 10)
}

fn edges(&n: &usize) -> impl Iterator<Item = (usize, u64)> {
    [(n + 1, 1), (2 * n, 3)].into_iter().filter(|edge| edge.0 <= 10)
}

fn is_ten(&n: &usize) -> bool {
    n == 10
}

fn distances<T: Table<usize>>(new: impl Fn() -> T) {
    assert_eq!(bfs(new(), [1], steps, is_ten).distance(), Some(4));
    assert_eq!(bfs_within(new(), [1], steps, is_ten, 3).distance(), None);
    let search: Search<usize, T> = dijkstra(new(), [1], edges, |_| false);
    assert_eq!([10, 11].map(|n| search.distance_to(&n)), [Some(7), None]);
    assert_eq!([10, 11].map(|n| search.table.distance(&n)), [7, INFINITE]);
    let doubling_is_free = |n: &usize| edges(n).map(|(to, cost)| (to, u64::from(cost == 1)));
    assert_eq!(zero_one_bfs(new(), [1], doubling_is_free, is_ten).distance(), Some(1));
    let Search { goal, .. } = astar(new(), [1], edges, |&n| u64::from(n < 10), is_ten);
    assert_eq!(goal, Some((10, 7)));

    let mut frontier: Frontier<usize, f64, T> = Frontier::new(new(), [(1, 0.5)]);
    while let Some((n, so_far)) = frontier.pop() {
        for (to, cost) in edges(&n) {
            frontier.reach(to, so_far + cost as f64);
        }
    }
    assert_eq!([10, 11].map(|n| frontier.distance_to(&n)), [Some(7.5), None]);
    let mut layers: Layers<usize, T> = Layers::new(new(), [1]);
    while layers.next_layer().is_some() {
        while let Some(n) = layers.pop() {
            steps(&n).for_each(|to| _ = layers.reach(to));
        }
    }
    assert_eq!(layers.distance_to(&10), Some(4));
}

fn paths<T: Table<usize>>(new: impl Fn() -> T) {
    distances(&new);
    let (fewest, cheapest) = (Some(vec![1, 2, 4, 5, 10]), Some(vec![1, 2, 3, 4, 5, 10]));
    assert_eq!(bfs(new(), [1], steps, is_ten).path(), fewest);
    let back = |&n: &usize| (0..n).filter(move |from| steps(from).any(|to| to == n));
    assert_eq!(bidirectional_bfs(&new, [1], [10], steps, back).path(), fewest);
    assert_eq!(bidirectional_bfs_within(&new, [1], [10], steps, back, 3).path(), None);
    assert_eq!(dijkstra(new(), [1], edges, is_ten).path(), cheapest);
    assert_eq!(weighted_astar(new(), [1], edges, |_| 0, 1.5, is_ten).path(), cheapest);
    assert_eq!(all_paths(new(), [1], edges, is_ten).next(), cheapest);
    let path = greedy(new(), [1], edges, |&n| 10 - n as u64, is_ten).path();
    assert_eq!(path, Some(vec![1, 2, 4, 8, 9, 10]));
}

fn counting_up<T: Table<usize>>(mut table: T) -> Search<usize, T> {
    table.record(&0, 0, &0);
    assert!(table.visit(&1, 5, &0) && !table.visit(&1, 2, &0) && table.contains(&1));
    assert_eq!((table.parent(&0), table.parent(&1), table.keeps_parents()), (None, Some(0), true));
    assert_eq!(table.states().len(), 2);
    Search::new(table, Some((1, 5)))
}

fn main() {
    paths(|| flat(12));
    paths(|| flat_by(12, |&n: &usize| 11 - n));
    paths(hashed);
    paths(Sorted::default);
    distances(|| distances_by(12, |&n: &usize| n));
    distances(|| numbered(12));
    distances(|| numbered_by(12, |&n: &usize| 11 - n));
    distances(|| Parentless([INFINITE; 12]));
    assert_eq!(bfs(Parentless([INFINITE; 12]), [1], steps, |_| false).reached().count(), 10);
    assert_eq!(counting_up(flat(3)).path(), Some(vec![0, 1]));
    assert_eq!(counting_up(hashed()).distance_to(&2), None);

    let turn = |&(n, on, side): &(u8, bool, i32)| [((n + 1) % 3, !on, side)];
    assert_eq!(bfs(flat_tuples([3, 2, 1]), [(0, false, 0)], turn, |_| false).reached().count(), 6);
    let shift = |&[a, b]: &[usize; 2]| [([b, (a + 1) % 2], 4)];
    let search = dijkstra(flat_tuples([2, 2]), [[0, 0]], shift, |&pair| pair == [1, 0]);
    assert_eq!((search.distance(), search.parent(&[1, 0])), (Some(12), Some([1, 1])));

    let (mut map, mut set) = (FastMap::default(), FastSet::default());
    let mut own: HashSet<u8, FastHasher> = HashSet::default();
    assert!(map.insert("a", 1).is_none() && set.insert(map["a"]) && own.insert(1));
    println!("done");
}
