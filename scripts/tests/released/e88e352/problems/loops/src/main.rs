//! The searches that hand over their loop or give moves, and what a stopped search answers.

use shared::grid::{Grid, DIAGONALS, KING};
use shared::ida_moves::ida_moves_updating;
use shared::ida_star::{ida_star, Space};
use shared::table::{flat, flat_tuples};
use shared::{all_paths::all_paths, bellman_ford::bellman_ford, bfs::bfs, dijkstra::dijkstra};
use shared::{astar::*, bidirectional::bidirectional_bfs, zero_one_bfs::zero_one_bfs};
use shared::{frontier::Frontier, hashed::hashed, layers::Layers, path_moves::path_moves};
use std::cmp::{Ordering, Reverse};

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items
}

fn doors() {
    let grid = Grid::new(["A4.", ".#B"]);
    let opens = |cell: usize| char::from(grid[cell]).to_digit(10).map_or(0, u64::from);
    let mut layers = Layers::new(flat(grid.size()), grid.find(b'A'));
    while let Some(time) = layers.next_layer() {
        while let Some(cell) = layers.pop() {
            for to in grid.neighbours4(cell).filter(|&to| opens(to) <= time + 1) {
                layers.reach(to);
            }
            if grid.neighbours4(cell).any(|to| opens(to) > time + 1) {
                layers.wait();
            }
        }
    }
    let way = [(0, 0), (0, 1), (0, 2), (1, 2)].map(|(row, column)| grid.cell(row, column));
    assert_eq!((layers.distance_to(&way[3]), layers.parent(&way[3])), (Some(6), Some(way[2])));
    assert_eq!(layers.path_to(&way[3]), Some(way.to_vec()));
    assert!(layers.back_from(&way[1]).eq([way[1], way[0]]));
    assert!(layers.has_reached(&way[3]) && !layers.has_reached(&grid.cell(1, 1)));
    assert_eq!(sorted(layers.reached().map(|(_, time)| time)), [0, 1, 4, 5, 6]);
}

fn floods() {
    let grid = Grid::new(["A....", "....B"]);
    let marks = std::cell::RefCell::new(grid.trail());
    let mut players = [b'A', b'B'].map(|home| Layers::new(&marks, grid.find(home)));
    let (mut claimed, mut is_growing) = ([1, 1], true);
    while std::mem::take(&mut is_growing) {
        for player in [0, 0, 1] {
            let flood = &mut players[player];
            is_growing |= flood.next_layer().is_some();
            while let Some(cell) = flood.pop() {
                claimed[player] += grid.neighbours4(cell).filter(|&to| flood.reach(to)).count();
            }
        }
    }
    assert_eq!(claimed, [7, 3]);

    let (grid, corner) = (Grid::new(["A#", "#B"]), |grid: &Grid| grid.cell(0, 0));
    let counts = [&KING[..], &DIAGONALS].map(|moves| grid.jumps(corner(&grid), moves).count());
    assert_eq!((counts, grid.neighbours8_no_squeeze(corner(&grid)).count()), ([1, 1], 0));
}

fn frontiers() {
    let edges = [(0, 1, 0.5), (0, 2, 0.25), (1, 2, 0.5), (1, 3, 0.125), (2, 3, 0.75)];
    let mut likeliest = Frontier::new(flat(5), [(0, Reverse(1.0))]);
    let mut ties = 0;
    while let Some((from, Reverse(chance))) = likeliest.pop() {
        for &(_, to, factor) in edges.iter().filter(|edge| edge.0 == from) {
            ties += u32::from(likeliest.reach(to, Reverse(chance * factor)) == Ordering::Equal);
        }
    }
    assert_eq!((ties, likeliest.distance_to(&3)), (1, Some(Reverse(0.1875))));
    assert_eq!((likeliest.parent(&3), likeliest.path_to(&1)), (Some(2), Some(vec![0, 1])));
    assert!(likeliest.has_reached(&3) && !likeliest.has_reached(&4));
    assert_eq!(sorted(likeliest.reached().map(|(vertex, _)| vertex)), [0, 1, 2, 3]);
    assert!(likeliest.back_from(&1).eq([1, 0]));

    let mut guided = Frontier::new(hashed(), [(0_i32, 0.0)]);
    while let Some((x, length)) = guided.pop().filter(|&(x, _)| x != 3) {
        for to in [x - 1, x + 1] {
            guided.reach_guided(to, length + 1.5, f64::from((3 - to).abs()));
        }
    }
    assert_eq!(guided.distance_to(&3), Some(4.5));
}

fn stopped_searches() {
    let moves = |&n: &u64| [(n + 1, 1), (2 * n, 3)];
    let search = dijkstra(hashed(), [1], moves, |&n| n == 10);
    assert_eq!((search.distance(), search.path()), (Some(7), Some(vec![1, 2, 3, 4, 5, 10])));
    assert_eq!((search.distance_to(&4), search.parent(&4)), (Some(3), Some(3)));
    assert!(search.has_reached(&5) && search.back_from(&2).eq([2, 1]));
    assert!(search.reached().all(|(_, distance)| distance <= 7));
    assert!(search.reached().any(|entry| entry == (6, 5)));

    let left = |&n: &u64| u64::from(n != 10);
    let search = astar(hashed(), [1], moves, left, |&n| n == 10);
    assert_eq!((search.distance_to(&5), search.path_to(&3)), (Some(4), Some(vec![1, 2, 3])));
    let search = weighted_astar(hashed(), [1], moves, left, 2.0, |&n| n == 10);
    assert!((Some(7)..=Some(14)).contains(&search.distance_to(&10)));
    let chain = |&n: &usize| (n < 3).then_some((n + 1, 1));
    let search = greedy(flat(5), [0], chain, |_| 0, |&n| n == 4);
    assert_eq!((search.distance(), search.has_reached(&4)), (None, false));
    let search = zero_one_bfs(flat(5), [0], chain, |_| false);
    assert_eq!(sorted(search.reached()), [(0, 0), (1, 1), (2, 2), (3, 3)]);
    let search = bidirectional_bfs(hashed, [0], [4], |&n: &i8| [n + 1], |&n| [n - 1]);
    assert_eq!([0, 3, 4].map(|n| search.distance_to(&n)), [Some(0), Some(3), Some(4)]);

    let signed = bellman_ford(3, [0], |&v| (v == 0).then_some((1, -4)));
    assert!(signed.has_reached(&1) && !signed.has_reached(&2) && signed.back_from(&1).eq([1, 0]));
    let finite = signed.reached().map(|(vertex, distance)| (vertex, distance.finite()));
    assert_eq!(sorted(finite), [(0, Some(0)), (1, Some(-4))]);
}

struct Debt(i64);

impl Space for Debt {
    type Move = i64;
    type Moves = [i64; 2];
    type Key = ();

    fn moves(&self, _: Option<i64>) -> [i64; 2] {
        [5, -3]
    }
    fn apply(&mut self, coin: i64) -> u64 {
        self.0 -= coin;
        1
    }
    fn undo(&mut self, coin: i64) {
        self.0 += coin;
    }
    fn estimate(&self) -> u64 {
        self.0.unsigned_abs() / 5
    }
    fn is_goal(&self) -> bool {
        self.0 == 0
    }
    fn key(&self) {}
}

fn moves() {
    let pours = |&(a, b): &(u8, u8)| [(3, b), (a, 0), (a - a.min(5 - b), b + a.min(5 - b))];
    let search = bfs(flat_tuples([4, 6]), [(0, 0)], pours, |&(a, _)| a == 1);
    let named = |jugs: &(u8, u8)| ["fill", "empty", "pour"].into_iter().zip(pours(jugs));
    assert_eq!(path_moves(&search.path().unwrap(), named), ["fill", "pour", "fill", "pour"]);
    let costly = |&n: &u64| [(2 * n, 3), (n + 1, 1)];
    let path = all_paths(hashed(), [1], costly, |&n| n == 10).next().unwrap();
    assert_eq!(String::from_iter(path_moves(&path, |n| "*+".chars().zip(costly(n)))), "++++*");

    let swaps = |_: &[u8; 4], last| (0..3).filter(move |&at| Some(at) != last);
    let update = |row: &[u8; 4], pairs, at: usize| match row[at] > row[at + 1] {
        true => (pairs - 1, 1),
        false => (pairs + 1, 1),
    };
    let swap = |row: &mut [u8; 4], at| row.swap(at, at + 1);
    let found = ida_moves_updating(([3, 1, 4, 2], 3), swaps, update, swap, |_| true, 9);
    assert_eq!(found, Some((3, vec![0, 2, 1])));
    assert_eq!(ida_star(&mut Debt(7), 9).map(|found| found.0), Some(3));
}

fn main() {
    doors();
    floods();
    frontiers();
    stopped_searches();
    moves();
    println!("done");
}
