use super::arguments::Arguments;
use crate::basics::{files, progress, Result};
use crate::build::{solution::bundle, solution::compile, Built, Profile};
use crate::judging::judge::{Judge, Verdict};
use crate::problem::{cases, cases::Case, workspace::Workspace, Problem, Role};
use crate::process::uninterrupted;
use crate::stress::engine::{Engine, Trial};
use crate::stress::shrink::shrink;
use crate::terminal::evidence::{end_of_dialogue, explained};
use crate::terminal::excerpt::{excerpt, START};
use crate::terminal::report::{say, say_saved, Report};
use crate::terminal::scores::Scores;
use std::io::stdout;
use std::path::Path;
use std::{fs::remove_file, num::NonZeroU64};

pub const HELP: &str = "\
Usage: stress.sh PROBLEM [--cases N] [--seed S] [--large] [--debug]

Runs the solution and the brute force on inputs from the generator. It shrinks the first input that
fails, saves it in testdata/PROBLEM with the brute force's answer, and prints it. A problem with an
interactor or a checker needs no brute force. If that gives scores, it prints their mean and range.

  --cases N   how many inputs to try (default 1000, or 50 where they are scored)
  --seed S    another seed gives other inputs (default 1)
  --large     instead, measure time and memory on the generator's large shapes, and look for overflow
  --debug     run with overflow checks and debug assertions
  --help      show this text";

const CASES_IN_ONE_PROCESS: u64 = 100;
const SHOWN_LINES: usize = 40;
const SHOWN_WIDTH: usize = 1000;

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let count = arguments.value("--cases")?.map(NonZeroU64::get);
    let (seed, large) = (arguments.value("--seed")?.unwrap_or(1_u64), arguments.flag("--large"));
    let debug = arguments.flag("--debug");
    let problem = &Workspace::open(root)?.problem(&arguments.one_name()?)?;
    let has_a_judge = problem.has(Role::Checker) && !problem.has(Role::Brute);
    let needs_brute = !(large || has_a_judge || problem.has(Role::Interactor));
    let helpers = &[Role::Generator, Role::Brute][..1 + usize::from(needs_brute)];
    if let Some(role) = helpers.iter().find(|&&role| !problem.has(role)) {
        let (name, missing) = (&problem.name, role.file(&problem.name));
        return Err(format!("{missing} is missing: add it with new.sh {name} --stress").into());
    }

    let roles = [&[Role::Solution], &Judge::ROLES[..], helpers].concat();
    let usual = if large { Profile::Overflow } else { Profile::Release };
    let profile = if debug { Profile::Checked } else { usual };
    let built = Built::new(&[problem], &roles, profile)?;
    let engine = Engine {
        judge: Judge::new(problem, built.solution(problem)?, &built)?,
        generator: built.helper(problem, Role::Generator)?,
        brute: needs_brute.then(|| built.helper(problem, Role::Brute)).transpose()?,
    };
    if large {
        let timed = compile(problem, &bundle(problem)?, Profile::Submitted, &built.scratch)?;
        return super::large::run(engine, &Judge::new(problem, &timed, &built)?, seed);
    }
    hunt(&engine, seed, count).inspect_err(|_| progress(""))
}

fn hunt(engine: &Engine, seed: u64, asked: Option<u64>) -> Result<bool> {
    let (mut passed, mut scores, mut number) = (Vec::new(), Scores::default(), 0);
    let mut count = asked.unwrap_or(1000);
    while number < count {
        number += 1;
        progress(&format!("case {number} of {count}"));
        let case_seed = seed.wrapping_mul(1_000_000_007).wrapping_add(number);
        let tried = engine.generate(&[case_seed.to_string().as_ref()]).and_then(|_| engine.trial());
        let trial = tried.map_err(|error| {
            let input = files::read(&engine.input()).unwrap_or_default();
            let input = start_of(&format!("input from seed {case_seed}"), &input);
            format!("{error}\n{input}\nnothing was saved")
        })?;
        scores.add(&trial.judgement);
        count = asked.or(trial.judgement.score.map(|_| 50)).unwrap_or(count);
        let name = format!("case {number} of seed {seed}");
        if trial.judgement.verdict != Verdict::Accepted {
            return shrink_and_show(engine, case_seed, trial, &name).map(|()| false);
        } else if number <= CASES_IN_ONE_PROCESS {
            let keep = |end, text| engine.judge.scratch.write(&format!("{number}.{end}"), text);
            let answer = trial.expected.map(|text| keep("out", text)).transpose()?;
            passed.push(Case::new(name, keep("in", trial.input)?, answer));
        }
    }
    progress("");
    if !Report::to(stdout()).in_one_process(&engine.judge, &passed)? {
        return Ok(false);
    }
    let name = &engine.judge.problem.name;
    say(format!("{name}: {number} cases passed with seed {seed}"));
    scores.summary(name, number as usize).into_iter().for_each(say);
    Ok(true)
}

fn shrink_and_show(engine: &Engine, seed: u64, first: Trial, found: &str) -> Result<()> {
    let Problem { name, testdata, .. } = engine.judge.problem;
    let save = |it: &Trial| cases::save(testdata, "stress", &it.input, it.expected.as_deref());
    // Shrinking may take minutes, and Ctrl-C then must not lose the finding.
    let (whole, first_size) = (save(&first)?, first.input.len());
    let failure =
        shrink(engine, seed, first, &|size| progress(&format!("shrinking: {size} bytes")));
    let case = uninterrupted(|| {
        let _ = ["in", "out"].map(|end| remove_file(testdata.join(format!("{whole}.{end}"))));
        save(&failure)
    })?;
    let Trial { input, expected, actual, judgement } = &failure;
    progress("");
    say(format!("{found} fails, shrunk from {first_size} to {} bytes", input.len()));
    say_saved(name, &case, expected.is_some());
    say(start_of("input", input));
    say(match expected {
        Some(expected) => start_of("brute force", expected) + "\n" + &start_of("solution", actual),
        None if engine.judge.problem.has(Role::Interactor) => end_of_dialogue(actual),
        None => start_of("solution", actual),
    });
    let mut report = Report::to(stdout());
    report.verdict(&format!("{name}/{case}"), judgement, &explained(judgement))?;
    judgement.may_be_right.then(|| report.hint_at_a_checker(name)).transpose().map(drop)
}

fn start_of(title: &str, text: &[u8]) -> String {
    excerpt(title, text, START, SHOWN_LINES, SHOWN_WIDTH)
}
