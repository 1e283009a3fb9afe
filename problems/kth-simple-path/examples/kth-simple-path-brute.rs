//! Lists every simple path from the source, and sorts those that end at the target.

use shared::input::Input;

fn main() {
    let mut input = Input::stdin();
    let [_, m, k, source, target]: [usize; 5] = input.read();
    let edges: Vec<(usize, usize, u64)> = input.vec(m);

    let (mut unfinished, mut finished) = (vec![(0, vec![source])], Vec::new());
    while let Some((length, path)) = unfinished.pop() {
        let last = path[path.len() - 1];
        if last == target {
            finished.push((length, path));
            continue;
        }
        for &(from, to, step) in &edges {
            if from == last && !path.contains(&to) {
                unfinished.push((length + step, [&path[..], &[to]].concat()));
            }
        }
    }
    finished.sort();
    match finished.get(k - 1) {
        Some((_, path)) => {
            println!("{}", path.iter().map(usize::to_string).collect::<Vec<_>>().join("-"))
        }
        None => println!("No"),
    }
}
