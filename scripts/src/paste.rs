//! Splits text copied from a judge's page into samples, at its headings.

use crate::Result;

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

pub fn samples(text: &str) -> Result<Vec<Sample>> {
    let text = text.replace('\u{feff}', "").replace('\u{a0}', " ");
    let has_input_heading =
        text.lines().any(|line| matches!(heading(line), Some((Section::Input, _))));
    let (mut samples, mut section) = match has_input_heading {
        true => (Vec::new(), Section::Prose),
        false => (vec![Sample::default()], Section::Input),
    };
    let mut follows_heading = false;
    for mut line in text.lines() {
        let is_button =
            follows_heading && COPY_BUTTONS.contains(&line.trim().to_lowercase().as_str());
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
        if !is_button {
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

// `Sample Input 2`, `输出 #1复制` or `Output: 5`, with what follows the colon.
fn heading(line: &str) -> Option<(Section, &str)> {
    let (label, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
    let mut label = label.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let names_example = ["example", "示例"].contains(&label.as_str());
    for filler in ["sample", "example", "样例"].iter().chain(&COPY_BUTTONS) {
        label = label.replace(filler, "");
    }
    let section = match label.as_str() {
        "input" | "输入" => Section::Input,
        "output" | "输出" | "outputfortheinput" => Section::Output,
        "explanation" | "note" | "constraints" | "解释" | "说明提示" | "提示" => {
            Section::Prose
        }
        _ => names_example.then_some(Section::Prose)?,
    };
    Some((section, rest.trim_start()))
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
