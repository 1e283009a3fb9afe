//! Improves the chances along every edge, as often as there are nodes.

use shared::leetcode::Arguments;

fn main() {
    let mut input = Arguments::stdin();
    let mut best = vec![0.0_f64; input.value("n")];
    let edges: Vec<Vec<usize>> = input.value("edges");
    let chances: Vec<f64> = input.value("succProb");
    let (start, end): (usize, usize) = (input.value("start_node"), input.value("end_node"));
    best[start] = 1.0;
    for _ in 0..best.len() {
        for (edge, chance) in edges.iter().zip(&chances) {
            best[edge[0]] = best[edge[0]].max(best[edge[1]] * chance);
            best[edge[1]] = best[edge[1]].max(best[edge[0]] * chance);
        }
    }
    println!("{:.5}", best[end]);
}
