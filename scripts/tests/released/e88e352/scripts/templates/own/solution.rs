//! TITLE

use shared::{input::Input, output::Output};

fn solve(input: &mut Input) -> i64 {
    let n = input.int(1..);
    input.vec::<i64>(n).into_iter().sum()
}

fn main() {
    Output::stdout().line(solve(&mut Input::stdin()));
}
