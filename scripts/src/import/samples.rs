//! Splits text copied from a judge's page into samples, at its headings.

use crate::basics::Result;

#[derive(Debug, Default, PartialEq)]
pub struct Sample {
    pub input: String,
    pub output: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Input,
    Output,
    Prose,
}

const COPY_BUTTONS: [&str; 2] = ["copy", "复制"];
const EXAMPLES: &str = "example examples 示例 样例 输入输出样例";
const INPUTS: &str = "input 输入";
const SAMPLE_INPUTS: &str = "sampleinput exampleinput inputexample 输入样例 样例输入 入力例";
const OUTPUTS: &str = "output sampleoutput exampleoutput outputexample outputforthesampleinput \
    输出 输出样例 样例输出 出力例";
const REMARKS: &str = "explanation note constraints hint source 解释 样例解释 说明提示 提示";

pub fn samples(text: &str) -> Result<Vec<Sample>> {
    let text = text.replace('\u{feff}', "").replace('\u{a0}', " ");
    let lines: Vec<_> = text.lines().collect();
    let lines = without_statement(&lines);
    let (mut samples, mut section) = match has_input_heading(lines) {
        true => (Vec::new(), Section::Prose),
        false => (vec![Sample::default()], Section::Input),
    };
    let mut follows_heading = false;
    // AtCoder explains a sample after a blank line, under no heading.
    let is_atcoder = lines.iter().any(|line| is_button(line))
        && lines.iter().any(|line| is_labelled(line, &["sampleinput 入力例"]));
    for mut line in lines.iter().copied() {
        let is_data = !(follows_heading && is_button(line));
        let heading =
            heading(line).filter(|next| next.0 != Section::Prose || section == Section::Output);
        follows_heading = heading.is_some();
        if let Some((next, rest)) = heading {
            if (next == Section::Output) != (section == Section::Input) {
                return Err(format!(
                    "inputs and outputs must alternate, but {line:?} is out of turn"
                )
                .into());
            } else if next == Section::Input {
                samples.push(Sample::default());
            }
            (section, line) = (next, rest);
        }
        let part = match (section, samples.last_mut()) {
            (Section::Input, Some(sample)) => &mut sample.input,
            (Section::Output, Some(sample)) => sample.output.get_or_insert_default(),
            _ => continue,
        };
        if is_atcoder && section == Section::Output && line.is_empty() && !part.trim().is_empty() {
            section = Section::Prose;
        } else if is_data {
            part.extend([line, "\n"]);
        }
    }
    let tidied = |Sample { input, output }| Sample {
        input: tidy(&input),
        output: output.as_deref().map(tidy),
    };
    Ok(samples.into_iter().map(tidied).collect())
}

/// Without the blank lines around it, and with plain line ends.
pub fn tidy(text: &str) -> String {
    let lines = text.trim_end().lines().skip_while(|line| line.trim().is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn is_button(line: &str) -> bool {
    COPY_BUTTONS.contains(&line.trim().to_lowercase().as_str())
}

fn split_at_colon(line: &str) -> (&str, &str) {
    line.split_once([':', '：']).unwrap_or((line, ""))
}

// Only the letters before any colon count, and a button's don't.
fn is_labelled(line: &str, lists: &[&str]) -> bool {
    let letters = split_at_colon(line).0.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let label = COPY_BUTTONS.iter().fold(letters, |label, button| label.replace(button, ""));
    lists.iter().flat_map(|list| list.split(' ')).any(|known| known == label)
}

fn has_input_heading(lines: &[&str]) -> bool {
    lines.iter().any(|line| is_labelled(line, &[INPUTS, SAMPLE_INPUTS]))
}

// Before its samples, a whole page describes the formats under the headings Input and Output.
fn without_statement<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let opening = lines.iter().position(|line| is_labelled(line, &[EXAMPLES, SAMPLE_INPUTS]));
    let samples = &lines[opening.unwrap_or(0)..];
    // A paste that begins within the first example meets `Example 2` first.
    let is_later = |line: &&str| split_at_colon(line).0.contains(|c| matches!(c, '2'..='9'));
    if has_input_heading(samples) && !samples.first().is_some_and(is_later) {
        samples
    } else {
        lines
    }
}

// `Sample Input 2`, `输出 #1复制` or `Output: 5`, with what follows the colon.
fn heading(line: &str) -> Option<(Section, &str)> {
    let section = if is_labelled(line, &[INPUTS, SAMPLE_INPUTS]) {
        Section::Input
    } else if is_labelled(line, &[OUTPUTS]) {
        Section::Output
    } else {
        is_labelled(line, &[EXAMPLES, REMARKS]).then_some(Section::Prose)?
    };
    Some((section, split_at_colon(line).1.trim_start()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(input: &str, output: &str) -> Sample {
        Sample { input: input.into(), output: Some(output.into()) }
    }

    #[test]
    fn each_judges_headings_split_a_sample() {
        for page in [
            "Example\nInput:\n\n1 2\n #\n\nOutput:\n\n3\n",
            "\u{feff}input\r\nCopy\r\n1 2\r\n #\r\noutput\r\nCopy\r\n3\r\nNote\r\nAdd them.",
            "Sample Input 1Copy\n1\u{a0}2\n #\nSample Output 1\n3",
            "输入 #1复制\n1 2\n #\n输出 #1复制\n3\n说明/提示\n无",
            "输入样例：\n1 2\n #\n输出样例：\n3",
            "1 2\n #\nOutput:\n3",
        ] {
            assert_eq!(samples(page).unwrap(), [sample("1 2\n #\n", "3\n")], "{page}");
        }
    }

    #[test]
    fn leetcodes_examples_lose_their_explanations() {
        let page = "Example 1:\nInput: a = [1]\nOutput: 1\nExplanation: One.\nMore.\n\
                    Example 2:\n\nInput: a = []\nOutput: -1\n\nExample 3:\nInput: a = [2]\nOutput: 2";
        let expected =
            [sample("a = [1]\n", "1\n"), sample("a = []\n", "-1\n"), sample("a = [2]\n", "2\n")];
        assert_eq!(samples(page).unwrap(), expected);
    }

    #[test]
    fn headings_out_of_turn_are_refused() {
        assert!(samples("Input\n1\nInput\n2\nOutput\n3").is_err());
        assert!(samples("Input\n1\nOutput\n2\nOutput\n3").is_err());
        assert_eq!(
            samples("1\nnote\n").unwrap(),
            [Sample { input: "1\nnote\n".into(), output: None }]
        );
    }
}
