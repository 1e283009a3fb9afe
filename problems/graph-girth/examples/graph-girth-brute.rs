//! Follows every walk that repeats no edge, until it is back where it began.

use shared::input::Input;

/// The fewest of the `unused` edges that lead from `at` to `home`.
fn way_home(unused: &[(usize, usize)], at: usize, home: usize) -> Option<i32> {
    let by_edge = |(index, &(a, b))| {
        let to = if at == a { b } else { (at == b).then_some(a)? };
        let mut rest = unused.to_vec();
        rest.remove(index);
        Some(1 + if to == home { 0 } else { way_home(&rest, to, home)? })
    };
    unused.iter().enumerate().filter_map(by_edge).min()
}

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = input.read();
    let edges = input.vec(m);
    println!("{}", (1..=n).filter_map(|home| way_home(&edges, home, home)).min().unwrap_or(-1));
}
