//! Every case in `testdata`, through the problem's own binary and through `check.sh`.

use crate::sandbox::{built, our_problems, project, script, stdout, tree, Sandbox, PATIENCE};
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
    for (name, inputs) in
        problems().into_iter().filter(|(name, _)| our_problems().any(|ours| ours == name))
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
