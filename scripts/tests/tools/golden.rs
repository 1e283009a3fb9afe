//! Our problems' cases, through their own binaries and through `check.sh`, and their stress runs.

use crate::sandbox::{built, our_problems, project, script, stdout, tree};
use crate::sandbox::{Sandbox, OPT_LEVEL, PATIENCE, UNOPTIMISED};
use assert_cmd::Command;
use std::fs;
use std::path::PathBuf;

fn inputs(problem: &str) -> Vec<PathBuf> {
    let mut files = tree(&project().join("testdata").join(problem));
    files.retain(|path| {
        let name = path.file_name().unwrap().to_string_lossy();
        name.ends_with(".in") && !name.starts_with('.')
    });
    assert!(!files.is_empty(), "{problem} has no case");
    files
}

/// Such a solution may use all its time on every run, so the tests run it seldom.
fn is_scored(problem: &str) -> bool {
    inputs(problem).iter().all(|input| !input.with_extension("out").exists())
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

// With no help from the tools, whose comparison might be at fault.
fn assert_binary_answers(name: &str, scratch: &Sandbox) {
    let (solution, checker) = (built(name, "bin", name), format!("{name}-checker"));
    let has_checker = project().join(format!("problems/{name}/examples/{checker}.rs")).exists();
    let checker = if has_checker { Some(built(name, "example", &checker)) } else { None };
    for input in inputs(name) {
        let run = Command::new(&solution).timeout(PATIENCE).pipe_stdin(&input).unwrap().assert();
        let (case, answer) = (input.display().to_string(), input.with_extension("out"));
        let actual = stdout(&run.append_context("case", case.clone()).success());
        if let Some(checker) = &checker {
            scratch.write("actual", actual);
            let answer = if answer.exists() { answer } else { "/dev/null".into() };
            let files = [input, scratch.root.join("actual"), answer];
            Command::new(checker).args(files).assert().append_context("case", case).success();
        } else {
            assert_eq!(lines(&actual), lines(&fs::read_to_string(answer).unwrap()), "{case}");
        }
    }
}

#[test]
fn check_sh_and_each_binary_pass_every_case_of_our_problems() {
    let report = stdout(&script("check").args(our_problems()).assert().success());
    let totals = format!("{} passed, 0 failed", our_problems().flat_map(inputs).count());
    assert_eq!(report.lines().last(), Some(totals.as_str()));
    let scratch = Sandbox::new();
    for name in our_problems().filter(|name| !is_scored(name)) {
        assert_binary_answers(name, &scratch);
    }
}

#[test]
#[ignore = "it takes minutes, so CI runs it"]
fn our_solutions_agree_with_their_brute_forces_and_take_large_inputs_without_overflow() {
    // A copy, as a finding would be saved.
    let sandbox = Sandbox::new();
    sandbox.edit("Cargo.toml", UNOPTIMISED, "");
    sandbox.copy_our_problems();
    let optimised = |name, flags: &[&str]| {
        sandbox.tool(name).env_remove(OPT_LEVEL).args(flags).assert().success();
    };
    optimised("check", &["--debug"]);
    let waiting = std::sync::Mutex::new(Vec::from_iter(our_problems()));
    let next = || waiting.lock().unwrap().pop();
    let stress = || {
        while let Some(problem) = next() {
            for flag in [if is_scored(problem) { "--cases=2" } else { "--cases=200" }, "--large"] {
                optimised("stress", &[problem, "--debug", flag]);
            }
        }
    };
    std::thread::scope(|threads| {
        threads.spawn(stress);
        stress();
    });
}
