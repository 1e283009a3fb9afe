use crate::child::assert_ends;
use shared::checker::{check, ensure, parse_words, score};

#[test]
fn accepts_with_status_0_and_rejects_with_1_and_the_reason() {
    let same = || check(|_, actual, expected| ensure(actual == expected, "they differ"));
    assert_ends(["", "1\n", "1\n"], (0, "", ""), same);
    assert_ends(["", "2\n", "1\n"], (1, "", "they differ\n"), same);
}

#[test]
fn a_score_is_printed_only_for_an_output_that_is_accepted() {
    let sum = || score(|_, actual| Ok(parse_words::<i64>(actual[0])?.iter().sum::<i64>()));
    assert_ends(["", "5 -7\n", ""], (0, "Score = -2\n", ""), sum);
    assert_ends(["", "5 x\n", ""], (1, "", "can't read `x`\n"), sum);
}

#[test]
fn hands_over_tidy_lines_and_keeps_only_the_solutions_byte_order_mark() {
    let files = ["\u{feff}in\n", "\u{feff}a \r\n\r\n b\r\n\r\n", "\u{feff}c"];
    let seen = "\"in\\n\" [\"\\u{feff}a\", \"\", \" b\"] [\"c\"]\n";
    assert_ends(files, (1, "", seen), || {
        check(|input, actual, expected| Err(format!("{input:?} {actual:?} {expected:?}")))
    });
}

#[test]
fn a_word_that_does_not_parse_is_a_reason() {
    assert_eq!(parse_words(" 1\t-2"), Ok(vec![1, -2]));
    assert_eq!(parse_words::<u8>("1 x"), Err("can't read `x`".to_owned()));
}
