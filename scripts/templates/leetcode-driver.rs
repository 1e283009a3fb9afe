// Stands in for LeetCode's `main`, which runs all cases in one process.
//
// With no argument, it runs one case. Otherwise the first names the file that is standard input.
// It adds each further file to that one, runs that case, and ends its output with a zero byte.
fn main() -> std::process::ExitCode {
    let mut files = std::env::args_os().skip(1);
    if files.len() == 0 {
        return std::process::Termination::report(local_main());
    }
    let mut input = std::fs::OpenOptions::new().append(true).open(files.next().unwrap()).unwrap();
    for case in files {
        std::io::copy(&mut std::fs::File::open(case).unwrap(), &mut input).unwrap();
        let _ = local_main();
        std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).unwrap();
        std::io::Write::write_all(&mut std::io::stdout(), &[0]).unwrap();
        std::io::Write::flush(&mut std::io::stdout()).unwrap();
    }
    std::process::ExitCode::SUCCESS
}
