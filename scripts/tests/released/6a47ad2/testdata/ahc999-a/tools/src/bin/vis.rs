fn main() {
    let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
    match output.trim().parse::<u64>() {
        Ok(score) => println!("Score = {score}"),
        Err(error) => println!("{error}\nScore = 0"),
    }
}
