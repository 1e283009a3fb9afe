//! What is right, what is wrong, and how it is told.

use super::{assert_verdict, assert_verdicts, entry, ACTOR, UNHURRIED};
use crate::sandbox::{stdout, Sandbox};

#[test]
fn outputs_are_judged_by_their_lines() {
    let sandbox = Sandbox::new();
    sandbox.problem("exact", UNHURRIED, ACTOR);
    let long =
        |middle: &str| format!("{0}{1}{middle}{1}\n{0}", "same\n".repeat(999), "7 ".repeat(999));
    let side = "é".repeat(5000);
    let rows = [
        ("same", "echo\n1 2\n", "1 2\n", "AC", " ms "),
        ("crlf-answer", "echo\n1\n2\n", "1\r\n2\r\n", "AC", " MB"),
        ("crlf-output", "echo\n1\r\n2\r\n", "1\n2\n", "AC", ""),
        ("line-ends", "echo\n1  \n2", "1\n2 \n", "AC", ""),
        ("blank-last", "echo\n1 2 \t\n3\n\n\n", "1 2\n3", "AC", ""),
        ("marked-answer", "echo\n1\n", "\u{feff}1\r\n\r\n", "AC", ""),
        ("noisy", "log 1\n1\n", "1\n", "AC", ""),
        ("other", "echo\n1\n3\n", "1\n2\n", "WA", "line 2, column 1; expected \"2\""),
        ("split", "echo\n1\n2\n", "1 2\n", "WA", "only white space"),
        ("blank-first", "echo\n\n1\n", "1\n", "WA", "only white space"),
        ("tab", "echo\n1\t2\n", "1 2\n", "WA", r#"got "1\t2""#),
        ("indented", "echo\n 1 2\n", "1 2\n", "WA", "only white space"),
        ("two-spaces", "echo\n1  2\n", "1 2\n", "WA", "only white space"),
        ("joined", "echo\n12\n", "1 2\n", "WA", "column 2; expected"),
        ("extra", "echo\n1\n2\n", "1\n", "WA", "expected the end of the output"),
        ("accents", &format!("echo\n{side}a{side}"), &format!("{side}b{side}"), "WA", "éaé"),
        ("zeros", "echo\n1.0\n", "1.00\n", "WA", ""),
        ("minus-zero", "echo\n-0\n", "0\n", "WA", ""),
        ("case", "echo\nYes\n", "YES\n", "WA", "ignore-case = true"),
        ("silent", "echo\n", "1\n", "WA", "the end of the output"),
        ("near", "echo\n0.5000001\n", "0.5\n", "WA", ""),
        ("coloured", "echo\n\x1b[31m1\n", "1\n", "WA", ""),
        ("long", &format!("echo\n{}", long("a")), &long("b"), "WA", "line 1000,"),
        ("panic", "panic\n1\n", "1\n", "RE", "last words"),
        ("exit", "exit\n1\n", "1\n", "RE", "3"),
        ("abort", "abort\n1\n", "1\n", "RE", "SIGABRT"),
    ];
    let report = assert_verdicts(&sandbox, "exact", &rows);
    assert!(entry(&report, "exact/long").len() < 2500);
    assert_eq!(report.matches("add a checker with new.sh exact --checker\n").count(), 1);
    assert!(!report.contains("noise") && !report.contains('\x1b'), "{report}");

    sandbox.problem("floats", &format!("{UNHURRIED}\nfloat-tolerance = 1e-6"), ACTOR);
    let [low, next] = [0, 1].map(|more| {
        String::from_iter((0..999_998).step_by(333).map(|it| format!("0.{:06}\n", it + more)))
    });
    let rows = [
        ("each-just-above", &*format!("echo\n{next}"), &*low, "AC", ""),
        ("each-just-below", &format!("echo\n{low}"), &next, "AC", ""),
        ("twice-as-far", "echo\n0.333335\n", "0.333333\n", "WA", ""),
        ("absolute", "echo\n0.0000005\n", "0.0\n", "AC", ""),
        ("relative", "echo\n1000000.5\n", "1000000.0\n", "AC", ""),
        ("just", "echo\n0.333334\n", "0.333333\n", "AC", ""),
        ("negative", "echo\n-300.0003\n", "-300\n", "AC", ""),
        ("in-a-list", "echo\n[1000000.5,2] x\n", "[1000000.0,2.0] x\n", "AC", ""),
        ("minus-zero", "echo\n-0 0 -0 -0.000\n", "0 -0 0.0 0\n", "AC", ""),
        ("negative-far", "echo\n-300.00031\n", "-300\n", "WA", ""),
        ("sign", "echo\n300.0\n", "-300\n", "WA", ""),
        ("integers", "echo\n1000000001\n", "1000000000\n", "WA", ""),
        ("with-a-plus", "echo\n+1000000001\n", "1000000000\n", "WA", ""),
        ("infinite", "echo\n1.0\n", "inf\n", "WA", ""),
        ("extra", "echo\n1.0 2\n", "1.0\n", "WA", ""),
        ("indented", "echo\n 1 2\n", "1 2\n", "WA", "only white space"),
        ("tab", "echo\n1\t2\n", "1 2\n", "WA", "only white space"),
        ("far", "echo\n0.50001\n", "0.5\n", "WA", ""),
        ("nan", "echo\nNaN\n", "0.5\n", "WA", ""),
        ("split", "echo\n0.5\n0.5\n", "0.5 0.5\n", "WA", "only white space"),
    ];
    assert_verdicts(&sandbox, "floats", &rows);

    for (name, tolerance) in [("any-case", ""), ("both", "float-tolerance = 0.1")] {
        sandbox.problem(name, &format!("{UNHURRIED}\nignore-case = true\n{tolerance}"), ACTOR);
        let rows = [
            ("yes", "echo\nYes 1\n", "YES 1\n", "AC", ""),
            ("no", "echo\nYes\n", "NO\n", "WA", ""),
        ];
        assert_verdicts(&sandbox, name, &rows);
    }
}

#[test]
fn debug_turns_on_overflow_checks_and_assertions() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, ACTOR);
    let rows = [("overflow", "overflow\n", "0\n", "AC", ""), ("assert", "assert\n", "", "AC", "")];
    assert_verdicts(&sandbox, "p", &rows);
    let report = stdout(&sandbox.tool("check").args(["--debug", "p"]).assert().code(1));
    assert_verdict(&report, "p/overflow", "RE", "attempt to add with overflow");
    assert_verdict(&report, "p/assert", "RE", "only with --debug");
}

/// Names its three files, and exits with the code that the solution printed.
const CHECKER: &str = r#"fn main() {
    let read = |path| std::fs::read_to_string(path).unwrap();
    let files: Vec<String> = std::env::args().skip(1).map(read).collect();
    eprintln!("{:?}", files);
    std::process::exit(files[1].parse().expect("no code"));
}"#;

#[test]
fn a_checker_decides_by_its_exit_code() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, ACTOR);
    sandbox.write("problems/p/examples/p-checker.rs", CHECKER);
    let rows = [
        ("zero", "echo\n0", "other", "AC", ""),
        ("one", "echo\n1", "0", "WA", r#"["echo\n1", "1", "0"]"#),
        ("two", "echo\n2", "0", "WA", "rejects"),
        ("three", "echo\n3", "3", "FAIL", "the checker failed"),
        ("panics", "echo\nx", "x", "FAIL", "no code"),
        ("crashed-first", "panic\n0", "0", "RE", "last words"),
    ];
    assert!(!assert_verdicts(&sandbox, "p", &rows).contains("add a checker"));

    // A problem may bear the name of another's checker.
    sandbox.problem("p-checker", UNHURRIED, ACTOR);
    sandbox.case("p-checker", "own", "echo\n1", "1");
    sandbox.write("testdata/p/no-answer.in", "echo\n0");
    let report = stdout(&sandbox.tool("check").assert().code(1));
    assert_verdict(&report, "p/no-answer", "AC", "");
    assert_verdict(&report, "p/one", "WA", "rejects");
    assert_verdict(&report, "p-checker/own", "AC", "");

    sandbox.write("problems/p/examples/p-checker.rs", "broken");
    let report = stdout(&sandbox.tool("check").arg("p").assert().code(1));
    assert_verdict(&report, "p", "FAIL", "p-checker does not compile");
}

#[test]
fn a_checker_that_misreads_the_case_in_any_way_gives_the_solution_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, "fn main() { println!(\"x\") }");
    for reading in [
        "Input::from_text(input).read()",
        "Input::from_text(&input.replace('\\r', \"\")).read()",
        "shared::leetcode::Arguments::new(input.trim()).value::<i32>(\"n\")",
        "Input::new(BufReader::new(File::open(args().nth(1).unwrap()).unwrap())).read()",
    ] {
        let checker = format!(
            "use {{shared::{{checker::*, input::Input}}, std::{{env::args, fs::File, io::BufReader}}}};
            fn main() {{ check(|input, actual, _| {{
                let number: i32 = {reading};
                ensure(number == Input::from_text(actual[0]).read(), \"\") }}) }}"
        );
        sandbox.write("problems/p/examples/p-checker.rs", checker);
        let rows = [
            ("case", "y\r\n", "1", "FAIL", "rejects the expected output too"),
            ("output", "1\r\n", "1", "WA", "\"x\""),
        ];
        assert!(!assert_verdicts(&sandbox, "p", &rows).contains("ruled out"));
    }
    sandbox.write("testdata/p/no-answer.in", "y");
    let report = stdout(&sandbox.tool("check").assert().code(1));
    assert_verdict(&report, "p/no-answer", "WA", "its own fault can't be ruled out");
}

#[test]
fn a_checker_is_suggested_only_for_what_could_be_another_answer() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, ACTOR);
    for (output, expected, is_suggested) in [
        ("", "1 2", false),
        ("1 2", "1 2 3", false),
        ("debug\n7", "7", false),
        ("1\n2", "1 2", false),
        ("8", "7", false),
        ("NO", "YES\n1 2", false),
        ("Alice", "ALICE", false),
        ("YES\n2 1", "YES\n1 2", true),
        ("rd", "dr", true),
    ] {
        let rows = [("a", &*format!("echo\n{output}"), expected, "WA", "")];
        let report = assert_verdicts(&sandbox, "p", &rows);
        assert_eq!(report.contains("add a checker"), is_suggested, "{report}");
    }
}

#[test]
fn leetcode_lists_may_be_spaced_and_run_over_lines() {
    let (sandbox, echo) =
        (Sandbox::new(), "std::io::stdin().lines().for_each(|l| println!(\"{}\", l.unwrap()))");
    sandbox.problem(
        "echo",
        &format!("{UNHURRIED}\nleetcode = true"),
        &format!("fn main() {{ {echo} }}"),
    );
    let rows = [
        ("numbers", "[[1,2],[3]]", "[[1, 2],  [3]]", "AC", ""),
        ("lines", "[[1,2],[3]]", "[\r\n  [1, 2] ,\r\n  [ 3 ]\r\n]\r\n", "AC", ""),
        ("run-together", "[12]", "[1\n2]", "WA", ""),
        ("strings", r#"["\\","a, b"]"#, r#"["\\", "a, b"]"#, "AC", ""),
        ("inside-a-string", r#"["\",a"]"#, r#"["\", a"]"#, "WA", ""),
    ];
    assert_verdicts(&sandbox, "echo", &rows);
}

#[test]
fn any_order_frees_a_lists_outer_items_or_else_the_lines() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", &format!("{UNHURRIED}\nany-order = true"), ACTOR);
    let rows = [
        ("lines", "echo\nb 1\na 2 \r\n\n", "a 2\nb 1", "AC", ""),
        ("lines-of-lists", "echo\n[3,4]\n[1,2]\n", "[1,2]\n[3,4]\n", "AC", ""),
        ("items", "echo\n[[3],[1,2],[]]", "[[], [1,2], [3]]\n", "AC", ""),
        ("strings", "echo\n[\"]\\\",\",\"a\"]", r#"["a","]\","]"#, "AC", ""),
        ("empty", "echo\n[]", "[]", "AC", ""),
        ("within-a-line", "echo\n2 1\n", "1 2\n", "WA", "once sorted, line 1"),
        ("within-lines-of-lists", "echo\n[2,1]\n[3]\n", "[1,2]\n[3]\n", "WA", ""),
        ("within-an-item", "echo\n[[2,1]]", "[[1,2]]", "WA", ""),
        ("within-a-string", "echo\n[\"b,c,d,a\"]", r#"["b,d,c,a"]"#, "WA", ""),
        ("within-an-object", "echo\n[{a:1,b:4},{a:3,b:2}]", "[{a:1,b:2},{a:3,b:4}]", "WA", ""),
        ("within-a-tuple", "echo\n[(1,4),(3,2)]", "[(1,2),(3,4)]", "WA", ""),
        ("other-counts", "echo\n[1,1,2]", "[1,2,2]", "WA", ""),
        ("other-counts-of-lines", "echo\n1\n1\n2\n", "2\n1\n", "WA", ""),
        ("blank-line", "echo\n1\n\n2\n", "2\n1\n", "WA", ""),
        ("last-comma", "echo\n[1,]", "[1]", "WA", ""),
        ("no-list", "echo\n2\n1\n", "[1,2]", "WA", ""),
        ("silent", "echo\n", "[]", "WA", ""),
    ];
    assert_verdicts(&sandbox, "p", &rows);

    let lenient = "any-order = true\nleetcode = true\nignore-case = true\nfloat-tolerance = 1e-3";
    sandbox.problem("lenient", &format!("{UNHURRIED}\n{lenient}"), ACTOR);
    let rows = [
        ("case", "echo\n[\"a\",\"B\"]", "[\n  \"b\",\n  \"A\"\n]", "AC", ""),
        ("digits", "echo\n[9.9999,5.0,2.0]", "[2.0,10.0,5.0]", "AC", ""),
        ("ties", "echo\n[[0.2999,5],[0.3001,2]]", "[[0.3, 2], [0.3, 5]]", "AC", ""),
        ("both-suit-the-first", "echo\n[9.9995,10.008]", "[10.000,10.016]", "AC", ""),
        ("crossed", "echo\n[[1.0,5.0],[1.0,5.004]]", "[[0.9999,5.003],[1.0001,4.997]]", "AC", ""),
        ("one-for-two", "echo\n[1.0001,3.0]", "[1.0,1.0002]", "WA", ""),
    ];
    assert_verdicts(&sandbox, "lenient", &rows);
}
