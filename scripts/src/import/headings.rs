//! Knows the headings of judges' pages, and tells them from data that looks like one.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Input,
    Output,
    Example,
    Remark,
}

// Without case, spaces and numbers.
const INPUTS: &str = "input entrada 输入 輸入 入力 входныеданные ввод";
const SAMPLE_INPUTS: &str =
    "sampleinput exampleinput inputexample sampleinputsampleoutput 输入样例 \
    样例输入 範例輸入 輸入範例 入力例 예제입력 exemplodeentrada ejemplodeentrada";
const OUTPUTS: &str = "output saída salida sampleoutput exampleoutput outputexample \
    outputforthesampleinput 输出 輸出 输出样例 样例输出 範例輸出 輸出範例 出力 出力例 예제출력 выходныеданные \
    вывод exemplodesaída ejemplodesalida";
const EXAMPLES: &str = "example examples 示例 样例 输入输出样例 サンプル пример примеры";
const WORDS_OF_REMARKS: &str = "hint language note notes source";
const REMARKS: &str = "constraints explanation inputdetails outputdetails outputformat \
    problemcredits scoring 解释 \
    样例解释 样例说明 说明 说明提示 提示 数据范围 примечание 힌트 출처";
const BUTTONS: [&str; 7] = ["Copy", "复制", "运行", "複製", "コピー", "복사", "Скопировать"];

#[derive(Clone, Copy)]
pub struct Heading<'a> {
    pub kind: Kind,
    /// What follows its colon.
    pub rest: &'a str,
    pub number: Option<u32>,
    /// Whether a page's statement ends here at the latest.
    pub opens_samples: bool,
    /// AtCoder's and USACO's, after which an explanation comes under no heading.
    pub is_explained: bool,
    /// No answer says `Explanation` or `Example 2`.
    pub is_never_data: bool,
    /// How it is written, if it is one plain word and so might be data.
    pub style: Option<Style>,
}

impl Heading<'_> {
    pub fn opens_data(self) -> bool {
        matches!(self.kind, Kind::Input | Kind::Output)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub is_lower_case: bool,
    is_upper_case: bool,
    has_colon: bool,
    has_number: bool,
}

/// For each line, the heading that it reads as. No line of a fenced input or output is one.
pub fn candidates<'a>(lines: &[&'a str]) -> Vec<Option<Heading<'a>>> {
    let (mut found, mut is_open, mut is_shielded) = (Vec::<Option<Heading>>::new(), false, false);
    for (at, line) in lines.iter().enumerate() {
        if is_fence(line) {
            let before = (0..at).rfind(|&at| !lines[at].trim().is_empty() && !is_button(lines[at]));
            is_open = !is_open;
            is_shielded =
                is_open && before.is_some_and(|at| found[at].is_some_and(Heading::opens_data));
        }
        let next = || lines[at + 1..].iter().find(|line| !line.trim().is_empty());
        let button_follows = !line.trim().is_empty() && next().is_some_and(|next| is_button(next));
        found.push(heading(line, button_follows).filter(|_| !is_shielded));
    }
    found
}

pub fn is_fence(line: &str) -> bool {
    line.trim()
        .strip_prefix("```")
        .is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

/// A line of nothing but buttons.
pub fn is_button(line: &str) -> bool {
    !line.trim().is_empty() && without_buttons(line).trim().is_empty()
}

pub fn has_button(line: &str) -> bool {
    BUTTONS.iter().any(|button| line.contains(button))
}

fn without_buttons(line: &str) -> String {
    BUTTONS.iter().fold(line.to_owned(), |line, button| line.replace(button, ""))
}

// Such as `Sample Input 2`, `### 输出 #1复制` or `**Output:** 5`.
fn heading(line: &str, button_follows: bool) -> Option<Heading<'_>> {
    let colon = line.split_once([':', '：']);
    let (title, rest) = colon.unwrap_or((line, ""));
    let title = Some(title.split('(').next()?.trim()).filter(|title| title.len() < 100)?;
    let letters = without_buttons(title).replace(|letter: char| !letter.is_alphabetic(), "");
    let label = letters.to_lowercase();
    let is_in = |list: &str| list.split(' ').any(|known| known == label);
    let lists = [
        (INPUTS, Kind::Input),
        (SAMPLE_INPUTS, Kind::Input),
        (OUTPUTS, Kind::Output),
        (EXAMPLES, Kind::Example),
        (WORDS_OF_REMARKS, Kind::Remark),
        (REMARKS, Kind::Remark),
    ];
    let kind = lists.iter().find(|list| is_in(list.0))?.1;

    let number =
        title.split(|letter: char| !letter.is_ascii_digit()).find_map(|run| run.parse().ok());
    let is_markdown = title.starts_with("**") || title.trim_start_matches('#').starts_with(' ');
    let is_plain = letters.is_ascii() && title.contains(&letters) && !is_in(SAMPLE_INPUTS);
    let is_upper_case = letters == label.to_uppercase();
    let style = Style {
        is_lower_case: letters == label,
        is_upper_case,
        has_colon: colon.is_some(),
        has_number: number.is_some(),
    };
    Some(Heading {
        kind,
        rest: rest.strip_prefix("**").filter(|_| is_markdown).unwrap_or(rest).trim_start(),
        number,
        opens_samples: is_in(SAMPLE_INPUTS) || kind == Kind::Example,
        is_explained: is_in("sampleoutput 出力例") && (number.is_some() || is_upper_case),
        is_never_data: is_in(REMARKS)
            || (kind == Kind::Example && number.is_some() && rest.is_empty()),
        style: (is_plain && !is_markdown && !button_follows && !has_button(title)).then_some(style),
    })
}

/// A page writes its inputs' and outputs' headings alike, so the lines that differ are data.
pub fn odd_ones(headings: &[Option<Heading>]) -> Vec<usize> {
    let styles = |kind| headings.iter().flatten().filter(move |h| h.kind == kind).map(|h| h.style);
    let paired =
        styles(Kind::Input).filter(|&style| styles(Kind::Output).any(|other| other == style));
    let usual = paired.min_by_key(Option::is_some);
    let is_lower_case = |style: Option<Style>| style.is_some_and(|style| style.is_lower_case);
    let has_capitals = !styles(Kind::Input).chain(styles(Kind::Output)).all(is_lower_case);
    // Each of LeetCode's examples may have a style of its own.
    let all = Vec::from_iter(headings.iter().flatten());
    let examples =
        all.windows(2).filter(|pair| [pair[0].kind, pair[1].kind] == [Kind::Example, Kind::Input]);
    let is_odd = |heading: Heading| match (heading.kind, usual) {
        _ if examples.clone().any(|pair| pair[1].style == heading.style) => false,
        (Kind::Example | Kind::Remark, _) => false,
        (_, Some(usual)) => heading.style.is_some() && heading.style != usual,
        (_, None) => is_lower_case(heading.style) && has_capitals,
    };
    (0..headings.len()).filter(|&at| headings[at].is_some_and(is_odd)).collect()
}
