use super::{assert_reads, TOO_LARGE};

/// `input` puts an edge into a graph of the vertices `0..=1` or `1..=2`.
pub fn bad_edges(input: impl Fn(&str) -> String) -> Vec<(String, &'static str)> {
    let edges = [
        ("1 3 5", "3 is out of range"),
        ("-1 1 5", "-1 is out of range"),
        ("1 1 -5", "-5 is out of range"),
        ("1 1 2.5", "expected an integer"),
        ("1 1 4294967301", "4294967301 is out of range"),
        (&format!("1 1 {TOO_LARGE}"), "out of range"),
    ];
    edges.iter().map(|&(edge, cause)| (input(edge), cause)).collect()
}

pub fn joined<'a>(
    edges: &'a [(String, &'a str)],
    others: &[(&'a str, &'a str)],
) -> Vec<(&'a str, &'a str)> {
    edges.iter().map(|(input, cause)| (input.as_str(), *cause)).chain(others.to_vec()).collect()
}

#[test]
fn kth_shortest_path() {
    let edges = bad_edges(|edge| format!("2 1\n{edge}\n1 2 1\n"));
    let others = [
        ("2 1\n0 2 5\n1 2 1\n", "0 is out of range"),
        ("2 1\n1 2 5\n1 3 1\n", "3 is out of range"),
        ("2 1\n1 2 5\n1 2 0\n", "0 is out of range"),
        ("2 1\n1 2 5\n1 2 1000000000\n", "1000000000 is out of range"),
        ("1000000000 1\n", "1000000000 is out of range"),
        ("2 1000000000\n", "1000000000 is out of range"),
        // Ten times the judge's edges are within the limit.
        ("2 1000000\n", "ends"),
    ];
    let clean = "2 2\n1 2 5\n2 1 4\n1 2 2\n";
    assert_reads("kth-shortest-path", clean, "14\n", &joined(&edges, &others));
}

#[test]
fn k_shortest_walk() {
    let edges = bad_edges(|edge| format!("2 1 0 1 1\n{edge}\n"));
    let others = [
        ("2 1 0 2 1\n0 1 5\n", "2 is out of range"),
        ("2 1 0 1 0\n0 1 5\n", "0 is out of range"),
        ("2 1 0 1 1000000000\n0 1 5\n", "1000000000 is out of range"),
        ("1000000000 1 0 1 1\n", "1000000000 is out of range"),
        ("2 1000000000 0 1 1\n", "1000000000 is out of range"),
        ("2 3000000 0 1 1\n", "ends"),
    ];
    let clean = "2 2 0 1 2\n0 1 5\n1 0 4\n";
    assert_reads("k-shortest-walk", clean, "5\n14\n", &joined(&edges, &others));
}

#[test]
fn shortest_path() {
    let edges = bad_edges(|edge| format!("2 1 0 1\n{edge}\n"));
    let others = [
        ("2 1 2 1\n0 1 5\n", "2 is out of range"),
        ("1000000000 1 0 1\n", "1000000000 is out of range"),
        ("2 1000000000 0 1\n", "1000000000 is out of range"),
        ("2 5000000 0 1\n", "ends"),
    ];
    let clean = "3 2 0 2\n0 1 5\n1 2 4\n";
    assert_reads("shortest-path", clean, "9 2\n0 1\n1 2\n", &joined(&edges, &others));
}

#[test]
fn high_score_and_cycle_finding() {
    let bad = [
        ("2 1\n1 3 5\n", "3 is out of range"),
        ("2 1\n0 1 5\n", "0 is out of range"),
        ("2 1\n1 2 -1000000001\n", "-1000000001 is out of range"),
        ("99999999999 1\n", "out of range"),
        ("2 99999999999\n", "out of range"),
        ("25000 50000\n", "ends"),
    ];
    assert_reads("cycle-finding", "2 2\n1 2 5\n2 2 -1\n", "YES\n2 2\n", &bad);
    let bad = [&bad[..], &[("2 1\n2 1 5\n", "no walk leads")]].concat();
    assert_reads("high-score", "2 2\n1 2 -5\n1 2 -3\n", "-3\n", &bad);
}

#[test]
fn shortest_routes_ii() {
    let edges = bad_edges(|edge| format!("2 1 1\n{edge}\n1 2\n"));
    let others = [
        ("2 0 2\n1 1\n1 3\n", "3 is out of range"),
        ("100000 1 1\n", "100000 is out of range"),
        ("2 0 99999999999\n", "out of range"),
        ("1582 2500000 1000000\n", "ends"),
    ];
    assert_reads(
        "shortest-routes-ii",
        "3 1 2\n1 2 5\n2 1\n1 3\n",
        "5\n-1\n",
        &joined(&edges, &others),
    );
}

#[test]
fn investigation() {
    let edges = bad_edges(|edge| format!("2 1\n{edge}\n"));
    let others = [
        ("2 1\n1 2 0\n", "0 is out of range"),
        ("2 1\n2 1 5\n", "no route leads"),
        ("99999999999 1\n", "out of range"),
        ("1000000 2000000\n", "ends"),
    ];
    assert_reads("investigation", "2 2\n1 2 5\n1 2 5\n", "5 2 1 1\n", &joined(&edges, &others));
}

#[test]
fn train() {
    let edges = bad_edges(|edge| format!("2 1 1 2\n{edge} 1\n"));
    let others = [
        ("2 1 1 2\n1 2 5 0\n", "0 is out of range"),
        ("2 0 1 3\n", "3 is out of range"),
        ("2 99999999999 1 2\n", "out of range"),
        ("1000000 1000000 1 2\n", "ends"),
    ];
    assert_reads("train", "3 2 1 3\n1 2 2 3\n2 3 3 4\n", "7\n", &joined(&edges, &others));
}
