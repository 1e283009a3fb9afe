//! Reads what is typed or pasted at a terminal, and never takes a line that it has cut.

use crate::basics::Result;
use std::io::{stderr, stdin, BufRead, IsTerminal, PipeWriter, Write};
use std::process::Stdio;

/// While Linux's terminal edits lines, it cuts each at so many bytes. The terminal of macOS doesn't
/// hand a long line over at all.
const CUT_LENGTH: usize = 4095;

const CTRL_D: u8 = 4;
/// How a Ctrl-D arrives that was pressed before the script had started.
const EARLY_CTRL_D: u8 = 0;
const CTRL_U: u8 = 21;
const BACKSPACE: u8 = 8;
const DELETE: u8 = 127;
/// It moves back, prints a space over the character, and moves back again.
const RUB_OUT: &[u8] = b"\x08 \x08";

/// Standard input for a program that we start. Such a program may not read the keyboard itself.
pub fn for_a_program() -> Result<Stdio> {
    if !stdin().is_terminal() {
        return Ok(Stdio::inherit());
    }
    eprintln!("Type or paste the input, then press Enter and Ctrl-D:");
    let (reader, writer) = std::io::pipe()?;
    std::thread::spawn(|| pass_lines_on(writer));
    Ok(reader.into())
}

fn pass_lines_on(mut program: PipeWriter) {
    for line in stdin().lock().split(b'\n') {
        let Ok(mut line) = line else { return };
        if line.len() >= CUT_LENGTH {
            eprintln!("error: {}", cut_line_message());
            std::process::exit(1);
        }
        line.push(b'\n');
        let _ = program.write_all(&line);
    }
}

fn cut_line_message() -> String {
    format!("the terminal may have cut a line at {CUT_LENGTH} bytes: save it, and add < FILE")
}

/// The text up to Ctrl-D. `sample.sh` has told the terminal to neither edit nor echo lines.
pub fn read_paste() -> Result<String> {
    let mut keyboard = stdin().lock();
    let mut editor = Editor::default();
    let mut has_ended = false;
    while !has_ended {
        let keys = keyboard.fill_buf()?;
        has_ended = keys.is_empty();
        let mut used_count = 0;
        for &key in keys {
            used_count += 1;
            if matches!(key, CTRL_D | EARLY_CTRL_D) {
                has_ended = true;
                break;
            }
            editor.press(key);
        }
        keyboard.consume(used_count);
        stderr().write_all(&std::mem::take(&mut editor.echo))?;
    }
    if !editor.text.ends_with(b"\n") {
        eprintln!();
    }
    // A line of just that length was pasted before the script had started, and so was cut.
    if editor.text.split(|&byte| byte == b'\n').any(|line| line.len() == CUT_LENGTH) {
        return Err(cut_line_message().into());
    }
    Ok(String::from_utf8(editor.text)?)
}

/// Edits lines as the terminal would, but with no limit on their length.
#[derive(Default)]
struct Editor {
    text: Vec<u8>,
    /// What the screen is yet to show.
    echo: Vec<u8>,
}

impl Editor {
    fn press(&mut self, key: u8) {
        match key {
            BACKSPACE | DELETE => self.erase_character(),
            CTRL_U => {
                while !self.is_at_line_start() {
                    self.erase_character();
                }
            }
            _ => {
                self.text.push(key);
                self.echo.push(key);
            }
        }
    }

    fn is_at_line_start(&self) -> bool {
        self.text.last().is_none_or(|&byte| byte == b'\n')
    }

    fn erase_character(&mut self) {
        while let Some(byte) = self.text.pop_if(|byte| *byte != b'\n') {
            // In UTF-8, the later bytes of a character start with the bits 10.
            if byte & 0b1100_0000 != 0b1000_0000 {
                self.echo.extend(RUB_OUT);
                return;
            }
        }
    }
}
