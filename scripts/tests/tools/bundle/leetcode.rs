//! The form for LeetCode's editor.

use super::support::{assert_lacks, modules};
use crate::sandbox::{assert_has, stderr, stdout, Sandbox};

// Each solution doubles a number. What is named `local` serves only `main`.
const PLAIN: &str = r#"//! Doubles.
#![allow(dead_code)]

use shared::{leetcode::{show, Arguments}, table::INFINITE};

#[derive(Debug)]
pub struct Solution;

impl Solution {
    /// The answer.
    pub fn double(n: i32) -> i32 { (2 * n as u64).min(INFINITE) as i32 }
}

fn main() { println!("{}", show(&Solution::double(Arguments::stdin().value("n")))) }
"#;

const HELPERS: &str = r#"
use self::twice as renamed;
use shared::leetcode::*;
use std::cmp::*;
use std::fmt::Write;

const FACTOR: i32 = 2;
static WIDTH: usize = 1;
struct Solution {}
struct Number(i32);
trait Scale { fn scaled(&self) -> i32; }
impl Scale for Number { fn scaled(&self) -> i32 { renamed(self.0) } }
mod judge { pub fn same(n: i32) -> i32 { super::r#max(n) } }
macro_rules! wrap { ($n:expr) => { Number(judge::same($n)) } }
fn max(n: i32) -> i32 { n }
fn twice(n: i32) -> i32 {
    let mut text = String::new();
    write!(text, "{FACTOR:WIDTH$}").unwrap();
    n * text.parse::<i32>().unwrap()
}
impl Solution { pub fn double(n: i32) -> i32 { wrap!(n).scaled() } }

struct LocalReader(Arguments);
impl LocalReader { fn number(&mut self) -> i32 { self.0.value("n") } }
macro_rules! local_read { () => { LocalReader(::shared::leetcode::Arguments::stdin()).number() } }
fn run(local: &mut impl Write) {
    write!(local, "{}", Solution::double(max(local_read!()))).unwrap()
}
fn main() -> Result<(), String> {
    let mut local = String::new();
    crate::run(&mut local);
    Ok(println!("{local}"))
}
"#;

// `main` needs a trait that the solution uses unnamed, and a function that it does not use.
const SAME_SNIPPET: &str = r#"
use shared::table::{flat, Table, Visited};
use shared::*;

struct Solution;
impl Solution {
    pub fn double(n: i32) -> i32 {
        let mut table = flat(1);
        table.record(&0, 2, &0);
        n * table.distance(&0) as i32
    }
}
fn local_check(table: impl Table<usize>) {
    assert_eq!(table.distance(&0), table::INFINITE);
}
fn main() {
    local_check(table::distances_by(1, |&at: &usize| at));
    println!("{}", Solution::double(leetcode::Arguments::stdin().value("n")));
}
"#;

#[test]
fn holds_the_solution_and_its_helpers_but_nothing_that_the_judge_supplies() {
    let sandbox = Sandbox::new();
    for (name, source, needs_table) in
        [("plain", PLAIN, true), ("helpers", HELPERS, false), ("same-snippet", SAME_SNIPPET, true)]
    {
        sandbox.problem(name, "leetcode = true", source);
        sandbox.case(name, "sample-1", "n = 21\n", "42\n");
        let submission = stdout(&sandbox.bundle(name, &[]).success());
        assert_eq!(modules(&submission).contains(&"table"), needs_table, "{name}");
        assert_eq!(submission.contains("mod shared"), needs_table, "{name}");
        for part in ["struct Solution", "main", "Arguments", "local", "Local", "#![", "//!", "///"]
        {
            assert_lacks(&submission, part);
        }
        let main = r#"fn main() { print!("{}", Solution::double(4)) }"#;
        sandbox.write("judged.rs", format!("struct Solution;\n{submission}{main}"));
        assert_eq!(sandbox.output_of("judged.rs", &[]), "8", "{name}");
    }
}

#[test]
fn is_checked_in_the_judges_edition() {
    let sandbox = Sandbox::new();
    sandbox.problem("wrong", "leetcode = true", PLAIN);
    sandbox.case("wrong", "odd-one", "1\n", "3\n");
    assert_has(&stderr(&sandbox.bundle("wrong", &[]).failure().stdout("")), "odd-one");

    sandbox.problem("dated", "leetcode = true", &format!("{PLAIN}trait Old {{ fn gen(); }}"));
    sandbox.case("dated", "sample-1", "21\n", "42\n");
    assert_has(&stderr(&sandbox.bundle("dated", &[]).failure().stdout("")), "`gen`");
    sandbox.bundle("dated", &["--edition", "2021"]).success();
}

/// Bundles a source whose `main` ends in printing `answer`, which must be 42.
fn bundled(sandbox: &Sandbox, items: &str, answer: &str) -> assert_cmd::assert::Assert {
    sandbox.problem(
        "p",
        "leetcode = true",
        &format!("{items}\nfn main() {{ println!(\"{{}}\", {{ {answer} }}) }}"),
    );
    sandbox.case("p", "sample-1", "", "42\n");
    sandbox.bundle("p", &[])
}

#[test]
fn the_printed_text_compiles_without_the_driver() {
    let sandbox = Sandbox::new();
    let fold = "struct Solution; struct Sum; trait Fold<F> { fn total(&self) -> i32; }
        impl Fold<Sum> for Vec<i32> { fn total(&self) -> i32 { self.iter().sum() } }
        impl Solution { pub fn solve() -> i32 { vec![40, 2].total() } }";
    assert_has(&stdout(&bundled(&sandbox, fold, "Solution::solve()").success()), "impl Fold<Sum>");

    let split = "struct Solution; impl Solution { pub fn solve() -> i32 { Self::hidden() } }";
    let main = "impl Solution { pub fn hidden() -> i32 { 42 } } Solution::solve()";
    assert_has(
        &stderr(&bundled(&sandbox, split, main).failure().stdout("")),
        "only the local `main`",
    );
}

#[test]
fn a_design_problem_keeps_its_own_type() {
    let sandbox = Sandbox::new();
    for (name, rest) in
        [("Counter", ""), ("Counter", "struct Solution; impl Solution {}"), ("Solution", "")]
    {
        let items = format!(
            "{rest} struct {name} {{ count: i32 }}
            impl {name} {{ fn new(count: i32) -> Self {{ Self {{ count }} }} fn next(&self) -> i32 {{ self.count + 1 }} }}
            struct Local; impl Local {{ fn read() -> i32 {{ shared::leetcode::Arguments::new(\"41\").value(\"n\") }} }}"
        );
        let submission = stdout(
            &bundled(&sandbox, &items, &format!("{name}::new(Local::read()).next()")).success(),
        );
        assert_lacks(&submission, "Local");
        assert_lacks(&submission, "struct Solution;");
        sandbox.write(
            "judged.rs",
            format!("{submission}fn main() {{ print!(\"{{}}\", {name}::new(1).next()) }}"),
        );
        assert_eq!(sandbox.output_of("judged.rs", &[]), "2");
    }
}

#[test]
fn a_main_that_sets_up_the_solutions_statics_is_refused() {
    let sandbox = Sandbox::new();
    let solution = |items: &str, body: &str| {
        format!("struct Solution; {items}\nimpl Solution {{ pub fn solve() -> i32 {{ {body} }} }}")
    };
    let (unsafe_static, set) = ("static mut N: i32 = 0;", "fn init() { unsafe { N = 42 } }");
    let cell = "thread_local!(static N: std::cell::Cell<i32> = Default::default());";
    let lock = "static N: std::sync::OnceLock<i32> = std::sync::OnceLock::new(); fn n() -> i32 { *N.get_or_init(|| 42) }";
    for (items, setup, refusal) in [
        (solution(&format!("{unsafe_static}{set}"), "unsafe { N }"), "init();", Some("`N`")),
        (
            solution(&format!("{unsafe_static} impl Solution {{ {set} }}"), "unsafe { N }"),
            "Solution::init();",
            Some("`init`"),
        ),
        (
            solution(&format!("mod m {{ pub {unsafe_static} pub {set} }}"), "unsafe { m::N }"),
            "m::init();",
            Some("`init`"),
        ),
        (solution(cell, "N.get()"), "N.set(42);", Some("`N`")),
        (solution(lock, "n()"), "Solution::solve();", None),
        (solution("static N: [i32; 1] = [42];", "N[0]"), "assert!(N[0] > 0);", None),
    ] {
        let run = bundled(&sandbox, &items, &format!("{setup} Solution::solve()"));
        assert_has(&stderr(&run.code(i32::from(refusal.is_some()))), refusal.unwrap_or(""));
    }
}

#[test]
fn a_main_that_goes_round_the_judges_calls_gets_a_warning() {
    let sandbox = Sandbox::new();
    let items = "struct Solution; impl Solution { pub fn solve() -> i32 { Solver.run() } }
        struct Solver; impl Solver { fn run(&self) -> i32 { 42 } }";
    let run = bundled(&sandbox, items, "Solver.run()").success();
    assert_has(&stdout(&run), "impl Solution");
    assert_has(&stderr(&run), "never names `Solution`");

    let on_a_stack = bundled(&sandbox, items, "shared::stack::with_stack(9, Solution::solve)");
    assert_has(&stderr(&on_a_stack.success()), "this stack is not submitted");
}

#[test]
fn the_solution_may_call_a_snippet_that_main_needs_too() {
    let sandbox = Sandbox::new();
    for call in ["to_json::to_json", "leetcode::show"] {
        let items = format!(
            "struct Solution; impl Solution {{ pub fn text(n: i32) -> String {{ shared::{call}(&n) }} }}"
        );
        let answer = r#"Solution::text(shared::leetcode::Arguments::new("42").value("n"))"#;
        let submission = stdout(&bundled(&sandbox, &items, answer).success());
        assert!(modules(&submission).contains(&"to_json"));
    }
}
