//! Tries generated inputs until one fails, and then shrinks, saves and shows that one.

use crate::basics::{files, progress, Error, Result};
use crate::commands::cases::{explain_wrong_answer, judge_in_one_process};
use crate::judging::judgement::Verdict;
use crate::judging::side_by_side::{Judged, Next};
use crate::judging::trial::Trial;
use crate::problem::cases::{self, Case};
use crate::problem::{Fail, Problem};
use crate::process::{uninterrupted, with_last_words};
use crate::stress::{engine::Engine, shrink::shrink};
use crate::terminal::evidence::{end_of_dialogue, in_brief, in_one_line};
use crate::terminal::excerpt::{excerpt, Focus, Size};
use crate::terminal::{report::Report, say, say_saved, scores::Scores};
use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The files of so many cases are kept, to run them in one process at the end.
const KEPT_CASES: u64 = 100;
const SHOWN: Size = Size { lines: 40, width: 1000 };

/// Says whether all cases passed.
pub fn run(
    engine: &Engine,
    seed: u64,
    case_count: u64,
    jobs: Option<NonZeroUsize>,
) -> Result<bool> {
    let problem = engine.judge.problem;
    let scores = SharedScores::default();
    let mut hunt = Hunt {
        seed,
        case_count,
        report: Report::to(std::io::stdout()),
        scores: &scores,
        tried_count: 0,
        passed: Vec::new(),
        failure: None,
    };
    let cases = (1..=case_count).map(|number| {
        let case_seed = case_seed(seed, number);
        engine
            .case(case_seed)
            .map_err(|fail| error_with_input(&fail, case_seed, &engine.last_input()))
    });
    with_last_words(
        || scores.print_summary(problem),
        || engine.judge.judge_each(cases, jobs, |judged| hunt.receive(judged)),
    )?;

    if let Some(failure) = hunt.failure.take() {
        scores.print_summary(problem);
        hunt.shrink_and_show(engine, failure)?;
        return Ok(false);
    }
    progress("");
    let have_all_passed = judge_in_one_process(&engine.judge, &hunt.passed, &mut hunt.report)?;
    if have_all_passed {
        say(format!("{}: {case_count} cases passed with seed {seed}", problem.name));
    }
    scores.print_summary(problem);
    Ok(have_all_passed)
}

/// The seed that the generator gets for a case. The factor is far above any count of cases, so two
/// seeds of the user's share no case.
fn case_seed(seed: u64, case_number: u64) -> u64 {
    seed.wrapping_mul(1_000_000_007).wrapping_add(case_number)
}

/// A `FAIL` is no finding about the solution, so its input is shown and not saved.
fn error_with_input(fail: &Fail, case_seed: u64, input: &Path) -> Error {
    let input = files::read(input).unwrap_or_default();
    let shown = start_of(&format!("input from seed {case_seed}"), &input);
    format!("{fail}\n{shown}\nnothing was saved").into()
}

fn start_of(title: &str, text: &[u8]) -> String {
    excerpt(title, text, Focus::Start, SHOWN)
}

/// The scores so far. They are shared, as at Ctrl-C another thread prints them.
#[derive(Default)]
struct SharedScores {
    scores: Mutex<Scores>,
}

impl SharedScores {
    fn get(&self) -> MutexGuard<'_, Scores> {
        self.scores.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn print_summary(&self, problem: &Problem) {
        if let Some(summary) = self.get().summary(&problem.name) {
            say(summary);
        }
    }
}

/// How far the hunt has come.
struct Hunt<'a> {
    seed: u64,
    case_count: u64,
    report: Report,
    scores: &'a SharedScores,
    tried_count: u64,
    /// The first of those that passed.
    passed: Vec<Case>,
    failure: Option<Trial>,
}

impl Hunt<'_> {
    fn receive(&mut self, judged: Judged) -> Result<Next> {
        let Judged { case, result, judge } = judged;
        self.tried_count += 1;
        let judgement =
            result.map_err(|fail| error_with_input(&fail, self.last_seed(), &case.input))?;
        self.scores.get().add(Some(&judgement));
        if judge.problem.is_scored() {
            let name = format!("{}/{}", judge.problem.name, case.name);
            let details =
                if judgement.is_accepted() { String::new() } else { in_one_line(&judgement) };
            self.report.verdict(&name, &judgement, &details)?;
        } else {
            progress(&format!("case {} of {}", self.tried_count, self.case_count));
        }

        if !judgement.is_accepted() {
            self.failure = Some(Trial::read(&judge, &case, judgement)?);
            return Ok(Next::Stop);
        }
        if self.tried_count <= KEPT_CASES {
            self.passed.push(Case { name: self.last_name(), ..case });
        } else {
            fs::remove_file(case.input)?;
            if let Some(expected) = case.expected {
                fs::remove_file(expected)?;
            }
        }
        Ok(Next::GoOn)
    }

    /// The generator's seed for the case that was tried last.
    fn last_seed(&self) -> u64 {
        case_seed(self.seed, self.tried_count)
    }

    fn last_name(&self) -> String {
        format!("case {} of seed {}", self.tried_count, self.seed)
    }

    fn shrink_and_show(&mut self, engine: &Engine, first: Trial) -> Result<()> {
        let problem = engine.judge.problem;
        let first_size = first.input.len();
        // Shrinking may take minutes, and Ctrl-C then must not lose the finding.
        let first_name = save(problem, &first)?;
        let show_progress = |size| progress(&format!("shrinking: {size} bytes"));
        let smallest = shrink(engine, self.last_seed(), first, &show_progress);
        let name = uninterrupted(|| {
            for extension in ["in", "out"] {
                let _ = fs::remove_file(problem.testdata.join(format!("{first_name}.{extension}")));
            }
            save(problem, &smallest)
        })?;
        progress("");

        let mut headline = format!("{} fails", self.last_name());
        if smallest.input.len() < first_size {
            headline += &format!(", shrunk from {first_size} to {} bytes", smallest.input.len());
        }
        say(headline);
        say_saved(&problem.name, &name, smallest.expected.is_some());
        show_texts(&smallest);
        let judgement = &smallest.judgement;
        self.report.verdict(
            &format!("{}/{name}", problem.name),
            judgement,
            &in_brief(judgement),
        )?;
        if judgement.verdict == Verdict::WrongAnswer {
            let case = cases::named(&problem.testdata, &name)?;
            explain_wrong_answer(&engine.judge, &case, judgement.may_be_right, &mut self.report)?;
        }
        Ok(())
    }
}

/// Saves the trial's case, and returns its name.
fn save(problem: &Problem, trial: &Trial) -> Result<String> {
    cases::save(&problem.testdata, "stress", &trial.input, trial.expected.as_deref())
}

fn show_texts(trial: &Trial) {
    say(start_of("input", &trial.input));
    if let Some(expected) = &trial.expected {
        say(start_of("brute force", expected));
    }
    if trial.is_dialogue {
        say(end_of_dialogue(&trial.actual));
    } else {
        say(start_of("solution", &trial.actual));
    }
}
