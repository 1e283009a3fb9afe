//! TITLE

use shared::input::Input;
use shared::output::Output;

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let n: usize = input.int(0..=1_000_000);
    let numbers: Vec<i64> = (0..n).map(|_| input.int(..)).collect();
    output.line(numbers.iter().sum::<i64>());
}
