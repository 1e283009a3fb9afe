//! Prints text, and puts it on the clipboard through the system's command.

use crate::basics::Result;
use std::io::{self, Write};
use std::process::{Command, Stdio};

/// A command that takes text for the clipboard on its standard input.
struct Copier {
    program: &'static str,
    arguments: &'static [&'static str],
    /// Windows would read any other encoding in its local code page.
    wants_utf16: bool,
}

const COPIERS: [Copier; 5] = [
    Copier { program: "pbcopy", arguments: &[], wants_utf16: false },
    Copier { program: "wl-copy", arguments: &[], wants_utf16: false },
    Copier { program: "xclip", arguments: &["-selection", "clipboard"], wants_utf16: false },
    Copier { program: "xsel", arguments: &["--clipboard", "--input"], wants_utf16: false },
    Copier { program: "clip.exe", arguments: &[], wants_utf16: true },
];

/// Prints the text, and if that is wanted also copies it.
pub fn print(text: &str, wants_copy: bool) -> Result<()> {
    if wants_copy {
        copy(text);
    }
    io::stdout().write_all(text.as_bytes())?;
    Ok(())
}

/// Uses the first command that works, and says on standard error how that went.
fn copy(text: &str) {
    for copier in &COPIERS {
        if copier.copy(text).is_ok() {
            eprintln!("copied with {}", copier.program);
            return;
        }
    }
    let programs = COPIERS.map(|copier| copier.program).join(", ");
    eprintln!("not copied: no clipboard command works here (tried {programs})");
}

impl Copier {
    fn copy(&self, text: &str) -> Result<()> {
        let bytes = if self.wants_utf16 {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            text.as_bytes().to_vec()
        };
        // Some copiers go on running to serve the text, and would hold our own output open.
        let mut child = Command::new(self.program)
            .args(self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let stdin = child.stdin.as_mut().ok_or("it has no input")?;
        // An error here is returned only after the wait, so that the child is reaped.
        let written = stdin.write_all(&bytes);
        // `wait` first closes the copier's input, which tells it that the text is whole.
        if !child.wait()?.success() {
            return Err("it failed".into());
        }
        Ok(written?)
    }
}
