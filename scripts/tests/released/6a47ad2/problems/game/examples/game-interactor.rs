//! Plays the judge: it reads what the solution prints, and prints what the solution reads.
//!
//! Status 0 accepts, and 1 rejects, as `solution.fail` and every failed read do. A panic is a fault
//! of the interactor's own. Here a case holds n and a secret up to n, which the solution must guess.

use shared::input::Input;

const MOST_QUESTIONS: u32 = 30;

fn main() {
    let case = std::fs::read_to_string(std::env::args_os().nth(1).unwrap()).unwrap();
    let numbers: Vec<u64> = case.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, secret) = (numbers[0], numbers[1]);

    let (mut solution, mut questions) = (Input::stdin(), 0);
    println!("{}", n);
    while solution.symbol(b"?!") == b'?' {
        questions += 1;
        if questions > MOST_QUESTIONS {
            solution.fail("too many questions");
        }
        println!("{}", if secret > solution.int(1..=n) { "higher" } else { "no" });
    }
    if solution.int(1..=n) != secret {
        solution.fail(format!("the secret is {}", secret));
    }
    solution.end();
    // If scored: eprintln!("Score = {}", questions);
}
