//! The plainest method that is surely right, for small inputs.

use shared::input::Input;
use shared::output::Output;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let n: usize = input.read();
    let numbers: Vec<i64> = input.vec(n);
    output.line(numbers.iter().sum::<i64>());
}
