//! What users wrote and stored with a release still works, after the steps of the changelog. Never
//! edit `tests/released`: add a folder there for a new release.

use crate::sandbox::{assert_has, project, stdout, tree, Sandbox};
use std::fs;

/// A heading of the changelog, and the replacements that its step comes to in the stored programs.
const STEPS: [(&str, &[(&str, &str)]); 4] = [
    (
        "`Search::reached`",
        &[(
            "    assert!(search.reached().all(|(_, distance)| distance <= 7));\n    assert!(search.reached()",
            "    let few = |n: &u64| moves(n).into_iter().filter(|next| next.0 < 99);
    let all = dijkstra(hashed(), [1], few, |_| false);
    assert!(all.reached().filter(|entry| entry.1 <= 7)",
        )],
    ),
    (
        "`Graph::new`",
        &[
            ("Graph::new(", "Graph::directed("),
            ("Graph::<u64>::new(0, [])", "Graph::directed(0, [(0, 0, 0_u64); 0])"),
        ],
    ),
    (
        "`Search { table, goal }`",
        &[
            ("Search { table: flat(1), goal: ", "Search::new(flat(1), "),
            ("Some((0_usize, 1 << 31)) }", "Some((0_usize, 1 << 31)))"),
            ("None::<(usize, _)> }", "None::<(usize, _)>)"),
            ("Search { mut table, goal }", "Search { mut table, goal, .. }"),
        ],
    ),
    (
        "`scripts/compare/mod.rs`",
        &[(
            "#[path = \"../../../scripts/compare/mod.rs\"]\nmod compare;",
            "use contest_compare as compare;",
        )],
    ),
];
const COMPARE: &str =
    "[dev-dependencies]\ncontest-compare = { path = \"../../scripts/compare\" }\n";

/// Today's workspace, with the files of a user of that release who has followed the changelog.
fn upgraded_from(release: &str) -> Sandbox {
    let changelog = fs::read_to_string(project().join("shared/CHANGELOG.md")).unwrap();
    for step in STEPS {
        assert_has(&changelog, &format!("### {}\n", step.0));
    }
    assert_has(&changelog, COMPARE);
    let (sandbox, stored) =
        (Sandbox::new(), project().join("scripts/tests/released").join(release));
    for file in tree(&stored).iter().filter(|path| path.is_file()) {
        let mut text = fs::read_to_string(file).unwrap();
        if file.extension() == Some("rs".as_ref()) {
            let replacements = STEPS.iter().flat_map(|step| step.1);
            text = replacements.fold(text, |text, (old, new)| text.replace(old, new));
        } else if file.ends_with("pairs/Cargo.toml") {
            text += COMPARE;
        }
        sandbox.write(file.strip_prefix(&stored).unwrap(), text);
    }
    sandbox
}

fn run(sandbox: &Sandbox, tool: &str, arguments: &[&str]) -> String {
    stdout(&sandbox.tool(tool).args(arguments).assert().success())
}

fn assert_pastes(sandbox: &Sandbox, names: &str) {
    let names = Vec::from_iter(names.split(' '));
    let pasted = run(sandbox, "snippet", &names);
    for name in names {
        assert_has(&pasted, &format!("pub mod {name} {{"));
    }
}

#[test]
fn programs_and_problems_of_15d8d4a_pass_and_stay_as_they_are() {
    let sandbox = upgraded_from("15d8d4a");
    let library = sandbox.read("shared/src/lib.rs");
    sandbox.write("shared/src/lib.rs", library + "pub mod folder;\npub mod mine;\n");
    let run = |tool, arguments: &[&str]| run(&sandbox, tool, arguments);
    let changes = sandbox.changes(|| {
        assert_has(&run("check", &["--debug"]), "\n4 passed, 0 failed\n");
        for problem in ["call", "kits", "pairs", "searches"] {
            run("bundle", &[problem]);
        }
        for problem in ["call", "pairs"] {
            assert_has(&run("stress", &[problem, "--cases", "5", "--seed", "2"]), "5 cases passed");
        }
        assert_has(&run("stress", &["pairs", "--large"]), "pairs/long");
        assert_has(&run("compare", &["pairs"]), "A* (steps left)");
        assert_pastes(
            &sandbox,
            "astar bfs bidirectional checker detours dijkstra generator graph grid hashed \
            ida_star input kth_walk leetcode output patterns puzzle radix_heap random \
            shortest_walks sliding stack table words zero_one_bfs folder mine",
        );
    });
    assert_eq!(changes, [""; 0]);
}

#[test]
fn programs_and_problems_of_dce7dad_pass_and_stay_as_they_are() {
    let sandbox = upgraded_from("dce7dad");
    let run = |tool, arguments: &[&str]| run(&sandbox, tool, arguments);
    let changes = sandbox.changes(|| {
        assert_has(&run("check", &["--debug"]), "\n3 passed, 0 failed\n");
        for problem in ["design", "guess", "shelf"] {
            run("bundle", &[problem]);
        }
        assert_has(&run("stress", &["guess", "--cases", "5", "--debug"]), "5 cases passed");
        assert_pastes(
            &sandbox,
            "all_paths bellman_ford distance floyd_warshall frontier quick_heap readable to_json \
            plain_astar plain_bellman_ford plain_bfs plain_dijkstra plain_floyd plain_ida_star \
            plain_input plain_zero_one_bfs",
        );
    });
    assert_eq!(changes, [""; 0]);
}

#[test]
fn programs_and_problems_of_c216013_pass_and_stay_as_they_are() {
    let sandbox = upgraded_from("c216013");
    let run = |tool, arguments: &[&str]| run(&sandbox, tool, arguments);
    let changes = sandbox.changes(|| {
        assert_has(&run("check", &["--debug"]), "\n6 passed, 0 failed\n");
        for problem in ["crated", "leaves", "listed", "states"] {
            run("bundle", &[problem]);
        }
        assert_pastes(
            &sandbox,
            "cost ida_moves johnson k_edges maze nodes path_tree range_paths ranges real_pairs \
            real_walks shortest_cycle shortest_paths signed_paths simple_paths steiner_tree \
            plain_ida_moves plain_list_bfs",
        );
    });
    assert_eq!(changes, [""; 0]);
}

#[test]
fn programs_problems_and_starting_files_of_e88e352_pass_and_stay_as_they_are() {
    let sandbox = upgraded_from("e88e352");
    let own = "#[path = \"mine/degree.rs\"]\npub mod degree;\n";
    sandbox.write("shared/src/lib.rs", sandbox.read("shared/src/lib.rs") + own);
    let run = |tool, arguments: &[&str]| run(&sandbox, tool, arguments);
    let changes = sandbox.changes(|| {
        let report = run("check", &["--debug"]);
        assert_has(&report, "\n4 passed, 0 failed\n");
        assert_has(&report, "score 10");
        for problem in ["coins", "loops", "routes", "tables"] {
            run("bundle", &[problem]);
        }
        assert_has(&run("stress", &["coins", "--cases", "5"]), "mean");
        assert_has(&run("stress", &["coins", "--large"]), "coins/rich");
        assert_pastes(&sandbox, "beam dag layers path_moves tour degree");
    });
    assert_eq!(changes, [""; 0]);

    run("new", &["sum", "--stress", "--time-limit", "60"]);
    for (file, own) in [
        ("Cargo.toml", "# From my own manifest."),
        ("src/main.rs", "//! sum\n\nuse shared::{input::Input, output::Output};\n\nfn solve("),
        ("examples/sum-brute.rs", "fn solve("),
        ("examples/sum-generator.rs", "fn my_numbers("),
    ] {
        assert_has(&sandbox.read(format!("problems/sum/{file}")), own);
    }
    assert_has(&run("stress", &["sum", "--cases", "5"]), "5 cases passed");
}

#[test]
fn programs_problems_and_a_contests_tools_of_6a47ad2_pass_and_stay_as_they_are() {
    let sandbox = upgraded_from("6a47ad2");
    sandbox.write("shared/src/lib.rs", sandbox.read("shared/src/lib.rs") + "pub mod loops;\n");
    let run = |tool, arguments: &[&str]| run(&sandbox, tool, arguments);
    let changes = sandbox.changes(|| {
        let report = run("check", &["--debug"]);
        assert_has(&report, "\n7 passed, 0 failed\n");
        assert_has(&report, "ahc999-a: mean score 9,");
        for problem in ["ahc999-a", "game", "manual", "memo", "total"] {
            run("bundle", &[problem]);
        }
        for problem in ["ahc999-a", "game", "total"] {
            assert_has(&run("stress", &[problem, "--cases", "5"]), "5 cases passed");
        }
        assert_pastes(
            &sandbox,
            "plain_bidirectional plain_complement_bfs plain_dense_dijkstra plain_kth_walk \
            plain_parity loops",
        );
    });
    assert_eq!(changes, [""; 0]);
}
