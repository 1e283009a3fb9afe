//! A file that looks as if it counted, and does not, is named.

use super::{assert_verdict, ACTOR, UNHURRIED};
use crate::sandbox::{assert_has, stderr, stdout, Sandbox};

#[test]
fn a_program_that_no_script_runs_is_named() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, ACTOR);
    sandbox.case("p", "a", "echo\n1", "1");
    let notes = |path: &str| {
        let file = sandbox.root.join("problems/p").join(path);
        let errors = stderr(&sandbox.tool("check").arg(file).assert().success());
        Vec::from_iter(errors.lines().filter(|it| it.starts_with("note: ")).map(str::to_owned))
    };
    for file in ["src/old.rs", "examples/p-brute.rs", "examples/common/mod.rs", "notes.md"] {
        sandbox.write(format!("problems/p/{file}"), "fn main() {}");
    }
    assert!(notes("src/main.rs").is_empty() && notes("").is_empty());
    let note = notes("src/old.rs").concat();
    assert!(note.contains("is problems/p/src/main.rs, not ") && note.ends_with("old.rs"), "{note}");

    for file in ["examples/checker.rs", "examples/q-interactor.rs", "p-checker.rs"] {
        sandbox.write(format!("problems/p/{file}"), "fn main() {}");
        assert_has(&notes("").concat(), &format!("no script runs problems/p/{file}: "));
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "its file system takes these names for one")]
fn answers_whose_names_differ_only_in_case_must_agree() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, ACTOR);
    for (name, answer) in [("a", "1"), ("b", "1"), ("c", "1"), ("C", "2")] {
        sandbox.case("p", name, &format!("echo\n{answer}"), answer);
    }
    sandbox.write("testdata/p/a.OUT", "2");
    sandbox.write("testdata/p/B.Out", "1\n");
    let report = stdout(&sandbox.tool("check").assert().code(1));
    assert_verdict(&report, "p/a", "FAIL", "a.OUT");
    for name in ["p/b", "p/c", "p/C"] {
        assert_verdict(&report, name, "AC", "");
    }
}
