//! Joins a solution and an interactor, each one's output to the other's input, and listens in.

use crate::basics::Result;
use crate::process::{scratch::Scratch, start, End, Errors, Limits, Run};
use std::ffi::OsStr;
use std::io::{pipe, PipeReader, PipeWriter, Read, Write};
use std::sync::{mpsc::channel, Mutex};
use std::time::Duration;

/// A solution may die on the interactor's last words before the interactor has exited.
const GRACE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Solution,
    Interactor,
}

pub struct Dialogue {
    pub solution: Run,
    pub interactor: Run,
    /// Then the interactor only saw its input end, and has nothing to judge.
    pub solution_failed_first: bool,
}

/// The `transcript` gets the solution's lines after `> `, and the interactor's after `< `.
pub fn hold(
    solution: &OsStr,
    interactor: &[&OsStr],
    limits: Limits,
    errors: Errors,
    transcript: impl Write + Send,
    scratch: &Scratch,
) -> Result<Dialogue> {
    let launch = |command: &[&OsStr], limits| -> Result<_> {
        let ((its_input, to_it), (from_it, its_output)) = (pipe()?, pipe()?);
        let streams = (its_input.into(), its_output.into());
        Ok((start(command, streams, errors, limits, scratch)?, to_it, from_it))
    };
    let patience = Limits { time: limits.time + Limits::HELPER.time, ..Limits::HELPER };
    let (interactor, to_interactor, from_interactor) = launch(interactor, patience)?;
    let (solution, to_solution, from_solution) = launch(&[solution], limits)?;

    let transcript = Mutex::new(Transcript { sink: transcript, open_line: None });
    let relay = |side, mut from: PipeReader, to: &mut PipeWriter| {
        let (mut buffer, mut total) = (vec![0; 1 << 16], 0);
        while let (Ok(count @ 1..), true) = (from.read(&mut buffer), total <= limits.output) {
            let _ = transcript.lock().map(|mut lines| lines.add(side, &buffer[..count]));
            let _ = to.write_all(&buffer[..count]);
            total += count as u64;
        }
        total
    };
    std::thread::scope(|threads| {
        let (mut to_solution, mut to_interactor) = (to_solution, to_interactor);
        let (ended, interactors_end) = channel();
        threads.spawn(move || {
            relay(Side::Interactor, from_interactor, &mut to_solution);
            ended.send(())
        });
        let written = relay(Side::Solution, from_solution, &mut to_interactor);
        let mut solution = solution.finish()?;
        if written > limits.output {
            solution.end = End::TooMuchOutput;
        }
        // Its input is still open, so an interactor that ends now does so for what it has read.
        let solution_failed_first =
            solution.exit_code() != Some(0) && interactors_end.recv_timeout(GRACE).is_err();
        drop(to_interactor);
        Ok(Dialogue { solution, interactor: interactor.finish()?, solution_failed_first })
    })
}

struct Transcript<W> {
    sink: W,
    open_line: Option<Side>,
}

impl<W: Write> Transcript<W> {
    fn add(&mut self, side: Side, bytes: &[u8]) -> std::io::Result<()> {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.open_line != Some(side) {
                self.sink.write_all(if self.open_line.is_some() { b"\n" } else { b"" })?;
                self.sink.write_all(if side == Side::Solution { b"> " } else { b"< " })?;
            }
            self.sink.write_all(line)?;
            self.open_line = (!line.ends_with(b"\n")).then_some(side);
        }
        Ok(())
    }
}
