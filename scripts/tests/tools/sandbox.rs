//! A throwaway workspace with the real snippets, and the real workspace's scripts and binaries.

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// Ends a test that hangs. No test relies on being fast.
pub const PATIENCE: Duration = Duration::from_secs(600);

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// `scripts/NAME.sh` of the real workspace.
pub fn script(name: &str) -> Command {
    let mut command = Command::new(project().join(format!("scripts/{name}.sh")));
    command.timeout(PATIENCE);
    command
}

pub fn stdout(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stdout).into_owned()
}

pub fn stderr(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

pub struct Sandbox {
    pub root: PathBuf,
}

impl Sandbox {
    /// Holds `shared` and no problem, under a path with spaces.
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("my contests {} {number}", std::process::id());
        let sandbox = Self { root: Path::new(env!("CARGO_TARGET_TMPDIR")).join(name) };
        let manifest = fs::read_to_string(project().join("Cargo.toml")).unwrap();
        sandbox.write("Cargo.toml", manifest.replace("\"scripts\", ", ""));
        sandbox.copy("shared/Cargo.toml");
        sandbox.copy("shared/src");
        // Cargo refuses a `problems/*` that matches nothing, but skips a file.
        sandbox.write("problems/.keep", "");
        sandbox
    }

    /// Copies a file or a folder from the real workspace.
    pub fn copy(&self, path: impl AsRef<Path>) {
        let (path, source) = (path.as_ref(), project().join(&path));
        match fs::read_dir(&source) {
            Ok(entries) => {
                entries.for_each(|entry| self.copy(path.join(entry.unwrap().file_name())))
            }
            Err(_) => {
                fs::create_dir_all(self.root.join(path).parent().unwrap()).unwrap();
                fs::copy(source, self.root.join(path)).unwrap();
            }
        }
    }

    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, path: impl AsRef<Path>) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// Adds a problem. `rules` are the lines of its `[package.metadata.judge]`.
    pub fn problem(&self, name: &str, rules: &str, source: &str) {
        let manifest = include_str!("../../templates/manifest.toml").replace("NAME", name);
        self.write(format!("problems/{name}/Cargo.toml"), manifest.replace("# RULES", rules));
        self.write(format!("problems/{name}/src/main.rs"), source);
    }

    pub fn case(&self, problem: &str, name: &str, input: &str, output: &str) {
        self.write(format!("testdata/{problem}/{name}.in"), input);
        self.write(format!("testdata/{problem}/{name}.out"), output);
    }

    /// What `scripts/NAME.sh` starts, without building the tool crate again for each sandbox.
    pub fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_contest-tools"));
        command.arg(&self.root).arg(name).timeout(PATIENCE);
        command.env("CARGO_TARGET_DIR", self.root.join("build output"));
        command
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.root);
    }
}
