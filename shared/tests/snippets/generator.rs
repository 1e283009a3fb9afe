//! `generate` reads its program's arguments, so the test compiles a program of its own.

use shared::random::Random;
use std::{fs, path::Path, process::Command};

const MAIN: &str = r#"fn main() {
    generator::generate(|r, o| o.line(r.below(1000)), &[("a", |_, o| o.line('a')), ("b", |r, o| o.line(('b', r.below(1000))))])
}"#;

#[test]
fn takes_a_seed_a_shape_and_recorded_choices() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("generator");
    let module = |(folder, name)| {
        let file = format!("{}/src/{folder}/{name}.rs", env!("CARGO_MANIFEST_DIR"));
        format!("#[path = {file:?}] mod {name};")
    };
    let modules = [("stress", "generator"), ("stress", "random"), ("judge", "output")].map(module);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("main.rs"), modules.concat() + MAIN).unwrap();
    fs::write(folder.join("script"), "5000").unwrap();
    let run = |program: &Path, arguments: &str| {
        let run = Command::new(program).args(arguments.split(' ')).current_dir(&folder).output();
        let run = run.unwrap();
        assert!(run.status.success(), "{run:?}");
        String::from_utf8(run.stdout).unwrap()
    };
    run("rustc".as_ref(), "--edition=2021 -Awarnings main.rs");

    let (generator, choice) = (folder.join("main"), Random::new(7).below(1000));
    assert_eq!(run(&generator, "7"), format!("{choice}\n"));
    assert_eq!(run(&generator, "7 b"), format!("b {choice}\n"));
    assert_eq!(run(&generator, "--shapes"), "a\nb\n");
    assert_eq!(run(&generator, "7 --replay script --record record"), "999\n");
    assert_eq!(fs::read_to_string(folder.join("record")).unwrap(), "999");
}
