//! What every other folder stands on. Nothing here knows of problems.

pub mod cargo;
pub mod files;
pub mod json;

pub type Error = Box<dyn std::error::Error + Send + Sync>;
pub type Result<T> = std::result::Result<T, Error>;

/// At a terminal, replaces the line that tells how far the work is. An empty text clears it.
pub fn progress(text: &str) {
    if std::io::IsTerminal::is_terminal(&std::io::stderr()) {
        eprint!("\r\x1b[K{text}");
    }
}
