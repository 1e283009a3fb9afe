use crate::child::{assert_ends, assert_refuses};
use crate::seeds::{any_magnitude, for_seeds};
use shared::leetcode::{show, Arguments, Value};
use shared::random::Random;
use std::fmt::Debug;

const LETTERS: [char; 16] =
    ['a', 'Z', '0', ' ', ',', '[', ']', '=', '"', '\'', '\\', '\n', '\t', '/', 'é', '路'];

struct Style {
    quotes: [char; 2],
    comma: &'static str,
}

const PLAIN: Style = Style { quotes: ['"', '"'], comma: "," };

impl Style {
    fn random(random: &mut Random) -> Self {
        let quotes = random.pick(&[['"', '"'], ['“', '”'], ['”', '”'], ['\'', '\''], ['‘', '’']]);
        Self { quotes, comma: random.pick(&[",", ", ", " ,\r\n  ", "，", ",\u{a0}"]) }
    }
}

trait Sample: Value + Debug + PartialEq {
    fn draw(random: &mut Random) -> Self;
    fn written(&self, style: &Style) -> String;
}

macro_rules! bare_sample {
    ($($kind:ty: $draw:expr;)*) => {$(
        impl Sample for $kind {
            fn draw(random: &mut Random) -> Self {
                $draw(any_magnitude(random) as i64 ^ -random.int(0..=1))
            }

            fn written(&self, _: &Style) -> String {
                self.to_string()
            }
        }
    )*};
}
bare_sample! {
    i32: |n| n as i32;
    i64: |n| n;
    u64: |n| n as u64;
    f64: |n| n as f64 / 1000.0;
    bool: |n| n < 0;
}

impl Sample for char {
    fn draw(random: &mut Random) -> Self {
        random.pick(&LETTERS)
    }

    fn written(&self, style: &Style) -> String {
        self.to_string().written(style)
    }
}

impl Sample for String {
    fn draw(random: &mut Random) -> Self {
        (0..random.below(20)).map(|_| char::draw(random)).collect()
    }

    fn written(&self, Style { quotes: [open, close], .. }: &Style) -> String {
        let quote = if "'‘".contains(*open) { '\'' } else { '"' };
        let escaped = self.replace('\\', r"\\").replace('\n', r"\n").replace('\t', r"\t");
        format!("{open}{}{close}", escaped.replace(quote, &format!("\\{quote}")))
    }
}

impl<T: Sample> Sample for Vec<T> {
    fn draw(random: &mut Random) -> Self {
        (0..random.below(4)).map(|_| T::draw(random)).collect()
    }

    fn written(&self, style: &Style) -> String {
        format!(
            "[{}]",
            Vec::from_iter(self.iter().map(|item| item.written(style))).join(style.comma)
        )
    }
}

impl<T: Sample> Sample for Option<T> {
    fn draw(random: &mut Random) -> Self {
        random.chance(70).then(|| T::draw(random))
    }

    fn written(&self, style: &Style) -> String {
        self.as_ref().map_or("null".into(), |value| value.written(style))
    }
}

fn page(random: &mut Random, first: String, second: String) -> Arguments {
    let line_end = random.pick(&["\n", "\r\n", " \n\n"]);
    let forms = [
        format!("{first}{line_end}{second}"),
        format!("nums = {first}, beginWord = {second}"),
        format!("nums ={line_end}{first}{line_end}beginWord ={line_end}{second}"),
        format!("Input: nums = {first}, beginWord = {second}{line_end}Output: [\"cut off"),
        format!("输入：nums = {first}，beginWord = {second}{line_end}输出：1"),
    ];
    let (start, end) = (random.pick(&["", "\u{feff}", "\n"]), random.pick(&["", line_end]));
    Arguments::new(format!("{start}{}{end}", random.pick(&forms)))
}

fn assert_reads<A: Sample, B: Sample>() {
    for_seeds(300, |random| {
        let (first, second, style) = (A::draw(random), B::draw(random), Style::random(random));
        let mut input = page(random, first.written(&style), second.written(&style));
        assert_eq!((input.value("nums"), input.value("begin_word")), (first, second));
        input.end();
    });
}

#[test]
fn reads_scalars_in_every_form() {
    assert_reads::<i32, i64>();
    assert_reads::<u64, String>();
    assert_reads::<bool, f64>();
    assert_reads::<String, char>();
}

#[test]
fn reads_nested_lists_in_every_form() {
    assert_reads::<Vec<i32>, Vec<String>>();
    assert_reads::<Vec<Vec<char>>, Vec<bool>>();
    assert_reads::<Vec<Option<i32>>, Option<Vec<Option<String>>>>();
    assert_reads::<Vec<Vec<Vec<i64>>>, Vec<Vec<String>>>();
}

#[test]
fn reads_words_right_up_to_their_limits() {
    for_seeds(300, |random| {
        let (length, style) = (random.int(1..=20), Style::random(random));
        let word = |_| String::from_iter((0..length).map(|_| random.pick(&['a', 'm', 'z'])));
        let mut list = Vec::from_iter((0..=length % 7).map(word));
        let last = list.pop().unwrap();
        let mut input = page(random, list.written(&style), last.written(&style));
        assert_eq!(input.words("nums", list.len(), length..=length, 'a'..='z'), list);
        assert_eq!(input.word("beginWord", length..=length, 'a'..='z'), last);
        input.end();
    });
}

#[test]
fn reads_the_rarer_escapes() {
    assert_eq!(Arguments::new(r#""\u00e9\u8DEF1\/\r""#).value::<String>("s"), "é路1/\r");
}

#[test]
fn show_prints_what_the_judge_would() {
    fn assert_shows<T: Sample>() {
        for_seeds(300, |random| {
            let answer = T::draw(random);
            assert_eq!(show(&answer), answer.written(&PLAIN));
        });
    }
    assert_shows::<i64>();
    assert_shows::<Vec<Option<Vec<Option<String>>>>>();
    assert_shows::<String>();
    assert_shows::<Vec<bool>>();
    assert_shows::<Vec<Vec<i32>>>();
    assert_shows::<Vec<Vec<char>>>();
    assert_shows::<Vec<Vec<String>>>();
}

#[test]
fn bad_input_gets_one_line_that_names_the_argument() {
    let number = |text| Arguments::new(text).value::<i32>("n");
    assert_refuses("n: found the argument k in its place", || number("k = 1"));
    assert_refuses("n: expected a value that fits i32, found `2147483648`", || {
        number("2147483648")
    });
    let list = |text| Arguments::new(text).words("list", 1, 2..=2, 'a'..='c');
    assert_refuses("list: past the limit of 1 items", || list(r#"["ab","ab"]"#));
    assert_refuses("list: expected a comma or ], found `1]`", || list(r#"["ab" 1]"#));
    assert_refuses("list: \"a\" has a length outside 2..=2", || list(r#"["a"]"#));
    assert_refuses("list: \"ad\" has a character outside 'a'..='c'", || list(r#"["ad"]"#));
    assert_refuses("input: expected no more arguments, found `1`", || Arguments::new("1").end());
}

#[test]
fn a_word_amid_others_is_checked_like_any() {
    let list = |text| Arguments::new(text).words("list", 3, 2..=2, 'a'..='c');
    assert_eq!(list(r#"["ab","\u0061c","ba",]"#), ["ab", "ac", "ba"]);
    assert_eq!(list(r#"["ab",“ac”]"#), ["ab", "ac"]);
    assert_eq!(list(r#"["ab",]"#), ["ab"]);
    assert_refuses("list: past the limit of 3 items", || list(r#"["ab","ab","ab","ab"]"#));
    assert_refuses("list: \"a\" has a length outside 2..=2", || list(r#"["ab","a","ab"]"#));
    assert_refuses("list: \"ad\" has a character outside 'a'..='c'", || list(r#"["ad","ab"]"#));
}

#[test]
fn every_json_escape_is_read_and_written_back() {
    let read = |text: &str| Arguments::new(text).value::<String>("s");
    let json = r#""\"\\\b\f\n\r\t\u0000\u001f None Some(1)""#;
    assert_eq!(read(json), "\"\\\x08\x0c\n\r\t\0\x1f None Some(1)");
    assert_eq!(show(&read(json)), json);
    assert_eq!(read(r#""\ud83d\uDE00\u0041\u0301""#), "😀A\u{301}");
    assert_eq!(show(&["😀\u{301}\u{7f}", "'"]), "[\"😀\u{301}\u{7f}\",\"'\"]");
    for bad in [r"ud83d", r"ud83d\u0041", r"ude00", r"u12", r"u+041", r"x"] {
        let message = format!("s: expected an escape after \\, found `{bad}\"`");
        assert_refuses(&message, || read(&format!("\"\\{bad}\"")));
    }
}

#[test]
fn a_tuple_within_a_list_is_shown_as_a_list() {
    assert_eq!(show(&vec![(1, 2)]), "[[1,2]]");
    assert_eq!(show(&[(Some((1, Some(2))), None::<u8>)]), "[[[1,2],null]]");
    assert_eq!(
        show(&[((), Some(()), ('(',), ("(a,)", [()]))]),
        r#"[[null,null,["("],["(a,)",[null]]]]"#
    );
    assert_eq!(show(&[std::cmp::Reverse((1, 2))]), "[Reverse([1,2])]");
    assert_eq!(show(&(Some((1, Some(2))), None::<u8>)), "((1,2),null)");
    assert_eq!(show(&([(1, 2)], ("[",), ())), r#"([[1,2]],("[",),())"#);
}

#[test]
fn numbers_and_grids_keep_to_their_limits() {
    let mut input = Arguments::new("start = 3, grid = [[0,1],[1,1]]");
    assert_eq!(input.number("start_node", 3..=3), 3);
    assert_eq!(input.grid("grid", 4, 0..=1), [[0, 1], [1, 1]]);
    let number = |text| Arguments::new(text).number("start_node", 1..=2);
    assert_refuses("start_node: 3 is out of range 1..=2", || number("3"));
    assert_refuses("start_node: found the argument star in its place", || number("star = 1"));
    let grid = |text| Arguments::new(text).grid("grid", 2, 0..=1);
    for ragged in ["[]", "[[]]", "[[0],[]]"] {
        assert_refuses("grid: expected one or more rows of one length, and none empty", || {
            grid(ragged)
        });
    }
    assert_refuses("grid: past the limit of 2 cells", || grid("[[0,0,0]]"));
    assert_refuses("grid: 2 is out of range 0..=1", || grid("[[0],[2]]"));
}

#[test]
fn a_design_problems_calls_are_read_one_by_one() {
    let mut input =
        Arguments::new("Input\n[\"Graph\", \"add\"]\n[[2, [[0, -1]], “]”], []]\nOutput\n[null]");
    assert_eq!(input.value::<Vec<String>>("calls"), ["Graph", "add"]);
    let mut calls: Vec<Arguments> = input.value("arguments");
    input.end();
    let first: (u8, Vec<Vec<i32>>, char) =
        (calls[0].value("n"), calls[0].value("edges"), calls[0].value("c"));
    assert_eq!((first, calls.len()), ((2, vec![vec![0, -1]], ']'), 2));
    calls.iter_mut().for_each(Arguments::end);
    assert_refuses("call: expected a value, found `;]`", || {
        Arguments::new("[;]").value::<Arguments>("call")
    });
}

#[test]
fn standard_input_is_read_up_to_its_limit() {
    let read = || println!("{}", Arguments::stdin_up_to(3).value::<i32>("n"));
    assert_ends(["123", "", ""], (0, "123\n", ""), read);
    assert_ends(["1234", "", ""], (1, "", "input: past the limit of 3 bytes\n"), read);
}
