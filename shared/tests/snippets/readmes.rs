//! Each Rust block of the READMEs compiles as it stands, and runs if it asserts something.

use std::{fs, path::Path, process::Command};

const READMES: [&str; 3] = ["README.md", "shared/README.md", "scripts/README.md"];

#[track_caller]
fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn every_rust_block_compiles_and_holds() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let texts = READMES.map(|readme| fs::read_to_string(root.join(readme)).unwrap());
    let blocks = texts.iter().flat_map(|text| text.split("```rust").skip(1));
    let (mut program, mut calls) = (String::new(), String::new());
    for (at, block) in blocks.map(|rest| rest.split("```").next().unwrap()).enumerate() {
        program += &format!("fn block_{at}() {{{block}}}\n");
        if block.contains("assert") {
            calls += &format!("block_{at}();");
        }
    }
    assert!(!calls.is_empty());

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("readmes");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("blocks.rs"), format!("{program}fn main() {{{calls}}}")).unwrap();
    let rustc = |flags: &[&str], source: &Path| {
        run(Command::new("rustc")
            .current_dir(&folder)
            .arg("--edition=2021")
            .args(flags)
            .arg(source))
    };
    rustc(&["--crate-type=lib", "--crate-name=shared"], &root.join("shared/src/lib.rs"));
    rustc(&["--extern=shared=libshared.rlib", "-Aunused"], Path::new("blocks.rs"));
    run(&mut Command::new(folder.join("blocks")));
}
