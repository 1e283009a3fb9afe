//! Reads what is typed or pasted at a terminal, and never takes a line that it has cut.

use crate::basics::Result;
use std::io::{stderr, stdin, BufRead, IsTerminal, Write};
use std::process::Stdio;

/// Where Linux's terminal cuts a line that it edits. That of macOS never hands a long one over.
const CUT_LENGTH: usize = 4095;

const CTRL_D: u8 = 4;
const CTRL_U: u8 = 21;
const BACKSPACE: u8 = 8;
const DELETE: u8 = 127;

/// Standard input, for a program that we start. It may not read the keyboard itself.
pub fn for_a_program() -> Result<Stdio> {
    if !stdin().is_terminal() {
        return Ok(Stdio::inherit());
    }
    eprintln!("Type or paste the input, then press Enter and Ctrl-D:");
    let (its_input, mut to_it) = std::io::pipe()?;
    std::thread::spawn(move || {
        for line in stdin().lock().split(b'\n').map_while(|line| line.ok()) {
            if line.len() >= CUT_LENGTH {
                eprintln!("error: {}", cut_line());
                std::process::exit(1);
            }
            let _ = to_it.write_all(&[&line[..], b"\n"].concat());
        }
    });
    Ok(its_input.into())
}

fn cut_line() -> String {
    format!("the terminal may have cut a line at {CUT_LENGTH} bytes: save it, and add < FILE")
}

/// Up to Ctrl-D. `sample.sh` has told the terminal to neither edit nor echo lines.
pub fn read_paste() -> Result<String> {
    let (mut keys, mut text, mut has_ended) = (stdin().lock(), Vec::new(), false);
    while !has_ended {
        let ready = keys.fill_buf()?;
        // A Ctrl-D from before the script had started arrives as 0.
        let end = ready.iter().position(|&key| key == CTRL_D || key == 0);
        let (mut echo, length) = (Vec::new(), end.unwrap_or(ready.len()));
        ready[..length].iter().for_each(|&key| press(key, &mut text, &mut echo));
        has_ended = end.is_some() || ready.is_empty();
        keys.consume(length + usize::from(end.is_some()));
        echo.extend((has_ended && !text.ends_with(b"\n")).then_some(b'\n'));
        stderr().write_all(&echo)?;
    }
    // So long a line was pasted before the script had started.
    if text.split(|&byte| byte == b'\n').any(|line| line.len() == CUT_LENGTH) {
        return Err(cut_line().into());
    }
    Ok(String::from_utf8(text)?)
}

fn press(key: u8, text: &mut Vec<u8>, echo: &mut Vec<u8>) {
    if !matches!(key, BACKSPACE | DELETE | CTRL_U) {
        text.push(key);
        return echo.push(key);
    }
    while let Some(byte) = text.pop_if(|byte| *byte != b'\n') {
        let starts_a_character = byte & 0xC0 != 0x80;
        echo.extend(if starts_a_character { &b"\x08 \x08"[..] } else { b"" });
        if starts_a_character && key != CTRL_U {
            break;
        }
    }
}
