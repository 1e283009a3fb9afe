//! The solutions forgive how an input was saved, and refuse a bad one in one line.

use crate::sandbox::{built, stderr, stdout, PATIENCE};
use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::path::Path;

const TOO_LARGE: &str = "99999999999999999999999";

fn run(solution: &Path, input: &[u8]) -> Assert {
    let run = Command::new(solution).timeout(PATIENCE).write_stdin(input).assert();
    run.append_context("input", format!("{:.200?}", String::from_utf8_lossy(input)))
}

/// `clean` must have only one right `answer`. Each of `bad` comes with a part of its message.
#[track_caller]
fn assert_reads(problem: &str, clean: &str, answer: &str, bad: &[(&str, &str)]) {
    let solution = built(problem, "bin", problem);
    let untidy = format!("\u{feff}\n{}", clean.replace(' ', " \t").replace('\n', " \t\r\n\r\n"));
    for input in [
        clean.to_owned(),
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace(' ', "\t").replace('\n', "\t\n"),
        format!("\n\n{}", clean.replace('\n', "\n\n")),
        clean.replace('\n', "  \n"),
        clean.trim_end().to_owned(),
        untidy,
    ] {
        assert_eq!(stdout(&run(&solution, input.as_bytes()).success()), answer, "{input:?}");
    }

    let (last_dropped, _) = clean.trim_end().rsplit_once([' ', '\n']).unwrap();
    let extended = format!("{clean}?\n");
    let common = [("", "ends"), (" \r\n\n", "ends"), (last_dropped, "expected"), (&extended, "?")];
    let texts = common.iter().chain(bad).map(|(input, cause)| (input.as_bytes(), *cause));
    for (input, cause) in texts.chain([(&b"\xff\xfe1\x00"[..], "UTF-8")]) {
        let message = stderr(&run(&solution, input).code(1).stdout(""));
        let is_one_short_line = message.lines().count() == 1 && message.len() <= 120;
        let shown = String::from_utf8_lossy(input);
        assert!(is_one_short_line && message.contains(cause), "{shown:.200?} gave {message:?}");
    }
}

fn list_of(word: &str, count: usize) -> String {
    format!("[{}]", vec![format!("{word:?}"); count].join(","))
}

#[test]
fn eight_puzzle() {
    let bad = [
        ("1 2 3 4 5 6 7 7 x", "7 is repeated"),
        ("1 2 3 4 5 6 7 x x", "repeated"),
        ("1 2 3 4 5 6 7 9 x", "'9'"),
        ("1 2 3 4 5 6 7 -8 x", "'-'"),
        // The first board's answer must not be printed.
        ("1 2 3 4 5 6 7 x 8\n1 2 3", "ends"),
    ];
    assert_reads("eight-puzzle", "1 2 3\n4 5 6\nx 7 8\n", "rr\n", &bad);
}

#[test]
fn eight_puzzle_steps() {
    let bad = [("283104766", "repeated"), ("283104769", "'9'"), ("2831047650", "end of input")];
    assert_reads("eight-puzzle-steps", "2 8 3\n1 0 4\n7 6 5\n", "4\n", &bad);
}

#[test]
fn fifteen_puzzle() {
    let ending_in = |tile: &str| format!("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 {tile}\n");
    let bad = [
        (&*ending_in("14"), "repeated"),
        (&ending_in("16"), "16 is out of range"),
        (&ending_in("-1"), "-1 is out of range"),
        (&ending_in("1.5"), "expected an integer"),
        (&ending_in(TOO_LARGE), "out of range"),
    ];
    assert_reads("fifteen-puzzle", &ending_in("15"), "1\n", &bad);
}

#[test]
fn labyrinth() {
    let bad = [
        ("2 3\nA..\n.B\n", "row of 3"),
        ("1 2\nA.B\n", "row of 2"),
        ("1 3\nA?B\n", "'?'"),
        ("1 3\nA..\n", "one B"),
        ("1 3\nAAB\n", "one A"),
        ("0 3\n", "0 is out of range"),
        ("-1 3\n", "-1 is out of range"),
        ("1.5 3\n", "expected an integer"),
        ("1000000 1000000\n", "1000000 is out of range"),
        (&format!("{TOO_LARGE} 3\n"), "out of range"),
    ];
    assert_reads("labyrinth", "2 3\nA#B\n...\n", "YES\n4\nDRRU\n", &bad);
}

/// `input` puts an edge into a graph of the vertices `0..=1` or `1..=2`.
fn bad_edges(input: impl Fn(&str) -> String) -> Vec<(String, &'static str)> {
    let edges = [
        ("1 3 5", "3 is out of range"),
        ("-1 1 5", "-1 is out of range"),
        ("1 1 -5", "-5 is out of range"),
        ("1 1 2.5", "expected an integer"),
        ("1 1 4294967301", "4294967301 is out of range"),
        (&format!("1 1 {TOO_LARGE}"), "out of range"),
    ];
    edges.iter().map(|&(edge, cause)| (input(edge), cause)).collect()
}

fn joined<'a>(
    edges: &'a [(String, &'a str)],
    others: &[(&'a str, &'a str)],
) -> Vec<(&'a str, &'a str)> {
    edges.iter().map(|(input, cause)| (input.as_str(), *cause)).chain(others.to_vec()).collect()
}

#[test]
fn kth_shortest_path() {
    let edges = bad_edges(|edge| format!("2 1\n{edge}\n1 2 1\n"));
    let others = [
        ("2 1\n0 2 5\n1 2 1\n", "0 is out of range"),
        ("2 1\n1 2 5\n1 3 1\n", "3 is out of range"),
        ("2 1\n1 2 5\n1 2 0\n", "0 is out of range"),
        ("2 1\n1 2 5\n1 2 1000000000\n", "1000000000 is out of range"),
        ("1000000000 1\n", "1000000000 is out of range"),
        ("2 1000000000\n", "1000000000 is out of range"),
        // Ten times the judge's edges are within the limit.
        ("2 1000000\n", "ends"),
    ];
    let clean = "2 2\n1 2 5\n2 1 4\n1 2 2\n";
    assert_reads("kth-shortest-path", clean, "14\n", &joined(&edges, &others));
}

#[test]
fn k_shortest_walk() {
    let edges = bad_edges(|edge| format!("2 1 0 1 1\n{edge}\n"));
    let others = [
        ("2 1 0 2 1\n0 1 5\n", "2 is out of range"),
        ("2 1 0 1 0\n0 1 5\n", "0 is out of range"),
        ("2 1 0 1 1000000000\n0 1 5\n", "1000000000 is out of range"),
        ("1000000000 1 0 1 1\n", "1000000000 is out of range"),
        ("2 1000000000 0 1 1\n", "1000000000 is out of range"),
        ("2 3000000 0 1 1\n", "ends"),
    ];
    let clean = "2 2 0 1 2\n0 1 5\n1 0 4\n";
    assert_reads("k-shortest-walk", clean, "5\n14\n", &joined(&edges, &others));
}

#[test]
fn shortest_path() {
    let edges = bad_edges(|edge| format!("2 1 0 1\n{edge}\n"));
    let others = [
        ("2 1 2 1\n0 1 5\n", "2 is out of range"),
        ("1000000000 1 0 1\n", "1000000000 is out of range"),
        ("2 1000000000 0 1\n", "1000000000 is out of range"),
        ("2 5000000 0 1\n", "ends"),
    ];
    let clean = "3 2 0 2\n0 1 5\n1 2 4\n";
    assert_reads("shortest-path", clean, "9 2\n0 1\n1 2\n", &joined(&edges, &others));
}

#[test]
fn open_the_lock() {
    let bad = [
        (r#"["0201","01"#, "closing quote"),
        (r#"["0201""#, "ends"),
        (r#"["020"] "0202""#, "length"),
        (r#"["0201"] "-202""#, "character"),
        (r#"["0201"] 202"#, "quotes"),
        (&format!("{} \"0202\"", list_of("1111", 100_000)), "past the limit"),
        (&list_of("1111", 5_000), "target: expected"),
    ];
    let clean = "[\"0201\", \"0101\", \"0102\", \"1212\", \"2002\"]\n\"0202\"\n";
    assert_reads("open-the-lock", clean, "6\n", &bad);
}

#[test]
fn word_ladder() {
    let bad = [
        (r#""hit" "cog" ["hot","#, "ends"),
        (r#""hit" "cogs" ["hot"]"#, "length"),
        (r#""hit" "cog" ["HOT"]"#, "character"),
        (r#""hit" "hit" ["hit"]"#, "differ"),
        (r#""abcdefghijklmnop" "cog" []"#, "length"),
        (&format!(r#""hit" "cog" {}"#, list_of("hot", 500_000)), "past the limit"),
        (&format!(r#""hit" "cog" {} 1"#, list_of("hot", 50_000)), "no more arguments"),
    ];
    let clean = "\"hit\"\n\"cog\"\n[\"hot\", \"dot\", \"dog\", \"lot\", \"log\", \"cog\"]\n";
    assert_reads("word-ladder", clean, "5\n", &bad);
}
