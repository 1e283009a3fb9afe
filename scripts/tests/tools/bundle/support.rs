//! A user's own snippets, plain `rustc` and a clipboard, for the tests of bundles and pastes.

use crate::sandbox::{stdout, Sandbox, PATIENCE};
use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

impl Sandbox {
    /// Adds `shared/src/FILE` and its `pub mod` line.
    pub fn own_snippet(&self, file: &str, source: &str) {
        let name = file.trim_end_matches(".rs").trim_end_matches("/mod");
        self.write(format!("shared/src/{}", file.trim_start_matches("r#")), source);
        self.write(
            "shared/src/lib.rs",
            self.read("shared/src/lib.rs") + &format!("pub mod {name};\n"),
        );
    }

    pub fn bundle(&self, problem: &str, flags: &[&str]) -> Assert {
        self.tool("bundle").arg(problem).args(flags).assert()
    }

    #[track_caller]
    pub fn rustc(&self, file: &str, flags: &[&str]) {
        let mut rustc = Command::new("rustc");
        rustc.current_dir(&self.root).arg(file).args(flags).timeout(PATIENCE);
        rustc.assert().append_context("file", self.read(file)).success();
    }

    /// What the file prints once it is compiled.
    #[track_caller]
    pub fn output_of(&self, file: &str, flags: &[&str]) -> String {
        self.rustc(file, &[&["--edition=2021", "-o", "program"], flags].concat());
        stdout(&Command::new(self.root.join("program")).timeout(PATIENCE).assert().success())
    }

    /// Asserts that each solution prints its line both beside `shared` and as a bundle.
    /// Returns the bundles.
    pub fn assert_bundles_print(&self, rows: &[(&str, &str, &str)]) -> Vec<String> {
        self.rustc(
            "shared/src/lib.rs",
            &["--edition=2021", "--crate-type=lib", "--crate-name=shared"],
        );
        for (name, source, _) in rows {
            self.problem(name, "", source);
        }
        let bundles = rows.iter().map(|(name, _, line)| {
            let (main, expected) = (format!("problems/{name}/src/main.rs"), format!("{line}\n"));
            let before = self.output_of(&main, &["--extern=shared=libshared.rlib"]);
            assert_eq!(before, expected, "{name} before it is bundled");
            let bundle = stdout(&self.bundle(name, &["--unchecked"]).success());
            self.write("bundle.rs", &bundle);
            assert_eq!(self.output_of("bundle.rs", &[]), expected, "{name}:\n{bundle}");
            bundle
        });
        bundles.collect()
    }

    /// Adds a command for `tool_with_fakes`. It runs in the sandbox's root.
    pub fn fake_command(&self, name: &str, script: &str) {
        let path = format!("fakes/{name}");
        self.write(&path, format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n"));
        fs::set_permissions(self.root.join(path), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// A tool that finds only Rust and the fake commands, and so never the real clipboard.
    pub fn tool_with_fakes(&self, name: &str) -> Command {
        let toolchain = Path::new(env!("CARGO")).parent().unwrap();
        let path = std::env::join_paths([&self.root.join("fakes"), toolchain]).unwrap();
        let mut tool = self.tool(name);
        tool.current_dir(&self.root).env("PATH", path);
        tool
    }
}

/// The snippets in a bundle or a paste, in their order.
pub fn modules(code: &str) -> Vec<&str> {
    code.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(" {")).collect()
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} is in:\n{text}");
}
