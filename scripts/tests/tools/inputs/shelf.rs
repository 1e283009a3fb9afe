use super::assert_reads;
use super::graphs::{bad_edges, joined};

#[test]
fn road_reduction() {
    let edges = bad_edges(|edge| format!("2 1\n{edge}\n"));
    let others = [
        ("3 1\n1 2 5\n", "must join all"),
        ("2 99999999999\n", "out of range"),
        ("2000000 2000000\n", "ends"),
    ];
    assert_reads("road-reduction", "2 2\n1 2 5\n2 1 4\n", "2\n", &joined(&edges, &others));
}

#[test]
fn nearest_shops_and_graph_girth() {
    let bad = [
        ("2 0 3\n", "3 is out of range"),
        ("2 0 1\n0\n", "0 is out of range"),
        ("1000000 2000000 1\n", "ends"),
    ];
    assert_reads("nearest-shops", "3 1 1\n1\n1 2\n", "-1 1 -1\n", &bad);
    let bad = [
        ("2 1\n1 3\n", "3 is out of range"),
        ("2 999999\n", "out of range"),
        ("25000 50000\n", "ends"),
    ];
    assert_reads("graph-girth", "3 3\n1 2\n2 3\n3 1\n", "3\n", &bad);
}

#[test]
fn johnson() {
    let bad = [
        ("2 1\n1 3 5\n", "3 is out of range"),
        ("2 1\n1 2 -9999999\n", "out of range"),
        ("2 60000\n", "ends"),
    ];
    assert_reads("johnson", "2 2\n1 2 -5\n2 1 7\n", "-10\n7\n", &bad);
}

#[test]
fn road_blocked() {
    let edges = bad_edges(|edge| format!("2 1 1\n{edge}\n2 1 2\n"));
    let closures = format!("2 1 4000\n1 2 5\n{}", "1 1\n".repeat(4000));
    let others = [
        ("2 1 1\n1 2 5\n3 1\n", "3 is out of range"),
        ("2 1 1\n1 2 5\n1 2\n", "2 is out of range"),
        (&closures, "limit of 3000 closures"),
        ("1000 500000 2000000\n", "ends"),
    ];
    let clean = "2 1 4\n1 2 5\n2 1 2\n1 1\n1 1\n2 1 2\n";
    assert_reads("road-blocked", clean, "5\n-1\n", &joined(&edges, &others));
}

#[test]
fn arbitrage() {
    let bad = [
        ("2\nAAA BBB\n1\nAAA CCC 1:2\n0\n", "CCC is no currency"),
        ("2\nAAA AAA\n0\n0\n", "repeated"),
        ("2\nAAA BBB\n1\nAAA BBB 0:2\n0\n", "found 0:2"),
        ("2\nAAA BBB\n1\nAAA BBB 0.5\n0\n", "expected A:B"),
        ("2\nAAA BBB\n99\n", "99 is out of range"),
    ];
    assert_reads("arbitrage", "2\nAAA BBB\n2\nAAA BBB 1:2\nBBB AAA 3:2\n0\n", "Arbitrage\n", &bad);
}

#[test]
fn magic_pigs() {
    let bad = [
        ("2 1 5\n1 3 1\n", "3 is out of range"),
        ("2 1 5\n1 1 0\n", "0.0 is out of range"),
        ("2 1 5\n1 2 1,5\n", "expected a number"),
        ("2 1 1e300\n", "1e300 is out of range"),
        ("50000 2000000 5\n", "ends"),
    ];
    assert_reads("magic-pigs", "2 2 3.3\n1 2 1.1\n1 1 1.1\n", "2\n", &bad);
}

#[test]
fn kth_simple_path_and_graph_paths_ii() {
    let edges = bad_edges(|edge| format!("2 1 1 1 2\n{edge}\n"));
    let others = [("2 0 0 1 2\n", "0 is out of range"), ("160 25000 2000 1 2\n", "ends")];
    assert_reads("kth-simple-path", "2 1 1 1 2\n1 2 5\n", "1-2\n", &joined(&edges, &others));
    let edges = bad_edges(|edge| format!("2 1 1\n{edge}\n"));
    let others = [("9999 0 1\n", "9999 is out of range"), ("320 99000 1\n", "ends")];
    assert_reads("graph-paths-ii", "2 2 3\n1 2 5\n2 1 1\n", "11\n", &joined(&edges, &others));
}

#[test]
fn legacy() {
    let edges = bad_edges(|edge| format!("2 1 1\n1 {edge}\n"));
    let others = [
        ("3 1 1\n2 1 3 2 5\n", "2 is out of range 3..=3"),
        ("3 1 1\n4 1 2 3 5\n", "4 is out of range"),
        ("1000000 1000000 1\n", "ends"),
    ];
    assert_reads("legacy", "3 1 1\n3 3 1 2 5\n", "0 -1 5\n", &joined(&edges, &others));
}

#[test]
fn steiner_tree() {
    let edges = bad_edges(|edge| format!("2 1\n{edge}\n1\n0\n"));
    let others = [
        ("2 0\n2\n0 1\n", "no edges join"),
        ("99 0\n17\n", "17 is out of range"),
        ("1000 10000\n", "ends"),
    ];
    assert_reads("steiner-tree", "2 1\n0 1 5\n2\n0 1\n", "5 1\n0\n", &joined(&edges, &others));
}

#[test]
fn longest_flight_route() {
    let bad = [("3 3\n1 2\n2 3\n3 2\n", "cycle"), ("2 1\n1 3\n", "3 is out of range")];
    assert_reads("longest-flight-route", "3 3\n1 3\n1 2\n2 3\n", "3\n1 2 3\n", &bad);
}

#[test]
fn magical_ornament() {
    let bad = [("99 0\n23\n", "23 is out of range"), ("2 1\n0 1\n1\n1\n", "0 is out of range")];
    assert_reads("magical-ornament", "4 3\n1 4\n2 4\n3 4\n3\n1 2 3\n", "5\n", &bad);
}
