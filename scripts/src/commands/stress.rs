use super::arguments::Arguments;
use crate::basics::{files, progress, Error, Result};
use crate::build::{solution::bundle, solution::compile, Built, Profile};
use crate::judging::judge::{Judge, Judgement, Verdict};
use crate::problem::{cases, cases::Case, workspace::Workspace, Problem, Role};
use crate::process::{uninterrupted, with_last_words};
use crate::stress::engine::{Engine, Trial};
use crate::stress::shrink::shrink;
use crate::terminal::evidence::{end_of_dialogue, explained, in_one_line};
use crate::terminal::excerpt::{excerpt, START};
use crate::terminal::report::{say, say_saved, Report};
use crate::terminal::scores::Scores;
use std::io::stdout;
use std::path::Path;
use std::{fs::remove_file, num::NonZeroU64, num::NonZeroUsize, sync::Mutex};

pub const HELP: &str = "\
Usage: stress.sh PROBLEM [--cases N] [--seed S] [--jobs N] [--large] [--debug]

Runs the solution and the brute force on inputs from the generator. It shrinks the first input that
fails, saves it in testdata/PROBLEM with the brute force's answer, and prints it. A problem with an
interactor or a checker needs no brute force. For a scored problem it prints each seed's score, and
then, or at Ctrl-C, their mean and range. A heuristic contest's own `gen` makes its inputs.

  --cases N   how many inputs to try (default 1000, or 50 where they are scored)
  --seed S    another seed gives other inputs (default 1)
  --jobs N    run so many cases at once (default 1, or for a scored problem one for each core)
  --large     instead, measure time and memory on the generator's large shapes, and look for overflow.
              The verdict is `ran` where no checker can judge without an expected output
  --debug     run with overflow checks and debug assertions
  --help      show this text";

const CASES_IN_ONE_PROCESS: u64 = 100;
const SHOWN_LINES: usize = 40;
const SHOWN_WIDTH: usize = 1000;

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let count = arguments.value("--cases")?.map(NonZeroU64::get);
    let (seed, large) = (arguments.value("--seed")?.unwrap_or(1_u64), arguments.flag("--large"));
    let (debug, jobs) = (arguments.flag("--debug"), arguments.value("--jobs")?);
    let problem = &Workspace::open(root)?.problem(&arguments.one_name()?)?;
    let has_a_judge = problem.uses(Role::Checker) && !problem.has(Role::Brute);
    let needs_brute = !(large || has_a_judge || problem.uses(Role::Interactor));
    let helpers = &[Role::Generator, Role::Brute][..1 + usize::from(needs_brute)];
    // A contest's tools have no large shapes.
    let is_at_hand = |role| if large { problem.has(role) } else { problem.uses(role) };
    if let Some(role) = helpers.iter().find(|&&role| !is_at_hand(role)) {
        let (name, missing) = (&problem.name, role.file(&problem.name));
        return Err(format!("{missing} is missing: add it with new.sh {name} --stress").into());
    }

    let roles = [&[Role::Solution], &Judge::ROLES[..], helpers].concat();
    let usual = if large { Profile::Overflow } else { Profile::Release };
    let profile = if debug { Profile::Checked } else { usual };
    let built = Built::new(&[problem], &roles, profile)?;
    let tool = built.program(problem, Role::Generator)?.filter(|_| !large);
    let engine = Engine {
        judge: Judge::new(problem, built.solution(problem)?, &built)?,
        generator: tool.as_deref().map_or_else(|| built.helper(problem, Role::Generator), Ok)?,
        brute: needs_brute.then(|| built.helper(problem, Role::Brute)).transpose()?,
    };
    if large {
        let timed = compile(problem, &bundle(problem)?, Profile::Submitted, &built.scratch)?;
        return super::large::run(engine, &Judge::new(problem, &timed, &built)?, seed);
    }
    let count = count.unwrap_or(if problem.is_scored() { 50 } else { 1000 });
    hunt(&engine, seed, count, jobs).inspect_err(|_| progress(""))
}

fn hunt(engine: &Engine, seed: u64, count: u64, jobs: Option<NonZeroUsize>) -> Result<bool> {
    let (name, mut report) = (&engine.judge.problem.name, Report::to(stdout()));
    let seed_of = |number| seed.wrapping_mul(1_000_000_007).wrapping_add(number);
    let unsaved = |error: Error, number, input: &Path| -> Error {
        let title = format!("input from seed {}", seed_of(number));
        let input = start_of(&title, &files::read(input).unwrap_or_default());
        format!("{error}\n{input}\nnothing was saved").into()
    };
    let cases = (1..=count)
        .map(|at| engine.case(seed_of(at)).map_err(|it| unsaved(it, at, &engine.input())));
    let (mut passed, mut failure, mut number) = (Vec::new(), None, 0);
    let scores = Mutex::new(Scores::default());
    let hear = |judge: &Judge, case: Case, judgement: Result<Judgement>| {
        number += 1;
        let judgement = judgement.map_err(|error| unsaved(error, number, &case.input))?;
        let is_right = judgement.verdict == Verdict::Accepted;
        _ = scores.lock().map(|mut scores| scores.add(Some(&judgement)));
        if judge.problem.is_scored() {
            let details = if is_right { String::new() } else { in_one_line(&judgement) };
            report.verdict(&format!("{name}/{}", case.name), &judgement, &details)?;
        } else {
            progress(&format!("case {number} of {count}"));
        }
        if !is_right {
            failure = Some(Trial::read(judge, &case, judgement)?);
        } else if number <= CASES_IN_ONE_PROCESS {
            passed.push(Case { name: format!("case {number} of seed {seed}"), ..case });
        } else {
            case.expected.iter().chain([&case.input]).try_for_each(remove_file)?;
        }
        Ok(is_right)
    };
    let sum_up = || scores.lock().iter().flat_map(|scores| scores.summary(name)).for_each(say);
    with_last_words(sum_up, || engine.judge.each(cases, jobs, hear))?;
    if let Some(failure) = failure {
        sum_up();
        let found = format!("case {number} of seed {seed}");
        return shrink_and_show(engine, seed_of(number), failure, &found).map(|()| false);
    }
    progress("");
    let has_passed = report.in_one_process(&engine.judge, &passed)?;
    has_passed.then(|| say(format!("{name}: {number} cases passed with seed {seed}")));
    sum_up();
    Ok(has_passed)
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
    let shrunk = format!(", shrunk from {first_size} to {} bytes", input.len());
    say(format!("{found} fails{}", if input.len() < first_size { &shrunk } else { "" }));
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
