//! What users wrote and stored with a release still works. Never edit `tests/released`: add a
//! folder there for a new release.

use crate::sandbox::{assert_has, project, stdout, tree, Sandbox};
use std::fs;

const PROBLEMS: [&str; 4] = ["call", "kits", "pairs", "searches"];
const SNIPPETS: &str = "astar bfs bidirectional checker detours dijkstra generator graph grid \
    hashed ida_star input kth_walk leetcode output patterns puzzle radix_heap random \
    shortest_walks sliding stack table words zero_one_bfs";

/// Today's workspace, with the files of a user of that release.
fn upgraded_from(release: &str) -> Sandbox {
    let (sandbox, stored) =
        (Sandbox::new(), project().join("scripts/tests/released").join(release));
    for file in tree(&stored).iter().filter(|path| path.is_file()) {
        sandbox.write(file.strip_prefix(&stored).unwrap(), fs::read(file).unwrap());
    }
    let library = sandbox.read("shared/src/lib.rs");
    sandbox.write("shared/src/lib.rs", library + "pub mod folder;\npub mod mine;\n");
    sandbox
}

#[test]
fn programs_and_problems_of_15d8d4a_pass_and_stay_as_they_are() {
    let sandbox = upgraded_from("15d8d4a");
    let run =
        |tool, arguments: &[&str]| stdout(&sandbox.tool(tool).args(arguments).assert().success());
    let changes = sandbox.changes(|| {
        assert_has(&run("check", &["--debug"]), "\n4 passed, 0 failed\n");
        PROBLEMS.iter().for_each(|problem| drop(run("bundle", &[problem])));
        for problem in ["call", "pairs"] {
            assert_has(&run("stress", &[problem, "--cases", "5", "--seed", "2"]), "5 cases passed");
        }
        assert_has(&run("stress", &["pairs", "--large"]), "pairs/long");
        assert_has(&run("compare", &["pairs"]), "A* (steps left)");
        let names: Vec<_> = SNIPPETS.split(' ').chain(["folder", "mine"]).collect();
        let pasted = run("snippet", &names);
        names.iter().for_each(|name| assert_has(&pasted, &format!("pub mod {name} {{")));
    });
    assert_eq!(changes, ["Cargo.lock"]);
}
