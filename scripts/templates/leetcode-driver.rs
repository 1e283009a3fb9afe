// Stands in for LeetCode's `main`, which runs all cases in one process.
//
// With no argument, it runs one case. Otherwise the first names the file that is standard input.
// It adds each further file to that one, runs that case, and ends its output with a zero byte.
fn main() -> std::process::ExitCode {
    use std::fs::{File, OpenOptions};
    use std::io::{self, Write};
    use std::process::{ExitCode, Termination};

    let mut files = std::env::args_os().skip(1);
    let mut input = match files.next() {
        Some(file) => OpenOptions::new().append(true).open(file).unwrap(),
        None => return Termination::report(local_main()),
    };
    for file in files {
        let mut case = File::open(file).unwrap();
        io::copy(&mut case, &mut input).unwrap();
        let _ = local_main();
        // What this case has left unread must not reach the next.
        io::copy(&mut io::stdin(), &mut io::sink()).unwrap();
        io::stdout().write_all(&[0]).unwrap();
        io::stdout().flush().unwrap();
    }
    ExitCode::SUCCESS
}
