//! A compile error reads as rustc gives it for the user's own files, in every script.

use super::support::assert_lacks;
use crate::sandbox::{assert_has, project, stderr, stdout, Sandbox};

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
            for part in [place, line, hint] {
                assert_has(&said, part);
            }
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

#[test]
fn any_missing_crate_of_the_judges_comes_with_the_command_for_its_version() {
    let sandbox = Sandbox::new();
    sandbox.write("shared/src/lib.rs", "");
    for (host, source, advice) in [
        ("atcoder.jp", "use itertools::Itertools;", "run `cargo add -p p itertools@0.14`"),
        ("atcoder.jp", "type Sets = ac_library::Dsu;", "run `cargo add -p p ac-library-rs@0.2`"),
        ("atcoder.jp", "extern crate rustc_hash;", "run `cargo add -p p rustc-hash@2`"),
        ("atcoder.jp", "use {num::Zero, rand::Rng};", "num@0.4` and `cargo add -p p rand@0.9`"),
        ("cses.fi", "use {num::Zero, rand::Rng};", "lacks num: run `cargo add -p p rand@0.8`"),
    ] {
        sandbox.problem(
            "p",
            &format!("url = 'https://{host}/'"),
            &format!("{source} fn main() {{}}"),
        );
        assert_has(&said_by("check", &sandbox), advice);
    }
    sandbox.problem("p", "url = 'https://atcoder.jp/'", "fn main() { num + 1; }");
    assert_lacks(&said_by("check", &sandbox), "cargo add");
}

#[test]
fn a_borrow_in_a_searchs_closure_points_to_the_manual() {
    let sandbox = Sandbox::new();
    let hint = "see \"A closure\" in shared/README.md";
    let manual = std::fs::read_to_string(project().join("shared/README.md")).unwrap();
    assert_has(&manual, "# A closure\n");
    let search = "shared::bfs::bfs(shared::table::flat(9), [0], moves, |_| false);";
    let inline = |moves: &str| search.replace("moves", moves);
    for (error, body) in [
        ("E0373", inline("|&at| (0..2).map(|step| at + step)")),
        ("E0507", inline("|&at| (0..2).map(move |step| at + steps[step])")),
        (
            "E0525",
            format!("let moves = |&at: &usize| (0..2).map(move |n| at + steps[n]); {search}"),
        ),
        ("lifetime may not live", inline("|at| (0..2).map(move |step| *at + step)")),
    ] {
        sandbox.problem("p", "", &format!("fn main() {{ let steps = vec![1_usize, 2]; {body} }}"));
        let said = said_by("check", &sandbox);
        assert_has(&said, error);
        assert_eq!(said.matches(hint).count(), 1, "{said}");
    }
    let moves_out = "let words = &Some(String::new()); drop(*words);";
    let spawns = "let n = 1; std::thread::spawn(|| n + 1);";
    for (error, body) in
        [("E0507", format!("{moves_out} {}", inline("|_| []"))), ("E0373", spawns.into())]
    {
        sandbox.problem("p", "", &format!("fn main() {{ {body} }}"));
        let said = said_by("check", &sandbox);
        assert_has(&said, error);
        assert_lacks(&said, hint);
    }
}
