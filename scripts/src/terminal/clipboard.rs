//! Prints text, and puts it on the clipboard through the system's command.

use crate::basics::Result;
use std::io::{self, Write};
use std::process::{Command, Stdio};

const COMMANDS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

pub fn print(text: &str, copy: bool) -> Result<()> {
    if copy {
        match COMMANDS.iter().find(|command| feed(command, text).unwrap_or(false)) {
            Some(command) => eprintln!("copied with {}", command[0]),
            None => {
                let names = COMMANDS.map(|command| command[0]).join(", ");
                eprintln!("not copied: no clipboard command works here (tried {names})");
            }
        }
    }
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn feed(command: &[&str], text: &str) -> io::Result<bool> {
    // Some stay behind to serve the text, and would hold our output open.
    let mut child = Command::new(command[0]);
    child.args(&command[1..]).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = child.stdin(Stdio::piped()).spawn()?;
    // Windows would read any other encoding in its local code page.
    let bytes = match command[0] {
        "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    };
    let written = child.stdin.take().is_some_and(|mut pipe| pipe.write_all(&bytes).is_ok());
    Ok(child.wait()?.success() && written)
}
