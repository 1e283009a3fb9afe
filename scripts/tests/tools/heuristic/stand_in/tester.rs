use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

fn main() {
    let mut arguments = std::env::args().skip(1);
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut command = Command::new(arguments.next().expect("Usage: tester <command>"));
    let mut solution = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut pipe, mut answer) = (solution.stdin.take().unwrap(), String::new());
    let _ = write!(pipe, "{input}");
    BufReader::new(solution.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    print!("{answer}");
    let report = tools::report(&input, &answer);
    eprintln!("{report}");
    // The testers that give a cause alone kill the solution.
    if !report.contains("Score") && !report.contains("Cost") {
        solution.kill().unwrap();
    }
    // It ends at once, and the solution must still get this.
    let _ = writeln!(pipe, "1");
}
