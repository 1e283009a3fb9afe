//! Every case in `testdata`, through the problem's own binary and through `check.sh`.

use crate::sandbox::{built, project, script, stdout, tree, Sandbox, OUR_PROBLEMS, PATIENCE};
use assert_cmd::Command;
use std::fs;
use std::path::PathBuf;

/// Each problem that has cases, with their inputs. A problem that was just made has none.
fn problems() -> Vec<(String, Vec<PathBuf>)> {
    let folders = fs::read_dir(project().join("problems")).unwrap();
    let names = folders.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let with_inputs = names.map(|name| {
        let testdata = project().join("testdata").join(&name);
        let is_input = |path: &PathBuf| {
            let mut parts = path.strip_prefix(&testdata).unwrap().iter();
            path.extension().is_some_and(|extension| extension == "in")
                && !parts.any(|part| part.to_string_lossy().starts_with('.'))
        };
        (name, tree(&testdata).into_iter().filter(is_input).collect::<Vec<_>>())
    });
    let problems: Vec<_> = with_inputs.filter(|(_, inputs)| !inputs.is_empty()).collect();
    assert!(!problems.is_empty());
    problems
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

// A user's own problem may need the judge's stack, rules or interactor: `check.sh` runs those.
#[test]
fn every_binary_gives_its_golden_answers() {
    let scratch = Sandbox::new();
    for (name, inputs) in problems().into_iter().filter(|(name, _)| OUR_PROBLEMS.contains(&&**name))
    {
        let (solution, checker) = (built(&name, "bin", &name), format!("{name}-checker"));
        let has_checker = project().join(format!("problems/{name}/examples/{checker}.rs")).exists();
        let checker = has_checker.then(|| built(&name, "example", &checker));
        for input in inputs {
            let run =
                Command::new(&solution).timeout(PATIENCE).pipe_stdin(&input).unwrap().assert();
            let (case, answer) = (input.display().to_string(), input.with_extension("out"));
            let actual = stdout(&run.append_context("case", case.clone()).success());
            if let Some(checker) = &checker {
                scratch.write("actual", actual);
                let answer = if answer.exists() { answer } else { "/dev/null".into() };
                let files = [input, scratch.root.join("actual"), answer];
                Command::new(checker).args(files).assert().append_context("case", case).success();
            } else if let Ok(expected) = fs::read_to_string(answer) {
                assert_eq!(lines(&actual), lines(&expected), "{case}");
            }
        }
    }
}

#[test]
fn check_sh_passes_every_case() {
    let (names, inputs): (Vec<_>, Vec<_>) = problems().into_iter().unzip();
    let report = stdout(&script("check").args(names).assert().success());
    let totals = format!("{} passed, 0 failed", inputs.concat().len());
    assert_eq!(report.lines().last(), Some(totals.as_str()));
}

#[test]
fn our_checkers_take_any_shortest_path_and_nothing_else() {
    let (board, maze) = ("1 2 3 4 5 6 x 7 8\n", "2 2\nA.\n.B\n");
    let graph = "4 6 0 3\n0 1 1\n1 3 1\n0 2 1\n2 3 1\n0 3 5\n1 0 0\n";
    let table: [(_, _, _, &[_], &[_]); 6] = [
        (
            "cycle-finding",
            "3 4\n1 2 1\n2 1 -2\n2 3 0\n3 2 0\n",
            "YES\n1 2 1\n",
            &["YES\n2 1 2"],
            &["", "NO", "YES", "YES\n1", "YES\n2 1", "YES\n2 3 2", "YES\n1 3 1", "YES\n1 x 1"],
        ),
        ("cycle-finding", "2 2\n1 2 1\n2 1 -1\n", "NO\n", &["NO"], &["YES\n1 2 1"]),
        (
            "word-ladder-ii",
            r#""aa" "bb" ["ab","ba","bb","cb"]"#,
            r#"[["aa","ab","bb"],["aa","ba","bb"]]"#,
            &[r#"[["aa","ba","bb"],["aa","ab","bb"]]"#],
            &[
                "",
                "[]",
                "[[]]",
                r#"[["aa","ab","bb"]]"#,
                r#"[["aa","ab","bb"],["aa","ab","bb"]]"#,
                r#"[["aa","ab","bb"],["aa","cb","bb"]]"#,
                r#"[["aa","ab","bb"],["aa","ab","cb","bb"]]"#,
            ],
        ),
        ("eight-puzzle", board, "rr\n", &["rr"], &["", "r", "rrlr", "ll", "unsolvable", "\nrr"]),
        (
            "labyrinth",
            maze,
            "YES\n2\nRD\n",
            &["YES\n2\nDR"],
            &["", "NO", "YES\n2\nRR", "YES\n4\nRLRD", "YES\n3\nRD", "YES 2 RD"],
        ),
        (
            "shortest-path",
            graph,
            "2 2\n0 1\n1 3\n",
            &["2 2\n0 2\n2 3"],
            &["", "-1", "5 1\n0 3", "2 1\n0 3", "2 2\n0 1\n2 3", "2 2\n0 9\n9 3"],
        ),
    ];
    let scratch = Sandbox::new();
    for (problem, input, expected, right, wrong) in table {
        let checker = built(problem, "example", &format!("{problem}-checker"));
        scratch.write("input", input);
        scratch.write("expected", expected);
        for (outputs, code) in [(right, 0), (wrong, 1)] {
            // A case needs no answer where there is a checker, which must then be no more lenient.
            for (&output, answer) in
                outputs.iter().flat_map(|o| [(o, "expected"), (o, "/dev/null")])
            {
                scratch.write("actual", output);
                let mut command = Command::new(&checker);
                let run = command.current_dir(&scratch.root).args(["input", "actual", answer]);
                let case = format!("{problem} on {output:?} against {answer}");
                run.assert().append_context("case", case).code(code);
            }
        }
    }
}
