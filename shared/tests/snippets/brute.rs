//! Slow, plain answers. Nothing here may use a snippet, or a fault could cancel itself out.

use std::collections::{BTreeMap, VecDeque};

pub type Edge = (usize, usize, u64);

/// Bellman-Ford.
pub fn distances(size: usize, edges: &[Edge], sources: &[usize]) -> Vec<Option<u64>> {
    let mut best: Vec<_> = (0..size).map(|v| sources.contains(&v).then_some(0)).collect();
    for _ in 0..size {
        for &(from, to, cost) in edges {
            let through = best[from].and_then(|before| add(before, cost));
            best[to] = best[to].into_iter().chain(through).min();
        }
    }
    best
}

/// Every path from `source` that repeats no vertex, with its sum, once for each choice of edges.
pub fn simple_paths<C: Copy + Into<i128>>(
    edges: &[(usize, usize, C)],
    source: usize,
) -> Vec<(Vec<usize>, i128)> {
    let (mut paths, mut next) = (vec![(vec![source], 0)], 0);
    while let Some((path, sum)) = paths.get(next).cloned() {
        for &(_, to, cost) in
            edges.iter().filter(|e| path.ends_with(&[e.0]) && !path.contains(&e.1))
        {
            paths.push(([&path[..], &[to]].concat(), sum + cost.into()));
        }
        next += 1;
    }
    paths
}

/// The `k` least lengths. Each round admits walks of one more edge, until that changes nothing.
pub fn walk_lengths(size: usize, edges: &[Edge], ends: (usize, usize), k: usize) -> Vec<u64> {
    let mut best: Vec<Vec<u64>> = vec![Vec::new(); size];
    loop {
        let mut longer = vec![Vec::new(); size];
        longer[ends.0].push(0);
        for &(from, to, cost) in edges {
            longer[to].extend(best[from].iter().filter_map(|&before| add(before, cost)));
        }
        for lengths in &mut longer {
            lengths.sort_unstable();
            lengths.truncate(k);
        }
        if longer == best {
            return best.swap_remove(ends.1);
        }
        best = longer;
    }
}

/// In how many ways parallel edges can be chosen along `walk` so that they add up to `length`.
pub fn edge_choices(edges: &[Edge], walk: &[usize], length: u64) -> u64 {
    let mut ways_by_rest = BTreeMap::from([(length, 1_u64)]);
    for step in walk.windows(2) {
        for (rest, ways) in std::mem::take(&mut ways_by_rest) {
            for edge in edges.iter().filter(|edge| [edge.0, edge.1] == step && edge.2 <= rest) {
                let total = ways_by_rest.entry(rest - edge.2).or_default();
                *total = total.saturating_add(ways);
            }
        }
    }
    ways_by_rest.get(&0).copied().unwrap_or(0)
}

/// Plain BFS, to a depth of `most`.
pub fn steps<S: Ord + Clone>(start: S, most: u64, next: impl Fn(&S) -> Vec<S>) -> BTreeMap<S, u64> {
    let (mut seen, mut queue) = (BTreeMap::new(), VecDeque::from([(start, 0)]));
    while let Some((state, depth)) = queue.pop_front() {
        if depth <= most && !seen.contains_key(&state) {
            queue.extend(next(&state).into_iter().map(|state| (state, depth + 1)));
            seen.insert(state, depth);
        }
    }
    seen
}

/// The boards one move away, each with the direction that the blank takes.
pub fn slides(tiles: &[u8], columns: usize) -> Vec<(char, Vec<u8>)> {
    let blank = cell_of(tiles, 0);
    let targets = [
        ('u', blank.checked_sub(columns)),
        ('d', Some(blank + columns).filter(|&cell| cell < tiles.len())),
        ('l', (blank % columns > 0).then(|| blank - 1)),
        ('r', (blank % columns < columns - 1).then_some(blank + 1)),
    ];
    let moved = |(letter, cell): (char, Option<usize>)| {
        let mut tiles = tiles.to_vec();
        tiles.swap(blank, cell?);
        Some((letter, tiles))
    };
    targets.into_iter().filter_map(moved).collect()
}

/// How far each tile lies from its cell in `goal`.
pub fn tile_distances(tiles: &[u8], goal: &[u8], columns: usize) -> Vec<u64> {
    let apart = |tile| {
        let (cell, home) = (cell_of(tiles, tile), cell_of(goal, tile));
        (cell / columns).abs_diff(home / columns) + (cell % columns).abs_diff(home % columns)
    };
    (1..tiles.len() as u8).map(|tile| apart(tile) as u64).collect()
}

/// The fewest tiles to take out of their home rows and columns so that the rest are in order.
pub fn tiles_in_the_way(tiles: &[u8], goal: &[u8], columns: usize) -> u64 {
    let cells = tiles.len();
    let rows = (0..cells).step_by(columns).map(|first| (first..first + columns).step_by(1));
    let lines = rows.chain((0..columns).map(|first| (first..cells).step_by(columns)));
    let in_the_way = |line: Vec<usize>| {
        let present = line.iter().map(|&cell| tiles[cell]).filter(|&tile| tile != 0);
        let homes = present.map(|tile| cell_of(goal, tile)).filter(|home| line.contains(home));
        fewest_out_of_order(&homes.collect::<Vec<_>>(), 0)
    };
    lines.map(|line| in_the_way(line.collect())).sum()
}

pub fn differing_letters(word: &str, other: &str) -> u64 {
    word.bytes().zip(other.bytes()).filter(|pair| pair.0 != pair.1).count() as u64
}

fn fewest_out_of_order(items: &[usize], least: usize) -> u64 {
    match *items {
        [] => 0,
        [first, ref rest @ ..] if first < least => 1 + fewest_out_of_order(rest, least),
        [first, ref rest @ ..] => {
            fewest_out_of_order(rest, first).min(1 + fewest_out_of_order(rest, least))
        }
    }
}

fn cell_of(tiles: &[u8], tile: u8) -> usize {
    tiles.iter().position(|&other| other == tile).unwrap()
}

// To the snippets, a length of `u64::MAX` or more is no path.
fn add(length: u64, cost: u64) -> Option<u64> {
    length.checked_add(cost).filter(|&sum| sum < u64::MAX)
}
