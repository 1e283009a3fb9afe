//! Runs a solution and an interactor, each with its output joined to the other's input.

use super::judge::{Judge, FLOOD_BYTES};
use super::transcript::{Side, Transcript};
use crate::basics::{threads, Result};
use crate::problem::{cases::Case, Fail};
use crate::process::scratch::replace;
use crate::process::{start, End, Errors, Limits, Run, Running, Streams};
use std::io::{self, pipe, PipeReader, PipeWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

/// How long the interactor may take to exit once the solution has failed. The solution may have
/// died on the interactor's last words, before the interactor had time to exit.
const GRACE: Duration = Duration::from_millis(200);

/// How both sides ended.
pub struct Conversation {
    pub solution: Run,
    /// `None` if the solution failed first.
    pub interactor: Option<Run>,
}

impl Judge<'_> {
    /// The file that the interactor may write.
    pub(super) fn log(&self) -> PathBuf {
        self.scratch.path("log")
    }

    /// Joins the two with plain pipes, which cost no time.
    pub(super) fn converse_directly(&self, case: &Case) -> Result<Conversation> {
        let errors = Errors::Keep;
        let (interactors_input, solutions_output) = pipe()?;
        let (solutions_input, interactors_output) = pipe()?;
        let to_interactor = solutions_output.try_clone()?;
        // With these two open, a side doesn't die where it writes after the other has gone.
        let _from_solution = interactors_input.try_clone()?;
        let mut from_interactor = solutions_input.try_clone()?;

        let interactor =
            self.start_interactor(case, interactors_input, interactors_output, errors)?;
        let solution = self.start_solution(solutions_input, solutions_output, errors)?.finish()?;
        thread::scope(|scope| {
            // An interactor that goes on writing would otherwise fill its pipe, and wait for ever.
            scope.spawn(|| io::copy(&mut from_interactor, &mut io::sink()));
            finish_after(solution, interactor, to_interactor)
        })
    }

    /// Passes on what each side prints, and adds it to the `transcript`.
    pub fn converse_on_record(
        &self,
        case: &Case,
        errors: Errors,
        transcript: &mut Transcript,
    ) -> Result<Conversation, Fail> {
        let (interactors_input, to_interactor) = pipe()?;
        let (from_interactor, interactors_output) = pipe()?;
        let (solutions_input, to_solution) = pipe()?;
        let (from_solution, solutions_output) = pipe()?;
        // The relay gets a copy, so that only `finish_after` can close the interactor's input.
        let relay_to_interactor = to_interactor.try_clone()?;

        let interactor =
            self.start_interactor(case, interactors_input, interactors_output, errors)?;
        let solution = self.start_solution(solutions_input, solutions_output, errors)?;
        let relay = Relay { transcript: Mutex::new(transcript), most_bytes: self.limits.output };
        thread::scope(|scope| {
            scope.spawn(|| relay.pass_on(Side::Interactor, from_interactor, to_solution));
            let questions =
                scope.spawn(|| relay.pass_on(Side::Solution, from_solution, relay_to_interactor));
            let conversation = finish_after(solution.finish()?, interactor, to_interactor)?;
            self.account_for_output(conversation, threads::result_of(questions.join()))
        })
    }

    /// Corrects who is to blame, given how many bytes the solution has printed. An interactor that
    /// fails before it has heard anything is at fault itself, and a flood is the solution's fault.
    fn account_for_output(
        &self,
        mut conversation: Conversation,
        printed_bytes: u64,
    ) -> Result<Conversation, Fail> {
        let Conversation { solution, interactor } = &mut conversation;
        if printed_bytes == 0
            && !solution.has_succeeded()
            && let Some(run) = interactor.take_if(|run| !run.has_succeeded())
        {
            return Err(Fail::InteractorFailedAlone { run });
        }
        // The pipes can hold a flood, which keeps a slow interactor busy long after the solution.
        let is_swamped = printed_bytes > FLOOD_BYTES
            && matches!(interactor, Some(Run { end: End::TooSlow, .. }));
        if is_swamped {
            *interactor = None;
        }
        if is_swamped || printed_bytes > self.limits.output {
            solution.end = End::TooMuchOutput;
        }
        Ok(conversation)
    }

    /// Calls it as testlib does, with `INPUT LOG [ANSWER]`.
    fn start_interactor(
        &self,
        case: &Case,
        input: PipeReader,
        output: PipeWriter,
        errors: Errors,
    ) -> Result<Running> {
        let log = self.log();
        replace(&log)?;
        let interactor = self.interactor.ok_or("the problem has no interactor")?;
        let mut command: Vec<&Path> = vec![interactor, &case.input, &log];
        command.extend(case.expected.as_deref());
        let limits = Limits { time: self.limits.time + Limits::HELPER.time, ..Limits::HELPER };
        let streams = Streams { input: input.into(), output: output.into(), errors };
        start(&command, streams, limits, self.scratch)
    }

    fn start_solution(
        &self,
        input: PipeReader,
        output: PipeWriter,
        errors: Errors,
    ) -> Result<Running> {
        let streams = Streams { input: input.into(), output: output.into(), errors };
        start(&[&self.solution.program], streams, self.limits, self.scratch)
    }
}

/// Waits for the interactor, once the solution has ended. The interactor's input stays open as long
/// as `to_interactor` does.
fn finish_after(
    solution: Run,
    interactor: Running,
    to_interactor: PipeWriter,
) -> Result<Conversation> {
    let interactor = if solution.has_succeeded() {
        drop(to_interactor);
        Some(interactor.finish()?)
    } else {
        // Its input is still open, so an interactor that ends now does so for what it has read.
        interactor.finish_within(GRACE)?
    };
    Ok(Conversation { solution, interactor })
}

/// Stands between the two sides, with a thread for each direction.
struct Relay<'a> {
    transcript: Mutex<&'a mut Transcript>,
    /// It stops listening to a side that has printed more.
    most_bytes: u64,
}

impl Relay<'_> {
    /// Passes on all that this side prints, and returns how many bytes that was.
    fn pass_on(&self, side: Side, mut from: PipeReader, mut to: PipeWriter) -> u64 {
        let mut buffer = vec![0; 1 << 16];
        let mut total = 0;
        while total <= self.most_bytes {
            let Ok(length @ 1..) = from.read(&mut buffer) else { break };
            if let Ok(mut transcript) = self.transcript.lock() {
                let _ = transcript.add(side, &buffer[..length]);
            }
            // The other side may have gone, and this one must not die of that.
            let _ = to.write_all(&buffer[..length]);
            total += length as u64;
        }
        total
    }
}
