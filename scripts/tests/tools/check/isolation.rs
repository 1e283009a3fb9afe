//! A problem's verdict depends on no other problem, and not on how the user has set up Rust.

use super::{assert_verdict, UNHURRIED};
use crate::bundle::support::assert_lacks;
use crate::sandbox::{assert_has, host, stderr, stdout, Sandbox};
use std::path::Path;

const PRINTS_ONE: &str = "fn main() { println!(\"1\"); }";
const ACCEPTS: &str = "fn main() { shared::checker::check(|_, _, _| Ok::<(), String>(())) }";

fn add_problem(sandbox: &Sandbox, name: &str, rules: &str, source: &str) {
    sandbox.problem(name, &format!("{UNHURRIED}\n{rules}"), source);
    sandbox.case(name, "one", "", "1\n");
}

fn append(sandbox: &Sandbox, file: &str, text: &str) {
    sandbox.write(file, sandbox.read(file) + text);
}

/// Adds the package `name`, with these last lines of its manifest, in `folder`.
fn add_crate(sandbox: &Sandbox, folder: &str, name: &str, rest: &str, source: &str) {
    let package = format!("[package]\nname = '{name}'\nversion = '0.5.0'\nedition = '2021'");
    sandbox.write(format!("{folder}/Cargo.toml"), format!("{package}\n{rest}\n"));
    sandbox.write(format!("{folder}/src/lib.rs"), source);
}

#[test]
fn each_broken_neighbour_gets_a_fail_and_stops_no_script() {
    let sandbox = Sandbox::new();
    for name in ["fine", "no-main", "lost-crate"] {
        add_problem(&sandbox, name, "", PRINTS_ONE);
    }
    sandbox.write("problems/fine/examples/fine-checker.rs", ACCEPTS);
    std::fs::remove_file(sandbox.root.join("problems/no-main/src/main.rs")).unwrap();
    append(&sandbox, "problems/lost-crate/Cargo.toml", "gone = { path = '../../gone' }\n");
    sandbox.write("problems/torn/Cargo.toml", "[package");
    sandbox.write("problems/torn/src/main.rs", PRINTS_ONE);
    sandbox.write("problems/stray/notes.txt", "");
    sandbox.write("problems/.hidden/notes.txt", "");
    for file in ["Cargo.toml", "src/main.rs"] {
        sandbox
            .write(format!("problems/copy/{file}"), sandbox.read(format!("problems/fine/{file}")));
    }

    for words in ["check fine", "bundle fine", "run fine one", "new fine --stress", "new other"] {
        let words: Vec<_> = words.split(' ').collect();
        sandbox.tool(words[0]).args(&words[1..]).assert().success();
    }
    let report = stdout(&sandbox.tool("check").assert().code(1));
    assert_verdict(&report, "fine/one", "AC", "");
    for (name, cause) in [
        ("no-main", "problems/no-main has no src/main.rs"),
        ("lost-crate", "/gone/Cargo.toml"),
        ("torn", " problems/torn/Cargo.toml:1:"),
        ("stray", "problems/stray has no Cargo.toml"),
        (".hidden", "problems/.hidden has no Cargo.toml"),
        ("copy", "has the package name of problems/fine"),
    ] {
        assert_verdict(&report, name, "FAIL", cause);
        assert_has(&stderr(&sandbox.tool("check").arg(name).assert().code(1)), cause);
    }
    assert_lacks(&report, "mirrors");
}

#[test]
fn a_problem_whose_folder_was_renamed_keeps_its_name_and_its_cases() {
    let sandbox = Sandbox::new();
    add_problem(&sandbox, "old", "", PRINTS_ONE);
    sandbox.write("problems/old/examples/old-checker.rs", ACCEPTS);
    let problems = sandbox.root.join("problems");
    std::fs::rename(problems.join("old"), problems.join("new [1]")).unwrap();
    for given in ["old", "new [1]", "testdata/old/one.in"] {
        let run = sandbox.tool("check").current_dir(&sandbox.root).arg(given).assert().success();
        assert_verdict(&stdout(&run), "old/one", "AC", "");
    }
    assert_has(&stderr(&sandbox.tool("new").arg("old").assert().code(1)), "exists already");
}

#[test]
fn a_helper_reaches_by_its_paths_all_that_it_would_in_the_workspace() {
    let (sandbox, outside) = (Sandbox::new(), Sandbox::new());
    let neighbour = outside.root.file_name().unwrap().to_str().unwrap();
    add_crate(&outside, "far", "far", "[workspace]", "pub const ZERO: i32 = 0;");
    let needs_far = format!("[dependencies]\nfar = {{ path = '../../../{neighbour}/far' }}");
    add_crate(&sandbox, "libraries/near", "near", &needs_far, "pub use far::ZERO;");
    append(
        &sandbox,
        "Cargo.toml",
        "[workspace.dependencies]\nnear = { path = 'libraries/near' }\n",
    );

    add_problem(&sandbox, "p", "", "fn main() {}");
    let checker = "[[example]]\nname = 'p-checker'\npath = '../../checkers/any.rs'\n";
    let rest = format!("[dev-dependencies]\nnear.workspace = true\n{checker}");
    append(&sandbox, "problems/p/Cargo.toml", &rest);
    sandbox.write("checkers/any.rs", "fn main() { std::process::exit(near::ZERO) }");
    let changes = sandbox.changes(|| {
        sandbox.tool("check").arg("p").assert().success();
    });
    assert_eq!(changes, [""; 0]);
}

#[test]
fn a_feature_of_nightly_rust_is_refused_by_a_compiler_that_would_take_it() {
    let sandbox = Sandbox::new();
    add_problem(&sandbox, "p", "", &format!("#![feature(never_type)] {PRINTS_ONE}"));
    for tool in ["check", "bundle"] {
        // With this variable, a stable compiler acts as a nightly one.
        let run = sandbox.tool(tool).arg("p").env("RUSTC_BOOTSTRAP", "1").assert().failure();
        assert_has(&stderr(&run), "E0554");
        assert_has(&(stdout(&run) + &stderr(&run)), "no judge takes `#![feature]`");
    }
}

/// Its problem `p` has a checker, and uses a crate that has a macro's crate and a build script.
fn sandbox_with_a_crate() -> Sandbox {
    let sandbox = Sandbox::new();
    let derive = "#[proc_macro] pub fn one(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
        \"1\".parse().unwrap() }";
    add_crate(&sandbox, "crates/derive", "derive", "[lib]\nproc-macro = true", derive);
    let needs_derive = "[dependencies]\nderive = { path = '../derive' }";
    let source = "pub use derive::one; pub fn text(n: u8) -> String { n.to_string() }";
    add_crate(&sandbox, "crates/proconio", "proconio", needs_derive, source);
    sandbox.write("crates/proconio/build.rs", "fn main() {}");
    let solution = "fn main() { println!(\"{}\", proconio::text(proconio::one!())) }";
    add_problem(&sandbox, "p", "url = 'https://atcoder.jp/1'", solution);
    append(&sandbox, "problems/p/Cargo.toml", "proconio = { path = '../../crates/proconio' }\n");
    sandbox.write("shared/src/lib.rs", "");
    sandbox
}

#[test]
fn cargos_configuration_changes_no_verdict() {
    let sandbox = sandbox_with_a_crate();
    sandbox.write("problems/p/examples/p-checker.rs", "fn main() { let unused = 0; }");
    append(&sandbox, "Cargo.toml", "panic = 'abort'\nlto = true\n");
    for target in [host().as_str(), "wasm32-unknown-unknown"] {
        let build =
            format!("[build]\ntarget = '{target}'\nrustflags = ['-Dwarnings', '-Cpanic=abort']");
        sandbox.write(".cargo/config.toml", build);
        sandbox.tool("check").arg("p").current_dir(&sandbox.root).assert().success();
    }
}

#[test]
fn crates_are_built_by_a_compiler_that_lacks_a_flag_of_todays_cargo() {
    let sandbox = sandbox_with_a_crate();
    let current = Path::new(env!("CARGO")).with_file_name("rustc");
    let refuses = "case $* in *--check-cfg*) exit 1;; esac";
    sandbox.fake_command("old", &format!("{refuses}; exec {current:?} \"$@\""));
    sandbox.bundle("p", &["--rustc", sandbox.root.join("fakes/old").to_str().unwrap()]).success();
}
