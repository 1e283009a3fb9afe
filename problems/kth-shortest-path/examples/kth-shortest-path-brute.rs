//! Each vertex keeps its K shortest walks. A round allows one more edge, until nothing changes.

use shared::input::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = (input.int(1..), input.int(..));
    let edges: Vec<(usize, usize, u64)> =
        (0..m).map(|_| (input.int(1..=n), input.int(1..=n), input.int(..))).collect();
    let (source, target, k): (usize, usize, usize) =
        (input.int(1..=n), input.int(1..=n), input.int(1..));

    let mut shortest = vec![Vec::new(); n + 1];
    loop {
        let mut next = vec![Vec::new(); n + 1];
        for &(from, to, cost) in &edges {
            // A walk is one edge out of the source, or a walk and one edge more.
            next[to].extend((from == source).then_some(cost));
            next[to].extend(shortest[from].iter().map(|length| length + cost));
        }
        for lengths in &mut next {
            lengths.sort_unstable();
            lengths.truncate(k);
        }
        if next == shortest {
            break;
        }
        shortest = next;
    }
    match shortest[target].get(k - 1) {
        Some(length) => println!("{}", length),
        None => println!("-1"),
    }
}
