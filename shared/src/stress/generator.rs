//! The `main` of a problem's input generator, as `stress.sh` calls it.
//!
//! Pick it for `examples/NAME-generator.rs`. Give it one function for small inputs, and a named
//! one for each shape of input at the judge's limits.
//!
//! Needs every choice to come from the `Random` it hands over. `stress.sh` shrinks an input by
//! changing those choices, so each smaller input is one that the generator could have written.
//!
//! O(1) a choice. By hand, run the generator as `NAME-generator SEED [SHAPE]`.
//!
//! ```
//! use shared::{generator::generate, output::Output, random::Random};
//!
//! fn numbers(random: &mut Random, output: &mut Output, count: usize) {
//!     output.words((0..count).map(|_| random.int(-9..=9)));
//! }
//! generate(|r, o| numbers(r, o, 3), &[("long", |r, o| numbers(r, o, 200_000))]);
//! ```

use super::output::Output;
use super::random::Random;

/// A function that writes one input.
pub type Shape = fn(&mut Random, &mut Output);

/// Writes the input that the command line asks for: a `small` one, or the shape in `large` that it
/// names. It panics at any other arguments.
pub fn generate(small: Shape, large: &[(&str, Shape)]) {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let number = |text: &str| text.parse::<u64>().expect("a seed or a choice is a number");
    let output = &mut Output::stdout();
    match arguments[..] {
        [] => small(&mut Random::new(1), output),
        ["--shapes"] => large.iter().for_each(|shape| output.line(shape.0)),
        [seed] => small(&mut Random::new(number(seed)), output),
        [seed, name] => {
            let shape = large.iter().find(|shape| shape.0 == name);
            shape.expect("no such shape").1(&mut Random::new(number(seed)), output);
        }
        [seed, "--replay", script, "--record", record] => {
            let script = std::fs::read_to_string(script).expect("can't read the choices");
            let script = script.split_whitespace().map(number).collect();
            let mut random = Random::replaying(number(seed), script);
            small(&mut random, output);
            let choices: Vec<_> = random.choices().iter().map(u64::to_string).collect();
            std::fs::write(record, choices.join(" ")).expect("can't write the choices");
        }
        _ => panic!("usage: SEED [SHAPE] | --shapes | SEED --replay FILE --record FILE"),
    }
}
