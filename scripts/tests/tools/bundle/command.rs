//! What the command prints, checks and copies.

use super::support::{assert_lacks, modules};
use crate::sandbox::{assert_has, script, stderr, stdout, Sandbox, OUR_PROBLEMS};

const DOUBLE: &str = "use shared::input::Input;

fn main() {
    // Twice the number.
    println!(\"{}\", 2 * Input::stdin().int::<i64>(..));
}
";

fn sandbox_with_double() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem("double", "", DOUBLE);
    sandbox.case("double", "sample-1", "21\n", "42\n");
    sandbox
}

#[test]
fn our_problems_pass_as_bundles_under_32_kb() {
    for problem in OUR_PROBLEMS {
        let size = stdout(&script("bundle").arg(problem).assert().success()).len();
        assert!((1..32_000).contains(&size), "{problem} has {size} bytes");
    }
}

#[test]
fn prints_the_solution_as_written_and_then_its_snippets() {
    let sandbox = sandbox_with_double();
    let run = sandbox.bundle("double", &[]).success();
    let bundle = stdout(&run);
    let snippets = bundle.strip_prefix(DOUBLE).expect("the solution comes first");
    assert_eq!(modules(snippets), ["input"]);
    assert_lacks(snippets, "//");
    assert_has(&stderr(&run), "sample-1");
    assert_has(&stderr(&run), &format!("{} bytes", bundle.len()));
    sandbox.bundle("double", &["--unchecked"]).success().stdout(bundle);

    sandbox.problem("alone", "", "fn main() {}\n");
    sandbox.bundle("alone", &["--unchecked"]).success().stdout("fn main() {}\n");
}

#[test]
fn prints_nothing_that_fails_its_check_unless_told_to() {
    let sandbox = sandbox_with_double();
    sandbox.case("double", "odd-one", "1\n", "3\n");
    sandbox.problem("broken", "", "fn main() { missing() }\n");
    sandbox.problem("caseless", "", "fn main() {}\n");
    sandbox.problem("dated", "", "fn main() { let gen = 1; println!(\"{gen}\") }\n");
    sandbox.case("dated", "sample-1", "", "1\n");
    sandbox.bundle("dated", &[]).success();
    for (problem, flags, cause) in [
        ("double", &[][..], "odd-one"),
        ("broken", &[], "--> broken-bundle:1:13"),
        ("caseless", &[], "no case"),
        ("dated", &["--edition", "2024"], "`gen`"),
        ("dated", &["--rustc", "no-such-rustc"], "no-such-rustc"),
    ] {
        assert_has(&stderr(&sandbox.bundle(problem, flags).failure().stdout("")), cause);
        let unchecked = sandbox.bundle(problem, &[flags, &["--unchecked"]].concat()).success();
        assert_has(&stdout(&unchecked), "fn main()");
    }
}

#[test]
fn copies_with_the_first_clipboard_command_that_works() {
    let sandbox = sandbox_with_double();
    let run = |flags: &[&str]| sandbox.tool_with_fakes("bundle").arg("double").args(flags).assert();
    let without = run(&["--copy", "--unchecked"]).success();
    assert_has(&stderr(&without), "not copied");
    assert_has(&stdout(&without), DOUBLE);

    sandbox.fake_command("wl-copy", "exit 1");
    sandbox.fake_command("xclip", "echo noise; cat > \"$2\"");
    let with = run(&["--copy", "--unchecked"]).success().stdout(stdout(&without));
    assert_has(&stderr(&with), "copied with xclip");
    assert_eq!(sandbox.read("clipboard"), stdout(&with));

    sandbox.write("clipboard", "untouched");
    run(&["--unchecked"]).success();
    run(&["--copy", "--rustc", "no-such-rustc"]).failure();
    assert_eq!(sandbox.read("clipboard"), "untouched");
}
