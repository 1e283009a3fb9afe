//! Reads a paste from a terminal, which `sample.sh` has told to neither edit nor echo lines.

use crate::basics::Result;
use std::io::{stderr, stdin, BufRead, Write};

/// Where a terminal that edits lines cuts them.
const CUT_LENGTH: usize = if cfg!(target_os = "macos") { 1023 } else { 4095 };

const CTRL_D: u8 = 4;
const CTRL_U: u8 = 21;
const BACKSPACE: u8 = 8;
const DELETE: u8 = 127;

/// Up to Ctrl-D.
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
        let advice = "paste it again after the prompt, or save it in a file and add < FILE";
        return Err(
            format!("the terminal may have cut a line at {CUT_LENGTH} bytes: {advice}").into()
        );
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
