//! Accepts any set of edges that joins the terminals at the least cost.

use shared::checker::{check, ensure, parse_words};
use shared::input::Input;

type Edge = (usize, usize, u64);

fn main() {
    check(|input, actual, expected| {
        let mut input = Input::from_text(input);
        let (n, m): (usize, usize) = input.read();
        let edges: Vec<Edge> = input.vec(m);
        let k = input.read();
        let terminals: Vec<usize> = input.vec(k);
        let least = match expected.first() {
            Some(header) => parse_words(header).expect("the expected output starts with a cost")[0],
            None => least_cost(n, &edges, &terminals),
        };

        let (header, taken) = match *actual {
            [header] => (header, Vec::new()),
            [header, line] => (header, plain_numbers(line)?),
            _ => return Err("expected a line `Y Z` and a line of edges".into()),
        };
        let cost = cost_of_joining(n, &edges, &terminals, &taken)?;
        let truth = format!("{} {}", cost, taken.len());
        ensure(header == truth, format!("line 1 should be `{}` for these edges", truth))?;
        assert!(cost >= least, "the expected output is not the cheapest");
        ensure(cost == least, format!("cost {}, but {} is possible", cost, least))
    });
}

fn plain_numbers(line: &str) -> Result<Vec<usize>, String> {
    let numbers: Vec<usize> = parse_words(line)?;
    // Parsing alone would take `+1` and `01`, which the judge refuses.
    let is_plain = numbers.iter().map(usize::to_string).eq(line.split(' '));
    ensure(is_plain, "expected plain numbers with one space between")?;
    Ok(numbers)
}

fn cost_of_joining(
    n: usize,
    edges: &[Edge],
    terminals: &[usize],
    taken: &[usize],
) -> Result<u64, String> {
    let (mut part, mut cost): (Vec<usize>, _) = ((0..n).collect(), 0);
    for &number in taken {
        let &(a, b, weight) = edges.get(number).ok_or(format!("there is no edge {}", number))?;
        let (old, new) = (part[a], part[b]);
        ensure(old != new, format!("edge {} is repeated or closes a cycle", number))?;
        part.iter_mut().filter(|name| **name == old).for_each(|name| *name = new);
        cost += weight;
    }
    match terminals.iter().find(|&&vertex| part[vertex] != part[terminals[0]]) {
        Some(vertex) => Err(format!("{} is not joined to {}", vertex, terminals[0])),
        None => Ok(cost),
    }
}

/// Dreyfus-Wagner: `best[set][vertex]` joins that vertex and that set of the terminals.
fn least_cost(n: usize, edges: &[Edge], terminals: &[usize]) -> u64 {
    let mut best = vec![vec![u64::MAX / 4; n]; 1 << terminals.len()];
    terminals.iter().enumerate().for_each(|(bit, &vertex)| best[1 << bit][vertex] = 0);
    for set in 1..best.len() {
        let mut row = best[set].clone();
        for subset in (1..set).filter(|subset| subset & set == *subset) {
            let halves = best[subset].iter().zip(&best[set ^ subset]);
            row.iter_mut().zip(halves).for_each(|(cost, (a, b))| *cost = (a + b).min(*cost));
        }
        // The row is final once a round over the edges changes nothing.
        loop {
            best[set].clone_from(&row);
            for &(a, b, weight) in edges {
                row[a] = row[a].min(row[b] + weight);
                row[b] = row[b].min(row[a] + weight);
            }
            if row == best[set] {
                break;
            }
        }
    }
    best[best.len() - 1][terminals[0]]
}
