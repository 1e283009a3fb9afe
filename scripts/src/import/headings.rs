//! Knows the headings of judges' pages, and tells them from data that looks like one.

use super::layout::{has_button, is_blank, is_button, is_fence, without_buttons};

// Each of these lists headings by their letters alone, in lower case.
const INPUTS: &str = "input entrada 输入 輸入 入力 входныеданные ввод";
const SAMPLE_INPUTS: &str =
    "sampleinput exampleinput inputexample sampleinputsampleoutput 输入样例 \
    样例输入 範例輸入 輸入範例 入力例 예제입력 exemplodeentrada ejemplodeentrada";
const OUTPUTS: &str = "output saída salida sampleoutput exampleoutput outputexample \
    outputforthesampleinput 输出 輸出 输出样例 样例输出 範例輸出 輸出範例 出力 出力例 예제출력 выходныеданные \
    вывод exemplodesaída ejemplodesalida";
/// Under these, AtCoder and USACO go from the output to its explanation with no heading between.
const EXPLAINED_OUTPUTS: &str = "sampleoutput 出力例";
const EXAMPLES: &str = "example examples 示例 样例 输入输出样例 サンプル пример примеры";
/// An answer may well be one of these words.
const DOUBTFUL_REMARKS: &str = "hint language note notes source";
const SURE_REMARKS: &str = "constraints explanation inputdetails outputdetails outputformat \
    problemcredits scoring 解释 \
    样例解释 样例说明 说明 说明提示 提示 数据范围 примечание 힌트 출처";

const MAX_TITLE_BYTES: usize = 100;

/// What stands under a heading.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Input,
    Output,
    /// It stands above the headings of an input and its output.
    Example,
    /// Prose follows it.
    Remark,
}

/// A line such as `Sample Input 2`, `### 输出 #1复制` or `**Output:** 5`.
#[derive(Clone, Copy)]
pub struct Heading<'a> {
    pub kind: Kind,
    /// What follows its colon.
    pub rest: &'a str,
    pub number: Option<u32>,
    /// Whether a page's statement ends here at the latest.
    pub opens_samples: bool,
    /// Whether an explanation may follow the output under no heading of its own.
    pub is_explained: bool,
    /// Whether it is a heading such as `Explanation` or `Example 2`, which no answer says.
    pub is_never_data: bool,
    /// How it is written, if it is one plain word and so might be data.
    pub style: Option<Style>,
}

/// How a heading is written. A page writes all its headings alike.
#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    is_lower_case: bool,
    is_upper_case: bool,
    has_colon: bool,
    has_number: bool,
}

impl<'a> Heading<'a> {
    /// The heading that the line reads as. `button_follows` is about the next line with any text.
    fn read(line: &'a str, button_follows: bool) -> Option<Self> {
        let colon = line.split_once([':', '：']);
        let (title, mut rest) = colon.unwrap_or((line, ""));
        // USACO writes `SAMPLE INPUT (file a.in):`.
        let title = title.split('(').next()?.trim();
        if title.len() >= MAX_TITLE_BYTES {
            return None;
        }
        let letters = without_buttons(title).replace(|letter: char| !letter.is_alphabetic(), "");
        let label = letters.to_lowercase();
        let kind = kind_of(&label)?;
        let number = first_number(title);
        let is_numbered_example = kind == Kind::Example && number.is_some() && rest.is_empty();

        if is_markdown(title) {
            // In `**Output:** 5`, the bold type ends after the colon.
            rest = rest.strip_prefix("**").unwrap_or(rest);
        }
        let style = Style {
            is_lower_case: letters == label,
            is_upper_case: letters == label.to_uppercase(),
            has_colon: colon.is_some(),
            has_number: number.is_some(),
        };
        let is_sample_input = is_among(&label, SAMPLE_INPUTS);
        // The title holds all its letters in a row only if they are one word.
        let is_one_word = letters.is_ascii() && title.contains(&letters) && !is_sample_input;
        let is_marked = is_markdown(title) || button_follows || has_button(title);
        Some(Self {
            kind,
            rest: rest.trim_start(),
            number,
            opens_samples: is_sample_input || kind == Kind::Example,
            // AtCoder numbers its headings, and USACO writes them in capitals.
            is_explained: is_among(&label, EXPLAINED_OUTPUTS)
                && (style.has_number || style.is_upper_case),
            is_never_data: is_among(&label, SURE_REMARKS) || is_numbered_example,
            style: if is_one_word && !is_marked { Some(style) } else { None },
        })
    }

    pub fn opens_data(self) -> bool {
        matches!(self.kind, Kind::Input | Kind::Output)
    }

    /// Whether it is one word with no Markdown and no button, as a line of data might be too.
    pub fn is_plain_word(self) -> bool {
        self.style.is_some()
    }

    /// Whether it is one plain word with no capital.
    pub fn is_lower_case(self) -> bool {
        self.style.is_some_and(|style| style.is_lower_case)
    }
}

fn first_number(title: &str) -> Option<u32> {
    let mut digit_runs = title.split(|letter: char| !letter.is_ascii_digit());
    digit_runs.find_map(|digits| digits.parse().ok())
}

/// Whether the title starts as `**Input` or `### Input` does.
fn is_markdown(title: &str) -> bool {
    title.starts_with("**") || title.trim_start_matches('#').starts_with(' ')
}

fn is_among(label: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == label)
}

fn kind_of(label: &str) -> Option<Kind> {
    if is_among(label, INPUTS) || is_among(label, SAMPLE_INPUTS) {
        Some(Kind::Input)
    } else if is_among(label, OUTPUTS) {
        Some(Kind::Output)
    } else if is_among(label, EXAMPLES) {
        Some(Kind::Example)
    } else if is_among(label, DOUBTFUL_REMARKS) || is_among(label, SURE_REMARKS) {
        Some(Kind::Remark)
    } else {
        None
    }
}

/// For each line, the heading that it reads as. No line of a fenced input or output is one.
pub fn candidates<'a>(lines: &[&'a str]) -> Vec<Option<Heading<'a>>> {
    let mut headings: Vec<Option<Heading>> = Vec::new();
    let mut is_fenced = false;
    let mut is_fenced_data = false;
    for (at, line) in lines.iter().enumerate() {
        if is_fence(line) {
            let above = lines[..at].iter().rposition(|line| !is_blank(line) && !is_button(line));
            let heading_above = above.and_then(|above| headings[above]);
            is_fenced = !is_fenced;
            is_fenced_data = is_fenced && heading_above.is_some_and(Heading::opens_data);
        }
        if is_fenced_data || is_blank(line) {
            headings.push(None);
        } else {
            let next = lines[at + 1..].iter().find(|line| !is_blank(line));
            headings.push(Heading::read(line, next.is_some_and(|next| is_button(next))));
        }
    }
    headings
}

/// A page writes the headings of its inputs and outputs alike. Gives the places of the lines that
/// are written otherwise, and so are data.
pub fn odd_ones(headings: &[Option<Heading>]) -> Vec<usize> {
    let all: Vec<Heading> = headings.iter().flatten().copied().collect();
    let usual = usual_heading(&all);
    let has_capitals = all.iter().any(|heading| heading.opens_data() && !heading.is_lower_case());
    // Each of LeetCode's examples may have a style of its own.
    let styles_of_examples: Vec<Option<Style>> = all
        .windows(2)
        .filter(|pair| pair[0].kind == Kind::Example && pair[1].kind == Kind::Input)
        .map(|pair| pair[1].style)
        .collect();

    let mut odd = Vec::new();
    for (at, heading) in headings.iter().enumerate() {
        let Some(heading) = heading else { continue };
        let differs = match usual {
            Some(usual) => heading.is_plain_word() && heading.style != usual.style,
            None => heading.is_lower_case() && has_capitals,
        };
        if differs && heading.opens_data() && !styles_of_examples.contains(&heading.style) {
            odd.push(at);
        }
    }
    odd
}

/// A heading that shows how this page writes them: the first of an input whose style some output's
/// heading shares. One that is no plain word is preferred, as it can't be data.
fn usual_heading<'a>(all: &[Heading<'a>]) -> Option<Heading<'a>> {
    let has_output_like = |input: &Heading| {
        all.iter().any(|other| other.kind == Kind::Output && other.style == input.style)
    };
    let inputs = all.iter().copied().filter(|heading| heading.kind == Kind::Input);
    inputs.filter(has_output_like).min_by_key(|input| input.is_plain_word())
}
