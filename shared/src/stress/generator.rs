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

/// Does what the command line asks, and panics at any other form:
///
/// - `SEED`, or nothing for seed 1, writes a `small` input.
/// - `SEED SHAPE` writes an input of that shape in `large`.
/// - `--shapes` lists the names in `large`.
/// - `SEED --replay FILE --record FILE` writes a `small` input that starts with the choices in the
///   first file, and saves all its choices in the second.
pub fn generate(small: Shape, large: &[(&str, Shape)]) {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let output = &mut Output::stdout();
    match arguments[..] {
        [] => small(&mut Random::new(1), output),
        ["--shapes"] => {
            for (name, _) in large {
                output.line(*name);
            }
        }
        [seed] => small(&mut Random::new(number(seed)), output),
        [seed, wanted] => {
            let (_, shape) = large.iter().find(|(name, _)| *name == wanted).expect("no such shape");
            shape(&mut Random::new(number(seed)), output);
        }
        [seed, "--replay", script, "--record", record] => {
            let mut random = Random::replaying(number(seed), read_choices(script));
            small(&mut random, output);
            write_choices(record, random.choices());
        }
        _ => panic!("usage: SEED [SHAPE] | --shapes | SEED --replay FILE --record FILE"),
    }
}

fn number(text: &str) -> u64 {
    text.parse().expect("a seed or a choice is a number")
}

fn read_choices(path: &str) -> Vec<u64> {
    let text = std::fs::read_to_string(path).expect("can't read the choices");
    text.split_whitespace().map(number).collect()
}

fn write_choices(path: &str, choices: &[u64]) {
    let words: Vec<String> = choices.iter().map(u64::to_string).collect();
    std::fs::write(path, words.join(" ")).expect("can't write the choices");
}
