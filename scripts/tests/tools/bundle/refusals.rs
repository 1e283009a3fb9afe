//! Sources that can't be bundled safely.

use crate::sandbox::{assert_has, stderr, Sandbox};

#[test]
fn a_refusal_names_the_place_and_prints_nothing() {
    let sandbox = Sandbox::new();
    sandbox.own_snippet("placed.rs", "\n\npub fn place() -> u32 { include!(\"n\") }");
    for (second_line, place, cause) in [
        ("const TEXT: &str = include_str!(\"x\");", "main.rs:2:", "include_str!"),
        ("const HOME: &str = std::env!(\"HOME\");", "main.rs:2:", "env!"),
        ("#[path = \"other.rs\"] mod moved;", "main.rs:2:", "#[path]"),
        ("mod absent;", "main.rs:2:", "absent.rs"),
        ("mod shared {}", "main.rs:2:", "the name `shared`"),
        ("#[macro_use] extern crate shared;", "main.rs:2:", "use shared::NAME"),
        ("use shared::{self, bfs};", "main.rs:2:", "use shared::NAME"),
        ("use shared::dfs;", "main.rs:2:", "`dfs` is no snippet"),
        ("macro_rules! get { ($m:ident) => { shared::$m::get() } }", "main.rs:2:", "which snippet"),
        ("macro_rules! vec { () => {} } use shared::table::flat;", "main.rs:2:", "would replace"),
        ("const TEXT: &str = \"open;", "main.rs:2:", "unterminated double quote"),
        ("fn open() {", "main.rs:2:", "unclosed delimiter"),
        ("use shared::placed::place;", "placed.rs:3:", "include!"),
    ] {
        sandbox.problem("odd", "", &format!("fn main() {{}}\n{second_line}\n"));
        let message = stderr(&sandbox.bundle("odd", &["--unchecked"]).failure().stdout(""));
        assert_has(&message, place);
        assert_has(&message, cause);
    }
}

#[test]
fn the_leetcode_form_refuses_what_its_editor_would() {
    let sandbox = Sandbox::new();
    for (source, cause) in [
        ("fn main() {}", "needs an `impl Solution`"),
        ("struct Solution; impl Solution {} fn main() { Solution; }", "needs an `impl Solution`"),
        ("struct Solution; impl Solution {}", "needs a `fn main`"),
        ("struct Solution { memo: u8 } impl Solution {} fn main() {}", "no fields"),
        ("#![recursion_limit = \"9\"] struct Solution; impl Solution {} fn main() {}", "attribute"),
    ] {
        sandbox.problem("odd", "leetcode = true", source);
        let message = stderr(&sandbox.bundle("odd", &["--unchecked"]).failure().stdout(""));
        assert_has(&message, "main.rs:1:");
        assert_has(&message, cause);
    }
}
