//! Crates that a judge provides. Small ones in the sandbox stand in for those of their names.

use crate::sandbox::{assert_has, stderr, stdout, Sandbox};

const USES_TWO: &str = "#[macro_use] extern crate proconio; use ac_library::one;
    fn main() { println!(\"{}\", two!() + one()) }";

fn sandbox_with_crates() -> Sandbox {
    let sandbox = Sandbox::new();
    // Cargo builds the snippets along with the crates.
    sandbox.write("shared/src/lib.rs", "");
    let one = "pub fn one() -> i32 { 1 }";
    let through_another = "pub fn one() -> i32 { rand::one() }";
    let needs_rand = "[lib]\nname = 'ac_library'\n[dependencies]\nrand = { path = '../rand' }";
    for (name, version, rest, source) in [
        ("proconio", "0.5.0", "", "#[macro_export] macro_rules! two { () => { 2 } }"),
        ("ac-library-rs", "0.2.0", needs_rand, through_another),
        ("rand", "0.8.5", "", one),
        ("my-own", "1.0.0", "", one),
    ] {
        let package =
            format!("[package]\nname = '{name}'\nversion = '{version}'\nedition = '2021'");
        sandbox.write(format!("crates/{name}/Cargo.toml"), format!("{package}\n{rest}"));
        sandbox.write(format!("crates/{name}/src/lib.rs"), source);
    }
    sandbox.case("p", "sample-1", "", "3\n");
    sandbox
}

/// The problem depends on every crate, whichever it uses.
fn solve(sandbox: &Sandbox, rules: &str, source: &str) {
    sandbox.problem("p", rules, source);
    let crates = ["proconio", "ac-library-rs", "rand", "my-own"];
    let lines = crates.map(|name| format!("{name} = {{ path = '../../crates/{name}' }}\n"));
    sandbox.write("problems/p/Cargo.toml", sandbox.read("problems/p/Cargo.toml") + &lines.concat());
}

#[test]
fn a_bundle_may_use_the_crates_that_its_judge_has_and_no_other() {
    let sandbox = sandbox_with_crates();
    let uses = |name: &str| format!("fn main() {{ println!(\"{{}}\", 3 * {name}::one()) }}");
    for (host, source, passes, remark) in [
        ("atcoder.jp", USES_TWO, true, None),
        ("cses.fi", &uses("rand"), true, None),
        ("codeforces.com", "fn main() { println!(\"3\") } // With no proconio.", true, None),
        ("atcoder.jp", &uses("rand"), false, Some("the judge has rand 0.9, not 0.8")),
        ("judge.example", &uses("my_own"), false, Some("no judge has the local crate my-own")),
        ("atcoder.jp", &uses("my_own"), false, Some("the judge lacks the crate my-own")),
        ("codeforces.net", USES_TWO, false, Some("the judge lacks the crate proconio")),
    ] {
        solve(&sandbox, &format!("url = 'https://{host}/1'"), source);
        let run = sandbox.bundle("p", &[]).code(i32::from(!passes));
        assert_eq!(stdout(&run).trim(), if passes { source } else { "" });
        match remark {
            Some(remark) => assert_has(&stderr(&run), remark),
            None => assert!(!stderr(&run).contains("the judge"), "{}", stderr(&run)),
        }
    }
    assert_has(&stdout(&sandbox.tool("check").assert().failure()), "lacks the crate proconio");
}

#[test]
fn on_leetcode_the_local_main_may_use_any_crate() {
    let sandbox = sandbox_with_crates();
    let source = |in_solution: &str, in_main: &str| {
        format!(
            "struct Solution; impl Solution {{ pub fn one() -> i32 {{ {in_solution}::one() }} }}
            fn main() {{ println!(\"{{}}\", Solution::one() + 2 * {in_main}::one()) }}"
        )
    };
    solve(&sandbox, "leetcode = true", &source("rand", "my_own"));
    sandbox.bundle("p", &[]).success();
    solve(&sandbox, "leetcode = true", &source("my_own", "rand"));
    assert_has(&stderr(&sandbox.bundle("p", &[]).failure().stdout("")), "lacks the crate my-own");
}
