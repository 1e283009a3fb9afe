//! ahc999-a: <https://atcoder.jp/contests/ahc999/tasks/ahc999_a>

use shared::input::Input;
use shared::output::Output;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let n: usize = input.read();
    let numbers: Vec<i64> = input.vec(n);
    output.line(numbers.iter().sum::<i64>());
}
