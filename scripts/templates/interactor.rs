//! Plays the judge: it reads what the solution prints, and prints what the solution reads.
//!
//! Status 0 accepts, and 1 rejects, as `solution.fail` and every failed read do. A panic is a fault
//! of the interactor's own. Here a case holds n and a secret up to n, which the solution must guess.

use shared::input::Input;

const MOST_QUESTIONS: u32 = 30;

/// A bad case must panic, as a failed read of `Input` would blame the solution.
fn read_case() -> Vec<u64> {
    let file = std::env::args_os().nth(1).unwrap();
    let text = std::fs::read_to_string(file).unwrap();
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn main() {
    let case = read_case();
    let n = case[0];
    let secret = case[1];

    let mut solution = Input::stdin();
    let mut questions = 0;
    println!("{}", n);
    while solution.symbol(b"?!") == b'?' {
        questions += 1;
        if questions > MOST_QUESTIONS {
            solution.fail("too many questions");
        }
        let guess = solution.int(1..=n);
        println!("{}", if secret > guess { "higher" } else { "no" });
    }
    let answer = solution.int(1..=n);
    if answer != secret {
        solution.fail(format!("the secret is {}", secret));
    }
    solution.end();
    // If scored: eprintln!("Score = {}", questions);
}
