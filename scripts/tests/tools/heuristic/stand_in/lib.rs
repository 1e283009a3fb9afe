//! A contest in which an input is a number, and an answer up to that number is its own score.

pub fn report(input: &str, answer: &str) -> String {
    std::fs::write("vis.html", answer).unwrap();
    match answer.trim().parse::<u64>() {
        Ok(answer) if answer <= input.trim().parse().unwrap() => format!("Score = {answer}"),
        _ => format!("Out of range: {}\nScore = 0", answer.trim()),
    }
}
