//! `snippet.sh`

mod into;

use crate::bundle::support::{assert_lacks, modules};
use crate::sandbox::{assert_has, stderr, stdout, Sandbox};
use std::collections::BTreeSet;

const OWN: &str = r#"//! Says what a thing costs,
//! in "dollars".
//!
//! ```
//! use shared::price::price;
//! ```

#[macro_export]
macro_rules! priced {
    ($amount:expr) => {
        $crate::price::price($amount)
    };
}

/// With a sign.
pub fn price(amount: u64) -> String {
    // A literal's lines must not be indented.
    format!("${{1}}\\$0\t{} // €
", amount.min(super::table::INFINITE))
}

#[cfg(test)]
mod tests {}
"#;

fn sandbox_with_own_snippet() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.own_snippet("price.rs", OWN);
    sandbox
}

fn snippet(sandbox: &Sandbox, arguments: &[&str]) -> String {
    stdout(&sandbox.tool("snippet").args(arguments).assert().success().stderr(""))
}

fn offered(sandbox: &Sandbox) -> Vec<String> {
    let library = sandbox.read("shared/src/lib.rs");
    let items = library.split(";\n").filter(|item| !item.contains("\n#[doc(hidden)]"));
    let items = items.filter(|item| !item.starts_with("#[doc(hidden)]"));
    items.filter_map(|item| Some(item.rsplit_once("pub mod ")?.1.to_owned())).collect()
}

#[test]
fn lists_each_snippet_with_its_folder_and_purpose_and_the_templates_first() {
    let sandbox = sandbox_with_own_snippet();
    sandbox.own_snippet("terse.rs", "");
    sandbox.own_snippet("brief.rs", "//! Header.\n\n/// Item.\npub fn item() {}");
    let list = snippet(&sandbox, &[]);
    let rows = Vec::from_iter(list.lines().map(|line| Vec::from_iter(line.split_whitespace())));
    assert_eq!(
        BTreeSet::from_iter(rows.iter().map(|row| row[0].to_owned())),
        BTreeSet::from_iter(offered(&sandbox))
    );
    for row in rows.iter().filter(|row| !["own", "template"].contains(&row[1])) {
        assert_has(&sandbox.read("shared/src/lib.rs"), &format!("\"{}/{}.rs\"", row[1], row[0]));
    }
    let mut groups = Vec::from_iter(rows.iter().map(|row| row[1]));
    groups.dedup();
    assert_eq!(groups.len(), BTreeSet::from_iter(&groups).len(), "a folder is split: {groups:?}");
    assert_eq!([groups[0], groups[groups.len() - 1]], ["template", "own"]);
    assert_has(&list, "  Says what a thing costs, in \"dollars\".\nterse ");
    assert_has(&list, "  Header.\n");
    assert_has(&list, "\nplain_bfs ");
}

#[test]
fn a_hidden_one_is_not_offered_but_is_pasted_and_bundled() {
    let sandbox = Sandbox::new();
    sandbox.own_snippet("engine.rs", "pub struct Held; pub fn turn() {}");
    sandbox.edit("shared/src/lib.rs", "pub mod engine;", "#[doc(hidden)]\npub mod engine;");
    sandbox.own_snippet("front.rs", "pub use super::engine::Held; pub fn go() {}");
    assert_lacks(&snippet(&sandbox, &[]), "\nengine ");
    assert_lacks(&snippet(&sandbox, &["--vscode"]), "\"prefix\": \"engine\"");
    assert_eq!(modules(&snippet(&sandbox, &["engine"])), ["engine"]);

    sandbox.problem("p", "", "fn main() { shared::front::go(); shared::engine::turn() }");
    let bundle = stdout(&sandbox.bundle("p", &["--unchecked"]).success());
    for program in [snippet(&sandbox, &["front"]) + "fn main() {}", bundle] {
        sandbox.write("pasted.rs", program);
        sandbox.rustc("pasted.rs", &["--emit=metadata", "-Dwarnings", "--edition=2021"]);
    }
}

#[test]
fn one_that_does_not_parse_is_marked_and_stops_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.own_snippet("broken.rs", "\nfn open() {");
    let list = snippet(&sandbox, &[]);
    let line = list.lines().find(|line| line.starts_with("broken ")).unwrap();
    assert!(line.contains("BROKEN") && line.ends_with("broken.rs does not parse"), "{line}");
    assert_lacks(&list, "unclosed");
    assert_has(&list, "\nplain_bfs ");
    assert_eq!(modules(&snippet(&sandbox, &["bfs"]))[0], "bfs");
    let export = sandbox.tool("snippet").arg("--vscode").assert().success();
    assert_has(&stderr(&export), "left out broken");
    assert_has(&stdout(&export), "\"prefix\": \"plain_bfs\"");
    let message = stderr(&sandbox.tool("snippet").arg("broken").assert().failure().stdout(""));
    assert!(
        message.contains("unclosed delimiter") && message.contains("broken.rs:2:"),
        "{message}"
    );
}

#[test]
fn each_template_pastes_alone_and_can_be_bundled() {
    let sandbox = Sandbox::new();
    let templates =
        Vec::from_iter(offered(&sandbox).into_iter().filter(|name| name.starts_with("plain_")));
    assert!(!templates.is_empty());
    for name in &templates {
        let text = snippet(&sandbox, &[name]);
        assert_eq!(modules(&text), [name], "{text}");
        assert_lacks(&text, "shared::");
    }
    let main = "use shared::{plain_dijkstra::dijkstra, plain_input::read};
        fn main() { println!(\"{}\", dijkstra(&[vec![(1, read())], vec![]], 0).0[1]) }";
    sandbox.problem("p", "", main);
    sandbox.case("p", "one", "7", "7");
    assert_eq!(
        modules(&stdout(&sandbox.bundle("p", &[]).success())),
        ["plain_dijkstra", "plain_input"]
    );
}

// CI compiles each one alone.
#[test]
fn all_together_compile_without_a_warning() {
    let sandbox = sandbox_with_own_snippet();
    let names = offered(&sandbox);
    let all: Vec<_> = names.iter().map(String::as_str).collect();
    let compile = |arguments: &[&str], edition| {
        sandbox.write("pasted.rs", snippet(&sandbox, arguments) + "fn main() {}\n");
        sandbox.rustc("pasted.rs", &["--emit=metadata", "-Dwarnings", "--edition", edition]);
    };
    for edition in ["2018", "2021", "2024"] {
        compile(&all, edition);
    }
    compile(&[&all[..], &["--bare"]].concat(), "2021");
    let declared = sandbox.read("shared/src/lib.rs").matches("\npub mod ").count();
    assert_eq!(modules(&snippet(&sandbox, &all)).len(), declared);
}

#[test]
fn prints_those_named_and_then_once_each_those_that_they_need() {
    let sandbox = Sandbox::new();
    sandbox.own_snippet("base.rs", "pub struct Base;");
    sandbox.own_snippet("left.rs", "pub use super::base::Base;");
    sandbox.own_snippet("right.rs", "pub use crate::{base, left};");
    for (arguments, expected) in [
        (&["base"][..], &["base"][..]),
        (&["right"], &["right", "base", "left"]),
        (&["left", "right", "left"], &["left", "right", "base"]),
    ] {
        assert_eq!(modules(&snippet(&sandbox, arguments)), expected);
    }
    let unknown = sandbox.tool("snippet").args(["base", "dfs"]).assert().failure().stdout("");
    assert_has(&stderr(&unknown), "\"dfs\"");
    assert_has(&stderr(&unknown), "base left right");
}

#[test]
fn an_own_snippet_runs_pasted_bare_and_bundled() {
    let sandbox = sandbox_with_own_snippet();
    let (full, bare) = (snippet(&sandbox, &["price"]), snippet(&sandbox, &["price", "--bare"]));
    for comment in ["// Says what", "// use crate::price::price;", "// With a sign", "// A literal"]
    {
        assert_has(&full, comment);
        assert_lacks(&bare, comment);
    }
    assert_lacks(&full, "mod tests");

    let main = "fn main() { print!(\"{}\", priced!(5)) }";
    sandbox.problem("shop", "", &format!("use shared::priced;\n{main}"));
    let bundle = stdout(&sandbox.bundle("shop", &["--unchecked"]).success());
    for program in [full + main, bare + main, bundle] {
        sandbox.write("pasted.rs", program);
        assert_eq!(sandbox.output_of("pasted.rs", &[]), "${1}\\$0\t5 // €\n");
    }
}

#[test]
fn copies_what_it_prints() {
    let sandbox = Sandbox::new();
    let text = snippet(&sandbox, &["bfs"]);
    let copy = || sandbox.tool_with_fakes("snippet").args(["bfs", "--copy"]).assert().success();
    assert_has(&stderr(&copy().stdout(text.clone())), "not copied");
    sandbox.fake_command("pbcopy", "cat > clipboard");
    assert_has(&stderr(&copy().stdout(text.clone())), "copied with pbcopy");
    assert_eq!(sandbox.read("clipboard"), text);
}

#[test]
fn each_editor_entry_inserts_what_the_command_prints() {
    let sandbox = sandbox_with_own_snippet();
    let (outline, strings) = take_strings(&snippet(&sandbox, &["--vscode"]));
    let (mut strings, mut outlines) = (strings.into_iter(), Vec::new());
    for name in BTreeSet::from_iter(offered(&sandbox)) {
        let head: Vec<_> = strings.by_ref().take(8).collect();
        assert_eq!(
            head,
            [&name, "scope", "rust", "prefix", &name, "description", &head[6], "body"]
        );
        let text = snippet(&sandbox, &[&name]);
        let body: Vec<_> = strings.by_ref().take(text.split('\n').count()).collect();
        assert_eq!(inserted(&body.join("\n")), text);
        outlines.push(format!("s:{{s:s,s:s,s:s,s:[{}]}}", vec!["s"; body.len()].join(",")));
    }
    assert_eq!(outline, format!("{{{}}}", outlines.join(",")));

    let chosen = snippet(&sandbox, &["--vscode", "--bare", "price", "price"]);
    assert_eq!(chosen.matches("\"prefix\"").count(), 1);
    assert_lacks(&chosen, "With a sign");
}

// JSON with an `s` for each string and no white space, and those strings.
fn take_strings(json: &str) -> (String, Vec<String>) {
    let (mut outline, mut strings, mut letters) = (String::new(), Vec::new(), json.chars());
    while let Some(letter) = letters.next() {
        if letter == '"' {
            strings.push(std::iter::from_fn(|| string_letter(&mut letters)).collect());
            outline.push('s');
        } else if !letter.is_ascii_whitespace() {
            outline.push(letter);
        }
    }
    (outline, strings)
}

fn string_letter(letters: &mut std::str::Chars) -> Option<char> {
    match letters.next().unwrap() {
        '"' => None,
        '\\' => match letters.next().unwrap() {
            'u' => char::from_u32(
                u32::from_str_radix(&String::from_iter(letters.take(4)), 16).unwrap(),
            ),
            'n' => Some('\n'),
            't' => Some('\t'),
            escaped @ ('"' | '\\') => Some(escaped),
            other => panic!("unexpected escape \\{other}"),
        },
        '\0'..' ' => panic!("JSON takes no control character in a string"),
        letter => Some(letter),
    }
}

// The editor drops a backslash before `$`, `}` or another one, and takes a bare `$` for a field.
fn inserted(body: &str) -> String {
    let (mut text, mut letters) = (String::new(), body.chars().peekable());
    while let Some(letter) = letters.next() {
        assert_ne!(letter, '$', "a placeholder follows:\n{text}");
        let escaped = letters.next_if(|&next| letter == '\\' && "$}\\".contains(next));
        text.push(escaped.unwrap_or(letter));
    }
    text
}
