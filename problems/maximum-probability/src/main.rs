//! LeetCode 1514, Path with Maximum Probability:
//! <https://leetcode.com/problems/path-with-maximum-probability/>
//!
//! Each edge can only lower the chance, so Dijkstra works on the product, with the likeliest first.

use shared::frontier::Frontier;
use shared::graph::Graph;
use shared::leetcode::Arguments;
use shared::table::flat;
use std::cmp::Reverse;

const MAX_NODES: i32 = 100_000;
const MAX_EDGES: usize = 200_000;

struct Solution;

impl Solution {
    pub fn max_probability(
        n: i32,
        edges: Vec<Vec<i32>>,
        succ_prob: Vec<f64>,
        start_node: i32,
        end_node: i32,
    ) -> f64 {
        let n = n as usize;
        let (start, end) = (start_node as usize, end_node as usize);
        let ends = edges.iter().map(|edge| (edge[0] as usize, edge[1] as usize));
        let graph =
            Graph::undirected(n, ends.zip(succ_prob).map(|((a, b), chance)| (a, b, chance)));
        let mut frontier = Frontier::new(flat(n), [(start, Reverse(1.0))]);
        while let Some((node, Reverse(chance))) = frontier.pop() {
            if node == end {
                return chance;
            }
            for (next, success) in graph.labelled(node) {
                frontier.reach(next, Reverse(chance * success));
            }
        }
        0.0
    }
}

fn main() {
    let mut input = Arguments::stdin_up_to(16 << 20);
    let n = input.number("n", 1..=MAX_NODES);
    let edges: Vec<Vec<i32>> = input.value("edges");
    if edges.len() > MAX_EDGES || edges.iter().any(|edge| edge.len() != 2) {
        input.fail(format!("expected up to {} pairs", MAX_EDGES));
    }
    input.all_within(edges.iter().flatten(), &(0..=n - 1));
    let chances: Vec<f64> = input.value("succProb");
    if chances.len() != edges.len() {
        input.fail("expected one for each edge");
    }
    input.all_within(&chances, &(0.0..=1.0));
    let start = input.number("start_node", 0..=n - 1);
    let end = input.number("end_node", 0..=n - 1);
    input.end();
    println!("{:.5}", Solution::max_probability(n, edges, chances, start, end));
}
