//! Joins a solution and an interactor, each one's output to the other's input.

use crate::basics::Result;
use crate::process::{scratch::Scratch, start, End, Errors, Limits, Run};
use std::ffi::OsStr;
use std::io::{self, pipe, PipeReader, PipeWriter, Read, Write};
use std::sync::Mutex;
use std::time::Duration;

/// So much more output than is called for tells a flood from a slow solution.
pub const FLOOD_BYTES: u64 = 16 << 10;
/// A solution may die on the interactor's last words before the interactor has exited.
const GRACE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Solution,
    Interactor,
}

pub struct Dialogue {
    pub solution: Run,
    /// `None` if the solution failed first, which leaves it nothing to judge.
    pub interactor: Option<Run>,
    /// How often the transcript's speaker changed.
    pub turns: u64,
}

/// With a `transcript` we pass each line on, and write it there: the solution's after `> `, and the
/// interactor's after `< `. With none, plain pipes join the two.
pub fn hold(
    solution: &OsStr,
    interactor: &[&OsStr],
    limits: Limits,
    errors: Errors,
    transcript: Option<&mut (dyn Write + Send)>,
    scratch: &Scratch,
) -> Result<Dialogue> {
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
    let interactor = start(interactor, streams, errors, patience, scratch)?;
    let streams = (solutions_input.into(), solutions_output.into());
    let solution = start(&[solution], streams, errors, limits, scratch)?;

    // With plain pipes, these keep a side from dying where it writes after the other has gone.
    let outputs = [&from_solution, &from_interactor];
    let _kept_open = transcript.is_none().then(|| outputs.map(PipeReader::try_clone));
    let transcript = transcript.map(|sink| Mutex::new(Transcript::to(sink)));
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
        let interactor = if solution.exit_code() == Some(0) {
            drop(still_open);
            Some(interactor.finish()?)
        } else {
            // Its input is still open, so an interactor that ends now does so for what it has read.
            interactor.finish_within(GRACE)?
        };
        Ok((solution, interactor, written.join().unwrap_or(0)))
    })?;
    // The pipes can hold a flood, which keeps a slow interactor busy long after the solution.
    let swamped = interactor.take_if(|it| matches!(it.end, End::TooSlow) && written > FLOOD_BYTES);
    if swamped.is_some() || written > limits.output {
        solution.end = End::TooMuchOutput;
    }
    let turns = transcript.and_then(|it| it.into_inner().ok()).map_or(0, |it| it.turns);
    Ok(Dialogue { solution, interactor, turns })
}

struct Transcript<W> {
    sink: W,
    speaker: Option<Side>,
    is_mid_line: bool,
    turns: u64,
}

impl<W: Write> Transcript<W> {
    fn to(sink: W) -> Self {
        Self { sink, speaker: None, is_mid_line: false, turns: 0 }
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
