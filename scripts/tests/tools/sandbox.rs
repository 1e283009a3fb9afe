//! Throwaway workspaces with the real snippets, and one with our problems.

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::LazyLock;
use std::time::Duration;

/// Ends a test that hangs. No test relies on being fast.
pub const PATIENCE: Duration = Duration::from_secs(600);

/// Listed, as a user's own problem may well be unsolved, or have no brute force.
pub fn our_problems() -> impl Iterator<Item = &'static str> {
    include_str!("../our-problems.txt").lines()
}

/// Ends a sandbox's manifest. Most programs there run for less time than they take to optimise.
pub const UNOPTIMISED: &str = "[profile.release]\nopt-level = 0\n";

/// Does the same for solutions, which cargo does not build.
pub const OPT_LEVEL: &str = "CARGO_PROFILE_RELEASE_OPT_LEVEL";

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Our problems, for the tests that change no file. Built once, and left for the next run to clear.
static OUR_WORKSPACE: LazyLock<Sandbox> = LazyLock::new(|| {
    let sandbox = Sandbox::named("our problems");
    sandbox.copy_our_problems();
    sandbox
});

/// What `scripts/NAME.sh` starts among our problems.
pub fn script(name: &str) -> Command {
    OUR_WORKSPACE.tool(name)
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

/// A target folder that holds `shared`, so that no sandbox builds it unless it changes it.
static BUILT_SNIPPETS: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("built snippets");
    let build = |folder: &Path, flags: &[&str]| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--package=shared", "--config=profile.release.opt-level=0"]);
        cargo.args(flags).arg("--target-dir").arg(folder);
        cargo.current_dir(project()).assert().success();
    };
    // The first is for a user's own `cargo run`, and the others are where the scripts build.
    build(&target, &["--release"]);
    for profile in ["release", "checked"] {
        build(&target.join("cargo"), &["--profile", profile, "--target", &host()]);
    }
    target
});

/// The platform that rustc builds for by default.
pub fn host() -> String {
    let answer = Command::new("rustc").arg("--print=host-tuple").assert().success();
    stdout(&answer).trim().to_owned()
}

// It keeps each file's time, by which cargo tells what needs building.
fn copy(source: &Path, destination: &Path) {
    for file in tree(source).iter().filter(|path| !path.is_dir()) {
        let below = file.strip_prefix(source).unwrap();
        let copy = PathBuf::from_iter(destination.iter().chain(below));
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        // rustc replaces a library and never writes into it, so sandboxes can share one.
        let is_library = file.extension().is_some_and(|end| end == "rlib" || end == "rmeta");
        if is_library && fs::hard_link(file, &copy).is_ok() {
            continue;
        }
        fs::copy(file, &copy).unwrap();
        let time = file.metadata().unwrap().modified().unwrap();
        fs::File::open(copy).unwrap().set_modified(time).unwrap();
    }
}

pub struct Sandbox {
    pub root: PathBuf,
}

impl Sandbox {
    /// Holds `shared` and no problem, under a path with spaces.
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        Self::named(&format!("my contests {} {number}", std::process::id()))
    }

    fn named(name: &str) -> Self {
        let sandbox = Self { root: Path::new(env!("CARGO_TARGET_TMPDIR")).join(name) };
        let _ = fs::remove_dir_all(&sandbox.root);
        let manifest = fs::read_to_string(project().join("Cargo.toml")).unwrap();
        sandbox.write("Cargo.toml", manifest.replace("\"scripts\", ", "") + UNOPTIMISED);
        sandbox.copy("shared/Cargo.toml");
        sandbox.copy("shared/src");
        sandbox.copy("scripts/compare");
        // Cargo refuses a `problems/*` that matches nothing, but skips a file.
        sandbox.write("problems/.keep", "");
        copy(&BUILT_SNIPPETS, &sandbox.target());
        sandbox
    }

    /// Copies a file or a folder from the real workspace.
    pub fn copy(&self, path: impl AsRef<Path>) {
        copy(&project().join(&path), &self.root.join(&path));
    }

    /// With time enough for a slow build on a busy machine. CI holds them to the real limits.
    pub fn copy_our_problems(&self) {
        for problem in our_problems() {
            self.copy(format!("problems/{problem}"));
            self.copy(format!("testdata/{problem}"));
            self.edit(format!("problems/{problem}/Cargo.toml"), "seconds = ", "seconds = 10");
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
        let mut command = Command::from_std(self.launcher());
        command.arg(name).timeout(PATIENCE);
        command
    }

    /// The same before a command is named, for tests that handle the process themselves.
    pub fn launcher(&self) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_contest-tools"));
        command.arg(&self.root).env("CARGO_TARGET_DIR", self.target());
        // The toolchain's own programs start sooner than rustup's stand-ins for them.
        let toolchain = Path::new(env!("CARGO")).parent().unwrap().display();
        let path = format!("{toolchain}:{}", std::env::var("PATH").unwrap());
        command.env(OPT_LEVEL, "0").env("PATH", path);
        // No verdict may depend on which of the judges' compilers this machine has.
        command.env("RUSTUP_HOME", self.root.join("rustup")).env("RUSTUP_AUTO_INSTALL", "0");
        command
    }

    pub fn target(&self) -> PathBuf {
        self.root.join("build output")
    }

    /// Replaces text that must be there.
    #[track_caller]
    pub fn edit(&self, path: impl AsRef<Path>, old: &str, new: &str) {
        let text = self.read(&path);
        assert!(text.contains(old), "{old:?} is not in {}", path.as_ref().display());
        self.write(path, text.replace(old, new));
    }

    /// Every file's content and every folder, by its path from the root. Builds are left out.
    pub fn snapshot(&self) -> std::collections::BTreeMap<String, Vec<u8>> {
        let tops = fs::read_dir(&self.root).unwrap().map(|entry| entry.unwrap().path());
        let sources = tops.filter(|top| *top != self.target());
        let entry = |path: PathBuf| {
            let name = path.strip_prefix(&self.root).unwrap().display().to_string();
            (name, fs::read(path).unwrap_or_default())
        };
        sources.flat_map(|top| tree(&top)).map(entry).collect()
    }

    /// The paths that `action` adds, changes or removes.
    pub fn changes(&self, action: impl FnOnce()) -> Vec<String> {
        let before = self.snapshot();
        action();
        let after = self.snapshot();
        let paths: std::collections::BTreeSet<_> = before.keys().chain(after.keys()).collect();
        paths.into_iter().filter(|&path| before.get(path) != after.get(path)).cloned().collect()
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.root);
    }
}

#[track_caller]
pub fn wait_until(holds: impl Fn() -> bool) {
    // Well short of the time after which the tests' own processes end by themselves.
    let mut tries = (0..4000).inspect(|_| std::thread::sleep(Duration::from_millis(25)));
    assert!(tries.any(|_| holds()), "it never happened");
}

pub fn signal(name: &str, process: &str) -> bool {
    let kill = format!("kill -{name} -- {process}");
    std::process::Command::new("bash").args(["-c", &kill]).output().unwrap().status.success()
}

/// Its path from a workspace's root.
pub fn snippet_file(name: &str) -> String {
    let files = tree(&project().join("shared/src"));
    let file = files.iter().find(|file| file.ends_with(format!("{name}.rs"))).unwrap();
    file.strip_prefix(project()).unwrap().display().to_string()
}

/// `path` and all below it.
pub fn tree(path: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(path).into_iter().flatten();
    let below = entries.flat_map(|entry| tree(&entry.unwrap().path()));
    std::iter::once(path.to_owned()).chain(below).collect()
}

/// Builds a program of one of our problems. `kind` is `bin` or `example`.
pub fn built(problem: &str, kind: &str, name: &str) -> PathBuf {
    let (target, mut cargo) = (OUR_WORKSPACE.target(), Command::new(env!("CARGO")));
    cargo.args(["build", "--release", "--package", problem, &format!("--{kind}"), name]);
    cargo.arg("--target-dir").arg(&target).current_dir(&OUR_WORKSPACE.root).assert().success();
    target.join(if kind == "bin" { "release" } else { "release/examples" }).join(name)
}
