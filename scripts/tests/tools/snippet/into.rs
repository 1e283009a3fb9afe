//! `snippet.sh --into`

use super::snippet;
use crate::bundle::support::modules;
use crate::sandbox::{assert_has, stderr, Sandbox};
use assert_cmd::assert::Assert;

fn into(sandbox: &Sandbox, names: &[&str]) -> Assert {
    let mut tool = sandbox.tool("snippet");
    tool.current_dir(&sandbox.root).args(names).args(["--into", "my file.rs"]).assert()
}

#[test]
fn two_commands_give_a_dijkstra_and_a_reader_in_under_80_lines() {
    let sandbox = Sandbox::new();
    into(&sandbox, &["plain_dijkstra"]).success().stdout("added to my file.rs: plain_dijkstra\n");
    into(&sandbox, &["plain_input"]).success();
    let text = sandbox.read("my file.rs");
    assert!(text.lines().count() < 80);
    assert_eq!(text, snippet(&sandbox, &["plain_dijkstra", "plain_input"]));
}

#[test]
fn appends_only_what_is_missing_and_keeps_every_byte() {
    let sandbox = Sandbox::new();
    let mine = "\u{feff}// mod bfs {}\r\nmod inner { mod bfs {} } macro_rules! m { () => { mod bfs {} } }\r\n\
        fn main() { print!(\"mod bfs {{}} {:?}\", bfs::bfs(table::flat(1), [0], |_| [], |_| true).path()) } // end";
    sandbox.write("my file.rs", mine);
    into(&sandbox, &["bfs"]).success();
    sandbox.edit("my file.rs", "pub mod bfs {\r\n", "pub mod bfs {\r\n// edited\r\n");
    let edited = sandbox.read("my file.rs");
    into(&sandbox, &["dijkstra", "bfs"]).success();
    into(&sandbox, &["table"]).success().stdout("my file.rs has them already\n");

    let text = sandbox.read("my file.rs");
    assert!(edited.starts_with(mine) && text.starts_with(&edited));
    let at_once = snippet(&sandbox, &["bfs", "dijkstra"]);
    let [mut appended, mut needed] = [modules(&text), modules(&at_once)];
    appended.sort_unstable();
    needed.sort_unstable();
    assert_eq!(appended, needed);
    assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
    assert_eq!(sandbox.output_of("my file.rs", &["--crate-name=mine"]), "mod bfs {} Some([0])");

    sandbox.write("my file.rs", "use shared::{table, bfs::bfs as run};\n");
    into(&sandbox, &["bfs"]).success();
    let text = sandbox.read("my file.rs");
    assert!(modules(&text).contains(&"bfs") && !modules(&text).contains(&"table"));
}

#[test]
fn a_copy_of_a_snippet_that_the_file_also_takes_from_shared_gets_a_warning() {
    let sandbox = Sandbox::new();
    for (text, clashes) in [
        ("use shared::table::flat;", true),
        ("fn main() { shared::hashed::hashed::<u8>(); }", true),
        ("use shared::stack::with_stack; // use shared::table::flat;", false),
    ] {
        sandbox.write("my file.rs", text);
        let warnings = stderr(&into(&sandbox, &["bfs"]).success());
        assert_eq!(warnings.contains("`shared::table` don't mix"), clashes, "{text}: {warnings}");
    }
}

#[test]
fn a_failure_leaves_the_file_as_it_was() {
    let sandbox = Sandbox::new();
    assert!(sandbox.changes(|| drop(into(&sandbox, &["dfs"]).failure())).is_empty());
    for (text, names, cause) in [
        (&b"fn main() {}"[..], &["bfs", "dfs"][..], "\"dfs\""),
        (b"\nfn main() {", &["bfs"], "my file.rs:2:"),
        (b"/* open", &["bfs"], "unterminated block comment"),
        (b"// \xff", &["bfs"], "UTF-8"),
        (b"", &[], "needs a snippet"),
    ] {
        sandbox.write("my file.rs", text);
        let changes =
            sandbox.changes(|| assert_has(&stderr(&into(&sandbox, names).code(1)), cause));
        assert!(changes.is_empty());
    }
}

#[test]
fn another_module_with_a_needed_snippets_name_is_refused_but_an_edited_copy_is_not() {
    let sandbox = Sandbox::new();
    for own in ["mod graph { pub struct Graph; }", "struct graph;", "use petgraph::{graph, algo};"]
    {
        sandbox.write("my file.rs", format!("\n{own}\n"));
        let refusal = || stderr(&into(&sandbox, &["shortest_paths"]).code(1));
        let changes =
            sandbox.changes(|| assert_has(&refusal(), "file.rs:2: the file's own `graph`"));
        assert!(changes.is_empty());
    }
    let edited =
        snippet(&sandbox, &["graph"]).replace("pub mod graph {", "mod graph { fn mine() {}");
    sandbox.write("my file.rs", edited + "fn main() { unfinished }");
    into(&sandbox, &["shortest_paths"]).success();
}
