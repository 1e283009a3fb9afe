//! Each vertex keeps its K shortest walks. A round allows one more edge, until nothing changes.

use shared::input::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = (input.int(1..), input.int(..));
    let (source, target, k) = (input.int(0..n), input.int(0..n), input.int(1..));
    let edges: Vec<(usize, usize, u64)> =
        (0..m).map(|_| (input.int(0..n), input.int(0..n), input.int(..))).collect();

    let mut shortest = vec![Vec::new(); n];
    loop {
        // A walk is the empty one at the source, or a walk and one edge more.
        let mut next = vec![Vec::new(); n];
        next[source].push(0);
        for &(from, to, cost) in &edges {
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
    for at in 0..k {
        match shortest[target].get(at) {
            Some(length) => println!("{}", length),
            None => println!("-1"),
        }
    }
}
