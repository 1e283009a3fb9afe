//! A heuristic contest with its own tools, which `stand_in` imitates.

use crate::check::{assert_verdict, UNHURRIED};
use crate::sandbox::{assert_has, stderr, stdout, wait_until, Sandbox};
use std::process::Stdio;

/// It answers with its input, unless that is the number of a fault.
const SOLUTION: &str = r#"use shared::plain_input::read;
fn main() {
    let n: u64 = read();
    eprintln!("Score = 999");
    match n {
        1 => println!("0"),
        2 => println!("garbage"),
        3 => panic!("crashed"),
        4 => drop(std::hint::black_box(vec![1_u8; 100 << 20])),
        _ => println!("{n}"),
    }
    // The tester's reply
}"#;

fn unpack(sandbox: &Sandbox, folder: &str, inputs: &[u64]) {
    let write = |file: &str, text: &str| sandbox.write(format!("testdata/{folder}/{file}"), text);
    write("Cargo.toml", "[package]\nname = \"tools\"\nversion = \"1.0.0\"\nedition = \"2021\"\n");
    write("src/lib.rs", include_str!("stand_in/lib.rs"));
    write("src/bin/vis.rs", include_str!("stand_in/vis.rs"));
    write("src/bin/gen.rs", include_str!("stand_in/gen.rs"));
    write("seeds.txt", "0\n");
    write("out/0000.txt", "a contestant's earlier output\n");
    for (at, input) in inputs.iter().enumerate() {
        write(&format!("in/{at:04}.txt"), &format!("{input}\n"));
    }
}

fn contest(inputs: &[u64]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem("p", &format!("{UNHURRIED}\nmemory-limit-mb = 64"), SOLUTION);
    unpack(&sandbox, "p/tools", inputs);
    sandbox
}

fn add_tester(sandbox: &Sandbox) {
    sandbox.write("testdata/p/tools/src/bin/tester.rs", include_str!("stand_in/tester.rs"));
    sandbox.edit("problems/p/src/main.rs", "// The tester's reply", "read::<u8>();");
}

/// Of a contest with the inputs 70 and 1 to 4.
#[track_caller]
fn assert_each_verdict(sandbox: &Sandbox) {
    let changes = sandbox.changes(|| {
        let run = sandbox.tool("check").arg("p").assert().code(1);
        let report = stdout(&run);
        assert_verdict(&report, "p/tools/in/0000", "AC", "score 70");
        assert_verdict(&report, "p/tools/in/0001", "AC", "score 0");
        assert_verdict(&report, "p/tools/in/0002", "WA", "Out of range: garbage");
        assert_verdict(&report, "p/tools/in/0002", "WA", "--- output\n    garbage");
        assert_verdict(&report, "p/tools/in/0003", "RE", "crashed");
        assert_verdict(&report, "p/tools/in/0004", "MLE", "");
        assert_has(&report, "p: mean score 35 (without 3 of 5 cases");
        assert!(!stderr(&run).contains("note: "), "{}", stderr(&run));
    });
    assert_eq!(changes, [""; 0]);
    sandbox.bundle("p", &[]).failure().stdout("");
}

#[test]
fn vis_scores_the_inputs_and_is_built_once_beside_another_contests() {
    let sandbox = contest(&[70, 1, 2, 3, 4]);
    sandbox.problem("q", UNHURRIED, SOLUTION);
    unpack(&sandbox, "q/archive/tools", &[9]);
    sandbox.edit("testdata/q/archive/tools/src/lib.rs", "Score = {answer}", "Score={answer}00");
    assert_each_verdict(&sandbox);
    let check = || sandbox.tool("check").arg("q").assert().success();
    assert_has(&stderr(&check()), "building ");
    assert_has(&stdout(&check().stderr("")), "q: mean score 900,");

    sandbox.write("testdata/q/archive/tools/src/lib.rs", "broken");
    let report = stdout(&sandbox.tool("check").assert().code(1));
    assert_verdict(&report, "q", "FAIL", "tools does not build");
    assert_verdict(&report, "p/tools/in/0000", "AC", "score 70");
}

#[test]
fn no_answer_is_wrong_though_vis_gives_it_0_without_a_message() {
    let sandbox = contest(&[70]);
    let lenient = "format!(\"0{}\", answer.trim()).parse";
    sandbox.edit("testdata/p/tools/src/lib.rs", "answer.trim().parse", lenient);
    sandbox.write("problems/p/src/main.rs", "fn main() { println!() }");
    let report = stdout(&sandbox.tool("check").assert().code(1));
    assert_verdict(&report, "p/tools/in/0000", "WA", "printed nothing");
    assert!(!report.contains("mean score"), "{report}");
}

#[test]
fn the_tools_score_the_large_shapes_of_an_own_generator_and_need_no_brute_force() {
    let (sandbox, brute) = (contest(&[]), "problems/p/examples/p-brute.rs");
    sandbox.tool("new").args(["p", "--stress"]).assert().success();
    assert!(!sandbox.root.join(brute).exists());
    sandbox.write(brute, "fn main() { panic!() }");
    let generator =
        "fn main() { shared::generator::generate(|_, _| (), &[(\"big\", |_, o| o.line(80))]) }";
    sandbox.write("problems/p/examples/p-generator.rs", generator);
    let stress = |flag| stdout(&sandbox.tool("stress").args(["p", flag]).assert().success());
    assert_verdict(&stress("--large"), "p/big", "AC", "score 80");
    assert_verdict(&stress("--cases=1"), "p/seed-1000000008", "AC", "score 8");
}

#[test]
fn a_tester_of_either_form_talks_to_the_solution_under_our_limits() {
    let sandbox = contest(&[70, 1, 2, 3, 4]);
    add_tester(&sandbox);
    assert_each_verdict(&sandbox);
    let run = sandbox.tool("run").args(["p", "0000"]).assert().success();
    assert_has(&stderr(&run.stdout("< 70\n> 70\n< 1\n")), "Score = 70");

    let tester = "testdata/p/tools/src/bin/tester.rs";
    let named_file = "std::fs::File::open(arguments.next().unwrap()).unwrap()";
    sandbox.edit(tester, "std::io::stdin()", named_file);
    sandbox.edit(tester, "<command>", "<input> <command>");
    assert_each_verdict(&sandbox);
}

/// Has the stand-in print `accepted` and `rejected` in the place of its usual words.
fn reword(sandbox: &Sandbox, accepted: &str, rejected: &str) {
    let library = "testdata/p/tools/src/lib.rs";
    sandbox.write(library, include_str!("stand_in/lib.rs"));
    sandbox.edit(library, "Score = {answer}", accepted);
    sandbox.edit(library, "Out of range: {}\\nScore = 0", rejected);
}

#[test]
fn vis_may_print_a_bare_number_and_gen_read_standard_input() {
    let sandbox = contest(&[70, 2]);
    let to_errors =
        "_ => { eprintln!(\"Out of range: {}\", answer.trim()); \"0\".into() } #[cfg(any())] _ =>";
    reword(&sandbox, "{answer}", "{}");
    sandbox.edit("testdata/p/tools/src/lib.rs", "_ =>", to_errors);
    let from_file = "std::fs::read_to_string(std::env::args().nth(1).unwrap())";
    let generator = "testdata/p/tools/src/bin/gen.rs";
    sandbox.edit(generator, from_file, "std::io::read_to_string(std::io::stdin())");
    let report = stdout(&sandbox.tool("check").assert().code(1));
    assert_verdict(&report, "p/tools/in/0000", "AC", "score 70");
    assert_verdict(&report, "p/tools/in/0001", "WA", "Out of range: garbage");
    let report = stdout(&sandbox.tool("stress").args(["p", "--cases=1"]).assert().success());
    assert_verdict(&report, "p/seed-1000000008", "AC", "score 8");
}

#[test]
fn a_tester_may_give_a_total_cost_and_reject_with_its_cause_alone() {
    let sandbox = contest(&[70, 2]);
    add_tester(&sandbox);
    for accepted in ["Total Cost = {answer}", "Score = {answer}\\nPlacement cost   = 7"] {
        reword(&sandbox, accepted, "{} is outside, at x = 5");
        let report = stdout(&sandbox.tool("check").assert().code(1));
        assert_verdict(&report, "p/tools/in/0000", "AC", "score 70");
        assert_verdict(&report, "p/tools/in/0001", "WA", "garbage is outside, at x = 5");
        assert_has(&report, "mean score 70 (without 1 of 2");
    }
    reword(&sandbox, "Usage: tester <other> {answer}", "{:.0}");
    let report = stdout(&sandbox.tool("check").assert().code(1));
    for case in ["p/tools/in/0000", "p/tools/in/0001"] {
        assert_verdict(&report, case, "FAIL", "no `Score = N`");
    }
}

#[test]
fn every_folder_of_inputs_holds_cases() {
    let sandbox = contest(&[70]);
    for file in ["inA/0000.txt", "inB/0000.txt", "include/notes.txt"] {
        sandbox.write(format!("testdata/p/tools/{file}"), "50\n");
    }
    let report = stdout(&sandbox.tool("check").assert().success());
    assert_verdict(&report, "p/tools/inB/0000", "AC", "score 50");
    assert_has(&report, "\n3 passed, 0 failed");
}

#[test]
fn the_tools_build_whatever_cargo_is_configured_for_and_wait_for_no_others() {
    let sandbox = contest(&[70]);
    sandbox.write(".cargo/config.toml", "[build]\ntarget = 'wasm32-unknown-unknown'");
    let check =
        |name| sandbox.tool("check").arg(name).current_dir(&sandbox.root).assert().success();
    check("p");

    // The build of these tools lasts until the test lets it end.
    sandbox.problem("q", UNHURRIED, SOLUTION);
    unpack(&sandbox, "q/tools", &[9]);
    let (started, released) = (sandbox.root.join("started"), sandbox.root.join("released"));
    let waits = format!(
        "fn main() {{ std::fs::write({started:?}, \"\").unwrap();
        while !std::fs::exists({released:?}).unwrap() && std::fs::exists({started:?}).unwrap() {{
            std::thread::sleep(std::time::Duration::from_millis(20)) }} }}"
    );
    sandbox.write("testdata/q/tools/build.rs", waits);
    let mut slow = sandbox
        .launcher()
        .args(["check", "q"])
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| started.exists());
    check("p");
    sandbox.write("released", "");
    assert!(slow.wait().unwrap().success());
}

#[test]
fn a_solution_that_keeps_the_tester_waiting_or_reads_nothing_gets_its_own_verdict() {
    let sandbox = contest(&[70]);
    add_tester(&sandbox);
    let check = || stdout(&sandbox.tool("check").assert().code(1));
    sandbox.problem("p", "time-limit-seconds = 0.5", "fn main() { loop { std::thread::park() } }");
    assert_verdict(&check(), "p/tools/in/0000", "TLE", "flush");
    sandbox.problem("p", UNHURRIED, "fn main() {}");
    sandbox.write("testdata/p/tools/in/0000.txt", " ".repeat(1 << 20) + "70\n");
    assert_verdict(&check(), "p/tools/in/0000", "WA", "Out of range");
}

#[test]
fn the_tools_replace_our_templates_and_bundle_and_stress_take_their_inputs() {
    let sandbox = Sandbox::new();
    sandbox.tool("new").args(["p", "--scored", "--time-limit", "200"]).assert().success();
    sandbox.write("problems/p/src/main.rs", SOLUTION);
    unpack(&sandbox, "p/tools", &[10, 20, 30, 40, 2]);
    let errors = stderr(&sandbox.bundle("p", &[]).success());
    assert_has(&errors, "no script runs problems/p/examples/p-checker.rs");
    assert_has(&errors, "p: mean score 25, lowest 10, highest 40");

    std::fs::remove_dir_all(sandbox.root.join("testdata/p/tools/in")).unwrap();
    let changes = sandbox.changes(|| {
        assert_verdict(&stderr(&sandbox.bundle("p", &[]).failure()), "p/seed-2", "WA", "garbage");
        let report = stdout(&sandbox.tool("stress").args(["p", "--cases=3"]).assert().success());
        assert_verdict(&report, "p/seed-1000000009", "AC", "score 9");
    });
    assert_eq!(changes, [""; 0]);
    assert_has(&stdout(&sandbox.tool("stress").args(["p", "--seed=0"]).assert().code(1)), " WA ");
    assert_eq!(sandbox.read("testdata/p/stress-1.in"), "2\n");
}

#[test]
fn cargo_also_builds_the_tools_where_they_lie() {
    let sandbox = contest(&[]);
    let mut cargo = assert_cmd::Command::new(env!("CARGO"));
    cargo.arg("check").current_dir(sandbox.root.join("testdata/p/tools")).assert().success();
}

#[test]
fn vis_copied_as_a_checker_passes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", UNHURRIED, SOLUTION);
    sandbox.write("testdata/p/a.in", "2");
    let vis = include_str!("stand_in/vis.rs").replace(
        "\"{}\", tools::report(input, output)",
        "\"Score = {}\", input.len() + output.len()",
    );
    sandbox.write("problems/p/examples/p-checker.rs", vis);
    assert_verdict(&stdout(&sandbox.tool("check").assert().code(1)), "p/a", "FAIL", "Usage: vis");
}
