//! Accepts any shortest path that repeats no vertex.

use shared::checker::{check, ensure};
use shared::input::Input;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::Cursor;

struct Problem {
    edges_from: Vec<Vec<(usize, u64)>>,
    source: usize,
    target: usize,
}

fn main() {
    check(|input, actual, expected| {
        let problem = read_problem(input);
        let least = match expected {
            [] => least_length(&problem),
            ["-1"] => None,
            [header, ..] => {
                let length = header.split_whitespace().next().and_then(|word| word.parse().ok());
                Some(length.expect("the expected output starts with a length"))
            }
        };
        match (actual, least) {
            (_, None) => ensure(actual == ["-1"], "expected the one line -1"),
            ([], _) => Err("the output is empty".into()),
            (["-1"], Some(least)) => Err(format!("there is a path of length {}", least)),
            ([header, path @ ..], Some(least)) => {
                let length = replay(&problem, path)?;
                let truth = format!("{} {}", length, path.len());
                ensure(*header == truth, format!("line 1 should be `{}` for this path", truth))?;
                assert!(length >= least, "the expected output is not the shortest");
                ensure(length == least, format!("length {}, but {} is possible", length, least))
            }
        }
    });
}

fn read_problem(text: &str) -> Problem {
    let mut input = Input::new(Cursor::new(text.to_owned()));
    let (n, m): (usize, usize) = (input.int(1..), input.int(..));
    let (source, target) = (input.int(0..n), input.int(0..n));
    let mut edges_from = vec![Vec::new(); n];
    for _ in 0..m {
        edges_from[input.int(0..n)].push((input.int(0..n), input.int(..)));
    }
    Problem { edges_from, source, target }
}

/// The length of the path, which starts on the output's second line.
fn replay(problem: &Problem, path: &[&str]) -> Result<u64, String> {
    let mut left = vec![false; problem.edges_from.len()];
    let (mut at, mut length) = (problem.source, 0);
    for (line, number) in path.iter().zip(2..) {
        let fault = |reason: &str| format!("line {}: {}", number, reason);
        let (from, to) = two_numbers(line).ok_or_else(|| fault("expected two vertices"))?;
        if from != at {
            return Err(fault(&format!("the edge should start at {}", at)));
        }
        let parallel = problem.edges_from[from].iter().filter(|edge| edge.0 == to);
        length += parallel.map(|edge| edge.1).min().ok_or_else(|| fault("no such edge"))?;
        left[from] = true;
        if left[to] {
            return Err(fault("a vertex occurs twice"));
        }
        at = to;
    }
    ensure(at == problem.target, "the path doesn't end at the target")?;
    Ok(length)
}

fn two_numbers(line: &str) -> Option<(usize, usize)> {
    // `parse` alone would take `+1` and `01`, which the judge refuses.
    let number = |word: &str| word.parse().ok().filter(|value: &usize| value.to_string() == word);
    let (first, second) = line.split_once(' ')?;
    number(first).zip(number(second))
}

fn least_length(problem: &Problem) -> Option<u64> {
    let mut done = vec![false; problem.edges_from.len()];
    let mut queue = BinaryHeap::from([Reverse((0, problem.source))]);
    loop {
        let Reverse((length, vertex)) = queue.pop()?;
        if vertex == problem.target {
            return Some(length);
        } else if !std::mem::replace(&mut done[vertex], true) {
            let edges = problem.edges_from[vertex].iter();
            queue.extend(edges.map(|&(to, cost)| Reverse((length + cost, to))));
        }
    }
}
