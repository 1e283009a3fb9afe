//! Each template's time over its snippet's, on one input.

use crate::timing::ratio;
use shared::table::flat;
use shared::{astar::astar, bellman_ford::bellman_ford, bfs::bfs, dijkstra::dijkstra};
use shared::{bidirectional::bidirectional_bfs, kth_walk::kth_walk};
use shared::{floyd_warshall::AllPairs, graph::Graph, grid::Grid, hashed::hashed, input::Input};
use shared::{ida_moves::ida_moves, shortest_paths::shortest_paths};
use shared::{ida_star::ida_star, patterns::Patterns, sliding::Sliding};
use shared::{plain_astar, plain_bellman_ford, plain_bfs, plain_dijkstra, plain_floyd};
use shared::{plain_bidirectional, plain_dense_dijkstra, plain_kth_walk};
use shared::{plain_ida_moves, plain_ida_star, plain_input, plain_list_bfs, plain_zero_one_bfs};
use shared::{puzzle::Board, puzzle::Puzzle, random::Random, zero_one_bfs::zero_one_bfs};
use std::{env, fmt::Debug, fs, process::Command};

const NUMBERS: u64 = 1_000_000;

fn race<T: PartialEq + Debug>(name: &str, template: impl Fn() -> T, snippet: impl Fn() -> T) {
    let (by_template, by_snippet) = ratio(name, template, snippet);
    assert_eq!(by_template, by_snippet, "{name}");
}

fn edges(random: &mut Random, size: usize, count: usize, most: u64) -> Vec<(usize, usize, u64)> {
    let edge = |at| (at % size, random.below(size), random.int(0..=most));
    (0..count).map(edge).collect()
}

fn lists(size: usize, edges: &[(usize, usize, u64)]) -> Vec<Vec<(usize, u64)>> {
    let mut lists = vec![Vec::new(); size];
    edges.iter().for_each(|&(from, to, cost)| lists[from].push((to, cost)));
    lists
}

fn on_graphs(random: &mut Random) {
    let (n, costly, binary) =
        (200_000, edges(random, 200_000, 800_000, 1 << 30), edges(random, 200_000, 800_000, 1));
    let by_closure = || {
        let graph = Graph::directed(n, &costly);
        dijkstra(flat(n), [0], |&v| graph.edges(v), |_| false).distance_to(&costly[0].1)
    };
    race(
        "plain_dijkstra: 200,000 vertices, 800,000 edges",
        || Some(plain_dijkstra::dijkstra(&lists(n, &costly), 0).0[costly[0].1]),
        by_closure,
    );
    race(
        "plain_zero_one_bfs: the same",
        || Some(plain_zero_one_bfs::zero_one_bfs(&lists(n, &binary), 0)[binary[0].1]),
        || {
            let graph = Graph::directed(n, &binary);
            zero_one_bfs(flat(n), [0], |&v| graph.edges(v), |_| false).distance_to(&binary[0].1)
        },
    );
    let pairs = Vec::from_iter(costly.iter().map(|edge| (edge.0, edge.1)));
    race(
        "plain_list_bfs: the same",
        || {
            let mut lists = vec![Vec::new(); n];
            pairs.iter().for_each(|&(from, to)| lists[from].push(to));
            Some(plain_list_bfs::bfs(&lists, &[0]).0[pairs[0].1])
        },
        || shortest_paths(&Graph::directed(n, &pairs), [0]).distance(pairs[0].1),
    );
    race(
        "shortest_paths over dijkstra: the same",
        || shortest_paths(&Graph::directed(n, &costly), [0]).distance(costly[0].1),
        by_closure,
    );
    let tiny = Vec::from_iter((0..100_000).map(|_| lists(8, &edges(random, 8, 24, 1 << 30))));
    let by_snippet = |lists: &[Vec<_>]| {
        dijkstra(flat(8), [0], |&v| lists[v].iter().copied(), |_| false).distance_to(&7)
    };
    race(
        "plain_dijkstra: 100,000 graphs of 8 vertices and 24 edges",
        || tiny.iter().fold(0, |all, lists| all ^ plain_dijkstra::dijkstra(lists, 0).0[7]),
        || tiny.iter().fold(0, |all, lists| all ^ by_snippet(lists).unwrap_or(u64::MAX)),
    );
}

fn on_a_complete_graph(random: &mut Random) {
    const SIZE: usize = 2000;
    let costs = Vec::from_iter((0..SIZE * SIZE).map(|_| random.int(1..=1_u64 << 30)));
    race(
        "plain_dense_dijkstra: a matrix of 2,000 vertices",
        || Some(plain_dense_dijkstra::dijkstra(SIZE, |a, b| costs[a * SIZE + b], 0).0[1]),
        || {
            let edges = (0..SIZE * SIZE).map(|at| (at / SIZE, at % SIZE, costs[at]));
            shortest_paths(&Graph::directed(SIZE, edges), [0]).distance(1)
        },
    );
}

fn on_walks(random: &mut Random) {
    let step = |at: usize| (at % 1000, (at + 1) % 1000, random.int(1..=100));
    let ring = Vec::from_iter((0..100_000).map(step));
    for (shape, edges) in [("at random", edges(random, 1000, 100_000, 100)), ("in a ring", ring)] {
        race(
            &format!("plain_kth_walk: walk 1,000, with 1,000 vertices and 100,000 edges {shape}"),
            || plain_kth_walk::kth_walk(&lists(1000, &edges), 0, 999, 1000),
            || kth_walk(&Graph::directed(1000, &edges), 0, 999, 1000),
        );
    }
}

fn on_signed_graphs(random: &mut Random) {
    let mut signed = |size, count| {
        let falling = |(a, b, toll): (usize, usize, u64)| (a, b, toll as i64 + a as i64 - b as i64);
        Vec::from_iter(edges(random, size, count, 1000).into_iter().map(falling))
    };
    let (sparse, dense) = (signed(2500, 5000), signed(500, 50_000));
    race(
        "plain_bellman_ford: 2,500 vertices, 5,000 edges",
        || Some(plain_bellman_ford::bellman_ford(2500, &sparse, 0)[sparse[0].1]),
        || {
            let graph = Graph::directed(2500, sparse.iter().copied());
            bellman_ford(2500, [0], |&v| graph.labelled(v)).distance_to(&sparse[0].1).finite()
        },
    );
    race(
        "plain_floyd: 500 vertices, 50,000 directed edges",
        || {
            let mut matrix = vec![vec![plain_floyd::NONE; 500]; 500];
            let edges = (0..500).map(|v| (v, v, 0)).chain(dense.iter().copied());
            edges.for_each(|(a, b, cost)| matrix[a][b] = matrix[a][b].min(cost));
            plain_floyd::floyd(&mut matrix);
            Some(matrix[0][499])
        },
        || AllPairs::directed(500, dense.iter().copied()).distance(0, 499).finite(),
    );
}

fn on_a_maze(random: &mut Random) {
    let mut rows = vec![vec![b'.'; 1000]; 1000];
    rows[1..999].iter_mut().flatten().for_each(|cell| *cell = random.pick(b"...#"));
    race(
        "plain_bfs: 1,000 x 1,000 cells, a quarter of them walls",
        || Some(plain_bfs::bfs(&rows, &[(0, 0)]).0[999][999]),
        || {
            let grid = Grid::new(&rows);
            let (start, goal) = (grid.cell(0, 0), grid.cell(999, 999));
            let moves = |&cell: &usize| grid.neighbours4(cell);
            bfs(flat(grid.size()), [start], moves, |&cell| cell == goal).distance()
        },
    );
}

fn on_a_puzzle() {
    let puzzle = Puzzle::new(3, 3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
    let patterns = Patterns::new(&puzzle, &[&[1, 2], &[3, 4], &[5, 6], &[7, 8]]);
    let start = Board::new(&[8, 6, 7, 2, 5, 4, 3, 0, 1]).unwrap();
    let (estimate, is_goal) = (|&b: &Board| patterns.estimate(b), |&b: &Board| b == puzzle.goal);
    let edges = |&board: &Board| puzzle.moves(board).map(|next| (next, 1));
    race(
        "plain_astar: the hardest eight-puzzle",
        || {
            plain_astar::astar(start, |b| edges(b).collect(), estimate, is_goal)
                .map(|found| found.0)
        },
        || astar(hashed(), [start], edges, estimate, is_goal).distance(),
    );
    let slides = |&board: &Board| puzzle.moves(board);
    race(
        "plain_bidirectional: the same",
        || {
            let slides = |board: &Board| slides(board).collect();
            plain_bidirectional::bidirectional_bfs(start, puzzle.goal, slides, slides)
                .map(|found| found.0)
        },
        || bidirectional_bfs(hashed, [start], [puzzle.goal], slides, slides).distance(),
    );
    race(
        "plain_ida_star: the same",
        || plain_ida_star::ida_star(&start, |b| slides(b).collect(), estimate, is_goal, 40),
        || ida_star(&mut Sliding::new(&patterns, start), 40).map(|found| found.0),
    );
    // A move is how far the blank goes, counted in cells.
    let moves = [-3_isize, -1, 1, 3];
    let slide = |board: &Board, by: isize| {
        let (blank, cell) = (board.blank(), (board.blank() as isize + by) as usize);
        (cell < 9 && (by % 3 == 0 || cell / 3 == blank / 3)).then(|| board.slide(cell, blank))
    };
    race(
        "plain_ida_moves: the same",
        || {
            let step =
                |b: &_, by: isize, taken: &[_]| slide(b, by).filter(|_| taken.last() != Some(&-by));
            plain_ida_moves::ida_moves(&start, &moves, step, |b| estimate(b) as usize, is_goal, 40)
        },
        || {
            let legal = |&b: &Board, last| {
                moves.into_iter().filter(move |&by| last != Some(-by) && slide(&b, by).is_some())
            };
            let apply = |board: &Board, by| (slide(board, by).unwrap(), 1);
            ida_moves(start, legal, apply, estimate, is_goal, 40).map(|found| found.1)
        },
    );
}

// Both read standard input, so each run is a process of its own.
fn on_text(random: &mut Random) {
    let program = env::current_exe().unwrap();
    let file = program.with_extension("numbers");
    let lines = (0..NUMBERS).map(|_| random.int(0..=1_000_000_000).to_string() + "\n");
    fs::write(&file, String::from_iter(lines)).unwrap();
    let sum_by = |reader| {
        Command::new(&program).arg(reader).stdin(fs::File::open(&file).unwrap()).output().unwrap()
    };
    race("plain_input: a million numbers", || sum_by("template"), || sum_by("snippet"));
    fs::remove_file(file).unwrap();
}

/// Prints the sum of standard input, if `reader` names one of the two readers.
pub fn sum_input(reader: &str) -> bool {
    let sum: u64 = match reader {
        "template" => (0..NUMBERS).map(|_| plain_input::read::<u64>()).sum(),
        "snippet" => {
            let mut input = Input::stdin();
            (0..NUMBERS).map(|_| input.read::<u64>()).sum()
        }
        _ => return false,
    };
    println!("{sum}");
    true
}

pub fn show(random: &mut Random) {
    on_a_maze(random);
    on_graphs(random);
    on_a_complete_graph(random);
    on_walks(random);
    on_a_puzzle();
    on_signed_graphs(random);
    on_text(random);
}
