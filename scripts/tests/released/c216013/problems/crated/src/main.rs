//! A judge's crate beside a template: the steps from 0 to `goal` on a one-way ring.

use proconio::input;
use shared::plain_list_bfs::bfs;

fn main() {
    input! { n: usize, goal: usize }
    let ring: Vec<_> = (0..n).map(|v| vec![(v + 1) % n]).collect();
    let (distance, parent) = bfs(&ring, &[0]);
    println!("{} {}", distance[goal], parent[goal].unwrap());
}
