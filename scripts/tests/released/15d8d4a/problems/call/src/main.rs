//! LeetCode's reader and printer, with a `Value` of the user's own.

use shared::leetcode::{show, Arguments, Value};

struct Solution;

impl Solution {
    pub fn solve(nums: Vec<i32>) -> i32 {
        nums.iter().sum()
    }
}

struct Doubled(i64);

impl Value for Doubled {
    fn read(input: &mut Arguments) -> Self {
        Self(2 * i64::read(input))
    }
}

fn other_arguments() {
    let mut input = Arguments::new(r#"Input: n = 4, beginWord = “ab”, list = ["c"], x = [["\n"]]"#);
    assert_eq!(input.value::<Doubled>("n").0, 8);
    assert_eq!(input.word("begin_word", 1..=2, 'a'..='z'), "ab");
    assert_eq!(show(&input.words("list", 1, 1..=1, 'a'..='z')), r#"["c"]"#);
    assert_eq!(show(&input.value::<Vec<Vec<char>>>("x")), r#"[["\n"]]"#);
    assert_eq!(show(&(1.5, true, "a, b")), r#"(1.5,true,"a, b")"#);
    input.end();
}

fn main() {
    other_arguments();
    let mut input = Arguments::stdin_up_to(1 << 20);
    let nums: Vec<i32> = input.value("nums");
    if nums.is_empty() {
        input.fail("no numbers");
    }
    println!("{}", show(&Solution::solve(nums)));
}
