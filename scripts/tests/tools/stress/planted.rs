//! Known faults, planted in copies of our problems, are found with the real generators and shrunk.

use crate::sandbox::{assert_has, snippet_file, stdout, Sandbox};

/// Changes `old` to `new` in `file`, and returns the input and the answer that `stress.sh` saves.
fn finding(problem: &str, file: &str, old: &str, new: &str) -> (String, String) {
    let sandbox = Sandbox::new();
    sandbox.copy(format!("problems/{problem}"));
    // The limit of 1 s becomes 11, so that a busy machine is no finding.
    sandbox.edit(format!("problems/{problem}/Cargo.toml"), "seconds = 1", "seconds = 11");
    let sound = sandbox.read(file);
    sandbox.edit(file, old, new);
    assert_has(&stdout(&sandbox.tool("stress").arg(problem).assert().code(1)), " WA ");

    sandbox.tool("check").assert().code(1);
    sandbox.write(file, sound);
    sandbox.tool("check").assert().success();
    let saved = |extension| sandbox.read(format!("testdata/{problem}/stress-1.{extension}"));
    (saved("in"), saved("out"))
}

fn quoted_words(input: &str) -> usize {
    input.matches('"').count() / 2
}

#[test]
#[ignore = "it takes thousands of runs, so CI runs it"]
fn a_star_that_marks_states_at_push() {
    let (input, _) = finding("open-the-lock", &snippet_file("astar"), "!REOPENS", "true");
    assert!(quoted_words(&input) <= 20, "{input}");
}

#[test]
fn a_kth_path_that_counts_the_empty_walk() {
    let file = "problems/kth-shortest-path/src/main.rs";
    let (input, _) = finding("kth-shortest-path", file, "source == target", "false");
    assert_eq!(input, "1 0\n1 1 1\n");
}

#[test]
#[ignore = "it takes thousands of runs, so CI runs it"]
fn bidirectional_bfs_that_is_off_by_one() {
    let once_both_sides_move = "front.depth + u64::from(back.depth > 0)";
    let file = &snippet_file("bidirectional");
    let (input, _) = finding("word-ladder", file, "front.depth", once_both_sides_move);
    assert!(quoted_words(&input) <= 5 && input.len() <= 32, "{input}");
}

#[test]
#[ignore = "it takes thousands of runs, so CI runs it"]
fn parity_against_the_wrong_goal() {
    let usual_goal = "Puzzle::new(3, 3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]).solvable";
    let file = "problems/eight-puzzle-steps/src/main.rs";
    let (input, moves) = finding("eight-puzzle-steps", file, "puzzle.solvable", usual_goal);
    // Every board is as long as any other, so the smallest is the one nearest to the goal.
    assert_eq!([input, moves], ["123804765\n", "0\n"]);
}
