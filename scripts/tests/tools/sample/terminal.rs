//! At a terminal, which util-linux's `script` provides.

use crate::sandbox::{assert_has, wait_until, Sandbox};
use std::io::Write;
use std::process::{Command, Stdio};

fn sandbox_with_scripts() -> Sandbox {
    let sandbox = super::sandbox();
    for name in ["sample", "run", "check"] {
        sandbox.copy(format!("scripts/{name}.sh"));
    }
    sandbox.write("scripts/launch.bash", r#"launch() { exec "$TOOL" "$PWD" "$@"; }"#);
    sandbox
}

/// Types each part once the prompt before it shows, and returns what the terminal showed.
fn typed(sandbox: &Sandbox, script: &str, parts: &[&str]) -> String {
    let line = format!(
        "trap : INT; stty -g >before; scripts/{script}.sh p; echo \"status $?\"; stty -g >after"
    );
    let screen = std::fs::File::create(sandbox.root.join("screen")).unwrap();
    let mut terminal = Command::new("timeout");
    terminal.args(["600", "script", "-qfc", &line, "/dev/null"]).current_dir(&sandbox.root);
    terminal.env("CARGO_TARGET_DIR", sandbox.target()).env("SHELL", "bash");
    terminal.env("TOOL", env!("CARGO_BIN_EXE_contest-tools"));
    let mut terminal = terminal.stdin(Stdio::piped()).stdout(screen).spawn().unwrap();
    let (mut keys, shown) =
        (terminal.stdin.take().unwrap(), || std::fs::read(sandbox.root.join("screen")).unwrap());
    for (prompts, part) in (1..).zip(parts) {
        wait_until(|| String::from_utf8_lossy(&shown()).matches("Ctrl-D").count() == prompts);
        keys.write_all(part.as_bytes()).unwrap();
    }
    assert!(terminal.wait().unwrap().success());
    assert_eq!(sandbox.read("before"), sandbox.read("after"));
    String::from_utf8_lossy(&shown()).into_owned()
}

#[test]
fn a_long_line_arrives_whole_and_the_terminal_is_left_as_it_was() {
    let sandbox = sandbox_with_scripts();
    sandbox.write(
        "problems/p/src/main.rs",
        "fn main() { println!(\"got {}\", shared::plain_input::read::<u8>() + 1) }",
    );

    let long = "123 ".repeat(5000) + "end";
    let parts = [&format!("{long}\r\x04"), "wrong\x157é\x7f8\x04"];
    assert_has(&typed(&sandbox, "sample", &parts), "status 0");
    let saved = ["in", "out"].map(|end| sandbox.read(format!("testdata/p/sample-1.{end}")));
    assert_eq!(saved, [long + "\n", "78\n".to_owned()]);

    assert_has(&typed(&sandbox, "sample", &["1\rOutput\r2\r\x03"]), "status 130");
    let cut = format!("{}\rOutput\r2\r\x04", "1".repeat(4095));
    assert_has(&typed(&sandbox, "sample", &[&cut]), "< FILE");
    assert!(!sandbox.root.join("testdata/p/sample-2.in").exists());

    assert_has(&typed(&sandbox, "run", &["41\r"]), "got 42");
    assert_has(&typed(&sandbox, "run", &[&("4".repeat(5000) + "\r")]), "< FILE");
}

#[test]
fn a_build_shows_its_progress() {
    assert_has(&typed(&sandbox_with_scripts(), "check", &[]), "building p");
}
