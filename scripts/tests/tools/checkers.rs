//! The checkers of our problems, on right and wrong outputs.

use crate::sandbox::{built, Sandbox};
use assert_cmd::Command;

#[test]
fn our_checkers_take_any_shortest_path_and_nothing_else() {
    let (board, maze) = ("1 2 3 4 5 6 x 7 8\n", "2 2\nA.\n.B\n");
    let graph = "4 6 0 3\n0 1 1\n1 3 1\n0 2 1\n2 3 1\n0 3 5\n1 0 0\n";
    let table: [(_, _, _, &[_], &[_]); 9] = [
        (
            "longest-flight-route",
            "4 5\n1 2\n1 3\n2 4\n3 4\n1 4\n",
            "3\n1 2 4\n",
            &["3\n1 3 4"],
            &["", "IMPOSSIBLE", "2\n1 4", "3\n1 4", "3\n1 1 4", "3\n2 3 4", "3\n1 x 4"],
        ),
        (
            "road-reduction",
            "4 5\n1 2 2\n1 3 2\n2 4 2\n3 4 2\n2 3 1\n",
            "1 2 3\n",
            &["1 2 4", "3 2 1"],
            &["", "1 3 5", "1 3 4", "1 2 5", "1 1 2", "1 2", "1 2 3 4", "0 1 2", "1 2 6", "1 2 x"],
        ),
        (
            "steiner-tree",
            "4 5\n0 1 1\n1 3 1\n0 2 1\n2 3 1\n0 3 3\n2\n0 3\n",
            "2 2\n0 1\n",
            &["2 2\n1 0", "2 2\n2 3"],
            &["", "0 0", "3 1\n4", "2 1\n4", "2 2\n0 2", "2 2\n0 0", "2 3\n0 1", "2 2\n0 5", "2 2"],
        ),
        (
            "cycle-finding",
            "3 4\n1 2 1\n2 1 -2\n2 3 0\n3 2 0\n",
            "YES\n1 2 1\n",
            &["YES\n2 1 2"],
            &["", "NO", "YES", "YES\n1", "YES\n2 1", "YES\n2 3 2", "YES\n1 3 1", "YES\n1 x 1"],
        ),
        ("cycle-finding", "2 2\n1 2 1\n2 1 -1\n", "NO\n", &["NO"], &["YES\n1 2 1"]),
        (
            "word-ladder-ii",
            r#""aa" "bb" ["ab","ba","bb","cb"]"#,
            r#"[["aa","ab","bb"],["aa","ba","bb"]]"#,
            &[r#"[["aa","ba","bb"],["aa","ab","bb"]]"#],
            &[
                "",
                "[]",
                "[[]]",
                r#"[["aa","ab","bb"]]"#,
                r#"[["aa","ab","bb"],["aa","ab","bb"]]"#,
                r#"[["aa","ab","bb"],["aa","cb","bb"]]"#,
                r#"[["aa","ab","bb"],["aa","ab","cb","bb"]]"#,
            ],
        ),
        ("eight-puzzle", board, "rr\n", &["rr"], &["", "r", "rrlr", "ll", "unsolvable", "\nrr"]),
        (
            "labyrinth",
            maze,
            "YES\n2\nRD\n",
            &["YES\n2\nDR"],
            &["", "NO", "YES\n2\nRR", "YES\n4\nRLRD", "YES\n3\nRD", "YES 2 RD"],
        ),
        (
            "shortest-path",
            graph,
            "2 2\n0 1\n1 3\n",
            &["2 2\n0 2\n2 3"],
            &["", "-1", "5 1\n0 3", "2 1\n0 3", "2 2\n0 1\n2 3", "2 2\n0 9\n9 3"],
        ),
    ];
    let scratch = Sandbox::new();
    for (problem, input, expected, right, wrong) in table {
        let checker = built(problem, "example", &format!("{problem}-checker"));
        scratch.write("input", input);
        scratch.write("expected", expected);
        for (outputs, code) in [(right, 0), (wrong, 1)] {
            // A case needs no answer where there is a checker, which must then be no more lenient.
            for (&output, answer) in
                outputs.iter().flat_map(|o| [(o, "expected"), (o, "/dev/null")])
            {
                scratch.write("actual", output);
                let mut command = Command::new(&checker);
                let run = command.current_dir(&scratch.root).args(["input", "actual", answer]);
                let case = format!("{problem} on {output:?} against {answer}");
                run.assert().append_context("case", case).code(code);
            }
        }
    }
}

#[test]
fn the_pyramids_checker_gives_the_judges_score() {
    let (scratch, name) = (Sandbox::new(), "pyramid-sorting");
    let checker = built(name, "example", &format!("{name}-checker"));
    // Sorted, but that the top ball lies on a smaller one.
    let balls = [1, 0].into_iter().chain(2..465).map(|ball| format!("{ball} "));
    scratch.write("input", String::from_iter(balls));
    for (output, code, said) in [
        ("0", 0, "Score = 49950\n"),
        ("1\n0 0 1 0", 0, "Score = 99995\n"),
        ("2\n0 0 1 0", 1, ""),
        ("1\n0 0 2 0", 1, ""),
        ("1\n0 0 0 1", 1, ""),
    ] {
        scratch.write("actual", output);
        let mut command = Command::new(&checker);
        let run = command.current_dir(&scratch.root).args(["input", "actual", "/dev/null"]);
        run.assert().append_context("output", output).code(code).stdout(said);
    }
}
