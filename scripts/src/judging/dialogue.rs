//! Joins a solution and an interactor, each one's output to the other's input.

use super::judge::{score, Judge, Judgement, Verdict, FLOOD_BYTES};
use crate::basics::{files, Result};
use crate::problem::cases::Case;
use crate::process::{scratch::replace, start, End, Errors, Limits, Run};
use std::io::{self, pipe, BufWriter, PipeReader, PipeWriter, Read, Write};
use std::sync::Mutex;
use std::time::Duration;

/// Listening in delays each turn. Past so many, a second run that we stay out of gives the time.
const FREE_TURNS: u64 = 500;
/// A solution may die on the interactor's last words before the interactor has exited.
const GRACE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Solution,
    Interactor,
}

impl Judge<'_> {
    pub(super) fn judge_dialogue(&self, case: &Case) -> Result<Judgement> {
        let (limits, log) = (self.limits, self.scratch.path("log"));
        let talk = |transcript: Option<&mut Transcript>| {
            self.converse(case, limits, Errors::Keep, transcript)
        };
        let weigh = |(solution, interactor): (Run, Option<Run>), said: &str| {
            let mut judgement = Judgement::from(solution);
            if let Some(interactor) = interactor {
                judgement = judgement.judged_by("interactor", &interactor, said)?;
            }
            if judgement.verdict == Verdict::TimeLimit && judgement.usage.cpu < limits.time / 20 {
                judgement.reason +=
                    ", and mostly idle: does it flush each question, and read its answer?";
            }
            self.check(judgement, case, &log)
        };
        // A tester logs the solution's output by itself, so one run over plain pipes will do.
        if self.problem.tools.is_some() {
            let runs = talk(None)?;
            return std::fs::rename(&log, self.output()).map(|()| weigh(runs, ""))?;
        }
        let mut transcript = Transcript::to(BufWriter::new(replace(&self.output())?));
        let runs = talk(Some(&mut transcript))?;
        transcript.sink.flush()?;
        let dialogue = String::from_utf8_lossy(&files::read(&self.output())?).into_owned();
        let mut said = dialogue.lines().filter_map(|line| line.strip_prefix("< "));
        let said = said.rfind(|line| score(line).is_some()).unwrap_or("");
        let heard = weigh(runs, said)?;
        let time_decides = matches!(heard.verdict, Verdict::Accepted | Verdict::TimeLimit);
        if transcript.turns <= FREE_TURNS || !time_decides {
            return Ok(heard);
        }
        let mut timed = weigh(talk(None)?, said)?;
        if timed.verdict != heard.verdict && timed.verdict != Verdict::Accepted {
            timed.reason += "\nthe dialogue is that of a run before this one";
        }
        Ok(timed)
    }

    /// Gives the solution's run, and the interactor's unless the solution failed first. With a
    /// `transcript` we pass each line on. With none, plain pipes join the two.
    pub fn converse(
        &self,
        Case { input, expected, .. }: &Case,
        limits: Limits,
        errors: Errors,
        transcript: Option<&mut Transcript>,
    ) -> Result<(Run, Option<Run>)> {
        // As testlib calls it: `INPUT LOG [ANSWER]`.
        let log = self.scratch.write("log", "")?;
        let mut command = Vec::from_iter(self.interactor.iter().chain([input, &log]));
        command.extend(expected);
        // The pipe into which one side speaks, and that from which the other hears it.
        let pipes = || -> io::Result<_> {
            let spoken = pipe()?;
            let same = || Ok((spoken.0.try_clone()?, spoken.1.try_clone()?));
            Ok((if transcript.is_some() { pipe() } else { same() }?, spoken))
        };
        let ((interactors_input, to_interactor), (from_solution, solutions_output)) = pipes()?;
        let ((solutions_input, to_solution), (from_interactor, interactors_output)) = pipes()?;
        let patience = Limits { time: limits.time + Limits::HELPER.time, ..Limits::HELPER };
        let streams = (interactors_input.into(), interactors_output.into());
        let interactor = start(&command, streams, errors, patience, self.scratch)?;
        let streams = (solutions_input.into(), solutions_output.into());
        let solution = start(&[&self.solution.program], streams, errors, limits, self.scratch)?;

        // With plain pipes, these keep a side from dying where it writes after the other has gone.
        let outputs = [&from_solution, &from_interactor];
        let kept_open = transcript.is_none().then(|| outputs.map(PipeReader::try_clone));
        let transcript = transcript.map(Mutex::new);
        let relay = |side, mut from: PipeReader, mut to: PipeWriter| {
            let Some(transcript) = &transcript else { return 0 };
            let (mut buffer, mut total) = (vec![0; 1 << 16], 0);
            while let (Ok(count @ 1..), true) = (from.read(&mut buffer), total <= limits.output) {
                let _ = transcript.lock().map(|mut lines| lines.add(side, &buffer[..count]));
                let _ = to.write_all(&buffer[..count]);
                total += count as u64;
            }
            total
        };
        let still_open = to_interactor.try_clone()?;
        let (mut solution, mut interactor, written) = std::thread::scope(|threads| -> Result<_> {
            threads.spawn(|| relay(Side::Interactor, from_interactor, to_solution));
            let written = threads.spawn(|| relay(Side::Solution, from_solution, to_interactor));
            let solution = solution.finish()?;
            if let Some([_, Ok(unread)]) = &kept_open {
                threads.spawn(move || io::copy(&mut &*unread, &mut io::sink()));
            }
            let interactor = if solution.exit_code() == Some(0) {
                drop(still_open);
                Some(interactor.finish()?)
            } else {
                // Its input is still open, so an interactor that ends now does so for what it has read.
                interactor.finish_within(GRACE)?
            };
            Ok((solution, interactor, written.join().unwrap_or(0)))
        })?;
        let was_unheard = transcript.is_some() && written == 0 && solution.exit_code() != Some(0);
        if let Some(run) = interactor.take_if(|it| was_unheard && it.exit_code() != Some(0)) {
            Err(run.blame("interactor") + "\nthe solution had printed nothing yet")?;
        }
        // The pipes can hold a flood, which keeps a slow interactor busy long after the solution.
        let swamped =
            interactor.take_if(|it| matches!(it.end, End::TooSlow) && written > FLOOD_BYTES);
        if swamped.is_some() || written > limits.output {
            solution.end = End::TooMuchOutput;
        }
        Ok((solution, interactor))
    }
}

/// Writes the solution's lines after `> `, and the interactor's after `< `.
pub struct Transcript {
    sink: Box<dyn Write + Send>,
    speaker: Option<Side>,
    is_mid_line: bool,
    turns: u64,
}

impl Transcript {
    pub fn to(sink: impl Write + Send + 'static) -> Self {
        Self { sink: Box::new(sink), speaker: None, is_mid_line: false, turns: 0 }
    }

    fn add(&mut self, side: Side, bytes: &[u8]) -> io::Result<()> {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            let is_new_turn = self.speaker.replace(side) != Some(side);
            if is_new_turn || !self.is_mid_line {
                self.sink.write_all(if self.is_mid_line { b"\n" } else { b"" })?;
                self.sink.write_all(if side == Side::Solution { b"> " } else { b"< " })?;
            }
            self.sink.write_all(line)?;
            self.is_mid_line = !line.ends_with(b"\n");
            self.turns += u64::from(is_new_turn);
        }
        Ok(())
    }
}
