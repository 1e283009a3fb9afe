use super::assert_reads;

fn list_of(word: &str, count: usize) -> String {
    format!("[{}]", vec![format!("{word:?}"); count].join(","))
}

#[test]
fn open_the_lock() {
    let bad = [
        (r#"["0201","01"#, "closing quote"),
        (r#"["0201""#, "ends"),
        (r#"["020"] "0202""#, "length"),
        (r#"["0201"] "-202""#, "character"),
        (r#"["0201"] 202"#, "quotes"),
        (&format!("{} \"0202\"", list_of("1111", 100_000)), "past the limit"),
        (&list_of("1111", 5_000), "target: expected"),
    ];
    let clean = "[\"0201\", \"0101\", \"0102\", \"1212\", \"2002\"]\n\"0202\"\n";
    assert_reads("open-the-lock", clean, "6\n", &bad);
}

#[test]
fn word_ladder() {
    let bad = [
        (r#""hit" "cog" ["hot","#, "ends"),
        (r#""hit" "cogs" ["hot"]"#, "length"),
        (r#""hit" "cog" ["HOT"]"#, "character"),
        (r#""hit" "hit" ["hit"]"#, "differ"),
        (r#""abcdefghijklmnop" "cog" []"#, "length"),
        (&format!(r#""hit" "cog" {}"#, list_of("hot", 500_000)), "past the limit"),
        (&format!(r#""hit" "cog" {} 1"#, list_of("hot", 50_000)), "no more arguments"),
    ];
    let clean = "\"hit\"\n\"cog\"\n[\"hot\", \"dot\", \"dog\", \"lot\", \"log\", \"cog\"]\n";
    assert_reads("word-ladder", clean, "5\n", &bad);
}

#[test]
fn word_ladder_ii() {
    // Ten letters change in any order, so there are 10! ladders.
    let word =
        |bits: u32| String::from_iter((0..10).map(|at| ['a', 'b'][(bits >> at) as usize % 2]));
    let cube = format!("{:?} {:?} {:?}", word(0), word(1023), Vec::from_iter((1..1024).map(word)));
    let bad = [
        (r#""hit" "cogs" ["hot"]"#, "length"),
        (r#""hit" "hit" ["hit"]"#, "differ"),
        (&format!(r#""hit" "cog" {}"#, list_of("hot", 5_001)), "past the limit"),
        (&format!(r#""hit" "cog" {} 1"#, list_of("hot", 5_000)), "no more arguments"),
        (&cube, "pass the limit"),
    ];
    assert_reads("word-ladder-ii", "\"a\"\n\"c\"\n[\"b\", \"c\"]\n", "[[\"a\",\"c\"]]\n", &bad);
}

#[test]
fn maximum_probability() {
    let pairs = |count| format!("2 [{}]", vec!["[0,1]"; count].join(","));
    let bad = [
        ("0 [] [] 0 1", "n: 0 is out of range"),
        ("2 [[0,2]] [0.5] 0 1", "edges: 2 is out of range"),
        ("2 [[0]] [0.5] 0 1", "pairs"),
        ("2 [[0,1]] [] 0 1", "one for each edge"),
        ("2 [[0,1]] [1.5] 0 1", "1.5 is out of range"),
        ("2 [[0,1]] [NaN] 0 1", "NaN is out of range"),
        ("2 [[0,1]] [0.5] 0 2", "end_node: 2 is out of range"),
        (&pairs(200_001), "up to 200000"),
        (&pairs(200_000), "succProb: expected"),
    ];
    assert_reads("maximum-probability", "2\n[[0, 1]]\n[0.5]\n0\n1\n", "0.50000\n", &bad);
    let statement = "n = 2, edges = [[0,1]], succProb = [1e-2], start = 0, end = 1\n";
    assert_reads("maximum-probability", statement, "0.01000\n", &[]);
}

#[test]
fn minimum_effort_and_minimum_obstacles() {
    let row = |cells| format!("[[{}]]", vec!["0"; cells].join(","));
    for (problem, most) in [("minimum-effort", 100_000), ("minimum-obstacles", 1_000_000)] {
        let bad = [
            ("[]", "rows of one length"),
            ("[[0,1],[0]]", "rows of one length"),
            ("[[0,-1]]", "-1 is out of range"),
            (&row(most + 1), "past the limit"),
            (&(row(most) + " 1"), "no more arguments"),
        ];
        assert_reads(problem, "[[0, 1],\n[1, 0]]\n", "1\n", &bad);
    }
}

#[test]
fn distance_k() {
    let chain = |nodes| format!("{:?} 0 1", Vec::from_iter(0..nodes)).replace(',', ",null,");
    let bad = [
        ("[] 1 1", "root: expected 1 to 5000 nodes"),
        ("[1,null,null,2] 1 1", "2 has no parent"),
        ("[1,2,2] 1 1", "must differ"),
        ("[1,2] 3 1", "target: no node has this value"),
        ("[1,2] 1 -1", "k: -1 is out of range"),
        (&chain(5_001), "found 5001"),
        (&chain(80_000), "found 80000"),
        (&chain(500_000), "past the limit"),
        (&(chain(5_000) + " 1"), "no more arguments"),
    ];
    assert_reads("distance-k", "[9, null, 3, 6]\n6\n2\n", "[9]\n", &bad);
    assert_reads("distance-k", "Input: root = [1, 2], target = 2, k = 1\n", "[1]\n", &[]);
}
