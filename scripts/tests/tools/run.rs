//! `run.sh`

use crate::check::ACTOR;
use crate::sandbox::{assert_has, stderr, Sandbox};

#[test]
fn both_streams_pass_untouched_and_the_figures_follow() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "memory-limit-mb = 64", ACTOR);
    let run = |input: &[u8]| sandbox.tool("run").arg("p").write_stdin(input).assert();
    let errors = stderr(&run(b"log 1\n\xff \r\n\x1b").success().stdout(&b"\xff \r\n\x1b"[..]));
    let figures = errors.strip_prefix(&("noise\n".repeat((1 << 20) / 6) + "\n")).unwrap();
    assert!(figures.contains(" ms, ") && figures.ends_with(" MB\n"), "{figures}");

    assert_has(&stderr(&run(b"overflow\n").code(1)), "attempt to add with overflow");
    assert_has(&stderr(&run(b"exit\nso far").code(1).stdout("so far")), "MB, exit status: 3\n");
    assert_has(&stderr(&run(b"hoard\n").code(1)), "past the memory limit");
}

#[test]
fn a_case_is_a_name_or_a_file_and_needs_no_answer() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "time-limit-seconds = 0.001", ACTOR);
    for file in ["testdata/p/a.in", "testdata/p/in/b.in", "testdata/p/in/a.in", "mine.txt"] {
        sandbox.write(file, format!("hold 30\n{file}"));
    }
    let run = |case| sandbox.tool("run").current_dir(&sandbox.root).args(["p", case]).assert();
    for (case, file) in [
        ("a", "testdata/p/a.in"),
        ("a.in", "testdata/p/a.in"),
        ("in/a", "testdata/p/in/a.in"),
        ("b", "testdata/p/in/b.in"),
        ("testdata/p/in/b.in", "testdata/p/in/b.in"),
        ("mine.txt", "mine.txt"),
    ] {
        let figures = stderr(&run(case).success().stdout(file));
        assert!(figures.ends_with("MB, with checks on: check.sh tells if it is too slow\n"));
    }
    assert_has(&stderr(&run("c").code(1).stdout("")), "\n  in/b");
}
