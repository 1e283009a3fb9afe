//! Tries every simple cycle.

use shared::{input::Input, output::Output};

fn closes(edges: &[(usize, usize, i64)], path: &mut Vec<usize>, sum: i64) -> bool {
    let last = path[path.len() - 1];
    for &(_, to, length) in edges.iter().filter(|edge| edge.0 == last) {
        let is_new = !path.contains(&to);
        path.push(to);
        if (to == path[0] && sum + length < 0) || (is_new && closes(edges, path, sum + length)) {
            return true;
        }
        path.pop();
    }
    false
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (n, m): (usize, usize) = input.read();
    let edges = input.vec(m);
    for mut path in (1..=n).map(|first| vec![first]) {
        if closes(&edges, &mut path, 0) {
            output.line("YES");
            return output.line(path);
        }
    }
    output.line("NO");
}
