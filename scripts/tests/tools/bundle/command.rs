//! What the command prints, checks and copies.

use super::support::{assert_lacks, modules};
use crate::sandbox::{assert_has, stderr, stdout, Sandbox};

const DOUBLE: &str = "use shared::input::Input;

fn main() {
    // Twice the number.
    println!(\"{}\", 2 * Input::stdin().int::<i64>(..));
}
";

fn sandbox_with_double() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem("double", "", DOUBLE);
    sandbox.case("double", "sample-1", "21\n", "42\n");
    sandbox
}

#[test]
fn prints_the_solution_as_written_and_then_its_snippets() {
    let sandbox = sandbox_with_double();
    let run = sandbox.bundle("double", &[]).success();
    let bundle = stdout(&run);
    let snippets = bundle.strip_prefix(DOUBLE).expect("the solution comes first");
    assert!(modules(snippets).contains(&"input") && !modules(snippets).contains(&"bfs"));
    assert_lacks(snippets, "//");
    assert_has(&stderr(&run), "sample-1");
    assert_has(&stderr(&run), &format!("{} bytes", bundle.len()));
    sandbox.bundle("double", &["--unchecked"]).success().stdout(bundle);

    sandbox.problem("alone", "", "fn main() {}\n");
    sandbox.bundle("alone", &["--unchecked"]).success().stdout("fn main() {}\n");
}

#[test]
fn prints_nothing_that_fails_its_check_unless_told_to() {
    let sandbox = sandbox_with_double();
    sandbox.case("double", "odd-one", "1\n", "3\n");
    sandbox.problem("broken", "", "fn main() { missing() }\n");
    sandbox.problem("caseless", "", "fn main() {}\n");
    sandbox.problem("dated", "", "fn main() { let gen = 1; println!(\"{gen}\") }\n");
    sandbox.case("dated", "sample-1", "", "1\n");
    sandbox.bundle("dated", &[]).success();
    for (problem, flags, cause) in [
        ("double", &[][..], "odd-one"),
        ("broken", &[], "--> problems/broken/src/main.rs:1:13"),
        ("caseless", &[], "no case"),
        ("dated", &["--edition", "2024"], "`gen`"),
        ("dated", &["--rustc", "no-such-rustc"], "no-such-rustc"),
    ] {
        assert_has(&stderr(&sandbox.bundle(problem, flags).failure().stdout("")), cause);
        let unchecked = sandbox.bundle(problem, &[flags, &["--unchecked"]].concat()).success();
        assert_has(&stdout(&unchecked), "fn main()");
    }
}

#[test]
fn copies_with_the_first_clipboard_command_that_works() {
    let sandbox = sandbox_with_double();
    let run = |flags: &[&str]| sandbox.tool_with_fakes("bundle").arg("double").args(flags).assert();
    let without = run(&["--copy", "--unchecked"]).success();
    assert_has(&stderr(&without), "not copied");
    assert_has(&stdout(&without), DOUBLE);

    sandbox.fake_command("wl-copy", "exit 1");
    sandbox.fake_command("xclip", "echo noise; cat > \"$2\"");
    let with = run(&["--copy", "--unchecked"]).success().stdout(stdout(&without));
    assert_has(&stderr(&with), "copied with xclip");
    assert_eq!(sandbox.read("clipboard"), stdout(&with));

    std::fs::remove_file(sandbox.root.join("fakes/xclip")).unwrap();
    sandbox.fake_command("clip.exe", "cat > windows");
    sandbox.problem("double", "", "// é😀\n");
    assert_has(&stderr(&run(&["--copy", "--unchecked"])), "copied with clip.exe");
    let utf16 = b"/\0/\0 \0\xe9\0\x3d\xd8\0\xde\n\0";
    assert_eq!(std::fs::read(sandbox.root.join("windows")).unwrap(), utf16);

    sandbox.write("clipboard", "untouched");
    run(&["--unchecked"]).success();
    run(&["--copy", "--rustc", "no-such-rustc"]).failure();
    assert_eq!(sandbox.read("clipboard"), "untouched");
}

#[test]
fn is_checked_in_the_edition_and_against_the_size_limit_of_the_judge() {
    let sandbox = Sandbox::new();
    sandbox.case("p", "sample-1", "", "1\n");
    let (dated, atcoder) =
        ("fn main() { let gen = 1; println!(\"{gen}\") }\n", "url = \"https://atcoder.jp/x\"");
    for (rules, flags, passes) in [
        (atcoder, &[][..], false),
        ("url = \"https://www.luogu.com.cn/problem/P1\"", &[], false),
        ("url = \"https://judge.yosupo.jp/problem/a\"", &[], false),
        ("url = \"https://cses.fi/problemset/task/1\"", &[], true),
        ("url = \"https://not-atcoder.jp/?atcoder.jp\"", &[], true),
        (atcoder, &["--edition", "2021"], true),
        (&format!("{atcoder}\nedition = \"2021\""), &[], true),
        ("edition = 2024", &[], false),
    ] {
        sandbox.problem("p", rules, dated);
        let run = sandbox.bundle("p", flags).code(i32::from(!passes));
        assert_eq!(stderr(&run).contains("does not compile in edition 2024"), !passes, "{rules}");
    }
    sandbox.problem("p", "edition = \"2020\"", dated);
    assert_has(&stderr(&sandbox.bundle("p", &[]).failure()), "an edition is the year");

    sandbox.problem("p", atcoder, dated);
    let current = std::path::Path::new(env!("CARGO")).with_file_name("rustc");
    sandbox.fake_command(
        "old",
        &format!("case $* in *=2024*) exit 1;; esac; exec {current:?} \"$@\""),
    );
    let run = sandbox.bundle("p", &["--rustc", sandbox.root.join("fakes/old").to_str().unwrap()]);
    let notes = stderr(&run.success());
    assert!(notes.contains("lacks edition 2024") && notes.ends_with("edition 2021\n"), "{notes}");

    let of_size = |bytes: usize| format!("{dated}//{}\n", "x".repeat(bytes - dated.len() - 3));
    for (site, most) in [
        ("codeforces.com", 65_536),
        ("m1.codeforces.net", 65_536),
        ("open.kattis.com", 131_072),
        ("cses.fi", 128_000),
        ("atcoder.jp", 512 << 10),
        ("judge.yosupo.jp", 1 << 20),
    ] {
        sandbox.problem("p", &format!("url = \"https://{site}/\""), &of_size(most));
        sandbox.bundle("p", &["--unchecked"]).stderr(format!("{most} bytes, unchecked\n"));
        sandbox.write("problems/p/src/main.rs", of_size(most + 1));
        let limit = format!("past the judge's limit of {most}");
        assert_has(&stderr(&sandbox.bundle("p", &[]).failure().stdout("")), &limit);
        assert_has(&stderr(&sandbox.bundle("p", &["--unchecked"]).success()), &limit);
    }
    sandbox.problem("p", "", &of_size(99));
    let checked = sandbox.bundle("p", &["--edition", "2018"]).success();
    assert_has(&stderr(&checked), "99 bytes, checked in edition 2018\n");
}

#[test]
fn a_debug_macro_passes_with_a_note() {
    let sandbox = Sandbox::new();
    let source = r#"macro_rules! debug { ($x:expr) => {
        if option_env!("ONLINE_JUDGE").is_none() { eprintln!("{}:{} {}", file!(), line!(), $x) } } }
        fn main() { debug!(1); debug!(line!()); println!("{:?}", option_env!("CARGO_PKG_NAME")) }"#;
    sandbox.problem("p", "", source);
    sandbox.case("p", "sample-1", "", "None\n");
    let notes = stderr(&sandbox.bundle("p", &[]).success());
    for name in ["file", "line", "option_env"] {
        assert_eq!(notes.matches(&format!("main.rs:2: {name}! may give another value")).count(), 1);
    }
}
