//! A compile error reads as rustc gives it for the user's own files, in every script.

use super::support::assert_lacks;
use crate::sandbox::{assert_has, stderr, stdout, Sandbox};

fn said_by(tool: &str, sandbox: &Sandbox) -> String {
    let run = sandbox.tool(tool).arg("p").write_stdin("").assert().failure();
    stdout(&run) + &stderr(&run)
}

#[test]
fn it_has_the_place_the_line_and_the_hint() {
    let sandbox = Sandbox::new();
    sandbox.write("shared/src/lib.rs", "");
    sandbox.own_snippet("kit.rs", "pub struct Kit; impl Kit { pub fn length(&self) {} }");
    sandbox.own_snippet("spare.rs", "pub fn turn() {}");
    for (line, place, hint) in [
        ("let _ = [1, 2; // why", "main.rs:5:13", "unclosed delimiter"),
        ("drop(1; // why", "main.rs:5:9", "unclosed delimiter"),
        ("shared::kit::Kit.lenght(); // why", "main.rs:5:22", "a method `length`"),
        ("shared::spare::tunr(); // why", "main.rs:5:20", "similar name exists"),
        ("use shared::kt::Kit; // why", "main.rs:5:17", "could not find `kt`"),
    ] {
        let source = format!("#[test]\nfn gone() {{}}\n\nfn main() {{\n    {line}\n    {{}}\n}}\n");
        sandbox.problem("p", "", &source);
        for tool in ["check", "bundle", "run"] {
            let said = said_by(tool, &sandbox);
            [place, line, hint].iter().for_each(|part| assert_has(&said, part));
            assert_lacks(&said, "p-bundle");
        }
    }
}

#[test]
fn it_is_not_hidden_by_one_that_the_bundle_lacks() {
    let sandbox = Sandbox::new();
    sandbox.write("shared/src/lib.rs", "");
    sandbox.own_snippet("kit.rs", "pub struct Kit;");
    sandbox.problem("p", "", "impl shared::kit::Kit {}\nfn main() { missing() }");
    assert_lacks(&said_by("bundle", &sandbox), "E0116");

    sandbox.own_snippet("unused.rs", "fn broken() -> u8 {}");
    sandbox.problem("p", "", "#[test]\nfn gone() {}\nfn main() { shared::kit::Kit + 1; }");
    let said = said_by("bundle", &sandbox);
    assert_has(&said, "problems/p/src/main.rs:3:");
    assert_lacks(&said, "unused.rs");
}

#[test]
fn a_missing_proconio_comes_with_the_command_that_adds_it() {
    let sandbox = Sandbox::new();
    sandbox.write("shared/src/lib.rs", "");
    let (source, command) =
        ("use proconio::fastout; fn main() {}", "cargo add -p p proconio@0.5 -F derive");
    sandbox.problem("p", "url = 'https://codeforces.com/'", source);
    assert_has(&said_by("check", &sandbox), "the judge lacks proconio");
    sandbox.problem("p", "url = 'https://atcoder.jp/'", source);
    assert_has(&said_by("check", &sandbox), command);

    sandbox.write("proconio/Cargo.toml", "[package]\nname = 'proconio'\nversion = '0.5.0'");
    sandbox.write("proconio/src/lib.rs", "");
    let added = "[dependencies]\nproconio = { path = '../../proconio' }";
    sandbox.edit("problems/p/Cargo.toml", "[dependencies]", added);
    assert_has(&said_by("check", &sandbox), command);
    sandbox.write("problems/p/src/main.rs", "use proconio::inptu; fn main() {}");
    assert_lacks(&said_by("check", &sandbox), command);
}
