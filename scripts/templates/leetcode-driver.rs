// Stands in for LeetCode's `main`, which runs all cases in one process.
//
// `local_main` is the user's `main`, which the bundler has renamed. With no argument, this runs it
// once. Otherwise the arguments are `STDIN_FILE CASE...`, and standard input comes from the empty
// STDIN_FILE. Appending a case to that file lets the next `local_main` read it, up to an end of file.
fn main() -> std::process::ExitCode {
    use std::fs::{File, OpenOptions};
    use std::io::{self, Write};
    use std::process::{ExitCode, Termination};

    const END_OF_CASE: u8 = 0;

    let mut files = std::env::args_os().skip(1);
    let mut stdin_file = match files.next() {
        Some(file) => OpenOptions::new().append(true).open(file).unwrap(),
        None => return Termination::report(local_main()),
    };
    for file in files {
        let mut case = File::open(file).unwrap();
        io::copy(&mut case, &mut stdin_file).unwrap();
        // The judge never runs this `main`, so only what it prints can tell of the solution.
        let _ = local_main();
        // What this case has left unread must not reach the next.
        io::copy(&mut io::stdin(), &mut io::sink()).unwrap();
        io::stdout().write_all(&[END_OF_CASE]).unwrap();
        io::stdout().flush().unwrap();
    }
    ExitCode::SUCCESS
}
