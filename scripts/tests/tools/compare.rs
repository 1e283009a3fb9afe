//! `compare.sh`, on the five problems that have a comparison.

use crate::sandbox::{assert_has, project, script, stderr, stdout, Sandbox};
use std::fs;

struct Row {
    method: String,
    length: Option<usize>,
    shortest: String,
    expanded: usize,
}

fn rows(output: &str) -> Vec<Row> {
    let lines = output.lines().filter(|line| line.ends_with(" ms"));
    Vec::from_iter(lines.map(|line| {
        let words = Vec::from_iter(line.split_whitespace());
        let [method @ .., length, shortest, expanded, _, _] = &words[..] else { panic!("{line}") };
        let (length, expanded) = (length.parse().ok(), expanded.parse().unwrap());
        Row { method: method.join(" "), length, shortest: shortest.to_string(), expanded }
    }))
}

fn compare(problem: &str, input: impl Into<Vec<u8>>) -> String {
    stdout(&script("compare").arg(problem).write_stdin(input).assert().success())
}

/// Each stored input with its output.
fn golden_cases(problem: &str) -> Vec<(String, String)> {
    let files = fs::read_dir(project().join("testdata").join(problem)).unwrap();
    let files = files.map(|file| file.unwrap().path());
    let outputs = files.filter(|path| path.extension().is_some_and(|end| end == "out"));
    let read = |path| fs::read_to_string(path).unwrap();
    Vec::from_iter(outputs.map(|output| (read(output.with_extension("in")), read(output))))
}

#[test]
fn exact_methods_give_the_golden_answers() {
    // Each problem's output for a length, or for no path.
    type Answer = fn(&str) -> Option<usize>;
    let problems: [(&str, Answer); 3] = [
        ("labyrinth", |output| output.lines().nth(1)?.trim().parse().ok()),
        ("open-the-lock", |output| output.trim().parse().ok()),
        ("word-ladder", |output| output.trim().parse().ok().filter(|&words| words > 0)),
    ];
    for (problem, answer) in problems {
        for (input, output) in golden_cases(problem) {
            let (expected, rows) = (answer(&output), rows(&compare(problem, &input[..])));
            assert_eq!(rows.len(), 6);
            for row in rows {
                let is_exact =
                    !row.method.starts_with("weighted") && !row.method.starts_with("greedy");
                let shortest = if row.length == expected { "yes" } else { "no" };
                assert!(!is_exact || row.length == expected, "{} on {input:?}", row.method);
                assert_eq!(row.shortest, expected.map_or("-", |_| shortest));
            }
        }
    }
}

#[test]
fn a_stronger_heuristic_expands_fewer_boards() {
    let rows = rows(&compare("eight-puzzle", "2 3 4 1 5 x 7 6 8"));
    let names = ["Dijkstra", "A* (misplaced tiles)", "A* (Manhattan)", "A* (linear conflicts)"];
    assert!(rows[1..5]
        .iter()
        .map(|row| (&row.method[..], row.length))
        .eq(names.map(|n| (n, Some(19)))));
    assert!(rows[1..5].is_sorted_by(|weak, strong| weak.expanded > strong.expanded));
}

#[test]
#[ignore = "it searches all boards many times over, so CI runs it"]
fn with_no_answer_every_reachable_board_is_expanded_once() {
    let rows = rows(&compare("eight-puzzle", "1 2 3 4 5 6 8 7 x"));
    assert!(rows.iter().all(|row| row.length.is_none()));
    assert!(rows[..5].iter().all(|row| row.expanded == 181_440));
}

/// The length and the expansions with no heuristic, by the textbook A* and by `kth_walk`.
fn kth_rows(input: impl Into<Vec<u8>>) -> Vec<(String, usize)> {
    let output = compare("kth-shortest-path", input);
    Vec::from_iter(output.lines().filter(|line| line.ends_with(" ms")).map(|line| {
        let words = Vec::from_iter(line.split_whitespace());
        let [.., length, expanded, _, _] = &words[..] else { panic!("{line}") };
        (length.to_string(), expanded.parse().unwrap())
    }))
}

#[test]
fn each_search_for_the_kth_walk_gives_the_golden_answers() {
    for (input, output) in golden_cases("kth-shortest-path") {
        let expected = output.trim().replace("-1", "none");
        assert_eq!(
            Vec::from_iter(kth_rows(input).into_iter().map(|row| row.0)),
            [&expected[..]; 3]
        );
    }
}

#[test]
fn the_heuristic_keeps_the_kth_walk_out_of_a_trap_where_a_blind_search_gives_up() {
    // Walk 1,000 goes 999 times around the loop at 1. Vertex 2 has 10,000 loops and no way out.
    let input = format!("3 10003\n1 1 1\n1 3 100\n1 2 1\n{}1 3 1000\n", "2 2 1\n".repeat(10_000));
    let rows = kth_rows(input);
    assert_eq!(rows[0].0, "stopped");
    assert_eq!(rows[1..], [("1099".into(), 1999), ("1099".into(), 1000)]);
}

#[test]
fn each_method_expands_a_corridor_once() {
    let output = compare("labyrinth", "1 6\nA....B\n");
    assert_eq!(Vec::from_iter(rows(&output).iter().map(|row| row.expanded)), [5; 6]);
    assert_eq!(output.matches("A****B").count(), 6);
    assert!(!output.contains('\x1b'));
}

#[test]
fn a_large_grid_gives_a_small_picture_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    let cell = |at: usize| {
        if (at * at / 7).is_multiple_of(5) && at % 1000 < 999 && at > 999 {
            '#'
        } else {
            '.'
        }
    };
    let mut cells = Vec::from_iter((0..1_000_000).map(cell));
    (cells[0], cells[999_999]) = ('A', 'B');
    let lines = cells.chunks(1000).map(|row| String::from_iter(row) + "\n");
    let input = format!("1000 1000\n{}", String::from_iter(lines));
    let draw = || {
        let mut command = script("compare");
        command.current_dir(&sandbox.root).args(["labyrinth", "--svg", "my maze.svg"]);
        command.write_stdin(input.clone()).assert()
    };

    assert_eq!(stdout(&draw().success()).lines().count(), 7);
    let picture = sandbox.read("my maze.svg");
    assert!(picture.len() < 1_000_000, "{} bytes", picture.len());
    for label in [">Dijkstra<", ">bidirectional BFS<", ">length 1998, ", ">expanded<", ">wall<"] {
        assert_has(&picture, label);
    }
    sandbox.write("my maze.svg", "mine");
    assert_has(&stderr(&draw().failure()), "exists");
    assert_eq!(sandbox.read("my maze.svg"), "mine");
}

#[test]
fn refusals_name_their_cause() {
    let refusals: [(&[&str], &str, &str); 4] = [
        (&["kth-shortest-path", "--svg", "walks.svg"], "1 0 1 1 1", "only a grid"),
        (&["shortest-path"], "", "These have: eight-puzzle, kth-shortest-path, labyrinth"),
        (&["labyrinth"], "1 2\nA.\n", "exactly one B"),
        (&["eight-puzzle", "--svg", "boards.svg"], "12345678x", "only a grid"),
    ];
    for (arguments, input, cause) in refusals {
        let run =
            script("compare").args(arguments).write_stdin(input).assert().failure().stdout("");
        assert_has(&stderr(&run), cause);
    }
}
