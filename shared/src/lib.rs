//! Search snippets for contests, one a file. `README.md` says which to pick.
//!
//! The folders only sort the files: each snippet is `shared::name`. It names another as
//! `super::name`, so that both still compile when pasted side by side.

// Searches, for costs that are not negative.
#[path = "search/astar.rs"]
pub mod astar;
#[path = "search/bfs.rs"]
pub mod bfs;
#[path = "search/bidirectional.rs"]
pub mod bidirectional;
#[path = "search/dijkstra.rs"]
pub mod dijkstra;
#[path = "search/frontier.rs"]
pub mod frontier;
#[path = "search/ida_star.rs"]
pub mod ida_star;
#[path = "search/zero_one_bfs.rs"]
pub mod zero_one_bfs;

// Negative costs, and all pairs.
#[path = "negative/bellman_ford.rs"]
pub mod bellman_ford;
#[path = "negative/distance.rs"]
pub mod distance;
#[path = "negative/floyd_warshall.rs"]
pub mod floyd_warshall;

// Many paths between two ends.
#[path = "walks/all_paths.rs"]
pub mod all_paths;
#[path = "walks/detours.rs"]
pub mod detours;
#[path = "walks/kth_walk.rs"]
pub mod kth_walk;
#[path = "walks/shortest_walks.rs"]
pub mod shortest_walks;

// Where a search keeps its states.
#[path = "tables/hashed.rs"]
pub mod hashed;
#[path = "tables/quick_heap.rs"]
pub mod quick_heap;
#[path = "tables/radix_heap.rs"]
pub mod radix_heap;
#[path = "tables/table.rs"]
pub mod table;

// States, moves and heuristics, by the kind of problem.
#[path = "kits/graph.rs"]
pub mod graph;
#[path = "kits/grid.rs"]
pub mod grid;
#[path = "kits/patterns.rs"]
pub mod patterns;
#[path = "kits/puzzle.rs"]
pub mod puzzle;
#[path = "kits/sliding.rs"]
pub mod sliding;
#[path = "kits/words.rs"]
pub mod words;

// What a judge asks of a program: reading, writing and its stack.
#[path = "judge/input.rs"]
pub mod input;
#[path = "judge/leetcode.rs"]
pub mod leetcode;
#[path = "judge/nodes.rs"]
pub mod nodes;
#[path = "judge/output.rs"]
pub mod output;
#[path = "judge/readable.rs"]
pub mod readable;
#[path = "judge/stack.rs"]
pub mod stack;
#[path = "judge/to_json.rs"]
pub mod to_json;

// For generators and checkers.
#[path = "stress/checker.rs"]
pub mod checker;
#[path = "stress/generator.rs"]
pub mod generator;
#[path = "stress/random.rs"]
pub mod random;

// Templates, to paste and edit. Each stands alone.
#[path = "plain/plain_astar.rs"]
pub mod plain_astar;
#[path = "plain/plain_bellman_ford.rs"]
pub mod plain_bellman_ford;
#[path = "plain/plain_bfs.rs"]
pub mod plain_bfs;
#[path = "plain/plain_dijkstra.rs"]
pub mod plain_dijkstra;
#[path = "plain/plain_floyd.rs"]
pub mod plain_floyd;
#[path = "plain/plain_ida_star.rs"]
pub mod plain_ida_star;
#[path = "plain/plain_input.rs"]
pub mod plain_input;
#[path = "plain/plain_zero_one_bfs.rs"]
pub mod plain_zero_one_bfs;

// Your own snippets go below.
