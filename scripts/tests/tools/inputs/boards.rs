use super::{assert_reads, TOO_LARGE};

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

#[test]
fn rotation_game() {
    let board = "1 1 1 1 3 2 3 2 3 1 3 2 2 3 1 2 2 2 3 1 2 1 3 3\n";
    let bad = [
        (&*(board.replacen('1', "2", 1) + "0\n"), "eight of each"),
        (&board.replacen('3', "4", 1), "4 is out of range"),
        (&board.repeat(301), "limit of 300 boards"),
    ];
    assert_reads("rotation-game", &format!("{board}0\n"), "AC\n2\n", &bad);
}

#[test]
fn string_transform() {
    let bad = [
        (&*format!("a {}\n", "b".repeat(201)), "limit of 200 letters"),
        (&"a b\n".repeat(99), "limit of 60 rules"),
        (
            "aaaaaaaaaa aaaaaaaaaaz\na aaabaaacaaadaaaeaaa\naaafaaagaaa a\na aha\nai a\n",
            "too many words",
        ),
    ];
    // The two places of the rule overlap.
    assert_reads("string-transform", "ééé éb\néé b\n", "1\n", &bad);
}

#[test]
fn magic_squares() {
    let bad = [("1 2 3 4 5 6 7 7\n", "lacks 8"), ("1 2 3 4 5 6 7 9\n", "found '9'")];
    assert_reads("magic-squares", "2 6 8 4 5 7 3 1\n", "7\nBCABCCB\n", &bad);
}

#[test]
fn nightmare() {
    let bad = [
        ("1\n1 4\nZMG.\n", "two Z"),
        ("1\n1 5\nZZMGG\n", "one G"),
        ("1\n1 4\nZZM#\n", "found '#'"),
        ("1\n9999 4\n", "9999 is out of range"),
    ];
    assert_reads("nightmare", "1\n2 8\nZ....M.G\nZXXXXXXX\n", "1\n", &bad);
}

#[test]
fn pancakes() {
    let bad = [("3\n1 2 1\n", "1 is repeated"), ("17\n", "17 is out of range")];
    assert_reads("pancakes", "5\n2 4 3 5 1\n", "5\n", &bad);
}

#[test]
fn pyramid_sorting() {
    let sorted = Vec::from_iter((0..465).map(|ball| ball.to_string())).join(" ") + "\n";
    let bad = [("7 7\n", "7 is repeated"), ("465\n", "465 is out of range")];
    assert_reads("pyramid-sorting", &sorted, "0\n", &bad);
}
