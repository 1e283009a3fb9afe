//! `sample.sh`, on text laid out as the judges' pages give it when copied.

#[cfg(target_os = "linux")]
mod terminal;

use crate::sandbox::{assert_has, stderr, stdout, Sandbox};

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "", "fn main() {}");
    sandbox
}

type Samples = &'static [(&'static str, &'static str)];

const ONE: Samples = &[("2\n3 4\n", "7\n")];
const TWO: Samples = &[("2\n3 4\n", "7\n"), ("1\n5\n", "5\n")];
const CALLS: Samples = &[("nums = [3,4]\n", "7\n"), ("nums = [5]\n", "5\n")];

const PAGES: &[(&str, &str, Samples)] = &[
    ("a row that starts with a space", "Example\nInput:\n\n1 2\n #\n\nOutput:\n\n3\n", &[("1 2\n #\n", "3\n")]),
    ("Codeforces, in small letters", "\u{feff}input\r\nCopy\r\n2\r\n3 4\r\noutput\r\nCopy\r\n7\r\nNote\r\nAdd them.", ONE),
    ("AtCoder, with one button", "Sample Input 1Copy\n2\n3\u{a0}4\nSample Output 1\n7", ONE),
    ("Luogu, from the first sample", "输入 #1复制\n2\n3 4\n输出 #1复制\n7\n说明/提示\n无", ONE),
    ("LeetCode, with a long explanation", "Example 1:\nInput: nums = [3,4]\nOutput: 7\nExplanation: Add.\nMore.\nExample 2:\n\nInput: nums = [5]\nOutput: 5", CALLS),
    ("a remark's word in an input", "1\nnote\nOutput:\n7", &[("1\nnote\n", "7\n")]),
    ("no input heading", "2\n3 4\nOutput\n7", ONE),
    ("a word that looks like a heading", "example\nOutput\n7", &[("example\n", "7\n")]),
    ("CSES", "Input:\n\n2\n3 4\nOutput:\n\n7\n", ONE),
    (
        "CSES, the whole page",
        "Add them.\nInput\nA count and the numbers.\nOutput\nTheir sum.\nConstraints\n\n1 ≤ n\n\n\
         Example\nInput:\n\n2\n3 4\nOutput:\n\n7\n",
        ONE,
    ),
    (
        "Codeforces, the whole page",
        "A. Sum\ninput\nstandard input\noutput\nstandard output\nInput\nNumbers.\nOutput\nA sum.\n\
         Examples\nInputCopy\n2\n3 4\nOutputCopy\n7\ninput\nCopy\n1\n5\noutput\nCopy\n5\nNote\nEasy.",
        TWO,
    ),
    (
        "Codeforces, with a blank line in the output",
        "Example\r\nInput\r\nCopy\r\n2\r\nOutput\r\nCopy\r\n1\r\n\r\n2\r\n",
        &[("2\n", "1\n\n2\n")],
    ),
    (
        "AtCoder, the whole page",
        "Input\nN\nOutput\nPrint it.\n\nSample Input 1Copy\nCopy\n2\n3 4\nSample Output 1Copy\nCopy\n\
         7\n\nThree and four make 7.\n\nSample Input 2Copy\nCopy\n1\n5\nSample Output 2Copy\nCopy\n5\n",
        TWO,
    ),
    ("AtCoder in Japanese", "入力例 1\nCopy\n2\n3 4\n出力例 1\nCopy\n7\n\n和は 7 です。\n", ONE),
    ("AtCoder, with no gap before the explanation", "Sample Input 1\nCopy\n2\n3 4\nSample Output 1\nCopy\n7\nWe have \n3+4\n.\n\nSample Input 2\nCopy\n1\n5\nSample Output 2\nCopy\n5\n5=5", TWO),
    ("AtCoder, with both buttons and gaps", "Sample Input 1Copy\n\nCopy\n\n2\n3 4\n\nSample Output 1Copy\n\nCopy\n\n7\n", ONE),
    ("AtCoder in Japanese, with no gap", "入力例 1\n2\n3 4\n出力例 1\n7\n3+4 を計算します\n", ONE),
    ("AtCoder, with blank lines in the answers", "Sample Input 1\nCopy\n2\nSample Output 1\nCopy\n\n1\n\nNo Way\nSo it ends.\nSample Input 2\nCopy\n0\nSample Output 2\nCopy\n\nNothing is printed.", &[("2\n", "\n1\n\nNo Way\n"), ("0\n", "")]),
    ("answers that are sentences", "Sample Input 1\nCopy\n2\nSample Output 1\nCopy\nCase 1: it is odd.\nCase 2: it is even.\nFor example, the number 3 is odd.", &[("2\n", "Case 1: it is odd.\nCase 2: it is even.\n")]),
    ("a sentence where no page explains", "Input\n2\nOutput\n7\nIt is a lucky number.\n", &[("2\n", "7\nIt is a lucky number.\n")]),
    ("AtCoder, with formulas that break the sentence", "Sample Input 1\nCopy\n2\n3 4\nSample Output 1\nCopy\n7\nVertex \n1\n is next to \n2.\nSample Input 2\nCopy\n1\n5\nSample Output 2\nCopy\n5\n(1,2),\n(2,3) の \n2 通り", TWO),
    ("AtCoder, down to the form", "Sample Input 1\nCopy\n2\nSample Output 1\nCopy\nYes\nLanguage\nRust\nSource Code", &[("2\n", "Yes\n")]),
    ("a sentence among numbered cases", "Sample Input 1\n2\nSample Output 1\nCase 1: 5\nCase 2: there is no way", &[("2\n", "Case 1: 5\nCase 2: there is no way\n")]),
    ("POJ, with a source of one word", "Sample Input\n\n2\nSample Output\n\nYes\nSource\n\nIOI", &[("2\n", "Yes\n")]),
    ("Codeforces, with a formula in the note", "InputCopy\n2\nOutputCopy\nNO\nNote\nTestcase\n1\n: so", &[("2\n", "NO\n")]),
    ("LeetCode, in two styles", "Example 1:\nInput\nnums = [3,4]\nOutput\n7\nExample 2:\nInput: nums = [5]\nOutput: 5", CALLS),
    ("USACO, of old", "SAMPLE INPUT (file a.in):\n2\n3 4\nINPUT DETAILS:\nTwo cows.\nOUTPUT FORMAT:\nA sum.\nSAMPLE OUTPUT (file a.out):\n7\nOUTPUT DETAILS:\nSeven.", ONE),
    ("other spaces and line ends", "Sample\u{a0}Input 1\r2\r3\u{a0}4\rSample Output 1\r7\rIt\u{a0}is\u{a0}seven.", ONE),
    ("USACO", "SAMPLE INPUT:\n2\n3 4\nSAMPLE OUTPUT:\n7\nThe cows add them.\nSCORING:\nAll.", ONE),
    ("Kattis, with a line added", "Sample Input 1\tSample Output 1\n2\n3 4\nOutput\n7\n", ONE),
    ("Luogu, with its second button", "输入 #1复制运行\n\n2\n3 4\n输出 #1复制运行\n\n7\n", ONE),
    ("Luogu as Markdown", "## 输入格式\n\n数。\n\n## 输入输出样例 #1\n\n### 输入 #1\n\n```text\n2\n3 4\n```\n\n### 输出 #1\n\n```\n7\n```\n好。\n## 说明/提示\n\n无", ONE),
    ("fences around what looks like headings", "**Input**\n```\n\nOutput\n```\n**Output**\n```\nNote\nIt is.\n```", &[("\nOutput\n", "Note\nIt is.\n")]),
    ("LeetCode as Markdown", "**Example 1:**\n```\nInput: nums = [3,4]\nOutput: 7\n```\n**Example 2:**\n\n**Input:** nums = [5]\n**Output:** 5", CALLS),
    ("Codeforces in Russian", "Входные данные\nЧисла.\nВыходные данные\nСумма.\nПример\nВходные данныеСкопировать\n2\n3 4\nВыходные данные\n7\nПримечание\nЛегко.", ONE),
    ("Baekjoon", "예제 입력 1  복사\n2\n3 4\n예제 출력 1  복사\n7\n출처\n대회", ONE),
    ("no input", "Sample Input\n\nSample Output\n7", &[("", "7\n")]),
    ("no output", "Input\n2\nOutput\n\nNote\nNothing is printed.", &[("2\n", "")]),
    ("an answer that opens with a blank line", "Input\n2\nOutput\n\u{a0}\n7\n", &[("2\n", "\n7\n")]),
    ("words for data", "Input\ninput\nCopy 1\noutput\nOutput\nnote\nSource\nHint\nInput\nExample\nOutput\nSink\nSource\n", &[("input\nCopy 1\noutput\n", "note\nSource\nHint\n"), ("Example\n", "Sink\nSource\n")]),
    ("commands for data", "Sample Input\nINPUT 5\nOutput\nSample Output\nCopy\nSource: 1\n", &[("INPUT 5\nOutput\n", "Copy\nSource: 1\n")]),
    ("such data under no heading", "2\ninput\nOutput\n7\n", &[("2\ninput\n", "7\n")]),
    ("AOJ", "Sample Input 1\n2\n3 4\nSample Output 1\n7\nSample Input 2\n1\n5\nSample Output 2\n5", TWO),
    (
        "POJ, the whole page",
        "Input\n\nNumbers.\nOutput\n\nA sum.\nSample Input\n\n2\n3 4\nSample Output\n\n7\n\
         Hint\n\nAdd.\nSource\n\nA contest",
        ONE,
    ),
    ("UVa", "Sample Input\n2\nSample Output\nCase 1.\n\nCase 2.\n", &[("2\n", "Case 1.\n\nCase 2.\n")]),
    (
        "Luogu",
        "输入格式\n数。\n输出格式\n和。\n输入输出样例\n输入 #1复制\n2\n3 4\n输出 #1复制\n7\n说明/提示\n无",
        ONE,
    ),
    ("AcWing", "\u{feff}输入样例：\n2\n3\u{a0}4\n输出样例：\n7\n", ONE),
    (
        "LeetCode",
        "Example 1:\n\nInput: nums = [3,4]\nOutput: 7\nExplanation: \nAdd.\nExample 2:\n\n\
         Input: nums = [5]\nOutput: 5\n\u{a0}\n\nConstraints:\n\n1 <= nums.length",
        CALLS,
    ),
    (
        "LeetCode, from within the first example",
        "Input: nums = [3,4]\nOutput: 7\nExample 2:\nInput: nums = [5]\nOutput: 5",
        CALLS,
    ),
    (
        "LeetCode in Chinese",
        "示例 1：\n输入：nums = [3,4]\n输出：7\n解释：相加。\n示例 2：\n输入：nums = [5]\n输出：5\n提示：\n无",
        CALLS,
    ),
];

#[test]
fn each_judges_page_gives_its_samples() {
    let sandbox = sandbox();
    for (judge, page, samples) in PAGES {
        let run = sandbox.tool("sample").arg("p").write_stdin(*page).assert();
        let report = stdout(&run.append_context("judge", judge).success());
        assert_eq!(report.matches("saved testdata").count(), samples.len(), "{judge}");
        for (number, (input, output)) in (1..).zip(*samples) {
            let case = format!("testdata/p/sample-{number}");
            assert_has(&report, &case);
            let saved = ["in", "out"].map(|extension| sandbox.read(format!("{case}.{extension}")));
            assert_eq!(saved, [*input, *output], "{judge}");
        }
        std::fs::remove_dir_all(sandbox.root.join("testdata")).unwrap();
    }
}

#[test]
fn a_sample_takes_the_first_name_that_no_file_has() {
    let sandbox = sandbox();
    for file in ["sample-1.in", "sample-2.out", "sample-3.ans"] {
        sandbox.write(format!("testdata/p/{file}"), "mine");
    }
    let changes = sandbox.changes(|| {
        sandbox.tool("sample").arg("p").write_stdin("1\nOutput\n2\n").assert().success();
    });
    assert_eq!(changes, ["testdata/p/sample-4.in", "testdata/p/sample-4.out"]);
}

#[test]
fn a_paste_that_is_not_whole_saves_nothing() {
    let sandbox = sandbox();
    for (problem, paste, cause) in [
        ("p", "", "no input"),
        ("p", "2\n3 4\n7\n", "no output"),
        ("p", "Input\n1\nOutput\n1\nInput\n2\n", "no output"),
        ("p", "Input\n1\nInput\n2\nOutput\n1\nOutput\n2\n", "alternate"),
        ("p", "Input\n1\nOutput\n2\nOutput\n3", "alternate"),
        // Kattis sets the two side by side, and nothing tells where the input ends.
        ("p", "Sample Input 1\tSample Output 1\n2\n3 4\n\n7\n", "no output"),
        ("q", "Input\n1\nOutput\n1\n", "no problem is named"),
    ] {
        let changes = sandbox.changes(|| {
            let run = sandbox.tool("sample").arg(problem).write_stdin(paste).assert().code(1);
            assert_has(&stderr(&run), cause);
        });
        assert!(changes.is_empty(), "{paste:?} made {changes:?}");
    }
}

#[test]
fn shows_what_it_saved_and_names_each_guess() {
    let sandbox = sandbox();
    let report = |paste: &str| {
        stdout(&sandbox.tool("sample").arg("p").write_stdin(paste).assert().success())
    };
    let plain = "saved testdata/p/sample-1.in and .out\n--- input\n1\n--- output\n2\n";
    assert_eq!(report("Input\n1\nOutput\n2\nNote\nIt is easy."), plain);
    let long = report(&format!("{}Output\n{}", "1\n".repeat(500), "2 ".repeat(5000)));
    assert!(long.len() < 300 && long.contains("lines 1 to 6 of 500"), "{long}");
    for (paste, guess) in [
        (
            "Sample Input 1\n1\nSample Output 1\n2\nIt is two.",
            "left out \"It is two.\" as an explanation",
        ),
        ("Input\n1\nOutput\n2\nIt is two.", "kept \"It is two.\" as data"),
        ("Input\n1\nOutput\nsink\nsource\n", "kept \"source\" as data"),
        ("Input\n1\nOutput\n2\nSource\nNOI 2004", "left out \"Source\" as a heading"),
        ("Input\n1\nOutput\n\n2\n", "left out the blank line before \"2\""),
    ] {
        assert_has(&report(paste), guess);
    }
}

#[test]
fn a_sample_that_the_disk_has_no_room_for_leaves_nothing() {
    let sandbox = sandbox();
    sandbox.write("testdata/p/.keep", "");
    let long = "1\n".repeat(50_000);
    for paste in [format!("{long}Output\n1\n"), format!("1\nOutput\n{long}")] {
        let mut cramped = assert_cmd::Command::new("bash");
        cramped.args(["-c", "trap '' XFSZ; ulimit -f 64; exec \"$@\" sample p", "-"]);
        cramped.arg(env!("CARGO_BIN_EXE_contest-tools")).arg(&sandbox.root).write_stdin(paste);
        cramped.env("CARGO_TARGET_DIR", sandbox.target());
        let changes =
            sandbox.changes(|| assert_has(&stderr(&cramped.assert().code(1)), "sample-1"));
        assert_eq!(changes, [""; 0]);
    }
}

#[test]
fn many_at_once_all_save() {
    let sandbox = sandbox();
    let paste = |number| format!("Input\n{number}\nOutput\n{number}\n").repeat(50);
    std::thread::scope(|threads| {
        for number in 0..4 {
            let mut tool = sandbox.tool("sample");
            threads
                .spawn(move || drop(tool.arg("p").write_stdin(paste(number)).assert().success()));
        }
    });
    let saved = |number, end| sandbox.read(format!("testdata/p/sample-{number}.{end}"));
    assert!((1..=200).all(|number| saved(number, "in") == saved(number, "out")));
}
