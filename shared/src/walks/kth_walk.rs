//! The length of the k-th shortest walk, by A* with the exact distance to the target.
//!
//! Pick it for one k, known beforehand, on walks of up to some thousand edges. It keeps only O(k)
//! candidates. For many long walks, pick `shortest_walks`.
//!
//! Needs k from 1. Walks may repeat vertices, walks of equal length count apart, and the empty
//! walk counts where the source is the target. It returns no walk, so ties don't show.
//!
//! One Dijkstra, then O(E log E + k V log k) at worst, in O(V + E + k) memory.
//!
//! ```
//! use shared::{graph::Graph, kth_walk::kth_walk};
//!
//! let graph = Graph::directed(2, [(0, 1, 5_u32), (1, 0, 4)]);
//! assert_eq!(kth_walk(&graph, 0, 1, 2), Some(14));
//! ```

use super::detours::Detours;
use super::graph::Graph;
use super::table::INFINITE;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::convert::TryInto;

pub fn kth_walk<C: Copy + Default + TryInto<u64>>(
    graph: &Graph<C>,
    source: usize,
    target: usize,
    k: usize,
) -> Option<u64> {
    let mut detours = Detours::new(graph, target);
    let mut least = vec![None; graph.vertex_count()];
    // A candidate is a walk's full length, which is A*'s f, and the last detour that it takes:
    // the vertex, and its rank there. So only a vertex where a walk turns off has to be sorted.
    let mut candidates = BinaryHeap::new();
    let mut too_long = INFINITE;
    let (mut length, mut vertex) = (detours.distance[source], source);
    if k == 0 || length == INFINITE {
        return None;
    }
    for wanted in (1..k).rev() {
        fill_route(&mut least, &detours, vertex);
        // The tree edge leaves f as it is, so A* follows it at once. Of the other edges at each
        // vertex it queues only the cheapest, for as long as any of them could still count.
        let room = too_long - length;
        for v in detours.route(vertex) {
            match least[v] {
                Some(Least { here, .. }) if here < room => {
                    candidates.push((Reverse(length + here), (v as u32, 0_u32)));
                }
                Some(Least { ahead, .. }) if ahead < room => {}
                _ => break,
            }
        }
        if candidates.len() / 2 > wanted {
            let mut best = candidates.into_vec();
            best.select_nth_unstable_by_key(wanted, |&(Reverse(length), _)| length);
            (Reverse(too_long), _) = best[wanted];
            best.truncate(wanted);
            candidates = best.into();
        }
        let (Reverse(next_length), (from, rank)) = candidates.pop()?;
        let detour = detours.cheapest(from as usize) + rank as usize;
        let (taken, sibling) = (detours.list[detour], detours.list[detour + 1]);
        let instead = (next_length - taken.extra).saturating_add(sibling.extra);
        if instead < too_long {
            candidates.push((Reverse(instead), (from, rank + 1)));
        }
        (length, vertex) = (next_length, taken.to as usize);
    }
    Some(length)
}

// The least extra cost of a detour at a vertex, and from there to the target.
#[derive(Clone, Copy)]
struct Least {
    here: u64,
    ahead: u64,
}

fn fill_route<C: Copy + Default + TryInto<u64>>(
    least: &mut [Option<Least>],
    detours: &Detours<C>,
    vertex: usize,
) {
    let unknown: Vec<_> = detours.route(vertex).take_while(|&v| least[v].is_none()).collect();
    for v in unknown.into_iter().rev() {
        let later = detours.next[v].and_then(|next| least[next as usize]);
        let here = detours.least_extra(v);
        least[v] = Some(Least { here, ahead: later.map_or(here, |later| later.ahead.min(here)) });
    }
}
